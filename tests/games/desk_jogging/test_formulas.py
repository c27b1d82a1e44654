"""Desk-Jogging with dice that are worth tens, tenths or quarters."""

import re
from fractions import Fraction

import pytest

import kit
from kit.games.desk_jogging import GAME, odds
from kit.games.desk_jogging.rules import Move, Rules
from kit.materials.wording import wording_for
from kit.maths.groups import groupings
from kit.page.markup import plain
from kit.teaching.topic import kinds_of
from tests import pdfs
from tests.games.desk_jogging.test_equipment import figures_in, path_of
from tests.games.twins import rising_groupings
from tests.web.playing import Table

DECIMAL = r"\d+\.\d+"


@pytest.mark.parametrize(
    ("make", "target"),
    [("10 x a", 1000), ("a x 10", 1000), ("[a0]", 1000), ("0.a", 10), ("a ÷ 10", 10), ("a/4", 25), ("a + a", 200)],
)
def test_the_usual_target_scales_however_the_formula_is_written(make, target):
    rules = Rules(make=make)
    assert (rules.target, rules.finish, rules.changes()) == (target, 100, {"make": make})


@pytest.mark.parametrize(
    ("make", "typed", "kept", "squares"),
    [("0.a", 2.5, "2.5", 25), ("0.a", "7,0", 7, 70), ("a/4", "12.5", "12 2/4", 50), ("10 x a", 100, 100, 10)],
)
def test_her_target_is_kept_in_the_formulas_numbers(make, typed, kept, squares):
    rules = Rules(make=make, target=typed)
    assert (rules.changes()["target"], rules.finish) == (kept, squares)


@pytest.mark.parametrize(
    ("options", "option", "remedy"),
    [
        ({"make": "a + b"}, "make", "Digits Three in a Row or Race to the Top"),
        ({"make": "a + 1"}, "make", "10 x a, 0.a or a/4"),
        ({"make": "a x a", "faces": "0,1"}, "make", "a times a fixed number"),
        ({"make": "0 x a"}, "make", "above 0"),
        ({"make": "a ÷ 2"}, "make", "Write a/2"),
        ({"make": "100000 x a"}, "make", "fewer digits"),
        ({"make": "a/3", "shown_as": "decimal"}, "shown-as", "--shown-as fraction"),
        ({"make": "10 x a", "highest": 50}, "highest", "a 6 on a die could not be worth 60"),
        ({"make": "10 x a", "lowest": 20}, "lowest", "a 1 on a die could not be worth 10"),
        ({"make": "0.a", "target": 2.55}, "target", "Use 2.5 or 2.6"),
        ({"make": "10 x a", "target": 705}, "target", "Use 700 or 710"),
        ({"make": "0.a", "target": 100}, "target", "from 1.0 to 30.0"),
        ({"target": 12.5}, "target", "a whole number from 10 to 300."),
    ],
)
def test_what_does_not_suit_is_refused_with_a_remedy(options, option, remedy):
    with pytest.raises(kit.BadInput) as caught:
        Rules(**options)
    assert caught.value.option == option
    assert remedy in str(caught.value)


@pytest.mark.parametrize("dice", [(0, 0, 0, 0), (0, 0, 0, 3), (0, 0, 1, 2), (0, 1, 2, 4)])
def test_zeros_are_never_a_group_by_themselves(dice):
    assert sorted(groupings(dice)) == sorted(rising_groupings(dice, 0))


def test_four_zeros_miss_even_on_the_first_turn():
    assert Rules(make="a", faces="0-9").start().moves((0, 0, 0, 0))[-1] == Move((0, 0, 0, 0))


def test_her_example_is_checked_in_the_formulas_numbers(tmp_path):
    path = tmp_path / "mine.toml"
    step = 'roll = [1, 2, 2, 4]\ngroups = [[1, 2], [2, 4]]\npoints = "2 1/4"\nscore = 2.25\nto-beat = 6'
    path.write_text(f'game = "desk-jogging"\nplayers = ["Ava"]\n[rules]\nmake = "a/4"\n[[step]]\n{step}')
    (problem,) = kit.check(path).as_json()["examples"][0]["problems"]
    assert problem["key"] == "to-beat"
    assert "1 2/4" in problem["message"]


def test_odds_are_told_in_the_formulas_numbers():
    chances = kit.odds("desk-jogging", make="0.a", rounds=1).as_json()["score_chance"]
    assert round(chances["1.8"], 3) == 0.638
    assert chances["2.4"] == 0


def test_twenty_faces_have_their_chances_of_scoring_and_say_what_is_too_slow():
    found = kit.odds("desk-jogging", make="a", faces="1-20").as_json()
    assert found["reach_within"] is None
    assert "too long" in found["reach_within_reason"]
    # Only four twenties beat 79, and each of four rolls must bring at least one.
    assert 20**-4 < odds.score_chance(tuple(range(1, 21)), 79) < (1 - 0.95**4) ** 4


def test_minutes_pick_a_target_on_the_track():
    assert "target 65 is picked" in " ".join(kit.board("desk-jogging", minutes=8).notes)
    assert "target 6.5 is picked" in " ".join(kit.board("desk-jogging", minutes=8, make="0.a").notes)


def test_the_mat_counts_in_tenths():
    figures = figures_in(path_of("board", make="0.a", target=2.5), "Squares ")
    shown = [label.text for each in figures for label in each.labels if label.text != "0"]
    assert shown == [f"{n / 10:.1f}" for n in (*range(1, 25), *range(1, 26))]


def test_the_mat_leaves_out_numbers_to_beat_that_the_faces_skip():
    ladder = figures_in(path_of("board", make="a", faces="25,50,100"), "Squares ")[0]
    assert [int(label.text) for label in ladder.labels] == list(range(0, 401, 25))


def test_the_picture_rules_show_what_the_dice_are_worth():
    rules = Rules(make="10 x a")
    pictured = GAME.equipment.picture_rules(rules, wording_for(GAME, rules))
    assert plain(pictured.steps[1].figure.alt) == "A group of 2 and 4 is worth 20 + 40 = 60."
    assert pictured.to_say == "30, 60. I score 90."


def test_no_kind_of_problem_shows_or_answers_in_pips():
    """Under 0.a every sum is a decimal, and every sum that a key works is true."""
    kinds = list(kinds_of(GAME))
    made = kit.practice("desk-jogging", make="0.a", kind=kinds, count=len(kinds), level=3, seed=1)
    problems = made.as_json()["sheets"][0]["problems"]
    assert len({each["kind"] for each in problems}) == len(kinds)
    for problem in problems:
        text = " | ".join([problem["question"], problem["answer"], *problem["shows"]]).replace("\xa0", " ")
        assert re.search(DECIMAL, problem["answer"]) or problem["kind"] == "count-the-faces", problem
        assert not re.search(r"(?<![\d.])\d+ [+=<] |[+=<] \d+(?![\d.])|beats?:? \d+(?!\.?\d)", text), text
        for terms, total in re.findall(rf"((?:{DECIMAL} \+ )+{DECIMAL}) = ({DECIMAL})", text):
            assert sum(map(Fraction, terms.split(" + "))) == Fraction(total)


@pytest.mark.parametrize("make", ["a/4", "1000 x a"])
def test_tall_or_long_numbers_keep_a_sheet_to_one_page(make):
    path = path_of("practice", make=make, level=1, seed=1, paper="letter")
    with pdfs.opened(path) as document:
        assert len(document) == 1
    pdfs.check_geometry(path)


def test_spanish_parts_decimals_by_semicolons():
    text = " ".join(pdfs.text(path_of("rules", make="0.a", lang="es", pictures=True)).split())
    assert "0,3; 0,6. Anoto 0,9." in text


def test_the_screen_adds_what_the_dice_are_worth():
    table = Table("desk-jogging", {"make": "10 x a"}, players=1)
    shown = table.play([1, 2, 2, 4], "keep-all", "die-0", "die-1", "next-group", "die-2", "die-3", "score")
    assert "total 90, number to beat 60" in shown["board"]["alt"]
    assert ">1000<" in shown["board"]["svg"]


def test_two_faces_still_fill_a_sheet_at_the_last_level():
    (sheet,) = kit.practice("desk-jogging", make="a", faces="0,1", level=3, seed=1).as_json()["sheets"]
    assert len(sheet["problems"]) >= 4


def test_homework_for_four_players_of_quarters_stays_on_one_sheet():
    with pdfs.opened(path_of("homework", make="a/4", players=4, level=3, paper="letter", seed=1)) as document:
        assert len(document) == 2


def test_the_guide_compares_dice_that_only_a_fresh_start_takes_to_the_target():
    text = " ".join(pdfs.text(path_of("guide", make="a", faces="1,2", rounds=0, after_miss="reset")).split())
    assert "and 0% of games reached the target" in text
