"""The main loop of §11, and random restarts for the local optima of §5."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from hmm_lesson.algorithms.baum_welch import baum_welch_step
from hmm_lesson.notation import Matrix, OneOrMany, Row, Step, Table, Vector
from hmm_lesson.simulation import Seed, generator, random_model
from hmm_lesson.validation.basics import check_count, check_dimensions
from hmm_lesson.validation.model import copy_model
from hmm_lesson.validation.training import (
    check_data,
    check_fixed,
    check_given,
    check_options,
    run_step,
    warn_if_stuck,
)


@dataclass(frozen=True, repr=False)
class Training:
    """A trained model, and how it got there: `history[k]` is log P after k updates (§9)."""

    pi: Row
    A: Table
    B: Table
    history: list[float]
    converged: bool

    @property
    def log_p(self) -> float:
        """log P(O | λ) of this model."""
        return self.history[-1]

    @property
    def iterations(self) -> int:
        """The number of updates."""
        return len(self.history) - 1

    def __repr__(self) -> str:
        outcome = "converged after" if self.converged else "not converged, stopped at the cap of"
        updates = f"{self.iterations} update{'' if self.iterations == 1 else 's'}"
        return f"Training: {outcome} {updates}; log P {self.history[0]:z.4f} -> {self.log_p:z.4f}"


# Bucle principal:
def baum_welch(
    O: OneOrMany,
    pi: Vector,
    A: Matrix,
    B: Matrix,
    *,
    epsilon: float = 1e-6,
    max_iterations: int = 1000,
    fixed: str | Collection[str] = (),
    step: Step = baum_welch_step,
    on_iteration: Callable[[int, float], object] | None = None,
) -> Training:
    """Repeat `step` on one sequence or many, until log P moves by less than ε (§9, §11).

    `fixed` names the tables to leave as they are: "pi", "A", "B" or a list of them.
    `on_iteration(k, log_p)` is told the score after k updates, from k = 0.

    Three days are few enough to learn by heart, so on Lain P(O) climbs to 1:

    >>> from hmm_lesson import lain, probabilities
    >>> training = baum_welch(lain.O, lain.pi, lain.A, lain.B)
    >>> training.converged, probabilities([training.history[0], training.log_p], digits=5)
    (True, [0.10007, 1.0])
    """
    check_options(epsilon, max_iterations, step, on_iteration)
    fixed = check_fixed(fixed)

    # inicializar π, A, B
    pi, A, B = copy_model(pi, A, B)
    O = check_data(O, len(B), len(B[0]))
    warn_if_stuck(pi, A, B)
    history: list[float] = []

    # repetir:
    for k in range(max_iterations + 1):
        # π, A, B, log_p ← BAUM_WELCH_PASO(O, π, A, B)
        new_pi, new_A, new_B, log_p = run_step(step, O, pi, A, B)  # step(...), then checks
        history.append(log_p)
        if on_iteration is not None:
            on_iteration(k, log_p)
        # si |log_p - log_p_anterior| < ε: parar
        if k == max_iterations or (k > 0 and abs(log_p - history[k - 1]) < epsilon):
            break  # before taking the update, so that log_p scores the model returned
        pi = pi if "pi" in fixed else new_pi
        A = A if "A" in fixed else new_A
        B = B if "B" in fixed else new_B

    return Training(pi, A, B, history, converged=k < max_iterations)


def learn(
    O: OneOrMany,
    N: int,
    M: int,
    *,
    pi: Vector | None = None,
    A: Matrix | None = None,
    B: Matrix | None = None,
    restarts: int = 5,
    seed: Seed = None,
    epsilon: float = 1e-6,
    max_iterations: int = 1000,
    fixed: str | Collection[str] = (),
    step: Step = baum_welch_step,
    on_iteration: Callable[[int, float], object] | None = None,
) -> Training:
    """Train from `restarts` random starts, and return the run with the highest log P (§5).

    Baum-Welch climbs the nearest hill, which need not be the highest. A table that you give is
    used in every start; the others are drawn at random. The last five options are `baum_welch`'s.

    >>> from hmm_lesson import probabilities
    >>> best = learn([0, 1, 2, 0, 1, 2, 0, 1, 2], N=3, M=3, seed=1)
    >>> probabilities(best.log_p, digits=3)  # a state for each symbol predicts the cycle
    1.0
    """
    N, M = check_dimensions(N, M)
    O, fixed, rng = check_data(O, N, M), check_fixed(fixed), generator(seed)
    pi, A, B = check_given(pi, A, B, N, M)

    def train() -> Training:
        random_pi, random_A, random_B = random_model(N, M, seed=rng.getrandbits(64))
        return baum_welch(
            O,
            pi or random_pi,
            A or random_A,
            B or random_B,
            epsilon=epsilon,
            max_iterations=max_iterations,
            fixed=fixed,
            step=step,
            on_iteration=on_iteration,
        )

    runs = (train() for _ in range(check_count("restarts", restarts)))
    return max(runs, key=lambda run: run.log_p)
