"""HarfBuzz shapes what reportlab would print backwards or broken, and gives its outlines."""

import os
import re
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from kit.errors import BadInput
from kit.pdf.fonts import Run, built_in, font_bytes

FONT_FILES = (".ttf", ".otf", ".ttc", ".otc")
PLAIN_FONTS = re.compile(r"cjk|yahei|msyh|gothic|goth|malgun|pingfang|hiragino|wqy|nirmala|sans", re.IGNORECASE)
ODD_FONTS = re.compile(r"bold|black|light|thin|italic|oblique|mono|serif|condensed|bd\.", re.IGNORECASE)
NO_LETTERS = re.compile(r"last ?resort|blank|emoji|wingding|webding", re.IGNORECASE)

_serial = count(1)


@cache
def available() -> bool:
    """There is no HarfBuzz wheel for Windows on Arm."""
    return bool(find_spec("uharfbuzz") and find_spec("bidi"))


class Face:
    def __init__(self, source: str | Path) -> None:
        """From a built-in font's name, or a file."""
        import uharfbuzz

        blob = font_bytes(source) if isinstance(source, str) else uharfbuzz.Blob.from_file_path(str(source))
        self._source = source
        self._font = uharfbuzz.Font(uharfbuzz.Face(blob))
        self._font.scale = (1000, 1000)
        self.embeddable = cache(self._embeddable)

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
        uharfbuzz.shape(self._font, buffer)
        x, outlines = 0, []
        for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            if glyph.codepoint:
                outlines.append(self._outline(glyph.codepoint, x + at.x_offset, at.y_offset))
                x += at.x_advance
        return Run(text, x / 1000, None, " ".join(outlines).strip())

    def _outline(self, glyph: int, x: float, y: float) -> str:
        pen = _PathPen(x, y)
        self._font.draw_glyph_with_pen(glyph, pen)
        return " ".join(pen.operators)

    def _embeddable(self) -> TTFont | None:
        if isinstance(self._source, str):
            return built_in(self._source)
        try:
            font = TTFont(f"other-{next(_serial)}", str(self._source))
        except Exception:  # reportlab rejects PostScript outlines, and fails on odd files in many ways.
            return None
        pdfmetrics.registerFont(font)
        return font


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
    return Face(name)


def own_face(path: Path) -> Face:
    if not available():
        raise BadInput("--font needs the uharfbuzz package, which this computer lacks. Leave the option out.")
    if not path.is_file():
        raise BadInput(f"There is no font file {path}. Check its name and folder.")
    if not (face := _face_in(path)):
        raise BadInput(f"{path} is not a font that kitgen can read. Give a .ttf, .otf or .ttc file.")
    return face


def system_faces() -> Iterator[Face]:
    return filter(None, map(_face_in, system_font_files()))


@cache
def system_font_files() -> list[Path]:
    """Plain, regular fonts first."""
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


@cache
def _face_in(path: Path) -> Face | None:
    import uharfbuzz

    try:
        face = Face(path)
    except (uharfbuzz.HarfBuzzError, OSError):
        return None
    return face if face.glyph_count else None
