"""Pages: one content, shown as aligned text or as notebook HTML. All text stays text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal
from html import escape
from textwrap import fill
from unicodedata import combining, east_asian_width

LINE = 96
HEADER = "text-align:left;background-color:rgba(128,128,128,0.15)"


def number(value: Decimal | float, digits: int = 4) -> str:
    """Round to significant digits, as one does on paper. A tiny value never shows as 0.

    >>> number(0.790547), number(0.54), number(9.72e-6), number(0.14649999999999996, digits=3)
    ('0.7905', '0.54', '9.72e-6', '0.147')
    """
    without_noise = Context(prec=13).create_decimal(value)
    rounded = Context(prec=digits, rounding=ROUND_HALF_UP).normalize(without_noise)
    return f"{rounded:e}" if rounded.adjusted() < -4 else f"{rounded:f}"


def visible(label: str) -> str:
    """Spell out line breaks and other characters that would break a layout."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in label)


def width(text: str) -> int:
    """Count the columns that text takes in a terminal: the hat of π̂ takes none."""
    if text.isascii():
        return len(text)
    return sum(2 if east_asian_width(c) in "WF" else 1 for c in text if not combining(c))


def shorten(items: Sequence[str], most: int) -> list[str]:
    """Keep the first items, and count the rest.

    >>> shorten("abcde", 2)
    ['a', 'b', '… (+3)']
    """
    return [*items[:most], f"… (+{len(items) - most:,})"] if len(items) > most else list(items)


def wrap(text: str, first: str = "", rest: str = "") -> str:
    """Break a long line at its spaces."""
    if len(first + text) <= LINE:
        return first + text
    return fill(
        text,
        LINE,
        initial_indent=first,
        subsequent_indent=rest,
        break_long_words=False,
        break_on_hyphens=False,
    )


def tag(name: str, text: str, style: str) -> str:
    """Put text in an HTML element."""
    return f'<{name} style="{style}">{escape(text)}</{name}>'


def html_table(rows: Iterable[Iterable[str]]) -> str:
    """Put rows of HTML cells in a table."""
    body = "".join(f"<tr>{''.join(row)}</tr>" for row in rows)
    return f'<table style="margin-left:0;margin-bottom:1em;font-size:100%">{body}</table>'


@dataclass(frozen=True)
class Heading:
    title: str

    def text(self) -> str:
        return f"{self.title}\n{'─' * min(width(self.title), LINE)}"

    def html(self) -> str:
        return tag("h4", self.title, "margin-top:1em")


@dataclass(frozen=True)
class Paragraph:
    words: str

    def text(self) -> str:
        return wrap(self.words)

    def html(self) -> str:
        return tag("p", self.words, "margin-bottom:0.6em")


@dataclass(frozen=True)
class Grid:
    """A table whose first row is its header."""

    rows: Sequence[Sequence[str]]

    def text(self) -> str:
        widths = [max(map(width, column)) for column in zip(*self.rows)]
        lines = (
            "   ".join(cell + " " * (w - width(cell)) for cell, w in zip(row, widths))
            for row in self.rows
        )
        return "\n".join(f"  {line}".rstrip() for line in lines)

    def html(self) -> str:
        header = [tag("th", cell, HEADER) for cell in self.rows[0]]
        body = [[tag("td", cell, "text-align:left") for cell in row] for row in self.rows[1:]]
        return html_table([header, *body])


@dataclass(frozen=True)
class Working:
    """Chains of equalities. Each row is a name, then what it equals, step by step."""

    rows: Sequence[Sequence[str]]

    def text(self) -> str:
        lines = []
        for name, first, *steps in self.rows:
            margin = " " * (width(name) + 2)
            lines.append(wrap(first, f"  {name} = ", f"{margin}   "))
            if steps:
                lines.append(wrap(" = ".join(steps), f"{margin} = ", f"{margin}   "))
        return "\n".join(lines)

    def html(self) -> str:
        style = "text-align:left;vertical-align:top"
        return html_table(
            [
                tag("th", name, f"{style};white-space:nowrap"),
                f'<td style="{style}">= {escape(first)}'
                + (f"<br>= {escape(' = '.join(steps))}" if steps else "")
                + "</td>",
            ]
            for name, first, *steps in self.rows
        )


type Block = Heading | Paragraph | Grid | Working


class Displayed:
    """Whatever has `blocks` shows itself in a terminal and in a notebook."""

    gap = "\n\n"  # between blocks of text

    def blocks(self) -> Iterable[Block]:
        raise NotImplementedError

    def __repr__(self) -> str:
        return self.gap.join(block.text() for block in self.blocks())

    def _repr_html_(self) -> str:
        # The classes keep a notebook from reading the $ in a label as mathematics.
        body = "\n".join(block.html() for block in self.blocks())
        return f'<div class="tex2jax_ignore mathjax_ignore">{body}</div>'


class Page(Displayed):
    """Blocks, ready to show."""

    def __init__(self, *blocks: Block) -> None:
        self._blocks = blocks

    def blocks(self) -> Iterable[Block]:
        return self._blocks
