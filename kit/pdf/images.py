"""Page images, for slides and learning platforms."""

import io
from collections.abc import Iterator

from kit.progress import track

DOTS_PER_INCH = 152.4  # Makes a slide 1920 by 1080.


def page_images(pdf: bytes) -> Iterator[bytes]:
    import pypdfium2
    from PIL.PngImagePlugin import PngInfo

    maker = PngInfo()
    maker.add_text("Software", "kitgen")
    document = pypdfium2.PdfDocument(pdf)
    try:
        for number in track(range(len(document)), "Making images"):
            png = io.BytesIO()
            page = document[number]
            # A hair under, since the renderer rounds its size up.
            page.render(scale=DOTS_PER_INCH / 72 - 1e-5).to_pil().save(
                png, "PNG", pnginfo=maker, dpi=(DOTS_PER_INCH, DOTS_PER_INCH)
            )
            page.close()
            yield png.getvalue()
    finally:
        document.close()
