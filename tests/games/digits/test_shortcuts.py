"""No rule of thumb answers a kind of problem. Each is tried on many, and must do little better than a guess."""

from collections import Counter
from itertools import pairwise
from math import dist
from random import Random

import pytest

from kit.games.digits import GAME
from kit.games.digits.rules import Rules
from kit.page.blocks import words_in
from tests.dealing import dealer_of
from tests.games.twins import cells
from tests.printed import numbers

SHEETS = 100
BETTER_THAN_A_GUESS = 0.66  # Between two answers.
CHOOSING_RULES = [Rules(), Rules(dice="six"), Rules(numbers="0-99", bottom_up=True, line="gaps"), Rules(length=4)]
under_many_rules = pytest.mark.parametrize("rules", CHOOSING_RULES)


def dealt(kind, rules, level=2):
    dealer = dealer_of(GAME, rules, [kind], 2)
    return [problem for seed in range(SHEETS) for problem in dealer.sample(level, Random(seed))]


def commonest(outcomes):
    """Its share. For a shortcut that is right or wrong, this also catches one that works backwards."""
    counts = Counter(outcomes)
    return max(counts.values()) / counts.total()


def reads_left_to_right(play):
    return bool(play.move) and play.move.number == 10 * play.roll[0] + play.roll[1]


@under_many_rules
@pytest.mark.parametrize("kind", ["both-numbers", "find-the-square", "win-or-block"])
def test_the_order_of_the_dice_tells_nothing(kind, rules):
    def roll_and_answer(problem):
        roll = numbers(next(words for words in words_in(problem.draw()) if words.startswith("Dice")))
        return roll, numbers(problem.answer)[0]

    seen = [(roll, answer) for roll, answer in map(roll_and_answer, dealt(kind, rules)) if len(set(roll)) == 2]
    assert commonest(first < second for (first, second), _ in seen) < BETTER_THAN_A_GUESS
    assert commonest(answer == 10 * first + second for (first, second), answer in seen) < BETTER_THAN_A_GUESS


@under_many_rules
@pytest.mark.parametrize("level", [1, 2])
def test_the_square_to_find_may_be_anywhere_in_its_picture(rules, level):
    places = ((each.value["row"], each.value["place"]) for each in dealt("find-the-square", rules, level))
    assert commonest(places) < 0.25


@under_many_rules
def test_win_or_block_is_not_the_larger_number_nor_the_one_among_more_shapes(rules):
    def shapes_beside(number, problem):
        return sum(dist(cells(rules)[number], held.place) < 2 for held in problem.answers[0].before.taken)

    problems = dealt("win-or-block", rules)
    assert commonest(each.value["does"] for each in problems) < BETTER_THAN_A_GUESS
    assert commonest(each.facts["number"] > each.facts["other"] for each in problems) < BETTER_THAN_A_GUESS
    leads = [shapes_beside(each.facts["number"], each) - shapes_beside(each.facts["other"], each) for each in problems]
    assert commonest(lead > 0 if lead else place % 2 == 0 for place, lead in enumerate(leads)) < BETTER_THAN_A_GUESS


@pytest.mark.parametrize("rules", [*CHOOSING_RULES, Rules(line="any")])
def test_equal_steps_do_not_tell_a_line(rules):
    problems = dealt("is-it-a-line", rules, 3)
    has_equal_steps = [len({b - a for a, b in pairwise(each.facts["numbers"])}) == 1 for each in problems]
    assert commonest(each.value for each in problems) < BETTER_THAN_A_GUESS
    assert (
        commonest(each.value == equal for each, equal in zip(problems, has_equal_steps, strict=True))
        < BETTER_THAN_A_GUESS
    )


@under_many_rules
@pytest.mark.parametrize("level", [2, 3])
def test_winning_squares_are_not_always_in_a_row(rules, level):
    def is_a_row(win):
        return len({cells(rules)[number][0] for number in win["line"]}) == 1

    problems = dealt("winning-squares", rules, level)
    assert sum(all(map(is_a_row, each.facts["wins"])) for each in problems) < 0.5 * len(problems)


def test_no_one_count_answers_count_the_rolls():
    assert commonest(each.value for each in dealt("count-the-rolls", Rules(), 3)) < 0.5


@under_many_rules
def test_homework_prints_either_die_first_and_either_player_wins(rules):
    rounds = dealt("paper-round", rules)
    plays = [play for each in rounds for play in each.then if len(set(play.roll)) == 2]
    assert commonest(play.roll[0] < play.roll[1] for play in plays) < 0.55
    assert commonest(map(reads_left_to_right, plays)) < 0.55
    assert commonest(each.value["winner"] for each in rounds) < BETTER_THAN_A_GUESS
