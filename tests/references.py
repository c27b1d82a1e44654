"""The pages that are kept as reference images, and how two images of a page are compared."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageDraw, ImageFilter

import kit
from tests import pdfs

FOLDER = Path(__file__).parent / "data" / "reference"
RENEW = "python scripts/renew_references.py"
OVERSAMPLING = 3  # Drawn large and then shrunk, so that the renderer's way of smoothing edges hardly matters.
COLOURS = 24
TOLERANCE = 64  # Of 255, in the mean grey of 3 by 3 pixels.


class Reference(NamedTuple):
    command: str
    game: str
    options: dict
    file: int = 0
    page: int = 0


REFERENCES = {
    "digits-board": Reference("board", "digits", {}),
    "digits-example": Reference("example", "digits", {}),
    "digits-practice": Reference("practice", "digits", {"level": 1, "seed": 1}),
    "digits-homework": Reference("homework", "digits", {"seed": 1}, page=1),
    "digits-plan": Reference("kit", "digits", {"seed": 1}),
    "digits-overview": Reference("unit", "digits", {"pupils": 4, "seed": 1}),
    "race-lesson-plan": Reference("lesson", "race", {"pupils": 4, "seed": 1}),
    "race-tickets": Reference("lesson", "race", {"pupils": 4, "seed": 1}, file=2, page=4),
    "digits-reveal": Reference("lesson", "digits", {"pupils": 4, "seed": 1}, file=3, page=2),
    "race-board": Reference("board", "race", {}),
    "race-rules": Reference("rules", "race", {}),
    "race-slide": Reference("example", "race", {"slides": True}, page=5),
    "race-practice": Reference("practice", "race", {"level": 2, "seed": 1}),
    "race-key": Reference("practice", "race", {"level": 2, "seed": 1}, file=1),
    "race-pieces": Reference("pieces", "race", {}),
    "race-quarters": Reference("practice", "race", {"make": "a/4 + b/4", "level": 1, "seed": 1}),
    "desk-jogging-board": Reference("board", "desk-jogging", {}),
    "desk-jogging-scoresheet": Reference("scoresheet", "desk-jogging", {}),
    "desk-jogging-practice": Reference("practice", "desk-jogging", {"level": 3, "seed": 1}),
    "desk-jogging-guide": Reference("guide", "desk-jogging", {}, page=2),
}


def print_page(name, folder):
    """The PDF that holds a reference's page, and the page's place in it."""
    command, game, options, file, page = REFERENCES[name]
    made = getattr(kit, command)(game, output=Path(folder) / name, paper="a4", lang="en", config=False, **options)
    return made.files[file].path, page


def image_of(path, number, oversampling=OVERSAMPLING):
    """A pixel for each point. Footers are blanked, since they name the version."""
    with closing(pdfium.PdfDocument(path)) as document:
        page = document[number]
        width, height = page.get_size()
        large = page.render(scale=oversampling).to_pil().convert("RGB")
        footers = [each.box for each in pdfs.characters(page) if abs(each.size - pdfs.FOOTER_SIZE) < 0.01]
    image = large.resize((round(width), round(height)), Image.Resampling.BOX)
    for _, foot, _, top in footers:
        ImageDraw.Draw(image).rectangle((0, height - top - 2, width, height - foot + 2), "white")
    return image


def save(image, path):
    image.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(path, optimize=True)


def changes(old, new):
    """True at each pixel that differs by more than the smoothing of an edge can explain."""
    if old.size != new.size:
        return np.ones((new.height, new.width), bool)
    blurred = (image.convert("L").filter(ImageFilter.BoxBlur(1)) for image in (old, new))
    return np.array(ImageChops.difference(*blurred)) > TOLERANCE


def marked(image, changed):
    """The page, faded, with its changes in red."""
    faded = Image.blend(image, Image.new("RGB", image.size, "white"), 0.7)
    faded.paste("red", mask=Image.fromarray(changed).convert("L").filter(ImageFilter.MaxFilter(5)))
    return faded
