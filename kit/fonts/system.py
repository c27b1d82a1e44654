"""The fonts on this computer, for scripts that no built-in font has."""

import os
import re
from array import array
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from kit.fonts.faces import FONT_LOCK
from kit.fonts.shaping import Face, face_in

FONT_FILES = (".ttf", ".otf", ".ttc", ".otc")
PLAIN_FONTS = re.compile(r"cjk|yahei|msyh|gothic|goth|malgun|pingfang|hiragino|wqy|nirmala|sans", re.IGNORECASE)
ODD_FONTS = re.compile(r"bold|black|light|thin|italic|oblique|mono|serif|condensed|bd\.", re.IGNORECASE)
NO_LETTERS = re.compile(r"last ?resort|blank|emoji|wingding|webding", re.IGNORECASE)


def system_faces(text: str) -> Iterator[Face]:
    """The fonts that have these characters, and may be embedded. Only they are kept in memory."""
    for path in system_font_files():
        if all(_has(_characters_in(path), ord(character)) for character in text):
            with FONT_LOCK:
                face = _kept_face(path)
            if face:
                yield face


@cache
def system_font_files() -> list[Path]:
    """The font files on this computer, with plain, regular ones first."""
    home = Path(os.path.expanduser("~"))  # noqa: PTH111  Path.home() raises where there is none.
    folders = [home / ".fonts", home / ".local/share/fonts", home / "Library/Fonts"]
    folders += map(Path, ("/usr/share/fonts", "/usr/local/share/fonts", "/Library/Fonts", "/System/Library/Fonts"))
    for variable, below in (("WINDIR", "Fonts"), ("LOCALAPPDATA", "Microsoft/Windows/Fonts")):
        folders += [Path(os.environ[variable], below)] if variable in os.environ else []
    files = [
        file
        for folder in folders
        for file in folder.rglob("*")
        if file.suffix.lower() in FONT_FILES and not NO_LETTERS.search(file.name)
    ]
    return sorted(files, key=lambda file: (bool(ODD_FONTS.search(file.name)), not PLAIN_FONTS.search(file.name), file))


def _read_face(path: Path) -> Face | None:
    try:
        return face_in(path.read_bytes())
    except OSError:
        return None


_kept_face = cache(_read_face)


@cache
def _characters_in(path: Path) -> "array[int]":
    face = _read_face(path)
    return array("I", sorted(face.characters if face and not face.forbids_embedding else ()))


def _has(characters: "array[int]", wanted: int) -> bool:
    at = bisect_left(characters, wanted)
    return at < len(characters) and characters[at] == wanted
