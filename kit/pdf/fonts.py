"""Which font sets which character. reportlab prints a missing glyph as a box, so none may reach it."""

import io
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from kit.page.markup import ISOLATE

if TYPE_CHECKING:
    from kit.pdf.scripts import Scripts

CAPITAL_HEIGHT = 0.714  # Noto Sans's, as a share of the type size.
NOTO_SANS = {(False, False): "notos", (True, False): "notosbo", (False, True): "notosit", (True, True): "notosbi"}
# Combining marks, and the scripts whose letters join, stack or run right to left.
NEEDS_SHAPING = re.compile(
    "[\u0300-\u036f\u0483-\u0489\u0590-\u109f\u1100-\u11ff\u1700-\u1cff\u1dc0-\u1dff\u200c\u200d\u20d0-\u20ff"
    "\u3099\u309a\ua800-\uabff\ufb1d-\ufe2f\ufe70-\ufeff\U00010000-\U0001efff\U000e0000-\U000effff]"
)


class Run(NamedTuple):
    """Text in one font and one direction. Its width is at a type size of 1."""

    text: str
    width: float
    font: TTFont | None
    outline: str = ""  # In place of a font: a PDF path, at a type size of 1,000.


@cache
def font_bytes(name: str) -> bytes:
    import pymupdf_fonts

    return bytes(pymupdf_fonts.myfont(name))


@cache
def built_in(name: str) -> TTFont:
    font = TTFont(name, io.BytesIO(font_bytes(name)))
    pdfmetrics.registerFont(font)
    return font


def covers(font: TTFont, text: str) -> bool:
    glyphs = font.face.charToGlyph
    return all(glyphs.get(ord(character)) for character in text)


def set_in(font: TTFont, text: str) -> Run:
    return Run(text, font.stringWidth(text, 1), font)


class Fonts:
    """The built-in fonts, then a teacher's own, then the system's."""

    def __init__(self, own: Path | None) -> None:
        self._scripts: Scripts | None = None
        self._own = own
        self.runs = lru_cache(maxsize=8192)(self._runs)
        if own:
            self._other_scripts()  # A file that is no font is refused now, whether or not a name needs it.

    def width(self, text: str, bold: bool = False, italic: bool = False) -> float:
        return sum([run.width for run in self.runs(text, bold, italic)])

    def missing(self, text: str) -> str:
        """The characters that no font has."""
        if _is_simple(text, built_in("notos")):
            return ""
        return self._other_scripts().missing(text.replace(ISOLATE, ""))

    def _runs(self, text: str, bold: bool, italic: bool) -> tuple[Run, ...]:
        """From left to right. Characters that no font has are left out."""
        font = built_in(NOTO_SANS[bold, italic])
        runs: list[Run] = []
        for part in filter(None, text.replace("\xa0", " ").split(ISOLATE)):
            runs += [set_in(font, part)] if _is_simple(part, font) else self._other_scripts().runs(part, font, bold)
        return tuple(runs)

    def _other_scripts(self) -> "Scripts":
        if self._scripts is None:
            from kit.pdf.scripts import Scripts

            self._scripts = Scripts(self._own)
        return self._scripts


@cache
def fonts_with(own: Path | None) -> Fonts:
    return Fonts(own)


def _is_simple(text: str, font: TTFont) -> bool:
    return (text.isascii() and text.isprintable()) or (not NEEDS_SHAPING.search(text) and covers(font, text))
