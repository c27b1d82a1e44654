"""Shapes and text as PDF operators. Each string draws from its own origin, so it can be used again anywhere."""

import unicodedata
from collections.abc import Hashable, Iterable
from functools import cache, lru_cache

from kit.fonts.faces import CAPITAL_HEIGHT, REGULAR, Run, built_in
from kit.fonts.fonts import Fonts
from kit.layout.boxes import Words, offset
from kit.page.markup import Span, unstyled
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
)
from kit.pdf.subsets import Subsets

SIDE_AND_CORNER = "%.2f %.2f l %.2f %.2f %.2f %.2f %.2f %.2f c"
ONE_EM, NO_WIDTH = "—", "\u0301"  # Glyphs that stand, unseen, for letters and for their marks.
WIDEST_FINE_DASH = 1.5  # Points.
KAPPA = 0.4477  # Puts a Bézier handle where it draws a quarter circle.


def moved(x: float, y: float, operators: str) -> str:
    return f"q 1 0 0 1 {x:.2f} {y:.2f} cm {operators} Q"


class Drawing:
    """Draws for one document. Lengths come in millimetres, y down, and go out in points, y up.

    Zoom is multiplied in here, not left to a matrix, so that a viewer reports the true size of type.
    """

    def __init__(self, subsets: Subsets, fonts: Fonts, accent: str | None) -> None:
        self._fonts, self._palette = fonts, Palette(accent)
        self._ink = cache(self._fill_operator)
        self._encoded = lru_cache(maxsize=4096)(subsets.encode)
        self.picture = lru_cache(maxsize=2048)(self._picture)
        self._remembered_shape = lru_cache(maxsize=4096)(self.shape)
        self._form_names: dict[tuple[Hashable, float], str] = {}
        self.forms: list[tuple[str, Picture, float]] = []
        # Pages give each /ActualText by name. poppler would reverse one that was written in place, and ignores these.
        self.actual_texts: dict[str, str] = {}

    def _picture(self, picture: Picture, zoom: float) -> str:
        return self._place_form(picture, zoom) if picture.shared else self.contents(picture, zoom)

    def _place_form(self, picture: Picture, zoom: float) -> str:
        # By what it shows, or the file would depend on which pictures the process happens to remember.
        key = picture.content(), zoom
        if key not in self._form_names:
            self._form_names[key] = f"a{len(self.forms)}"
            self.forms.append((self._form_names[key], picture, zoom))
        return f"/{self._form_names[key]} Do"

    def contents(self, picture: Picture, zoom: float) -> str:
        drawn = "\n".join(
            [(self._remembered_shape if _may_recur(shape) else self.shape)(shape, zoom) for shape in picture.shapes]
        )
        if picture.trimmed is None:
            return drawn
        k = zoom / POINT
        return f"q {_rectangle(0, 0, picture.width * k, picture.height * k, picture.trimmed * k)} W n {drawn} Q"

    def shape(self, shape: Shape, zoom: float) -> str:
        k = zoom / POINT
        if type(shape) is Place:
            return moved(shape.x * k, -shape.y * k, self.picture(shape.picture, zoom * shape.scale))
        if type(shape) is Label:
            span, size = Span(unstyled(shape.text), shape.bold), shape.size * zoom
            x = shape.x * k + offset(-self._fonts.width(*span) * size, shape.align)
            return f"{self._ink(shape.ink)} {self._spans([span], x, -shape.y * k - size * CAPITAL_HEIGHT / 2, size)}"
        if type(shape) is Rect:
            path = _rectangle(shape.x * k, -shape.y * k, shape.width * k, shape.height * k, shape.radius * k)
        elif type(shape) is Circle:
            radius = shape.radius * k
            path = _rectangle(shape.x * k - radius, -shape.y * k + radius, 2 * radius, 2 * radius, radius)
        else:
            assert type(shape) is Line
            points = [f"{x * k:.2f} {-y * k:.2f}" for x, y in shape.points]
            step, operator = (3, "c") if shape.curved else (1, "l")
            sides = [f"{' '.join(points[n : n + step])} {operator}" for n in range(1, len(points), step)]
            path = f"{points[0]} m {' '.join(sides)}{' h' if shape.closed else ''}"
        return self._painted(path, self._palette.pen(shape.pen), k)

    def words(self, words: Words, width: float, zoom: float) -> str:
        k, size = zoom / POINT, words.style.size * zoom
        leading = words.style.leading * k
        y = -(leading + size * CAPITAL_HEIGHT) / 2
        lines = [self._ink(words.style.ink)]
        for number, line in enumerate(words.lines, 1):
            # Without a real space, a screen reader joins the last word to the next line's first.
            needs_space = line.ends_word and number < len(words.lines) and not line.as_read
            space = [Span(" ", words.style.bold)] if needs_space else []
            lines.append(self._spans([*line.spans, *space], offset(width - line.width, words.align) * k, y, size))
            y -= leading
        return "\n".join(lines)

    def _fill_operator(self, colour: Colour) -> str:
        """The operator that sets this colour for filling. In capitals, it sets it for stroking."""
        red, green, blue = self._palette.rgb(colour)
        return f"{red:.2f} g" if red == green == blue else f"{red:.3f} {green:.3f} {blue:.3f} rg"

    def _painted(self, path: str, pen: Pen, k: float) -> str:
        fill = self._ink(pen.fill) if pen.fill else ""
        if not pen.stroke:
            return f"{fill} {path} f"
        stroke = f"{self._ink(pen.stroke).upper()} {pen.width * k:.2f} w {path} {'B' if fill else 'S'}"
        if not pen.dashed:
            return f"{fill} {stroke}"
        unit = max(1, pen.width * k / WIDEST_FINE_DASH)  # Or the round ends of a thick line would close its gaps.
        return f"q [{4 * unit:.3g} {3 * unit:.3g}] 0 d {fill} {stroke} Q"

    def _spans(self, spans: Iterable[Span], x: float, y: float, size: float) -> str:
        drawn = []
        for span in spans:
            for run in self._fonts.runs(*span):
                drawn.append(self._typed(run, x, y, size) if run.font else self._outlined(run, x, y, size, span))
                x += run.width * size
        return " ".join(drawn)

    def _typed(self, run: Run, x: float, y: float, size: float) -> str:
        if run.stacked:
            return self._fraction(run, x, y, size)
        return f"BT {x:.2f} {y:.2f} Td {_shown(self._encoded(run.font, run.text, run.text), size)} ET"

    def _fraction(self, run: Run, x: float, y: float, size: float) -> str:
        """Its top, its line and its bottom. An unseen stroke stands between them, to be copied and read aloud."""
        rise, thickness = (CAPITAL_HEIGHT / 2 + FRACTION_GAP) * size, FRACTION_LINE * size
        top, bottom = (
            self._typed(side, x + (run.width - side.width) * size / 2, y + up, size)
            for side, up in zip(run.stacked, (rise, -rise), strict=True)
        )
        line = _rectangle(x, y + (CAPITAL_HEIGHT * size + thickness) / 2, run.width * size, thickness, 0)
        stroke = moved(x + (run.width - FRACTION_OVERHANG) * size, y, self._unseen("/", "/", FRACTION_OVERHANG, size))
        return f"{top} {line} f {stroke} {bottom}"

    def _outlined(self, run: Run, x: float, y: float, size: float, span: Span) -> str:
        # In a paragraph, pdfium would take lines for one where a single blank is much wider than they are apart.
        blanks = max(1, round(run.width)) if span.backwards else 1
        scale = size / 1000
        outline = f"q {scale:.5f} 0 0 {scale:.5f} {x:.2f} {y:.2f} cm {run.outline} f Q" if run.outline else ""
        return f"{outline} {moved(x, y, self._to_copy(run, size, blanks))}"

    def _to_copy(self, run: Run, size: float, blanks: int) -> str:
        """Invisible text across an outline. Viewers expect it in the order in which it is seen."""
        meant = run.text[::-1] if run.backwards else run.text
        letters = self._unseen("".join(map(_stand_in, meant)), meant, run.width, size)
        if not run.backwards:
            return letters
        # pdfium keeps these words in order only by an /ActualText, and only if what it marks starts with no letter.
        name = self.actual_texts.setdefault(run.text, f"/T{len(self.actual_texts)}")
        return f"/Span {name} BDC {self._unseen(ONE_EM * blanks, ' ' * blanks, run.width, size)} {letters} EMC"

    def _unseen(self, drawn: str, meant: str, width: float, size: float) -> str:
        font = built_in(REGULAR)
        stretch = max(width / (font.stringWidth(drawn, 1) or 1), 0.01)
        return f"q {stretch:.3f} 0 0 1 0 0 cm BT 3 Tr {_shown(self._encoded(font, drawn, meant), size)} ET Q"


def _may_recur(shape: Shape) -> bool:
    """Whether a shape is worth caching: a die or a number is in the same place on every pupil's sheet."""
    return shape.picture.shared if type(shape) is Place else type(shape) is not Line


def _stand_in(character: str) -> str:
    """The unseen glyph to type for a character. pdf.js takes a wide space, or any width in a mark, for a break."""
    if character == " ":
        return character
    return NO_WIDTH if unicodedata.category(character) in ("Mn", "Cf") else ONE_EM


def _shown(stretches: list[tuple[str, str]], size: float) -> str:
    return " ".join([f"{subset} {size:.2f} Tf <{codes}> Tj" for subset, codes in stretches])


def _rectangle(left: float, top: float, width: float, height: float, radius: float) -> str:
    right, foot = left + width, top - height
    if not radius:
        return f"{left:.3f} {foot:.3f} {width:.3f} {height:.3f} re"
    r, h = radius, radius * KAPPA
    corners = (
        (right - r, top, right - h, top, right, top - h, right, top - r),
        (right, foot + r, right, foot + h, right - h, foot, right - r, foot),
        (left + r, foot, left + h, foot, left, foot + h, left, foot + r),
        (left, top - r, left, top - h, left + h, top, left + r, top),
    )
    return f"{left + r:.2f} {top:.2f} m {' '.join([SIDE_AND_CORNER % corner for corner in corners])} h"
