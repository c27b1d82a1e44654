"""Problems on where numbers stand on the board."""

from collections.abc import Sequence

from kit.games.digits import figures, jigsaw, small_board
from kit.games.digits.plays import thrown
from kit.games.digits.rules import Rules
from kit.games.digits.types import DigitsDeal
from kit.games.digits.windows import window_round, window_with
from kit.page.blocks import Block, Figure, Strip, Text
from kit.page.shapes import Ink, Pen, Picture
from kit.pictures import art, elements
from kit.remembering import remembered
from kit.tasks.place_value import about, on_digits, ordinary_numbers, swappable
from kit.teaching.practice import HALF, SUPPORT, THIRD, Problem
from kit.teaching.week import TICKET_PANEL

PIECE_SQUARE = 12.0
PIECE_COLUMNS = 6
NUMBERS_GIVEN = {2: 3, 3: 1}  # Of the other row, by level. The first has them all.
# The blanks of a piece of the board, by level, as steps from the number that is given.
PIECES = {
    1: ((0, -1), (0, 1), (-1, 0), (1, 0)),
    2: ((0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, 1)),
    3: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
}


def inner_numbers(deal: DigitsDeal) -> list[int]:
    inner = range(1, len(deal.rules.grid) - 1)
    return [number for number, (row, column) in deal.rules.cells.items() if row in inner and column in inner]


def steps_on_the_board(deal: DigitsDeal) -> Sequence[Block]:
    """Arrows that say what a step each way adds or takes away."""
    say, to_more_tens = deal.say, -1 if deal.rules.bottom_up else 1
    steps = {"one_more": (1, 0), "one_less": (-1, 0), "ten_more": (0, to_more_tens), "ten_less": (0, -to_more_tens)}
    items: list[Text | Figure] = []
    for name, (across, down) in steps.items():
        arrow = Figure(_arrow(across, down), say("practice.arrow_alt", across=across, down=down))
        items += [arrow, Text(say(f"practice.{name}"))]
    return [Strip(items, gap=1, align="centre")]


@on_digits(pool=ordinary_numbers, width=THIRD, later_width=HALF, shown_done=26)
def find_the_square(deal: DigitsDeal, number: int) -> Problem:
    """One row and one column of a part of the board are numbered. Neither is the number's own."""
    rules, rng, say = deal.rules, deal.rng, deal.say
    roll, (row, column) = thrown(rules, number, rng), rules.cells[number]
    window = window_with(rules, number, 3, 3 if deal.level == SUPPORT else 4, rng)
    given_row = rng.choice([each for each in window.rows if each != row])
    given_column = rng.choice([each for each in window.columns if each != column])

    def draw() -> list[Block]:
        shown = set(window.numbers(rules))
        given = shown.intersection([*rules.grid[given_row], *(rules.grid[each][given_column] for each in window.rows)])
        picture = jigsaw.fragment(rules, window, given, shown - given, art.WRITING_HEIGHT, [number])
        alt = say("practice.part_alt", given=sorted(given))
        board = elements.to_answer(say, picture, alt, number)
        dice = figures.dice_figure(rules, roll, say)
        return [dice, board] if deal.level == SUPPORT else [Strip([dice, board], gap=4)]

    readings = rules.readings(roll)
    place = {"number": number, "row": row - window.rows.start + 1, "place": column - window.columns.start + 1}
    which = "only" if len(readings) == 1 else ("smaller", "larger")[readings.index(number)]
    return Problem(deal, number, {**place, "which": which}, draw, place, uses={number})


@on_digits(pool=inner_numbers, width=THIRD, shown_done=43, support=steps_on_the_board)
def fill_the_board(deal: DigitsDeal, number: int) -> Problem:
    rules, say = deal.rules, deal.say
    row, column = rules.cells[number]
    blank = [rules.grid[row + down][column + across] for down, across in sorted(PIECES[deal.level])]

    def draw() -> list[Block]:
        alt = say("practice.piece_alt", number=number, blanks=len(blank))
        return [elements.to_answer(say, _piece(rules, number, tuple(blank)), alt, *blank)]

    facts = {"number": number, "missing": blank}
    return Problem(deal, number, facts, draw, blank, uses={number, *blank})


@on_digits(pool=swappable)
def mark_the_square(deal: DigitsDeal, number: int) -> Problem:
    """Two rows of the board. The harder the level, the fewer of the other row's numbers are written in."""
    rules, rng, say = deal.rules, deal.rng, deal.say
    window = window_with(rules, number, 2, PIECE_COLUMNS, rng)
    shown, (row, column) = window.numbers(rules), rules.cells[number]
    other_row = [each for each in shown if rules.cells[each][0] != row]
    (in_its_column,) = (each for each in other_row if rules.cells[each][1] == column)
    off_its_column = [each for each in other_row if each != in_its_column]
    given = other_row if deal.level == SUPPORT else rng.sample(off_its_column, NUMBERS_GIVEN[deal.level])

    def draw() -> list[Block]:
        piece = jigsaw.fragment(rules, window, {*given}, {*shown} - {*given}, TICKET_PANEL.height / 2, [])
        figure = Figure(piece, say("practice.part_alt", given=sorted(given)))
        return [small_board.ringing(figure, rules, window, [number], say, TICKET_PANEL.height / 2)]

    slip = number + 1 if column + 1 in window.columns else number - 1
    return about(deal, number, {"neighbour": in_its_column, "slip": slip}, draw)


@remembered
def _piece(rules: Rules, number: int, blank: tuple[int, ...]) -> Picture:
    window = window_round(rules, [number], 3, 3)
    return jigsaw.fragment(rules, window, {number}, set(blank), PIECE_SQUARE, blank)


@remembered
def _arrow(across: int, down: int) -> Picture:
    reach, x, y = 2.3, 8.0, 2.5  # Right of the middle, so that it keeps near its own words.
    tail, tip = ((x + way * across * reach, y + way * down * reach) for way in (-1, 1))
    return Picture(x + reach + 0.5, 2 * y, art.pointing(tail, tip, Pen(Ink.ACCENT, width=0.7)), shared=True)
