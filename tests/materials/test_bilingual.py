"""Homework in a family's language as well as the class's."""

from itertools import product
from pathlib import Path
from random import Random

import pikepdf
import pytest

import kit
from kit.fonts import shaping
from kit.games import find_game
from kit.materials.wording import wording_for
from kit.page.markup import plain
from kit.wording.language import Wording
from kit.wording.language import language as wording_in
from tests import pdfs
from tests.samples import GAMES, random_rules

LANGUAGES = ["es", "ar", "fr", "pt", "pl", "vi"]
CLASS = "Name,Language,Large print\nAva,,\nOla,Polish,\nJan,pl-PL,yes\nNour,العربية,\nBen,English,\nAbdi,Somali,\n"


def listed(text=CLASS):
    Path("class.csv").write_text(text, encoding="utf-8")
    return "class.csv"


def tagged(path):
    """The language and the written-out text of each element that has either."""
    with pikepdf.open(path) as pdf:
        elements = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary) and "/S" in each]
        return [(str(each.Lang), str(each.get("/ActualText", ""))) for each in elements if "/Lang" in each]


def languages_in(path):
    return {language for language, _ in tagged(path)}


def languages_of(sheets):
    return [each["language"] for each in sheets]


@pytest.mark.parametrize(("language", "game", "paper"), list(product(LANGUAGES, GAMES, ["a4", "letter"])))
def test_every_language_fits_one_sheet_and_large_print_takes_what_it_needs(language, game, paper):
    for large_print in (False, True):
        made = kit.homework(game, home_lang=language, paper=paper, level=3, seed=1, large_print=large_print).files[0]
        pdfs.check_geometry(made.path, 18 if large_print else 12, most_pages=made.pages)
        assert made.pages == 2 or large_print
        assert languages_in(made.path) == {language}


@pytest.mark.parametrize(("game", "language"), list(product(GAMES, LANGUAGES)))
def test_it_is_one_sheet_under_any_rules(game, language):
    rng = Random(language)
    options = {
        "level": rng.randint(1, 3),
        "lang": "en" if language == "es" else "es",
        **random_rules(game, rng).chosen(),
    }
    assert kit.homework(game, home_lang=language, paper="letter", seed=2, **options).files[0].pages == 2


@pytest.mark.parametrize("game", GAMES)
def test_all_that_a_spanish_sheet_tells_a_family_is_on_the_bilingual_one(game):
    both = " ".join(pdfs.text(kit.homework(game, home_lang="es", seed=1).files[0].path).split())
    for lang in ("en", "es"):
        (sheet,) = kit.homework(game, lang=lang, seed=1).as_json()["sheets"]
        assert sheet["problems"][0]["question"] in both
    for words in ("For families:", "Para las familias:", "Say it:", "Dilo:", "No dice?", "dados?", "sin revisión"):
        assert words in both


@pytest.mark.parametrize(("game", "rules"), [*((game, {}) for game in GAMES), ("race", {"one_roll": True})])
def test_the_words_in_the_round_are_paired_with_the_familys(game, rules):
    def words_on(**options):
        return " ".join(pdfs.text(kit.homework(game, seed=1, level=3, **rules, **options).files[0].path).split())

    english, spanish, both = words_on(), words_on(lang="es"), words_on(home_lang="es")
    found = find_game(game)
    lists = (
        wording_for(found, found.rules(**rules), lang)("homework.round_words").split("<br>") for lang in ("en", "es")
    )
    for word, meaning in zip(*(map(str.strip, each) for each in lists), strict=True):
        assert word in english
        assert meaning in spanish
        assert f"{word} = {meaning}" in both


def test_a_back_that_is_too_full_gives_its_translations_to_the_front():
    made = kit.homework("race", home_lang="es", large_print=True, paper="letter", level=3, seed=1)
    (sheet,) = kit.homework("race", lang="es", level=3, seed=1).as_json()["sheets"]
    *front, paper_round, _ = pdfs.texts(made.files[0].path)
    assert sheet["problems"][0]["question"] in " ".join(front)
    assert "Play these rolls" in paper_round


def test_a_pupil_has_the_problems_that_she_would_have_had_and_the_key_is_the_teachers():
    made = kit.homework("race", class_=listed(), seed=1)
    sheets, key = made.as_json()["sheets"], pdfs.text(made.files[1].path)
    assert languages_of(sheets) == [None, "pl", "pl", "ar", None, None]
    assert languages_in(made.files[1].path) == set()
    usual = kit.homework("race", class_=listed(CLASS.replace("Language", "Notes")), seed=1)
    assert usual.as_json()["sheets"] == [each | {"language": None} for each in sheets]
    assert pdfs.text(usual.files[1].path) == key


def test_the_teacher_is_told_what_the_column_did_and_only_for_homework():
    notes = " ".join(kit.homework("digits", class_=listed(), seed=1).notes)
    assert "used, for homework only. Bilingual sheets: Polish (2), Arabic (1)." in notes
    assert 'no homework in "Somali".' in notes
    practice = kit.practice("digits", class_=listed(), seed=1)
    assert languages_in(practice.files[0].path) == set()
    assert "Somali" not in " ".join(practice.notes)


def test_home_lang_is_for_pupils_with_none_in_the_list():
    sheets = kit.homework("digits", class_=listed(), home_lang="Français", seed=1).as_json()["sheets"]
    assert languages_of(sheets) == ["fr", "pl", "pl", "ar", None, None]


def test_a_mistyped_language_gets_the_usual_sheet_and_a_note():
    made = kit.homework("digits", home_lang="polsh", seed=1)
    assert languages_in(made.files[0].path) == set()
    assert [(note.option, "Did you mean Polish?" in note) for note in made.notes] == [("home-lang", True)]


@pytest.mark.parametrize(
    ("lang", "home", "second"), [("es", "en", {"en"}), ("es", "Spanish", set()), ("en", "en", set())]
)
def test_the_classs_own_language_is_no_second_one(lang, home, second):
    made = kit.homework("digits", lang=lang, home_lang=home, seed=1)
    assert (languages_in(made.files[0].path), list(made.notes)) == (second, [])


def test_arabic_is_read_out_in_the_order_in_which_it_is_written():
    passages = [text for _, text in tagged(kit.homework("digits", home_lang="ar", seed=1).files[0].path)]
    assert all(passages)
    written = Wording(wording_in("en", None).at_home("ar"), "digits", {"rules": {"make": None}})(
        "homework.families", is_on_the_back=False
    )
    assert "<b>" in written
    assert plain(written) in passages


def test_without_the_shaper_arabic_gets_the_usual_sheet_and_a_note(monkeypatch):
    monkeypatch.setattr(shaping, "available", lambda: False)
    made = kit.homework("digits", home_lang="ar", seed=1)
    assert languages_in(made.files[0].path) == set()
    assert "Arabic needs the uharfbuzz" in made.notes[0]


def test_a_kit_has_a_master_for_each_language_and_a_copy_for_each_pupil():
    files = {each.path.stem: each for each in kit.kit("digits", class_=listed(), parts=["homework"], seed=1).files}
    masters = {stem: languages_in(each.path) for stem, each in files.items() if stem.startswith("09")}
    assert masters == {
        "09-homework": set(),
        "09-homework-ar": {"ar"},
        "09-homework-pl": {"pl"},
        "09-homework-pl-large-print": {"pl"},
    }
    assert files["13-all-pupil-pages"].pages == 5 * 2 + files["09-homework-pl-large-print"].pages
    assert "Homework + Polski (pl)".lower() in pdfs.text(files["01-print-plan"].path).lower()


def test_in_a_lesson_only_the_homework_is_bilingual():
    made = kit.lesson("digits", class_=listed(), homework=True, seed=1)
    assert [each.path.stem for each in made.files if each.is_pdf and languages_in(each.path)] == ["5-homework"]
    assert languages_of(made.as_json()["homework"]) == [None, "pl", "pl", "ar", None, None]
    assert "Add --homework" in " ".join(kit.lesson("digits", pupils=2, home_lang="pl", seed=1).notes)
