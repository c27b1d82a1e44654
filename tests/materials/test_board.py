import re
from collections import defaultdict

import numpy as np
import pypdfium2 as pdfium
import pytest

import kit
from tests import pdfs

SCALE = 4  # Pixels to a point.


def edges_of_squares(image, length, game="race"):
    """Round corners break Race's lines, and its ropes are paler than they are."""
    return pdfs.upright_lines(image, length, SCALE, **({"inked": 0.68, "darker_than": 100} if game == "race" else {}))


def level_numbers(path):
    """The numbers left of the squares on each sheet, from the bottom up."""
    sheets = []
    with pdfium.PdfDocument(path) as document:
        for page in document:
            digits = [c for c in pdfs.characters(page) if c.text.isdigit() and c.size > pdfs.FOOTER_SIZE]
            first_column, floor = min((c.box[0], c.box[1]) for c in digits if c.size > 14)
            rows = defaultdict(str)
            for digit in (c for c in digits if c.box[2] < first_column - 5 * pdfs.MM and c.box[1] > floor):
                rows[next((y for y in rows if abs(y - digit.box[1]) < 3), digit.box[1])] += digit.text
            sheets.append([int(rows[y]) for y in sorted(rows)])
    return sheets


@pytest.mark.parametrize("height", [1, 8, 15, 16, 40, 1000, "pyramid", "1,2,3,4,5,30,5,4,3,2,1"])
def test_every_level_is_there_exactly_once(height):
    made = kit.board(height=height)
    tallest = {"pyramid": 13, "1,2,3,4,5,30,5,4,3,2,1": 30}.get(height, height)
    path, sheets = made.files[0].path, made.files[0].pages
    assert [level for sheet in level_numbers(path) for level in sheet] == list(range(1, tallest + 1))
    assert made.data["square_mm"] >= 15
    for number, text in enumerate(pdfs.texts(path), 1):
        assert "2 3 4 5 6 7 8 9 10 11 12" in text
        assert (f"Sheet {number} of {sheets}" in text) == (sheets > 1)
    pdfs.check_geometry(path)


def test_the_orientation_gives_the_larger_squares():
    assert pdfs.sizes(kit.board(height=6).files[0].path) == [(297, 210)]
    assert pdfs.sizes(kit.board(height=12).files[0].path) == [(210, 297)]


@pytest.mark.parametrize(
    ("game", "square", "size"), [("race", "25mm", 25), ("digits", "1in", 25.4), ("digits", "1.5cm", 15)]
)
def test_squares_are_exactly_the_size_asked_for(game, square, size):
    made = kit.board(game, square=square)
    path = made.files[0].path
    for image in pdfs.images(path, SCALE):
        assert np.diff(edges_of_squares(image, 3 * size, game)) == pytest.approx(size, abs=0.12)
    assert "5 cm when printed at 100%" in pdfs.text(path)
    pdfs.check_geometry(path)


def test_sheets_line_up():
    made = kit.board(height=40)
    first, *others = (edges_of_squares(image, 60) for image in pdfs.images(made.files[0].path, SCALE))
    assert len(first) == 12
    assert others
    assert all(edges == pytest.approx(first, abs=0.1) for edges in others)


def test_a_tiled_hundred_board_has_each_number_once():
    made = kit.board("digits", square="5cm")
    with pdfium.PdfDocument(made.files[0].path) as document:
        digits = sorted(c.text for page in document for c in pdfs.characters(page) if c.size > 40)
    assert digits == sorted("".join(map(str, range(1, 101))))


def test_the_command_says_how_large_the_squares_are():
    assert kit.board().notes == ["The squares are 23.8 mm across."]
    assert "--square 20mm" in kit.board("digits").notes[0]


@pytest.mark.parametrize(("missing", "left"), [(30, 70), ("all", 0)])
def test_missing_numbers_and_their_key(missing, left):
    def numbers(file):
        return re.findall(r"\d+", re.search(r"numbers\.(?:.*--no-config)?(.*)Digits Three", pdfs.text(file.path))[1])

    board, key = kit.board("digits", missing=missing, seed=5).files
    assert len(numbers(board)) == left
    assert numbers(key) == [str(n) for n in range(1, 101)]


def test_the_seed_chooses_the_missing_numbers():
    one, again, other = (kit.board("digits", missing=9, seed=s, output=f"{n}.pdf") for n, s in enumerate((1, 1, 2)))
    assert one.files[0].path.read_bytes() == again.files[0].path.read_bytes()
    assert pdfs.text(one.files[0].path)[:300] != pdfs.text(other.files[0].path)[:300]


@pytest.mark.parametrize(
    "options", [{"target": 300}, {"target": 10}, {"square": "25mm"}, {"square": "90mm", "target": 10}]
)
def test_the_mat_has_its_whole_track(options):
    path = kit.board("desk-jogging", **options).files[0].path
    track = " ".join(alt for tag, alt in pdfs.structure(path) if tag == "Figure")
    assert f"to {options.get('target', 100)}" in track
    assert "to 24" in track
    pdfs.check_geometry(path)


def test_pieces_are_sized_to_the_board():
    made = kit.pieces("race", square="20mm")
    image = pdfs.images(made.files[0].path, SCALE)[0]
    cuts = pdfs.upright_lines(image[: int(110 * pdfs.MM * SCALE)], 55, SCALE, inked=0.55)
    assert sum(any(abs(cut - cuts[0] - 20 * n) < 0.15 for cut in cuts) for n in range(10)) == 10
    assert kit.pieces("race").data["square_mm"] == kit.board("race").data["square_mm"]
