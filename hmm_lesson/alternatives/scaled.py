"""Scaling, the other cure for underflow (§10), and the fast way to train.

Divide each row of α by c[t], the sum of the row before it. The rows then stay far from 0 with no
logs at all, and P(O) is the product of their sums. Divide β by the same numbers, and P(O) cancels
out of §4:

    γ[t][i]    = α[t][i] × β[t][i]
    ξ[t][i][j] = α[t][i] × A[i][j] × w[t+1][j],   where   w[t][j] = B[j][O[t]] × β[t][j] / c[t]

The M-step needs only Σ_t ξ[t][i][j]. That is A[i][j] times one `sumprod` over t, so ξ is never
stored.

Scaling has a blind spot. A state that falls 1e-308 behind the leader becomes 0.0 for good, though
later symbols may favour it. Such a state shows up as an enormous β, and then log space takes over.
"""

from collections.abc import Sequence
from math import fsum, log, sumprod

from hmm_lesson.algorithms import baum_welch as log_space
from hmm_lesson.notation import Matrix, Observations, OneOrMany, Row, Table, Update, Vector, table
from hmm_lesson.rows import finish_rows, frequencies
from hmm_lesson.validation.observations import check_many

TRACE = 1e-300  # added to β, so that β cannot lose a state as α can
NEGLIGIBLE = 1e-290  # a count this small may be no more than that trace
TINY, HUGE = 1e-100, 1e100  # with c, β and the counts within these, α loses under 1e-20 of a count


def baum_welch_step(O: OneOrMany, pi: Vector, A: Matrix, B: Matrix) -> Update:
    """Take the same step as `hmm_lesson.baum_welch_step`, faster. Pass it as `step=`.

    >>> from hmm_lesson import lain
    >>> new_pi, new_A, new_B, log_p = baum_welch_step(lain.O, lain.pi, lain.A, lain.B)
    >>> [[round(p, 3) for p in row] for row in new_A]
    [[0.159, 0.841], [0.071, 0.929]]

    After 400 zeros, α has lost state 1, which the 800 ones then prove right:

    >>> O = [0] * 400 + [1] * 800
    >>> round(baum_welch_step(O, [0.5, 0.5], [[1, 0], [0, 1]], [[0.9, 0.1], [0.1, 0.9]])[3], 6)
    -1006.015597
    """
    sequences, pi, A, B = check_many(O, pi, A, B)
    try:
        starts, moves, emissions, log_p = expected_counts(sequences, pi, A, B)
    except FloatingPointError, ZeroDivisionError:
        return log_space.baum_welch_step(sequences, pi, A, B)
    return frequencies(starts), finish_rows(moves, A), finish_rows(emissions, B), log_p


def expected_counts(sequences: Sequence[Observations], pi: Vector, A: Matrix, B: Matrix) -> Update:
    """Return the soft counts of starts, moves and emissions (§4), and log P(O | λ)."""
    N, M = len(B), len(B[0])
    A_columns, B_columns = list(zip(*A)), list(zip(*B))
    starts, emissions = [0.0] * N, table(N, M)
    departures: Table = []  # α[t] and w[t+1], for every move of every sequence
    arrivals: Table = []
    log_p = 0.0
    for O in sequences:
        alpha, c = forward(O, pi, A_columns, B_columns)
        w = backward(O, A, B_columns, alpha, c, emissions)
        for i in range(N):
            # γ[1][i] = π[i] × w[1][i]
            starts[i] += pi[i] * w[0][i]
        departures += alpha[:-1]
        arrivals += w[1:]
        log_p += fsum(map(log, c))

    # Σ_t ξ[t][i][j] = A[i][j] × Σ_t α[t][i] × w[t+1][j]
    w_columns = list(zip(*arrivals))
    moves = [
        [a * sumprod(alpha_i, w_j) for a, w_j in zip(A_i, w_columns)]
        for A_i, alpha_i in zip(A, zip(*departures))
    ]

    if not moves or min(map(sum, moves)) < TINY:
        raise FloatingPointError("a state has no counts, or has lost them")
    if min(map(min, A)) < TINY:  # otherwise no β is small enough for the trace to show
        for row in [starts, *moves, *emissions]:
            row[:] = [count if count > NEGLIGIBLE else 0.0 for count in row]
    return starts, moves, emissions, log_p


def forward(O: Observations, pi: Vector, A_columns: Matrix, B_columns: Matrix) -> tuple[Table, Row]:
    """Return the scaled α, and c: first 1, then the sum of each row of α."""
    states = range(len(pi))
    # α[1][i] ← π[i] × B[i][O[1]]
    row = [p * b for p, b in zip(pi, B_columns[O[0]])]
    total = sum(row)
    alpha, c = [row], [1.0, total]
    # para t = 2 hasta T, para j = 1 hasta N:
    for k in O[1:]:
        before, b, c_t = row, B_columns[k], total
        row, total = [], 0.0
        for j in states:
            # α[t][j] ← (Σ_i α[t-1][i] × A[i][j]) × B[j][O[t]] / c[t]
            alpha_j = sumprod(before, A_columns[j]) * b[j] / c_t
            row.append(alpha_j)
            total += alpha_j
        alpha.append(row)
        c.append(total)
    if min(c) < TINY:
        raise FloatingPointError("a symbol is impossible, or nearly")
    return alpha, c


def backward(
    O: Observations, A: Matrix, B_columns: Matrix, alpha: Table, c: Row, emissions: Table
) -> Table:
    """Return w. Each β is used as soon as it is known, and its γ is added to `emissions`."""
    states = range(len(A))
    w = []
    row = [1 / c[-1]] * len(A)  # a row of A sums to 1, so this makes β[T] = 1 / Σ_i α[T][i]
    # para t = T hasta 1, para i = 1 hasta N:
    for t in reversed(range(len(O))):
        k, alpha_t, c_t = O[t], alpha[t], c[t]
        after, b, row = row, B_columns[k], []
        for i in states:
            # β[t][i] ← Σ_j A[i][j] × w[t+1][j]
            beta = sumprod(A[i], after) + TRACE
            if beta > HUGE:
                raise FloatingPointError("α may have lost this state")
            # w[t][i] ← B[i][O[t]] × β[t][i] / c[t]
            row.append(b[i] / c_t * beta)
            # Σ_{t: O[t]=k} γ[t][i]
            emissions[i][k] += alpha_t[i] * beta
        w.append(row)
    return w[::-1]
