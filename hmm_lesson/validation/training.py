"""Checks on a training run: its options, its start, and what its step returns."""

from collections.abc import Collection
from itertools import combinations
from math import inf, isclose, sumprod
lazy from pathlib import Path
lazy from typing import Any
lazy from warnings import warn

from hmm_lesson.errors import HMMError
from hmm_lesson.notation import Matrix, OneOrMany, Row, Step, Table, Update, Vector
from hmm_lesson.validation.basics import check_count
from hmm_lesson.validation.model import (
    TOLERANCE,
    as_float,
    check_matrix,
    check_pi,
    copy_model,
)
from hmm_lesson.validation.observations import check_sequences

TABLES = ("pi", "A", "B")


def check_options(epsilon: float, max_iterations: int, step: Any, on_iteration: Any) -> None:
    """Accept the options of `baum_welch`."""
    check_count("max_iterations", max_iterations, least=0)
    if not as_float(epsilon) >= 0:
        raise HMMError(f"epsilon is {epsilon!r}; it must be a number, 0 or more, such as 1e-6")
    if not callable(step):
        raise HMMError(f"step is {step!r:.60}; give a function, such as baum_welch_step")
    if not (on_iteration is None or callable(on_iteration)):
        raise HMMError(f"on_iteration is {on_iteration!r:.60}; give a function of k and log_p")


def check_fixed(fixed: Any) -> Collection[str]:
    """Accept "pi", "A" and "B", alone or in a collection."""
    names = [fixed] if isinstance(fixed, str) or not hasattr(fixed, "__iter__") else list(fixed)
    for name in names:
        if not isinstance(name, str) or name not in TABLES:
            raise HMMError(f'fixed holds {name!r:.60}; give "pi", "A", "B" or a list of them')
    return names


def check_data(O: OneOrMany, N: int, M: int) -> OneOrMany:
    """Accept one sequence or several, and return them in the shape given."""
    sequences, several = check_sequences("O", O, N, M)
    return sequences if several else sequences[0]


def check_given(
    pi: Vector | None, A: Matrix | None, B: Matrix | None, N: int, M: int
) -> tuple[Vector | None, Matrix | None, Matrix | None]:
    """Accept those tables that `learn` was given."""
    if pi is not None:
        pi = check_pi(pi, exact=False)
        if len(pi) != N:
            raise HMMError(f"pi has {len(pi)} entries but N = {N}; give one for each state")

    def sized(name: str, matrix: Matrix | None, columns: int) -> Matrix | None:
        if matrix is not None:
            matrix = check_matrix(name, matrix, exact=False)
            if (len(matrix), len(matrix[0])) != (N, columns):
                raise HMMError(
                    f"{name} is {len(matrix)} × {len(matrix[0])}, "
                    f"but N = {N} and M = {M} call for {N} × {columns}"
                )
        return matrix

    return pi, sized("A", A, N), sized("B", B, M)


def run_step(step: Step, O: Any, pi: Row, A: Table, B: Table) -> Update:
    """Call a step on copies, and check its answer. A student's own step may have slipped."""
    O = [sequence.copy() for sequence in O] if isinstance(O[0], list) else O.copy()
    update = step(O, pi.copy(), [row.copy() for row in A], [row.copy() for row in B])
    if not isinstance(update, tuple | list) or len(update) != 4:
        raise HMMError(f"step returned {update!r:.60}; it must return pi, A, B, log_p")
    try:
        new_pi, new_A, new_B = copy_model(*update[:3])
    except HMMError as error:
        raise HMMError(f"step returned a bad model: {error}") from None
    if (len(new_B), len(new_B[0])) != (len(B), len(B[0])):
        raise HMMError(f"step returned a {len(new_B)} × {len(new_B[0])} B; it must keep N and M")
    if not -inf < as_float(update[3]) < TOLERANCE:
        raise HMMError(f"step returned log_p = {update[3]!r}; it must be log P(O), finite and ≤ 0")
    return new_pi, new_A, new_B, float(update[3])


def warn_if_stuck(pi: Vector, A: Matrix, B: Matrix) -> None:
    """Warn of a start with states that no number of updates can tell apart."""
    states = range(len(pi))

    def same(x: Vector, y: Vector) -> bool:
        return all(map(isclose, x, y))

    def twins(i: int, j: int) -> bool:
        """Swapping the two states leaves the model as it was."""
        if not (isclose(pi[i], pi[j]) and same(B[i], B[j])):
            return False
        swap = [j if s == i else i if s == j else s for s in states]
        return all(same(A[s], [A[swap[s]][r] for r in swap]) for s in states)

    # If all states emit alike and π × A = π, then γ is π at every instant, whatever O is.
    blind = all(same(row, B[0]) for row in B) and same(pi, [sumprod(pi, a) for a in zip(*A)])
    for i, j in combinations(states, 2):
        if blind or twins(i, j):
            warn(
                f"states {i} and {j} start identical, so every update treats them alike and "
                "nothing that tells them apart is learned; start from random_model, or use learn",
                skip_file_prefixes=(str(Path(__file__).parents[1]),),
            )
            return
