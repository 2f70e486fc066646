"""The formula of every cell, written once. The solution prints it, and the checker evaluates it.

Values are Decimals, which reach far below the smallest float.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from itertools import product
from math import prod
from typing import Any

from hmm_lesson.classroom.problem import Problem

type Values = Mapping[Cell, Decimal]
type Formula = Cell | Operation


class Arithmetic:
    """Lets formulas be written with * and /."""

    def __mul__(self: Any, other: Formula) -> Operation:
        return Operation("×", (self, other))

    def __truediv__(self: Any, other: Formula) -> Operation:
        return Operation("/", (self, other))


@dataclass(frozen=True)
class Cell(Arithmetic):
    """One entry of a table: Cell("alpha", (0, 1)) is α₁ of the second state."""

    table: str
    index: tuple[int, ...]


@dataclass(frozen=True)
class Operation(Arithmetic):
    """Parts joined by "+", "×", "max" or "/". A third part of "/" is the result of 0 / 0."""

    sign: str
    parts: tuple[Formula, ...]


def cells_of(table: str) -> Callable[..., Cell]:
    return lambda *index: Cell(table, index)


def total(terms: Iterable[Formula]) -> Operation:
    return Operation("+", tuple(terms))


def ratio(num: Iterable[Formula], den: Iterable[Formula], old: Cell) -> Operation:
    return Operation("/", (total(num), total(den), old))


pi, A, B = map(cells_of, ["pi", "A", "B"])
alpha, beta, gamma, xi, delta = map(cells_of, ["alpha", "beta", "gamma", "xi", "delta"])
P = Cell("p_obs", ())
ONE = Operation("×", ())


def formula(problem: Problem, cell: Cell) -> Formula:
    """Say how a cell is computed from earlier ones, as §11 does."""
    O, T, states = problem.O, problem.T, range(problem.N)
    match cell.table, cell.index:
        case "alpha" | "delta", (0, i):
            return pi(i) * B(i, O[0])
        case "alpha", (t, j):
            return total(alpha(t - 1, i) * A(i, j) for i in states) * B(j, O[t])
        case "delta", (t, j):
            return rivals(problem, t - 1, j) * B(j, O[t])
        case "beta", (t, i) if t == T - 1:
            return ONE
        case "beta", (t, i):
            return total(A(i, j) * B(j, O[t + 1]) * beta(t + 1, j) for j in states)
        case "p_obs", ():
            return total(alpha(T - 1, i) for i in states)
        case "gamma", (t, i):
            return alpha(t, i) * beta(t, i) / P
        case "xi", (t, i, j):
            return alpha(t, i) * A(i, j) * B(j, O[t + 1]) * beta(t + 1, j) / P
        case "new_pi", (i,):
            return gamma(0, i)
        case "new_A", (i, j):
            times = range(T - 1)
            return ratio((xi(t, i, j) for t in times), (gamma(t, i) for t in times), A(i, j))
        case "new_B", (i, k):
            times = range(T)
            seen = [t for t in times if O[t] == k]
            return ratio((gamma(t, i) for t in seen), (gamma(t, i) for t in times), B(i, k))
    raise KeyError(cell)


def rivals(problem: Problem, t: int, j: int | None) -> Operation:
    """Compare the states at time t as the way into state j, or, with no j, as the last state."""
    ways = (delta(t, i) if j is None else delta(t, i) * A(i, j) for i in range(problem.N))
    return Operation("max", tuple(ways))


def other_formulas(problem: Problem, cell: Cell) -> Iterator[Formula]:
    """Give the other right ways to a cell, from §4 and §6. After a slip they lead elsewhere."""
    O, T, states = problem.O, problem.T, range(problem.N)
    match cell.table, cell.index:
        case "p_obs", ():
            yield total(pi(i) * B(i, O[0]) * beta(0, i) for i in states)
        case "gamma", (t, i):
            yield alpha(t, i) * beta(t, i) / total(alpha(t, k) * beta(t, k) for k in states)
        case "new_A", (i, j):
            arcs = (xi(t, i, k) for t in range(T - 1) for k in states)
            yield ratio((xi(t, i, j) for t in range(T - 1)), arcs, A(i, j))


def shapes(problem: Problem) -> dict[str, tuple[int, ...]]:
    """List the tables in the order of computation, each with its shape."""
    T, N, M = problem.T, problem.N, problem.M
    return {
        "alpha": (T, N),
        "beta": (T, N),
        "p_obs": (),
        "gamma": (T, N),
        "xi": (T - 1, N, N),
        "new_pi": (N,),
        "new_A": (N, N),
        "new_B": (N, M),
        "delta": (T, N),
    }


def cells(problem: Problem, table: str) -> list[Cell]:
    """List a table's cells in the order of computation: β runs backwards in time."""
    found = [Cell(table, index) for index in product(*map(range, shapes(problem)[table]))]
    return sorted(found, key=lambda cell: -cell.index[0]) if table == "beta" else found


def evaluate(f: Formula, values: Values, divisors: Values | None = None) -> Decimal:
    """Work a formula out. Low values over high `divisors` give a lower bound, and vice versa."""
    if isinstance(f, Cell):
        return values[f]
    if f.sign == "/":
        num, den, *old = f.parts
        if divisor := evaluate(den, divisors or values, values):
            return evaluate(num, values, divisors) / divisor
        return evaluate(old[0], values) if old else Decimal(0)
    terms = [evaluate(part, values, divisors) for part in f.parts]
    return Decimal(sum(terms) if f.sign == "+" else prod(terms) if f.sign == "×" else max(terms))


def inputs(f: Formula) -> list[Cell]:
    """List the cells that a formula reads."""
    return [f] if isinstance(f, Cell) else [*inputs(part) for part in f.parts]


def write(f: Formula, show: Callable[[Cell], str], bracket: bool = False) -> str:
    """Write a formula out, with each cell shown by its name or by its value."""
    match f:
        case Cell():
            return show(f)
        case Operation(sign, ()):
            return "0" if sign == "+" else "1"
        case Operation("max", parts):
            return f"max({', '.join(write(part, show) for part in parts)})"
        case Operation("+", parts):
            text = " + ".join(write(part, show) for part in parts)
            return f"({text})" if bracket and len(parts) > 1 else text
    return f" {f.sign} ".join(write(part, show, bracket=True) for part in f.parts[:2])
