"""Over many sheets, no rule of thumb answers a kind of problem, and no sheet repeats itself."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from kit.games import find_game
from kit.games.race.rules import Rules
from kit.page.blocks import words_in
from kit.page.shapes import Ink, Place, Rect
from tests.dealing import dealer_of, topic_of
from tests.printed import numbers

GAME, RULES = find_game("race"), Rules()
SHEETS = 60
MOSTLY = 0.7


def sheets(level, kinds=(), count=None):
    dealer = dealer_of(GAME, RULES, kinds, count)
    return [dealer.sample(level, Random(seed)) for seed in range(SHEETS)]


@cache
def problems(kind):
    is_wide = topic_of(GAME, RULES).kind(kind).is_wide
    return [problem for sheet in sheets(2, [kind], 2 if is_wide else 6) for problem in sheet]


def play_of(problem):
    return (*problem.answers, *problem.then)[0]


def shown(problem):
    """The numbers in its first figure."""
    return numbers(problem.draw()[0].alt)


def rivals(problem):
    return [numbers(words) for words in words_in(problem.draw()) if words.startswith("Climbers on")]


def climbers(problem):
    return play_of(problem).before.climbers


def left_to_right(problem):
    a, b, c, d = play_of(problem).roll
    return sorted((a + b, c + d))


def safe_if(is_so):
    return lambda problem: (problem.value == "safe") == bool(is_so(play_of(problem), problem))


def safer_by(measure):
    return lambda problem: max(rivals(problem), key=measure) == problem.value["safer"]


def middle_column(problem):
    _, columns, _ = problem.identity
    return problem.value["column"] == columns[len(columns) // 2]


def highest_climber(problem):
    _, _, rows = problem.identity
    return problem.value["column"] == max(sorted(rows), key=rows.get)


SHORTCUTS = {
    ("add-two-dice", "the first die is the larger"): lambda p: p.facts["pair"][0] > p.facts["pair"][1],
    ("add-and-climb", "the middle column"): middle_column,
    ("add-and-climb", "the highest climber"): highest_climber,
    ("hidden-die", "a die that is shown"): lambda p: p.value in shown(p),
    ("hidden-die", "the gap between the sums"): lambda p: p.value == p.facts["sums"][1] - p.facts["sums"][0],
    ("count-the-ways", "three"): lambda p: len(p.value) == 3,
    ("move-the-markers", "the bottom row"): lambda p: all(place["row"] == 1 for place in p.value),
    ("move-the-markers", "where climbers are"): lambda p: all(place["column"] in climbers(p) for place in p.value),
    ("bust-or-safe", "always safe"): safe_if(lambda play, _: True),
    ("bust-or-safe", "safe with a free climber"): safe_if(lambda play, _: play.before.free_climbers),
    ("bust-or-safe", "safe with a shaded column"): safe_if(lambda _, problem: problem.identity[0][-1]),
    ("bust-or-safe", "try only left to right"): safe_if(lambda play, p: play.before.plays_of(*left_to_right(p))),
    ("which-splits", "left to right"): lambda p: p.value == [left_to_right(p)],
    ("which-splits", "the lowest with the lowest"): lambda p: p.value == [list(RULES.splits(play_of(p).roll)[0])],
    ("find-the-mistake", "always blocked"): lambda p: p.value == "blocked",
    ("find-the-mistake", "always wrong sums"): lambda p: p.value == "wrong-sums",
    ("who-is-safer", "the first"): safer_by(lambda _: 0),
    ("who-is-safer", "the larger numbers"): safer_by(sum),
    ("who-is-safer", "the smaller numbers"): safer_by(lambda columns: -sum(columns)),
    ("who-is-safer", "whoever has 7"): safer_by(lambda columns: 7 in columns),
    ("stop-or-roll", "always stop"): lambda p: p.value == "stop",
    ("stop-or-roll", "always roll"): lambda p: p.value == "roll",
}


@pytest.mark.parametrize(("kind", "shortcut"), SHORTCUTS)
def test_no_shortcut_answers_a_kind(kind, shortcut):
    right = sum(map(SHORTCUTS[kind, shortcut], problems(kind)))
    assert right / len(problems(kind)) < MOSTLY


def test_the_first_level_repeats_no_addition_and_no_total_in_a_run():
    for sheet in sheets(1):
        done = [("add-two-dice", (4, 2))]
        pairs = done + [(p.kind.name, pair) for p in sheet for pair in p.facts.get("pairs") or [p.facts["pair"]]]
        assert max(Counter(tuple(sorted(pair)) for _, pair in pairs).values()) == 1
        assert max(Counter((kind, sum(pair)) for kind, pair in pairs).values()) == 1


def fills(picture, left=0, top=0):
    """Each square's place and colour, in the order in which they are painted."""
    for shape in picture.shapes:
        if isinstance(shape, Place):
            yield from fills(shape.picture, left + shape.x, top + shape.y)
        elif isinstance(shape, Rect):
            yield (round(left + shape.x), round(top + shape.y)), shape.pen.fill


def test_at_the_first_level_only_the_squares_at_risk_are_grey_on_a_copy():
    rules = Rules(height=4)
    dealer = dealer_of(GAME, rules, ["squares-at-risk"], 6)
    for problem in dealer.sample(1, Random(1)):
        board = problem.draw()[-1].items[0].picture
        assert sum(fill != Ink.PAPER for fill in dict(fills(board)).values()) == problem.value
