from itertools import combinations_with_replacement

import pytest

from kit.games.desk_jogging.rules import Move, Rules, State, groupings
from tests.games.twins import rising_groupings
from tests.samples import FIGURES

ONES = (1, 1, 1, 1)


def test_the_independent_counts_of_groupings():
    assert len(groupings((1, 2, 2, 4), 0)) == FIGURES["desk-jogging"]["groupings of 1,2,2,4 over 0"]
    assert len(groupings((3, 4, 4, 4), 6)) == FIGURES["desk-jogging"]["groupings of 3,4,4,4 over 6"]
    assert groupings((1, 2, 2, 4), 0)[0] == ((2,), (1, 2), (4,))


@pytest.mark.parametrize("to_beat", [0, 3, 7, 15])
def test_groupings_agree_with_trying_every_box_for_every_die(to_beat):
    for dice in combinations_with_replacement(range(1, 7), 4):
        assert sorted(groupings(dice, to_beat)) == sorted(rising_groupings(dice, to_beat))


@pytest.mark.parametrize(("after_miss", "to_beat"), [("keep", 9), ("reset", 0)])
def test_a_miss(after_miss, to_beat):
    after = State(Rules(after_miss=after_miss), (20, 0), (9, 0)).after(ONES, Move(ONES))
    assert (after.scores, after.numbers_to_beat, after.player) == ((20, 0), (to_beat, 0), 1)


@pytest.mark.parametrize(
    ("options", "scores", "numbers", "turns", "ending", "winners"),
    [
        ({}, (100, 99), (9, 9), 3, "win", (0,)),
        ({"rounds": 2}, (30, 31), (9, 9), 3, None, ()),
        ({"rounds": 2}, (30, 31), (9, 9), 4, "round_limit", (1,)),
        ({"rounds": 2}, (30, 30), (9, 9), 4, "round_limit", (0, 1)),
        ({"rounds": 2, "players": 1}, (30,), (9,), 2, "round_limit", ()),
        ({"rounds": 0}, (75, 52), (23, 22), 9, "out_of_reach", (0,)),
        ({"rounds": 0}, (75, 53), (23, 22), 9, None, ()),
        ({"rounds": 0, "after_miss": "reset"}, (0, 0), (24, 24), 9, None, ()),
        ({}, (24, 24), (24, 24), 2, None, ()),
    ],
)
def test_how_a_game_ends(options, scores, numbers, turns, ending, winners):
    state = State(Rules(**options), scores, numbers, (), turns)
    assert (state.ending, state.winners) == (ending, winners)
