"""Models, random cases, and an oracle that enumerates every path in exact arithmetic."""

import math
import subprocess
import sys
import unittest
from fractions import Fraction
from itertools import pairwise, product
from os import environ
from pathlib import Path
from random import Random

from hmm_lesson import HMMError

ROOT = Path(__file__).parents[1]
M = [0.25, 0.75], [[0.8, 0.2], [0.4, 0.6]], [[0.5, 0.3, 0.2], [0.1, 0.2, 0.7]]
Z = [1, 0], [[0.5, 0.5], [0, 1]], [[1, 0], [0, 1]]
FANS = (
    [0.8, 0.1, 0.1],
    [[0, 0.9, 0.1], [0, 0.5, 0.5], [0.3, 0.5, 0.2]],
    [[0.2, 0, 0, 0, 0.8], [0, 0.1, 0.3, 0.1, 0.5], [0, 0.2, 0.25, 0.3, 0.25]],
)


class Case(unittest.TestCase):
    def assert_close(self, found, expected, tolerance=1e-10):
        if isinstance(expected, list | tuple):
            self.assertEqual(len(found), len(expected))
            for a, b in zip(found, expected):
                self.assert_close(a, b, tolerance)
        else:
            self.assertAlmostEqual(found, expected, delta=tolerance)

    def refuses(self, pattern):
        return self.assertRaisesRegex(HMMError, pattern)


def python(*arguments, cwd=ROOT):
    """Run Python as a user would, with this checkout importable."""
    env = environ | {"PYTHONPATH": str(ROOT), "NO_COLOR": "1"}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")


def random_cases(count, several=False):
    """Yield (sequences, model) in Fractions: N and M from 1, T from 1, with zeros, all possible."""
    rng = Random(2027)

    def row(length):
        weights = [rng.choice([0, 0, 1, 2, 3, 5, 7]) for _ in range(length)]
        weights[rng.randrange(length)] += 1
        return [Fraction(w, sum(weights)) for w in weights]

    while count:
        N, symbols = rng.randint(1, 3), rng.randint(1, 4)
        model = row(N), [row(N) for _ in range(N)], [row(symbols) for _ in range(N)]
        lengths = [rng.randint(1, 4) for _ in range(rng.randint(2, 3) if several else 1)]
        sequences = [rng.choices(range(symbols), k=T) for T in lengths]
        if all(any(joint(O, *model).values()) for O in sequences):
            count -= 1
            yield sequences, model


def joint(O, pi, A, B):
    """Map each path to P(O, path)."""
    return {
        Q: pi[Q[0]]
        * math.prod(A[i][j] for i, j in pairwise(Q))
        * math.prod(B[i][k] for i, k in zip(Q, O))
        for Q in product(range(len(pi)), repeat=len(O))
    }


def exact_tables(O, pi, A, B):
    """Return α, β, P, γ and ξ, each from its definition as a sum over paths."""
    T, S, paths = len(O), range(len(pi)), joint(O, pi, A, B)
    p = sum(paths.values())

    def through(paths, t, *states):
        return sum(w for Q, w in paths.items() if Q[t : t + len(states)] == states)

    alpha = [[through(joint(O[: t + 1], pi, A, B), t, i) for i in S] for t in range(T)]
    beta = [[sum(joint(O[t:], A[i], A, B).values()) for i in S] for t in range(1, T)]
    gamma = [[through(paths, t, i) / p for i in S] for t in range(T)]
    xi = [[[through(paths, t, i, j) / p for j in S] for i in S] for t in range(T - 1)]
    return alpha, [*beta, [1] * len(pi)], p, gamma, xi


def exact_step(sequences, pi, A, B):
    """Return π̂, Â, B̂ and log P, by counting along every path with its posterior weight."""
    starts, moves, emissions = [0] * len(pi), [[0] * len(r) for r in A], [[0] * len(r) for r in B]
    log_p = 0
    for O in sequences:
        paths = joint(O, pi, A, B)
        p = sum(paths.values())
        log_p += math.log(p.numerator) - math.log(p.denominator)
        for Q, w in paths.items():
            starts[Q[0]] += w / p
            for i, j in pairwise(Q):
                moves[i][j] += w / p
            for i, k in zip(Q, O):
                emissions[i][k] += w / p

    def rows(counts, old):
        return [[c / sum(r) for c in r] if any(r) else o for r, o in zip(counts, old)]

    return rows([starts], [pi])[0], rows(moves, A), rows(emissions, B), log_p
