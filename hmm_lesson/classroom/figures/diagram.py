"""The model as a picture: states in a row, transitions as arrows, emissions as bars."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import product

from hmm_lesson.classroom.display import number
from hmm_lesson.classroom.figures.svg import (
    COLOURS,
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
)
from hmm_lesson.classroom.language import Say, speaker
from hmm_lesson.classroom.problem import Problem, check_problem

MOST_SYMBOLS = 6
GAP, NODE, BAR = 230, 150 + 56j, 24


def state_diagram(problem: Problem, *, lang: str = "en") -> Figure:
    """Draw π, A and B. Moves to the right arch above the states, and moves to the left below."""
    check_problem(problem)
    say, states = speaker(lang), range(min(problem.N, MOST_STATES))
    moves = [(i, j) for i, j in product(states, states) if problem.A[i][j]]
    above = max([76, *(height(j - i) for i, j in moves if j > i)])
    below = max([0, *(height(i - j) for i, j in moves if j < i)])
    centres = [complex(MARGIN + GAP * (i + 0.5), TOP + 12 + above + NODE.imag / 2) for i in states]
    drop = (NODE.imag / 2 + below + 40) * 1j

    shapes, tags = [], []
    for i, j in moves:
        curve = route(centres[i], centres[j], j - i)
        shapes.append(arrow(curve, COLOURS[i], 1 + 3.5 * problem.A[i][j]))
        middle = (curve[0] + 3 * curve[1] + 3 * curve[2] + curve[3]) / 8
        tags.append(tag(middle, number(problem.A[i][j])))
    for i, at in enumerate(centres):
        colour = COLOURS[i]
        shapes += [
            box(at, NODE, rx=14, fill=colour, fill_opacity=0.15, stroke=colour, stroke_width=2),
            text(at - 10j, fit(problem.state(i), NODE.real - 22, 16), 16, font_weight="bold"),
            text(at + 12j, f"π = {number(problem.pi[i])}", 13),
            *emissions(problem, i, at + drop, say),
        ]

    title = say("The model: π, A and B", "El modelo: π, A y B")
    caption = say(
        "Arrows are the transitions, A. Bars are the emissions, B.",
        "Las flechas son las transiciones, A. Las barras, las emisiones, B.",
    )
    caption += left_out("States", "Estados", problem.N, MOST_STATES, say)
    lines = min(problem.M, MOST_SYMBOLS + 1)
    size = centres[-1] + drop + complex(GAP / 2 + MARGIN, BAR * lines + 12 + MARGIN)
    return Figure(title, caption, size, shapes + tags, *problem.blocks())


def height(span: int) -> float:
    """How far the arrow between two states `span` apart arches out."""
    return 30 if span == 1 else 46 * span + 14


def route(start: complex, end: complex, span: int) -> list[complex]:
    """Return the four points of an arrow's curve. Longer arrows leave from nearer the middle."""
    if span == 0:
        top = start - NODE.imag / 2 * 1j
        return [top - 10, top - 34 - 72j, top + 34 - 72j, top + 10]
    side = 1 if span > 0 else -1
    inset, edge = side * max(NODE.real / 2 - 12 * abs(span), 24), -side * NODE.imag / 2 * 1j
    start, end = start + inset + edge, end - inset + edge
    lift, pull = -side * height(abs(span)) * 4j / 3, (end - start) / 4
    return [start, start + pull + lift, end - pull + lift, end]


def emissions(problem: Problem, i: int, top: complex, say: Say) -> Iterator[str]:
    """Draw the row of B for one state: all of it, or its likeliest symbols."""
    row, wide = problem.B[i], GAP - 24
    shown = list(range(problem.M))
    if problem.M > MOST_SYMBOLS:
        shown = nlargest(MOST_SYMBOLS, shown, key=row.__getitem__)
    left, name = top - wide / 2, fit(problem.state(i), wide - 64)
    yield text(left, say(f"{name} emits", f"{name} emite"), 14, "start", font_weight="bold")
    for line, k in enumerate(shown, start=1):
        at, length = left + line * BAR * 1j, wide * row[k]
        yield box(at + wide / 2, wide + 20j, fill="#f0f2f4")
        yield box(at + length / 2, length + 20j, fill=COLOURS[i], fill_opacity=0.4)
        yield text(at + 5, fit(problem.symbol(k), wide - 76, 13), 13, "start")
        yield text(at + wide - 5, number(row[k]), 13, "end")
    if more := left_out("Symbols", "Símbolos", problem.M, MOST_SYMBOLS, say):
        yield text(left + (MOST_SYMBOLS + 1) * BAR * 1j, more.strip(), 13, "start", fill=MUTED)
