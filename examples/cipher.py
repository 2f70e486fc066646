"""Cryptanalysis: break a substitution cipher, knowing only which letters follow which.

python -m examples.cipher [--letters 1500]

The hidden states are the plain letters and the symbols are the cipher's. A is fixed to the
letter pairs of Python's manual, so all that is left to learn is B, which is the key. The message
is another text: the essay on heaps in Python's `heapq`. The key is random, and hides spaces too.
"""

import argparse
import heapq
from random import Random
from string import ascii_lowercase

from examples.vowels import letters, read_letters
from hmm_lesson import HMMError, baum_welch, encode, normalize, viterbi
from hmm_lesson.alternatives import counting, scaled
from hmm_lesson.classroom import progress

ALPHABET = ascii_lowercase + " "
N = len(ALPHABET)


def numbers(text: str) -> list[int]:
    """Number the letters of a text, leaving out any that are not in the alphabet."""
    return encode([c for c in text if c in ALPHABET], ALPHABET)[0]


def spell(sequence: list[int]) -> str:
    return "".join(ALPHABET[k] for k in sequence)


def shares(text: list[int]) -> list[float]:
    """How common each letter is. None gets 0."""
    return normalize([text.count(k) + 1 for k in range(N)])


def crack(cipher: list[int], language: list[int]) -> list[int]:
    """Return the likeliest plain text, given a sample of its language."""
    pi = shares(language)
    _, A, _ = counting.count_model(language, language, N, N, pseudocount=0.5)
    # Most random starts end in a poor optimum. Better: a letter is about as common as its disguise.
    B = normalize([[min(p / q, q / p) ** 2 for q in shares(cipher)] for p in pi])
    best = baum_welch(
        cipher,
        pi,
        A,
        B,
        fixed=("pi", "A"),
        epsilon=0.01,
        step=scaled.baum_welch_step,
        on_iteration=progress,
    )
    print(f"\n{best}")
    return viterbi(cipher, best.pi, best.A, best.B)[0]


def run(length: int = 1500, seed: int = 1) -> float:
    """Encipher the message, crack it, and return the share of its letters recovered."""
    message = numbers(letters(heapq.__about__))[:length]
    key = Random(seed).sample(range(N), N)
    cipher = [key[k] for k in message]
    guess = crack(cipher, numbers(read_letters(None)[:200_000]))

    hits = [a == b for a, b in zip(message, guess) if ALPHABET[a] != " "]
    for title, text in ("Cipher", cipher), ("Guess", guess), ("Message", message):
        print(f"{title:8}{spell(text[:80])}")
    print(f"Letters recovered: {sum(hits) / len(hits):.1%} of {len(hits):,}, not counting spaces")
    return sum(hits) / len(hits)


def main() -> None:
    parser = argparse.ArgumentParser(description="Break a substitution cipher.")
    parser.add_argument("--letters", type=int, default=1500, help="the length of the message")
    args = parser.parse_args()
    try:
        run(max(args.letters, 0))
    except HMMError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
