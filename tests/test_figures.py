"""Figures are well-formed SVG that carries the right numbers."""

from base64 import b64decode
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

import hmm_lesson as hmm
from hmm_lesson.classroom import (
    LAIN,
    Problem,
    convergence_plot,
    posterior_plot,
    state_diagram,
    trellis,
)
from tests.support import ROOT, Case, M, Z

SHOWS = "gamma", "alpha", "beta", "viterbi"


def texts(figure):
    return [node.text for node in ElementTree.fromstring(figure.svg).iterfind("{*}text")]


def all_figures(problem, lang="en"):
    trellises = [trellis(problem, show, lang=lang) for show in SHOWS]
    return [*trellises, state_diagram(problem, lang=lang), posterior_plot(problem, lang=lang)]


class Figures(Case):
    def test_lains_numbers(self):
        expected = ["0.7905 0.6734", "0.00959", "0.1465", "0.005184", "0.7 0.3 0.9", "0.79 0.87"]
        for figure, numbers in zip(all_figures(LAIN), expected):
            self.assertLessEqual(set(numbers.split()), set(texts(figure)))

    def test_labels_stay_text(self):
        problem = Problem([0, 1], *M, ['<s>&$"', "a\n\0b"], ["]]>", "'", "_"])
        for figure in all_figures(problem, "es"):
            self.assertLessEqual({'<s>&$"', "a\\n\\x00b"}, set(texts(figure)))
            image = ElementTree.fromstring(figure._repr_html_() + "</img>")
            self.assertEqual(
                b64decode(image.get("src").split(",")[1]).decode(), figure._repr_svg_()
            )
            self.assertTrue(image.get("alt"))

    def test_edge_cases_draw(self):
        for problem in Problem([0], [1], [[1]], [[1]]), Problem([0, 0, 1], *Z):
            for figure in all_figures(problem):
                self.assertTrue(texts(figure))
                self.assertNotRegex(figure.svg, r"\b(nan|inf)\b")

    def test_long_input_is_cut_short_with_a_count(self):
        long = Problem([0, 1, 2] * 2000, *M)
        self.assertIn("not shown: 5,990", trellis(long).svg)
        self.assertLess(len(posterior_plot(long).svg), 60_000)
        wide = Problem([0], *hmm.random_model(11, 26, seed=1))
        self.assertRegex(state_diagram(wide).svg, r"(?s)States not shown: 3.*Symbols not shown: 20")

    def test_convergence(self):
        runs = [hmm.Training(*M, history, True) for history in ([-9, -5, -4.5], [-7], [-3, -3])]
        self.assertLessEqual({"Run 1: −4.50", "Run 2: −7.00"}, set(texts(convergence_plot(*runs))))
        for run in runs[1:]:
            self.assertIn("Convergence", texts(convergence_plot(run)))
        with self.refuses(r"\*runs"):
            convergence_plot(runs)

    def test_saving(self):
        folder = Path(self.enterContext(TemporaryDirectory()))
        trellis(LAIN).save(folder / "trellis.svg")
        self.assertEqual(
            (folder / "trellis.svg").read_text(), (ROOT / "docs/trellis.svg").read_text()
        )
        with self.refuses("svg"):
            trellis(LAIN).save(folder / "trellis.png")
        with self.refuses("show"):
            trellis(LAIN, "xi")
