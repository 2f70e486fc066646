"""Backward: how likely are the observations still to come?"""

from hmm_lesson.logspace import LOG_ONE, log_emissions, log_matrix, logsumexp
from hmm_lesson.notation import Matrix, Observations, Table, table
from hmm_lesson.validation.observations import check_without_pi


# función BACKWARD(O, A, B):
def backward(O: Observations, A: Matrix, B: Matrix) -> Table:
    """Return log β: the BACKWARD that §11 calls (chapter 20.3).

    β[t][i] is the probability of all that is seen after time t, given state i at time t.

    >>> from hmm_lesson import probabilities
    >>> from hmm_lesson.lain import A, B, O, pi
    >>> beta = probabilities(backward(O, A, B), digits=5)
    >>> beta
    [[0.1465, 0.262], [0.31, 0.52], [1.0, 1.0]]

    As a check, P_obs = Σ_i π[i] × B[i][O[1]] × β[1][i] is what forward found:

    >>> round(sum(pi[i] * B[i][O[0]] * beta[0][i] for i in range(2)), 5)
    0.10007
    """
    O, A, B = check_without_pi(O, A, B)
    T, N = len(O), len(A)
    log_A, log_B = log_matrix(A), log_emissions(B, O)  # just once
    log_beta = table(T, N)

    # [P1] Inicialización
    # para i = 1 hasta N:
    for i in range(N):
        # β[T][i] ← 1
        log_beta[T - 1][i] = LOG_ONE

    # [P2] Recursión
    # para t = T-1 hasta 1, para i = 1 hasta N:
    for t in reversed(range(T - 1)):
        for i in range(N):
            # β[t][i] ← Σ_j A[i][j] × B[j][O[t+1]] × β[t+1][j]
            log_beta[t][i] = logsumexp(
                [log_A[i][j] + log_B[j][O[t + 1]] + log_beta[t + 1][j] for j in range(N)]
            )

    # retornar β
    return log_beta
