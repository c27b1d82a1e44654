"""Fonts that can be embedded, and runs of text in them."""

import io
import re
from functools import cache
from threading import RLock
from typing import NamedTuple

from reportlab.pdfbase.ttfonts import TTFont

from kit.fonts import early_readers

# By whether they are bold, and italic. Pages are set in FiraGO, and Noto Sans has some letters that it lacks.
FIRA_GO = {(False, False): "figo", (True, False): "figbo", (False, True): "figit", (True, True): "figbi"}
NOTO_SANS = {"figo": "notos", "figbo": "notosbo", "figit": "notosit", "figbi": "notosbi"}
REGULAR = FIRA_GO[False, False]
CAPITAL_HEIGHT = 0.689  # FiraGO's, as a share of the type size.
# Combining marks, and the scripts whose letters join, stack or run right to left.
NEEDS_SHAPING = re.compile(
    "[\u0300-\u036f\u0483-\u0489\u0590-\u109f\u1100-\u11ff\u1700-\u1cff\u1dc0-\u1dff\u200c\u200d\u20d0-\u20ff"
    "\u3099\u309a\ua800-\uabff\ufb1d-\ufe2f\ufe70-\ufeff\U00010000-\U0001efff\U000e0000-\U000effff]"
)

# Held to load, shape with or subset a font, since a font has one read position.
FONT_LOCK = RLock()


class Run(NamedTuple):
    """Text in one font and one direction. Its width is at a type size of 1."""

    text: str
    width: float
    font: TTFont | None
    outline: str = ""  # In place of a font: a PDF path, at a type size of 1,000.
    backwards: bool = False
    stacked: tuple["Run", ...] = ()  # A fraction's top and bottom.


def built_in(name: str) -> TTFont:
    with FONT_LOCK:
        return _built_in(name)


@cache
def _built_in(name: str) -> TTFont:
    import pymupdf_fonts

    font = TTFont(name, io.BytesIO(pymupdf_fonts.myfont(name)))
    if name in FIRA_GO.values():
        early_readers.adapt(font.face)
    return font


def covers(font: TTFont, text: str) -> bool:
    return all(map(font.face.charToGlyph.get, map(ord, text)))


def set_in(font: TTFont, text: str) -> Run:
    return Run(text, font.stringWidth(text, 1), font)
