from itertools import combinations_with_replacement

import pytest

from kit.games.desk_jogging.rules import Move, Rules, State
from kit.maths.groups import groupings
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


@pytest.mark.parametrize(("turns", "scores", "numbers"), [(0, (30, 30, 40), (7, 1, 0)), (4, (20, 40, 40), (2, 7, 0))])
def test_a_turn_changes_only_the_rollers_total_and_number(turns, scores, numbers):
    state = State(Rules(players=3), (20, 30, 40), (2, 1, 0), (), turns)
    after = state.after((1, 2, 3, 4), Move((1, 2, 3, 4), ((1, 2), (3, 4))))
    assert (after.scores, after.numbers_to_beat, after.turns) == (scores, numbers, turns + 1)


@pytest.mark.parametrize(("turns", "groups"), [(0, ()), (1, (ONES,))])
def test_a_player_must_beat_their_own_number_and_not_just_match_it(turns, groups):
    state = State(Rules(), (0, 0), (4, 3), (), turns)
    assert [move.groups for move in state.moves(ONES) if move.keep == ONES] == [groups]


def test_kept_dice_stay_and_the_turn_goes_on():
    state = Rules().start().after((1, 5, 5, 6), Move((5, 6))).after((2, 3), Move((3,)))
    assert (state.kept, len(state.dice), state.player, state.scores) == ((3, 5, 6), 1, 0, (0, 0))
    assert state.after((1,), Move((1,), ((1, 3), (5,), (6,)))).scores == (15, 0)


def test_every_roll_keeps_at_least_one_die():
    assert {move.keep for move in Rules().start().moves(ONES)} == {(1,), (1, 1), (1, 1, 1), ONES}


def test_a_game_whose_target_is_never_in_reach_still_has_a_turn():
    start = Rules(make="a", faces="1-3", rounds=0).start()
    assert start.ending is None
    assert start.after(ONES, Move(ONES, (ONES,))).ending == "out_of_reach"
