"""Checks on O: one sequence of symbols, or several."""

from collections.abc import Callable, Iterator, Sequence
lazy from typing import Any

from hmm_lesson.errors import HMMError
from hmm_lesson.notation import Matrix, Observations, OneOrMany, Vector
from hmm_lesson.validation.basics import check_list, check_size, is_list
from hmm_lesson.validation.model import as_float, check_matrices, check_model

USE_ENCODE = "encode turns letters, words and other labels into numbers"


def check_one(
    O: Observations, pi: Vector, A: Matrix, B: Matrix, *, exact: bool = False
) -> tuple[list[int], Vector, Matrix, Matrix]:
    """Accept one sequence and a model."""
    pi, A, B = check_model(pi, A, B, exact=exact)
    return check_sequence("O", O, len(A), len(B[0])), pi, A, B


def check_without_pi(
    O: Observations, A: Matrix, B: Matrix, *, exact: bool = False
) -> tuple[list[int], Matrix, Matrix]:
    """Accept one sequence, A and B."""
    A, B = check_matrices(A, B, exact=exact)
    return check_sequence("O", O, len(A), len(B[0])), A, B


def check_many(
    O: OneOrMany, pi: Vector, A: Matrix, B: Matrix, *, exact: bool = False
) -> tuple[list[list[int]], Vector, Matrix, Matrix]:
    """Accept one sequence or several, and a model. A list of sequences comes back."""
    pi, A, B = check_model(pi, A, B, exact=exact)
    sequences, _ = check_sequences("O", O, len(A), len(B[0]))
    return sequences, pi, A, B


def check_sequences(name: str, O: OneOrMany, N: int, M: int) -> tuple[list[list[int]], bool]:
    """Return a list of sequences, and whether O was such a list already."""
    items = as_items(name, O)
    if not is_list(items[0]):
        return [check_sequence(name, items, N, M)], False
    sequences, T = [], 0
    for r, item in enumerate(items):
        sequences.append(as_items(f"{name}[{r}]", item))
        T += len(sequences[r])
        check_size(T, N)
    return [check_symbols(f"{name}[{r}]", item, M) for r, item in enumerate(sequences)], True


def check_sequence(name: str, O: Observations, N: int, M: int) -> list[int]:
    """Accept one sequence of whole numbers from 0 to M-1."""
    items = as_items(name, O)
    check_size(len(items), N)
    return check_symbols(name, items, M)


def as_items(name: str, O: Any) -> list[Any]:
    """Accept a list that is not empty."""
    if isinstance(O, str):
        raise HMMError(f"{name} is the text {O!r:.60}; {USE_ENCODE}")
    if not (items := check_list(name, O)):
        raise HMMError(f"{name} is empty; a sequence needs at least one observation")
    return items


def check_symbols(name: str, items: list[Any], M: int) -> list[int]:
    """Accept whole numbers from 0 to M-1, and return them as ints."""
    for k in items:
        if type(k) is not int or not 0 <= k < M:
            break
    else:
        return items
    for t, k in enumerate(items):
        if is_list(k):
            raise HMMError(f"{name}[{t}] is a list where a symbol belongs; give one flat sequence")
        if not as_float(k).is_integer():
            raise HMMError(f"{name}[{t}] is {k!r:.60}, not a whole number; {USE_ENCODE}")
        if not 0 <= k < M:
            one_based = all(1 <= as_float(item) <= M for item in items)
            cure = "they look 1-based, so subtract 1 from each" if one_based else "correct it"
            raise HMMError(f"{name}[{t}] is {k}, but the values run from 0 to {M - 1}; {cure}")
    return [int(k) for k in items]


def each_sequence[Result](
    function: Callable[[Observations, Vector, Matrix, Matrix], Result],
    sequences: Sequence[Observations],
    pi: Vector,
    A: Matrix,
    B: Matrix,
) -> Iterator[Result]:
    """Call a function on each sequence. Where there are several, an error says which failed."""
    for r, O in enumerate(sequences):
        try:
            yield function(O, pi, A, B)
        except HMMError as error:
            if len(sequences) == 1:
                raise
            raise HMMError(f"sequence {r}, O[{r}]: {error}") from None
