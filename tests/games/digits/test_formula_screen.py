"""Digits on the screen under a formula: the class chooses a way, places the dice, and finds the square."""

from functools import reduce

import pytest

from tests.web.playing import Table, every_way_on, say_for

GRID = "1 2 3; 2 1 4; 3 5 7"


def table(**extras):
    return Table("digits", {"make": "a - b or a + b", "grid": GRID}, **extras)


@pytest.mark.parametrize(
    ("touches", "refusal"),
    [
        (["4"], "First show how you use the roll. Then touch a square."),
        (["way-0", "4"], "First show how you use the roll. Then touch a square."),
        (["way-0", "die-0", "4"], "1 − 3 makes no number on this board. Is there another way?"),
        (["way-0", "die-1", "4"], "3 − 1 is not 4. Try again!"),
        (["taken"], "These dice make a free number, so you must take it. Look again!"),
        (["way-0", "die-1", "way-1", "4"], None),
        (["way-0", "die-0", "die-0", "die-1", "2@2,1"], None),
    ],
)
def test_a_square_must_show_what_the_class_has_arranged(touches, refusal):
    assert table().play([1, 3], *touches)["refusal"] == refusal


def test_each_prompt_asks_for_the_next_thing():
    game = table()
    prompts = [game.play([1, 3])["prompt"], game.touch("way-0")["prompt"], game.touch("die-1")["prompt"]]
    assert prompts == [
        "Ava, choose a way to use the roll.",
        "Ava, touch the die to put in place of a.",
        "Ava, what number is that? Touch its square.",
    ]
    assert [(each["label"], each["is_picked"]) for each in game.shown["buttons"]] == [
        ("a − b", True),
        ("a + b", False),
        ("No square is free", False),
    ]


def test_the_number_is_hidden_until_it_is_asked_for():
    alts = [table(sums=sums).play([1, 3], "way-0", "die-1")["tray"]["alt"] for sums in (False, True)]
    assert alts == ["Dice: 1, 3. 3 − 1", "Dice: 1, 3. 3 − 1 = 2"]


def test_dice_whose_order_cannot_matter_go_straight_to_the_board():
    game = Table("digits", {"make": "a x b", "faces": "1-10"})
    assert game.play([7, 8])["tray"]["choices"] == []
    assert game.touch("56")["told"] == "Ava took 56."


def test_a_taken_square_points_to_the_others_with_its_number():
    game = table(hint=True)
    game.play([1, 3], "way-0", "die-1", "2@1,2")
    assert (
        game.play([1, 3], "way-0", "die-1", "2@1,2")["refusal"] == "That square is already taken. Look for another 2!"
    )
    assert game.shown["hint"].endswith("2 (row 2, column 1) and 4 are just as good.")


@pytest.mark.parametrize(
    ("options", "roll"),
    [({"make": "a + b x c or a x b - c", "highest": 20}, [2, 3, 3]), ({"make": "a/b", "highest": 1}, [4, 2])],
)
def test_touches_reach_every_legal_move_and_replay_as_they_are_kept(options, roll):
    game = Table("digits", options)
    game.do("dice", faces=roll)
    match = game.match
    say = say_for(match.game, match.rules)
    moves, _, on_the_way = every_way_on(match)
    assert moves == set(match.state.moves(match.roll))
    for later in on_the_way:
        assert reduce(lambda so_far, key: so_far.picked(key, say), later.picks, match) == later
