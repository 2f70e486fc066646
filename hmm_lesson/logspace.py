"""Log space (§10): × becomes +, / becomes −, Σ becomes `logsumexp`, and 0 becomes -inf."""

import sys
from collections.abc import Iterable
from math import exp, inf, isclose, log
lazy from typing import Any

from hmm_lesson.errors import HMMError
from hmm_lesson.notation import Matrix, Observations, Row, Table, Vector

LOG_ZERO = -inf
LOG_ONE = 0.0
LOWEST_FLOAT = -sys.float_info.max


def logsumexp(values: Iterable[float]) -> float:
    """Add probabilities that are given as logs: log Σ exp(a) = a_max + log Σ exp(a − a_max), §10.

    >>> round(exp(logsumexp([log(0.2), log(0.3)])), 10)
    0.5

    It works where exp(a) is too small for a float, and a sum of zeros is zero:

    >>> exp(-1000), round(logsumexp([-1000, -1000]), 4)
    (0.0, -999.3069)
    >>> logsumexp([LOG_ZERO, LOG_ZERO]), logsumexp([])
    (-inf, -inf)
    """
    a_max = LOWEST_FLOAT  # not -inf, because -inf − -inf is NaN
    total = 0.0
    try:
        terms = values if type(values) is list else list(values)
        for a in terms:
            if a > a_max:
                a_max = a
        for a in terms:
            total += exp(a - a_max)
    except TypeError as error:
        raise HMMError(f"logsumexp needs a flat list of numbers: {error}") from None
    if total > 0.0:
        return a_max + log(total)
    if total == 0.0:
        return LOG_ZERO
    raise HMMError("a sum of logs holds NaN or +inf; the log of a probability is finite or -inf")


def probabilities(log_values: Any, digits: int | None = None) -> Any:
    """Leave log space: exp of a number or of nested lists, rounded to `digits` decimals if given.

    >>> probabilities([[log(0.54), LOG_ZERO], [log(1 / 3), LOG_ONE]], digits=4)
    [[0.54, 0.0], [0.3333, 1.0]]
    """
    if hasattr(log_values, "__iter__") and not isinstance(log_values, str):
        values = list(log_values)
        result = [probabilities(value, digits) for value in values]
        if (
            result
            and list not in map(type, result)
            and min(values) >= 0
            and isclose(sum(values), 1)
        ):
            raise HMMError(f"{values!r:.60} holds probabilities already; π, A and B are never logs")
        return result
    try:
        p = exp(log_values)
    except TypeError, OverflowError:
        p = inf
    if not p < inf:
        raise HMMError(f"log_values holds {log_values!r}, which is not the log of a probability")
    return p if digits is None else round(p, digits)


def log_vector(vector: Vector) -> Row:
    """Enter log space.

    >>> log_vector([1, 0])
    [0.0, -inf]
    """
    return [log(p) if p else LOG_ZERO for p in vector]


def log_matrix(matrix: Matrix) -> Table:
    """Enter log space, row by row."""
    return [log_vector(row) for row in matrix]


def log_emissions(B: Matrix, O: Observations) -> Table | list[dict[int, float]]:
    """Return log B. Where O is shorter than the vocabulary, take only the logs that it needs."""
    if len(O) >= len(B[0]):
        return log_matrix(B)
    return [dict(zip(O, log_vector([row[k] for k in O]))) for row in B]
