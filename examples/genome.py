"""Genomics: split DNA into AT-rich and GC-rich stretches.

python -m examples.genome [FILE.fasta]

With no file, the genome is SIMULATED, so that the answer can be compared with the truth.
"""

import argparse
import re
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from hmm_lesson import HMMError, Training, baum_welch, encode, sample, viterbi
from hmm_lesson.alternatives import scaled
from hmm_lesson.classroom import progress

BASES = "ACGT"
MOST_BASES = 2_500_000  # the library's limit, with two states
START = [0.5, 0.5], [[0.999, 0.001], [0.001, 0.999]], [[0.3, 0.2, 0.2, 0.3], [0.2, 0.3, 0.3, 0.2]]


def read_fasta(lines: Iterable[str]) -> list[tuple[str, str]]:
    """Return the name and the bases of each record.

    >>> read_fasta([">one", "acgn", "TT", "", ">two", "GU"])
    [('one', 'ACGNTT'), ('two', 'GT')]
    """
    records: list[tuple[str, list[str]]] = [("unnamed", [])]
    size = 0
    for number, line in enumerate(map(str.strip, lines), start=1):
        if line.startswith(">"):
            records.append((line[1:].strip(), []))
        elif not line.startswith(";"):
            bases = "".join(line.upper().replace("U", "T").split())
            if odd := re.search("[^ACGTNRYSWKMBDHV-]", bases):  # all but ACGT mean "not sure"
                raise HMMError(f"line {number} holds {odd[0]!r}, which is not a DNA base")
            if (size := size + len(bases)) > MOST_BASES:
                raise HMMError(f"the file has more than {MOST_BASES:,} bases; use a part of it")
            records[-1][1].append(bases)
    return [(name, "".join(parts)) for name, parts in records if any(parts)]


def run(records: list[tuple[str, str]]) -> tuple[Training, list[list[int]]]:
    """Train on all the records and print their stretches. Unknown bases keep their positions."""
    places = [[t for t, base in enumerate(dna) if base in BASES] for _, dna in records]
    sequences = [encode([dna[t] for t in at], BASES)[0] for (_, dna), at in zip(records, places)]
    if not any(sequences):
        raise HMMError("there is no A, C, G or T to train on")
    known = [O for O in sequences if O]
    model = baum_welch(known, *START, step=scaled.baum_welch_step, on_iteration=progress)
    print(f"\n{model}\nPositions count from 0, and a stretch stops just before its end.")

    paths = [viterbi(O, model.pi, model.A, model.B)[0] if O else [] for O in sequences]
    for (name, _), at, path in zip(records, places, paths):
        print(name if path else f"{name}: no known bases")
        for state, group in groupby(zip(at, path), key=lambda pair: pair[1]):
            stretch, gc = [t for t, _ in group], model.B[state][1] + model.B[state][2]
            print(f"  {stretch[0]:>8} to {stretch[-1] + 1:>8}   state {state}, GC {gc:.0%}")
    return model, paths


def simulate(seed: int = 1) -> tuple[str, list[int]]:
    """Make up 20,000 bases, and return them with their true states."""
    A, B = [[0.9995, 0.0005], [0.0004, 0.9996]], [[0.33, 0.17, 0.19, 0.31], [0.21, 0.28, 0.3, 0.21]]
    O, truth = sample(20_000, [0.5, 0.5], A, B, seed=seed)
    return "".join(BASES[k] for k in O), truth


def main() -> None:
    parser = argparse.ArgumentParser(description="Split DNA by base composition.")
    parser.add_argument("file", nargs="?", type=Path, help="FASTA; default: a simulated genome")
    if (file := parser.parse_args().file) is None:
        dna, truth = simulate()
        _, (path,) = run([("SIMULATED genome", dna)])
        print(f"In the true state: {sum(a == b for a, b in zip(path, truth)) / len(dna):.1%}")
        return
    try:
        with file.open(encoding="utf-8-sig") as lines:
            run(read_fasta(lines))
    except UnicodeDecodeError:
        parser.error(f"{file} is not UTF-8 text; unzip it, or save it again as UTF-8")
    except (OSError, HMMError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
