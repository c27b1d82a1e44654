"""Race's rules, examples and odds under a teacher's formula."""

import tomllib
from collections import Counter
from itertools import islice, permutations, product
from random import Random

import pytest

import kit
from kit.engine.simulation import play_out, simulate
from kit.games.race import GAME
from kit.games.race.rules import BUST, Move, Rules
from kit.games.race.strategy import is_lost

TENTHS = """game = "race"
players = ["Ava", "Ben"]
rules = { make = "0.a + 0.b" }
[[step]]
roll = [1, 4, 4, 6]
options = [["0.5", 1], ["7/10", 0.8]]
play = ["1.0", "1/2"]
markers = { "0.5" = 1, 1 = %d }
"""


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"make": "a + b + c"}, "has the dice a, b and c.* use only a and b or play digits"),
        ({"make": "abc"}, "You can use only a and b.$"),
        ({"make": "ab"}, "36 different numbers.* room for 21.* --highest 43.* --faces 1-4 or play digits"),
        ({"make": "a x b", "faces": "1-20"}, "152 different numbers.* --faces 1-6.$"),
        ({"make": "a rem 2"}, "2 different numbers.* needs 3 or more"),
    ],
)
def test_a_formula_that_does_not_suit_is_refused_with_what_would_do(options, says):
    with pytest.raises(kit.BadInput, match=says) as refusal:
        Rules(**options)
    assert refusal.value.option == "make"


def test_markers_go_up_to_the_number_of_columns():
    assert Rules(make="a x b", markers=18).markers == 18
    for options, most in (({"make": "a x b"}, 18), ({"make": "a"}, 6), ({}, 11)):
        with pytest.raises(kit.BadInput, match=f"from 2 to {most}"):
            Rules(**options, markers=most + 1)


def test_the_default_columns_to_win_follows_the_columns_and_the_players():
    four = Rules(make="a", players=4)
    assert (four.columns_to_win, four.changes()) == (2, {"make": "a", "players": 4})
    assert GAME.rules_with(four.chosen() | {"players": 2}).columns_to_win == 3
    assert Rules(make="a", faces="1-3", claimed="closed").columns_to_win == 1
    with pytest.raises(kit.BadInput, match="Choose 2 or fewer"):
        Rules(make="a", players=4, columns_to_win=3)


def test_a_kits_settings_leave_the_default_free_to_move():
    files = kit.render("kit", "race", make="a", seed=1, pupils=2).files
    (settings,) = (tomllib.loads(data.decode()) for name, data in files.items() if name.endswith("kitgen.toml"))
    assert GAME.rules_with(settings["race"] | {"players": 4}).columns_to_win == 2


def test_the_boards_json_has_its_columns():
    assert kit.board("race").as_json()["columns"] == [*range(2, 13)]
    assert kit.board("race", make="a/4").as_json()["columns"] == ["1/4", "2/4", "3/4", 1, "1 1/4", "1 2/4"]


def test_an_example_may_write_its_numbers_in_any_form():
    def faults(row):
        (checked,) = kit.check(kit.Source("a.toml", (TENTHS % row).encode())).examples
        return [fault.message for fault in checked.problems]

    assert faults(1) == []
    (fault,) = faults(2)
    assert "in column 0.5 on row 1 and in column 1.0 on row 1" in fault


@pytest.mark.parametrize("on", ["1 2/4,1 3/4,2", "1.5,7/4,200%", "1,5; 1,75; 2", [1.5, "1¾", 2]])
def test_odds_takes_columns_in_any_form(on):
    figures = kit.odds("race", make="(a + b)/4", height=1, on=on).figures
    assert figures["survive"] == [{"on": ["1 2/4", "1 3/4", 2], "ways": 516}]


def test_odds_agree_with_trying_every_order_of_every_roll():
    making, safe = Counter(), 0
    for roll in product(range(1, 7), repeat=4):
        splits = [(a // b, c // d) for a, b, c, d in permutations(roll) if a % b == c % d == 0]
        making.update({str(number) for split in splits for number in split})
        safe += any({1, 2, 6}.issuperset(split) for split in splits)
    figures = kit.odds("race", make="a ÷ b", height=1, on="1,2,6").figures
    assert (figures["columns"], figures["survive"][0]["ways"]) == (making, safe)


def test_too_many_places_for_the_markers_are_left_out_with_the_reason():
    figures = kit.odds("race", make="a x b", markers=9).figures
    assert figures["survive"] == []
    assert "48,620 ways" in figures["survive_reason"]


def test_a_turn_is_lost_only_before_the_player_has_risked_anything():
    def busts(**options):
        plays = islice(play_out(GAME, Rules(height=50, **options), Random(1), whims=1), 200)
        return [play for play in plays if play.move == BUST]

    assert {*map(is_lost, busts())} == {False}
    assert {*map(is_lost, busts(make="a ÷ b", one_roll=True))} == {True}


def test_the_simulated_player_does_not_roll_on_for_two_columns_in_twenty():
    rules = Rules(make="a", faces="1-20", need="one", markers=2)
    assert GAME.strategy.choose(rules.start(), (3, 17), Random(0)) == Move((3, 17), stop=True)


@pytest.mark.parametrize("options", [{}, {"need": "one", "jump": True, "claimed": "closed", "height": "pyramid"}])
def test_sums_of_quarters_are_simulated_just_as_whole_sums_are(options):
    whole, quarters = (simulate(GAME, Rules(make=make, **options), 20, seed=1) for make in (None, "a/4 + b/4"))
    assert quarters == whole
