"""The first problems: add two dice, and climb the column of their sum."""

from collections.abc import Hashable
from dataclasses import replace

from kit.games.race.practice.drawing import sum_figure
from kit.games.race.practice.working import additions, first_play, opening_with, opens, shuffled, worked
from kit.games.race.rules import COLUMNS, DICE, Pair, Pairs, Rules, pairings, rows_of, sums_of
from kit.games.race.small_board import View, describe, lowest_rows, small_board
from kit.games.race.types import RaceDeal
from kit.maths.dice import ways
from kit.page.blocks import Block, Figure, Fitted, Panel, Say, Text, Together
from kit.page.shapes import Ink, Size
from kit.pictures import art, supports
from kit.teaching.practice import Problem

MODEL = (4, 2)
LARGE_DIE = 14.0
DIE = 11.0
LARGE_CELL = Size(11.5, 8.2)
COLUMNS_SHOWN = 5
ROWS_SHOWN = 3
MOST_PIECES = 3
COLOURED = art.ANSWER._replace(fill=Ink.ANSWER_TINT)


def every_pair(rules: Rules, level: int) -> list[Pair]:
    return [(low, high) for low, high in ways(DICE[:2])]


def every_pairing(rules: Rules, level: int) -> list[Pairs]:
    return [pairs for roll in ways(DICE) for pairs in pairings(roll) if opens(rules, pairs)]


def two_different_sums(rules: Rules, level: int) -> list[Pairs]:
    return [pairs for pairs in every_pairing(rules, level) if sum(pairs[0]) != sum(pairs[1])]


def add_two_dice(deal: RaceDeal, pair: Pair) -> Problem:
    return _two_dice(deal, shuffled(deal, pair))


def two_dice_done(deal: RaceDeal) -> Problem:
    return _two_dice(deal, MODEL)


def number_line(rules: Rules, say: Say) -> list[Block]:
    """Its hops are those of the problem that is shown done."""
    hops = range(max(MODEL), sum(MODEL))
    alt = say("practice.number_line_alt", last=COLUMNS[-1], start=hops.start, end=hops.stop)
    return [Fitted(lambda room: [Figure(supports.number_line(COLUMNS[-1], room.width, hops), alt)])]


def sentence_to_say(rules: Rules, say: Say) -> list[Block]:
    return [Panel([Text(say("common.say_it", sentence=say("practice.sentence")))], look="rule")]


def add_the_pairs(deal: RaceDeal, item: Pairs) -> Problem:
    first, second = (shuffled(deal, pair) for pair in deal.rng.sample(item, 2))
    pairs = (first, second)

    def draw() -> list[Block]:
        return [Together([replace(sum_figure(pair, deal.say, DIE), align="centre") for pair in pairs], gap=2)]

    value, play = sums_of(pairs), first_play(deal.rules, pairs)
    return Problem(item, worked(deal, pairs), draw, value, answers=[play], uses=_uses("pairs", *pairs))


def add_and_climb(deal: RaceDeal) -> Problem | None:
    """Several columns hold a piece, so that only the sum tells which one to climb."""
    rules, rng, say = deal.rules, deal.rng, deal.say
    pair = shuffled(deal, rng.choice(every_pair(rules, deal.level)))
    column = sum(pair)
    first = min(max(column - rng.randrange(COLUMNS_SHOWN), COLUMNS[0]), COLUMNS[-COLUMNS_SHOWN])
    view = View(tuple(range(first, first + COLUMNS_SHOWN)), lowest_rows(rules.tops, ROWS_SHOWN), LARGE_CELL)
    others = [each for each in view.columns if each != column]
    held = [column, *rng.sample(others, min(rules.markers, MOST_PIECES) - 1)]
    highest = {each: min(rules.tops[each], ROWS_SHOWN) - 1 for each in held}  # That leaves a square to colour.
    rows = rows_of({each: rng.randint(min(1, most), most) for each, most in highest.items()})
    start, row = rules.start(), rows[column] + 1
    state = start._replace(saved=(rows, *start.saved[1:])) if rules.one_roll else start._replace(climbers=rows)

    def draw() -> list[Block]:
        board = small_board(state, view, answers=[view.square(column, row, COLOURED)])
        coloured = say("practice.squares_alt", places=[(column, row)])
        return [sum_figure(pair, say, DIE), Figure(board, describe(state, view, say), answer_alt=coloured)]

    facts = {"pair": pair, "column": column, "row": row}
    value, identity = {"column": column, "row": row}, (pair, view.columns, rows)
    plays, place = [opening_with(rules, pair)], sorted(held).index(column)
    return Problem(identity, facts, draw, value, answers=plays, uses=_uses("climb", pair), place=place)


def _two_dice(deal: RaceDeal, pair: Pair) -> Problem:
    def draw() -> list[Block]:
        return [sum_figure(pair, deal.say, LARGE_DIE)]

    facts, play = {"pair": pair, "total": sum(pair)}, opening_with(deal.rules, pair)
    return Problem(tuple(sorted(pair)), facts, draw, sum(pair), answers=[play], uses=_uses("dice", pair))


def _uses(run: str, *pairs: Pair) -> set[Hashable]:
    """No addition comes twice on a sheet, and no total twice in a run."""
    return {*additions(*pairs), *((run, sum(pair)) for pair in pairs)}
