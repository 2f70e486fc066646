"""The egg example of Wikipedia's "Baum-Welch algorithm" article, beside a true step.

python -m examples.eggs

A hen is in one of two hidden states, and each day there are no eggs (0) or eggs (1).
"""

from collections.abc import Callable
from itertools import pairwise

from hmm_lesson import baum_welch_step, log_likelihood, normalize
from hmm_lesson.alternatives.paths import enumerate_paths

O = [0, 0, 0, 0, 0, 1, 1, 0, 0, 0]
pi = [0.2, 0.8]
A = [[0.5, 0.5], [0.3, 0.7]]
B = [[0.3, 0.7], [0.8, 0.2]]

WHY = """
They differ because the article's method is not Baum-Welch:
- It cuts O into pairs of days and starts each pair from π. ξ uses the whole sequence.
- It divides by the probability of each pair's best path. ξ divides by the sum over all paths.
- For B it keeps one best path for each pair. γ shares each day among the states.
Only the true step is sure never to lower P(O) (§5)."""


def best(pair: tuple[int, int], allowed: Callable[[list[int]], bool] = lambda Q: True) -> float:
    """The probability of the best allowed path through two days."""
    return max(p for Q, p in enumerate_paths(pair, pi, A, B) if allowed(Q))


def move_score(i: int, j: int) -> float:
    """The article's figure for i → j: that path against the best path, over all nine pairs."""
    pairs = list(pairwise(O))
    return sum(best(pair, lambda Q: [i, j] == Q) for pair in pairs) / sum(map(best, pairs))


def emission_score(i: int, k: int) -> float:
    """The article's figure for i emitting k, over the pairs that hold k."""

    def with_k_from_i(pair: tuple[int, int]) -> float:
        return best(pair, lambda Q: all(q == i for q, seen in zip(Q, pair) if seen == k))

    pairs = [pair for pair in pairwise(O) if k in pair]
    return sum(map(with_k_from_i, pairs)) / sum(map(best, pairs))


def article_step() -> tuple[list[list[float]], list[list[float]]]:
    """Return the article's new A and B. It gives no figures for π."""
    moves = [[move_score(i, j) for j in (0, 1)] for i in (0, 1)]
    emissions = [[emission_score(i, k) for k in (0, 1)] for i in (0, 1)]
    return normalize(moves), normalize(emissions)


def main() -> None:
    article_A, article_B = article_step()
    new_pi, new_A, new_B, log_p = baum_welch_step(O, pi, A, B)
    print(f"{'':6}{'Start':18}{'The article':18}Baum-Welch")
    names = "π", "A[0]", "A[1]", "B[0]", "B[1]"
    columns = [pi, *A, *B], [pi, *article_A, *article_B], [new_pi, *new_A, *new_B]
    for name, *rows in zip(names, *columns):
        print(f"{name:6}" + "    ".join(f"{row[0]:.4f}  {row[1]:.4f}" for row in rows))
    after = log_likelihood(O, pi, article_A, article_B), log_likelihood(O, new_pi, new_A, new_B)
    print(f"{'log P':6}{log_p:<18.4f}{after[0]:<18.4f}{after[1]:.4f}")
    print(WHY)


if __name__ == "__main__":
    main()
