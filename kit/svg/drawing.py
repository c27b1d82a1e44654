"""Shapes as SVG, in the same millimetres and inks as on paper."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from html import escape
from itertools import count

from kit.fonts.faces import CAPITAL_HEIGHT, FIRA_GO, built_in, set_in
from kit.maths.signs import ENGLISH, NO_BREAK, STACKED, Signs, sides_of
from kit.page.markup import unstyled
from kit.page.palette import Palette
from kit.page.shapes import (
    FRACTION_GAP,
    FRACTION_LINE,
    FRACTION_OVERHANG,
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
    solid,
)

ANCHORS = {"left": "start", "centre": "middle", "right": "end"}
BLEED = 0.6  # Lines reach a little past a picture's edge.


def svg(
    picture: Picture, accent: str | None, name: str = "p", behind: Picture | None = None, signs: Signs = ENGLISH
) -> str:
    """A picture as an SVG element. `name` starts its ids, which must differ from any others on the same page."""
    body = (_backdrop(behind, accent, f"{name}s", signs) if behind else "") + _elements(picture, accent, name, signs)
    box = f"{-BLEED} {-BLEED} {picture.width + 2 * BLEED:.2f} {picture.height + 2 * BLEED:.2f}"
    looks = 'stroke-linecap="round" stroke-linejoin="round" font-family="FiraGO, sans-serif"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" {looks}>{body}</svg>'


def _elements(picture: Picture, accent: str | None, name: str, signs: Signs) -> str:
    drawing = _Drawing(Palette(accent), name, signs)
    body = drawing.contents(picture)
    return f"<defs>{''.join(drawing.definitions)}</defs>{body}"


_backdrop = lru_cache(maxsize=16)(_elements)  # It is most of a board, and stays the same from move to move.


def _with_fractions_stacked(label: Label, signs: Signs) -> Iterator[Shape]:
    """A label as plain labels and fractions' lines, from left to right. They are measured in the page's own font."""
    em, font = label.size * POINT, built_in(FIRA_GO[label.bold, False])

    def width_of(piece: Sequence[str]) -> float:
        widest = max(set_in(font, signs.put_in(line).replace(NO_BREAK, " ")).width for line in piece)
        return (widest + 2 * FRACTION_OVERHANG * (len(piece) > 1)) * em

    pieces, rise = list(_pieces(unstyled(label.text))), (CAPITAL_HEIGHT / 2 + FRACTION_GAP) * em
    x = label.x - sum(map(width_of, pieces)) * list(ANCHORS).index(label.align) / 2
    for piece in pieces:
        width = width_of(piece)
        centred = label._replace(x=x + width / 2, text=escape(piece[0]), align="centre")
        if len(piece) == 1:
            yield centred
        else:
            yield centred._replace(y=label.y - rise)
            yield Rect(x, label.y - FRACTION_LINE * em / 2, width, FRACTION_LINE * em, solid(label.ink))
            yield centred._replace(y=label.y + rise, text=escape(piece[1]))
        x += width


def _pieces(text: str) -> Iterator[Sequence[str]]:
    """Each fraction's two sides, and each run of text around them. SVG would drop ordinary spaces at a run's ends."""
    done = 0
    for fraction in STACKED.finditer(text):
        if fraction.start() > done:
            yield [text[done : fraction.start()].replace(" ", NO_BREAK)]
        yield sides_of(fraction)
        done = fraction.end()
    if text[done:]:
        yield [text[done:].replace(" ", NO_BREAK)]


class _Drawing:
    def __init__(self, palette: Palette, name: str, signs: Signs) -> None:
        self._signs = signs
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
                return "".join(map(self._shape, _with_fractions_stacked(shape, self._signs)))
            case Label(x, y, text, size, bold, ink, align):
                at = f'x="{x:.2f}" y="{y + size * POINT * CAPITAL_HEIGHT / 2:.2f}" text-anchor="{ANCHORS[align]}"'
                looks = f'font-size="{size * POINT:.2f}" font-weight="{700 if bold else 400}" fill="{self._hex(ink)}"'
                return f"<text {at} {looks}>{escape(self._signs.put_in(unstyled(text)))}</text>"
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
