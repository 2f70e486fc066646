"""§11 in plain probabilities, as you would work it on paper.

With Fractions it is exact:

>>> from fractions import Fraction
>>> from hmm_lesson import lain
>>> tenths = lambda row: [Fraction(str(p)) for p in row]
>>> pi, A, B = tenths(lain.pi), [*map(tenths, lain.A)], [*map(tenths, lain.B)]
>>> alpha, p_obs = forward(lain.O, pi, A, B)
>>> compute_gamma(alpha, backward(lain.O, A, B), p_obs)[0][0]
Fraction(7911, 10007)

With floats it underflows (§10). Log space takes the same sequence in its stride:

>>> from hmm_lesson import log_likelihood, sample
>>> O, _ = sample(1500, lain.pi, lain.A, lain.B, seed=1)
>>> forward(O, lain.pi, lain.A, lain.B)[1]
0.0
>>> -1100 < log_likelihood(O, lain.pi, lain.A, lain.B) < -900
True
>>> baum_welch_step(O, lain.pi, lain.A, lain.B)  # doctest: +ELLIPSIS
Traceback (most recent call last):
hmm_lesson.errors.HMMError: underflow: P(O) came out as 0.0, ...
"""

import sys
from math import log, sumprod

from hmm_lesson.errors import HMMError
from hmm_lesson.notation import Matrix, Observations, OneOrMany, Table, Update, Vector, table
from hmm_lesson.rows import finish_rows, frequencies
from hmm_lesson.validation.model import as_float
from hmm_lesson.validation.observations import (
    check_many,
    check_one,
    check_without_pi,
    each_sequence,
)
from hmm_lesson.validation.tables import check_possible, check_shape, shape


def forward(O: Observations, pi: Vector, A: Matrix, B: Matrix) -> tuple[Table, float]:
    """Return α and P(O | λ). On a long O, floats reach 0.0 and this shows it."""
    O, pi, A, B = check_one(O, pi, A, B, exact=True)
    T, N = len(O), len(A)
    alpha = table(T, N)

    # para i = 1 hasta N:
    for i in range(N):
        # α[1][i] ← π[i] × B[i][O[1]]
        alpha[0][i] = pi[i] * B[i][O[0]]

    # para t = 2 hasta T, para j = 1 hasta N:
    for t in range(1, T):
        for j in range(N):
            # suma ← Σ_i α[t-1][i] × A[i][j]
            total = sum(alpha[t - 1][i] * A[i][j] for i in range(N))
            # α[t][j] ← suma × B[j][O[t]]
            alpha[t][j] = total * B[j][O[t]]

    # P_obs ← Σ_i α[T][i]
    return alpha, sum(alpha[T - 1])


def backward(O: Observations, A: Matrix, B: Matrix) -> Table:
    """Return β."""
    O, A, B = check_without_pi(O, A, B, exact=True)
    T, N = len(O), len(A)
    beta = table(T, N)
    one = A[0][0] ** 0  # 1.0 among floats, and Fraction(1) among Fractions

    # para i = 1 hasta N:
    for i in range(N):
        # β[T][i] ← 1
        beta[T - 1][i] = one

    # para t = T-1 hasta 1, para i = 1 hasta N:
    for t in reversed(range(T - 1)):
        for i in range(N):
            # β[t][i] ← Σ_j A[i][j] × B[j][O[t+1]] × β[t+1][j]
            beta[t][i] = sum(A[i][j] * B[j][O[t + 1]] * beta[t + 1][j] for j in range(N))

    return beta


def compute_gamma(alpha: Matrix, beta: Matrix, p_obs: float) -> Table:
    """Return γ."""
    T, N = check_tables(alpha, beta, p_obs)
    gamma = table(T, N)

    # para t = 1 hasta T, para i = 1 hasta N:
    for t in range(T):
        for i in range(N):
            # γ[t][i] ← α[t][i] × β[t][i] / P_obs
            gamma[t][i] = alpha[t][i] * beta[t][i] / p_obs

    return [frequencies(row) for row in gamma]  # removes rounding drift


def compute_xi(
    O: Observations, A: Matrix, B: Matrix, alpha: Matrix, beta: Matrix, p_obs: float
) -> list[Table]:
    """Return ξ."""
    O, A, B = check_without_pi(O, A, B, exact=True)
    check_shape("alpha", alpha, len(O), len(A))
    T, N = check_tables(alpha, beta, p_obs)
    xi = [table(N, N) for _ in range(T - 1)]

    # para t = 1 hasta T-1, para i = 1 hasta N, para j = 1 hasta N:
    for t in range(T - 1):
        for i in range(N):
            for j in range(N):
                # ξ[t][i][j] ← α[t][i] × A[i][j] × B[j][O[t+1]] × β[t+1][j] / P_obs
                xi[t][i][j] = alpha[t][i] / p_obs * A[i][j] * B[j][O[t + 1]] * beta[t + 1][j]

    return xi


def e_step(O: Observations, pi: Vector, A: Matrix, B: Matrix) -> tuple[Table, list[Table], float]:
    """Return γ, ξ and P(O | λ)."""
    # α, P_obs ← FORWARD(O, π, A, B)
    alpha, p_obs = forward(O, pi, A, B)
    # β ← BACKWARD(O, A, B)
    beta = backward(O, A, B)
    return compute_gamma(alpha, beta, p_obs), compute_xi(O, A, B, alpha, beta, p_obs), p_obs


def baum_welch_step(O: OneOrMany, pi: Vector, A: Matrix, B: Matrix) -> Update:
    """Return π̂, Â, B̂ and log P(O | λ), for one sequence or several."""
    sequences, pi, A, B = check_many(O, pi, A, B, exact=True)
    states = range(len(A))

    # E-paso
    gammas, xis, ps = zip(*each_sequence(e_step, sequences, pi, A, B))

    # π̂[i] ← γ[1][i]
    starts = [sum(gamma[0][i] for gamma in gammas) for i in states]
    # num ← Σ_{t=1}^{T-1} ξ[t][i][j]
    moves = [[sum(arcs[i][j] for xi in xis for arcs in xi) for j in states] for i in states]
    # num ← Σ_{t: O[t]=k} γ[t][i]
    emissions = [[0] * len(row) for row in B]
    for sequence, gamma in zip(sequences, gammas):
        for k, row in zip(sequence, gamma):
            for i in states:
                emissions[i][k] += row[i]

    # Â[i][j] ← num / den;  B̂[i][k] ← num / den
    new_A, new_B = finish_rows(moves, A), finish_rows(emissions, B)  # den is the sum of a row (§4)
    # retornar π̂, Â, B̂, log(P_obs)
    return frequencies(starts), new_A, new_B, sum(map(exact_log, ps))


def exact_log(p: float) -> float:
    """Take the log of a float, or of a Fraction that may be too small to become one."""
    if p >= sys.float_info.min:
        return log(p)
    numerator, denominator = p.as_integer_ratio()
    return log(numerator) - log(denominator)


def check_tables(alpha: Matrix, beta: Matrix, p_obs: float) -> tuple[int, int]:
    """Accept α and β, and a P that is safe to divide by. Return T and N."""
    T, N = shape("alpha", alpha)
    check_shape("beta", beta, T, N)
    if not all(0 <= as_float(p) < 2 for row in [*alpha, *beta, [p_obs]] for p in row):
        raise HMMError("alpha, beta and p_obs must be plain probabilities here, not logs")
    # An α that fades away has underflowed. One that drops to 0 at a stroke has met a zero.
    too_small = isinstance(p_obs, float) and p_obs < sys.float_info.min
    if too_small and any(0 < sum(row) < 1e-150 for row in alpha):
        raise HMMError(
            f"underflow: P(O) came out as {p_obs}, and below {sys.float_info.min:.1e} floats "
            "lose their digits (§10); use log space, scaled.baum_welch_step or Fractions"
        )
    check_possible(alpha, zero=0)
    for t in range(T):
        if not p_obs or abs(sumprod(alpha[t], beta[t]) / p_obs - 1) > 0.01:
            raise HMMError(
                f"alpha[{t}] × beta[{t}] does not sum to p_obs; "
                "all three must come from the same sequence and model"
            )
    return T, N
