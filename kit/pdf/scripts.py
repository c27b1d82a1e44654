"""Text beyond Noto Sans: finds each letter a font, and puts the pieces in the order in which they are seen."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase.ttfonts import TTFont

from kit.page.markup import RIGHT_TO_LEFT
from kit.pdf import shaping
from kit.pdf.fonts import NEEDS_SHAPING, Run, built_in, covers, set_in
from kit.pdf.shaping import Face

JOINERS = "\u200c\u200d"


class Letter(NamedTuple):
    """A character with its marks."""

    text: str
    backwards: bool
    font: TTFont | Face | None
    script: str


class Scripts:
    def __init__(self, own: Path | None) -> None:
        self._own = [shaping.own_face(own)] if own else []
        self._font_for = cache(self._find_font)

    def missing(self, text: str) -> str:
        main = built_in("notos")
        return "".join(dict.fromkeys(each for each in _letters(text) if not self._font_for(each, False, main, False)))

    def runs(self, text: str, main: TTFont, bold: bool) -> list[Run]:
        letters, script = list[Letter](), ""
        for each, backwards in _as_seen(_letters(text)):
            script = unicodedata.name(each[0], "?").split()[0] if each[0].isalpha() else script
            font = self._font_for(each, backwards, main, bold)
            if each == " " and letters and isinstance(letters[-1].font, Face):  # Keeps a name in one piece.
                font = letters[-1].font
            letters.append(Letter(each, backwards, font, script))
        runs = []
        for (backwards, font, _), group in groupby(letters, key=lambda letter: letter[1:]):
            as_written = "".join([letter.text for letter in group][:: -1 if backwards else 1])
            if isinstance(font, Face):
                runs.append(font.shape(as_written, backwards))
            elif font:
                runs.append(set_in(font, as_written))
        return runs

    def _find_font(self, letter: str, backwards: bool, main: TTFont, bold: bool) -> TTFont | Face | None:
        shaped = backwards or bool(NEEDS_SHAPING.search(letter))
        fira = "figbo" if bold else "figo"
        if not shaped and covers(main, letter):
            return main
        if not shaped and not self._own and covers(built_in(fira), letter):
            return built_in(fira)
        seen = "".join(each for each in letter if not _is_unseen(each))
        face = next((face for face in self._faces(letter, backwards, main.fontName, fira) if face.covers(seen)), None)
        # Outlines cannot be searched, so they are the last resort.
        return face if shaped or not face else face.embeddable() or face

    def _faces(self, letter: str, backwards: bool, main: str, fira: str) -> Iterator[Face]:
        if shaping.available():
            if not backwards and not NEEDS_SHAPING.match(letter):
                yield shaping.built_in_face(main)
            yield from self._own
            yield shaping.built_in_face(fira)
            yield from shaping.system_faces()


def _letters(text: str) -> list[str]:
    letters: list[str] = []
    for character in text:
        if letters and (unicodedata.category(character).startswith("M") or character in JOINERS):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def _is_unseen(character: str) -> bool:
    return character in JOINERS or "VARIATION SELECTOR" in unicodedata.name(character, "")


def _as_seen(letters: list[str]) -> list[tuple[str, bool]]:
    """The letters from left to right, each with whether it is read backwards, by Unicode's bidirectional rules."""
    if not RIGHT_TO_LEFT.search("".join(letters)) or not shaping.available():
        return [(letter, False) for letter in letters]
    from bidi import algorithm

    # The library knows neither unassigned characters nor the newer controls; both count as neutral here.
    known = ("L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "NSM", "WS", "ON")
    bases = "".join(each[0] if unicodedata.bidirectional(each[0]) in known else "*" for each in letters)
    storage = algorithm.get_empty_storage()
    storage["base_level"] = algorithm.get_base_level(bases)
    storage["base_dir"] = "LR"[storage["base_level"]]
    algorithm.get_embedding_levels(bases, storage)
    for entry, letter in zip(storage["chars"], letters, strict=True):
        entry["letter"] = letter
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    algorithm.reorder_resolved_levels(storage, False)
    return [(entry["letter"], entry["level"] % 2 == 1) for entry in storage["chars"]]
