"""Gets the fonts and reportlab ready sooner. This changes the whole process, so the Python API does without it."""

import sys
from importlib import import_module
from importlib.util import LazyLoader, find_spec, module_from_spec
from threading import Thread

ON_EVERY_PAGE = ("figo", "figbo")  # FiraGO, and its bold.
ITALIC = "figit"
FONT_READER, SHAPER, PHOTOS = "reportlab.pdfbase.ttfonts", "uharfbuzz", "PIL.Image"


def head_start(with_italics: bool) -> None:
    """Does nothing once any of those libraries is loaded."""
    if sys.modules.keys() & {FONT_READER, SHAPER, PHOTOS}:
        return
    Thread(target=_unpack_fonts, args=[*ON_EVERY_PAGE, *[ITALIC] * with_italics]).start()
    _load_when_used(PHOTOS)  # reportlab imports it, and only page images need it.
    import_reportlab_without_shaping()


def import_reportlab_without_shaping() -> None:
    """reportlab would load the shaper at once, for shaping of its own that kitgen never asks for."""
    sys.modules[SHAPER] = None  # type: ignore[assignment]
    import_module(FONT_READER)
    del sys.modules[SHAPER]


def _unpack_fonts(*names: str) -> None:
    """The package keeps what it has unpacked. Python gets on with other things while lzma works."""
    import pymupdf_fonts

    for name in names:
        pymupdf_fonts.myfont(name)


def _load_when_used(name: str) -> None:
    package, _, last = name.rpartition(".")
    spec = find_spec(name)
    assert spec and spec.loader
    spec.loader = LazyLoader(spec.loader)
    sys.modules[name] = module = module_from_spec(spec)
    spec.loader.exec_module(module)
    setattr(sys.modules[package], last, module)
