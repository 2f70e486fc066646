"""Problems, worked solutions, exercises and the two-column view."""

import contextlib
import io
from dataclasses import FrozenInstanceError
from fractions import Fraction
from html import escape

import hmm_lesson as hmm
from hmm_lesson.classroom import (
    LAIN,
    Problem,
    check,
    exercise,
    explain,
    progress,
    side_by_side,
    worksheet,
)
from hmm_lesson.classroom.formulas import cells, evaluate, formula, other_formulas, shapes
from hmm_lesson.classroom.working import Solved
from tests.support import Case, M, joint, random_cases


class Problems(Case):
    def test_symbols_may_be_named(self):
        for O, symbols in (
            ("cab", "abc"),
            ("z x y", ["x", "y", "z"]),
            ([3, 1, 2], [1, 2, 3]),
            ([2, 0, 1], "abc"),
        ):
            self.assertEqual(Problem(O, *M, symbols=symbols).O, (2, 0, 1))

    def test_numbers_that_could_be_names(self):
        self.assertEqual(Problem([1, 3], *M, symbols="123").O, (0, 2))
        with self.refuses("quotes"):
            Problem([1, 2], *M, symbols="123")

    def test_bad_names(self):
        for pattern, names in (
            ("states", {"states": "SS"}),
            ("symbols", {"symbols": "ab"}),
            ("not in", {}),
        ):
            with self.refuses(pattern):
                Problem("ab", *M, **names)

    def test_it_is_frozen_and_cut_short(self):
        with self.assertRaises(FrozenInstanceError):
            LAIN.O = [0]
        self.assertIn("(+960)", repr(Problem([0] * 1000, *M)))

    def test_too_large_for_paper(self):
        for function in explain, check, worksheet:
            with self.refuses("too large for paper"):
                function(Problem([0] * 41, *M))


class Solutions(Case):
    def test_the_formulas_shown_give_the_values_shown(self):
        for (O,), model in random_cases(40):
            problem = Problem(O, *model)
            values = Solved(problem).values
            for cell in [*cells(problem, table) for table in shapes(problem)]:
                for f in formula(problem, cell), *other_formulas(problem, cell):
                    self.assert_close(float(evaluate(f, values)), float(values[cell]))
            self.assertNotIn("NaN", repr(explain(problem)))

    def test_lain_in_both_languages(self):
        for lang, heading in ("en", "Before and after"), ("es", "Antes y después"):
            solution = explain(LAIN, lang=lang)
            for shown in repr(solution), solution._repr_html_():
                self.assertIn(heading, shown)
                self.assertIn(
                    "0.54 × 0.3 × 0.8 × 0.52 / 0.10007 = 0.06739 / 0.10007 = 0.6734", shown
                )
            self.assertNotIn("β", repr(solution.forward))
            self.assertIn("S, R, R", repr(solution.viterbi))
        self.assertIn("0.790547", repr(explain(LAIN, digits=6).gamma))

    def test_a_value_below_the_smallest_float_is_no_false_zero(self):
        solution = explain(Problem([0, 0, 0], [1], [[1]], [[2e-200, 1]]))
        self.assertIn("= 8e-600", repr(solution.forward))

    def test_labels_stay_text(self):
        problem = Problem([0, 1], *M, states=["<s>&$_", "a\nb\"'"])
        for shown in problem, explain(problem), check(problem, alpha=[[0.9, 0.9], None]):
            self.assertNotIn("<s>", shown._repr_html_())
            self.assertIn(escape("<s>&$_"), shown._repr_html_())
            self.assertIn("a\\nb", repr(shown))


class Exercises(Case):
    def test_a_class_gets_different_problems(self):
        self.assertEqual(len({exercise(seed, T=2) for seed in range(1009)}), 1009)

    def test_they_suit_paper(self):
        for seed in range(40):
            p = exercise(seed, N=2 + seed % 2, M=2 + seed % 3, T=3)
            self.assertEqual((p.N, p.M, p.T), (2 + seed % 2, 2 + seed % 3, 3))
            pi, *rows = [[Fraction(str(x)) for x in row] for row in [p.pi, *p.A, *p.B]]
            self.assertTrue(all(x * 10 in range(1, 10) for row in [pi, *rows] for x in row))
            self.assertNotEqual(p.A, tuple(zip(*p.A)))
            self.assertEqual(len(set(p.B)), p.N)
            self.assertGreater(len(set(p.O)), 1)
            *_, second, best = sorted(joint(p.O, pi, rows[: p.N], rows[p.N :]).values())
            self.assertGreater(best, second)

    def test_impossible_requests(self):
        for size in {"N": 1}, {"T": 1}, {"M": 11}:
            with self.refuses("2"):
                exercise(1, **size)


class Views(Case):
    def test_pseudocode_stands_beside_its_statement(self):
        for function, pseudocode, code in [
            (hmm.forward, "función FORWARD", "def forward("),
            (hmm.backward, "β[T][i] ← 1", "log_beta[T - 1][i] = LOG_ONE"),
            (hmm.compute_gamma, "γ[t][i] ← α", "log_gamma[t][i] = log_alpha"),
            (hmm.compute_xi, "ξ[t][i][j] ← α", "log_xi[t][i][j] ="),
            (hmm.m_step, "B̂[i][k] ← num / den", "new_B[i][k] = exp(num - den)"),
            (hmm.baum_welch_step, "β ← BACKWARD", "log_beta = backward(O, A, B)"),
            (hmm.baum_welch, "repetir:", "for k in range("),
            (hmm.viterbi, "q*[t] ← ψ", "path[t] = psi"),
        ]:
            text = repr(side_by_side(function))
            self.assertTrue(any(pseudocode in line and code in line for line in text.splitlines()))
            self.assertNotIn(">>>", text)
        with self.refuses("source"):
            side_by_side(len)

    def test_progress_keeps_one_line(self):
        with contextlib.redirect_stdout(io.StringIO()) as out:
            hmm.baum_welch([0, 1, 2], *M, max_iterations=3, on_iteration=progress)
        self.assertRegex(out.getvalue(), r"\A(\rk = [0-3] +log P = -[\d.]+ *){4}\Z")
