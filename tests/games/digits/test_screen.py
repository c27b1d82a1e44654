import re
from itertools import product

import pytest

from tests.drawn.svg import PLAYERS, inside, shapes_in, texts
from tests.games.digits.positions import square
from tests.web.playing import Table


def holding(*numbers, **extras):
    """The players take these in turn."""
    table = Table("digits", **extras)
    for number in numbers:
        assert not table.play(list(divmod(number, 10)), str(number))["refusal"]
    return table


@pytest.mark.parametrize("options", [{"bottom-up": True}, {"dice": "six"}, {"numbers": "0-99", "dice": "tens-ones"}])
def test_each_square_shows_its_number_and_who_holds_it(options):
    table = Table("digits", options)
    *_, match = table.rolls(9)
    state, board = table.match.state, table.do("roll")["board"]
    shapes, held = shapes_in(board["svg"]), (set(), set())
    assert len(board["choices"]) == len(match.rules.board.squares)
    for choice in board["choices"]:
        here = [each for each in shapes if inside(each, choice["area"])]
        assert {each.text for each in here if each.text} == {choice["key"]}
        for player in (PLAYERS.index(each.fill) for each in here if each.fill in PLAYERS):
            held[player].add(square(int(choice["key"]), match.rules))
    assert held == state.held and state.taken


def test_the_numbers_are_hidden_until_they_are_asked_for():
    table = Table("digits")
    for key, reason in (("46", "These dice do not make 46."), ("taken", "These dice make a free number")):
        shown = table.play([4, 7], key)
        assert shown["refusal"].startswith(reason)
        assert not re.search("47|74", f"{shown['refusal']} {shown['prompt']} {shown['tray']['alt']} {shown['buttons']}")
        assert texts(shown["tray"]) == ["4", "7"]
    assert texts(table.do("look", sums=True)["tray"]) == ["4", "7", "47", "74"]


def test_the_dice_stay_as_they_are_when_their_numbers_show():
    table = Table("digits")
    alone = shapes_in(table.play([4, 7])["tray"]["svg"])
    assert set(alone) < set(shapes_in(table.do("look", sums=True)["tray"]["svg"]))


def test_the_class_says_when_both_are_taken():
    table = holding(47, 74)
    assert table.play([4, 7], "47")["refusal"] == "47 is already taken."
    assert table.touch("taken")["told"] == "No square is free for that roll. Ava lost the turn."
    assert "zero and zero make 100" in table.play([0, 0])["prompt"]


@pytest.mark.parametrize("options", [{}, {"dice": "six", "line": "gaps"}, {"dice": "tens-ones", "line": "any"}])
def test_the_chances_are_counts_of_rolls(options):
    table, seen = Table("digits", options, chances=True), set()
    for match in table.rolls():
        for sentence, turns in zip(table.shown["chances"], (0, 1), strict=True):
            state = match.state._replace(turns=match.state.turns + turns)
            rolls = list(product(*state.dice))
            wins = sum(any(state.after(roll, move).winners for move in state.moves(roll)) for roll in rolls)
            assert match.names[state.player] in sentence
            assert sentence.endswith(f"({wins} of {len(rolls)} rolls)." if wins else "Never.")
            seen.add(wins)
    assert len(seen) > 1


@pytest.mark.parametrize(
    ("held", "faces", "hint"),
    [
        ([12, 80, 13, 98], [1, 4], "To win now, take 14."),
        ([80, 12, 98, 13], [1, 4], "To leave Ben <b> the fewest winning rolls, take 14."),
        ([42, 98], [1, 4], "To have the most winning rolls next turn, take 41."),
        ([], [1, 4], "To be on the most lines that you can still make, take 14."),
        ([], [4, 5], "For blocking and for making lines, 45 and 54 are just as good."),
        ([45], [4, 5], "Only 54 can be taken."),
        ([45, 54], [4, 5], "These dice make no free number."),
    ],
)
def test_the_hint_says_what_it_is_best_for(held, faces, hint):
    assert holding(*held, hint=True).play(faces)["hint"] == hint


@pytest.mark.parametrize(
    ("options", "held", "lengths", "result"),
    [
        ({}, [12, 45, 23, 47], (2, 1), "Ava won!"),
        ({}, [10, 45, 11, 46], (1, 2), "Ben <b> won!"),
        ({}, [12, 45, 13, 46], (2, 2), "The game is over."),
        ({}, [12], (1, 0), "Ava won!"),
        ({"length": 5}, [11, 45, 12, 46, 14, 47, 15, 98], (2, 3), "Ben <b> won!"),
        ({"length": 5, "line": "gaps"}, [11, 45, 12, 46, 14, 47, 15, 98], (4, 3), "Ava won!"),
        ({"length": 4, "line": "any"}, [1, 11, 13, 99, 25], (3, 2), "Ava won!"),
    ],
)
def test_out_of_time_the_longest_line_wins(options, held, lengths, result):
    shown = holding(*held, options=options).do("time-up")
    draw = " It is a draw." * (lengths[0] == lengths[1])
    assert shown["told"] == f"Time is up. The longest line wins. Ava: {lengths[0]}. Ben <b>: {lengths[1]}.{draw}"
    assert shown["prompt"] == result
