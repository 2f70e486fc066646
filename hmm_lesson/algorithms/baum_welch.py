"""One step of Baum-Welch: count softly with the old model, then estimate a new one."""

from collections.abc import Sequence

from hmm_lesson.algorithms.backward import backward
from hmm_lesson.algorithms.forward import forward
from hmm_lesson.algorithms.m_step import m_step, update_A, update_B, update_pi
from hmm_lesson.algorithms.posteriors import compute_gamma, compute_xi
from hmm_lesson.notation import Matrix, Observations, OneOrMany, Table, Update, Vector
from hmm_lesson.validation.observations import check_many, each_sequence

# Rounding makes the sums of γ and ξ drift from 1. The M-step mends that, unless O is this long.
LONG = 50_000


# función BAUM_WELCH_PASO(O, π, A, B):
def baum_welch_step(O: OneOrMany, pi: Vector, A: Matrix, B: Matrix) -> Update:
    """Return π̂, Â, B̂ and log P(O | λ): one update, which never lowers P(O | λ) (§5, §11).

    As in §11, log P scores the model that was given, not the one that is returned.

    >>> from hmm_lesson import lain, probabilities
    >>> new_pi, new_A, new_B, log_p = baum_welch_step(lain.O, lain.pi, lain.A, lain.B)
    >>> [[round(p, 3) for p in row] for row in new_A]
    [[0.159, 0.841], [0.071, 0.929]]
    >>> probabilities(log_p, digits=5)
    0.10007
    """
    sequences, pi, A, B = check_many(O, pi, A, B)
    if len(sequences) > 1:  # §11 has one sequence
        return pooled_step(sequences, pi, A, B)
    O = sequences[0]

    # E-paso
    log_gamma, log_xi, log_p = e_step(O, pi, A, B)
    # M-paso
    new_pi, new_A, new_B = m_step(O, A, B, log_gamma, log_xi)
    # retornar π̂, Â, B̂, log(P_obs)
    return new_pi, new_A, new_B, log_p


def e_step(O: Observations, pi: Vector, A: Matrix, B: Matrix) -> tuple[Table, list[Table], float]:
    """Return log γ, log ξ and log P(O | λ): the soft counts of one sequence (§2, §11)."""
    # α, P_obs ← FORWARD(O, π, A, B)
    log_alpha, log_p = forward(O, pi, A, B)
    # β ← BACKWARD(O, A, B)
    log_beta = backward(O, A, B)
    # γ[t][i] para t = 1 hasta T
    log_gamma = compute_gamma(log_alpha, log_beta, log_p, rescale=len(O) > LONG)
    # ξ[t][i][j] para t = 1 hasta T-1
    log_xi = compute_xi(O, A, B, log_alpha, log_beta, log_p, rescale=len(O) > LONG)
    return log_gamma, log_xi, log_p


def pooled_step(sequences: Sequence[Observations], pi: Vector, A: Matrix, B: Matrix) -> Update:
    """Take one step on several sequences: an E-step for each, then one M-step on all the counts.

    The sequences are never joined, for that would invent a move from one's end to the next's start.
    `[*rows for rows in tables]` lays the rows of several tables end to end.
    """
    log_gammas, log_xis, log_ps = zip(*each_sequence(e_step, sequences, pi, A, B))
    new_pi = update_pi([rows[0] for rows in log_gammas])
    new_A = update_A(A, [*rows[:-1] for rows in log_gammas], [*arcs for arcs in log_xis])
    new_B = update_B([*O for O in sequences], B, [*rows for rows in log_gammas])
    return new_pi, new_A, new_B, sum(log_ps)
