"""A solved problem: the value of every cell, as the library's own algorithms compute it."""

from collections.abc import Callable, Iterator
from decimal import Context, Decimal
from typing import Any

from hmm_lesson.algorithms.backward import backward
from hmm_lesson.algorithms.forward import forward
from hmm_lesson.algorithms.m_step import m_step
from hmm_lesson.algorithms.posteriors import compute_gamma, compute_xi
from hmm_lesson.algorithms.viterbi import viterbi
from hmm_lesson.classroom.display import number
from hmm_lesson.classroom.formulas import (
    Cell,
    Formula,
    Operation,
    P,
    Values,
    evaluate,
    formula,
    rivals,
    write,
)
from hmm_lesson.classroom.problem import Problem, check_fits_on_paper

SIGNS = {
    "pi": "π",
    "A": "A",
    "B": "B",
    "alpha": "α",
    "beta": "β",
    "p_obs": "P(O)",
    "gamma": "γ",
    "xi": "ξ",
    "new_pi": "π̂",
    "new_A": "Â",
    "new_B": "B̂",
    "delta": "δ",
    "psi": "ψ",
    "path": "q*",
}
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class Solved:
    """A problem that fits on paper, with its true `values`, `psi` and `path`."""

    def __init__(self, problem: Problem) -> None:
        check_fits_on_paper(problem)
        O, pi, A, B = problem.O, problem.pi, problem.A, problem.B
        log_alpha, log_p = forward(O, pi, A, B)
        log_beta = backward(O, A, B)
        log_gamma = compute_gamma(log_alpha, log_beta, log_p)
        log_xi = compute_xi(O, A, B, log_alpha, log_beta, log_p)
        _, new_A, new_B = self.new_model = m_step(O, A, B, log_gamma, log_xi)
        self.path, log_delta, self.psi = viterbi(O, pi, A, B)
        self.problem = problem

        plain = {"pi": pi, "A": A, "B": B, "new_A": new_A, "new_B": new_B}
        logs = {"alpha": log_alpha, "beta": log_beta, "p_obs": log_p, "gamma": log_gamma}
        logs |= {"xi": log_xi, "delta": log_delta, "new_pi": log_gamma[0]}
        self.values = dict(entries(plain, Decimal)) | dict(entries(logs, from_log))

    def value(self, f: Formula, digits: int, values: Values | None = None) -> str:
        """Write a formula's value. So much is divided by P(O) that it gets one more digit."""
        return number(evaluate(f, values or self.values), digits + (f == P))

    def steps(self, cell: Cell, digits: int, values: Values | None = None) -> list[str]:
        """Work a cell: its name, its formula, the numbers substituted, and its value.

        Given a student's `values`, show where those lead.
        """
        f, known = formula(self.problem, cell), values or self.values

        def named(part: Formula) -> str:
            return write(part, lambda cell: name(self.problem, cell))

        def valued(part: Formula) -> str:
            return self.value(part, digits, values)

        match f:
            case Operation("/", (_, den, old)) if not evaluate(den, known):
                steps = [named(old)]  # no counts: the old row stays
            case Operation("/", (num, den, *_)):
                steps = [named(f), write(f, valued), f"{valued(num)} / {valued(den)}"]
            case _:
                steps = [named(f), write(f, valued)]
        return [named(cell), *dict.fromkeys([*steps, valued(f if values else cell)])]

    def choice(self, cell: Cell, following: int | None, chosen: int, digits: int) -> list[str]:
        """Work a backpointer or a state of the path: the best state to come before `following`."""
        f = rivals(self.problem, cell.index[0] - (cell.table == "psi"), following)
        return [
            name(self.problem, cell),
            "arg" + write(f, lambda part: name(self.problem, part)),
            f"argmax({', '.join(self.value(part, digits) for part in f.parts)})",
            self.problem.state(chosen),
        ]


def from_log(log_value: float) -> Decimal:
    """Leave log space without underflow."""
    return Context(prec=17).exp(Decimal(log_value))


def entries(
    tables: dict[str, Any], convert: Callable[[float], Decimal]
) -> Iterator[tuple[Cell, Decimal]]:
    """Go through every cell of some tables."""

    def walk(table: str, item: Any, index: tuple[int, ...]) -> Iterator[tuple[Cell, Decimal]]:
        if isinstance(item, list | tuple):
            for i, part in enumerate(item):
                yield from walk(table, part, (*index, i))
        else:
            yield Cell(table, index), convert(item)

    for table, rows in tables.items():
        yield from walk(table, rows, ())


def name(problem: Problem, cell: Cell) -> str:
    """Name a cell as the notes do, with t from 1.

    >>> from hmm_lesson.classroom import LAIN
    >>> name(LAIN, Cell("xi", (0, 0, 1))), name(LAIN, Cell("B", (1, 0)))
    ('ξ₁(S,R)', 'B(R,0)')
    """
    sign, index = SIGNS[cell.table], cell.index
    if cell.table in ("alpha", "beta", "gamma", "xi", "delta", "psi", "path"):
        sign, index = sign + str(index[0] + 1).translate(SUBSCRIPTS), index[1:]
    if cell.table in ("B", "new_B"):
        return f"{sign}({problem.state(index[0])},{problem.symbol(index[1])})"
    return f"{sign}({','.join(map(problem.state, index))})" if index else sign
