"""The M-step: new parameter = expected count of the event / expected count of its context."""

from collections.abc import Sequence
from math import exp

from hmm_lesson.logspace import LOG_ZERO, logsumexp
from hmm_lesson.notation import Matrix, Model, Observations, Row, Table, table
from hmm_lesson.rows import finish_rows, frequencies
from hmm_lesson.validation.tables import check_m_step_input


def m_step(
    O: Observations, A: Matrix, B: Matrix, log_gamma: Matrix, log_xi: Sequence[Matrix]
) -> Model:
    """Return π̂, Â and B̂, the model that best fits the soft counts γ and ξ (§6, §11).

    The old A and B are there for a state with no expected counts, which keeps its old row.

    >>> from hmm_lesson.algorithms.baum_welch import e_step
    >>> from hmm_lesson.lain import A, B, O, pi
    >>> log_gamma, log_xi, _ = e_step(O, pi, A, B)
    >>> new_pi, new_A, new_B = m_step(O, A, B, log_gamma, log_xi)
    >>> [[round(p, 3) for p in row] for row in [new_pi, *new_A, *new_B]]
    [[0.791, 0.209], [0.159, 0.841], [0.071, 0.929], [0.78, 0.22], [0.105, 0.895]]
    """
    O, A, B = check_m_step_input(O, A, B, log_gamma, log_xi)

    # M-paso
    new_pi = update_pi([log_gamma[0]])
    new_A = update_A(A, log_gamma[:-1], log_xi)
    new_B = update_B(O, B, log_gamma)
    return new_pi, new_A, new_B


def update_pi(log_gamma_1: Matrix) -> Row:
    """Return π̂: expected starts in i / number of sequences (§6).

    It takes the first row of γ from each sequence. With one sequence, π̂ is that row.
    """
    N = len(log_gamma_1[0])
    new_pi = [0.0] * N

    # para i = 1 hasta N:
    for i in range(N):
        # π̂[i] ← γ[1][i]
        new_pi[i] = sum(exp(row[i]) for row in log_gamma_1)  # one term for each sequence

    return frequencies(new_pi)  # divides by the number of sequences


def update_A(A: Matrix, log_gamma: Matrix, log_xi: Sequence[Matrix]) -> Table:
    """Return Â: expected moves from i to j / expected departures from i (§6).

    It takes γ without its last row, because nothing departs at t = T.
    """
    N, departures = len(A), range(len(log_xi))
    new_A = table(N, N)

    # para i = 1 hasta N:
    for i in range(N):
        # den ← Σ_{t=1}^{T-1} γ[t][i]
        den = logsumexp([log_gamma[t][i] for t in departures])  # the same for every j
        # para j = 1 hasta N:
        for j in range(N):
            # num ← Σ_{t=1}^{T-1} ξ[t][i][j]
            num = logsumexp([log_xi[t][i][j] for t in departures])
            # Â[i][j] ← num / den
            new_A[i][j] = exp(num - den) if den > LOG_ZERO else 0.0

    return finish_rows(new_A, A)  # removes drift, and keeps the old row where den is 0


def update_B(O: Observations, B: Matrix, log_gamma: Matrix) -> Table:
    """Return B̂: expected visits to i while seeing k / expected visits to i (§6)."""
    T, N, M = len(O), len(B), len(B[0])
    new_B = table(N, M)
    times: list[list[int]] = [[] for _ in range(M)]  # when each symbol is seen, listed once
    for t in range(T):
        times[O[t]].append(t)

    # para i = 1 hasta N:
    for i in range(N):
        # den ← Σ_{t=1}^{T} γ[t][i]
        den = logsumexp([log_gamma[t][i] for t in range(T)])  # the same for every k
        # para k = 0 hasta M-1:
        for k in range(M):
            # num ← Σ_{t: O[t]=k} γ[t][i]
            num = logsumexp([log_gamma[t][i] for t in times[k]])
            # B̂[i][k] ← num / den
            new_B[i][k] = exp(num - den) if den > LOG_ZERO else 0.0

    return finish_rows(new_B, B)  # removes drift, and keeps the old row where den is 0
