"""All the Python that a browser may need, in one folder: the standard library, the packages and kitgen."""

import json
import sys
from collections.abc import Iterator, Mapping
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile

from east_asian_fonts import characters_in, font_files
from tools import PYODIDE, ROOT, SITE, run_in_pyodide

from kit.fonts.faces import FIRA_GO, NOTO_SANS
from kit.web.files import FONTS

Files = dict[str, bytes]
Library = dict[str, Files]  # By where they are from: a package's name, or one of these two.
STANDARD, OURS = "python", "kitgen"

FONT_PACKAGE = "pymupdf_fonts"
LINUX_BINARY = b"\x7fELF"
WITHOUT_DOCSTRINGS = 2  # And without asserts.
# By how their paths start. These serve terminals, networks and programmers, or draw what kitgen draws itself.
LEFT_OUT = (
    *("kit/cli/", "kit/__main__", "kit/web/page/", "kit/web/server", "pypdfium2_cli/", "uharfbuzz/_harfbuzz_test"),
    *("reportlab/fonts/", "reportlab/graphics/", "reportlab/platypus/", "chardet/cli.", "site-packages/"),
    *("_pyrepl/", "bdb.", "doctest.", "pdb.", "pydoc.", "unittest/", "multiprocessing/", "sqlite3/", "wsgiref/"),
    *("ftplib.", "imaplib.", "mailbox.", "poplib.", "smtplib.", "xmlrpc/"),
)
NEED_NO_DOCSTRINGS = (STANDARD, OURS, "jinja2")  # Only these are known to do without both.


def gather(wheels: list[Path]) -> Library:
    library = {STANDARD: _unzipped(PYODIDE / "python_stdlib.zip")}
    ours = _in_folder(ROOT / "kit", "kit/") | _in_folder(ROOT / "templates", "kit/_templates/")
    ours |= _in_folder(SITE / "python", "")
    for wheel in wheels:
        package = wheel.name.partition("-")[0]
        library |= _fonts(wheel) if package == FONT_PACKAGE else {package: _unzipped(wheel)}
    for region, font in font_files().items():
        library[font_part(region)] = {f"fonts/{region}.ttf": font}
        ours[f"fonts/{region}.characters"] = characters_in(font)
    library[OURS] = {}
    for name, data in ours.items():  # One that stands in for a package's file travels with that package.
        next(files for origin, files in library.items() if name in files or origin == OURS)[name] = data
    return {origin: dict(_wanted(files)) for origin, files in library.items()}


def compiled(library: Library, build: Path) -> Library:
    """With byte-code in place of each source. It is left in the build's folder too."""
    sources: dict[str, int] = {}
    for origin, files in library.items():
        write(files, build / "lib")
        optimize = WITHOUT_DOCSTRINGS if origin in NEED_NO_DOCSTRINGS else 0
        sources |= {name: optimize for name in files if name.endswith(".py")}
    (build / "sources.json").write_text(json.dumps(sources))
    run_in_pyodide("compile.py", build)
    names = {origin: [f"{name}c" if name in sources else name for name in files] for origin, files in library.items()}
    return {origin: {name: (build / "lib" / name).read_bytes() for name in names[origin]} for origin in library}


def write(files: Mapping[str, bytes], folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def font_part(font: str) -> str:
    return f"font-{font.lower()}"


def _fonts(wheel: Path) -> Library:
    sys.path.insert(0, str(wheel))  # The pinned wheel, whichever is installed.
    package = import_module(FONT_PACKAGE)
    fonts = sorted({*FIRA_GO.values(), *NOTO_SANS.values(), *FONTS.values()})
    return {font_part(font): {f"fonts/{font}.ttf": package.myfont(font)} for font in fonts}


def _wanted(files: Files) -> Iterator[tuple[str, bytes]]:
    for name, data in files.items():
        is_about_the_package = name.partition("/")[0].endswith((".dist-info", ".data"))
        is_for_programmers = name.endswith((".pyi", ".c", ".pyc", "py.typed"))
        if not (is_about_the_package or is_for_programmers or name.startswith(LEFT_OUT) or data[:4] == LINUX_BINARY):
            yield name, data


def _unzipped(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {each.filename: archive.read(each) for each in archive.infolist() if not each.is_dir()}


def _in_folder(folder: Path, prefix: str) -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
