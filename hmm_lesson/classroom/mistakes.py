"""The catalogue of mistakes. Each says how a student's formula differs from the right one.

In an entry, `p` is the problem, `c` is the cell and `f` is its right formula.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from hmm_lesson.classroom.formulas import (
    ONE,
    A,
    B,
    Cell,
    Formula,
    Operation,
    alpha,
    beta,
    formula,
    gamma,
    pi,
    total,
)
from hmm_lesson.classroom.problem import Problem


@dataclass(frozen=True)
class Mistake:
    id: str
    tables: str
    wrong: Callable[[Problem, Cell, Formula], Formula]
    english: str
    spanish: str


def swap(f: Formula, table: str, new: Callable[..., Formula]) -> Formula:
    """Put `new(*index)` in place of each cell of a table."""
    if isinstance(f, Cell):
        return new(*f.index) if f.table == table else f
    return replace(f, parts=tuple(swap(part, table, new) for part in f.parts))


def swap_sign(f: Formula, old: str, new: str) -> Formula:
    """Put one operation in place of another."""
    if isinstance(f, Cell):
        return f
    parts = tuple(swap_sign(part, old, new) for part in f.parts)
    return Operation(new if f.sign == old else f.sign, parts)


def numerator(f: Formula) -> Formula:
    return f.parts[0] if isinstance(f, Operation) and f.sign == "/" else f


def row(p: Problem, c: Cell) -> list[Cell]:
    return [Cell(c.table, (c.index[0], i)) for i in range(p.N)]


SUM_OF_BETA = (
    "You summed β₁ without all of its factors. From β, P(O) = Σᵢ π(i) × B(i,O₁) × β₁(i).",
    "Sumaste β₁ sin todos sus factores. Con β, P(O) = Σᵢ π(i) × B(i,O₁) × β₁(i).",
)

CATALOGUE = [
    Mistake(
        "transposed_A",
        "alpha beta xi delta",
        lambda p, c, f: swap(f, "A", lambda i, j: A(j, i)),
        "You read A transposed. In A(i,j), the row i is the state left and the column j is the "
        "state reached.",
        "Leíste A transpuesta. En A(i,j), la fila i es el estado de salida y la columna j es el "
        "de llegada.",
    ),
    Mistake(
        "no_emission",
        "alpha beta xi delta",
        lambda p, c, f: swap(f, "B", lambda j, k: ONE),
        "You left out the emission, B.",
        "Omitiste la emisión, B.",
    ),
    Mistake(
        "previous_observation",
        "alpha delta",
        lambda p, c, f: swap(f, "B", lambda j, k: B(j, p.O[max(c.index[0] - 1, 0)])),
        "You used the previous observation, Oₜ₋₁. The emission at t is that of Oₜ.",
        "Usaste la observación anterior, Oₜ₋₁. La emisión en t es la de Oₜ.",
    ),
    Mistake(
        "current_observation",
        "beta xi",
        lambda p, c, f: swap(f, "B", lambda j, k: B(j, p.O[c.index[0]])),
        "You used the current observation, Oₜ. After the move comes the next one, Oₜ₊₁.",
        "Usaste la observación actual, Oₜ. Tras la transición viene la siguiente, Oₜ₊₁.",
    ),
    Mistake(
        "emission_of_source",
        "beta xi",
        lambda p, c, f: swap(f, "B", lambda j, k: B(c.index[1], k)),
        "You took B from the state left, i. It is the state reached, j, that emits.",
        "Tomaste B del estado de salida, i. El que emite es el estado de llegada, j.",
    ),
    Mistake(
        "max_for_sum",
        "alpha p_obs",
        lambda p, c, f: swap_sign(f, "+", "max"),
        "You took the largest term, as Viterbi does. Forward adds them all.",
        "Tomaste el término mayor, como en Viterbi. Forward los suma todos.",
    ),
    Mistake(
        "sum_for_max",
        "delta",
        lambda p, c, f: swap_sign(f, "max", "+"),
        "You added the terms, as Forward does. Viterbi keeps the largest.",
        "Sumaste los términos, como en Forward. Viterbi se queda con el mayor.",
    ),
    Mistake(
        "normalized_row",
        "alpha beta",
        lambda p, c, f: f / total(formula(p, cell) for cell in row(p, c)),
        "You scaled the row to sum to 1. Rows of γ do; rows of α and β need not.",
        "Normalizaste la fila para que sumara 1. Eso vale para γ, pero no para α ni β.",
    ),
    Mistake(
        "extra_transition",
        "alpha",
        lambda p, c, f: swap(f, "pi", lambda j: total(pi(i) * A(i, j) for i in range(p.N))),
        "You applied A before the first emission, as some books do. In the notes, π is already "
        "the distribution at t = 1.",
        "Aplicaste A antes de la primera emisión, como hacen algunos libros. En los apuntes, π ya "
        "es la distribución en t = 1.",
    ),
    Mistake(
        "beta_start",
        "beta",
        lambda p, c, f: B(c.index[1], p.O[-1]) if f == ONE else f,
        "You started β with the last emission. Nothing is left to see after T, so β starts at 1.",
        "Iniciaste β con la última emisión. Después de T no queda nada por ver: β empieza en 1.",
    ),
    Mistake(
        "sum_of_beta",
        "p_obs",
        lambda p, c, f: total(beta(0, i) for i in range(p.N)),
        *SUM_OF_BETA,
    ),
    Mistake(
        "sum_of_beta",
        "p_obs",
        lambda p, c, f: total(pi(i) * beta(0, i) for i in range(p.N)),
        *SUM_OF_BETA,
    ),
    Mistake(
        "not_divided",
        "gamma xi new_A new_B",
        lambda p, c, f: numerator(f),
        "You stopped at the numerator. It still has to be divided.",
        "Te quedaste en el numerador. Falta dividir.",
    ),
    Mistake(
        "alpha_only",
        "gamma",
        lambda p, c, f: alpha(*c.index) / total(alpha(*cell.index) for cell in row(p, c)),
        "You used α alone, which knows only the past. γ needs β too.",
        "Usaste solo α, que únicamente conoce el pasado. γ también necesita β.",
    ),
    Mistake(
        "product_of_gammas",
        "xi",
        lambda p, c, f: gamma(c.index[0], c.index[1]) * gamma(c.index[0] + 1, c.index[2]),
        "You multiplied γₜ(i) by γₜ₊₁(j). Neighbouring states are not independent: A links them.",
        "Multiplicaste γₜ(i) por γₜ₊₁(j). Dos estados seguidos no son independientes: los une A.",
    ),
    Mistake(
        "denominator_to_T",
        "new_A",
        lambda p, c, f: numerator(f) / total(gamma(t, c.index[0]) for t in range(p.T)),
        "You summed γ through T. No transition leaves T, so for Â the sum stops at T−1.",
        "Sumaste γ hasta T. De T no sale ninguna transición, así que para Â se suma hasta T−1.",
    ),
    Mistake(
        "denominator_to_T_minus_1",
        "new_B",
        lambda p, c, f: numerator(f) / total(gamma(t, c.index[0]) for t in range(p.T - 1)),
        "You summed γ only through T−1. There is an emission at T too, so for B̂ sum through T.",
        "Sumaste γ solo hasta T−1. En T también hay emisión, así que para B̂ se suma hasta T.",
    ),
]

# Mistakes in the path take the largest entry of some table at each t: id, table, English, Spanish.
GREEDY_PATHS = [
    (
        "no_backtracking",
        "delta",
        "You took the largest δ at each t. Only the last state is chosen so; then follow ψ back.",
        "Tomaste el mayor δ en cada t. Eso solo vale para el último estado; luego se sigue ψ hacia "
        "atrás.",
    ),
    (
        "argmax_gamma",
        "gamma",
        "You took the largest γ at each t. The likeliest states need not form the likeliest path.",
        "Tomaste el mayor γ en cada t. Los estados más probables no siempre dan el mejor camino.",
    ),
]

ADVICE = {mistake.id: (mistake.english, mistake.spanish) for mistake in CATALOGUE}
ADVICE |= {cause: (english, spanish) for cause, _, english, spanish in GREEDY_PATHS}
