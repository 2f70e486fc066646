"""Plots: γ over time, and log P over the updates."""

from collections.abc import Iterator
from itertools import batched
from math import ceil, floor, log10
from statistics import fmean

from hmm_lesson.algorithms.backward import backward
from hmm_lesson.algorithms.forward import forward
from hmm_lesson.algorithms.posteriors import compute_gamma
from hmm_lesson.algorithms.training import Training
from hmm_lesson.classroom.display import Grid
from hmm_lesson.classroom.figures.svg import (
    COLOURS,
    FAINT,
    MARGIN,
    MOST_STATES,
    MUTED,
    TOP,
    Figure,
    box,
    coordinates,
    element,
    fit,
    left_out,
    line,
    text,
    text_width,
)
from hmm_lesson.classroom.language import speaker
from hmm_lesson.classroom.problem import Problem, check_problem
from hmm_lesson.errors import HMMError
from hmm_lesson.logspace import probabilities
from hmm_lesson.notation import Vector

WIDE, LANE, TALL = 680, 84, 320
MOST_COLUMNS, MOST_LABELLED = 340, 16
DASHES = "none", "9 4", "2 3", "9 3 2 3", "16 4", "5 5", "2 7", "12 3 2 3 2 3"


def posterior_plot(problem: Problem, *, lang: str = "en") -> Figure:
    """Plot γ over time, a lane for each state. On a long sequence a column is a mean."""
    check_problem(problem)
    say, T, states = speaker(lang), problem.T, range(min(problem.N, MOST_STATES))
    log_alpha, log_p = forward(problem.O, problem.pi, problem.A, problem.B)
    log_beta = backward(problem.O, problem.A, problem.B)
    gamma = list(zip(*probabilities(compute_gamma(log_alpha, log_beta, log_p))))

    names = [fit(problem.state(i), 150, 15) for i in states]
    left = MARGIN + max(text_width(name, 15) for name in names) + 34
    group = ceil(T / MOST_COLUMNS)
    shapes: list[str] = []
    for i in states:
        origin = complex(left, TOP + LANE + i * (LANE + 22))
        shapes += lane(gamma[i], group, origin, COLOURS[i])
        shapes.append(text(origin - 30 - LANE / 2 * 1j, names[i], 15, "end", font_weight="bold"))

    for t in range(1, T + 1) if T <= MOST_LABELLED else ticks(1, T, whole=True):
        at = origin + WIDE * (t - 0.5) / T
        shapes += [line([at, at + 5j], MUTED), text(at + 16j, f"{t:.0f}", 13, fill=MUTED)]
        if T <= MOST_LABELLED:
            seen = problem.symbol(problem.O[int(t) - 1])
            shapes.append(text(at + 36j, fit(seen, WIDE / T - 4, 13), 13))
    shapes.append(text(origin - 30 + 16j, "t", 13, "end", fill=MUTED))
    if T <= MOST_LABELLED:
        shapes.append(text(origin - 30 + 36j, "O", 13, "end"))

    title = say("The posterior γ over time", "γ a lo largo del tiempo")
    caption = say(
        "The probability of each state, given the whole sequence.",
        "Probabilidad de cada estado, dada toda la secuencia.",
    )
    if group > 1:
        caption += say(
            f" A column averages {group} instants.", f" Cada columna promedia {group} instantes."
        )
    caption += left_out("States", "Estados", problem.N, MOST_STATES, say)
    visits = [[problem.state(i), f"{sum(gamma[i]):.2f}"] for i in states]
    data = Grid([["", say("Expected visits", "Visitas esperadas")], *visits])
    return Figure(title, caption, origin + WIDE + 2 * MARGIN + 58j, shapes, data)


def lane(values: Vector, group: int, origin: complex, colour: str) -> Iterator[str]:
    """Draw one state's γ as an area, from 0 at the origin to 1 at the top of the lane."""
    step = WIDE / len(values)
    yield box(origin + complex(WIDE, -LANE) / 2, complex(WIDE, LANE), fill="none", stroke=FAINT)
    yield text(origin - 8, "0", 12, "end", fill=MUTED)
    yield text(origin - 8 - LANE * 1j, "1", 12, "end", fill=MUTED)
    outline, at = [], origin
    for column in batched(values, group):
        rise = -LANE * fmean(column) * 1j
        outline += [at + rise, at + rise + step * len(column)]
        at += step * len(column)
    yield element(
        "polygon", points=coordinates([origin, *outline, at]), fill=colour, fill_opacity=0.4
    )
    yield line(outline, colour, stroke_width=1.5, stroke_linejoin="round")
    if len(values) <= MOST_LABELLED:
        for t, value in enumerate(values):
            y = -LANE * value + (12 if value > 0.5 else -11)
            label = f"{value:.2f}" if value >= 0.005 or not value else "<0.01"
            yield text(origin + complex(step * (t + 0.5), y), label, 13)


def convergence_plot(*trainings: Training, lang: str = "en") -> Figure:
    """Plot log P against the number of updates (§9). Runs that end apart are local optima."""
    say = speaker(lang)
    if not trainings or not all(isinstance(run, Training) for run in trainings):
        raise HMMError("give results of baum_welch or learn; for a list, convergence_plot(*runs)")
    runs = trainings[: len(COLOURS)]
    caption = say("log P(O | λ) after k updates.", "log P(O | λ) tras k iteraciones.")

    # From a random start the first update is a leap, which would flatten all that follows.
    high = max(max(run.history) for run in runs)
    lows = [min(min(run.history[k:], default=high) for run in runs) for k in (0, 1)]
    leap = len(runs) > 1 and high - lows[0] > 3 * (high - lows[1])
    first = int(leap and all(run.iterations > 1 for run in runs))
    if first:
        caption += say(" The start, k = 0, is left out.", " El inicio, k = 0, se omite.")
    caption += left_out("Runs", "Ejecuciones", len(trainings), len(runs), say)
    pad = max((high - lows[first]) * 0.05, 1e-3)
    low, high, last = lows[first] - pad, high + pad, max(1, *(run.iterations for run in runs))
    levels = {y: f"{y:z.12g}".replace("-", "−") for y in ticks(low, high)}
    origin = complex(MARGIN + max(text_width(y, 13) for y in levels.values()) + 8, TOP + TALL)

    def point(k: float, log_p: float) -> complex:
        return origin + complex((WIDE - 120) * k / last, -TALL * (log_p - low) / (high - low))

    shapes = [line([point(0, high), origin, point(last, low)], MUTED)]
    for y, label in levels.items():
        shapes.append(line([point(0, y), point(last, y)], FAINT))
        shapes.append(text(point(0, y) - 8, label, 13, "end", fill=MUTED))
    for k in ticks(0, last, whole=True):
        shapes.append(text(point(k, low) + 16j, f"{k:.0f}", 13, fill=MUTED))
    shapes.append(text(point(last / 2, low) + 38j, say("updates, k", "iteraciones, k"), fill=MUTED))

    summary = [[say("Run", "Ejecución"), "k", "log P"]]
    for r, run in enumerate(runs):
        style = {"stroke_width": 2.2, "stroke_dasharray": DASHES[r]}
        curve = [point(k, log_p) for k, log_p in enumerate(run.history)][first:]
        end, key = curve[-1], point(last, high) + complex(24, 10 + 24 * r)
        score = f"{run.log_p:z.2f}" + ("" if run.converged else say(" (cap)", " (tope)"))
        shapes += [
            line(curve, COLOURS[r], stroke_linejoin="round", **style),
            element("circle", cx=end.real, cy=end.imag, r=4, fill=COLOURS[r]),
            line([key, key + 36], COLOURS[r], **style),
            text(key + 44, f"{say('Run', 'N.º')} {r + 1}: {score}".replace("-", "−"), 14, "start"),
        ]
        summary.append([str(r + 1), str(run.iterations), score])
    size = point(last, low) + 260 + 60j
    return Figure(say("Convergence", "Convergencia"), caption, size, shapes, Grid(summary))


def ticks(low: float, high: float, whole: bool = False) -> list[float]:
    """Choose a few round numbers for an axis.

    >>> ticks(1, 48502)
    [10000, 20000, 30000, 40000]
    """
    rough = max((high - low) / 7, 1 if whole else 0)
    power = 10 ** floor(log10(rough))
    step = next(power * m for m in (1, 2, 5, 10) if power * m >= rough)
    return [n * step for n in range(ceil(low / step), floor(high / step) + 1)]
