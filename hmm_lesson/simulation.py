"""Random models, and random sequences from a model. The global generator is left alone."""

from bisect import bisect_left
from itertools import accumulate
lazy from random import Random

from hmm_lesson.errors import HMMError
from hmm_lesson.notation import Matrix, Model, Row, Vector
from hmm_lesson.rows import frequencies
from hmm_lesson.validation.basics import MAX_CELLS, check_count, check_dimensions
from hmm_lesson.validation.model import check_model

type Seed = int | str | None


def random_model(N: int, M: int, *, seed: Seed = None) -> Model:
    """Draw π, A and B for N states and M symbols. No entry is 0, for training never moves a 0.

    >>> pi, A, B = random_model(2, 3, seed=1)
    >>> len(pi), len(A), len(B[0]), round(sum(B[0]), 12)
    (2, 2, 3, 1.0)
    """
    N, M = check_dimensions(N, M)
    rng = generator(seed)

    def row(length: int) -> Row:
        return frequencies([rng.uniform(0.1, 1) for _ in range(length)])

    return row(N), [row(N) for _ in range(N)], [row(M) for _ in range(N)]


def sample(
    T: int, pi: Vector, A: Matrix, B: Matrix, *, seed: Seed = None
) -> tuple[list[int], list[int]]:
    """Run the model for T steps. Return what is seen, O, and the hidden path behind it.

    >>> sample(4, [1, 0], [[0, 1], [1, 0]], [[0, 0, 1], [1, 0, 0]])
    ([2, 0, 2, 0], [0, 1, 0, 1])
    """
    pi, A, B = check_model(pi, A, B)
    if check_count("T", T) > MAX_CELLS:
        raise HMMError(f"T is {T:,}, past the limit of {MAX_CELLS:,}; sample a shorter sequence")
    random = generator(seed).random
    # With running totals, a draw is a binary search and not a pass over the whole row.
    start, *moves = [list(accumulate(row)) for row in [pi, *A]]
    emissions = [list(accumulate(row)) for row in B]

    def draw(totals: Row) -> int:
        return bisect_left(totals, (1 - random()) * totals[-1])

    path = [draw(start)]
    for _ in range(T - 1):
        path.append(draw(moves[path[-1]]))
    return [draw(emissions[i]) for i in path], path


def generator(seed: Seed) -> Random:
    """Make a private random generator. The same seed gives the same draws."""
    if seed is None or isinstance(seed, str):
        return Random(seed)
    if not hasattr(seed, "__index__"):
        raise HMMError(f"seed is {seed!r:.60}; give a whole number, a string or None")
    return Random(int(seed))
