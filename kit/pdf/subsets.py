"""Gives each character a one-byte code, and embeds the glyphs that a document uses, with what each one means."""

import re
from collections.abc import Iterable
from hashlib import sha256
from itertools import groupby
from string import ascii_uppercase
from typing import Any, NamedTuple

from reportlab.pdfbase.ttfonts import TTFont

from kit.fonts.faces import FONT_LOCK
from kit.pdf.file import File, utf16

ASCII = 128  # These keep their own codes. Other glyphs take the codes above, in as many subsets as they need.
OTHERS_TO_A_SUBSET = 128
MOST_MAPPINGS = 100  # In one block of a CMap.
SYMBOLIC, NOT_SYMBOLIC = 4, 32  # A font's flags. A symbolic one is read by its codes, with no standard encoding.

TO_UNICODE = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<00> <ff>
endcodespacerange
{blocks}
endcmap
CMapName currentdict /CMap defineresource pop
end
end
"""


class Glyph(NamedTuple):
    drawn: str  # The character whose shape and width it has.
    meant: str  # The character that a reader copies.


class Subset(NamedTuple):
    name: str
    glyphs: dict[int, Glyph]


class Subsets:
    def __init__(self) -> None:
        self._subsets: dict[tuple[TTFont, int], Subset] = {}
        self._others: dict[TTFont, dict[Glyph, int]] = {}
        self._known: dict[TTFont, dict[int, str]] = {}  # The codes so far in each font's first subset, for speed.

    def encode(self, font: TTFont, drawn: str, meant: str) -> list[tuple[str, str]]:
        """Each stretch of the text that is in one subset: that subset's name, and the codes in hexadecimal."""
        if drawn and drawn == meant and (codes := self._in_first_subset(font, drawn)):
            return [(self._subsets[font, 0].name, codes)]
        coded = [self._code(font, glyph) for glyph in map(Glyph, drawn, meant)]
        stretches = groupby(coded, key=lambda each: each[0])
        return [(name, bytes([code for _, code in stretch]).hex()) for name, stretch in stretches]

    def _in_first_subset(self, font: TTFont, text: str) -> str | None:
        """The text's codes, if they are all there. Nearly all text is, and only its new characters need any work."""
        known = self._known.setdefault(font, {})
        if len(codes := text.translate(known)) < 2 * len(text):
            for character in [each for each in dict.fromkeys(text) if ord(each) not in known]:
                self._code(font, Glyph(character, character))
            codes = text.translate(known)
        return codes if len(codes) == 2 * len(text) else None

    def _code(self, font: TTFont, glyph: Glyph) -> tuple[str, int]:
        index, code = 0, ord(glyph.meant)
        if code >= ASCII or glyph.drawn != glyph.meant:
            others = self._others.setdefault(font, {})
            index, place = divmod(others.setdefault(glyph, len(others)), OTHERS_TO_A_SUBSET)
            code = ASCII + place
        if (font, index) not in self._subsets:
            self._subsets[font, index] = Subset(f"/F{len(self._subsets)}", {})
        subset = self._subsets[font, index]
        subset.glyphs[code] = glyph
        if index == 0 and glyph.drawn == glyph.meant:
            self._known.setdefault(font, {})[ord(glyph.meant)] = f"{code:02x}"
        return subset.name, code

    def embed(self, file: File) -> str:
        """The dictionary of fonts, once all text is encoded."""
        fonts = (f"{name} {_embed(file, font.face, glyphs)} 0 R" for (font, _), (name, glyphs) in self._subsets.items())
        return f"<<{''.join(fonts)}>>"


def _embed(file: File, face: Any, glyphs: dict[int, Glyph]) -> int:
    first, last = min(glyphs), max(glyphs)
    characters = [ord(glyphs[code].drawn) if code in glyphs else 0 for code in range(last + 1)]
    with FONT_LOCK:
        program = face.makeSubset(characters)
    name = _subset_name(face.name, program)
    embedded = file.add_stream(f"/Length1 {len(program)}", program)
    descriptor = file.add(
        f"<</Type/FontDescriptor/FontName/{name}/Flags {face.flags & ~NOT_SYMBOLIC | SYMBOLIC}"
        f"/FontBBox[{_numbers(face.bbox)}]/ItalicAngle {face.italicAngle:.1f}/StemV {face.stemV:.0f}"
        f"/Ascent {face.ascent:.0f}/Descent {face.descent:.0f}/CapHeight {face.capHeight:.0f}"
        f"/FontFile2 {embedded} 0 R>>"
    )
    widths = _numbers(face.getCharWidth(each) if each else 0 for each in characters[first:])
    return file.add(
        f"<</Type/Font/Subtype/TrueType/BaseFont/{name}/FirstChar {first}/LastChar {last}/Widths[{widths}]"
        f"/FontDescriptor {descriptor} 0 R/ToUnicode {file.add_stream('', _to_unicode(glyphs))} 0 R>>"
    )


def _subset_name(font_name: bytes, program: bytes) -> str:
    """The font's name after six capitals, which tell subsets apart even where a printer keeps fonts between files."""
    tag = "".join(ascii_uppercase[byte % len(ascii_uppercase)] for byte in sha256(program).digest()[:6])
    return f"{tag}+{re.sub(rb'[^A-Za-z0-9-]', b'', font_name).decode()}"


def _numbers(values: Iterable[float]) -> str:
    return " ".join(f"{round(value, 2):g}" for value in values)


def _to_unicode(glyphs: dict[int, Glyph]) -> bytes:
    lines = [f"<{code:02x}> <{utf16(glyph.meant)}>\n" for code, glyph in sorted(glyphs.items())]
    blocks = [lines[start : start + MOST_MAPPINGS] for start in range(0, len(lines), MOST_MAPPINGS)]
    text = "\n".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar" for block in blocks)
    return TO_UNICODE.format(blocks=text).encode("ascii")
