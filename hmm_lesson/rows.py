"""From counts to rows of probabilities that sum to 1."""

from math import inf
lazy from numbers import Rational
lazy from typing import Any

from hmm_lesson.errors import HMMError
from hmm_lesson.notation import Matrix, Row, Table, Vector
from hmm_lesson.validation.basics import check_list, is_list
from hmm_lesson.validation.model import as_float


def frequencies(counts: Vector) -> Row:
    """Divide each count by the total (§2).

    >>> frequencies([1, 3])
    [0.25, 0.75]
    """
    total = sum(counts)
    return [count / total for count in counts]


def finish_rows(new: Matrix, old: Matrix) -> Table:
    """End an update: each new row sums to 1, and a state with no counts keeps its old row.

    With no counts §6 gives 0 / 0. The data say nothing about that state, so nothing changes.

    >>> finish_rows([[1, 3], [0, 0]], old=[[0.7, 0.3], [0.4, 0.6]])
    [[0.25, 0.75], [0.4, 0.6]]
    """
    return [frequencies(row) if any(row) else list(old_row) for row, old_row in zip(new, old)]


def normalize(vector_or_matrix: Any) -> list[Any]:
    """Rescale a vector, or each row of a matrix, to sum to 1. Fractions stay exact.

    >>> normalize([2, 6])
    [0.25, 0.75]
    >>> normalize([[1, 1], [0, 5]])
    [[0.5, 0.5], [0.0, 1.0]]
    """
    items = check_list("vector_or_matrix", vector_or_matrix)
    if items and is_list(items[0]):
        return [frequencies(check_weights(f"matrix[{i}]", row)) for i, row in enumerate(items)]
    return frequencies(check_weights("vector", items))


def check_weights(name: str, row: Any) -> Row:
    """Accept numbers that can be rescaled to sum to 1."""
    row = check_list(name, row)
    for k, weight in enumerate(row):
        if not 0 <= as_float(weight) < inf:
            raise HMMError(f"{name}[{k}] is {weight!r:.60}; it must be a finite number, 0 or more")
    weights: list[Any] = [w if isinstance(w, Rational) else float(w) for w in row]
    if not 0 < sum(weights) < inf:
        raise HMMError(f"{name} sums to {sum(weights)}; it needs a finite sum above 0")
    return weights
