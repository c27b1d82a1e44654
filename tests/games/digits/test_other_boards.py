"""A board may be any shape, have empty places, and show a number twice. These try everything the slow way."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, islice, product
from random import Random

import pytest

from kit.engine.replay import Step, scene_of
from kit.engine.simulation import play_out
from kit.games.digits import GAME, lines, odds
from kit.games.digits.rules import Rules
from kit.maths.grids import NumberGrid
from kit.maths.making import Maths
from kit.maths.reading import formula
from tests.games.twins import are_in_line

ROWS = [
    [7, 4, 9, 2, 7, 5, 8],
    [3, 8, None, 6, 10, 7, 4],
    [6, 11, 5, 7, None, 9, 12],
    [9, 7, 10, 8, 3, 6],
]
NUMBERS = {(row, column): n for row, each in enumerate(ROWS) for column, n in enumerate(each) if n}
ROLLS = list(product(range(1, 7), repeat=2))


@dataclass(frozen=True)
class Sums(Rules):
    maths = Maths(formula("a + b"))
    board = NumberGrid.of(ROWS)


under_each_rule = pytest.mark.parametrize(
    "rules", [Sums(length=length, line=line) for length in (3, 4) for line in ("adjacent", "gaps", "any")]
)


def places_of(squares):
    return {(square.row, square.column) for square in squares}


def winning_sets(rules):
    return [set(each) for each in combinations(NUMBERS, rules.length) if are_in_line(rules, each)]


@under_each_rule
def test_lines_are_made_of_squares(rules):
    winning = winning_sets(rules)
    assert odds.lines(rules) == len(winning)
    assert odds.lines_by_row(rules) == [
        [sum((row, column) in each for each in winning) for column in range(7)] for row in range(4)
    ]


@under_each_rule
@pytest.mark.parametrize("seed", range(3))
def test_moves_wins_chances_and_the_simulated_player_agree_with_trying_everything(rules, seed):
    winning, rng = winning_sets(rules), Random(seed)
    for before, roll, move, after in islice(play_out(GAME, rules, rng, whims=0.7), 40):
        mine, theirs = places_of(before.held[before.player]), places_of(before.held[1 - before.player])
        free = NUMBERS.keys() - mine - theirs
        wins, blocks = ({at for at in free if any(each <= held | {at} for each in winning)} for held in (mine, theirs))
        options = {at for at in free if NUMBERS[at] == sum(roll)}

        assert places_of(before.options(roll)) == options
        assert bool(after.winners) == bool(move and places_of([move]) <= wins)
        assert places_of(odds.winning_squares(before, before.player)) == wins
        winning_rolls = sum(sum(each) in map(NUMBERS.get, wins) for each in ROLLS)
        assert odds.win_chance(before, before.player) == Fraction(winning_rolls, len(ROLLS))
        if options:
            assert places_of([GAME.strategy.choose(before, roll, rng)]) <= (
                options & wins or options & blocks or options
            )
            assert places_of(odds.better_squares(before, roll)) <= (options & wins or options)
        some_in_line = (
            n for n in range(2, rules.length + 1) for each in combinations(mine, n) if are_in_line(rules, each)
        )
        longest = lines.longest(rules.board, before.held[before.player], rules.length, rules.line)
        assert longest == max(some_in_line, default=min(len(mine), 1))


def test_a_number_in_an_example_is_taken_only_when_all_its_squares_are():
    state, step = Sums(length=5).start(), Step((1, 2), {"take": 3}, {"options": [3]})
    assert [fault.reason for fault in scene_of(GAME, ("Ava", "Ben"), state, step).faults] == ["which_square"]
    for each in (Step((1, 2), {"take": 3, "at": [4, 5]}), step):
        scene = scene_of(GAME, ("Ava", "Ben"), state, each)
        assert scene.faults == ()
        state = scene.play.after
    assert places_of(state.taken) == {(1, 0), (3, 4)}
    assert [fault.reason for fault in scene_of(GAME, ("Ava", "Ben"), state, step).faults] == ["false_claim", "taken"]
