"""Genomics: find lost and gained copies of DNA in SIMULATED read depth.

python -m examples.copy_number

A sequencer reads a stretch more often the more copies there are of it. The hidden state is the
number of copies, 1, 2 or 3. The symbol is the depth of one window, binned into a few levels.
"""

from bisect import bisect
from itertools import groupby
from random import Random

from hmm_lesson import baum_welch, normalize, viterbi
from hmm_lesson.alternatives import scaled
from hmm_lesson.classroom import Problem

TRUTH = [(2, 300), (1, 60), (2, 400), (3, 120), (2, 250), (1, 25), (2, 200), (3, 45), (2, 100)]
EDGES = [12, 18, 24, 30, 36, 42, 48]  # depths at which the next level starts
LEVELS = ["<12", "12-17", "18-23", "24-29", "30-35", "36-41", "42-47", "48+"]


def simulate(seed: int) -> tuple[list[int], list[int]]:
    """Return the depth of each window, about 15 reads for each copy, and its true copies."""
    rng = Random(seed)
    copies = [*[n] * windows for n, windows in TRUTH]
    return [rng.binomialvariate(1000 * n, 0.015) for n in copies], copies


def changes(copies: list[int]) -> list[str]:
    """Describe each stretch that does not have the usual two copies.

    >>> changes([2, 1, 1, 2, 3])
    ['loss 1-2', 'gain 4-4']
    """
    found = []
    for n, group in groupby(enumerate(copies), key=lambda pair: pair[1]):
        windows = [window for window, _ in group]
        if n != 2:
            found.append(f"{'loss' if n < 2 else 'gain'} {windows[0]}-{windows[-1]}")
    return found


def run(seed: int = 1) -> tuple[Problem, float]:
    """Return the trained problem, and the share of windows with the right number of copies."""
    depths, truth = simulate(seed)
    O = [bisect(EDGES, depth) for depth in depths]

    # A rough start gives the states their meaning: low, middling and high depth.
    pi = [0.1, 0.8, 0.1]
    A = normalize([[98, 1, 1], [1, 98, 1], [1, 1, 98]])
    B = normalize([[4, 4, 2, 1, 1, 1, 1, 1], [1, 1, 2, 4, 4, 2, 1, 1], [1, 1, 1, 1, 1, 2, 4, 4]])
    model = baum_welch(O, pi, A, B, step=scaled.baum_welch_step)
    found = [state + 1 for state in viterbi(O, model.pi, model.A, model.B)[0]]

    share = sum(a == b for a, b in zip(found, truth)) / len(truth)
    print(f"SIMULATED read depth in {len(O):,} windows. {model}")
    print("True: ", ", ".join(changes(truth)))
    print("Found:", ", ".join(changes(found)))
    print(f"Windows with the right number of copies: {share:.1%}")
    return Problem(O, model.pi, model.A, model.B, ["1 copy", "2 copies", "3 copies"], LEVELS), share


if __name__ == "__main__":
    run()
