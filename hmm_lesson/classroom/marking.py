"""Marking as a good teacher does: one slip is one error, and what follows from it is carried."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from hmm_lesson.classroom.answers import NOISE, Answer
from hmm_lesson.classroom.formulas import (
    Cell,
    Formula,
    Values,
    cells,
    evaluate,
    formula,
    inputs,
    other_formulas,
    rivals,
    shapes,
)
from hmm_lesson.classroom.mistakes import CATALOGUE, GREEDY_PATHS
from hmm_lesson.classroom.working import Solved

type Span = tuple[Decimal, Decimal]


@dataclass(frozen=True)
class Finding:
    """A cell that is not right. For the path, `given` and `expected` are the states' numbers."""

    table: str
    index: tuple[int, ...]
    given: float
    expected: float
    causes: tuple[str, ...] = ()

    @property
    def cell(self) -> Cell:
        return Cell(self.table, self.index)


class Sheet:
    """The student's work, followed cell by cell.

    `written` has each value as it was written, with blanks worked out. But some students keep more
    digits in the calculator than they write, so `low` and `high` bound the values that they had.
    `touched` has the cells that an error has reached.
    """

    def __init__(self, values: Values) -> None:
        self.written, self.low, self.high = dict(values), dict(values), dict(values)
        self.touched: set[Cell] = set()

    def copy(self) -> Sheet:
        other = Sheet(self.written)
        other.low, other.high = dict(self.low), dict(self.high)
        return other

    def bounds(self, f: Formula) -> Span:
        """Where a formula leads from the values in the calculator."""
        return evaluate(f, self.low, self.high), evaluate(f, self.high, self.low)

    def results(self, f: Formula) -> list[Span]:
        """Where a formula leads, from the values written and from those in the calculator."""
        as_written = evaluate(f, self.written)
        return [(as_written, as_written), self.bounds(f)]

    def record(self, cell: Cell, value: Decimal, spans: list[Span]) -> None:
        self.written[cell] = value
        self.low[cell] = min(low for low, _ in spans)
        self.high[cell] = max(high for _, high in spans)


class Marking:
    """The `errors` and `carried` cells in a student's answers."""

    def __init__(self, solved: Solved, answers: dict[Cell, Answer], path: dict[int, int]) -> None:
        self.solved, self.answers, self.path = solved, answers, path
        self.problem, self.sheet = solved.problem, Sheet(solved.values)
        self.errors: list[Finding] = []
        self.carried: list[Finding] = []
        self.following: dict[int, int | None] = {}  # at each t, the right state that comes next
        for table in shapes(self.problem):
            wrong = [cell for cell in cells(self.problem, table) if not self.follows(cell)]
            causes = list(self.causes(table, wrong)) if wrong else []
            for cell in wrong:
                self.errors.append(self.finding(cell, *(why for why, at in causes if at == cell)))
        self.mark_path()

    def follows(self, cell: Cell) -> bool:
        """Record a cell. Is it blank, right, or right given the student's earlier values?"""
        sheet, answer, true = self.sheet, self.answers.get(cell), self.solved.values[cell]
        f = formula(self.problem, cell)
        if answer is None:
            sheet.record(cell, evaluate(f, sheet.written), [sheet.bounds(f)])
            if not sheet.touched.isdisjoint(inputs(f)):
                sheet.touched.add(cell)
            return True

        right, after_error = answer.fits(true, true), []
        for way in f, *other_formulas(self.problem, cell):
            spans = [span for span in sheet.results(way) if answer.fits(*span)]
            if sheet.touched.isdisjoint(inputs(way)):
                right = right or bool(spans)  # no more than rounding has built up
            else:
                after_error += spans

        spans = after_error + [(true, true)] * right
        sheet.record(cell, answer.value, spans or [answer.span()])
        if after_error or not right:
            sheet.touched.add(cell)
        if after_error and not right:
            self.carried.append(self.finding(cell))
        return bool(spans)

    def causes(self, table: str, wrong: list[Cell]) -> Iterator[tuple[str, Cell]]:
        """Pair each wrong cell of a table with every mistake that would give its value."""
        for mistake in CATALOGUE:
            if table not in mistake.tables.split():
                continue
            # The mistake may be in this cell alone, or all through the table, blanks included.
            throughout = self.sheet.copy()
            for cell in cells(self.problem, table):
                f = mistake.wrong(self.problem, cell, formula(self.problem, cell))
                answer, results = self.answers.get(cell), throughout.results(f)
                if answer is None or any(answer.fits(*span) for span in results):
                    throughout.record(cell, answer.value if answer else results[0][0], results[1:])
                if answer and cell in wrong:
                    from_truth = evaluate(f, self.solved.values)
                    results += [*self.sheet.results(f), (from_truth, from_truth)]
                    if any(answer.fits(*span) for span in results):
                        yield mistake.id, cell

    def finding(self, cell: Cell, *causes: str) -> Finding:
        given, expected = float(self.answers[cell].value), float(self.solved.values[cell])
        return Finding(cell.table, cell.index, given, expected, tuple(dict.fromkeys(causes)))

    def mark_path(self) -> None:
        """Follow the path from its end. Where states tie, any of them is right."""
        slipped = any(cell.table == "delta" for cell in self.sheet.touched)
        on_best: set[int | None] = {None}  # the states at t+1 that lie on a best path
        on_theirs: set[int | None] = {None}  # the student's state at t+1, or what a blank may be
        astray = False
        for t in reversed(range(self.problem.T)):
            best = self.sources(t, on_best, self.solved.values)
            self.following[t] = next(iter(on_best))
            expected = min(self.sources(t, {self.following[t]}, self.solved.values))
            theirs = self.sources(t, on_theirs, self.sheet.written)
            on_best, on_theirs = {*best}, {*theirs}
            if t not in self.path:
                continue
            state, on_theirs = self.path[t], {self.path[t]}
            if state in best:
                on_best, astray = {state}, False
            elif state not in theirs:
                self.errors.append(Finding("path", (t,), state, expected, self.greedy_causes()))
                astray = True
            elif astray or slipped:
                self.carried.append(Finding("path", (t,), state, expected))
            else:  # a near tie, which the student's rounding of δ has tipped
                on_best = {state}

    def sources(self, t: int, following: set[int | None], values: Values) -> set[int]:
        """Return the best states at time t from which to reach any of the `following`."""
        return {*winners(rivals(self.problem, t, j).parts, values) for j in following}

    def greedy_causes(self) -> tuple[str, ...]:
        """Name the mistakes that give the whole of the student's path."""

        def greedy(table: str, t: int) -> set[int]:
            row = [Cell(table, (t, i)) for i in range(self.problem.N)]
            return winners(row, self.sheet.written) | winners(row, self.solved.values)

        return tuple(
            cause
            for cause, table, *_ in GREEDY_PATHS
            if all(state in greedy(table, t) for t, state in self.path.items())
        )


def winners(contest: Sequence[Formula], values: Values) -> set[int]:
    """Return the index of the largest, or of all that tie for it."""
    scores = [evaluate(f, values) for f in contest]
    return {i for i, score in enumerate(scores) if score >= max(scores) * (1 - NOISE)}
