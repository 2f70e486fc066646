"""The worked solution of a small problem, as §7 and §8 give Lain's."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import batched, product

from hmm_lesson.algorithms.forward import log_likelihood
from hmm_lesson.classroom.display import (
    Block,
    Displayed,
    Grid,
    Heading,
    Page,
    Paragraph,
    Working,
    number,
)
from hmm_lesson.classroom.formulas import (
    Cell,
    Formula,
    P,
    cells,
    delta,
    gamma,
    other_formulas,
    total,
    write,
    xi,
)
from hmm_lesson.classroom.language import speaker
from hmm_lesson.classroom.problem import Problem
from hmm_lesson.classroom.working import SIGNS, Solved, from_log, name
from hmm_lesson.errors import HMMError
from hmm_lesson.validation.basics import check_count


def explain(problem: Problem, *, digits: int = 4, lang: str = "en") -> Solution:
    """Work a problem cell by cell, showing `digits` significant digits.

    >>> from hmm_lesson.classroom import LAIN
    >>> explain(LAIN).forward  # doctest: +ELLIPSIS
    Forward: α
    ...
      α₂(S) = (α₁(S) × A(S,S) + α₁(R) × A(R,S)) × B(S,1)
            = (0.54 × 0.7 + 0.08 × 0.4) × 0.1 = 0.041
    ...
    """
    if check_count("digits", digits) > 12:
        raise HMMError(f"digits is {digits}; floats in log space are good for 12 at most")
    return Solution(Solved(problem), int(digits), lang)


class Solution(Displayed):
    """A worked solution. Show it whole, or one section such as `.forward`."""

    def __init__(self, solved: Solved, digits: int, lang: str) -> None:
        self.problem = solved.problem
        self._solved, self._digits, self._say = solved, digits, speaker(lang)

    def blocks(self) -> Iterator[Block]:
        yield Heading(self._say("The problem", "El problema"))
        yield from self.problem.blocks(self._digits)
        for section in self.forward, self.backward, self.gamma, self.xi, self.m_step, self.viterbi:
            yield from section.blocks()

    @property
    def forward(self) -> Page:
        """α and P(O)."""
        return Page(
            Heading("Forward: α"),
            self._paragraph(
                "αₜ(i) is the probability of the observations up to t and of being in i at t.",
                "αₜ(i) es la probabilidad de ver las observaciones hasta t y estar en i en t.",
            ),
            self._work("alpha", "p_obs"),
            self._summary("alpha"),
        )

    @property
    def backward(self) -> Page:
        """β, and P(O) again as a check."""
        (again,) = other_formulas(self.problem, P)
        steps = [write(again, self._name), write(again, self._value), self._value(again, 1)]
        return Page(
            Heading("Backward: β"),
            self._paragraph(
                "βₜ(i) is the probability of the observations after t, given state i at t.",
                "βₜ(i) es la probabilidad de lo que se observa después de t, estando en i en t.",
            ),
            self._work("beta"),
            self._summary("beta"),
            self._paragraph("Check: β gives the same P(O).", "Verificación: β da la misma P(O)."),
            Working([["P(O)", *steps]]),
        )

    @property
    def gamma(self) -> Page:
        """γ, and its sums."""
        states = range(self.problem.N)
        return Page(
            Heading(self._say("E-step: γ, the nodes (§7)", "E-paso: γ, los nodos (§7)")),
            self._paragraph(
                "γₜ(i) is the probability of being in i at t, given the whole sequence.",
                "γₜ(i) es la probabilidad de estar en i en t, dada toda la secuencia.",
            ),
            self._work("gamma"),
            self._summary("gamma"),
            *self._sums([gamma(t, i) for i in states] for t in range(self.problem.T)),
        )

    @property
    def xi(self) -> Page:
        """ξ, and its sums."""
        heading = Heading(self._say("E-step: ξ, the arcs (§7)", "E-paso: ξ, los arcos (§7)"))
        times, states = range(self.problem.T - 1), range(self.problem.N)
        if not times:
            return Page(heading, self._paragraph("T = 1 has no arcs.", "Con T = 1 no hay arcos."))
        arcs = list(product(states, states))
        rows = [
            [str(t + 1), self.problem.state(i), *(self._value(xi(t, i, j)) for j in states)]
            for t, i in product(times, states)
        ]
        return Page(
            heading,
            self._paragraph(
                "ξₜ(i,j) is the probability of being in i at t and in j at t+1, given the whole "
                "sequence.",
                "ξₜ(i,j) es la probabilidad de estar en i en t y en j en t+1, dada toda la "
                "secuencia.",
            ),
            self._work("xi"),
            Grid([["t", "i", *(f"ξ(i,{self.problem.state(j)})" for j in states)], *rows]),
            *self._sums([xi(t, i, j) for i, j in arcs] for t in times),
        )

    @property
    def m_step(self) -> Page:
        """π̂, Â and B̂, their sums, and the model before and after."""
        problem, say = self.problem, self._say
        new_pi, new_A, new_B = (cells(problem, table) for table in ("new_pi", "new_A", "new_B"))
        rows = [new_pi, *batched(new_A, problem.N), *batched(new_B, problem.M)]
        comparison = [["", say("Before", "Antes"), say("After", "Después")]]
        for new in [*row for row in rows]:
            old = Cell(new.table.removeprefix("new_"), new.index)
            comparison.append([self._name(old), self._value(old), self._value(new)])
        new_p = from_log(log_likelihood(problem.O, *self._solved.new_model))
        comparison.append(["P(O)", self._value(P), number(new_p, self._digits + 1)])
        return Page(
            Heading(say("M-step: π̂, Â, B̂ (§8)", "M-paso: π̂, Â, B̂ (§8)")),
            self._paragraph(
                "Each new parameter is the expected count of an event over that of its context. "
                "Where the context has no count, the old row stays.",
                "Cada parámetro nuevo es el conteo esperado del evento dividido entre el del "
                "contexto. Si el contexto no tiene conteo, se conserva la fila anterior.",
            ),
            self._work("new_pi", "new_A", "new_B"),
            *self._sums(rows),
            self._paragraph("Before and after one iteration:", "Antes y después de una iteración:"),
            Grid(comparison),
        )

    @property
    def viterbi(self) -> Page:
        """δ, ψ and the best path."""
        problem, path, psi = self.problem, self._solved.path, self._solved.psi
        last = problem.T - 1
        rows = [
            self._solved.choice(Cell("psi", (t, j)), j, psi[t][j], self._digits)
            for t, j in product(range(1, problem.T), range(problem.N))
        ]
        rows.append(self._solved.choice(Cell("path", (last,)), None, path[last], self._digits))
        for t in reversed(range(last)):
            here, pointer = Cell("path", (t,)), Cell("psi", (t + 1, path[t + 1]))
            rows.append([self._name(here), self._name(pointer), problem.state(path[t])])
        best, p = ", ".join(map(problem.state, path)), self._value(delta(last, path[last]))
        return Page(
            Heading("Viterbi: δ, ψ, q*"),
            self._paragraph(
                "δₜ(j) is the probability of the best path that reaches j at t, and ψₜ(j) is the "
                "state that it came from. A tie goes to the first state.",
                "δₜ(j) es la probabilidad del mejor camino que llega a j en t, y ψₜ(j) es el "
                "estado del que viene. En caso de empate gana el primer estado.",
            ),
            self._work("delta"),
            self._summary("delta"),
            Working(rows),
            self._paragraph(
                f"The best path is {best}, with probability {p}.",
                f"El mejor camino es {best}, con probabilidad {p}.",
            ),
        )

    def _paragraph(self, english: str, spanish: str) -> Paragraph:
        return Paragraph(self._say(english, spanish))

    def _name(self, cell: Cell) -> str:
        return name(self.problem, cell)

    def _value(self, f: Formula, more_digits: int = 0) -> str:
        return self._solved.value(f, self._digits + more_digits)

    def _work(self, *tables: str) -> Working:
        todo = [*cells(self.problem, table) for table in tables]
        return Working([self._solved.steps(cell, self._digits) for cell in todo])

    def _summary(self, table: str) -> Grid:
        problem, states = self.problem, range(self.problem.N)
        header = ["t", "O", *(f"{SIGNS[table]}({problem.state(i)})" for i in states)]
        rows = [
            [str(t + 1), problem.symbol(k), *(self._value(Cell(table, (t, i))) for i in states)]
            for t, k in enumerate(problem.O)
        ]
        return Grid([header, *rows])

    def _sums(self, groups: Iterable[Sequence[Cell]]) -> list[Block]:
        rows = []
        for group in groups:
            f, names = total(group), [self._name(cell) for cell in group]
            title = " + ".join(names if len(names) < 4 else [names[0], "…", names[-1]])
            rows.append([title, f"{write(f, self._value)} = {self._value(f)} ✓"])
        return [
            self._paragraph(
                "Check: before rounding, each of these sums is 1.",
                "Verificación: antes de redondear, cada una de estas sumas da 1.",
            ),
            Working(rows),
        ]
