"""Makes a ready-to-print unit for each game and paper in output/samples, and the docs' pictures of printed pages."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps

import kit

ROOT = Path(__file__).parent.parent
SAMPLES, IMAGES = ROOT / "output" / "samples", ROOT / "docs" / "images"
MOST_BYTES = 10_000_000  # They live in git.
WIDTH, GAP, BOARD_HEIGHT = 1800, 14, 900  # Pixels.

# Each picture is rows of pages: a game, a file of its unit, and a page.
PICTURES = {
    "lesson": [
        [
            ("race", "day-3/1-for-you", 0),
            ("race", "day-3/2-print-once", 0),
            ("race", "day-3/3-print-today", 10),
            ("race", "day-3/3-print-today", 32),
        ]
    ],
    "gallery": [
        [
            ("digits", "overview", 0),
            ("digits", "day-1/2-print-once", 0),
            ("digits", "day-1/3-print-today", 0),
            ("digits", "day-1/1-for-you", 5),
        ],
        [
            ("desk-jogging", "day-1/2-print-once", 0),
            ("desk-jogging", "day-2/3-print-today", 10),
            ("race", "day-4/1-for-you", 3),
        ],
        [("digits", "day-1/4-slides", 1), ("digits", "day-1/4-slides", 2), ("race", "day-2/4-slides", 2)],
    ],
}
WITH_FORMULAS = [
    ("board", "race", {"make": "7 x (a + b)", "with_rules": True}),
    ("board", "digits", {"make": "a/b", "highest": 1, "length": 4, "with_rules": True}),
    ("board", "desk-jogging", {"make": "0.a", "target": 7, "after_miss": "reset", "with_rules": True}),
    ("practice", "race", {"make": "a/4 + b/4", "level": 1, "seed": 1}),
]


def make_units() -> None:
    for game in (each["name"] for each in kit.list_games()):
        for paper in ("a4", "letter"):
            with TemporaryDirectory() as scratch:
                made = kit.unit(game, paper=paper, pupils=30, seed=1, output=scratch, config=False)
                shutil.rmtree(sample := SAMPLES / f"{game}-{paper}", ignore_errors=True)
                shutil.copytree(made.folder, sample)


def page_image(game: str, name: str, page: int) -> Image.Image:
    with pypdfium2.PdfDocument(SAMPLES / f"{game}-a4" / f"{name}.pdf") as document:
        return document[page].render(scale=2).to_pil()


def make_row(images: list[Image.Image]) -> Image.Image:
    """Of one height, and as wide as the picture."""
    height = int((WIDTH - GAP * (len(images) - 1)) / sum(image.width / image.height for image in images))
    row, left = Image.new("RGB", (WIDTH, height), "white"), 0
    for image in images:
        width = height * image.width // image.height
        row.paste(ImageOps.expand(image.resize((width - 2, height - 2)), 1, "silver"), (left, 0))
        left += width + GAP
    return row


def make_picture(pages: list[list[Image.Image]]) -> Image.Image:
    rows = list(map(make_row, pages))
    picture, top = Image.new("RGB", (WIDTH, sum(row.height + GAP for row in rows) - GAP), "white"), 0
    for row in rows:
        picture.paste(row, (0, top))
        top += row.height + GAP
    return picture.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)


def make_board_picture() -> None:
    """What the README's first command prints."""
    [board] = kit.render("board", "race", height=8, paper="a4").files.values()
    with pypdfium2.PdfDocument(board) as document:
        image = document[0].render(scale=BOARD_HEIGHT / document[0].get_height()).to_pil()
    picture = ImageOps.expand(image, 1, "silver").quantize(128, dither=Image.Dither.NONE)
    picture.save(IMAGES / "board.png", optimize=True)


def make_formulas_picture() -> None:
    def first_page(material: str, game: str, options: dict[str, object]) -> Image.Image:
        pdf, *_ = kit.render(material, game, paper="a4", **options).files.values()
        with pypdfium2.PdfDocument(pdf) as document:
            return document[0].render(scale=2).to_pil()

    make_picture([[first_page(*each) for each in WITH_FORMULAS]]).save(IMAGES / "formulas.png", optimize=True)


if __name__ == "__main__":
    make_units()
    IMAGES.mkdir(exist_ok=True)
    make_board_picture()
    make_formulas_picture()
    for name, rows in PICTURES.items():
        pages = [[page_image(*page) for page in row] for row in rows]
        make_picture(pages).save(IMAGES / f"{name}.png", optimize=True)
    size = sum(path.stat().st_size for path in SAMPLES.rglob("*") if path.is_file())
    print(f"The samples take {size / 1e6:.1f} MB.")
    if size > MOST_BYTES:
        sys.exit(f"That is over {MOST_BYTES / 1e6:g} MB, which is too much for git. Do not commit them.")
