"""The vocabulary: what goes into the algorithms and what comes out.

There are N hidden states, M symbols and T instants. Lists count from 0 and the notes from 1,
so the notes' α[1][i] is `log_alpha[0][i]`.
"""

from collections.abc import Callable, Sequence

# What goes in. Tuples, Fractions and NumPy arrays serve as well as lists of floats.
type Observations = Sequence[int]  # O[t] is the symbol seen at time t, from 0 to M-1
type OneOrMany = Observations | Sequence[Observations]
type Vector = Sequence[float]  # pi[i] = P(start in i)
type Matrix = Sequence[Vector]  # A[i][j] = P(move from i to j); B[i][k] = P(emit k in i)

# What comes out: plain lists.
type Row = list[float]
type Table = list[Row]  # α, β, γ and δ are tables, [t][i]; ξ is a list of tables, [t][i][j]
type Model = tuple[Row, Table, Table]  # λ = (π, A, B)
type Update = tuple[Row, Table, Table, float]  # π̂, Â, B̂, and log P of the model before

type Step = Callable[[OneOrMany, Row, Table, Table], Update]


def table(rows: int, columns: int) -> Table:
    """Make a table of zeros, for an algorithm to fill in.

    >>> table(3, 2)
    [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]
    """
    return [[0.0] * columns for _ in range(rows)]
