"""The trellis of §4: a node for each state at each instant, and an arc for each move."""

from collections.abc import Iterator
from itertools import product
from math import exp

from hmm_lesson.algorithms.backward import backward
from hmm_lesson.algorithms.baum_welch import e_step
from hmm_lesson.algorithms.forward import forward
from hmm_lesson.algorithms.viterbi import viterbi
from hmm_lesson.classroom.display import Grid, number
from hmm_lesson.classroom.figures.svg import (
    COLOURS,
    INK,
    MARGIN,
    MOST_STATES,
    MUTED,
    TOP,
    Figure,
    arrow,
    box,
    fit,
    left_out,
    tag,
    text,
    text_width,
)
from hmm_lesson.classroom.language import speaker
from hmm_lesson.classroom.problem import Problem, check_problem
from hmm_lesson.classroom.working import from_log
from hmm_lesson.errors import HMMError
from hmm_lesson.logspace import LOG_ZERO
from hmm_lesson.notation import Table

MOST_INSTANTS = 10
NODE = 88 + 42j
BLUE, RED, GREY = COLOURS[0], COLOURS[1], "#848d97"

WORDS = {  # the title and the caption, in English and in Spanish
    "gamma": (
        ("Posteriors: γ and ξ", "Probabilidades a posteriori: γ y ξ"),
        (
            "Nodes hold γ. The thicker an arc, the larger its ξ.",
            "Los nodos llevan γ. Cuanto más grueso el arco, mayor su ξ.",
        ),
    ),
    "alpha": (
        ("Forward: α", "Forward: α"),
        (
            "Each node sums what reaches it from the left.",
            "Cada nodo suma lo que le llega por la izquierda.",
        ),
    ),
    "beta": (
        ("Backward: β", "Backward: β"),
        (
            "Each node sums what reaches it from the right.",
            "Cada nodo suma lo que le llega por la derecha.",
        ),
    ),
    "viterbi": (
        ("Viterbi: δ and ψ", "Viterbi: δ y ψ"),
        (
            "Nodes hold δ. Arrows are the backpointers ψ; the thick ones are the best path.",
            "Los nodos llevan δ. Las flechas son los punteros ψ; las gruesas, el mejor camino.",
        ),
    ),
}


def trellis(problem: Problem, show: str = "gamma", *, lang: str = "en") -> Figure:
    """Draw the trellis with "gamma", "alpha", "beta" or "viterbi" on it.

    Values come from the whole sequence, even where only its start fits in the picture.
    """
    check_problem(problem)
    if not isinstance(show, str) or show not in WORDS:
        raise HMMError(f'show is {show!r:.60}; give "gamma", "alpha", "beta" or "viterbi"')
    say, layout = speaker(lang), Layout(problem, show)
    O, pi, A, B = problem.O, problem.pi, problem.A, problem.B
    path: list[int] = []
    if show == "gamma":
        logs, log_xi, _ = e_step(O, pi, A, B)
        arcs = list(weighted_arcs(layout, log_xi))
    elif show == "viterbi":
        path, logs, psi = viterbi(O, pi, A, B)
        arcs = list(backpointers(layout, logs, psi, path))
    else:
        logs = forward(O, pi, A, B)[0] if show == "alpha" else backward(O, A, B)
        way = 1 if show == "alpha" else -1
        arcs = [arrow(layout.arc(t, i, j)[::way], GREY, 1.5) for t, i, j in layout.arcs if A[i][j]]

    values = [[number(from_log(logs[t][i])) for i in layout.states] for t in layout.times]
    nodes = []
    for t, i in product(layout.times, layout.states):
        at, best = layout.node(t, i), bool(path) and path[t] == i
        shade = 0.5 * exp(logs[t][i]) if show == "gamma" else 0.15 if best else 0.08
        colour = RED if best else BLUE
        outline = {"stroke": RED if best else INK, "stroke_width": 3.5 if best else 1.2}
        nodes.append(box(at, NODE, rx=12, fill=colour, fill_opacity=shade, **outline))
        nodes.append(text(at, values[t][i], 15 if len(values[t][i]) < 10 else 12))

    title, caption = (say(*words) for words in WORDS[show])
    caption += left_out("Instants", "Instantes", problem.T, MOST_INSTANTS, say)
    caption += left_out("States", "Estados", problem.N, MOST_STATES, say)
    header = ["t", *map(problem.state, layout.states)]
    data = Grid([header, *([str(t + 1), *row] for t, row in enumerate(values))])
    return Figure(title, caption, layout.size, [*layout.labels(), *arcs, *nodes], data)


class Layout:
    """Where the nodes and arcs go."""

    def __init__(self, problem: Problem, show: str) -> None:
        self.problem = problem
        T, N = min(problem.T, MOST_INSTANTS), min(problem.N, MOST_STATES)
        self.times, self.states = range(T), range(N)
        self.arcs = list(product(range(T - 1), self.states, self.states))
        self.names = [fit(problem.state(i), 170, 16) for i in self.states]
        self.labelled = show == "gamma" and T <= 5 and N <= 3  # is there room for ξ on the arcs?
        self.gap = complex(190 if T <= 5 else 150, 100 if N <= 3 else 80)
        if self.labelled:
            self.gap = 290 + 130j if N == 3 else 250 + 110j
        left = MARGIN + max(text_width(name, 16) for name in self.names) + 16
        self.first = complex(left, TOP + 56) + NODE / 2
        self.size = self.node(T - 1, N - 1) + NODE / 2 + complex(MARGIN + 28, MARGIN)

    def node(self, t: int, i: int) -> complex:
        return self.first + complex(t * self.gap.real, i * self.gap.imag)

    def arc(self, t: int, i: int, j: int) -> list[complex]:
        """The ends of an arc, fanned out so that arrowheads do not pile up."""
        offset = complex(NODE.real / 2 + 2, (j - i) * 16 / max(len(self.states) - 1, 1))
        return [self.node(t, i) + offset, self.node(t + 1, j) - offset]

    def labels(self) -> Iterator[str]:
        for t in self.times:
            seen = "O = " + fit(self.problem.symbol(self.problem.O[t]), 106)
            yield text(self.node(t, 0) - 64j, f"t = {t + 1}", fill=MUTED)
            yield text(self.node(t, 0) - 43j, seen)
        for i, name in enumerate(self.names):
            yield text(self.node(0, i) - NODE.real / 2 - 14, name, 16, "end", font_weight="bold")


def weighted_arcs(layout: Layout, log_xi: list[Table]) -> Iterator[str]:
    """Draw each possible arc as thick as its ξ, with the value on it where there is room."""
    possible = [(t, i, j) for t, i, j in layout.arcs if log_xi[t][i][j] > LOG_ZERO]
    for t, i, j in sorted(possible, key=lambda arc: log_xi[arc[0]][arc[1]][arc[2]]):
        xi = exp(log_xi[t][i][j])
        yield arrow(layout.arc(t, i, j), BLUE if xi > 0.02 else GREY, 0.7 + 8 * xi)
    if layout.labelled:
        along = 0.25 if len(layout.states) < 3 else 0.2  # where no two labels meet
        for t, i, j in possible:
            start, end = layout.arc(t, i, j)
            yield tag(start + (end - start) * along, number(from_log(log_xi[t][i][j])))


def backpointers(
    layout: Layout, log_delta: Table, psi: list[list[int]], path: list[int]
) -> Iterator[str]:
    """Point from each reachable node to the one that its best path came from."""
    for t, i, j in layout.arcs:
        if psi[t + 1][j] == i and log_delta[t + 1][j] > LOG_ZERO:
            ends = layout.arc(t, i, j)[::-1]
            best = path[t + 1] == j
            yield arrow(ends, RED, 4.5) if best else arrow(ends, MUTED, 1.5, stroke_dasharray="5 4")
