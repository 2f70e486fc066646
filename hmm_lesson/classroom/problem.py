"""A problem: a sequence and a model, with names for the states and the symbols."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from hmm_lesson import lain
from hmm_lesson.classroom.display import Block, Displayed, Grid, Paragraph, number, shorten, visible
from hmm_lesson.encoding import check_labels, encode
from hmm_lesson.errors import HMMError
from hmm_lesson.notation import Matrix, Observations, Vector
from hmm_lesson.validation.model import check_model
from hmm_lesson.validation.observations import check_sequence

PAPER_N, PAPER_M, PAPER_T = 6, 30, 40


@dataclass(frozen=True, init=False, repr=False)
class Problem(Displayed):
    """What a student is given. O may use the symbols' names, and is stored as their numbers.

    >>> Problem(["dry", "wet"], lain.pi, lain.A, lain.B, ["sun", "rain"], ["dry", "wet"]).O
    (0, 1)
    """

    O: Observations
    pi: Vector
    A: Matrix
    B: Matrix
    states: tuple[str, ...]
    symbols: tuple[str, ...]

    def __init__(
        self,
        O: Iterable[Any],
        pi: Vector,
        A: Matrix,
        B: Matrix,
        states: Iterable[Any] | None = None,
        symbols: Iterable[Any] | None = None,
    ) -> None:
        pi, A, B = check_model(pi, A, B)
        N, M = len(B), len(B[0])
        states = check_names(
            "states", [f"S{i + 1}" for i in range(N)] if states is None else states, N
        )
        symbols = check_names("symbols", range(M) if symbols is None else symbols, M)
        O = tuple(check_sequence("O", read_symbols(O, symbols), N, M))
        # A frozen class refuses `self.O = O`.
        vars(self).update(O=O, pi=pi, A=A, B=B)
        vars(self).update(states=tuple(map(str, states)), symbols=tuple(map(str, symbols)))

    @property
    def N(self) -> int:
        return len(self.states)

    @property
    def M(self) -> int:
        return len(self.symbols)

    @property
    def T(self) -> int:
        return len(self.O)

    def state(self, i: int) -> str:
        """The name of state i, fit to show."""
        return visible(self.states[i])

    def symbol(self, k: int) -> str:
        """The name of symbol k, fit to show."""
        return visible(self.symbols[k])

    def blocks(self, digits: int = 4) -> Iterator[Block]:
        seen = [self.symbols[k] for k in self.O]
        yield Paragraph(visible(f"O = ({', '.join(shorten(seen, PAPER_T))})"))
        for name, rows, labels, columns in [
            ("π", [self.pi], [""], self.states),
            ("A", self.A, self.states, self.states),
            ("B", self.B, self.states, self.symbols),
        ]:
            header = [name, *map(visible, shorten(columns, PAPER_M))]
            body = [
                [visible(label), *shorten([number(p, digits) for p in row], PAPER_M)]
                for label, row in zip(labels[:PAPER_M], rows)
            ]
            yield Grid([header, *body])
            if len(rows) > PAPER_M:
                yield Paragraph(shorten(labels, PAPER_M)[-1])


def check_names(name: str, labels: Iterable[Any], count: int) -> list[Any]:
    """Accept a different name for each state, or for each symbol."""
    labels = check_labels(name, split(labels, ()))
    if len(labels) != count or len(set(map(str, labels))) != count:
        raise HMMError(f"{name} is {labels!r:.60}; the model calls for {count} different names")
    return labels


def read_symbols(O: Any, symbols: list[Any]) -> list[Any]:
    """Turn O into numbers from 0, whether it holds those already or the symbols' names."""
    names = [str(symbol) for symbol in symbols]
    items = check_labels("O", split(O, names))
    typed, known = [str(item) for item in items], set(names)
    if set(items) <= set(symbols):
        return encode(items, symbols)[0]
    if set(typed) <= known:
        by_name = encode(typed, names)[0]
        if by_name != items and set(items) <= set(range(len(names))):
            raise HMMError(
                f"O holds numbers that could be the names {names!r:.60} or positions among them; "
                "put the names in quotes"
            )
        return by_name
    for t, item in enumerate(items):
        if isinstance(item, str) and item not in known:
            raise HMMError(
                f"O[{t}] is {item!r:.60}, which is not in symbols={names!r:.60}; name it there"
            )
    return items


def split(items: Any, names: Sequence[str]) -> Any:
    """Split typed text into names. Anything that is not text passes through.

    >>> split("S, R → R", ["S", "R"]), split("SRR", ["S", "R"]), split("sun", ["sun", "rain"])
    (['S', 'R', 'R'], ['S', 'R', 'R'], ['sun'])
    """
    if not isinstance(items, str):
        return items
    if items in names:
        return [items]
    if set(items) <= set(names):
        return list(items)
    text = items.strip().removeprefix("(").removesuffix(")")
    for separator in "->", "→", ";":
        text = text.replace(separator, ",")
    parts = [part.strip() for part in text.split(",")]
    words = [*([part] if part in names else part.split()) for part in parts]
    if len(words) == 1 and all(len(name) == 1 for name in names):
        return list(words[0])
    return words


def check_problem(problem: Problem) -> None:
    """Accept a `Problem`."""
    if not isinstance(problem, Problem):
        raise HMMError(f"problem is {problem!r:.60}; give Problem(O, pi, A, B), or LAIN")


def check_fits_on_paper(problem: Problem) -> None:
    """Refuse a problem that nobody would work by hand."""
    check_problem(problem)
    if problem.N > PAPER_N or problem.M > PAPER_M or problem.T > PAPER_T:
        raise HMMError(
            f"N = {problem.N}, M = {problem.M} and T = {problem.T} is too large for paper; the "
            f"limit is N = {PAPER_N}, M = {PAPER_M}, T = {PAPER_T}. Make the problem smaller"
        )


LAIN = Problem(lain.O, lain.pi, lain.A, lain.B, lain.states, lain.symbols)
