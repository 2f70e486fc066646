"""Speech: recognise isolated words, with a left-to-right model for each. The audio is SIMULATED.

python -m examples.speech

A recogniser cuts sound into frames and replaces each with the number of the nearest entry in a
codebook. Here each sound lasts a few frames, and noise often gives a frame the wrong number.
"cat", "act" and "tack" have the same sounds, so only their order tells them apart.
"""

from random import Random

from hmm_lesson import Training, baum_welch, log_likelihood, normalize
from hmm_lesson.alternatives import counting, scaled

CODEBOOK = "aeiktsnp"
WORDS = {"cat": "kat", "act": "akt", "tack": "tak", "stack": "stak", "kit": "kit", "tick": "tik"}
N, M, NOISE = 4, len(CODEBOOK), 0.3


def utter(word: str, rng: Random) -> list[int]:
    """Simulate the frames of one spoken word."""
    clean = [*[CODEBOOK.index(sound)] * rng.randint(3, 7) for sound in WORDS[word]]
    return [rng.randrange(M) if rng.random() < NOISE else k for k in clean]


def train(utterances: list[list[int]]) -> Training:
    """Fit a model that may stay in a state or move to the next. Zeros in A stay zeros."""
    pi = [1] + [0] * (N - 1)
    A = normalize([[{i: 4, i + 1: 1}.get(j, 0) for j in range(N)] for i in range(N)])
    # For a first B, cut each utterance into N equal parts, one for each state.
    parts = [[N * t // len(O) for t in range(len(O))] for O in utterances]
    _, _, B = counting.count_model(utterances, parts, N, M, pseudocount=1)
    return baum_welch(utterances, pi, A, B, epsilon=0.01, step=scaled.baum_welch_step)


def recognise(O: list[int], models: dict[str, Training]) -> str:
    """Choose the word whose model makes the frames likeliest."""
    scores = {word: log_likelihood(O, m.pi, m.A, m.B) for word, m in models.items()}
    return max(scores, key=scores.__getitem__)


def run(seed: int = 1, training: int = 30, held_out: int = 50) -> tuple[dict[str, Training], float]:
    """Return the models, and their accuracy on utterances that they were not trained on."""
    rng = Random(seed)
    models = {word: train([utter(word, rng) for _ in range(training)]) for word in WORDS}

    print(f"SIMULATED speech: {training} utterances of each word to train, {held_out} held out.")
    print("said \\ heard", *[f"{word:>6}" for word in WORDS])
    right = 0
    for word in WORDS:
        heard = [recognise(utter(word, rng), models) for _ in range(held_out)]
        right += heard.count(word)
        print(f"{word:12}", *[f"{heard.count(other):6}" for other in WORDS])
    accuracy = right / (held_out * len(WORDS))
    print(f"Held-out accuracy: {accuracy:.1%}")
    return models, accuracy


if __name__ == "__main__":
    run()
