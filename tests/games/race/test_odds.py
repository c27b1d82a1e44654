from collections import Counter
from fractions import Fraction
from itertools import islice, product
from random import Random

import pytest

import kit
from kit.engine.simulation import play_out
from kit.games.race import GAME, odds
from kit.games.race.rules import Rules
from tests.games.race.test_rules import position
from tests.games.twins import race_plays
from tests.samples import FIGURES, random_rules

RACE = FIGURES["race"]
ROLLS = Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=4))


def survivals(**options):
    return {",".join(map(str, each["on"])): each["ways"] for each in kit.odds("race", **options).figures["survive"]}


def test_the_independent_figures():
    figures = kit.odds("race").figures
    assert figures["columns"] == RACE["columns"]
    assert figures["turn_value"] == round(RACE["turn_value"], 9)
    found = survivals()
    found |= {
        "sum over all 165": sum(found.values()),
        "5,7 with a marker free": survivals(on="5,7")["5,7"],
        "5,6,8 with 7 claimed": survivals(on="5,6,8", taken="7")["5,6,8"],
    }
    assert RACE["survive, need both"].items() <= found.items()


def test_cant_stops_published_figures():
    found = survivals(height="pyramid", need="one", claimed="closed", one_roll=True)
    assert found["6,7,8"] == 1192
    assert (
        RACE["survive, need one, three markers"].items() <= (found | {"sum over all 165": sum(found.values())}).items()
    )


@pytest.mark.parametrize("seed", range(10))
def test_survival_agrees_with_trying_every_roll(seed):
    rng = Random(seed)
    for play in islice(play_out(GAME, random_rules("race", rng), rng, whims=0.8), 0, 60, 7):
        assert odds.surviving_rolls(play.before) == sum(n for roll, n in ROLLS.items() if race_plays(play.before, roll))


def slow_values(state, rolls_ahead=1000):
    """Stopping and rolling, with no pruning. The loop of safe rolls is gone round until it settles."""
    known = {}

    def values(markers, ahead=0):
        key = tuple(sorted(markers.items()))
        if ahead == rolls_ahead:
            return sum(level - state.saved[0][column] for column, level in markers.items()), 0
        if key not in known:
            stop = sum(level - state.saved[0][column] for column, level in markers.items())
            rolls = [(list(race_plays(state, roll, markers).values()), n) for roll, n in ROLLS.items()]
            offers = [
                (max((max(values(m, ahead + 1)) for m in ms if m != markers), default=0), markers in ms, n)
                for ms, n in rolls
            ]
            rolling, last = 0, -1
            while rolling - last > 1e-13:
                here, last = max(stop, rolling), rolling
                rolling = sum(n * max(best, here * stays) for best, stays, n in offers) / 1296
            known[key] = stop, rolling
        return known[key]

    return values


MIDDLE = {5: 3, 6: 3, 7: 3, 8: 3, 9: 3}
POSITIONS = [
    position(height=1),
    position({6: 1, 7: 1}, height=3),
    position({6: 1, 7: 1, 8: 1}, height=4, need="one"),
    position({4: 1}, theirs=MIDDLE, claimed=MIDDLE, height=3, columns_to_win=6),
    position({4: 1, 10: 1}, theirs=MIDDLE, claimed=MIDDLE, height=3, columns_to_win=6, need="one"),
    position({6: 1, 7: 1}, mine={8: 1}, theirs={6: 2, 7: 3, 8: 2, 5: 1}, height=4, jump=True),
    position({6: 1, 7: 1, 8: 1}, theirs={6: 2, 7: 3, 8: 4}, height=5, jump=True, need="one"),
    position({6: 1, 8: 1}, theirs={7: 3}, claimed={7}, height=3)._replace(rules=Rules(height=3, claimed="closed")),
    position({6: 1, 7: 1, 8: 1}, height=2)._replace(rules=Rules(height=2, markers=4)),
    position(height=2)._replace(rules=Rules(height=2, markers=2, need="one")),
]


@pytest.mark.parametrize("state", POSITIONS)
def test_best_play_agrees_with_the_slow_solver(state):
    solver, slow = odds.Turn(), slow_values(state)
    stop, rolling = slow(state.climbers)
    assert float(solver.roll_value(state)) == pytest.approx(rolling, abs=1e-9)
    assert solver.stop_or_roll(state) == ["roll" if rolling > stop else "stop"]
    for roll in ROLLS:
        worth = {sums: max(slow(markers)) for sums, markers in race_plays(state, roll).items()}
        assert solver.best_plays(state, roll) == sorted(s for s in worth if worth[s] > max(worth.values()) - 1e-9)


def test_one_roll_is_worth_two_squares():
    assert odds.turn_value(Rules(one_roll=True, markers=9)) == Fraction(2)


@pytest.mark.parametrize("options", [{"markers": 4}, {"height": 1000, "need": "one"}])
def test_a_figure_that_would_take_too_long_is_left_out_with_its_reason(options):
    figures = kit.odds("race", **options).figures
    assert figures["turn_value"] is None
    assert "too many positions" in figures["turn_value_reason"]
    assert figures["columns"] == RACE["columns"]
