"""Viterbi: which single path explains the observations best?"""

lazy from typing import Any

from hmm_lesson.logspace import log_emissions, log_matrix, log_vector
from hmm_lesson.notation import Matrix, Observations, Table, Vector, table
from hmm_lesson.validation.observations import check_one
from hmm_lesson.validation.tables import check_possible

TIE = 1e-14  # log(0.2) + log(0.6) and log(0.3) + log(0.4) may differ, but by less than this share


# función VITERBI(O, π, A, B):
def viterbi(
    O: Observations, pi: Vector, A: Matrix, B: Matrix
) -> tuple[list[int], Table, list[list[Any]]]:
    """Return the likeliest path q*, log δ and ψ (chapter 20.4; §4 borrows its trellis).

    It is forward with max in place of Σ. δ[t][j] is the probability of the best path that is in
    state j at time t, and ψ[t][j] is the state that this path came from.

    >>> from hmm_lesson import lain, probabilities
    >>> path, log_delta, psi = viterbi(lain.O, lain.pi, lain.A, lain.B)
    >>> [lain.states[i] for i in path]
    ['S', 'R', 'R']
    >>> probabilities(log_delta, digits=6)
    [[0.54, 0.08], [0.0378, 0.1296], [0.005184, 0.062208]]
    >>> psi
    [[None, None], [0, 0], [1, 1]]
    """
    O, pi, A, B = check_one(O, pi, A, B)
    T, N = len(O), len(A)
    log_pi, log_A, log_B = log_vector(pi), log_matrix(A), log_emissions(B, O)  # just once
    log_delta = table(T, N)
    psi: list[list[Any]] = [[None] * N for _ in range(T)]
    path = [0] * T

    # [P1] Inicialización
    # para i = 1 hasta N:
    for i in range(N):
        # δ[1][i] ← π[i] × B[i][O[1]]
        log_delta[0][i] = log_pi[i] + log_B[i][O[0]]

    # [P2] Recursión
    # para t = 2 hasta T, para j = 1 hasta N:
    for t in range(1, T):
        for j in range(N):
            # ψ[t][j] ← argmax_i δ[t-1][i] × A[i][j]
            arrivals = [log_delta[t - 1][i] + log_A[i][j] for i in range(N)]
            psi[t][j] = argmax(arrivals)
            # δ[t][j] ← max_i (δ[t-1][i] × A[i][j]) × B[j][O[t]]
            log_delta[t][j] = max(arrivals) + log_B[j][O[t]]

    check_possible(log_delta)  # if every path has probability 0, none is best

    # [P3] Terminación
    # q*[T] ← argmax_i δ[T][i]
    path[T - 1] = argmax(log_delta[T - 1])

    # [P4] Backtracking
    # para t = T-1 hasta 1:
    for t in reversed(range(T - 1)):
        # q*[t] ← ψ[t+1][q*[t+1]]
        path[t] = psi[t + 1][path[t + 1]]

    # retornar q*, δ, ψ
    return path, log_delta, psi


def argmax(log_values: Vector) -> int:
    """Return the index of the largest log probability. A tie goes to the lowest, as on paper.

    >>> argmax([-3.0, -1.0, -1.0])
    1
    """
    best = max(log_values) * (1 + TIE)  # a hair below the maximum, since logs are negative
    i = 0
    while log_values[i] < best:
        i += 1
    return i
