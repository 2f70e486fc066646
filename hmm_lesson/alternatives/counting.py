"""Hard counts (§2): if the states were known, learning would be counting."""

from collections.abc import Sequence
from itertools import pairwise
from math import inf

from hmm_lesson.algorithms.forward import log_likelihood
from hmm_lesson.algorithms.viterbi import viterbi
from hmm_lesson.errors import HMMError
from hmm_lesson.notation import Matrix, Model, Observations, OneOrMany, Update, Vector
from hmm_lesson.rows import finish_rows, frequencies
from hmm_lesson.validation.basics import check_dimensions
from hmm_lesson.validation.model import as_float
from hmm_lesson.validation.observations import check_many, check_sequences, each_sequence


def count_model(O: OneOrMany, path: OneOrMany, N: int, M: int, *, pseudocount: float = 0) -> Model:
    """Estimate π, A and B from a sequence and its known states, or from lists of both (§2).

    If Lain's days were known to be S, R, R, then S would always lead to R:

    >>> count_model([0, 1, 1], [0, 1, 1], N=2, M=2)
    ([1.0, 0.0], [[0.0, 1.0], [0.0, 1.0]], [[1.0, 0.0], [0.0, 1.0]])

    What was never seen gets probability 0. A pseudocount, added to every count, prevents that.
    With neither counts nor pseudocounts a row is uniform.

    >>> pi, A, B = count_model([0, 1, 1], [0, 1, 1], N=2, M=2, pseudocount=0.5)
    >>> A
    [[0.25, 0.75], [0.25, 0.75]]
    """
    N, M = check_dimensions(N, M)
    sequences, _ = check_sequences("O", O, 1, M)  # 1, since counting takes no N² work
    paths, _ = check_sequences("path", path, 1, N)
    if (found := list(map(len, paths))) != (wanted := list(map(len, sequences))):
        raise HMMError(
            f"path has lengths {found!r:.60} but O has {wanted!r:.60}; give a state for each symbol"
        )
    if not 0 <= as_float(pseudocount) * max(N, M) < inf:
        raise HMMError(f"pseudocount is {pseudocount!r}; it must be a finite number, 0 or more")
    return count(sequences, paths, [[1 / N] * N] * N, [[1 / M] * M] * N, pseudocount)


def viterbi_training_step(O: OneOrMany, pi: Vector, A: Matrix, B: Matrix) -> Update:
    """Take the best path as the truth and count along it. Pass this as `step=` to `baum_welch`.

    Where Baum-Welch splits Lain's first day 0.79 to 0.21, this gives it all to S (§2):

    >>> from hmm_lesson import lain
    >>> new_pi, new_A, new_B, log_p = viterbi_training_step(lain.O, lain.pi, lain.A, lain.B)
    >>> new_pi
    [1.0, 0.0]

    It raises the probability of the best path. log P(O | λ), which it reports, may fall.
    """
    sequences, pi, A, B = check_many(O, pi, A, B)
    paths = [path for path, _, _ in each_sequence(viterbi, sequences, pi, A, B)]
    return *count(sequences, paths, A, B), log_likelihood(sequences, pi, A, B)


def count(
    sequences: Sequence[Observations],
    paths: Sequence[Sequence[int]],
    A: Matrix,
    B: Matrix,
    pseudocount: float = 0,
) -> Model:
    """Count starts, moves and emissions. A state with no counts keeps its row of A or B."""
    starts = [pseudocount] * len(A)
    moves = [[pseudocount] * len(row) for row in A]
    emissions = [[pseudocount] * len(row) for row in B]
    for O, path in zip(sequences, paths):
        starts[path[0]] += 1
        for i, j in pairwise(path):
            moves[i][j] += 1
        for i, k in zip(path, O):
            emissions[i][k] += 1
    return frequencies(starts), finish_rows(moves, A), finish_rows(emissions, B)
