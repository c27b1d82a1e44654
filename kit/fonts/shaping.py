"""HarfBuzz shapes what reportlab would print backwards or broken, and gives its outlines."""

import io
from functools import cache, cached_property
from importlib.util import find_spec
from typing import Any, NamedTuple

from reportlab.pdfbase.ttfonts import TTFont

from kit.errors import BadInput
from kit.fonts import early_readers
from kit.fonts.faces import FIRA_GO, FONT_LOCK, Run, built_in
from kit.fonts.glyphs import program

# Bits of fsType, in a font's OS/2 table, by which its maker says how it may be put in a document.
RESTRICTED, PRINTING, EDITING, NO_SUBSETS, ONLY_BITMAPS = 0x2, 0x4, 0x8, 0x100, 0x200
FS_TYPE = slice(8, 10)


@cache
def available() -> bool:
    """Whether shaping is installed. There is no HarfBuzz wheel for Windows on Arm."""
    return bool(find_spec("uharfbuzz") and find_spec("bidi"))


class Face:
    def __init__(self, data: bytes, built_in_name: str = "") -> None:
        """Takes a font's bytes, never its path: HarfBuzz would map that file, and crash the process if it changed."""
        import uharfbuzz

        self._data, self._built_in_name = data, built_in_name
        self._font = uharfbuzz.Font(uharfbuzz.Face(data))
        self._font.scale = (1000, 1000)
        self._features = dict.fromkeys(early_readers.FEATURES if built_in_name in FIRA_GO.values() else (), True)
        self._licence = int.from_bytes(self._font.face.reference_table("OS/2").data[FS_TYPE])

    @property
    def forbids_embedding(self) -> bool:
        """Whether its licence keeps it out of documents. Where it sets several permissions, the most generous holds."""
        restricted = self._licence & (RESTRICTED | PRINTING | EDITING) == RESTRICTED
        return restricted or bool(self._licence & ONLY_BITMAPS)

    @property
    def characters(self) -> frozenset[int]:
        return frozenset(self._font.face.unicodes)

    @property
    def glyph_count(self) -> int:
        return int(self._font.face.glyph_count)

    def covers(self, text: str) -> bool:
        glyphs = [(self._font.get_nominal_glyph(ord(character)), character) for character in text]
        return all(glyph and (character.isspace() or self._outline(glyph, 0, 0)) for glyph, character in glyphs)

    def shape(self, text: str, backwards: bool) -> Run:
        import uharfbuzz

        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        buffer.direction = "rtl" if backwards else "ltr"
        with FONT_LOCK:
            uharfbuzz.shape(self._font, buffer, self._features)
        x, outlines = 0, []
        for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            if glyph.codepoint:
                outlines.append(self._outline(glyph.codepoint, x + at.x_offset, at.y_offset))
                x += at.x_advance
        return Run(text, x / 1000, None, " ".join(outlines).strip(), backwards)

    def _outline(self, glyph: int, x: float, y: float) -> str:
        pen = _PathPen(x, y)
        with FONT_LOCK:
            self._font.draw_glyph_with_pen(glyph, pen)
        return " ".join(pen.operators)

    def embeddable(self) -> TTFont | None:
        """The same font as reportlab reads it, if it can and the licence allows subsets."""
        with FONT_LOCK:
            return None if self._licence & NO_SUBSETS else self._for_reportlab

    @cached_property
    def _for_reportlab(self) -> TTFont | None:
        if self._built_in_name:
            return built_in(self._built_in_name)
        try:
            return TTFont("other", io.BytesIO(self._data))
        except Exception:  # reportlab rejects PostScript outlines, and fails on odd files in many ways.
            return None


class OwnFont(NamedTuple):
    file_name: str
    face: Face


class _PathPen:
    """Takes down a glyph as PDF path operators. HarfBuzz sets the names of the methods."""

    def __init__(self, x: float, y: float) -> None:
        self.operators: list[str] = []
        self._origin = x, y
        self._at = 0.0, 0.0

    def moveTo(self, point: Any) -> None:
        self._add("m", point)

    def lineTo(self, point: Any) -> None:
        self._add("l", point)

    def curveTo(self, *points: Any) -> None:
        self._add("c", *points)

    def qCurveTo(self, control: Any, end: Any) -> None:
        handles = [((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._at, end)]
        self._add("c", *handles, end)

    def closePath(self) -> None:
        self.operators.append("h")

    def _add(self, operator: str, *points: Any) -> None:
        self.operators += [f"{x + self._origin[0]:.0f} {y + self._origin[1]:.0f}" for x, y in points] + [operator]
        self._at = points[-1]


@cache
def built_in_face(name: str) -> Face:
    return Face(program(built_in(name).face), name)  # With the glyphs that were composed for it.


def own_font(name: str, data: bytes) -> OwnFont:
    if not available():
        raise BadInput("terminal.no_harfbuzz")
    if not (face := face_in(data)):
        raise BadInput("fonts.unreadable", file=name)
    return OwnFont(name, face)


def face_in(data: bytes) -> Face | None:
    import uharfbuzz

    try:
        face = Face(data)
    except uharfbuzz.HarfBuzzError:
        return None
    return face if face.glyph_count else None
