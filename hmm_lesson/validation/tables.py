"""Checks on the tables that one algorithm hands to the next: α, β, γ and ξ."""

from collections.abc import Iterable, Sequence
from math import isclose, ulp
lazy from typing import Any

from hmm_lesson.errors import HMMError
from hmm_lesson.logspace import LOG_ZERO, logsumexp
from hmm_lesson.notation import Matrix, Observations, Table
from hmm_lesson.validation.model import TOLERANCE, as_float
from hmm_lesson.validation.observations import check_without_pi

USE_LOGS = "it must hold logs, not probabilities"


def check_gamma_input(log_alpha: Matrix, log_beta: Matrix, log_p: float) -> None:
    """Accept α, β and P as forward and backward return them for a possible sequence."""
    T, N = shape("log_alpha", log_alpha)
    check_shape("log_beta", log_beta, T, N)
    if any(log_beta[-1]):
        raise HMMError(f"the last row of log_beta is not log 1 = 0; {USE_LOGS}, as backward gives")
    total = logsumexp(log_alpha[-1])
    if not isclose(total, as_float(log_p), abs_tol=TOLERANCE):
        raise HMMError(
            f"log_p is {log_p!r:.60} but the last row of log_alpha gives {total}; both must come "
            "from the same run of forward, and be logs, not probabilities"
        )
    check_possible(log_alpha)


def check_xi_input(
    O: Observations, A: Matrix, B: Matrix, log_alpha: Matrix, log_beta: Matrix, log_p: float
) -> tuple[list[int], Matrix, Matrix]:
    """Accept what `compute_xi` takes."""
    O, A, B = check_without_pi(O, A, B)
    check_gamma_input(log_alpha, log_beta, log_p)
    if (len(log_alpha), len(log_alpha[0])) != (len(O), len(A)):
        raise HMMError(f"log_alpha must be T × N = {len(O)} × {len(A)}; run forward on this O")
    return O, A, B


def check_m_step_input(
    O: Observations, A: Matrix, B: Matrix, log_gamma: Matrix, log_xi: Sequence[Matrix]
) -> tuple[list[int], Matrix, Matrix]:
    """Accept what `m_step` takes."""
    O, A, B = check_without_pi(O, A, B)
    T, N = len(O), len(A)
    check_shape("log_gamma", log_gamma, T, N)
    if abs(logsumexp(log_gamma[0])) > 0.01:  # loose enough for the logs of hand-rounded values
        raise HMMError(f"log_gamma[0] does not sum to 1; {USE_LOGS}, as compute_gamma gives")
    if T > 1:
        check_shape("log_xi", log_xi, T - 1, N)
        check_shape("log_xi", [*arcs for arcs in log_xi], (T - 1) * N, N)
        if abs(logsumexp([*row for row in log_xi[0]])) > 0.01:
            raise HMMError(f"log_xi[0] does not sum to 1; {USE_LOGS}, as compute_xi gives")
    return O, A, B


def shape(name: str, rows: Any) -> tuple[int, int]:
    """Measure a table whose rows are equally long."""
    try:
        (columns,) = set(map(len, rows))
        return len(rows), columns
    except TypeError, ValueError:
        raise HMMError(f"{name} must be a list of equally long rows, not {rows!r:.60}") from None


def check_shape(name: str, rows: Any, T: int, N: int) -> None:
    """Accept a table of T rows and N columns."""
    if (found := shape(name, rows)) != (T, N):
        raise HMMError(
            f"{name} is {found[0]} × {found[1]}, not {T} × {N}; "
            "compute every table from the same sequence and model"
        )


def check_possible(rows: Matrix, zero: float = LOG_ZERO) -> None:
    """Refuse a sequence with P(O) = 0, which shows as a row of zeros in α or δ."""
    if max(rows[-1]) == zero:
        t = next(t for t, row in enumerate(rows) if max(row) == zero)
        raise HMMError(
            f"the sequence is impossible under this model: no path gets through position {t} "
            f"(t = {t + 1}), so P(O) = 0; check that symbol and the zeros in pi, A and B"
        )


def remove_drift(instants: Iterable[Table], T: int, log_p: float) -> None:
    """Rescale the γ or ξ of each instant, in place, to sum to 1.

    In exact arithmetic they do already. Floats drift, by about 1e-8 after 50,000 steps. A sum
    further off than rounding can explain means that the tables do not belong together.
    """
    limit = TOLERANCE + 4 * T * ulp(log_p)
    for t, rows in enumerate(instants):
        drift = logsumexp(rows[0] if len(rows) == 1 else [*row for row in rows])
        if not -limit < drift < limit:
            raise HMMError(
                f"the posteriors at position {t} do not sum to 1; log_alpha, log_beta and log_p "
                "must be logs, all from the same sequence and model"
            )
        for row in rows:
            for i in range(len(row)):
                row[i] -= drift
