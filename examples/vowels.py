"""Cryptanalysis: two hidden states find the vowels of a text, with no help.

python -m examples.vowels [FILE] [--letters 10000] [--restarts 8] [--seed 1]
"""

import argparse
import unicodedata
from pathlib import Path
from pydoc_data.topics import topics

from hmm_lesson import HMMError, Training, encode, learn
from hmm_lesson.alternatives import scaled
from hmm_lesson.classroom import progress


def letters(text: str) -> str:
    """Lower the case, strip the accents, and turn each run of other characters into one space.

    >>> letters("¡Qué   año, Sancho!")
    'que ano sancho'
    """
    plain = unicodedata.normalize("NFKD", text).casefold()
    kept = (c for c in plain if unicodedata.category(c) not in ("Mn", "Cf"))  # accents, invisibles
    return " ".join("".join(c if c.isalpha() else " " for c in kept).split())


def read_letters(file: Path | None) -> str:
    """Read a UTF-8 file or, with no file, the English manual that ships with Python."""
    try:
        return letters(file.read_text(encoding="utf-8") if file else " ".join(topics.values()))
    except UnicodeDecodeError:
        raise HMMError(f"{file} is not UTF-8 text; save it again as UTF-8") from None


def favourites(training: Training, symbols: list[str]) -> list[list[str]]:
    """List, for each of two states, the symbols that it emits more often than the other does."""
    B = training.B
    return [[s for k, s in enumerate(symbols) if B[i][k] > B[1 - i][k]] for i in (0, 1)]


def run(text: str, restarts: int = 8, seed: int = 1) -> Training:
    """Learn two states from the letters, and print what each one favours."""
    O, symbols = encode(text)
    if len(symbols) < 2:
        raise HMMError("the text needs at least two different letters")
    print(f"{len(O):,} letters and spaces, {len(symbols)} symbols, {restarts} random starts")
    best = learn(
        O,
        N=2,
        M=len(symbols),
        restarts=restarts,
        seed=seed,
        epsilon=0.01,
        max_iterations=200,
        step=scaled.baum_welch_step,
        on_iteration=progress,
    )
    print(f"\nBest run. {best}")
    for i, favoured in enumerate(favourites(best, symbols)):
        print(f"State {i} favours:", *["(space)" if s == " " else s for s in favoured])
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn two states from the letters of a text.")
    parser.add_argument("file", nargs="?", type=Path, help="UTF-8 text; default: Python's manual")
    parser.add_argument("--letters", type=int, default=10_000, help="how many to use")
    parser.add_argument("--restarts", type=int, default=8)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.letters < 2:
        parser.error("--letters must be 2 or more")
    try:
        run(read_letters(args.file)[: args.letters], args.restarts, args.seed)
    except (OSError, HMMError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
