"""Shapes as SVG, in the same millimetres and inks as on paper."""

from functools import lru_cache
from html import escape
from itertools import count

from kit.fonts.faces import CAPITAL_HEIGHT
from kit.page.markup import plain
from kit.page.palette import Palette
from kit.page.shapes import POINT, Circle, Colour, Label, Line, Pen, Picture, Place, Rect, Shape

ANCHORS = {"left": "start", "centre": "middle", "right": "end"}
BLEED = 0.6  # Lines reach a little past a picture's edge.


def svg(picture: Picture, accent: str | None, name: str = "p", behind: Picture | None = None) -> str:
    """A picture as an SVG element. `name` starts its ids, which must differ from any others on the same page."""
    body = (_backdrop(behind, accent, f"{name}s") if behind else "") + _elements(picture, accent, name)
    box = f"{-BLEED} {-BLEED} {picture.width + 2 * BLEED:.2f} {picture.height + 2 * BLEED:.2f}"
    looks = 'stroke-linecap="round" stroke-linejoin="round" font-family="FiraGO, sans-serif"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" {looks}>{body}</svg>'


def _elements(picture: Picture, accent: str | None, name: str) -> str:
    drawing = _Drawing(Palette(accent), name)
    body = drawing.contents(picture)
    return f"<defs>{''.join(drawing.definitions)}</defs>{body}"


_backdrop = lru_cache(maxsize=16)(_elements)  # It is most of a board, and stays the same from move to move.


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
            case Label(x, y, text, size, bold, ink, align):
                at = f'x="{x:.2f}" y="{y + size * POINT * CAPITAL_HEIGHT / 2:.2f}" text-anchor="{ANCHORS[align]}"'
                looks = f'font-size="{size * POINT:.2f}" font-weight="{700 if bold else 400}" fill="{self._hex(ink)}"'
                return f"<text {at} {looks}>{escape(plain(text))}</text>"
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
