"""Digits' pages under a teacher's usual formulas, and under awkward formulas and boards."""

import pytest

import kit
from tests import pdfs
from tests.formula_games import formula_games_of
from tests.printed import example_file

USUAL = formula_games_of("digits")
AWKWARD = {
    "twenty faces": {"make": "a + b", "faces": "1-20"},
    "odd faces": {"make": "a x b", "faces": "2,5,10,25,100"},
    "negative": {"make": "a - b x c", "lowest": -40, "line": "any"},
    "seven digits": {"make": "a x 1111111", "faces": "1-9"},
    "two numbers": {"make": "a rem 2"},
    "few digits": {"make": "ab", "faces": "1-3", "line": "gaps"},
    "nine squares": {"make": "a + b", "grid": "2 3 4; 5 6 7; 8 9 10"},
    "one column": {"make": "a", "grid": "1; 2; 3; 4; 5; 6"},
    "one number": {"make": "a + b", "grid": "7 7 7 7; 7 7 7 7; 7 7 7 7; 7 7", "bottom_up": True},
}
(KINDS,) = (game["kinds"] for game in kit.list_games() if game["name"] == "digits")


@pytest.mark.parametrize("name", USUAL)
def test_each_usual_game_has_one_game_sheet_one_page_of_practice_and_one_sheet_of_homework(name):
    options = {**USUAL[name], "paper": "letter", "seed": 1}
    assert kit.board("digits", with_rules=True, **options).files[0].pages == 1
    assert kit.practice("digits", level="all", **options).files[0].pages == 3
    assert kit.homework("digits", **options).files[0].pages == 2


def test_a_first_level_sheet_with_tall_pictures_still_has_one_page():
    made = kit.practice("digits", **USUAL["multiply-fractions"], level=1, pupils=6, paper="letter", seed=1)
    assert made.files[0].pages == 6
    assert {sheet["problems"][-1]["kind"] for sheet in made.as_json()["sheets"]} == {"ring-its-squares"}


@pytest.mark.parametrize(("name", "large_print"), [(name, bool(n % 2)) for n, name in enumerate(AWKWARD)])
def test_nothing_overlaps_or_shrinks(name, large_print):
    options = {**AWKWARD[name], "paper": "letter", "large_print": large_print, "seed": 1}
    made = [
        getattr(kit, each)("digits", **options) for each in ("rules", "scoresheet", "pieces", "example", "homework")
    ]
    for each in (*made, kit.board("digits", with_rules=True, **options)):
        pdfs.check_geometry(each.files[0].path, 18 if large_print else 12, most_pages=2)


@pytest.mark.parametrize("name", ["few digits", "nine squares", "one number", "two numbers"])
def test_each_kind_is_either_refused_or_replays(name):
    for kind in KINDS:
        try:
            made = kit.practice("digits", kind=kind, count=1, level=3, seed=1, output=f"{kind}.pdf", **AWKWARD[name])
        except kit.BadInput as error:
            assert "does not suit these rules" in str(error)
        else:
            (problem, *_) = made.as_json()["sheets"][0]["problems"]
            assert kit.check(example_file(kind, problem["example"])).ok
