"""The pseudocode beside the Python, both read from the source that is running."""

import ast
import inspect
from collections.abc import Callable, Iterator
from textwrap import dedent
from typing import Any

from hmm_lesson.classroom.display import HEADER, Grid, Page, html_table, tag
from hmm_lesson.classroom.language import speaker
from hmm_lesson.errors import HMMError


class Listing(Grid):
    """Two columns of code. In HTML, a line that wraps stays within its indentation."""

    def html(self) -> str:
        def cell(line: str, wrapping: str) -> str:
            indent = 2 + 0.3 * (len(line) - len(line.lstrip()))
            style = "text-align:left;vertical-align:top;font-family:monospace;font-size:90%"
            layout = (
                f"padding:0.2em 0 0.2em {indent:.1f}em;text-indent:-1.5em;white-space:{wrapping}"
            )
            return tag("td", line.lstrip(), f"{style};{layout}")

        header = [tag("th", title, HEADER) for title in self.rows[0]]
        body = [[cell(left, "nowrap"), cell(right, "normal")] for left, right in self.rows[1:]]
        return html_table([header, *body])


def side_by_side(function: Callable[..., Any], *, lang: str = "en") -> Page:
    """Show a function in two columns, then the functions that it calls in the same file.

    A comment on a line of its own is the pseudocode of the statement below it.

    >>> from hmm_lesson import forward
    >>> row = next(line for line in repr(side_by_side(forward)).splitlines() if "P_obs ←" in line)
    >>> " ".join(row.split())
    'P_obs ← Σ_i α[T][i] log_p = logsumexp(log_alpha[T - 1])'
    """
    header = [speaker(lang)("Pseudocode", "Pseudocódigo"), "Python"]
    try:
        grids = [Listing([header, *rows(part)]) for part in with_helpers(function)]
    except TypeError, OSError, AttributeError, SyntaxError:
        raise HMMError(
            f"function is {function!r:.60}; give a function with source code, such as forward"
        ) from None
    return Page(*grids)


def with_helpers(function: Any) -> list[Any]:
    """List a function, and the functions with pseudocode that it calls in its own file."""
    called = [function.__globals__.get(name) for name in function.__code__.co_names]
    return [function] + [
        helper
        for helper in called
        if inspect.isfunction(helper)
        and helper is not function
        and helper.__module__ == function.__module__
        and any(pseudocode for pseudocode, _ in list(rows(helper))[1:])
    ]


def rows(function: Callable[..., Any]) -> Iterator[list[str]]:
    """Pair each line of code with the comment above it, leaving out the docstring."""
    source = dedent(inspect.getsource(function))
    lines, definition = source.splitlines(), ast.parse(source).body[0]
    if isinstance(definition, ast.FunctionDef) and ast.get_docstring(definition):
        docstring = definition.body[0]
        del lines[docstring.lineno - 1 : docstring.end_lineno]

    above = ""
    for line in dedent(inspect.getcomments(function) or "").splitlines() + lines:
        if line.lstrip().startswith("#"):
            if above:
                yield [above, ""]
            above = line.replace("# ", "", 1)
        elif line:
            yield [above, line]
            above = ""
