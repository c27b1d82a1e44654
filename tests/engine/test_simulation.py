from collections import Counter
from math import sqrt
from random import Random

import pytest

import kit
from kit.engine import timing
from kit.engine.simulation import Tally, estimate
from kit.games import all_games
from kit.games.desk_jogging import odds as jogging_odds
from kit.games.desk_jogging import rules as jogging
from kit.games.digits import odds as digits_odds
from kit.games.race import odds as race_odds
from kit.games.race import rules as race
from kit.maths.dice import SIX_SIDED, throw
from kit.maths.groups import some_of
from tests.games.digits.positions import position as digits_position
from tests.samples import GAMES

TRIALS = 3_000


def assert_near(outcomes, exact):
    """Within four standard errors."""
    mean = sum(outcomes) / len(outcomes)
    deviation = sqrt(sum((each - mean) ** 2 for each in outcomes) / len(outcomes))
    assert abs(mean - exact) < 4 * deviation / sqrt(len(outcomes))


def test_played_turns_of_race_save_what_the_solver_expects():
    rng, rules, solver = Random(1), race.Rules(), race_odds.Turn()

    def turn():
        state = rules.start()
        while not state.turns:
            roll = throw(state.dice, rng)
            sums = (solver.best_plays(state, roll) or [()])[0]
            state = state.after(roll, race.Move(sums, bool(sums) and solver.must_stop(state.climb(sums))))
        return sum(state.saved[0].values())

    assert_near([turn() for _ in range(TRIALS)], race_odds.turn_value(rules))


def test_played_turns_of_desk_jogging_score_as_often_as_the_solver_expects():
    rng = Random(1)

    def scores():
        state = jogging.Rules(players=1).start()._replace(numbers_to_beat=(19,))
        while not state.turns:
            roll = throw(state.dice, rng)
            keep = max(some_of(roll), key=lambda keep: jogging_odds.score_chance(SIX_SIDED, 19, state.kept + keep))
            state = state.after(roll, next(move for move in state.moves(roll) if move.keep == keep))
        return state.scores[0] > 0

    assert_near([scores() for _ in range(TRIALS)], jogging_odds.score_chance(SIX_SIDED, 19))


def test_rolls_win_digits_as_often_as_the_solver_expects():
    rng, state = Random(1), digits_position({34, 45, 46}, {1, 2, 4})
    rolls = [throw(state.dice, rng) for _ in range(TRIALS)]
    wins = [any(state.after(roll, move).winners for move in state.moves(roll)) for roll in rolls]
    assert_near(wins, digits_odds.win_chance(state, 0))


def test_the_median_and_ninetieth_percentile():
    tally = Tally(games=10, lengths_in_rolls=Counter(range(1, 11)))
    assert (tally.rolls, tally.minutes(30), tally.share_within(2, 30)) == ((5, 9), (2.5, 4.5), 0.4)


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_repeats_a_simulation_and_the_pace_only_scales_minutes(game):
    one, slower = (kit.simulate(game, games=50, seed=3, pace=pace) for pace in (10, 20))
    assert one.rolls == slower.rolls
    assert slower.minutes.p90 == pytest.approx(2 * one.minutes.p90)
    assert sum(one.endings.values()) == pytest.approx(1)


def test_a_one_round_game_ends_at_the_round_limit():
    result = kit.simulate("desk-jogging", games=200, rounds=1, seed=1).as_json()
    assert (result["round_limit"], result["turns"]) == (1, {"median": 2, "p90": 2})
    assert 0 < result["draws"] < 0.2


def test_too_many_rolls_are_refused_from_an_estimate():
    with pytest.raises(kit.BadInput, match="limit of 20,000,000"):
        kit.simulate("race", games=1_000_000, height=20)


@pytest.mark.parametrize(("name", "minutes"), [("race", 6), ("desk-jogging", 10)])
def test_minutes_picks_the_largest_size_that_nine_games_in_ten_finish(name, minutes):
    game = all_games()[name]
    sizes, pace = game.strategy.SIZES, timing.pace_of(game, None)
    picked = timing.fitted(game, game.rules(), sizes, minutes, pace)
    larger = game.rules_with({sizes.option: sizes.values[sizes.values.index(picked.chosen()[sizes.option]) + 1]})
    assert (
        estimate(game, picked).share_within(minutes, pace) >= 0.9 > estimate(game, larger).share_within(minutes, pace)
    )


def test_minutes_never_makes_the_rules_harder_and_an_explicit_option_wins():
    assert kit.rules("desk-jogging", minutes=600).files[0].path.name == "desk-jogging-rules.pdf"
    assert kit.rules("digits", minutes=60).files[0].path.name == "digits-rules.pdf"
    made = kit.rules("race", minutes=2, height=6)
    assert made.files[0].path.name == "race-rules.pdf"
    assert "the rules stay as they are. At an assumed 12 seconds a roll" in made.notes[0]
