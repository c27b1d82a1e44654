"""Problems on where numbers stand on the board."""

from collections.abc import Sequence
from functools import partial

from kit.engine.rules import Play
from kit.games.digits import figures, jigsaw
from kit.games.digits.practice.pools import inner_numbers, ordinary_numbers
from kit.games.digits.practice.positions import first_play
from kit.games.digits.rules import Rules
from kit.games.digits.throws import thrown
from kit.games.digits.types import DigitsDeal, DigitsKind
from kit.games.digits.windows import window_round, window_with
from kit.page.blocks import Block, Figure, Say, Strip, Text
from kit.page.shapes import Ink, Pen, Picture
from kit.pictures import art, elements
from kit.remembering import remembered
from kit.teaching.practice import HALF, SUPPORT, THIRD, Problem, pooled_kind

PIECE_SQUARE = 12.0
# The problems that are shown done. Every board has these numbers.
MODEL_SQUARE = 26
MODEL_MIDDLE = 43
# The blanks of a piece of the board, by level, as steps from the number that is given.
PIECES = {
    1: ((0, -1), (0, 1), (-1, 0), (1, 0)),
    2: ((0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, 1)),
    3: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
}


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
    plays = [Play.of(rules.start(), roll, number)]
    return Problem(number, {**place, "which": which}, draw, place, answers=plays, uses={number})


def fill_the_board(deal: DigitsDeal, number: int) -> Problem:
    rules, say = deal.rules, deal.say
    row, column = rules.cells[number]
    blank = [rules.grid[row + down][column + across] for down, across in sorted(PIECES[deal.level])]

    def draw() -> list[Block]:
        alt = say("practice.piece_alt", number=number, blanks=len(blank))
        return [elements.to_answer(say, _piece(rules, number, tuple(blank)), alt, *blank)]

    facts = {"number": number, "missing": blank}
    return Problem(number, facts, draw, blank, answers=[first_play(rules, number)], uses={number, *blank})


@remembered
def _piece(rules: Rules, number: int, blank: tuple[int, ...]) -> Picture:
    window = window_round(rules, [number], 3, 3)
    return jigsaw.fragment(rules, window, {number}, set(blank), PIECE_SQUARE, blank)


def steps_on_the_board(rules: Rules, say: Say) -> Sequence[Block]:
    to_more_tens = -1 if rules.bottom_up else 1
    steps = {"one_more": (1, 0), "one_less": (-1, 0), "ten_more": (0, to_more_tens), "ten_less": (0, -to_more_tens)}
    items: list[Text | Figure] = []
    for name, (across, down) in steps.items():
        arrow = Figure(_arrow(across, down), say("practice.arrow_alt", across=across, down=down))
        items += [arrow, Text(say(f"practice.{name}"))]
    return [Strip(items, gap=1, align="centre")]


@remembered
def _arrow(across: int, down: int) -> Picture:
    reach, x, y = 2.3, 8.0, 2.5  # Right of the middle, so that it keeps near its own words.
    tail, tip = ((x + way * across * reach, y + way * down * reach) for way in (-1, 1))
    return Picture(x + reach + 0.5, 2 * y, art.pointing(tail, tip, Pen(Ink.ACCENT, width=0.7)), shared=True)


KINDS: tuple[DigitsKind, ...] = (
    pooled_kind(
        "find-the-square",
        "number-board",
        find_the_square,
        ordinary_numbers,
        narrowest=THIRD,
        narrowest_later=HALF,
        model=partial(find_the_square, number=MODEL_SQUARE),
    ),
    pooled_kind(
        "fill-the-board",
        "number-board",
        fill_the_board,
        inner_numbers,
        narrowest=THIRD,
        model=partial(fill_the_board, number=MODEL_MIDDLE),
        support=steps_on_the_board,
    ),
)
