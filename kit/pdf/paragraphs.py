"""Breaks markup into lines. Platypus finds the breaks, measuring with kitgen's fonts."""

from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfmetrics

from kit.page.markup import Span, spans
from kit.page.shapes import POINT
from kit.pdf.fonts import Fonts


class TextLine(NamedTuple):
    spans: tuple[Span, ...]
    width: float


def break_lines(markup: str, size: float, width: float, fonts: Fonts, bold: bool, italics: bool) -> list[TextLine]:
    """`size` is in points, and widths are in millimetres."""
    styled = [Span(span.text, span.bold or bold, span.italic and italics) for span in spans(markup)]
    lines = []
    for is_break, group in groupby(styled, key=lambda span: span.text == "\n"):
        if is_break:
            continue
        whole = _line(list(group), size, fonts)
        if whole.width <= width + 0.01:
            lines.append(whole)
        else:
            lines += [_line(each, size, fonts) for each in _flow(whole.spans, size, width, fonts)]
    return lines


def _line(parts: list[Span], size: float, fonts: Fonts) -> TextLine:
    parts[0] = parts[0]._replace(text=parts[0].text.lstrip(" "))
    parts[-1] = parts[-1]._replace(text=parts[-1].text.rstrip(" "))
    return TextLine(tuple(parts), sum([fonts.width(*span) for span in parts]) * size * POINT)


def _flow(parts: tuple[Span, ...], size: float, width: float, fonts: Fonts) -> list[list[Span]]:
    from reportlab.platypus.paragraph import Paragraph
    from reportlab.platypus.paraparser import ParaFrag

    # Fragments are given ready-made, so no user's text ever meets Platypus's markup parser.
    fragments: Any = [
        ParaFrag(text=span.text, fontName=_measure(fonts, span.bold, span.italic), fontSize=size, **_UNADORNED)
        for span in parts
    ]
    broken: Any = Paragraph("", _style(), frags=fragments).breakLines([max(width / POINT, size * 1.5)])
    if broken.kind == 0:
        return [[parts[0]._replace(text=" ".join(words))] for _, words in broken.lines]
    return [[Span(word.text, *_STYLES[word.fontName]) for word in line.words] for line in broken.lines if line.words]


_UNADORNED: dict[str, Any] = {"textColor": None, "rise": 0, "us_lines": [], "link": []}
_STYLES: dict[str, tuple[bool, bool]] = {}


class _Measure:
    """Stands in for a font, so that Platypus measures every script as it will be drawn."""

    _multiByte = True  # Keeps reportlab from looking for an encoding.
    _dynamicFont = shapable = False
    ascent, descent = 1000, -250

    def __init__(self, fonts: Fonts, bold: bool, italic: bool) -> None:
        self.fontName = f"measure-{len(_STYLES)}"
        self.face = self
        self._fonts, self._style = fonts, (bold, italic)

    def stringWidth(self, text: str, size: float, encoding: str = "utf8") -> float:
        return self._fonts.width(str(text), *self._style) * size


@cache
def _measure(fonts: Fonts, bold: bool, italic: bool) -> str:
    font: Any = _Measure(fonts, bold, italic)
    pdfmetrics.registerFont(font)
    _STYLES[font.fontName] = bold, italic
    return str(font.fontName)


@cache
def _style() -> Any:
    from reportlab.lib.styles import ParagraphStyle

    return ParagraphStyle("kitgen", spaceShrinkage=0)
