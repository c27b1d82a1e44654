"""Every material, on every paper and with every print option, read back from its PDF."""

from itertools import product
from random import Random

import pikepdf
import pytest

import kit
from tests import pdfs
from tests.samples import GAMES, PAPERS, random_rules

MATERIALS = ["board", "scoresheet", "rules", "example", "practice", "pieces", "guide", "homework"]
MOST_PAGES = {"example": 2, "homework": 2, "guide": 4}
TEACHERS_TYPE = 9.5


def make_and_check(material, game, **options):
    made = getattr(kit, material)(game, seed=options.pop("seed", None if material == "example" else 1), **options)
    for file in made.files:
        for_teacher = file.path.stem.endswith("-key") or material == "guide"
        pdfs.check_geometry(file.path, TEACHERS_TYPE if for_teacher else 18 if options.get("large_print") else 12)
        assert len(pdfs.sizes(file.path)) == file.pages
    return made


@pytest.mark.parametrize(("material", "game", "paper"), list(product(MATERIALS, GAMES, PAPERS)))
def test_every_material_on_every_paper(material, game, paper):
    first = make_and_check(material, game, paper=paper).files[0]
    assert {tuple(sorted(size)) for size in pdfs.sizes(first.path)} == {PAPERS[paper]}
    assert first.pages <= MOST_PAGES.get(material, 1)


@pytest.mark.parametrize(("material", "game"), list(product(MATERIALS, GAMES)))
def test_large_print_in_black_and_white(material, game):
    path = make_and_check(material, game, paper="letter", large_print=True, ink="bw").files[0].path
    for image in pdfs.images(path, 0.5):
        assert (image.max(axis=2) == image.min(axis=2)).all()


@pytest.mark.parametrize(("material", "game", "seed"), list(product(MATERIALS, GAMES, range(3))))
def test_any_rules_give_good_pages(material, game, seed):
    rng = Random(f"{material} {seed}")
    options = {"paper": rng.choice(list(PAPERS)), "large_print": rng.random() < 0.3, "seed": seed}
    options |= {"level": "all"} if material == "practice" else {}
    make_and_check(material, game, **options, **random_rules(game, rng).chosen())


@pytest.mark.parametrize(("material", "game"), list(product(MATERIALS, GAMES)))
def test_spanish_fits_too(material, game):
    first = make_and_check(material, game, paper="letter", lang="es").files[0]
    assert first.pages <= MOST_PAGES.get(material, 1)
    words = pdfs.text(first.path).replace("Race to the Top", "").lower().split()  # The credits give the first title.
    assert not {"the", "and", "you", "roll", "name:"} & set(words)


@pytest.mark.parametrize(("game", "seed"), list(product(GAMES, range(4))))
def test_homework_is_one_two_sided_sheet_under_any_rules(game, seed):
    options = {"paper": ("a4", "letter")[seed % 2], "level": seed % 3 + 1} | random_rules(game, Random(seed)).chosen()
    assert kit.homework(game, seed=seed, **options).files[0].pages == 2


@pytest.mark.parametrize(("game", "seed"), list(product(GAMES, range(2))))
def test_large_print_homework_takes_two_sheets_at_most(game, seed):
    made = kit.homework(game, large_print=True, paper="letter", seed=seed).files[0]
    assert made.pages <= 4
    assert "An example" in pdfs.text(made.path)


def test_the_longest_title_leaves_room_for_a_large_print_board():
    make_and_check("board", "race", title="W" * 200, large_print=True, paper="letter")


def test_homework_for_a_board_too_tall_to_print_on_it():
    assert kit.homework("race", height=20, paper="letter").files[0].pages == 2


@pytest.mark.parametrize("material", MATERIALS)
def test_the_longest_title(material):
    path = make_and_check(material, "race", title="A very long title " * 5 + "W" * 110).files[0].path
    assert "A very long title" in pdfs.text(path)


@pytest.mark.parametrize("game", GAMES)
def test_slides_have_one_step_each_in_large_type(game):
    slides = kit.example(game, slides=True).files[0]
    pdfs.check_geometry(slides.path, 18)
    assert set(pdfs.sizes(slides.path)) == {(320, 180)}
    assert [page.count("Ava rolls") + page.count("Ben rolls") for page in pdfs.texts(slides.path)] == [1] * slides.pages


@pytest.mark.parametrize(("material", "game"), list(product(["rules", "scoresheet"], GAMES)))
def test_cards_to_a_page(material, game):
    cards = make_and_check(material, game, per_page=2, paper="a4").files[0]
    assert cards.pages == 1
    assert pdfs.text(cards.path).count("kitgen") == 2


def test_too_many_cards_are_refused_with_the_most_that_fit():
    with pytest.raises(kit.BadInput, match=r"The most that fit is (\d)") as refusal:
        kit.rules("digits", per_page=12, paper="a3")
    most = int(str(refusal.value).split("fit is ")[1][0])
    assert pdfs.text(make_and_check("rules", "digits", per_page=most, paper="a3").files[0].path).count("kitgen") == most
    with pytest.raises(kit.BadInput):
        kit.rules("digits", per_page=most + 1, paper="a3")


def test_the_checks_can_fail():
    path = kit.rules("race").files[0].path
    with pytest.raises(AssertionError, match="small type"):
        pdfs.check_geometry(path, least_type=30)
    for shift, complaint in ((2, "page 1"), (20, "ink in the margin")):
        with pikepdf.open(path) as pdf:
            page = pdf.pages[0]
            drawn = page.Contents.read_bytes()
            page.Contents.write(drawn + b" 1 0 0 1 %d 2 cm " % shift + drawn)
            pdf.save("twice.pdf")
        with pytest.raises(AssertionError, match=complaint):
            pdfs.check_geometry("twice.pdf")
