"""Forward: how likely are the observations so far?"""

from hmm_lesson.logspace import log_emissions, log_matrix, log_vector, logsumexp
from hmm_lesson.notation import Matrix, Observations, OneOrMany, Table, Vector, table
from hmm_lesson.validation.observations import check_many, check_one


# función FORWARD(O, π, A, B):
def forward(O: Observations, pi: Vector, A: Matrix, B: Matrix) -> tuple[Table, float]:
    """Return log α and log P(O | λ): the FORWARD that §11 calls (chapter 20.2).

    α[t][i] is the probability of seeing O up to time t and being in state i then. Each α gathers
    every path into its node, so T × N² terms do the work of the Nᵀ paths of §3.

    >>> from hmm_lesson import lain, probabilities
    >>> log_alpha, log_p = forward(lain.O, lain.pi, lain.A, lain.B)
    >>> probabilities(log_alpha, digits=5)
    [[0.54, 0.08], [0.041, 0.168], [0.00959, 0.09048]]
    >>> probabilities(log_p, digits=5)
    0.10007
    """
    O, pi, A, B = check_one(O, pi, A, B)
    T, N = len(O), len(A)
    log_pi, log_A, log_B = log_vector(pi), log_matrix(A), log_emissions(B, O)  # just once
    log_alpha = table(T, N)

    # [P1] Inicialización
    # para i = 1 hasta N:
    for i in range(N):
        # α[1][i] ← π[i] × B[i][O[1]]
        log_alpha[0][i] = log_pi[i] + log_B[i][O[0]]

    # [P2] Recursión
    # para t = 2 hasta T, para j = 1 hasta N:
    for t in range(1, T):
        for j in range(N):
            # suma ← Σ_i α[t-1][i] × A[i][j]
            total = logsumexp([log_alpha[t - 1][i] + log_A[i][j] for i in range(N)])
            # α[t][j] ← suma × B[j][O[t]]
            log_alpha[t][j] = total + log_B[j][O[t]]

    # [P3] Terminación
    # P_obs ← Σ_i α[T][i]
    log_p = logsumexp(log_alpha[T - 1])

    # retornar α, P_obs
    return log_alpha, log_p


def log_likelihood(O: OneOrMany, pi: Vector, A: Matrix, B: Matrix) -> float:
    """Return log P(O | λ), the score that training raises (§9). It is -inf if O is impossible.

    Several sequences are independent, so their probabilities multiply and their logs add.

    >>> from hmm_lesson import lain
    >>> round(log_likelihood(lain.O, lain.pi, lain.A, lain.B), 4)  # log 0.10007
    -2.3019
    >>> round(log_likelihood([lain.O, lain.O], lain.pi, lain.A, lain.B), 4)
    -4.6038
    """
    sequences, pi, A, B = check_many(O, pi, A, B)
    return sum(forward(O, pi, A, B)[1] for O in sequences)
