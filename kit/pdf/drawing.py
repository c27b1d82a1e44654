"""Shapes and text as PDF operators. Each string draws from its own origin, so it can be used again anywhere."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from kit.page.markup import Span, plain
from kit.page.shapes import POINT, Circle, Ink, Label, Line, Pen, Picture, Place, Rect, Shape
from kit.pdf.boxes import Words, offset
from kit.pdf.fonts import CAPITAL_HEIGHT, Fonts, Run, built_in

GREYS = {Ink.DARK: 0.1, Ink.SOFT: 0.33, Ink.FAINT: 0.6, Ink.SHADE: 0.84, Ink.PAPER: 1, Ink.ACCENT: 0, Ink.TINT: 0.94}
TINT = 0.11  # Pale enough that a photocopier leaves the type on it clear.
SIDE_AND_CORNER = "%.2f %.2f l %.2f %.2f %.2f %.2f %.2f %.2f c"
KAPPA = 0.4477  # Puts a Bézier handle where it draws a quarter circle.


def palette(accent: str | None) -> dict[Ink, str]:
    """The operator that fills with each ink. In capitals, it strokes."""
    inks = {ink: f"{grey} g" for ink, grey in GREYS.items()}
    if accent is None:
        return inks | {Ink.DARK: "0 g"}
    full = [int(accent[n : n + 2], 16) / 255 for n in (1, 3, 5)]
    pale = [1 - (1 - part) * TINT for part in full]
    return inks | {ink: "{:.3f} {:.3f} {:.3f} rg".format(*rgb) for ink, rgb in ((Ink.ACCENT, full), (Ink.TINT, pale))}


def pdf_text(text: str) -> str:
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"


def moved(x: float, y: float, operators: str) -> str:
    return f"q 1 0 0 1 {x:.2f} {y:.2f} cm {operators} Q"


class Drawing:
    """Draws for one document. Lengths come in millimetres, y down, and go out in points, y up.

    Zoom is multiplied in here, not left to a matrix, so that a viewer reports the true size of type.
    """

    def __init__(self, pdf: Any, fonts: Fonts, accent: str | None) -> None:
        self._pdf, self._fonts, self._inks = pdf, fonts, palette(accent)
        self._encoded = lru_cache(maxsize=4096)(self._encode)
        self._form_names: dict[tuple[Picture, float], str] = {}
        self.forms: list[tuple[str, Picture, float]] = []

    def picture(self, picture: Picture, zoom: float) -> str:
        if not picture.shared:
            return self.shapes(picture.shapes, zoom)
        key = picture, zoom
        if key not in self._form_names:
            self._form_names[key] = f"a{len(self.forms)}"
            self.forms.append((self._form_names[key], picture, zoom))
        return f"/FormXob.{self._form_names[key]} Do"

    def shapes(self, shapes: Iterable[Shape], zoom: float) -> str:
        return "\n".join([self.shape(shape, zoom) for shape in shapes])

    def shape(self, shape: Shape, zoom: float) -> str:
        k = zoom / POINT
        if type(shape) is Place:
            return moved(shape.x * k, -shape.y * k, self.picture(shape.picture, zoom))
        if type(shape) is Label:
            span, size = Span(plain(shape.text), shape.bold), shape.size * zoom
            x = shape.x * k + offset(-self._fonts.width(*span) * size, shape.align)
            return f"{self._inks[shape.ink]} {self._spans([span], x, -shape.y * k - size * CAPITAL_HEIGHT / 2, size)}"
        if type(shape) is Rect:
            path = _rectangle(shape.x * k, -shape.y * k, shape.width * k, shape.height * k, shape.radius * k)
        elif type(shape) is Circle:
            radius = shape.radius * k
            path = _rectangle(shape.x * k - radius, -shape.y * k + radius, 2 * radius, 2 * radius, radius)
        else:
            assert type(shape) is Line
            points = [f"{x * k:.2f} {-y * k:.2f}" for x, y in shape.points]
            path = f"{points[0]} m {' l '.join(points[1:])} l{' h' if shape.closed else ''}"
        return self._painted(path, shape.pen, k)

    def words(self, words: Words, width: float, zoom: float) -> str:
        k, size = zoom / POINT, words.style.size * zoom
        leading = words.style.leading * k
        y = -(leading + size * CAPITAL_HEIGHT) / 2
        lines = [self._inks[words.style.ink]]
        for line in words.lines:
            lines.append(self._spans(line.spans, offset(width - line.width, words.align) * k, y, size))
            y -= leading
        return "\n".join(lines)

    def _painted(self, path: str, pen: Pen, k: float) -> str:
        fill = self._inks[pen.fill] if pen.fill else ""
        if not pen.stroke:
            return f"{fill} {path} f"
        stroke = f"{self._inks[pen.stroke].upper()} {pen.width * k:.2f} w {path} {'B' if fill else 'S'}"
        return f"q [4 3] 0 d {fill} {stroke} Q" if pen.dashed else f"{fill} {stroke}"

    def _spans(self, spans: Iterable[Span], x: float, y: float, size: float) -> str:
        drawn = []
        for span in spans:
            for run in self._fonts.runs(*span):
                drawn.append(self._typed(run, x, y, size) if run.font else self._outlined(run, x, y, size))
                x += run.width * size
        return " ".join(drawn)

    def _typed(self, run: Run, x: float, y: float, size: float) -> str:
        shown = " ".join([f"{name} {size:.2f} Tf <{codes}> Tj" for name, codes in self._encoded(run)])
        return f"BT {x:.2f} {y:.2f} Td {shown} ET"

    def _encode(self, run: Run) -> list[tuple[str, str]]:
        font: Any = run.font
        subsets = font.splitString(run.text, self._pdf)
        return [(font.getSubsetInternalName(subset, self._pdf), codes.hex()) for subset, codes in subsets]

    def _outlined(self, run: Run, x: float, y: float, size: float) -> str:
        scale = size / 1000
        outline = f"q {scale:.5f} 0 0 {scale:.5f} {x:.2f} {y:.2f} cm {run.outline} f Q" if run.outline else ""
        # Viewers copy and search /ActualText only where it stands for some text, so an unseen dash spans the outline.
        dash = self._typed(Run("—", 1, built_in("notos")), 0, 0, size)
        unseen = f"q {max(run.width, 0.01):.3f} 0 0 1 {x:.2f} {y:.2f} cm 3 Tr {dash} 0 Tr Q"
        return f"/Span <</ActualText {pdf_text(run.text)}>> BDC {outline} {unseen} EMC"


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
