"""Page images, for slides, learning platforms and the web page's preview."""

import struct
import zlib
from collections.abc import Iterable
from contextlib import closing
from threading import Lock
from typing import Any

DOTS_PER_INCH = 152.4  # Makes a slide 1920 by 1080.
A_HAIR = 1e-5  # The renderer rounds its size up.
PNG_START = b"\x89PNG\r\n\x1a\n"
TIGHT, QUICK = 6, 1  # How hard zlib tries.

# pdfium may never be entered by two threads, even to free something. So all is opened and closed under this.
PDFIUM_LOCK = Lock()


def page_images(pdf: bytes, pages: Iterable[int], width: int | None = None) -> dict[int, bytes]:
    """A PNG of each of these pages, which count from 0. One of a given width in pixels is for a glance."""
    import pypdfium2

    images = {}
    with PDFIUM_LOCK, closing(pypdfium2.PdfDocument(pdf)) as document:
        for number in pages:
            with closing(document[number]) as page:
                scale = width / max(page.get_width(), page.get_height() / 2) if width else DOTS_PER_INCH / 72
                with closing(page.render(scale=scale - A_HAIR, rev_byteorder=True)) as bitmap:
                    images[number] = _png(bitmap, 72 * scale, QUICK if width else TIGHT)
    return images


def _png(bitmap: Any, dots_per_inch: float, effort: int) -> bytes:
    """Encodes a bitmap as a PNG. Pillow would do this, but does not run in a browser."""
    pixels, row, dots_per_metre = bytes(bitmap.buffer), bitmap.width * 3, round(dots_per_inch / 0.0254)
    rows = b"\0" + b"\0".join([pixels[start : start + row] for start in range(0, len(pixels), bitmap.stride)])
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", bitmap.width, bitmap.height, 8, 2, 0, 0, 0),
        b"pHYs" + struct.pack(">IIB", dots_per_metre, dots_per_metre, 1),
        b"tEXtSoftware\0kitgen",
        b"IDAT" + zlib.compress(rows, effort),
        b"IEND",
    )
    return PNG_START + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks
    )
