"""Every path, one by one (§3): the definitions that forward and backward spare us."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import exp, log, prod

from hmm_lesson.algorithms.forward import forward
from hmm_lesson.errors import HMMError
from hmm_lesson.logspace import LOG_ZERO, log_vector
from hmm_lesson.notation import Matrix, Observations, Row, Vector
from hmm_lesson.validation.basics import check_list
from hmm_lesson.validation.observations import check_one
from hmm_lesson.validation.tables import check_possible

MAX_PATHS = 1_000_000


def enumerate_paths(
    O: Observations, pi: Vector, A: Matrix, B: Matrix
) -> list[tuple[list[int], float]]:
    """List each path Q with P(O, Q | λ), as a plain probability (§3). Fractions stay exact.

    >>> from hmm_lesson.lain import A, B, O, pi, states
    >>> for path, p in enumerate_paths(O, pi, A, B):
    ...     print(*[states[i] for i in path], f"{p:.6f}")
    S S S 0.002646
    S S R 0.009072
    S R S 0.005184
    S R R 0.062208
    R S S 0.000224
    R S R 0.000768
    R R S 0.001536
    R R R 0.018432

    Together they make the P(O) that forward finds:

    >>> round(sum(p for _, p in enumerate_paths(O, pi, A, B)), 10)
    0.10007
    """
    O, pi, A, B = check_one(O, pi, A, B, exact=True)
    return [(list(Q), prod(factors(O, Q, pi, A, B))) for Q in all_paths(len(A), len(O))]


def q_function(
    O: Observations, new: tuple[Vector, Matrix, Matrix], old: tuple[Vector, Matrix, Matrix]
) -> float:
    """Return Q(new, old) = Σ_Q P(Q | O, old) × log P(O, Q | new), by its definition (§5).

    It equals three sums over γ and ξ, one each for π, A and B:

    >>> from hmm_lesson import baum_welch_step, probabilities
    >>> from hmm_lesson.algorithms.baum_welch import e_step
    >>> from hmm_lesson.lain import A, B, O, pi
    >>> gamma, xi, _ = probabilities(e_step(O, pi, A, B))
    >>> S = range(2)
    >>> starts = sum(gamma[0][i] * log(pi[i]) for i in S)
    >>> moves = sum(xi[t][i][j] * log(A[i][j]) for t in range(2) for i in S for j in S)
    >>> emissions = sum(gamma[t][j] * log(B[j][O[t]]) for t in range(3) for j in S)
    >>> old = pi, A, B
    >>> abs(q_function(O, old, old) - (starts + moves + emissions)) < 1e-12
    True

    The M-step maximises each sum, so it raises Q:

    >>> new = baum_welch_step(O, *old)[:3]
    >>> q_function(O, new, old) > q_function(O, old, old)
    True
    """
    O, old = check_triple("old", O, old)
    O, new = check_triple("new", O, new)
    if len(new[0]) != len(old[0]):
        raise HMMError(f"new has {len(new[0])} states and old has {len(old[0])}; they must agree")
    paths = all_paths(len(old[0]), len(O))
    log_alpha, log_p = forward(O, *old)
    check_possible(log_alpha)

    total = 0.0
    for Q in paths:
        log_old = sum(log_vector(factors(O, Q, *old)))
        log_new = sum(log_vector(factors(O, Q, *new)))
        if log_old == LOG_ZERO:  # a path that cannot happen adds nothing
            continue
        if log_new == LOG_ZERO:  # however light the path, its weight × log 0 is -inf
            return LOG_ZERO
        total += exp(log_old - log_p) * log_new
    return total


def factors(O: Observations, Q: Sequence[int], pi: Vector, A: Matrix, B: Matrix) -> Row:
    """List the factors of P(O, Q | λ): a start, T-1 moves and T emissions (§5)."""
    return [pi[Q[0]], *[A[i][j] for i, j in pairwise(Q)], *[B[i][k] for i, k in zip(Q, O)]]


def all_paths(N: int, T: int) -> Iterator[tuple[int, ...]]:
    """Go through the Nᵀ paths, unless there are too many."""
    if T * log(N) > log(MAX_PATHS + 0.5):
        raise HMMError(
            f"N = {N} and T = {T} make {N}^{T} paths, past the limit of {MAX_PATHS:,}; "
            "shorten O, or use forward, which sums them without listing them"
        )
    return product(range(N), repeat=T)


def check_triple(
    name: str, O: Observations, model: tuple[Vector, Matrix, Matrix]
) -> tuple[Observations, tuple[Vector, Matrix, Matrix]]:
    """Accept a sequence and a model that is given as one argument."""
    if len(parts := check_list(name, model)) != 3:
        raise HMMError(f"{name} has {len(parts)} parts; it must be (pi, A, B)")
    O, pi, A, B = check_one(O, *parts)
    return O, (pi, A, B)
