"""The training loop and the helpers around it."""

import random
from collections import Counter
from fractions import Fraction
from itertools import pairwise
from math import inf, log, nan
from warnings import catch_warnings

import hmm_lesson as hmm
from hmm_lesson.alternatives import counting
from tests.support import Case, M, exact_step, python

O = [0, 2, 2, 1, 0, 0, 2]
EXACT_M = (
    [Fraction(str(p)) for p in M[0]],
    *([[Fraction(str(p)) for p in r] for r in m] for m in M[1:]),
)


class Loop(Case):
    def test_history_scores_each_model_and_the_last_is_returned(self):
        first = exact_step([O[:4]], *EXACT_M)
        second = exact_step([O[:4]], *first[:3])
        calls = []
        run = hmm.baum_welch(O[:4], *M, max_iterations=1, on_iteration=lambda *a: calls.append(a))
        self.assert_close((run.pi, run.A, run.B), first[:3])
        self.assert_close(calls, [(0, first[3]), (1, second[3])])
        self.assert_close(run.history, [first[3], second[3]])
        self.assertEqual((run.iterations, run.converged, run.log_p), (1, False, run.history[1]))
        self.assertIn("not converged", repr(run))

    def test_it_stops_at_the_first_gain_below_epsilon(self):
        run = hmm.baum_welch(O, *M, epsilon=0.01)
        *earlier, last = [b - a for a, b in pairwise(run.history)]
        self.assertTrue(run.converged and min(earlier) >= 0.01 > last)
        self.assertIn("Training: converged", repr(run))

    def test_fixed_tables_stay_and_the_others_move(self):
        for fixed in "pi", "A", "B", ("pi", "B"), {"A"}:
            run = hmm.baum_welch(O, *M, fixed=fixed, max_iterations=3)
            for name, start in zip(["pi", "A", "B"], M):
                self.assertEqual(getattr(run, name) == start, name in fixed)

    def test_a_students_step_gets_the_shape_given_and_may_scribble_on_it(self):
        for data in O, [O], [O, O[:2]]:

            def step(given, pi, A, B, data=data):
                self.assertEqual(given, data)
                update = hmm.baum_welch_step(given, pi, A, B)
                given.clear()
                A[0][0] = nan
                return update

            options = {"fixed": "A", "max_iterations": 3}
            found = hmm.baum_welch(data, *M, step=step, **options)
            self.assertEqual(found, hmm.baum_welch(data, *M, **options))

    def test_a_broken_step_is_named(self):
        for update in M, (*M, nan), (*M, 0.1), ([0.5, 0.6], *M[1:], -1), ([1], [[1]], [[1]], -1):
            with self.refuses("step returned"):
                hmm.baum_welch(O, *M, step=lambda *_, update=update: update)

    def test_bad_options(self):
        for name, value in [
            ("fixed", "AB"), ("epsilon", -1), ("epsilon", nan), ("max_iterations", 2.5),
            ("step", "scaled"), ("on_iteration", True), ("restarts", 0), ("seed", [1]),
            ("pi", [1]), ("B", M[1]),
        ]:  # fmt: skip
            with self.refuses(name):
                hmm.learn(O, 2, 3, **{name: value})

    def test_identical_states_cannot_move(self):
        half = [[0.5, 0.5]] * 2
        for pi, A in (
            (half[0], half),
            (half[0], [[0.9, 0.1], [0.1, 0.9]]),
            ([0.3, 0.7], [[0.3, 0.7]] * 2),
        ):
            with self.assertWarnsRegex(UserWarning, "identical") as caught:
                run = hmm.baum_welch([0, 1] * 3, pi, A, half)
            self.assert_close((run.pi, run.A, run.B, run.log_p), (pi, A, half, 6 * log(0.5)))
            self.assertEqual(caught.filename, __file__)

    def test_equal_emissions_can_come_apart_without_a_warning(self):
        with catch_warnings(action="error"):
            run = hmm.baum_welch([0, 0, 1, 1], [1, 0], [[0.5, 0.5], [0, 1]], [[0.5, 0.5]] * 2)
        self.assert_close(run.B, [[1, 0], [0, 1]], 0.01)

    def test_learn_returns_the_best_of_its_restarts(self):
        ends = []

        def note(k, log_p):
            ends[len(ends) - (k > 0) :] = [log_p]

        best = hmm.learn(
            O, 2, 3, A=M[1], fixed="A", restarts=4, seed=3, max_iterations=3, on_iteration=note
        )
        self.assertEqual((len(set(ends)), best.log_p, best.A), (4, max(ends), M[1]))

    def test_seeds_repeat_and_leave_the_global_generator_alone(self):
        state = random.getstate()
        for draw in (
            lambda seed: hmm.random_model(2, 3, seed=seed),
            lambda seed: hmm.sample(30, *M, seed=seed),
            lambda seed: hmm.learn(O, 2, 3, seed=seed, max_iterations=1),
        ):
            self.assertEqual(draw(0), draw(0))
            self.assertNotEqual(draw(0), draw(None))
        self.assertEqual(random.getstate(), state)


class Helpers(Case):
    def test_samples_follow_the_model(self):
        seen, path = hmm.sample(20_000, *M, seed=1)
        for pairs, matrix in (Counter(pairwise(path)), M[1]), (Counter(zip(path, seen)), M[2]):
            for i, row in enumerate(matrix):
                self.assert_close([pairs[i, j] / path.count(i) for j in range(len(row))], row, 0.02)
        starts = [hmm.sample(1, *M, seed=seed)[1][0] for seed in range(1000)]
        self.assert_close(sum(starts) / 1000, 0.75, 0.05)

    def test_counting(self):
        found = counting.count_model([[0, 2, 2], [1]], [[0, 0, 1], [0]], 2, 3)
        self.assert_close(found, ([1, 0], [[0.5, 0.5]] * 2, [[1 / 3] * 3, [0, 0, 1]]))
        found = counting.count_model([0, 2, 2], [0, 1, 1], 2, 3, pseudocount=1)
        self.assert_close(found[::2], ([2 / 3, 1 / 3], [[0.5, 0.25, 0.25], [0.2, 0.2, 0.6]]))
        for pattern, path, extra in (
            ("lengths", [0], 0),
            (r"path\[1\]", [0, 2], 0),
            ("pseudo", [0, 1], -1),
        ):
            with self.refuses(pattern):
                counting.count_model([0, 1], path, 2, 3, pseudocount=extra)

    def test_logsumexp(self):
        self.assert_close(hmm.logsumexp(log(p) for p in (0.2, 0.5)), log(0.7))
        self.assert_close(hmm.logsumexp([1000, 1000, -inf]), 1000 + log(2))
        for bad in [nan], [-inf, nan], [0, inf], ["1"], 3:
            with self.refuses("logs"):
                hmm.logsumexp(bad)

    def test_probabilities_refuses_what_is_no_log(self):
        for bad in nan, [[None]], "0.5", 1e9:
            with self.refuses("log_values"):
                hmm.probabilities(bad)

    def test_probabilities_refuses_a_model(self):
        with self.refuses("probabilities already"):
            hmm.probabilities(M[1])

    def test_normalize(self):
        self.assertEqual(hmm.normalize([Fraction(1), 2]), [Fraction(1, 3), Fraction(2, 3)])
        for bad in [0, 0], [[1, 1], [0, 0]], [2, -1], [nan], ["1"], []:
            with self.refuses("vector|matrix"):
                hmm.normalize(bad)

    def test_encode(self):
        self.assertEqual(hmm.encode(["b", 1, "b"]), ([0, 1, 0], ["b", 1]))
        self.assertEqual(hmm.encode("TA", "ACGT"), ([3, 0], list("ACGT")))
        for pattern, arguments in (
            (r"items\[1\]", ("AN", "AC")),
            ("repeats", ("A", "AA")),
            ("flat", ([[1]],)),
        ):
            with self.refuses(pattern):
                hmm.encode(*arguments)

    def test_importing_the_library_does_not_load_the_classroom(self):
        code = "import sys, hmm_lesson; print('hmm_lesson.classroom' in sys.modules)"
        self.assertEqual(python("-c", code).stdout, "False\n")
