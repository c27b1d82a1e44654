"""FiraGO as a child writes: a and g of one storey, with or without accents, and digits and signs of one width."""

import unicodedata
from functools import cache
from itertools import chain
from typing import Any

from kit.fonts.glyphs import Glyphs, Part

# The same choice twice: as features for HarfBuzz, and as glyphs' names for reportlab, which knows no features.
FEATURES = ("ss04", "ss05", "tnum")
SINGLE_STOREY = {"a": "a.ss04", "g": "g.ss05"}
EVEN_WIDTH = {
    "0": "zero.tf",
    "1": "one.tf",
    "2": "two.tf",
    "3": "three.tf",
    "4": "four.tf",
    "5": "five.tf",
    "6": "six.tf",
    "7": "seven.tf",
    "8": "eight.tf",
    "9": "nine.tf",
    "+": "plus.tf",
    "\N{MINUS SIGN}": "minus.tf",
    "\N{MULTIPLICATION SIGN}": "multiply.tf",
    "÷": "divide.tf",
    "=": "equal.tf",
    "≠": "notequal.tf",
    "<": "less.tf",
    ">": "greater.tf",
    "≤": "lessequal.tf",
    "≥": "greaterequal.tf",
}
ACCENTED_LATIN = (range(0xC0, 0x250), range(0x1E00, 0x1F00))
OGONEK = "\N{COMBINING OGONEK}"
OGONEK_INSET = 36  # In thousandths of the type size. Any less leaves a notch where it meets the slanted tail of a.


def adapt(face: Any) -> None:
    """Changes one of reportlab's faces, before anything is set in it."""
    glyphs = Glyphs(face)
    for character, name in EVEN_WIDTH.items():
        glyphs.assign(character, glyphs.named[name])
    if face.italicAngle:  # The italic's a and g have one storey already.
        return
    for letter, name in SINGLE_STOREY.items():
        usual, single = glyphs.of(letter), glyphs.named[name]
        glyphs.assign(letter, single)
        for accented in filter(glyphs.has, _accented_forms()[letter]):
            glyphs.compose(accented, single, _accents(glyphs, accented, usual, single))
    glyphs.save()


@cache
def _accented_forms() -> dict[str, list[str]]:
    """By their plain letters."""
    forms: dict[str, list[str]] = {}
    for character in map(chr, chain(*ACCENTED_LATIN)):
        forms.setdefault(unicodedata.normalize("NFD", character)[0], []).append(character)
    return forms


def _accents(glyphs: Glyphs, accented: str, usual: int, single: int) -> list[Part]:
    """The accents for a single-storey letter, which the font lacks: those of the usual letter, moved to the middle."""
    if unicodedata.normalize("NFD", accented).endswith(OGONEK):  # Drawn as one with its letter. It hangs from the stem.
        ogonek = glyphs.of(OGONEK)
        return [Part(ogonek, glyphs.box(single).right - OGONEK_INSET - glyphs.box(ogonek).right, 0)]
    shift = (glyphs.width(single) - glyphs.width(usual)) // 2
    return [part._replace(x=part.x + shift) for part in glyphs.parts(glyphs.of(accented)) if part.glyph != usual]
