"""Worksheets: text files that a student fills in and `python -m doctest` marks.

A filled-in worksheet is the student's work. It calls `Problem` and `mark_worksheet`, so every
release must go on accepting those two calls; tests/worksheets/ holds one to prove it.
"""

from collections.abc import Iterable, Iterator
from math import prod
from typing import Any

from hmm_lesson.classroom.checker import check
from hmm_lesson.classroom.display import wrap
from hmm_lesson.classroom.formulas import Cell, shapes
from hmm_lesson.classroom.language import speaker
from hmm_lesson.classroom.problem import Problem
from hmm_lesson.classroom.working import Solved
from hmm_lesson.errors import HMMError

TASKS = {
    "alpha": ("Forward: α, a row for each t.", "Forward: α, una fila por instante."),
    "beta": ("Backward: β. Start at the last row.", "Backward: β. Empieza por la última fila."),
    "p_obs": ("P(O), the probability of the sequence.", "P(O), la probabilidad de la secuencia."),
    "gamma": ("γ, the nodes (§4).", "γ, los nodos (§4)."),
    "xi": (
        "ξ, the arcs (§4): for each t, from the row's state to the column's.",
        "ξ, los arcos (§4): para cada t, del estado de la fila al de la columna.",
    ),
    "new_pi": ("π̂, the new initial distribution (§6).", "π̂, la nueva distribución inicial (§6)."),
    "new_A": ("Â, the new transitions (§6).", "Â, las nuevas transiciones (§6)."),
    "new_B": ("B̂, the new emissions (§6).", "B̂, las nuevas emisiones (§6)."),
    "delta": ("Viterbi: δ, with the original model.", "Viterbi: δ, con el modelo original."),
    "path": (
        "The best path: a state's name for each t.",
        "El mejor camino: un estado por instante.",
    ),
}


def worksheet(problem: Problem, *, solved: bool = False, lang: str = "en") -> str:
    """Write a doctest file with the problem and blanks or, if `solved`, with the answers.

    >>> from hmm_lesson.classroom import LAIN
    >>> '["?", "?"],  # t = 1' in worksheet(LAIN)
    True
    """
    say, key = speaker(lang), Solved(problem)
    # Prose comes first, because doctest skips an example on the first line behind a BOM.
    parts = [
        say("Baum-Welch by hand", "Baum-Welch a mano") + say(": the key", ": solución") * solved,
        wrap(
            say(
                'Replace each ? and keep the quotes: "0.54", "0,54", "27/50" and "5.4e-1" all '
                "work. Three or four significant digits are enough. Save as UTF-8, then run this "
                "command with the file's name, as often as you like. Silence means all is right.",
                'Sustituye cada ? sin quitar las comillas: valen "0.54", "0,54", "27/50" y '
                '"5.4e-1". Bastan tres o cuatro cifras significativas. Guarda en UTF-8 y ejecuta '
                "esta orden con el nombre del archivo, cuantas veces quieras. Si no dice nada, "
                "todo está bien.",
            )
        ),
        say("    python -m doctest FILE", "    python -m doctest ARCHIVO"),
        say(
            "The problem. A and B have a row for each state.",
            "El problema. A y B tienen una fila por estado.",
        ),
        ">>> from hmm_lesson.classroom import Problem, mark_worksheet\n"
        + example(statement(problem)),
    ]
    for step, (table, task) in enumerate(TASKS.items(), start=1):
        parts += [f"{step}. {say(*task)}", example(blanks(key, table, solved))]
    arguments = wrap(", ".join(f"{table}={table}" for table in TASKS), "    ", "    ")
    call = f'mark_worksheet(\n    problem, lang="{lang}",\n{arguments})'
    parts += [say("Leave this as it is.", "No cambies esto."), example(call.split("\n"))]
    return "\n\n".join(parts) + "\n"


def mark_worksheet(problem: Problem, *, lang: str = "en", **tables: Any) -> None:
    """Print nothing if every cell is filled in and right. Otherwise say what is left to do."""
    say = speaker(lang)
    try:
        report = check(problem, lang=lang, **tables)
    except HMMError as error:
        print(wrap(str(error)))
        return
    if report.errors:
        print(report)
    sizes = {table: prod(shape) for table, shape in shapes(problem).items()} | {"path": problem.T}
    if left := sum(sizes[table] for table in tables) - report.filled:
        if report.ok:
            print(say("All right so far.", "Hasta aquí, todo bien."))
        print(say(f"Blanks still to fill in: {left}.", f"Huecos por rellenar: {left}."))


def example(lines: Iterable[str]) -> str:
    """Turn the lines of one statement into a doctest example."""
    return ">>> " + "\n... ".join(lines)


def statement(problem: Problem) -> Iterator[str]:
    """Write the problem as Python. `repr` keeps each number exact and each label mere text."""
    yield "problem = Problem("
    yield f"    states={list(problem.states)!r},"
    yield f"    symbols={list(problem.symbols)!r},"
    numbered = problem.symbols == tuple(map(str, range(problem.M)))
    yield f"    O={[k if numbered else problem.symbols[k] for k in problem.O]!r},"
    yield f"    pi={list(problem.pi)},"
    for name, matrix in ("A", problem.A), ("B", problem.B):
        rows = ",\n       ".join(str(list(row)) for row in matrix)
        yield from f"    {name}=[{rows}],".splitlines()
    yield ")"


def blanks(key: Solved, table: str, solved: bool) -> Iterator[str]:
    """Write one table for the student to fill in."""
    problem = key.problem
    states, symbols = [*map(comment, problem.states)], [*map(comment, problem.symbols)]

    def entry(*index: int) -> str:
        return f'"{key.value(Cell(table, index), digits=4) if solved else "?"}"'

    def row(*index: int) -> str:
        return f"[{', '.join(entry(*index, i) for i in range(shapes(problem)[table][-1]))}]"

    if table == "path":
        path = [repr(problem.states[i]) if solved else '"?"' for i in key.path]
        yield f"path = [{', '.join(path)}]"
    elif table == "p_obs":
        yield f"p_obs = {entry()}"
    elif table == "new_pi":
        yield f"new_pi = {row()}  # {', '.join(states)}"
    else:
        yield f"{table} = [  # {', '.join(symbols if table == 'new_B' else states)}"
        for r in range(shapes(problem)[table][0]):
            if table == "xi":
                yield f"    [  # t = {r + 1}"
                yield from (f"        {row(r, i)},  # {state}" for i, state in enumerate(states))
                yield "    ],"
            else:
                yield f"    {row(r)},  # {states[r] if table.startswith('new') else f't = {r + 1}'}"
        yield "]"


def comment(label: str) -> str:
    """Quote any label that could end a comment, or that doctest could take for a directive."""
    return label if label.isalnum() else repr(label)
