"""The page's own files, by their names on the site. The server and the build both take them from here."""

import json
from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path

PAGE = Path(__file__).with_name("page")
FONTS = {"fonts/regular.ttf": "figo", "fonts/bold.ttf": "figbo"}
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


@cache
def page_files() -> Mapping[str, Callable[[], bytes]]:
    written = (path for path in sorted(PAGE.rglob("*")) if path.suffix in TYPES)
    files: dict[str, Callable[[], bytes]] = {path.relative_to(PAGE).as_posix(): path.read_bytes for path in written}
    return files | {name: partial(_font, font) for name, font in FONTS.items()} | {"catalogue.json": _catalogue}


def _font(name: str) -> bytes:
    import pymupdf_fonts

    return bytes(pymupdf_fonts.myfont(name))


@cache
def _catalogue() -> bytes:
    from kit.web.catalogue import catalogue

    return json.dumps(catalogue(), separators=(",", ":")).encode()
