"""What the core tells the page of a formula."""

import json
import re

import pytest

from kit.games import find_game
from kit.maths.signs import ANY_MARK
from kit.web.catalogue import catalogue
from kit.web.starters import starters_for
from tests.samples import GAMES
from tests.web.asking import ask
from tests.web.playing import Table, touches_for


def without_keys(shown):
    """All that the class can see or hear."""
    return json.loads(json.dumps(shown), object_hook=lambda table: table | {"key": None, "match": None})


def asked(what, game="digits", material="board", language="en", **options):
    return ask(what, game=game, material=material, language=language, options=options)


@pytest.mark.parametrize(
    ("typed", "language", "formula", "sentence"),
    [
        ("7*(A+b)", "en", "7 × (a + b)", "7 × (3 + 4) = 49"),
        ("0,ab : 10", "en-US", "0.ab ÷ 10", "0.34 ÷ 10 = 0.034"),
        ("0.ab ÷ 10", "es", "0,ab : 10", "0,34 : 10 = 0,034"),
        ("a/4+b/4 or a-b", "es", "a⁄4 + b⁄4 o a − b", "3⁄4 + 4⁄4 = 1\N{NO-BREAK SPACE}3⁄4"),
        ("ab", "en", "ab", "34"),
    ],
)
def test_a_formula_is_read_in_the_signs_of_the_pages_language(typed, language, formula, sentence):
    reading = asked("formula", language=language, make=typed, lang="en")["answer"]
    assert (reading["formula"], reading["dice"], reading["sentence"]) == (formula, [3, 4], sentence)


def test_a_reading_says_what_numbers_there_are_even_for_a_lesson():
    reading = asked("formula", material="lesson", make="a x b", faces="1 to 10")["answer"]
    assert [reading[key] for key in ("faces", "count", "lowest", "highest")] == ["1-10", 42, "1", "100"]


@pytest.mark.parametrize(
    ("typed", "marked"),
    [("7 x (a + 3b)", ["7 x (a + ", "3b", ")"]), ("a + ", ["a +", "", ""]), ("a 🎲 b", ["a ", "🎲", " b"])],
)
def test_an_error_marks_its_place(typed, marked):
    error = asked("make", make=typed)["error"]
    assert (error["option"], error["marked"]) == ("make", marked)


def test_a_formula_that_only_does_not_suit_the_game_has_no_place():
    assert asked("make", "race", make="ab")["error"].keys() == {"text", "option"}


@pytest.mark.parametrize("game", GAMES)
def test_the_pages_notes_leave_the_reading_to_the_form(game):
    assert "read as" not in str(asked("make", game, make="7 x a")["answer"]["notes"])


@pytest.mark.parametrize(("day", "one_roll"), [(1, True), (3, False)])
def test_a_lesson_with_a_formula_has_its_own_days_rules(day, one_roll):
    rules = asked("timing", "race", material="lesson", make="7 x (a + b)", day=day)["answer"]["rules"]
    assert (rules["make"], rules["height"], rules["one-roll"]) == ("7 x (a + b)", 4, one_roll)


def test_the_kinds_that_are_withheld_are_refused_and_others_are_made():
    rules = {"game": "race", "material": "practice", "make": "7 x (a + b)", "level": "2"}
    unfit = asked("kinds", **rules)["answer"]["unfit"]
    assert {"add-two-dice", "every-number"} <= set(unfit) and "bust-or-safe" not in unfit
    assert {asked("make", **rules, kind=name)["error"]["option"] for name in unfit} == {"kind"}
    assert asked("make", **rules, kind="bust-or-safe")["answer"]["files"]


def test_the_catalogue_says_which_rules_go_with_a_formula():
    (board,) = (each for each in catalogue()["materials"] if each["name"] == "board")
    fields = {each["name"]: each for each in board["games"]["digits"]}

    def those(entries, key, with_formula):
        return {each[key] for each in entries if each.get("with_formula") is with_formula}

    assert those(fields.values(), "name", True) == {"faces", "lowest", "highest", "shown-as", "size", "layout", "grid"}
    assert those(fields.values(), "name", False) == {"dice", "numbers"}
    assert those(fields["variant"]["choices"], "value", False) == {"tens-and-ones", "six-sided"}


@pytest.mark.parametrize("game", GAMES)
def test_starters_span_the_ages_and_each_makes_a_good_game(game):
    starters = starters_for(find_game(game))
    assert {age for each in starters for age in range(each.ages[0], each.ages[1] + 1)} == set(range(4, 12))
    for starter in starters:
        rules = {name: str(value) for name, value in starter.rules.items()}
        notes = asked("make", game, **rules)["answer"]["notes"]
        assert [each["text"] for each in notes if each["option"] in rules] == [], starter.name


@pytest.mark.parametrize(
    ("game", "formula", "faces", "number"),
    [("race", "0.a", [3, 4], "0,3"), ("digits", "a.b", [3, 4], "3,4"), ("desk-jogging", "0.a", [3, 4, 4, 4], "0,3")],
)
def test_play_is_in_its_languages_signs(game, formula, faces, number):
    table = Table(game, {"make": formula}, lang="es", sums=True, hint=True, chances=True)
    shown = table.do("dice", faces=faces)
    assert f">{number}<" in shown["board"]["svg"] + shown["tray"]["svg"]
    assert not ANY_MARK.search(json.dumps(without_keys(shown), ensure_ascii=False))


@pytest.mark.parametrize("game", GAMES)
def test_no_fraction_in_play_is_left_with_a_slash(game):
    table = Table(game, {"make": "a/4"}, sums=True, hint=True, chances=True)
    for _ in range(2):
        table.do("dice", faces=[1, 2, 3, 5][: len(table.shown["dice"])])
        match = table.match
        for key in touches_for(match, max(match.state.moves(match.roll))):
            shown = table.do("pick", key=key)
            assert not re.search(r"\d/\d", json.dumps(without_keys(shown)))
