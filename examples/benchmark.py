"""Time hmm_lesson beside NLTK and hmmlearn. docs/performance.md has the method and the results.

pip install --group benchmark
python -m examples.benchmark [training] [inference] [startup] [growth] [--seed N]
"""

import argparse
import contextlib
import io
import logging
import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Any

import numpy as np
from hmmlearn.hmm import CategoricalHMM
from nltk.probability import DictionaryConditionalProbDist, DictionaryProbDist
from nltk.tag.hmm import HiddenMarkovModelTagger, HiddenMarkovModelTrainer

import hmm_lesson as hmm
from hmm_lesson.alternatives import scaled
from hmm_lesson.notation import Model, Step

UPDATES = 10
TRAINING = [  # N, M, T, number of sequences
    (2, 2, 3, 1),
    (2, 3, 40, 1),
    (2, 27, 3000, 1),
    (4, 6, 500, 1),
    (8, 20, 300, 1),
    (26, 26, 200, 1),
    (3, 6, 5, 300),
    (4, 5000, 2000, 1),
    (4, 5000, 10, 200),
]
INFERENCE = [(2, 2, 3), (2, 27, 3000), (8, 20, 300), (26, 26, 200), (4, 5000, 20)]


def best_times(*jobs: Callable[[], object]) -> list[float]:
    """Run the jobs in turn, at least five rounds and two seconds. Return each one's best time."""
    times: list[list[float]] = [[] for _ in jobs]
    while len(times[0]) < 5 or sum(map(sum, times)) < 2:
        for job, record in zip(jobs, times):
            start = perf_counter()
            job()
            record.append(perf_counter() - start)
    return [min(record) for record in times]


def nltk_model(model: Model) -> Any:
    """Build the same model in NLTK."""
    pi, A, B = model

    def rows(matrix: list[list[float]]) -> Any:
        dists = {i: DictionaryProbDist(dict(enumerate(row))) for i, row in enumerate(matrix)}
        return DictionaryConditionalProbDist(dists)

    symbols, states = list(range(len(B[0]))), list(range(len(A)))
    return HiddenMarkovModelTagger(symbols, states, rows(A), rows(B), rows([pi])[0])


def hmmlearn_model(model: Model, implementation: str = "log") -> Any:
    """Build the same model in hmmlearn."""
    peer = CategoricalHMM(
        len(model[0]),
        n_features=len(model[2][0]),
        n_iter=UPDATES,
        tol=-np.inf,
        init_params="",
        implementation=implementation,
    )
    peer.startprob_, peer.transmat_, peer.emissionprob_ = map(np.array, model)
    return peer


def time_training(sequences: list[list[int]], start: Model) -> list[float]:
    """Time ten updates: log space, scaled, NLTK, hmmlearn, and hmmlearn with scaling."""
    tagged = [[(k, None) for k in O] for O in sequences]
    column, lengths = np.array([[k] for O in sequences for k in O]), list(map(len, sequences))

    def ours(step: Step) -> hmm.Training:
        return hmm.baum_welch(sequences, *start, epsilon=0, max_iterations=UPDATES, step=step)

    def nltk() -> None:
        trainer = HiddenMarkovModelTrainer(range(len(start[0])), range(len(start[2][0])))
        with contextlib.redirect_stdout(io.StringIO()):
            trainer.train_unsupervised(
                tagged, model=nltk_model(start), max_iterations=UPDATES, convergence_logprob=-1
            )

    def hmmlearn(implementation: str) -> Any:
        return hmmlearn_model(start, implementation).fit(column, lengths)

    steps = hmm.baum_welch_step, scaled.baum_welch_step
    for step in steps:  # a race counts only if both reach the same place
        np.testing.assert_allclose(ours(step).B, hmmlearn("log").emissionprob_, atol=1e-8)
    peers = nltk, partial(hmmlearn, "log"), partial(hmmlearn, "scaling")
    return best_times(*[partial(ours, step) for step in steps], *peers)


def training(seed: int) -> None:
    peers = "NLTK", "hmmlearn", "its scaling"
    header("N, M, T", *[*(f"{way}: ms", *peers) for way in ("Log space", "Scaled")])
    for N, M, T, R in TRAINING:
        truth = hmm.random_model(N, M, seed=seed)
        sequences = [hmm.sample(T, *truth, seed=seed + r)[0] for r in range(R)]
        times = time_training(sequences, hmm.random_model(N, M, seed=seed + 1))
        size = f"{N}, {M}, {T}" + (f" × {R} sequences" if R > 1 else "")
        row(size, *[*ratios(ours, *times[2:]) for ours in times[:2]])


def time_inference(N: int, M: int, T: int, seed: int) -> dict[str, list[float]]:
    """Time each function beside NLTK's and hmmlearn's. The peers' models are built beforehand."""
    model = hmm.random_model(N, M, seed=seed)
    O, _ = hmm.sample(T, *model, seed=seed)
    nltk, hmmlearn = nltk_model(model), hmmlearn_model(model)
    tagged, column, rng = [(k, None) for k in O], np.array([O]).T, np.random.default_rng(seed)
    return {
        "forward": best_times(
            lambda: hmm.forward(O, *model),
            lambda: nltk.log_probability(tagged),
            lambda: hmmlearn.score(column),
        ),
        "viterbi": best_times(
            lambda: hmm.viterbi(O, *model),
            lambda: nltk.best_path(O),
            lambda: hmmlearn.decode(column),
        ),
        "sample": best_times(
            lambda: hmm.sample(T, *model, seed=seed),
            lambda: nltk.random_sample(rng, T),
            lambda: hmmlearn.sample(T, random_state=seed),
        ),
    }


def inference(seed: int) -> None:
    names = "forward", "viterbi", "sample"
    header("N, M, T", *[*(f"`{name}`: ms", "NLTK", "hmmlearn") for name in names])
    for N, M, T in INFERENCE:
        times = time_inference(N, M, T, seed)
        row(f"{N}, {M}, {T}", *[*ratios(*times[name]) for name in names])


def python(code: str) -> str:
    """Run code in a new process, with the bytecode cache on, as a user has it."""
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    return subprocess.check_output([sys.executable, "-c", code], text=True, env=environment)


def startup(seed: int) -> None:
    ours = "from hmm_lesson import *; baum_welch_step(lain.O, lain.pi, lain.A, lain.B)"
    header("Import and one Lain step: ms", "`import hmmlearn.hmm`")
    row(*ratios(*best_times(partial(python, ours), partial(python, "import hmmlearn.hmm"))))


def growth(seed: int) -> None:
    header("One step, N = 2, M = 27", "T", "Seconds", "Peak MB of the process")
    for name, step in ("Log space", "hmm"), ("Scaled", "scaled"):
        for T in 10_000, 100_000:
            code = f"""if True:
                import pathlib, time, hmm_lesson as hmm
                from hmm_lesson.alternatives import scaled
                model = hmm.random_model(2, 27, seed={seed})
                O, _ = hmm.sample({T}, *model, seed={seed})
                start = time.perf_counter()
                {step}.baum_welch_step(O, *model)
                print(time.perf_counter() - start)
                print(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
            """
            seconds, kilobytes = min(tuple(map(float, python(code).split())) for _ in range(3))
            row(name, f"{T:,}", f"{seconds:.3f}", f"{kilobytes * 1.024 / 1000:.0f}")


def ratios(ours: float, *peers: float) -> list[str]:
    """Give our milliseconds, then each peer's time over ours."""
    return [f"{ours * 1000:.3g}", *[f"{float(f'{peer / ours:.2g}'):g}×" for peer in peers]]


def header(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parts = {part.__name__: part for part in (training, inference, startup, growth)}
    parser = argparse.ArgumentParser(description="Time hmm_lesson beside NLTK and hmmlearn.")
    parser.add_argument("parts", nargs="*", choices=parts, help="default: all")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    logging.disable()  # hmmlearn remarks on every model with more parameters than data
    for name in arguments.parts or parts:
        parts[name](arguments.seed)


if __name__ == "__main__":
    main()
