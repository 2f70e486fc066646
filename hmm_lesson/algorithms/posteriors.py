"""The posteriors γ and ξ: given the whole sequence, where was the model, and how did it move?"""

from hmm_lesson.logspace import log_emissions, log_matrix
from hmm_lesson.notation import Matrix, Observations, Table, table
from hmm_lesson.validation.tables import check_gamma_input, check_xi_input, remove_drift


def compute_gamma(
    log_alpha: Matrix, log_beta: Matrix, log_p: float, *, rescale: bool = True
) -> Table:
    """Return log γ, the nodes of the trellis (§4, §11).

    γ[t][i] is the probability of being in state i at time t, given the whole sequence.
    α brings the past and β the future.

    >>> from hmm_lesson import backward, forward, probabilities
    >>> from hmm_lesson.lain import A, B, O, pi
    >>> log_alpha, log_p = forward(O, pi, A, B)
    >>> probabilities(compute_gamma(log_alpha, backward(O, A, B), log_p), digits=4)
    [[0.7905, 0.2095], [0.127, 0.873], [0.0958, 0.9042]]
    """
    check_gamma_input(log_alpha, log_beta, log_p)
    T, N = len(log_alpha), len(log_alpha[0])
    log_gamma = table(T, N)

    # para t = 1 hasta T, para i = 1 hasta N:
    for t in range(T):
        for i in range(N):
            # γ[t][i] ← α[t][i] × β[t][i] / P_obs
            log_gamma[t][i] = log_alpha[t][i] + log_beta[t][i] - log_p

    if rescale:  # rounding builds up over a long O
        remove_drift(([row] for row in log_gamma), T, log_p)
    return log_gamma


def compute_xi(
    O: Observations,
    A: Matrix,
    B: Matrix,
    log_alpha: Matrix,
    log_beta: Matrix,
    log_p: float,
    *,
    rescale: bool = True,
) -> list[Table]:
    """Return log ξ, the arcs of the trellis (§4, §11).

    ξ[t][i][j] is the probability of being in i at time t and in j at t+1, given the whole
    sequence: reach i, move to j, emit the next symbol there, and explain the rest from j.
    No arc leaves the last instant, so there are T-1 tables.

    >>> from hmm_lesson import backward, forward, probabilities
    >>> from hmm_lesson.lain import A, B, O, pi
    >>> log_alpha, log_p = forward(O, pi, A, B)
    >>> probabilities(compute_xi(O, A, B, log_alpha, backward(O, A, B), log_p), digits=4)
    [[[0.1171, 0.6734], [0.0099, 0.1995]], [[0.0287, 0.0983], [0.0672, 0.8058]]]
    """
    O, A, B = check_xi_input(O, A, B, log_alpha, log_beta, log_p)
    T, N = len(O), len(A)
    log_A, log_B = log_matrix(A), log_emissions(B, O)  # just once
    log_xi = [table(N, N) for _ in range(T - 1)]

    # para t = 1 hasta T-1, para i = 1 hasta N, para j = 1 hasta N:
    for t in range(T - 1):
        for i in range(N):
            for j in range(N):
                # ξ[t][i][j] ← α[t][i] × A[i][j] × B[j][O[t+1]] × β[t+1][j] / P_obs
                log_xi[t][i][j] = (
                    log_alpha[t][i] + log_A[i][j] + log_B[j][O[t + 1]] + log_beta[t + 1][j] - log_p
                )

    if rescale:  # rounding builds up over a long O
        remove_drift(log_xi, T, log_p)
    return log_xi
