"""The checker: where did a hand calculation go wrong, and why?"""

from typing import Any

from hmm_lesson.classroom.answers import Answer
from hmm_lesson.classroom.formulas import Cell, shapes
from hmm_lesson.classroom.language import speaker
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
    for table in dict.fromkeys(error.table for error in marking.errors if not error.causes):
        if is_transposed(marking, table):
            raise HMMError(transposed(table, say))
    return Report(marking, say)


def is_transposed(marking: Marking, table: str) -> bool:
    """Would a square table with several errors have none, if its rows were its columns?"""
    shape = shapes(marking.problem).get(table, ())
    if len(shape) < 2 or shape[-1] != shape[-2]:
        return False

    def flip(cell: Cell) -> Cell:
        return Cell(table, cell.index[:-2] + cell.index[:-3:-1]) if cell.table == table else cell

    def errors(attempt: Marking) -> int:
        return sum(error.table == table for error in attempt.errors)

    flipped = {flip(cell): answer for cell, answer in marking.answers.items()}
    return errors(marking) > 1 and errors(Marking(marking.solved, flipped, {})) == 0
