from itertools import islice
from random import Random

import pytest

from kit.engine.simulation import play_out
from kit.errors import BadInput
from kit.games.race import GAME
from kit.games.race.rules import BUST, Move, Rows, Rules
from kit.maths.dice import throw
from tests.games.twins import race_plays
from tests.samples import random_rules


def position(climbers=(), mine=(), theirs=(), claimed=(), **options):
    start = Rules(**options).start()
    return start._replace(climbers=Rows(climbers), saved=(Rows(mine), Rows(theirs)), claimed=frozenset(claimed))


@pytest.mark.parametrize("seed", range(30))
def test_plays_agree_with_the_slow_rules(seed):
    rng = Random(seed)
    for play in islice(play_out(GAME, random_rules("race", rng), rng, whims=0.8), 150):
        state, roll = play.before, throw(play.before.dice, rng)
        assert {sums: state.climb(sums).climbers for sums in state.options(roll)} == race_plays(state, roll)


def test_the_second_of_two_equal_sums_needs_room():
    assert position({2: 5}).moves((1, 1, 1, 1)) == [BUST]
    assert position({2: 5}, need="one").options((1, 1, 1, 1)) == [(2,)]


def test_one_free_climber_and_one_sum_needed_gives_a_pick():
    assert position({2: 1, 3: 1}, need="one").options((3, 3, 3, 4)) == [(6,), (7,)]


def test_a_claimed_column_is_safe_or_closed():
    safe = position({3: 1, 4: 1, 5: 1}, theirs={2: 6}, claimed={2})
    assert safe.after((1, 1, 1, 1), Move((2, 2))) == safe
    assert safe._replace(rules=Rules(claimed="closed")).moves((1, 1, 1, 1)) == [BUST]


def test_a_climber_jumps_when_placed_and_for_each_equal_sum():
    assert position(mine={2: 1}, theirs={2: 2}, jump=True).climb((2, 2)).climbers[2] == 4
    assert position(mine={2: 1}, theirs={2: 3}, jump=True).climb((2, 2)).climbers[2] == 4


def test_a_bust_keeps_earlier_progress_and_a_stop_on_top_claims():
    state = position({3: 6, 4: 1, 5: 1}, mine={3: 2}, columns_to_win=1)
    assert state.after((6, 6, 6, 6), BUST).saved[0] == {3: 2}
    stopped = state.after((2, 2, 2, 2), Move((4, 4), stop=True))
    assert (stopped.claimed, stopped.winners) == ({3}, (0,))


@pytest.mark.parametrize(
    ("options", "most"),
    [
        ({}, 6),
        ({"claimed": "closed"}, 5),
        ({"claimed": "closed", "need": "one"}, 6),
        ({"players": 3}, 4),
        ({"players": 4}, 3),
    ],
)
def test_rules_under_which_nobody_might_win_are_refused(options, most):
    assert Rules(columns_to_win=most, **options).columns_to_win == most
    with pytest.raises(BadInput, match=f"Choose {most} or fewer"):
        Rules(columns_to_win=most + 1, **options)


def test_equal_heights_have_one_form():
    assert Rules(height=[6] * 11) == Rules()
    assert Rules(height=[3, 5, 7, 9, 11, 13, 11, 9, 7, 5, 3]).height == "pyramid"


def test_only_a_players_own_columns_count_towards_their_win():
    stop = (1, 1, 1, 1), Move((2, 2), stop=True)
    behind = position({2: 4}, mine={4: 5}, theirs={3: 6, 4: 6}, claimed={3, 4}).after(*stop)
    assert (behind.claimed, behind.winners, behind.ending) == ({2, 3, 4}, (), None)
    ahead = position({2: 4}, mine={3: 6, 4: 6}, theirs={5: 6}, claimed={3, 4, 5}).after(*stop)
    assert (ahead.winners, ahead.ending) == ((0,), "win")


def test_the_second_player_climbs_from_their_own_mark_and_wins_for_themselves():
    state = position(mine={2: 1}, theirs={2: 4}, columns_to_win=1)._replace(turns=1)
    after = state.after((1, 1, 1, 1), Move((2, 2), stop=True))
    assert (list(after.saved), after.winners) == ([{2: 1}, {2: 6}], (1,))


def test_a_climber_on_top_claims_nothing_until_it_is_saved():
    on_top = position({2: 4, 3: 1, 4: 1}, columns_to_win=1).after((1, 1, 1, 1), Move((2, 2)))
    assert (on_top.climbers[2], on_top.claimed, on_top.ending, on_top.player) == (6, set(), None, 0)
    bust = on_top.after((6, 6, 6, 6), BUST)
    assert (bust.climbers, bust.claimed, bust.ending, bust.player) == ({}, set(), None, 1)


def test_claiming_more_columns_than_are_needed_wins():
    state = position({2: 5, 12: 5}, columns_to_win=1)
    assert state.after((1, 1, 6, 6), Move((2, 12), stop=True)).winners == (0,)


def test_each_column_has_its_own_top():
    state = position({2: 2, 7: 2}, height="pyramid")
    assert state.after((1, 1, 3, 4), Move((2, 7), stop=True)).claimed == {2}


def test_with_one_roll_a_turn_is_saved_at_once():
    after = position(one_roll=True).after((1, 2, 3, 4), Move((3, 7)))
    assert (after.saved[0], after.climbers, after.player) == ({3: 1, 7: 1}, {}, 1)


def test_turns_go_round_all_the_players():
    state, order = Rules(players=3).start(), []
    for _ in range(4):
        order.append(state.player)
        state = state.after((1, 2, 3, 4), Move((3, 7), stop=True))
    assert (order, [saved[7] for saved in state.saved]) == ([0, 1, 2, 0], [2, 1, 1])
