"""Makes the sample kits in output/samples, and the README's pictures from them."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps

import kit

ROOT = Path(__file__).parent.parent
SAMPLES, IMAGES = ROOT / "output" / "samples", ROOT / "docs" / "images"
GAP = 14  # Pixels.

# Each picture is rows of pages: a game, a file of its kit, and a page.
PICTURES = {
    "lesson": [[("race", "05-board", 0), ("race", "03-rule-cards", 0), ("race", "08-practice", 2)]],
    "gallery": [
        [
            ("digits", "05-board", 0),
            ("digits", "04-worked-example", 0),
            ("digits", "08-practice", 2),
            ("digits", "09-homework", 1),
        ],
        [
            ("desk-jogging", "05-board", 0),
            ("desk-jogging", "08-practice", 4),
            ("race", "02-guide", 0),
            ("race", "01-print-plan", 0),
        ],
    ],
}


def make_kits() -> None:
    for game in (each["name"] for each in kit.list_games()):
        for paper in ("a4", "letter"):
            with TemporaryDirectory() as scratch:
                made = kit.kit(game, paper=paper, pupils=2, level="all", seed=1, output=scratch, config=False)
                shutil.copytree(made.folder, SAMPLES / f"{game}-{paper}", dirs_exist_ok=True)


def page_image(game: str, name: str, page: int) -> Image.Image:
    with pypdfium2.PdfDocument(SAMPLES / f"{game}-a4" / f"{name}.pdf") as document:
        return ImageOps.expand(document[page].render(scale=620 / document[page].get_height()).to_pil(), 1, "silver")


def make_picture(rows: list[list[tuple[str, str, int]]]) -> Image.Image:
    images = [[page_image(*page) for page in row] for row in rows]
    step = images[0][0].height + GAP
    width = max(sum(image.width + GAP for image in row) for row in images)
    picture = Image.new("RGB", (width - GAP, step * len(rows) - GAP), "white")
    for down, row in enumerate(images):
        for n, image in enumerate(row):
            picture.paste(image, (sum(each.width + GAP for each in row[:n]), down * step))
    return picture


if __name__ == "__main__":
    make_kits()
    IMAGES.mkdir(exist_ok=True)
    for name, rows in PICTURES.items():
        make_picture(rows).save(IMAGES / f"{name}.png", optimize=True)
