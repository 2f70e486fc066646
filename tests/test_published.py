"""Results that others published."""

import hmm_lesson as hmm
from examples import eggs
from hmm_lesson.alternatives import scaled
from tests.support import FANS, Case

STEPS = hmm.baum_welch_step, scaled.baum_welch_step


class Published(Case):
    def test_stamp_tree_rings(self):
        """Stamp's model, with the results of the HMM lab in BYU's ACME course, volume 3."""
        O, model = (
            [0, 1, 0, 2],
            ([0.6, 0.4], [[0.7, 0.3], [0.4, 0.6]], [[0.1, 0.4, 0.5], [0.7, 0.2, 0.1]]),
        )
        self.assertEqual(hmm.viterbi(O, *model)[0], [1, 1, 1, 0])
        pi = [0.18816981, 0.81183019]
        A = [[0.55807991, 0.44192009], [0.49898142, 0.50101858]]
        B = [[0.23961928, 0.29844534, 0.46193538], [0.70056364, 0.21268397, 0.08675238]]
        for step in STEPS:
            self.assert_close(step(O, *model), (pi, A, B, -4.6429135909), 5e-9)

    def test_russell_and_norvig_umbrella(self):
        """As in hmmlearn's tests."""
        O, A, B = [0, 0, 1, 0, 0], [[0.7, 0.3], [0.3, 0.7]], [[0.9, 0.1], [0.2, 0.8]]
        log_alpha, log_p = hmm.forward(O, [0.5, 0.5], A, B)
        gamma = hmm.probabilities(hmm.compute_gamma(log_alpha, hmm.backward(O, A, B), log_p))
        self.assert_close(log_p, -3.3725, 5.1e-5)
        self.assert_close([g for g, _ in gamma], [0.8673, 0.8204, 0.3075, 0.8204, 0.8673], 5.1e-5)

    def test_eisner_ice_cream(self):
        """Eisner's diary, as in rust-bio's tests. A third state emits a final symbol, 4."""
        O = [int(cones) - 1 for cones in "2332323223133111211131211123323224"]
        A = [[0.8, 0.1, 0.1], [0.1, 0.8, 0.1], [0, 0, 1]]
        B = [[0.7, 0.2, 0.1, 0], [0.1, 0.2, 0.7, 0], [0, 0, 0, 1]]
        for step in STEPS:
            run = hmm.baum_welch(O, [0.3, 0.7, 0], A, B, max_iterations=10, step=step)
            self.assert_close(run.A, [[0.9337, 0.0663, 0], [0.0718, 0.865, 0.0632], A[2]], 5e-5)
            self.assert_close(run.B[0], [0.6407, 0.1481, 0.2112, 0], 5e-5)

    def test_eggs_as_nine_sequences(self):
        """Wikipedia's starting model, with the results of Egger's hidden-markov-examples."""
        O = [[0, 0]] * 6 + [[0, 1], [1, 1], [1, 0]]
        for step in STEPS:
            run = hmm.baum_welch(O, eggs.pi, eggs.A, eggs.B, epsilon=0, step=step)
            self.assert_close(
                [run.history[0], run.log_p], [-10.024586720876568, -9.024464380657642]
            )
            self.assert_close(run.A[0], [0.7549972129807376, 0.24500278701926237], 1e-9)

    def test_the_articles_pairwise_figures(self):
        """Wikipedia, "Baum-Welch algorithm"."""
        A, B = [[0.3973, 0.6027], [0.1833, 0.8167]], [[0.0441, 0.9559], [0.5752, 0.4248]]
        self.assert_close(eggs.article_step(), (A, B), 5e-5)

    def test_the_fans_watch_the_race(self):
        """The course's second Viterbi example: D N V D N."""
        path, log_delta, _ = hmm.viterbi([0, 1, 2, 0, 3], *FANS)
        self.assertEqual(path, [0, 1, 2, 0, 1])
        self.assert_close(hmm.probabilities(max(log_delta[-1])), 9.72e-6, 1e-15)
