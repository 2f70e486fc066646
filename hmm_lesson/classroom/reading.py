"""Reading a student's tables: their shapes, their blanks and their numbers."""

from collections.abc import Iterator
from typing import Any

from hmm_lesson.classroom.answers import Answer, parse
from hmm_lesson.classroom.formulas import Cell, shapes
from hmm_lesson.classroom.language import Say
from hmm_lesson.classroom.problem import Problem, split
from hmm_lesson.classroom.working import name
from hmm_lesson.errors import HMMError
from hmm_lesson.validation.basics import check_list, is_list
from hmm_lesson.validation.model import as_float

LAYOUTS = {"xi": "[t][i][j]", "new_A": "[i][j]", "new_B": "[i][k]"}


def is_blank(given: Any) -> bool:
    return given is None or given is ... or (isinstance(given, str) and not given.strip(" ?¿_"))


def read_table(problem: Problem, table: str, given: Any, say: Say) -> dict[Cell, Answer]:
    """Return the cells of a table that are filled in."""
    shape = shapes(problem)[table]

    def walk(part: Any, index: tuple[int, ...]) -> Iterator[tuple[Cell, Answer]]:
        if is_blank(part):
            return
        if len(index) == len(shape) and not is_list(part):
            cell = Cell(table, index)
            yield cell, read_number(name(problem, cell), part, say)
            return
        items = check_list(table, part) if is_list(part) else None
        if items is None or len(index) == len(shape) or len(items) != shape[len(index)]:
            raise HMMError(wrong_shape(table, shape, index, items, say))
        for i, item in enumerate(items):
            yield from walk(item, (*index, i))

    if len(shape) == 2 and shape[0] != shape[1] and is_list(given):
        given = check_list(table, given)
        lengths = [len(row) if hasattr(row, "__len__") and is_list(row) else 0 for row in given]
        if lengths == [shape[0]] * shape[1]:
            raise HMMError(transposed(table, say))
    return dict(walk(given, ()))


def read_number(where: str, given: Any, say: Say) -> Answer:
    """Read one cell."""
    answer = parse(given)
    if str(given).strip() == "-inf" or (answer and answer.value < 0):
        raise HMMError(
            say(
                f"{where} is {given}, which is negative: the table seems to hold logs. "
                "Give probabilities; probabilities(log_values) converts them.",
                f"{where} vale {given}, que es negativo: parece que la tabla contiene logaritmos. "
                "Escribe probabilidades; probabilities(log_values) hace la conversión.",
            )
        )
    if answer is None:
        raise HMMError(
            say(
                f'{where} is {given!r:.60}, not a number. Write it as "0.54", "0,54" or "27/50".',
                f'{where} es {given!r:.60}, no un número. Escríbelo como "0.54", "0,54" o "27/50".',
            )
        )
    return answer


def read_path(problem: Problem, given: Any, say: Say) -> dict[int, int]:
    """Return the state at each t that is filled in. States are names, or numbers from 0."""
    if is_blank(given):
        return {}
    items = split(given, problem.states)
    items = check_list("path", items) if is_list(items) else [items]
    if len(items) != problem.T:
        raise HMMError(
            say(
                f"path has {len(items)} states, but it needs one for each t: {problem.T}.",
                f"path tiene {len(items)} estados, pero hace falta uno por instante: {problem.T}.",
            )
        )
    numbers = [item for item in items if not isinstance(item, str) and not is_blank(item)]
    if numbers and all(
        str(n) in problem.states and problem.states.index(str(n)) != n for n in numbers
    ):
        raise HMMError(
            say(
                f"path holds {numbers}, which may be names or numbers from 0. Put names in quotes.",
                f"path contiene {numbers}: ¿nombres o índices? Pon los nombres entre comillas.",
            )
        )
    path = {}
    for t, item in enumerate(items):
        matches = matching_states(problem, item)
        if len(matches) == 1:
            path[t] = matches[0]
        elif not is_blank(item):
            where, states = name(problem, Cell("path", (t,))), list(problem.states)
            raise HMMError(
                say(
                    f"{where} is {item!r:.60}; write one of the states {states}.",
                    f"{where} es {item!r:.60}; escribe uno de los estados {states}.",
                )
            )
    return path


def matching_states(problem: Problem, item: Any) -> list[int]:
    """Find a state by its number or its name. Case and spaces count only if they tell two apart."""
    if not isinstance(item, str):
        return [i for i in range(problem.N) if as_float(item) == i]
    if item in problem.states:
        return [problem.states.index(item)]
    return [i for i, state in enumerate(problem.states) if state.lower() == item.strip().lower()]


def transposed(table: str, say: Say) -> str:
    layout = table + LAYOUTS.get(table, "[t][i]")
    return say(
        f"{table} looks transposed. Swap its rows and columns, so that it reads {layout}.",
        f"{table} parece estar transpuesta. Intercambia filas y columnas para que se lea {layout}.",
    )


def wrong_shape(
    table: str, shape: tuple[int, ...], index: tuple[int, ...], items: list[Any] | None, say: Say
) -> str:
    where = table + "".join(f"[{i}]" for i in index)
    size = " × ".join(map(str, shape)) or "1"
    wanted = shape[len(index)] if len(index) < len(shape) else None

    def describe(length: int | None) -> str:
        if length is None:
            return say("a single number", "un solo número")
        return say(f"a list of length {length}", f"una lista de longitud {length}")

    found = describe(None if items is None else len(items))
    return say(
        f"{table} has the wrong shape ({size}): {where} must be {describe(wanted)}, not "
        f'{found}. Write None for a blank cell or row, and a decimal comma in quotes: "0,54".',
        f"{table} no tiene la forma correcta ({size}): {where} debe ser {describe(wanted)}, no "
        f'{found}. Pon None en los huecos, y la coma decimal entre comillas: "0,54".',
    )
