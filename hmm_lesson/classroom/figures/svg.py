"""The few shapes that the figures are made of, and the `Figure` that holds them."""

from base64 import b64encode
from cmath import phase, rect
from collections.abc import Iterable
from html import escape
from os import PathLike
from pathlib import Path

from hmm_lesson.classroom.display import Block, Page, Paragraph, width
from hmm_lesson.classroom.language import Say
from hmm_lesson.errors import HMMError

INK, MUTED, FAINT = "#1b1f24", "#57606a", "#d0d7de"
# Okabe and Ito's colours stay apart for colour-blind readers. Labels repeat what they say.
COLOURS = "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#6b6b6b", "#8c6d31"
MARGIN, TOP = 24, 84  # a figure's drawing starts at TOP, under its title and caption
MOST_STATES = len(COLOURS)


class Figure:
    """A picture. A notebook shows it, a terminal describes it, and `save` writes its `svg`."""

    def __init__(
        self, title: str, caption: str, size: complex, shapes: Iterable[str], *data: Block
    ) -> None:
        """`size` is width + height × 1j. `data` says in text what the picture shows."""
        self._alt = f"{title}. {caption}"
        self._text = Page(Paragraph(self._alt), *data)
        needed = max(text_width(title, 20), text_width(caption, 14)) + 2 * MARGIN
        w, h = round(max(size.real, needed)), round(size.imag)
        body = [
            element("title", escape(self._alt)),
            element("rect", width=w, height=h, fill="white"),
            text(MARGIN + 30j, title, 20, "start", font_weight="bold"),
            text(MARGIN + 56j, caption, 14, "start", fill=MUTED),
            *shapes,
        ]
        self.svg = element(
            "svg",
            "\n" + "\n".join(body) + "\n",
            xmlns="http://www.w3.org/2000/svg",
            width=w,
            height=h,
            viewBox=f"0 0 {w} {h}",
            role="img",
            font_family="Helvetica, Arial, sans-serif",
            fill=INK,
        )

    def save(self, path: str | PathLike[str]) -> None:
        """Write the figure to an .svg file."""
        if Path(path).suffix.lower() not in ("", ".svg"):
            raise HMMError(f"path is {str(path)!r}, but a figure is SVG; end the name in .svg")
        Path(path).write_text(self.svg, encoding="utf-8")

    def __repr__(self) -> str:
        return repr(self._text)

    def _repr_svg_(self) -> str:
        return self.svg

    def _repr_html_(self) -> str:
        # JupyterLab strips inline SVG from a notebook that it does not trust, but keeps an image.
        data = b64encode(self.svg.encode()).decode()
        return f'<img src="data:image/svg+xml;base64,{data}" alt="{escape(self._alt)}">'


def element(name: str, content: str = "", /, **attributes: object) -> str:
    """Write one SVG element. `content` is markup, so text must be escaped first."""
    pairs = "".join(
        f' {key.replace("_", "-")}="{round(value, 2) if isinstance(value, float) else value}"'
        for key, value in attributes.items()
    )
    return f"<{name}{pairs}>{content}</{name}>" if content else f"<{name}{pairs}/>"


# A point is a complex number, x + y × 1j, so that points can be added and scaled. y runs down.


def text(at: complex, words: str, size: int = 14, anchor: str = "middle", **style: object) -> str:
    """Write words, centred in height on a point."""
    x, y = at.real, at.imag + 0.35 * size
    return element("text", escape(words), x=x, y=y, font_size=size, text_anchor=anchor, **style)


def box(centre: complex, size: complex, **style: object) -> str:
    corner = centre - size / 2
    return element("rect", x=corner.real, y=corner.imag, width=size.real, height=size.imag, **style)


def tag(at: complex, words: str) -> str:
    """Write words on a white patch, to be read on top of lines."""
    patch = box(at, text_width(words, 13) + 6 + 17j, fill="white", rx=4, stroke=FAINT)
    return patch + text(at, words, 13)


def coordinates(points: Iterable[complex]) -> str:
    return " ".join(f"{point.real:.1f},{point.imag:.1f}" for point in points)


def line(points: Iterable[complex], stroke: str, **style: object) -> str:
    return element("polyline", points=coordinates(points), fill="none", stroke=stroke, **style)


def arrow(points: list[complex], colour: str, thickness: float, **style: object) -> str:
    """Draw an arrow: straight through two points, or a Bézier curve through four."""
    *rest, tip = points
    head = rect(8 + 1.3 * thickness, phase(tip - rest[-1]))
    base = tip - head
    route = (
        f"M{coordinates(rest[:1])} {'C' if len(rest) > 1 else 'L'}{coordinates([*rest[1:], base])}"
    )
    shaft = element("path", d=route, fill="none", stroke=colour, stroke_width=thickness, **style)
    corners = coordinates([tip, base + head * 0.45j, base - head * 0.45j])
    return shaft + element("polygon", points=corners, fill=colour)


def text_width(words: str, size: int) -> float:
    """Estimate the width of words in pixels, erring on the wide side."""

    def ems(c: str) -> float:
        if c in "MWmw@%…" or width(c) == 2:
            return 1.05
        return 0.32 if c in " .,:;il()" else 0.76 if c.isupper() else 0.58

    return size * sum(map(ems, words))


def fit(words: str, pixels: float, size: int = 14) -> str:
    """Cut the middle out of words that are too wide. Similar names often differ at the end."""
    keep, cut = min(len(words), 60), words
    while keep > 1 and text_width(cut, size) > pixels:
        keep -= 1
        cut = f"{words[: keep - keep // 3]}…{words[len(words) - keep // 3 :]}"
    return cut


def left_out(english: str, spanish: str, total: int, shown: int, say: Say) -> str:
    """Add to a caption how many things did not fit."""
    if total <= shown:
        return ""
    more = total - shown
    return say(f" {english} not shown: {more:,}.", f" {spanish} sin mostrar: {more}.")
