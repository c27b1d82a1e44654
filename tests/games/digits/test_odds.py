from fractions import Fraction
from itertools import combinations, islice, product
from random import Random

import pytest

import kit
from kit.engine.simulation import play_out
from kit.games.digits import GAME, odds
from kit.games.digits.plays import take
from kit.games.digits.rules import SETS_OF_DICE, Rules
from tests.games.digits.positions import position, square, squares
from tests.games.twins import cells, is_line
from tests.samples import FIGURES, random_rules

LINES = list(product((3, 4), ("adjacent", "gaps", "any")))


@pytest.mark.parametrize(("length", "line"), LINES)
def test_the_independent_counts_of_lines(length, line):
    rules = Rules(length=length, line=line)
    assert odds.lines(rules) == FIGURES["digits"]["lines"][f"length {length}"][line]
    assert sum(odds.lines_through(rules, each) for each in rules.board.squares) == length * odds.lines(rules)


@pytest.mark.parametrize(("length", "line"), LINES)
def test_lines_agree_with_trying_every_set(length, line):
    rules = Rules(dice="six", length=length, line=line)
    winning = [numbers for numbers in combinations(cells(rules), length) if is_line(rules, numbers)]
    assert odds.lines(rules) == len(winning)
    assert all(odds.lines_through(rules, square(n, rules)) == sum(n in each for each in winning) for n in cells(rules))


def slow_win_chance(state, player):
    state = state._replace(turns=player)
    rolls = list(product(*state.dice))
    return Fraction(sum(any(state.after(r, move).winners for move in state.moves(r)) for r in rolls), len(rolls))


@pytest.mark.parametrize("seed", range(12))
def test_chances_and_the_better_square_agree_with_trying_every_roll(seed):
    rng = Random(seed)
    for play in islice(play_out(GAME, random_rules("digits", rng), rng, whims=1), 5, 40, 4):
        state, me = play.before, play.before.player
        assert odds.win_chance(state, me) == slow_win_chance(state, me)
        after = {number: state.after(play.roll, number) for number in state.options(play.roll)}
        slow = {
            n: (1,) if s.winners else (0, -slow_win_chance(s, 1 - me), slow_win_chance(s, me)) for n, s in after.items()
        }
        assert {slow[n] for n in odds.better_squares(state, play.roll)} == set(sorted(slow.values())[-1:])


def test_the_last_measure_is_open_lines_and_ties_are_all_given():
    start = Rules().start()
    assert odds.better_squares(start, (1, 4)) == squares([14])
    assert odds.better_squares(start, (4, 5)) == squares([45, 54])
    assert odds.better_squares(position({}, {46}), (4, 5)) == squares([54])


def test_the_chance_of_a_number():
    chances = kit.odds("digits").as_json()["offer_chance"]
    assert [chances[number] for number in ("47", "44", "100")] == [0.02, 0.01, 0.01]
    assert odds.rolls_offering(Rules(dice="six"), squares([12, 21], Rules(dice="six"))) == {(1, 2): 2}


@pytest.mark.parametrize(("dice", "numbers"), list(product(SETS_OF_DICE.choices, ["1-100", "0-99"])))
def test_each_number_has_one_roll_and_problems_use_that_one(dice, numbers):
    rules = Rules(dice=dice, numbers=numbers)
    assert all(
        [*odds.rolls_offering(rules, [each])] == [take(rules.start(), each).roll] for each in rules.board.squares
    )
