"""Checks on lists, counts and sizes."""

from collections.abc import Mapping, Set, Sized
from itertools import islice
from operator import index
lazy from typing import Any

from hmm_lesson.errors import HMMError

MAX_CELLS = 10_000_000
NOT_LISTS = str, Mapping, Set


def check_list(name: str, items: Any) -> list[Any]:
    """Copy anything that holds items in order into a list."""
    if type(items) is list and len(items) <= MAX_CELLS:
        return items.copy()
    if not is_list(items):
        raise HMMError(f"{name} must be a list, not {items!r:.60}")
    if not isinstance(items, Sized):
        items = list(islice(items, MAX_CELLS + 1))  # a generator may never end
    if len(items) > MAX_CELLS:
        raise HMMError(f"{name} is past the limit of {MAX_CELLS:,} items; use a part of it")
    return list(items)


def is_list(items: Any) -> bool:
    """Tell lists, tuples, arrays and the like from numbers, text, sets and dicts."""
    return type(items) is list or (hasattr(items, "__iter__") and not isinstance(items, NOT_LISTS))


def check_count(name: str, value: Any, least: int = 1) -> int:
    """Accept a whole number, from `least` up."""
    if not hasattr(value, "__index__") or value < least:
        raise HMMError(f"{name} is {value!r:.60}; it must be a whole number, {least} or more")
    return index(value)


def check_dimensions(N: int, M: int) -> tuple[int, int]:
    """Accept the number of states and the number of symbols of a model yet to be made."""
    N, M = check_count("N", N), check_count("M", M)
    if N * max(N, M) > MAX_CELLS:
        raise HMMError(
            f"N = {N:,} and M = {M:,} make a matrix past the limit of {MAX_CELLS:,} cells; "
            "use fewer states or symbols"
        )
    return N, M


def check_size(T: int, N: int) -> None:
    """Refuse a job whose ξ table would be too large."""
    if T * N * N > MAX_CELLS:
        raise HMMError(
            f"T = {T:,} observations and N = {N:,} states make T × N² = {T * N * N:,} cells, "
            f"past the limit of {MAX_CELLS:,}; use fewer observations or states"
        )
