"""Checks on π, A and B. Entries become floats; with `exact`, Fractions and ints stay as given."""

from math import isclose, nan
lazy from numbers import Rational
lazy from typing import Any

from hmm_lesson.errors import HMMError
from hmm_lesson.notation import Matrix, Model, Vector
from hmm_lesson.validation.basics import check_list

NOISE = 1e-12  # a sum this near to 1 is left alone
TOLERANCE = 1e-6  # a sum this near, as from 32-bit floats, is brought to 1


class CheckedMatrix(tuple[Vector, ...]):
    """A matrix that has passed and cannot change, so a step on many sequences checks it once."""


def check_model(
    pi: Vector, A: Matrix, B: Matrix, *, exact: bool = False
) -> tuple[Vector, Matrix, Matrix]:
    """Accept a whole model."""
    pi = check_pi(pi, exact)
    A, B = check_matrices(A, B, exact=exact)
    if len(pi) != len(A):
        raise HMMError(f"pi has {len(pi)} entries but A has {len(A)} rows; give one for each state")
    return pi, A, B


def copy_model(pi: Vector, A: Matrix, B: Matrix) -> Model:
    """Accept a whole model, and return it as new lists of floats."""
    pi, A, B = check_model(pi, A, B)
    return list(pi), list(map(list, A)), list(map(list, B))


def check_pi(pi: Vector, exact: bool) -> Vector:
    """Accept π."""
    return tuple(pi) if is_clean([pi]) else check_sum("pi", check_entries("pi", pi, exact))


def check_matrices(A: Matrix, B: Matrix, *, exact: bool = False) -> tuple[Matrix, Matrix]:
    """Accept an N × N matrix A and an N × M matrix B."""
    if not isinstance(A, CheckedMatrix):
        A = check_matrix("A", A, exact)
    if not isinstance(B, CheckedMatrix):
        B = check_matrix("B", B, exact)
    if len(A[0]) != len(A):
        raise HMMError(f"A is {len(A)} × {len(A[0])}; it needs a row and a column for each state")
    if len(B) != len(A):
        raise HMMError(f"B has {len(B)} rows but A has {len(A)}; B needs one row for each state")
    return A, B


def check_matrix(name: str, matrix: Matrix, exact: bool) -> CheckedMatrix:
    """Accept rows of equal length that each sum to 1."""
    if is_clean(matrix):
        return CheckedMatrix(map(tuple, matrix))
    rows = [
        check_entries(f"{name}[{i}]", row, exact) for i, row in enumerate(check_list(name, matrix))
    ]
    if not rows:
        raise HMMError(f"{name} is empty; it needs one row for each state")
    for i, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise HMMError(
                f"{name}[{i}] has {len(row)} entries but {name}[0] has {len(rows[0])}; "
                "make the rows equally long (and write 0.5, not 0,5)"
            )
    try:
        return CheckedMatrix([check_sum(f"{name}[{i}]", row) for i, row in enumerate(rows)])
    except HMMError as error:
        raise HMMError(f"{error}{hint(name, rows)}") from None


def is_clean(rows: Any) -> bool:
    """Pass the usual input quickly. What fails here is looked at entry by entry."""
    if type(rows) is not list or not rows:
        return False
    try:
        for row in rows:
            if type(row) not in (list, tuple) or len(row) != len(rows[0]):
                return False
            total = sum(row)
            if not (type(total) is float and abs(total - 1) < NOISE):
                return False
            if min(row) < 0.0 or max(row) > 1.0:
                return False
    except TypeError, OverflowError:
        return False
    return True


def hint(name: str, rows: Matrix) -> str:
    """Suggest why the rows of a matrix miss 1."""
    if rows[0] and all(isclose(sum(column), 1, abs_tol=TOLERANCE) for column in zip(*rows)):
        return f". But the columns sum to 1, so {name} looks transposed: give each state a row"
    if name == "B" and max(map(sum, rows)) < 1 + TOLERANCE and min(map(sum, rows)) < 0.98:
        return ". If B covers only part of a vocabulary, add one more column for all other symbols"
    return ""


def check_sum(name: str, row: Vector) -> Vector:
    """Accept probabilities that sum to 1."""
    total = sum(row)
    if abs(total - 1) > TOLERANCE:
        raise HMMError(
            f"{name} sums to {float(total):.10g}, not 1; correct it, or rescale it with normalize"
        )
    return tuple(row if abs(total - 1) < NOISE else [p / total for p in row])


def check_entries(name: str, row: Vector, exact: bool) -> Vector:
    """Accept a list of probabilities."""
    return [check_entry(f"{name}[{k}]", p, exact) for k, p in enumerate(check_list(name, row))]


def check_entry(name: str, p: Any, exact: bool) -> Any:
    """Accept one probability, forgiving float noise such as 1 - 0.9 - 0.1 < 0."""
    if not -NOISE <= as_float(p) <= 1 + TOLERANCE:
        raise HMMError(f"{name} is {p!r:.60}; a probability is a number from 0 to 1, such as 0.5")
    if exact and isinstance(p, Rational):
        return p
    return min(max(0.0, float(p)), 1.0)


def as_float(value: Any) -> float:
    """Convert a number to a float. Anything else gives NaN, which fails every comparison."""
    try:
        return nan if isinstance(value, str | bytes) else float(value)
    except TypeError, ValueError, OverflowError:
        return nan
