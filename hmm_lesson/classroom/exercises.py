"""Exercises fit for paper, a different one for each student."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, pairwise, product
from math import prod
from operator import mul

from hmm_lesson.algorithms.viterbi import viterbi
from hmm_lesson.classroom.problem import Problem
from hmm_lesson.errors import HMMError
from hmm_lesson.logspace import probabilities
from hmm_lesson.simulation import Seed, generator
from hmm_lesson.validation.basics import check_count

type Tenths = Sequence[int]

LANES = 1009  # a prime, so that each lane runs through every kind of row
LIMITS = {"N": 4, "M": 6, "T": 10}


def exercise(seed: Seed, *, N: int = 2, M: int = 2, T: int = 3) -> Problem:
    """Make a problem in tenths on which the usual mistakes show.

    A is asymmetric, the states emit differently, O is not constant, and Viterbi meets no tie.
    Any 1,000 consecutive seeds give 1,000 different problems.

    >>> exercise(7) == exercise(7), exercise(7) == exercise(8)
    (True, False)
    """
    for (letter, most), value in zip(LIMITS.items(), (N, M, T)):
        if check_count(letter, value, least=2) > most:
            raise HMMError(
                f"{letter} is {value}; an exercise for paper has {letter} from 2 to {most}"
            )
    N, M, T, rng = int(N), int(M), int(T), generator(seed)

    # Number all the problems, and draw only those whose number leaves the seed's remainder.
    lane = rng.randrange(LANES) if seed is None or isinstance(seed, str) else int(seed) % LANES
    choices = [rows(N)] * (N + 1) + [rows(M)] * N
    count = prod(map(len, choices)) * M**T
    while True:
        code = rng.randrange(lane, count, LANES)
        picked, O = [], []
        for options in choices:
            code, i = divmod(code, len(options))
            picked.append(options[i])
        for _ in range(T):
            code, k = divmod(code, M)
            O.append(k)
        if is_instructive(O, A=picked[1 : N + 1], B=picked[N + 1 :]):
            pi, *rest = [[n / 10 for n in row] for row in picked]
            problem = Problem(O, pi, rest[:N], rest[N:])
            if not has_tie(problem):
                return problem


@cache
def rows(length: int) -> list[Tenths]:
    """List every way to share ten tenths, giving each entry at least one."""
    cuts = combinations(range(1, 10), length - 1)
    return [[b - a for a, b in pairwise([0, *cut, 10])] for cut in cuts]


def is_instructive(O: Sequence[int], A: Sequence[Tenths], B: Sequence[Tenths]) -> bool:
    """Would it matter if a student mixed up two times, two states, or the rows and columns of A?"""
    pairs = list(combinations(range(len(A)), 2))
    return (
        len(set(O)) > 1
        and any(A[i][j] != A[j][i] for i, j in pairs)
        and all(A[i] != A[j] for i, j in pairs)
        and all(max(abs(x - y) for x, y in zip(B[i], B[j])) >= 2 for i, j in pairs)
    )


def has_tie(problem: Problem) -> bool:
    """Does Viterbi meet two candidates within 2% of each other, which rounding could swap?"""
    delta = probabilities(viterbi(problem.O, problem.pi, problem.A, problem.B)[1])
    contests = [map(mul, row, column) for row, column in product(delta[:-1], zip(*problem.A))]
    return any(second > 0.98 * first for *_, second, first in map(sorted, [*contests, delta[-1]]))
