"""Text beyond plain FiraGO: finds each letter a font, and puts the pieces in the order in which they are seen."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, groupby
from typing import NamedTuple

from reportlab.pdfbase.ttfonts import TTFont

from kit.errors import BadInput
from kit.fonts import shaping, system
from kit.fonts.faces import FIRA_GO, NEEDS_SHAPING, NOTO_SANS, REGULAR, Run, built_in, covers, set_in
from kit.fonts.shaping import Face, OwnFont
from kit.page.markup import RIGHT_TO_LEFT

JOINERS = "\u200c\u200d"


class Letter(NamedTuple):
    """A character with its marks."""

    text: str
    backwards: bool
    font: TTFont | Face | None
    script: str


class Scripts:
    def __init__(self, own: OwnFont | None) -> None:
        self._own = [own.face] if own and not own.face.forbids_embedding else []
        self._forbidden = own if own and own.face.forbids_embedding else None
        self._font_for = lru_cache(maxsize=8192)(self._find_font)

    def missing(self, text: str) -> str:
        main, letters = built_in(REGULAR), dict.fromkeys(_letters(text))
        self._refuse_forbidden_font(beyond := _beyond_built_in(letters))
        found = set(beyond if self._face_with_all(beyond) else ())  # Letter by letter, the site would fetch more fonts.
        return "".join(each for each in letters if not (each in found or self._font_for(each, False, main, False)))

    def runs(self, text: str, main: TTFont, bold: bool, all_backwards: bool | None = None) -> list[Run]:
        beyond = _beyond_built_in(_letters(text))
        one_face = self._face_with_all(beyond)
        letters, script = list[Letter](), ""
        for each, backwards in _as_seen(_letters(text), all_backwards):
            script = unicodedata.name(each[0], "?").split()[0] if each[0].isalpha() else script
            if one_face and each in beyond:
                font: TTFont | Face | None = _typed_if_possible(one_face, each, backwards)
            else:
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

    def _refuse_forbidden_font(self, letters: list[str]) -> None:
        """Refuses a teacher's font that may not be embedded, but only if these letters need it."""
        if self._forbidden and any(self._forbidden.face.covers(_seen(letter)) for letter in letters):
            raise BadInput("fonts.forbidden", "font", file=self._forbidden.file_name)

    def _face_with_all(self, letters: list[str]) -> Face | None:
        """The first font with all these letters. Chosen letter by letter, a name could be in many fonts and weights."""
        if not (wanted := _seen("".join(letters))):
            return None
        return next((face for face in chain(self._own, system.system_faces(wanted)) if face.covers(wanted)), None)

    def _find_font(self, letter: str, backwards: bool, main: TTFont, bold: bool) -> TTFont | Face | None:
        shaped = _is_shaped(letter, backwards)
        noto, upright = NOTO_SANS[main.fontName], FIRA_GO[bold, False]
        if not shaped and covers(main, letter):
            return main
        if not shaped and covers(built_in(noto), letter):
            return built_in(noto)
        if not shaped and not self._own and covers(built_in(upright), letter):
            return built_in(upright)
        seen = _seen(letter)
        face = next(
            (face for face in self._faces(seen, letter, backwards, main.fontName, upright) if face.covers(seen)), None
        )
        return _typed_if_possible(face, letter, backwards) if face else None

    def _faces(self, seen: str, letter: str, backwards: bool, main: str, upright: str) -> Iterator[Face]:
        if shaping.available():
            if not backwards and not NEEDS_SHAPING.match(letter):
                yield shaping.built_in_face(main)
                yield shaping.built_in_face(NOTO_SANS[main])
            yield from self._own
            yield shaping.built_in_face(upright)
            yield from system.system_faces(seen)


def _beyond_built_in(letters: Iterable[str]) -> list[str]:
    if not shaping.available():
        return []
    not_in_fira = (letter for letter in letters if not covers(built_in(REGULAR), _seen(letter)))
    return [letter for letter in not_in_fira if not covers(built_in(NOTO_SANS[REGULAR]), _seen(letter))]


def _is_shaped(letter: str, backwards: bool) -> bool:
    return backwards or bool(NEEDS_SHAPING.search(letter))


def _typed_if_possible(face: Face, letter: str, backwards: bool) -> TTFont | Face:
    """The face as an embedded font if that can set the letter. Outlines make a larger file, and look rougher."""
    font = None if _is_shaped(letter, backwards) else face.embeddable()
    return font if font and covers(font, letter) else face


def _seen(text: str) -> str:
    return "".join(each for each in text if not _is_unseen(each))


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


def _as_seen(letters: list[str], all_backwards: bool | None) -> list[tuple[str, bool]]:
    if all_backwards is not None:
        return [(letter, all_backwards) for letter in letters[:: -1 if all_backwards else 1]]
    if not RIGHT_TO_LEFT.search("".join(letters)) or not shaping.available():
        return [(letter, False) for letter in letters]
    from kit.fonts.direction import as_seen

    return as_seen(letters)
