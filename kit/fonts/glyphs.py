"""Reads and changes single glyphs of a TrueType font that reportlab has loaded.

fontTools can do this too, but importing it would take longer than drawing a board.
"""

import struct
from functools import cache
from typing import Any, NamedTuple

HEADER = struct.Struct(">5h")  # Of a glyph: its number of contours, then its box.
COMPOSITE = -1  # In place of a number of contours.
PART = struct.Struct(">HH")  # Flags, and a glyph. An offset follows.
SHORT_OFFSET, LONG_OFFSET = struct.Struct(">bb"), struct.Struct(">hh")
IS_LONG, IS_OFFSET, MORE_PARTS = 0x1, 0x2, 0x20  # A part's flags.
METRICS = struct.Struct(">Hh")  # A glyph's width, and the space to its left.
POST_HEADER, STANDARD_NAMES = 32, 258  # The post table spells out only the names that are not standard.


class Box(NamedTuple):
    left: int
    foot: int
    right: int
    top: int


class Part(NamedTuple):
    """One glyph, placed within another."""

    glyph: int
    x: int
    y: int


class Glyphs:
    """The glyphs of a font that has 1,000 units to the em, glyphs' names, and metrics for every glyph."""

    def __init__(self, face: Any) -> None:
        self._face = face
        self._data = bytearray(program(face))
        self.named = _glyphs_by_name(face.get_table("post"))

    def has(self, character: str) -> bool:
        return ord(character) in self._face.charToGlyph

    def of(self, character: str) -> int:
        return int(self._face.charToGlyph[ord(character)])

    def width(self, glyph: int) -> int:
        return int(self._face.hmetrics[glyph][0])

    def box(self, glyph: int) -> Box:
        return Box(*HEADER.unpack_from(self._data, self._start(glyph))[1:])

    def parts(self, glyph: int) -> list[Part]:
        """The parts of a composite glyph. They must not be scaled."""
        data, at = self._data, self._start(glyph) + HEADER.size
        parts, flags = [], MORE_PARTS
        while flags & MORE_PARTS:
            flags, part = PART.unpack_from(data, at)
            offset = LONG_OFFSET if flags & IS_LONG else SHORT_OFFSET
            parts.append(Part(part, *offset.unpack_from(data, at + PART.size)))
            at += PART.size + offset.size
        return parts

    def assign(self, character: str, glyph: int) -> None:
        self._face.charToGlyph[ord(character)] = glyph
        self._face.charWidths[ord(character)] = self.width(glyph)

    def compose(self, character: str, letter: int, accents: list[Part]) -> None:
        """Writes over the character's glyph, in the font's own bytes, so that subsets and HarfBuzz both get it."""
        glyph, parts = self.of(character), [Part(letter, 0, 0), *accents]
        box = self._box_round(parts)
        packed = [_packed(part, more=number < len(parts)) for number, part in enumerate(parts, 1)]
        record = HEADER.pack(COMPOSITE, *box) + b"".join(packed)
        room = self._start(glyph + 1) - self._start(glyph)
        assert len(record) <= room
        self._write(self._start(glyph), record.ljust(room, b"\0"))
        self._write(self._table("hmtx") + glyph * METRICS.size, METRICS.pack(self.width(letter), box.left))
        self._face.hmetrics[glyph] = self.width(letter), box.left % 0x10000  # reportlab keeps both unsigned.
        self.assign(character, glyph)

    def save(self) -> None:
        """Hands the composed glyphs to the face."""
        self._face._ttf_data = bytes(self._data)

    def _box_round(self, parts: list[Part]) -> Box:
        boxes = [(self.box(glyph), x, y) for glyph, x, y in parts]
        xs = [edge + x for box, x, _ in boxes for edge in (box.left, box.right)]
        ys = [edge + y for box, _, y in boxes for edge in (box.foot, box.top)]
        return Box(min(xs), min(ys), max(xs), max(ys))

    def _table(self, tag: str) -> int:
        return int(self._face.get_table_pos(tag)[0])

    def _start(self, glyph: int) -> int:
        return self._table("glyf") + int(self._face.glyphPos[glyph])

    def _write(self, at: int, data: bytes) -> None:
        self._data[at : at + len(data)] = data


def program(face: Any) -> bytes:
    """The bytes from which the face cuts its subsets."""
    return bytes(face._ttf_data)


def _packed(part: Part, more: bool) -> bytes:
    is_short = all(-128 <= each < 128 for each in (part.x, part.y))
    flags = IS_OFFSET | (0 if is_short else IS_LONG) | (MORE_PARTS if more else 0)
    return PART.pack(flags, part.glyph) + (SHORT_OFFSET if is_short else LONG_OFFSET).pack(part.x, part.y)


@cache  # A regular face and its bold have the same names.
def _glyphs_by_name(post: bytes) -> dict[str, int]:
    (count,) = struct.unpack_from(">H", post, POST_HEADER)
    numbers = struct.unpack_from(f">{count}H", post, POST_HEADER + 2)
    text, at, names = post.decode("latin-1"), POST_HEADER + 2 + 2 * count, []
    while at < len(post):
        end = at + 1 + post[at]
        names.append(text[at + 1 : end])
        at = end
    return {names[number - STANDARD_NAMES]: glyph for glyph, number in enumerate(numbers) if number >= STANDARD_NAMES}
