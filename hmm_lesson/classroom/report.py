"""What the checker tells the student."""

from collections.abc import Iterator
from decimal import Decimal

from hmm_lesson.classroom.display import (
    Block,
    Displayed,
    Heading,
    Paragraph,
    Working,
    shorten,
)
from hmm_lesson.classroom.formulas import Cell, formula, inputs
from hmm_lesson.classroom.language import Say
from hmm_lesson.classroom.marking import Finding, Marking
from hmm_lesson.classroom.mistakes import ADVICE
from hmm_lesson.classroom.working import name

MOST_ERRORS, MOST_NAMES = 12, 24


class Report(Displayed):
    """`errors` are the student's own mistakes. `carried` cells are wrong only through those.

    `ok` says that something was filled in, and that all of it is right.
    """

    gap = "\n"  # doctest would show an empty line as <BLANKLINE>

    def __init__(self, marking: Marking, say: Say) -> None:
        self.errors, self.carried = marking.errors, marking.carried
        self.filled = len(marking.answers) + len(marking.path)
        self.ok = self.filled > 0 and not self.errors
        self._marking, self._problem, self._say = marking, marking.problem, say

    def __bool__(self) -> bool:
        return self.ok

    def blocks(self) -> Iterator[Block]:
        say, errors, carried = self._say, len(self.errors), len(self.carried)
        if not self.filled:
            yield Paragraph(say("Nothing is filled in yet.", "Todavía no hay ninguna respuesta."))
            return
        right = self.filled - errors - carried
        if self.ok:
            yield Paragraph(
                say(f"✓ All right: {right} of {right}.", f"✓ Todo bien: {right} de {right}.")
            )
            return
        yield Paragraph(
            say(
                f"Errors: {errors}. Carried: {carried}. Right: {right}.",
                f"Errores: {errors}. Arrastrados: {carried}. Correctos: {right}.",
            )
        )
        for error in self.errors[:MOST_ERRORS]:
            describe = self._wrong_state if error.table == "path" else self._wrong_value
            yield from describe(error)
            for cause in error.causes:
                yield Paragraph(say("Likely cause: ", "Causa probable: ") + say(*ADVICE[cause]))
        if rest := self.errors[MOST_ERRORS:]:
            yield Paragraph(say("More errors: ", "Más errores: ") + self._names(rest))
        if self.carried:
            yield Paragraph(
                say(
                    "Carried, so they will come right once you mend the errors: ",
                    "Arrastrados; saldrán bien en cuanto corrijas los errores: ",
                )
                + self._names(self.carried)
            )

    def _names(self, findings: list[Finding]) -> str:
        return ", ".join(shorten([name(self._problem, f.cell) for f in findings], MOST_NAMES))

    def _heading(self, cell: Cell, given: str, expected: str) -> Heading:
        verdict = self._say(
            f"you wrote {given}; it is {expected}", f"escribiste {given}; lo correcto es {expected}"
        )
        return Heading(f"✗ {name(self._problem, cell)}: {verdict}")

    def _wrong_value(self, error: Finding) -> Iterator[Block]:
        marking, say, cell = self._marking, self._say, error.cell
        answer, solved = marking.answers[cell], marking.solved
        digits = min(max(answer.digits, 4), 10)  # enough to show the difference
        steps = solved.steps(cell, digits)
        yield self._heading(cell, f"{answer.value:.{min(answer.digits, digits)}g}", steps[-1])
        yield Working([steps])
        used = [
            part
            for part in inputs(formula(self._problem, cell))
            if part.table not in ("pi", "A", "B")
        ]
        true = solved.values[cell]
        near = abs(answer.value - true) < true * Decimal("0.005")
        if not marking.sheet.touched.isdisjoint(used):
            where, _, *theirs = solved.steps(cell, digits, marking.sheet.written)
            yield Paragraph(
                say("Your own earlier values give:", "Con tus valores anteriores sale:")
            )
            yield Working([[where, " = ".join(theirs)]])
        elif answer.digits < 3 and abs(answer.value - true) < min(answer.last_unit, true):
            yield Paragraph(
                say(
                    "If that is rounding, it is too coarse: keep three significant digits.",
                    "Si es un redondeo, es excesivo: conserva tres cifras significativas.",
                )
            )
        elif near and not error.causes and not marking.answers.keys() >= set(used):
            yield Paragraph(
                say(
                    "That is close. If you rounded earlier values, give those too, and they "
                    "will be taken into account.",
                    "Está cerca. Si redondeaste valores anteriores, escríbelos también y se "
                    "tendrán en cuenta.",
                )
            )

    def _wrong_state(self, error: Finding) -> Iterator[Block]:
        (t,), solved, state = error.index, self._marking.solved, self._problem.state
        given, expected = int(error.given), int(error.expected)
        yield self._heading(error.cell, state(given), state(expected))
        yield Working([solved.choice(error.cell, self._marking.following[t], expected, 4)])
