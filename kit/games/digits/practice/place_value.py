"""Problems on reading dice as tens and ones, and on finding numbers on the board."""

from functools import cache

from kit.engine.dice import Roll, ways
from kit.engine.practice import Deal, Problem
from kit.engine.rules import Play
from kit.games.digits import figures
from kit.games.digits.odds import rolls_offering
from kit.games.digits.rules import DICE, Move, Rules, State
from kit.page import art, parts
from kit.page.blocks import Block, Figure, Strip, Text
from kit.page.shapes import Ink, Line, Pen, Picture, Rect, Shape

WRITING_SQUARE = 13.0
CUBE = 2.9
# The blanks of a piece of the board, by level, as steps from the number that is given.
PIECES = {
    1: ((0, -1), (0, 1), (-1, 0), (1, 0)),
    2: ((0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, 1)),
    3: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
}


def rolls_with_a_choice(rules: Rules, level: int) -> list[Roll]:
    return [roll for roll in ways(DICE[rules.dice]) if len(rules.readings(roll)) > 1 and (level > 1 or 0 not in roll)]


def ordinary_numbers(rules: Rules, level: int) -> list[int]:
    """Never 100, which rests on a special rule."""
    return [number for number in rules.cells if (10 if level == 1 else 0) < number < 100]


def inner_numbers(rules: Rules, level: int) -> list[int]:
    inner = range(1, len(rules.grid) - 1)
    return [number for number, (row, column) in rules.cells.items() if row in inner and column in inner]


def first_play(rules: Rules, number: int) -> Play[State, Move]:
    return Play.of(rules.start(), roll_for(rules, number), number)


@cache
def roll_for(rules: Rules, number: int) -> Roll:
    (roll,) = rolls_offering(rules, [number])
    return roll


def both_numbers(deal: Deal) -> Problem:
    rules, say = deal.rules, deal.say
    roll = tuple(deal.rng.sample(deal.item, 2))
    low, high = rules.readings(roll)
    dice, box = figures.dice_figure(rules, roll, say), parts.box_figure(say, 18)
    dice.scale = 1.4
    answer = Strip([box, Text(say("practice.or")), box] if deal.level == 1 else [box, parts.sign_figure("<"), box])
    plays = [Play.of(rules.start(), roll, number) for number in (low, high)]
    facts = {"numbers": [[number, *divmod(number, 10)] for number in (low, high)], "in_order": deal.level > 1}
    return Problem(deal.item, facts, [dice, answer], answers=plays)


def tens_and_ones(deal: Deal) -> Problem:
    say, number = deal.say, deal.item
    tens, ones = divmod(number, 10)
    box, equals = parts.box_figure(say), parts.sign_figure("=")
    split: list[Text | Figure] = [box, Text(say("practice.tens")), box, Text(say("practice.ones"))]
    blocks: list[Block]
    if deal.level == 1:
        picture = Figure(_rods_and_cubes(tens, ones), say("practice.rods_alt", tens=tens, ones=ones))
        blocks = [picture, Strip([*split, equals, box], gap=1.5)]
    else:
        given = Figure(art.writing_box(14, number), str(number))
        blocks = [
            Strip([given, equals, *split], gap=1.5),
            Strip([given, equals, box, parts.sign_figure("+"), box], gap=1.5),
        ]
    facts = {"number": number, "tens": tens, "ones": ones, "tens_value": 10 * tens, "rods": deal.level == 1}
    return Problem(number, facts, blocks, answers=[first_play(deal.rules, number)])


def find_the_square(deal: Deal) -> Problem:
    """Only the top row and left column of a part of the board are numbered, bar the number's own square."""
    rules, rng, number = deal.rules, deal.rng, deal.item
    play = first_play(rules, number)
    rows, columns = (3, 4) if deal.level == 1 else (4, 4)
    side, (row, column) = len(rules.grid), rules.cells[number]
    top = min(max(row - rng.randrange(1, rows), 0), side - rows)
    left = min(max(column - rng.randrange(1, columns), 0), side - columns)
    window = figures.Window(range(top, top + rows), range(left, left + columns))
    shown = window.numbers(rules)
    given = {each for each in shown if rules.cells[each][0] == top or rules.cells[each][1] == left} - {number}
    picture = figures.fragment(rules, window, given, set(shown) - given, art.WRITING_HEIGHT)
    board = Figure(picture, deal.say("practice.part_alt", given=sorted(given)))
    readings = rules.readings(play.roll)
    facts = {
        "number": number,
        "which": "only" if len(readings) == 1 else "larger" if number == readings[1] else "smaller",
        "row": row - top + 1,
        "place": column - left + 1,
    }
    return Problem(
        number, facts, [Strip([figures.dice_figure(rules, play.roll, deal.say), board], gap=5)], answers=[play]
    )


def fill_the_board(deal: Deal) -> Problem:
    rules, number = deal.rules, deal.item
    row, column = rules.cells[number]
    blank = [rules.grid[row + down][column + across] for down, across in sorted(PIECES[deal.level])]
    window = figures.Window(range(row - 1, row + 2), range(column - 1, column + 2))
    picture = figures.fragment(rules, window, {number}, set(blank), WRITING_SQUARE)
    figure = Figure(picture, deal.say("practice.piece_alt", number=number, blanks=len(blank)), "centre")
    return Problem(number, {"number": number, "missing": blank}, [figure], answers=[first_play(rules, number)])


@cache
def _rods_and_cubes(tens: int, ones: int) -> Picture:
    pen, step, tall = Pen(Ink.DARK, Ink.TINT, 0.25), CUBE + 2, 10 * CUBE
    shapes: list[Shape] = []
    for rod in range(tens):
        shapes.append(Rect(rod * step, 0, CUBE, tall, pen))
        shapes += [
            Line(((rod * step, n * CUBE), (rod * step + CUBE, n * CUBE)), pen._replace(fill=None)) for n in range(1, 10)
        ]
    for cube in range(ones):
        across, up = divmod(cube, 5)
        shapes.append(Rect((tens + 1 + across) * step, tall - CUBE - up * step, CUBE, CUBE, pen))
    return Picture((tens + 3) * step, tall, shapes, shared=True)
