"""The licence of each part that others wrote."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

from east_asian_fonts import font_package
from tools import PYODIDE, SITE

from kit.fonts.east_asian import REGIONS

LICENCE = re.compile(r"\.dist-info/(licenses/.*[^/]|(LICEN[CS]E|COPYING|NOTICE|AUTHORS)[^/]*)$")


def licences(wheels: list[Path]) -> str:
    texts = [*_of_the_runtime(), *(each for wheel in wheels for each in _of_a_wheel(wheel)), *_of_the_fonts()]
    return "\n".join(f"{'=' * 80}\n{title}\n{'=' * 80}\n\n{text.strip()}\n" for title, text in texts)


def _of_the_runtime() -> Iterator[tuple[str, str]]:
    """Its npm package holds none, so they are kept here."""
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    for path in sorted((SITE / "licences").glob("*.txt")):
        yield f"Pyodide {version}: {path.stem}", path.read_text(encoding="utf-8")


def _of_the_fonts() -> Iterator[tuple[str, str]]:
    for region in REGIONS:
        yield f"Noto Sans {region}", (font_package(region) / "LICENSE_FONT").read_text(encoding="utf-8")


def _of_a_wheel(wheel: Path) -> Iterator[tuple[str, str]]:
    package = " ".join(wheel.name.split("-")[:2])
    with ZipFile(wheel) as archive:
        if not (names := [name for name in archive.namelist() if LICENCE.search(name)]):
            raise SystemExit(f"{wheel.name} holds no licence, so it cannot be shipped.")
        for name in names:
            yield f"{package}: {name.partition('/')[2]}", archive.read(name).decode(errors="replace")
