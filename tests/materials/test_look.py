"""What every game owes a child: a world, her name, answers only on the key, and squares that fit her counters."""

import json
import re
from itertools import product

import numpy as np
import pikepdf
import pypdfium2 as pdfium
import pytest

import kit
from kit.page.palette import Palette
from kit.page.shapes import Ink
from tests import pdfs
from tests.drawn import tags
from tests.samples import DATA, GAMES, usual_kinds

FIRST_SQUARES = json.loads((DATA / "stored" / "1.0.0" / "squares.json").read_text())
# That release stood the numbers to beat beside the track. In rows of ten, they take height that these mats lack.
SHORT_OF_HEIGHT = {"desk-jogging --paper a3 --target 150": 18.1, "desk-jogging --paper tabloid --target 150": 19.0}
PUPILS_PAGES = ["board", "rules", "scoresheet", "example", "practice", "pieces", "homework"]


def first_file(material, game, **options):
    return getattr(kit, material)(game, **options).files[0].path


def inked(path):
    """The share of the first page that is not white."""
    return (pdfs.images(path, 0.5)[0].min(axis=2) < 250).mean()


def figures(path):
    return [(figure.alt, len(figure.marks)) for figure in tags.read(path).all("Figure")]


@pytest.mark.parametrize("line", FIRST_SQUARES)
def test_squares_are_within_a_millimetre_of_the_first_releases(kitgen, line):
    made, (square, pages) = kitgen(f"board {line} --json").json, FIRST_SQUARES[line]
    if line in SHORT_OF_HEIGHT:
        assert (made["square_mm"], made["files"][0]["pages"]) == (SHORT_OF_HEIGHT[line], pages)
        return
    assert made["square_mm"] == pytest.approx(square, abs=1.001)
    assert made["square_mm"] >= 19 or square < 19
    assert made["files"][0]["pages"] <= pages


@pytest.mark.parametrize(("material", "game"), list(product(PUPILS_PAGES, GAMES)))
def test_scenery_is_pale_decoration_which_plain_leaves_out(material, game):
    options = {"seed": 1} | ({"square": "15mm"} if material in ("board", "pieces") else {})
    dressed, plain = (first_file(material, game, plain=each, **options) for each in (False, True))
    assert inked(plain) < inked(dressed) - 0.01
    assert {alt for alt, _ in figures(plain)} == {alt for alt, _ in figures(dressed)}
    assert (pdfs.images(dressed, 0.5)[0].mean(axis=2) < 110).mean() < 0.09


@pytest.mark.parametrize("game", GAMES)
def test_in_black_and_white_scenery_is_outlines_to_colour_in(game):
    assert inked(first_file("board", game, ink="bw")) < 0.6 * inked(first_file("board", game))


@pytest.mark.parametrize("game", GAMES)
def test_a_teachers_pages_stay_plain(game):
    dressed, plain = (pdfs.images(first_file("guide", game, plain=each), 0.5)[0] for each in (False, True))
    assert np.array_equal(dressed[:380], plain[:380])


@pytest.mark.parametrize("accent", [None, "#b8431a"])
def test_players_differ_in_grey(accent):
    inks = (Ink.FIRST, Ink.SECOND, Ink.THIRD, Ink.FOURTH)
    greys = sorted(np.dot(Palette(accent).rgb(ink), (0.299, 0.587, 0.114)) for ink in inks)
    assert np.diff(greys).min() > 0.12


def test_the_readmes_board_is_a_small_file():
    assert len(kit.render("board", height=8).files["race-board-height-8.pdf"]) < 100_000


@pytest.mark.parametrize(("game", "paper", "lang"), list(product(GAMES, ["a4", "letter"], ["en", "es"])))
def test_the_game_sheet_and_the_picture_card_are_one_page(game, paper, lang):
    sheet, card = (
        kit.board(game, with_rules=True, paper=paper, lang=lang),
        kit.rules(game, pictures=True, paper=paper, lang=lang),
    )
    assert sheet.data["square_mm"] >= (12.5 if game == "desk-jogging" else 15)
    steps = [[panel.text for panel in tags.read(made.files[0].path).all("Div")] for made in (sheet, card)]
    assert 4 <= len(steps[0]) <= 6
    assert steps[0] == steps[1][:-1]
    for made in (sheet, card):
        assert made.files[0].pages == 1
        pdfs.check_geometry(made.files[0].path)


def test_where_the_squares_would_be_too_small_the_rules_get_a_card():
    made = kit.board(height=15, with_rules=True)
    assert (made.files[0].pages, made.data["square_mm"]) == (2, kit.board(height=15).data["square_mm"])
    assert "so they follow on a card" in made.notes[-1]


@pytest.mark.parametrize(("game", "paper", "lang"), list(product(GAMES, ["a4", "letter"], ["en", "es"])))
def test_a_sheet_and_its_answered_form_are_one_page_at_every_level(game, paper, lang):
    made = kit.practice(game, level="all", versions=3, key="sheets", paper=paper, lang=lang, seed=2)
    assert [file.pages for file in made.files] == [9, 9]
    pdfs.check_geometry(made.files[0].path, most_pages=9)
    pdfs.check_geometry(made.files[1].path, 9.5, most_pages=9)


WITH_A_ROW_DONE = ["best-squares", "fill-the-ways", "all-the-ways"]


@pytest.mark.parametrize("game", GAMES)
def test_every_problem_has_a_skill_and_a_value_and_only_the_key_draws_answers(game):
    kinds = usual_kinds(game)
    made = kit.practice(game, kind=kinds, key="sheets", seed=1)
    problems = made.as_json()["sheets"][0]["problems"]
    assert [each["kind"] for each in problems if not each["skill"] or each["value"] is None] == []
    assert json.loads(json.dumps(problems)) == problems
    on_the_sheet, on_the_key = answers_drawn(game, [kind for kind in kinds if kind not in WITH_A_ROW_DONE])
    assert on_the_sheet == 0 < on_the_key


def test_an_investigation_shows_only_its_first_row_done():
    on_the_sheet, _ = answers_drawn("digits", ["best-squares"], count=1)
    assert on_the_sheet == len(["across", "down", "one slant", "the other", "in all"])


def answers_drawn(game, kinds, **options):
    answer_ink = b"%.3f %.3f %.3f" % Palette("#000000").rgb(Ink.ANSWER)
    files = kit.practice(game, kind=kinds, key="sheets", seed=1, **options).files
    return [sum(each.count(answer_ink) for each in pdfs.streams(pikepdf.open(file.path))) for file in files]


@pytest.mark.parametrize(("material", "game"), list(product(["practice", "homework"], GAMES)))
def test_every_page_of_a_handout_has_its_pupils_name(material, game):
    pages = pdfs.texts(first_file(material, game, class_=kit.Source("c.csv", b"Name,Large print\nZara Quill,yes")))
    assert len(pages) > 1
    assert all("Zara Quill" in page for page in pages)


@pytest.mark.parametrize("game", GAMES)
def test_a_large_print_pupil_gets_a_large_board_and_example(game):
    made = kit.kit(game, class_=kit.Source("c.csv", b"Name,Large print\nAva,yes\nBen,"))
    twins = [file.path for file in made.files if file.path.stem.endswith("-large-print")]
    assert [path.name[:2] for path in twins] == ["03", "04", "05", "06", "09"]
    for path in twins:
        pdfs.check_geometry(path, 18)


@pytest.mark.parametrize("lang", ["en", "es"])
def test_a_child_meets_one_word_for_one_thing_in_race(lang):
    made = kit.kit("race", pupils=1, level="all", lang=lang, with_rules=True, seed=1)
    words = pdfs.text(made.folder / "13-all-pupil-pages.pdf")
    assert re.findall(r"(?i)\b(?:markers?|marks?|levels?|marcador(?:es)?|nivel)\b", words) == []


def type_of(path, words):
    """The size of each run of type that holds these words."""
    sizes = []
    for page in pdfium.PdfDocument(path):
        found = pdfs.characters(page)
        letters = "".join(each.text for each in found)
        sizes += [found[match.start()].size for match in re.finditer(words, letters)]
    return sizes


@pytest.mark.parametrize(("game", "word"), [("race", "plays"), ("digits", "chooses"), ("desk-jogging", "scores")])
def test_a_slides_sentences_are_all_one_size_that_a_room_can_read(game, word):
    (size,) = {round(each) for each in type_of(first_file("example", game, slides=True), word)}
    assert size >= 24


def test_an_examples_words_grow_into_spare_room():
    assert min(type_of(first_file("example", "desk-jogging", paper="a4"), "scores")) >= 14


@pytest.mark.parametrize(("game", "paper"), list(product(GAMES, ["a4", "letter"])))
def test_homework_fills_both_sides(game, paper):
    for side in pdfs.images(first_file("homework", game, paper=paper, seed=1), 0.5):
        over_the_footer = side[round(len(side) * 0.86) : round(len(side) * 0.93)]
        assert over_the_footer.min() < 200


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_very_large_counters_shrink_to_save_a_page_unless_their_size_was_asked_for(paper):
    assert kit.pieces("digits", dice="six", paper=paper).files[0].pages == 1
    assert kit.pieces("digits", dice="six", paper=paper, square="30mm").files[0].pages == 2


def test_the_sign_for_blocked_is_one_red_in_every_game():
    red = b"%.3f %.3f %.3f RG" % Palette("#000000").rgb(Ink.NO)
    for game in GAMES:
        assert any(red in each for each in pdfs.streams(pikepdf.open(first_file("rules", game, pictures=True))))
