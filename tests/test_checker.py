"""The checker marks as a good teacher does."""

from fractions import Fraction

from hmm_lesson import lain
from hmm_lesson.classroom import LAIN, Problem, check, exercise
from tests.students import as_tables, measure, work
from tests.support import FANS, Case, M, Z


def found(report):
    return [(error.table, error.index) for error in report.errors]


class Marking(Case):
    def test_simulated_students(self):
        trials, failures = measure(12)
        self.assertGreater(min(trials.values()), 50)
        self.assertEqual(failures, {"correct": [], "slip": [], "misconception": []})

    def test_every_figure_of_sections_7_and_8_passes(self):
        printed = {
            "p_obs": 0.10007,
            "gamma": [[0.7906, 0.2094], [0.1270, 0.8730], [0.0958, 0.9042]],
            "xi": [[[0.1171, 0.6735], [0.0099, 0.1995]], [[0.0287, 0.0983], [0.0672, 0.8058]]],
            "new_pi": [0.791, 0.209],
            "new_A": [[0.159, 0.841], [0.071, 0.929]],
            "new_B": [[0.780, 0.220], [0.105, 0.895]],
        }
        self.assertTrue(check(LAIN, **printed).ok)
        for table, values in printed.items():
            self.assertTrue(check(LAIN, **{table: values}).ok)

    def test_a_slip_is_one_error_with_no_guessed_cause(self):
        report = check(
            LAIN, beta=[[0.1456, 0.262], [0.31, 0.52], [1, 1]], gamma=[[0.7857, None], None, None]
        )
        (error,) = report.errors
        self.assertEqual(
            (error.table, error.index, error.given, error.causes), ("beta", (0, 0), 0.1456, ())
        )
        self.assert_close(error.expected, 0.1465)
        self.assertEqual([(cell.table, cell.index) for cell in report.carried], [("gamma", (0, 0))])
        self.assertIn("0.7 × 0.1 × 0.31 + 0.3 × 0.8 × 0.52 = 0.1465", repr(report))
        self.assertFalse(report.ok or check(LAIN, alpha=[[0.5, None], None, None]).ok)

    def test_a_second_slip_is_not_hidden_by_the_first(self):
        report = check(LAIN, alpha=[[0.45, 0.08], [0.0374, 0.1464], None])  # 0.45 leads to 0.0347
        self.assertEqual(found(report), [("alpha", (0, 0)), ("alpha", (1, 0))])
        self.assertIn("0.0347", repr(report))

    def test_an_error_carries_through_blanks_and_through_section_4s_formula(self):
        alpha = [[0.45, None], None, None]
        by_row_sum = 0.45 * 0.1465 / (0.45 * 0.1465 + 0.08 * 0.262)
        report = check(LAIN, alpha=alpha, p_obs=0.10007, gamma=[[by_row_sum, None], None, None])
        self.assertEqual((found(report), len(report.carried)), ([("alpha", (0, 0))], 1))

    def test_each_mistake_on_lain_is_named_from_one_row(self):
        for cause, table, given in [
            ("transposed_A", "alpha", [None, [0.0402, 0.2112], None]),
            ("no_emission", "alpha", [[0.6, 0.4], None, None]),
            ("previous_observation", "alpha", [None, [0.369, 0.042], None]),
            ("current_observation", "beta", [[0.2265, 0.174], None, None]),
            ("current_observation", "xi", [[[1.054, None], None], None]),
            ("emission_of_source", "beta", [None, [0.1, 0.8], None]),
            ("max_for_sum", "alpha", [None, None, [0.005184, 0.062208]]),
            ("sum_for_max", "delta", [None, [0.041, 0.168], None]),
            ("normalized_row", "alpha", [[0.871, 0.129], None, None]),
            ("extra_transition", "alpha", [[0.522, 0.084], None, None]),
            ("beta_start", "beta", [None, None, [0.1, 0.8]]),
            ("sum_of_beta", "p_obs", 0.4085),
            ("sum_of_beta", "p_obs", 0.1927),
            ("not_divided", "gamma", [[0.07911, None], None, None]),
            ("alpha_only", "gamma", [[0.871, None], None, None]),
            ("product_of_gammas", "xi", [[[0.1004, None], None], None]),
            ("denominator_to_T", "new_A", [[0.144, 0.762], None]),
            ("denominator_to_T_minus_1", "new_B", [None, [None, 1.642]]),
        ]:
            with self.subTest(cause):
                report = check(LAIN, **{table: given}, lang="es")
                self.assertTrue(report.errors and all(cause in e.causes for e in report.errors))
                self.assertIn("Causa probable", repr(report))

    def test_no_mistake_is_blamed_on_cells_that_were_right(self):
        report = check(LAIN, alpha=[[0.54, 0.08], [0.041, 0.168], [0.009, 0.090]])
        self.assertEqual([error.causes for error in report.errors], [()])
        self.assertIn("too coarse", repr(report))

    def test_a_written_zero_is_a_significant_digit(self):
        self.assertTrue(check(LAIN, gamma=[None, None, ["0.10", "0.90"]]).ok)
        self.assertFalse(check(Problem([0], [1], [[1]], [[0.96, 0.04]]), p_obs=1.0).ok)

    def test_greedy_decoding_is_named(self):
        report = check(Problem([0, 1, 2, 0, 3], *FANS, states="DNV"), path="D N N D N")
        self.assertEqual(found(report), [("path", (2,))])
        self.assertIn("no_backtracking", report.errors[0].causes)
        self.assertIn("you wrote N; it is V", repr(report))

    def test_any_best_path_is_right_but_not_a_mixture(self):
        tied = Problem([0, 0], [0.5, 0.5], [[0.9, 0.1], [0.1, 0.9]], [[1], [1]])
        self.assertEqual(
            [check(tied, path=p).ok for p in ([0, 0], [1, 1], [0, 1])], [True, True, False]
        )

    def test_rows_with_no_counts_and_zeros_in_a_divisor(self):
        self.assertTrue(check(Problem([0], *M), xi=[], new_A=M[1]).ok)
        self.assertTrue(check(Problem([0, 0, 1], *Z), new_A=[[0.5, 0.5], [0, 1]]).ok)
        self.assertEqual(found(check(LAIN, p_obs=0, new_pi=[0.79, 0.21])), [("p_obs", ())])

    def test_many_errors_are_cut_short(self):
        problem = exercise(1, N=3, M=3, T=8)
        tables = as_tables(work(problem, mistake=("no_emission", "xi")))
        self.assertIn("More errors", repr(check(problem, **tables)))


class Reading(Case):
    def test_numbers_as_people_type_them(self):
        for given in (
            0.00959, Fraction(959, 100000), "959/100000", "0,00959", " .00959 ", "9.59e-3",
            "9,59E-3", "9.59 × 10^-3", "9,59·10⁻³", "0.959%", "0'00959", "0.0959/10", "0.010",
        ):  # fmt: skip
            self.assertTrue(check(LAIN, alpha=[None, None, [given, None]]).ok, given)

    def test_paths_as_people_type_them(self):
        for given in (
            [0, 1, 1],
            ["S", "R", "R"],
            "SRR",
            "S, R, R",
            "s r r",
            "S → R -> R",
            ["S", None, "R"],
        ):
            self.assertTrue(check(LAIN, path=given).ok, given)
        numbered = Problem(lain.O, lain.pi, lain.A, lain.B, states=[1, 2])
        self.assertTrue(check(numbered, path="1 2 2").ok)
        with self.refuses("quotes"):
            check(numbered, path=[1, 1, 1])

    def test_nothing_filled_in_is_not_ok(self):
        self.assertFalse(check(LAIN).ok or check(LAIN, alpha=[[None, "?"]] * 3, path="").ok)

    def test_tables_that_cannot_be_marked_get_a_message(self):
        for pattern, tables in [
            ("alpha looks transposed", {"alpha": [[0.54, 0.041, 0.00959], [0.08, 0.168, 0.09048]]}),
            ("new_A looks transposed", {"new_A": [[0.159, 0.071], [0.841, 0.929]]}),
            ("wrong shape.*3 × 2", {"alpha": [[0.54, 0.08]]}),
            ("wrong shape.*comma", {"new_pi": [0, 79, 0, 21]}),
            ("upside down", {"beta": [[1, 1], [0.31, 0.52], [0.1465, 0.262]]}),
            ("wrong shape", {"p_obs": [0.1]}),
            ("logs", {"alpha": [[-0.616, -2.526], None, None]}),
            ("logaritmos", {"p_obs": -2.3, "lang": "es"}),
            ("not a number", {"p_obs": "0.1.0"}),
            ("not a number", {"p_obs": float("nan")}),
            ("not a number", {"p_obs": "1/0"}),
            ("one of the states", {"path": "S R X"}),
            ("one for each t", {"path": "S R"}),
            ("lang", {"lang": "fr"}),
        ]:
            with self.subTest(pattern), self.refuses(pattern):
                check(LAIN, **tables)
