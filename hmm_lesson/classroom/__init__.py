"""A tutor for hand calculations: worked solutions, a checker, worksheets and figures.

Everything here shows as text in a terminal and as HTML in a notebook, and takes `lang="es"`.
"""

from hmm_lesson.classroom.checker import check
from hmm_lesson.classroom.exercises import exercise
from hmm_lesson.classroom.figures.diagram import state_diagram
from hmm_lesson.classroom.figures.plots import convergence_plot, posterior_plot
from hmm_lesson.classroom.figures.svg import Figure
from hmm_lesson.classroom.figures.trellis import trellis
from hmm_lesson.classroom.live import progress
from hmm_lesson.classroom.mirror import side_by_side
from hmm_lesson.classroom.problem import LAIN, Problem
from hmm_lesson.classroom.report import Report
from hmm_lesson.classroom.solution import Solution, explain
from hmm_lesson.classroom.worksheets import mark_worksheet, worksheet

__all__ = [
    "LAIN",
    "Figure",
    "Problem",
    "Report",
    "Solution",
    "check",
    "convergence_plot",
    "exercise",
    "explain",
    "mark_worksheet",
    "posterior_plot",
    "progress",
    "side_by_side",
    "state_diagram",
    "trellis",
    "worksheet",
]
