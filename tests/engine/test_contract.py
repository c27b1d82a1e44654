"""What must hold for every game, under any rules, in seeded random play."""

from itertools import islice
from random import Random

import pytest

from kit.engine.replay import Example, record, replay, unmeant_faults
from kit.engine.rules import IllegalMove
from kit.engine.simulation import play_out
from kit.games import all_games, find_game
from kit.inputs.examples import example_text, read_example
from kit.maths.dice import throw
from tests.samples import GAMES, random_rules

NAMES = ('Zoë "Z"', "Ben\\", "محمد", "# [[step]]")


def race_invariants(play):
    rules, after = play.before.rules, play.after
    assert 0 <= after.free_climbers <= rules.markers
    for before, now in zip(play.before.saved, after.saved, strict=True):
        assert all(before[column] <= now[column] <= rules.tops[column] for column in {*before, *now})
    for column in range(2, 13):
        levels = [saved[column] for saved in after.saved if saved[column]]
        assert levels.count(rules.tops[column]) == (column in after.claimed)
        assert not rules.jump or len(set(levels)) == len(levels)


def digits_invariants(play):
    assert not play.after.held[0] & play.after.held[1]
    assert len(play.after.taken) == len(play.before.taken) + (play.move is not None)


def jogging_invariants(play):
    assert all(0 <= new - old <= 24 for old, new in zip(play.before.scores, play.after.scores, strict=True))
    assert play.after.rules.after_miss == "reset" or play.after.numbers_to_beat >= play.before.numbers_to_beat


INVARIANTS = {"race": race_invariants, "digits": digits_invariants, "desk-jogging": jogging_invariants}


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(25))
def test_any_rules_give_a_game_that_ends(name, seed):
    rng = Random(seed)
    rules = random_rules(name, rng)
    plays = list(islice(play_out(all_games()[name], rules, rng, whims=0.5), 30_000))
    for play in plays:
        assert play.move in play.before.moves(play.roll)
        assert play.after.turns - play.before.turns in (0, 1)
        assert play.after.player == play.after.turns % rules.players
        assert play.after.ending or not play.after.winners
        assert hash(play.after) == hash(play.before.after(play.roll, play.move))
        INVARIANTS[name](play)
    assert plays[-1].after.ending


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(10))
def test_a_move_is_accepted_exactly_when_it_is_listed(name, seed):
    rng = Random(seed)
    for play in islice(play_out(all_games()[name], random_rules(name, rng), rng, whims=0.5), 40):
        state, legal = play.before, play.before.moves(play.roll)
        for move in {*legal, *state.moves(throw(state.dice, rng))}:
            if move in legal:
                assert state.after(play.roll, move).rules is state.rules
            else:
                with pytest.raises(IllegalMove):
                    state.after(play.roll, move)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(10))
def test_any_game_survives_being_written_read_and_checked(name, seed, tmp_path):
    rng, game = Random(seed), all_games()[name]
    rules = random_rules(name, rng)
    names = NAMES[: rules.players]
    steps = tuple(record(game, names, play) for play in islice(play_out(game, rules, rng, whims=0.5), 150))
    written = Example(game, rules, names, steps, "A 'title' = [x]")
    (tmp_path / "game.toml").write_text(example_text(written), encoding="utf-8")
    read = read_example(tmp_path / "game.toml", find_game)
    assert (read.rules, read.players, read.title, read.steps) == (rules, names, written.title, steps)
    assert unmeant_faults(replay(read)) == []
    assert f"roll = {list(steps[0].roll)}\n" in example_text(written)
