"""The checker: where did a hand calculation go wrong, and why?"""

from collections.abc import Callable
from typing import Any

from hmm_lesson.classroom.answers import Answer
from hmm_lesson.classroom.formulas import Cell, shapes
from hmm_lesson.classroom.language import Say, speaker
from hmm_lesson.classroom.marking import Marking
from hmm_lesson.classroom.problem import Problem
from hmm_lesson.classroom.reading import read_path, read_table, transposed
from hmm_lesson.classroom.report import Report
from hmm_lesson.classroom.working import Solved
from hmm_lesson.errors import HMMError


def check(
    problem: Problem,
    *,
    alpha: Any = None,
    beta: Any = None,
    p_obs: Any = None,
    gamma: Any = None,
    xi: Any = None,
    new_pi: Any = None,
    new_A: Any = None,
    new_B: Any = None,
    delta: Any = None,
    path: Any = None,
    lang: str = "en",
) -> Report:
    """Mark whichever tables are given. Values are probabilities, and None is a blank.

    >>> from hmm_lesson.classroom import LAIN
    >>> check(LAIN, alpha=[["0,54", 0.08], None, None], path="S R R")
    ✓ All right: 5 of 5.
    >>> report = check(LAIN, beta=[None, [0.39, None], [1, 1]])
    >>> report.ok, report.errors[0].index, report.errors[0].causes
    (False, (1, 0), ('transposed_A',))
    """
    say, solved = speaker(lang), Solved(problem)
    tables = alpha, beta, p_obs, gamma, xi, new_pi, new_A, new_B, delta
    answers: dict[Cell, Answer] = {}
    for table, given in zip(shapes(problem), tables):
        answers |= read_table(problem, table, given, say)
    marking = Marking(solved, answers, read_path(problem, path, say))
    check_layout(marking, say)
    return Report(marking, say)


def check_layout(marking: Marking, say: Say) -> None:
    """Refuse a table that has the right shape and the right numbers, in the wrong places."""
    T = marking.problem.T
    for table in dict.fromkeys(error.table for error in marking.errors if not error.causes):
        shape = shapes(marking.problem).get(table, ())
        square = len(shape) > 1 and shape[-1] == shape[-2]
        if square and is_mended(marking, table, lambda *index: (*index[:-2], index[-1], index[-2])):
            raise HMMError(transposed(table, say))
        if table == "beta" and is_mended(marking, table, lambda t, i: (T - 1 - t, i)):
            raise HMMError(
                say(
                    "beta looks upside down. Work from t = T, but write t = 1 in the first row.",
                    "beta parece estar al revés. Calcula desde t = T, pero pon t = 1 arriba.",
                )
            )


def is_mended(marking: Marking, table: str, move: Callable[..., tuple[int, ...]]) -> bool:
    """Would a table with several errors have none, if its cells were moved?"""

    def errors(attempt: Marking) -> int:
        return sum(error.table == table for error in attempt.errors)

    moved = {
        Cell(table, move(*cell.index)) if cell.table == table else cell: answer
        for cell, answer in marking.answers.items()
    }
    return errors(marking) > 1 and errors(Marking(marking.solved, moved, {})) == 0
