"""Shapes as SVG, in the same millimetres and inks as on paper."""

from collections.abc import Iterator
from functools import lru_cache
from html import escape
from itertools import count

from kit.fonts.faces import CAPITAL_HEIGHT
from kit.maths.signs import ENGLISH, STACKED, Signs, sides_of
from kit.page.markup import unstyled
from kit.page.palette import Palette
from kit.page.shapes import (
    FRACTION_GAP,
    FRACTION_LINE,
    POINT,
    Circle,
    Colour,
    Label,
    Line,
    Pen,
    Picture,
    Place,
    Rect,
    Shape,
    digits_width,
    solid,
)

ANCHORS = {"left": "start", "centre": "middle", "right": "end"}
BLEED = 0.6  # Lines reach a little past a picture's edge.


def svg(
    picture: Picture, accent: str | None, name: str = "p", behind: Picture | None = None, signs: Signs = ENGLISH
) -> str:
    """A picture as an SVG element. `name` starts its ids, which must differ from any others on the same page."""
    body = (_backdrop(behind, accent, f"{name}s") if behind else "") + _elements(picture, accent, name)
    box = f"{-BLEED} {-BLEED} {picture.width + 2 * BLEED:.2f} {picture.height + 2 * BLEED:.2f}"
    looks = 'stroke-linecap="round" stroke-linejoin="round" font-family="FiraGO, sans-serif"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" {looks}>{signs.put_in(body)}</svg>'


def _elements(picture: Picture, accent: str | None, name: str) -> str:
    drawing = _Drawing(Palette(accent), name)
    body = drawing.contents(picture)
    return f"<defs>{''.join(drawing.definitions)}</defs>{body}"


_backdrop = lru_cache(maxsize=16)(_elements)  # It is most of a board, and stays the same from move to move.


def _with_fractions_stacked(label: Label) -> Iterator[Shape]:
    """A label as plain labels and fractions' lines, from left to right."""
    em, rest = label.size * POINT, label.text
    x = label.x - digits_width(rest, label.size) * list(ANCHORS).index(label.align) / 2
    while rest:
        found = STACKED.search(rest)
        piece = rest[: found.start() or found.end()] if found else rest
        width = digits_width(piece, label.size)
        centred = label._replace(x=x + width / 2, text=piece, align="centre")
        if found and not found.start():
            rise = (CAPITAL_HEIGHT / 2 + FRACTION_GAP) * em
            top, bottom = sides_of(found)
            yield centred._replace(y=label.y - rise, text=top)
            yield Rect(x, label.y - FRACTION_LINE * em / 2, width, FRACTION_LINE * em, solid(label.ink))
            yield centred._replace(y=label.y + rise, text=bottom)
        else:
            yield centred
        x, rest = x + width, rest.removeprefix(piece)


class _Drawing:
    def __init__(self, palette: Palette, name: str) -> None:
        self._palette, self._ids = palette, (f"{name}{number}" for number in count())
        self._shared: dict[Picture, str] = {}
        self.definitions: list[str] = []

    def contents(self, picture: Picture) -> str:
        drawn = "".join([self._shape(shape) for shape in picture.shapes])
        if picture.trimmed is None:
            return drawn
        clip, edge = next(self._ids), f'width="{picture.width:.2f}" height="{picture.height:.2f}"'
        self.definitions.append(f'<clipPath id="{clip}"><rect {edge} rx="{picture.trimmed:.2f}"/></clipPath>')
        return f'<g clip-path="url(#{clip})">{drawn}</g>'

    def _shape(self, shape: Shape) -> str:
        match shape:
            case Place(x, y, picture, scale):
                return f'<g transform="translate({x:.2f} {y:.2f}) scale({scale:.4g})">{self._placed(picture)}</g>'
            case Label(text=text) if STACKED.search(text):
                return "".join(map(self._shape, _with_fractions_stacked(shape)))
            case Label(x, y, text, size, bold, ink, align):
                at = f'x="{x:.2f}" y="{y + size * POINT * CAPITAL_HEIGHT / 2:.2f}" text-anchor="{ANCHORS[align]}"'
                looks = f'font-size="{size * POINT:.2f}" font-weight="{700 if bold else 400}" fill="{self._hex(ink)}"'
                return f"<text {at} {looks}>{escape(unstyled(text))}</text>"
            case Rect(x, y, width, height, pen, radius):
                area = f'x="{x:.2f}" y="{y:.2f}" width="{width:.2f}" height="{height:.2f}"'
                return f'<rect {area} rx="{radius:.2f}" {self._pen(pen)}/>'
            case Circle(x, y, radius, pen):
                return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}" {self._pen(pen)}/>'
            case Line(points, pen, closed, curved):
                first, *rest = (f"{x:.2f} {y:.2f}" for x, y in points)
                return f'<path d="M{first}{"C" if curved else "L"}{" ".join(rest)}{"Z" * closed}" {self._pen(pen)}/>'

    def _placed(self, picture: Picture) -> str:
        if not picture.shared:
            return self.contents(picture)
        if picture not in self._shared:
            self._shared[picture] = next(self._ids)
            self.definitions.append(f'<g id="{self._shared[picture]}">{self.contents(picture)}</g>')
        return f'<use href="#{self._shared[picture]}"/>'

    def _pen(self, pen: Pen) -> str:
        stroke, fill, width, dashed = self._palette.pen(pen)
        filled = f'fill="{self._hex(fill) if fill else "none"}"'
        if not stroke:
            return filled
        dashes = f' stroke-dasharray="{4 * POINT:.2f} {3 * POINT:.2f}"' if dashed else ""
        return f'{filled} stroke="{self._hex(stroke)}" stroke-width="{width:.2f}"{dashes}'

    def _hex(self, colour: Colour) -> str:
        return "#" + bytes(round(255 * part) for part in self._palette.rgb(colour)).hex()
