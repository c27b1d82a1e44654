"""A lesson's homework practises the day on one side, and takes the game home once."""

from functools import cache

import pytest

import kit
from tests import pdfs
from tests.lessons.classes import as_csv, class_of, files_of, names
from tests.samples import GAMES

PUPILS = names(3)


@cache
def unit(game, **options):
    return kit.render("unit", game, class_=class_of(PUPILS), seed=6, paper="letter", **options)


def pages_on(bundle, day):
    return pdfs.texts(files_of(bundle)[f"day-{day}/5-homework.pdf"])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("home_lang", [None, "fr"])
def test_it_is_one_sheet_each_and_only_the_first_has_the_game_on_its_back(game, home_lang):
    bundle = unit(game, homework=True, home_lang=home_lang)
    assert [day["paper"]["homework"] for day in bundle.as_json()["days"]] == [len(PUPILS)] * 5
    assert [name.split("/", 1)[1] for name in bundle.two_sided] == ["day-1/5-homework.pdf"]
    assert ["No dice?" in page for page in pages_on(bundle, 1)] == [False, True] * len(PUPILS)
    for day in range(2, 6):
        pages = pages_on(bundle, day)
        assert [name in page and "For families" in page for name, page in zip(PUPILS, pages, strict=True)] == [True] * 3
        assert [page for page in pages if "on the back" in page] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_familys_language_changes_no_problem(game):
    plain, bilingual = (
        [
            sheet["problems"]
            for day in unit(game, homework=True, home_lang=each).as_json()["days"]
            for sheet in day["homework"]
        ]
        for each in (None, "fr")
    )
    assert plain == bilingual


def test_it_has_the_days_aim_and_a_key_of_one_page_and_changes_nothing_else():
    with_it, without = files_of(unit("digits", homework=True, home_lang=None)), files_of(unit("digits"))
    for day in range(1, 6):
        sheets, for_you = f"day-{day}/3-print-today.pdf", f"day-{day}/1-for-you.pdf"
        assert with_it[sheets] == without[sheets]
        i_can = pdfs.text(with_it[sheets]).partition("I can ")[2].partition(".")[0]
        assert f"I can {i_can}." in pdfs.text(with_it[f"day-{day}/5-homework.pdf"])
        assert len(pdfs.texts(with_it[for_you])) == len(pdfs.texts(without[for_you])) + 1


def test_large_print_keeps_its_type_and_its_game():
    rows = [["Name", "Large print", "Language"], ["Ava", "yes", "pl"]]
    folder = kit.lesson("race", class_=kit.Source("c.csv", as_csv(rows).encode()), homework=True, seed=1).folder
    pdfs.check_geometry(folder / "5-homework.pdf", 18, most_pages=6)
    assert "No dice?" in pdfs.text(folder / "5-homework.pdf")


@pytest.mark.parametrize(
    ("game", "words"),
    [("race", "Additionne les dés"), ("digits", "Dessine des barres"), ("desk-jogging", "Additionne chaque groupe")],
)
def test_the_note_and_the_instructions_are_in_the_familys_language_too(game, words):
    front = pages_on(unit(game, homework=True, home_lang="fr"), 1)[0]
    assert [each in front for each in ("For families", "Pour les familles", words)] == [True] * 3


def test_a_reminder_made_of_several_phrases_has_each_language_apart():
    text = pages_on(unit("digits", homework=True, home_lang="fr"), 2)[0]
    assert "< is less than; = is equal to; > is greater than." in text
    assert text.count("est plus petit que") == 1
