"""Every algorithm against exact enumeration of all paths."""

from fractions import Fraction
from itertools import pairwise
from math import log
from random import Random
from warnings import catch_warnings

import hmm_lesson as hmm
from hmm_lesson.alternatives import direct, paths, scaled
from tests.support import Case, exact_step, exact_tables, joint, random_cases


class Enumeration(Case):
    def test_tables_and_the_identities_of_section_4(self):
        for (O,), (pi, A, B) in random_cases(120):
            log_alpha, log_p = hmm.forward(O, pi, A, B)
            log_beta = hmm.backward(O, A, B)
            log_gamma = hmm.compute_gamma(log_alpha, log_beta, log_p)
            log_xi = hmm.compute_xi(O, A, B, log_alpha, log_beta, log_p)
            found = hmm.probabilities([log_alpha, log_beta, log_p, log_gamma, log_xi])
            self.assert_close(found, exact_tables(O, pi, A, B))
            *_, gamma, xi = found
            self.assert_close([sum(row) for row in gamma], [1] * len(O))
            self.assert_close([[sum(row) for row in arcs] for arcs in xi], gamma[:-1])
            self.assert_close([[sum(c) for c in zip(*arcs)] for arcs in xi], gamma[1:])
            new = hmm.m_step(O, A, B, log_gamma, log_xi)
            self.assert_close(new, exact_step([O], pi, A, B)[:3])

    def test_direct_is_exact(self):
        for (O,), (pi, A, B) in random_cases(60):
            alpha, p = direct.forward(O, pi, A, B)
            beta = direct.backward(O, A, B)
            gamma = direct.compute_gamma(alpha, beta, p)
            xi = direct.compute_xi(O, A, B, alpha, beta, p)
            self.assertEqual((alpha, beta, p, gamma, xi), exact_tables(O, pi, A, B))

    def test_every_step_on_one_sequence_and_on_several(self):
        for sequences, model in [*random_cases(80), *random_cases(80, several=True)]:
            expected = exact_step(sequences, *model)
            for step in hmm.baum_welch_step, scaled.baum_welch_step, direct.baum_welch_step:
                found = step(sequences, *model)
                self.assert_close(found, expected)
                for rows, exact_rows in zip(found[1:3], expected[1:3]):
                    zeros = [[p == 0 for p in row] for row in exact_rows]
                    self.assertEqual([[p == 0 for p in row] for row in rows], zeros)
            self.assertEqual(direct.baum_welch_step(sequences, *model)[:3], expected[:3])
            self.assert_close(hmm.log_likelihood(sequences, *model), expected[3])

    def test_scaling_with_entries_near_the_smallest_float(self):
        rng = Random(1)

        def row(length):
            weights = [
                Fraction(1, 10 ** rng.choice([0, 0, 1, 60, 120, 250])) for _ in range(length)
            ]
            return [w / sum(weights) for w in weights]

        for _ in range(60):
            model = row(2), [row(2), row(2)], [row(3), row(3)]
            O = rng.choices(range(3), k=4)
            self.assert_close(scaled.baum_welch_step(O, *model), exact_step([O], *model), 1e-9)

    def test_viterbi_finds_the_best_path_and_gives_ties_to_the_lowest_state(self):
        for (O,), model in random_cases(300):
            exact = joint(O, *model)
            best = min(exact, key=lambda Q: (-exact[Q], Q[::-1]))
            path, log_delta, psi = hmm.viterbi(O, *model)
            self.assertEqual(path, list(best))
            self.assert_close(max(log_delta[-1]), log(exact[best]))
            self.assertEqual(psi[0], [None] * len(model[0]))

    def test_a_tie_is_not_broken_by_rounding(self):
        for a in range(1, 100):  # π₀ × B₀ = π₁ × B₁ = a (100 − a) / 20,000
            pi, b = [a / 100, (100 - a) / 100], [(100 - a) / 200, a / 200]
            path, _, _ = hmm.viterbi([0], pi, [[1, 0], [0, 1]], [[p, 1 - p] for p in b])
            self.assertEqual(path, [0])

    def test_paths_and_q(self):
        for (O,), old in random_cases(60):
            exact = joint(O, *old)
            self.assertEqual({tuple(Q): p for Q, p in paths.enumerate_paths(O, *old)}, exact)
            new = exact_step([O], *old)[:3]
            after, total = joint(O, *new), sum(exact.values())
            q = sum(p / total * log(after[Q]) for Q, p in exact.items() if p)
            self.assert_close(paths.q_function(O, new, old), q)
            self.assertGreaterEqual(q, paths.q_function(O, old, old) - 1e-12)

    def test_log_p_never_falls(self):
        for sequences, model in random_cases(30, several=True):
            with self.subTest(model=model), catch_warnings(action="ignore"):
                history = hmm.baum_welch(sequences, *model, epsilon=0, max_iterations=20).history
                for before, after in pairwise(history):
                    self.assertGreaterEqual(after, before - 1e-12)
