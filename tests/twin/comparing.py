"""The engine beside its twin, under one game's rules: the board, the moves along a random game, and the odds."""

from collections import Counter
from itertools import combinations
from math import comb

import pytest

import kit
from kit.engine.rules import IllegalMove
from kit.games import find_game
from tests.twin.desk_jogging import DeskJogging
from tests.twin.dice import number
from tests.twin.digits import Digits
from tests.twin.race import Race
from tests.twin.refusals import any_accepted_rules

MOST_ROLLS = 120  # Of one random game.
# Past these, the twin takes too long over best play.
FEW_POSITIONS, FEW_CHANCES = 30_000, 30_000


def as_a_key(twin, exact):
    return str(twin.dice.in_json(exact))


def play_both(game, rules, twin, rng):
    """The engine and the twin make the same random moves. The engine also refuses moves from other rolls."""
    state, position, earlier = find_game(game).rules(**rules).start(), twin.start(), []
    assert not state.ending
    for _ in range(MOST_ROLLS):
        roll = tuple(rng.choices(twin.dice.faces, k=position.dice_to_roll))
        moves = {getattr(move, "place", move): move for move in state.moves(roll)}
        assert Counter(getattr(move, "place", move) for move in state.moves(roll)) == Counter(position.moves(roll))
        for other in rng.sample(earlier, min(3, len(earlier))):
            if other not in moves.values():
                with pytest.raises(IllegalMove):
                    state.after(roll, other)
        earlier += moves.values()

        move = rng.choice(list(moves))
        state, position = state.after(roll, moves[move]), position.after(roll, move)
        assert _pieces(game, state) == [*position[1:3]]
        assert (list(state.winners) if state.ending else None) == position.winners
        if state.ending:
            return
        assert (state.player, len(state.dice)) == (position.player, position.dice_to_roll)


def _pieces(game, state):
    """Where things stand in the engine's state, as the twin's position starts."""
    if game == "digits":
        return [tuple({square.place for square in held} for held in state.held), state.player]
    if game == "race":
        return [list(state.saved), state.climbers]
    return [state.rules.worth.of_each(pips) for pips in (state.scores, state.numbers_to_beat)]


def digits_on(squares, rules):
    """The twin on the board that kitgen's JSON gives, which must be a right one."""
    twin = Digits(**rules)
    if twin.is_mixed:
        twin.take_mixed_board([[number(written) for written in row] for row in squares])
    assert squares == [[twin.dice.in_json(n) for n in row] for row in twin.rows]
    return twin


def compare_digits(rules, rng):
    twin = digits_on(kit.render("board", "digits", **rules).as_json()["squares"], rules)
    play_both("digits", rules, twin, rng)

    odds, expected = kit.odds("digits", **rules).as_json(), twin.odds()
    offers = {as_a_key(twin, n): ways for n, ways in expected["offers"].items()}
    assert (odds["lines"], odds["rolls"], odds["offers"]) == (expected["lines"], expected["rolls"], offers)
    assert odds["offer_chance"] == pytest.approx({n: ways / expected["rolls"] for n, ways in offers.items()})
    through = [[expected["through"][r, c] for c in range(max(map(len, twin.rows)))] for r in range(len(twin.rows))]
    assert odds["through_squares"] == through
    by_number = sorted((expected["through"][at], as_a_key(twin, n)) for at, n in twin.squares.items())
    assert odds["through"] == {n: lines for lines, n in by_number}  # A number has the count of its best square.


def compare_race(rules, rng):
    twin = Race(**rules)
    assert kit.render("board", "race", **rules).as_json()["columns"] == [twin.dice.in_json(n) for n in twin.columns]
    play_both("race", rules, twin, rng)

    positions = comb(len(twin.columns), twin.markers) * max(twin.tops.values()) ** twin.markers
    if twin.markers > 3 or positions * len(twin.rolls) > FEW_POSITIONS:
        twin.one_roll = True  # This changes only the turn's value.
    odds, offers = kit.odds("race", **rules | {"one_roll": twin.one_roll}).as_json(), twin.offers()
    assert odds["turn_value"] == pytest.approx(twin.turn_value(), abs=1e-8)
    assert odds["rolls"] == twin.rolls.total()
    assert odds["columns"] == {as_a_key(twin, column): offers[column] for column in twin.columns}
    places = [tuple(map(number, row["on"])) for row in odds["survive"]]
    assert places == list(combinations(twin.columns, twin.markers)) or "survive_reason" in odds
    for row in rng.sample(odds["survive"], min(3, len(places))):
        assert row["ways"] == twin.surviving_low_down(map(number, row["on"])), row

    taken, *on = rng.sample(twin.columns, rng.randint(2, min(twin.markers + 1, len(twin.columns))))
    named = {"on": [twin.dice.written(column) for column in on], "taken": [twin.dice.written(taken)]}
    (row,) = kit.odds("race", **rules | named | {"one_roll": True}).as_json()["survive"]
    assert row == {"on": [*map(twin.dice.in_json, sorted(on))], "ways": twin.surviving_low_down(on, [taken])}


def compare_desk_jogging(rules, rng):
    twin = DeskJogging(**rules)
    play_both("desk-jogging", rules, twin, rng)

    odds = kit.odds("desk-jogging", **rules).as_json()
    to_beat = [n * twin.scale for n in range(int(twin.most / twin.scale) + 1)]
    assert list(odds["score_chance"]) == [as_a_key(twin, n) for n in to_beat]
    for n in rng.sample(to_beat, 2):
        assert odds["score_chance"][as_a_key(twin, n)] == pytest.approx(twin.score_chance(n)), n
    assert list(odds["reach_within"]) == [str(n + 1) for n in range(min(twin.rounds or 15, 15))]
    for rounds, chance in enumerate(odds["reach_within"].values(), 1):
        if rounds == 1 or len(to_beat) ** 2 * (rounds - 1) ** 2 * len(twin.rolls[4]) <= FEW_CHANCES:
            assert chance == pytest.approx(twin.reach_within(rounds)), rounds


COMPARE = {"digits": compare_digits, "race": compare_race, "desk-jogging": compare_desk_jogging}


def compare_any(game, rng):
    rules = any_accepted_rules(game, rng)
    COMPARE[game](rules, rng)
