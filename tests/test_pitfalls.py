"""Inputs that make HMM code return NaN or a wrong number without a word."""

from copy import deepcopy
from fractions import Fraction
from itertools import repeat
from math import inf, log, nan

import hmm_lesson as hmm
from hmm_lesson import lain
from hmm_lesson.alternatives import counting, direct, paths, scaled
from tests.support import FANS, Case, M, Z

LAIN = lain.pi, lain.A, lain.B
STEPS = hmm.baum_welch_step, scaled.baum_welch_step, direct.baum_welch_step
ALL_STEPS = *STEPS, counting.viterbi_training_step


def tables(O, pi, A, B, module=hmm):
    alpha, p = module.forward(O, pi, A, B)
    return alpha, module.backward(O, A, B), p


# Every public function that takes a sequence and a model.
FUNCTIONS = [
    *ALL_STEPS,
    hmm.forward,
    hmm.viterbi,
    hmm.log_likelihood,
    direct.forward,
    paths.enumerate_paths,
    lambda O, *model: hmm.baum_welch(O, *model, max_iterations=2),
    lambda O, pi, A, B: hmm.learn(O, 2, 3, pi=pi, A=A, B=B, restarts=1, max_iterations=2),
    lambda O, *model: paths.q_function(O, model, model),
    lambda O, pi, A, B: hmm.backward(O, A, B),
    lambda O, pi, A, B: direct.backward(O, A, B),
    lambda O, pi, A, B: hmm.compute_xi(O, A, B, *tables([0, 1, 2], *M)),
    lambda O, pi, A, B: direct.compute_xi(O, A, B, *tables([0, 1, 2], *M, direct)),
    lambda O, pi, A, B: hmm.m_step(O, A, B, [[0, -inf]] * 3, [[[0, -inf], [-inf, -inf]]] * 2),
]


class RightAnswers(Case):
    def test_a_state_with_no_counts_keeps_its_row(self):
        for step in ALL_STEPS:
            _, A, _, _ = step([0, 0, 0, 1], Z[0], [[0.5, 0.5], [0.25, 0.75]], Z[2])
            self.assert_close(A, [[2 / 3, 1 / 3], [0.25, 0.75]])

    def test_sequences_of_length_one(self):
        for step in STEPS:
            pi, A, _, _ = step([[0], [2], [1]], *M)
            self.assert_close(pi, [577 / 1656, 1079 / 1656])
            self.assertEqual(A, M[1])

    def test_several_sequences_are_never_joined(self):
        for step in STEPS:
            _, A, _, log_p = step([[0, 0], [2, 2]], *M)
            self.assert_close([A[0], log_p], [[19268 / 20865, 1597 / 20865], log(999 / 50000)])

    def test_a_symbol_never_seen(self):
        for step in STEPS:
            self.assert_close(step([0, 1, 0], *M)[2][0], [1615 / 2434, 819 / 2434, 0])

    def test_calls_repeat_and_neither_change_nor_alias_their_arguments(self):
        for function in FUNCTIONS:
            arguments = deepcopy(([0, 1, 2], *M))
            self.assertEqual(function(*arguments), function(*arguments))
            self.assertEqual(arguments, ([0, 1, 2], *M))
        run = hmm.baum_welch([0, 1], *M, fixed=("pi", "A", "B"))
        for result in (run.pi, run.A, run.B), *(step([0], *M) for step in ALL_STEPS):
            for row in result[0], *result[1], *result[2]:
                self.assertIs(type(row), list)
                self.assertFalse(any(row is given for given in [M[0], *M[1], *M[2]]))

    def test_tuples_generators_and_whole_floats(self):
        for function in FUNCTIONS:
            found = function(iter([0.0, 1.0, 2.0]), tuple(M[0]), tuple(map(tuple, M[1])), M[2])
            self.assertEqual(found, function([0, 1, 2], *M))

    def test_float_noise_passes(self):
        for row in [0.01, 0.29, 0.7], [0.9, 0.1, 1 - 0.9 - 0.1], [0.3333333] * 3:
            run = hmm.baum_welch([0], [1], [[1]], [row], fixed="B")
            self.assert_close(run.B, [row], 1e-7)
            self.assert_close(sum(run.B[0]), 1, 1e-12)
            self.assertGreaterEqual(min(run.B[0]), 0)

    def test_long_sequences_do_not_drift(self):
        O, _ = hmm.sample(30_000, *M, seed=1)
        exact, fast = hmm.baum_welch_step(O, *M), scaled.baum_welch_step(O, *M)
        self.assert_close(fast[:3], exact[:3], 1e-9)
        self.assert_close(fast[3] / exact[3], 1, 1e-11)
        alpha_beta_p = tables(O, *M)
        gamma = hmm.probabilities(hmm.compute_gamma(*alpha_beta_p)[::100])
        xi = hmm.probabilities(hmm.compute_xi(O, *M[1:], *alpha_beta_p)[::100])
        for row in exact[0], *exact[1], *exact[2], *gamma, *(a + b for a, b in xi):
            self.assert_close(sum(row), 1, 1e-12)
            self.assertTrue(all(0 <= p <= 1 for p in row))

    def test_scaling_never_loses_a_state(self):
        model = [0.5, 0.5], [[1, 0], [0, 1]], [[0.9, 0.1], [0.1, 0.9]]
        # With A the identity there are two paths. The second O hides state 1 from β as well.
        for O in [0] * 400 + [1] * 800, [0] * 400 + [1] * 1200 + [0] * 400:
            pi, _, _, log_p = scaled.baum_welch_step(O, *model)
            self.assert_close(log_p, log(0.5) + O.count(0) * log(0.1) + sum(O) * log(0.9), 1e-8)
            self.assert_close(pi, [0, 1])

    def test_fractions_do_not_underflow(self):
        tiny = Fraction(1, 10**200)
        log_p = direct.baum_welch_step([0, 0, 0], [1], [[1]], [[tiny, 1 - tiny]])[3]
        self.assert_close(log_p, -600 * log(10))

    def test_q_is_minus_infinity_where_the_new_model_forbids_a_path(self):
        self.assertEqual(paths.q_function([0, 1], Z, LAIN), -inf)


class ClearErrors(Case):
    def all_refuse(self, pattern, O=(0, 1, 2), pi=M[0], A=M[1], B=M[2]):
        for number, function in enumerate(FUNCTIONS):
            with self.subTest(function=number), self.refuses(pattern):
                function(O, pi, A, B)

    def test_an_impossible_sequence(self):
        O = [0, 1, 0]
        self.assertEqual(hmm.forward(O, *Z)[1], -inf)
        self.assertEqual(hmm.log_likelihood([[0], O], *Z), -inf)
        for module in hmm, direct:
            with self.refuses("impossible.*position 2"):
                module.compute_gamma(*tables(O, *Z, module))
            with self.refuses("impossible.*position 2"):
                module.compute_xi(O, *Z[1:], *tables(O, *Z, module))
        with self.refuses("impossible.*position 2"):
            hmm.viterbi(O, *Z)
        with self.refuses("impossible.*position 2"):
            paths.q_function(O, Z, Z)
        for step in ALL_STEPS:
            with self.refuses("sequence 1.*impossible.*position 2"):
                hmm.baum_welch([[0], O], *Z, step=step)

    def test_bad_symbols(self):
        self.all_refuse(r"O\[1\] is 3.*0 to 2.*1-based", O=[1, 3, 2])
        self.all_refuse(r"O\[1\] is -1.*0 to 2; correct", O=[0, -1, 1])
        self.all_refuse(r"O\[1\] is 0.5, not a whole", O=[0, 0.5, 1])
        self.all_refuse(r"O\[0\] is 'a'.*encode", O=list("abc"))
        self.all_refuse("text.*encode", O="012")
        self.all_refuse("O is empty", O=[])
        self.all_refuse("O must be a list", O={0, 1})
        with self.refuses(r"O\[1\]\[0\] is 7"):
            hmm.baum_welch([[0], [7]], *M)
        with self.refuses("one flat sequence"):
            hmm.forward([[0], [1]], *M)

    def test_rows_that_miss_one(self):
        self.all_refuse(r"B\[0\] sums to 0.999, .*normalize$", B=[[0.333] * 3, M[2][1]])
        self.all_refuse("columns sum to 1.*transposed", A=[[0.8, 0.4], [0.2, 0.6]])
        with self.refuses("one more column"):
            hmm.viterbi([0, 1], *FANS[:2], [row[:4] for row in FANS[2]])
        with self.refuses("pi sums to 0.9"):
            hmm.sample(3, [0.5, 0.4], *M[1:])

    def test_bad_entries(self):
        for row in [1.2, -0.2], [nan, 0.5], ["0,5", 0.5], ["0.5", 0.5], [None, 1], [inf, 0]:
            self.all_refuse(r"A\[0\]\[0\] is ", A=[row, [0.4, 0.6]])

    def test_bad_shapes(self):
        self.all_refuse(r"B\[1\] has 2 entries", B=[M[2][0], [0.5, 0.5]])
        self.all_refuse("A is 2 × 3", A=M[2])
        self.all_refuse("B (has 1 rows|is 1 × 3)", B=M[2][:1])
        self.all_refuse("A is empty", A=[])
        with self.refuses("pi must be a list"):
            hmm.forward([0], {0: 0.25, 1: 0.75}, *M[1:])
        with self.refuses("pi has 1 entries"):
            hmm.forward([0], [1], *M[1:])

    def test_probabilities_where_logs_belong(self):
        O, A, B = lain.O, lain.A, lain.B
        log_alpha, log_beta, log_p = logs = tables(O, *LAIN)
        alpha, beta, p = hmm.probabilities(logs)
        for wrong in (alpha, beta, p), (alpha, log_beta, log_p), (log_alpha, log_beta, p):
            with self.refuses("not probabilities"):
                hmm.compute_gamma(*wrong)
            with self.refuses("not probabilities"):
                hmm.compute_xi(O, A, B, *wrong)
        with self.refuses("same run"):
            hmm.compute_gamma(log_alpha, log_beta, hmm.forward([0, 0, 0], *LAIN)[1])
        with self.refuses("same sequence"):
            hmm.compute_gamma(log_alpha, hmm.backward([0, 0, 0], A, B), log_p)
        log_gamma, log_xi = hmm.compute_gamma(*logs), hmm.compute_xi(O, A, B, *logs)
        with self.refuses("log_gamma.*not probabilities"):
            hmm.m_step(O, A, B, hmm.probabilities(log_gamma), log_xi)
        with self.refuses("log_xi.*not probabilities"):
            hmm.m_step(O, A, B, log_gamma, hmm.probabilities(log_xi))
        with self.refuses("not logs"):
            direct.compute_gamma(*logs)

    def test_underflow_is_explained_even_before_it_reaches_zero(self):
        model = [1.0], [[1.0]], [[0.5, 0.5]]  # P = 2 ** -T
        for T, p in (1070, 2.0**-1070), (1100, 0.0):
            self.assertEqual(direct.forward([0] * T, *model)[1], p)
            with self.refuses("underflow"):
                direct.compute_gamma(*tables([0] * T, *model, direct))
            with self.refuses("underflow"):
                direct.compute_xi([0] * T, *model[1:], *tables([0] * T, *model, direct))
            with self.refuses("underflow"):
                direct.baum_welch_step([0] * T, *model)

    def test_limits(self):
        self.all_refuse("limit", O=range(10**12))
        self.all_refuse("limit", O=[0] * 2_500_001)
        for too_much in (
            lambda: hmm.forward(repeat(0), *M),
            lambda: hmm.baum_welch([[0] * 1000] * 10**6, *M),
            lambda: hmm.learn([0], 10**5, 2),
            lambda: hmm.random_model(2, 10**9),
            lambda: hmm.sample(10**9, *M),
            lambda: paths.enumerate_paths([0] * 20, *M),
            lambda: paths.q_function([0] * 20, M, M),
        ):
            with self.refuses("limit"):
                too_much()
