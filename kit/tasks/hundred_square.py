"""Where numbers stand on a hundred square, or on any grid with even steps. The grid is the rules' `board`."""

from collections.abc import Sequence, Set
from functools import partial

from kit.maths.grids import NumberGrid, Square, numbers_on
from kit.maths.numbers import Number
from kit.messages import Message
from kit.page.blocks import Block, Figure, Strip, Text
from kit.page.shapes import Ink, Pen, Picture, Rect, Shape, Size
from kit.pictures import art, elements, grids
from kit.pictures.choices import LETTERS, badge
from kit.pictures.dice import roll_figure
from kit.pictures.equations import worked
from kit.remembering import remembered
from kit.tasks.needs import is_only_read, needs_tens_and_ones
from kit.tasks.place_value import about, dice_as_read, needs_enough_numbers, ordinary_numbers, parts_of, swappable
from kit.tasks.workings import DIE
from kit.teaching.levels import SUPPORT
from kit.teaching.practice import HALF, THIRD, AnyDeal, Problem, task
from kit.teaching.week import TICKET_PANEL

PIECE_SQUARE = 12.0
ROUND_A_NUMBER = 5.0  # One that is too long for the usual square.
LEAST_SIDE = 5
NUMBERS_GIVEN = {1: 5, 2: 2, 3: 0}  # By level: of the other row, beyond the column that is given.
NEIGHBOURS = ((-1, 0), (0, -1), (0, 1), (1, 0))  # Each is so far down, and so far across.
CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))
BLANKS = {1: NEIGHBOURS, 2: (CORNERS[0], *NEIGHBOURS, CORNERS[-1]), 3: CORNERS}  # Round the number given, by level.


def needs_even_steps(deal: AnyDeal) -> Message | None:
    """Dice that are read as digits, and a grid of all their numbers in which each step adds the same."""
    grid, maths = _grid(deal), deal.maths
    if not is_only_read(maths) and needs_tens_and_ones(deal):
        return Message("problems.not_tens_and_ones")
    is_large = min(len(grid.rows), len(grid.columns)) >= LEAST_SIDE
    is_so = is_large and grid.steps and len(grid.squares) == len(maths.numbers)
    return None if is_so else Message("problems.no_even_steps")


def needs_rows_of_tens(deal: AnyDeal) -> Message | None:
    if why := needs_enough_numbers(deal) or needs_even_steps(deal):
        return why
    is_so = _grid(deal).is_full and _grid(deal).steps in ((1, 10), (1, -10))
    return None if is_so else Message("problems.no_even_steps")


on_tens = partial(task, unfit=needs_rows_of_tens)


def inner_numbers(deal: AnyDeal) -> list[Number]:
    """Those that have a neighbour on every side."""
    grid, all_round = _grid(deal), (*NEIGHBOURS, *CORNERS)
    return sorted(each.number for each in grid.squares if len(grid.beside(each, all_round)) == len(all_round))


def numbers_to_find(deal: AnyDeal) -> list[Number]:
    """Those of full rows. Tens and ones are under a hundred, and at the first level none starts with a zero."""
    grid, maths = _grid(deal), deal.maths
    plain = (each for each in maths.numbers if deal.level > SUPPORT or maths.ways_to_make(each)[0].dice[0])
    numbers = plain if needs_tens_and_ones(deal) else ordinary_numbers(deal)
    return [each for each in numbers if len(grid.row(grid.square_of(each).row)) == len(grid.columns)]


def steps_on_the_board(deal: AnyDeal) -> Sequence[Block]:
    """Arrows that say what a step each way adds or takes away."""
    to_more_tens = -1 if _counts_upwards(deal) else 1
    steps = {"one_more": (1, 0), "one_less": (-1, 0), "ten_more": (0, to_more_tens), "ten_less": (0, -to_more_tens)}
    items: list[Text | Figure] = []
    for name, (across, down) in steps.items():
        arrow = Figure(_arrow(across, down), deal.words("arrow_alt", across=across, down=down))
        items += [arrow, Text(deal.words(name, **_steps(deal)))]
    return [Strip(items, gap=1, align="centre")]


def _widest_to_find(deal: AnyDeal) -> float:
    columns = 3 if deal.level == SUPPORT else 4
    return columns * _side(deal, art.WRITING_HEIGHT).width


@task(
    pool=numbers_to_find, unfit=needs_even_steps, width=THIRD, later_width=HALF, widest=_widest_to_find, shown_done=26
)
def find_the_square(deal: AnyDeal, number: Number) -> Problem | None:
    """Make a number from dice, and write it in its square. Only one other row and one other column are numbered."""
    rng, maths, square = deal.rng, deal.maths, _grid(deal).square_of(number)
    roll = maths.any_roll_for(number, rng)
    window = _grid(deal).any_window_with(square, 3, 3 if deal.level == SUPPORT else 4, rng)
    given_row = rng.choice([each for each in window.rows if each != square.row])
    given_column = rng.choice([each for each in window.columns if each != square.column])
    if not window.is_full:
        return None
    is_in_a_formula = bool(needs_tens_and_ones(deal))  # Its dice are then shown in their places.

    def draw() -> list[Block]:
        given = {each for each in window.squares if each.row == given_row or each.column == given_column}
        dice = roll_figure(roll, maths.dice, deal.say)
        if is_in_a_formula:
            working = maths.ways_to_make(number)[0]
            dice = Figure(worked(working, maths, deal.say, DIE), deal.say("common.dice", roll=list(working.dice)))
        piece = _piece(deal, window, given, _side(deal, art.WRITING_HEIGHT), [square])
        return [dice, piece] if deal.level == SUPPORT else [Strip([dice, piece], gap=4)]

    made = [number] if is_in_a_formula else [each.number for each in maths.workings(roll)]
    row, column = window.rows.index(square.row), window.columns.index(square.column)
    place = {"number": number, "row": row + 1, "place": column + 1}
    which = "only" if len(made) == 1 else ("smaller", "larger")[made.index(number)]
    return Problem(deal, number, {**place, "which": which}, draw, place, uses={number})


def _widest_piece(deal: AnyDeal) -> float:
    return 3 * _side(deal, PIECE_SQUARE).width


@task(
    pool=inner_numbers,
    unfit=needs_even_steps,
    width=THIRD,
    widest=_widest_piece,
    shown_done=43,
    support=steps_on_the_board,
)
def fill_the_board(deal: AnyDeal, number: Number) -> Problem:
    """Write in the numbers round one that is given."""
    grid = _grid(deal)
    middle = grid.square_of(number)
    blank = grid.beside(middle, BLANKS[deal.level])
    missing = numbers_on(blank)

    def draw() -> list[Block]:
        window = grid.window_round([middle], 3, 3)
        piece = grids.jigsaw(window, frozenset([middle]), frozenset(blank), _side(deal, PIECE_SQUARE), tuple(blank))
        alt = deal.words("piece_alt", number=number, blanks=len(blank))
        return [elements.to_answer(deal.say, piece, alt, *(each.label for each in blank))]

    facts = {"number": number, "missing": missing, "counts_upwards": _counts_upwards(deal), **_steps(deal)}
    facts["has_other_steps"] = bool(needs_rows_of_tens(deal))
    return Problem(deal, number, facts, draw, missing, uses={number, *missing})


@on_tens(pool=swappable)
def mark_the_square(deal: AnyDeal, number: int) -> Problem:
    """Ring a number's square. Another column is numbered, and the easier the level, the more of the other row is."""
    square, side, rng = _grid(deal).square_of(number), TICKET_PANEL.height / 2, deal.rng
    window = _grid(deal).any_window_with(square, 2, 6, rng)
    other_row = [each for each in window.squares if each.row != square.row]
    neighbour = other_row[window.columns.index(square.column)]
    column = rng.choice([each for each in window.columns if abs(each - square.column) > 1])
    given = [each for each in window.squares if each.column == column]
    given += rng.sample([each for each in other_row if each.column != column], NUMBERS_GIVEN[deal.level])

    def draw() -> list[Block]:
        return [grids.ringing(_piece(deal, window, set(given), side), window, [square], deal.say, side)]

    slip = number + 1 if square.column + 1 in window.columns else number - 1
    return about(deal, number, {"neighbour": neighbour.number, "slip": slip}, draw)


@on_tens()
def which_square(deal: AnyDeal) -> Problem:
    """Vote on where a number goes. Only the first column is numbered, and the wrong squares are in other rows."""
    grid, rng, side = _grid(deal), deal.rng, 10
    number = rng.choice([each for each in deal.all_of(swappable) if grid.square_of(each).column])
    square = grid.square_of(number)
    window = grid.any_window_with(square, 3, len(grid.columns), rng)
    near, far = rng.sample([each for each in window.rows if each != square.row], 2)
    wrong = [grid.at[near, square.column], rng.choice(grid.row(far)[1:])]
    lettered = [each for each in window.squares if each in (square, *wrong)]
    row_start, *counted = grid.row(square.row)[: square.column]

    piece = _piece(deal, window, {grid.at[row, 0] for row in window.rows}, side)
    badges = [badge(n).centred(*grids.centre(window, each, side)) for n, each in enumerate(lettered)]
    answers: list[Shape] = [Rect(*grids.area(window, square, side), art.ANSWER._replace(width=1.2))]
    answers += [art.answer_label(*grids.centre(window, each, side), each.label, 14) for each in counted]
    picture = grids.picture(window, [*piece.picture.shapes, *badges], side, answers)
    shown = [dice_as_read(deal, number), elements.to_answer(deal.say, picture, piece.alt, number)]
    facts = {"letter": LETTERS[lettered.index(square)], "row_start": row_start.number, **parts_of(number)}
    return deal.on_a_slide(elements.joined(shown), facts)


@on_tens(pool=inner_numbers)
def notice(deal: AnyDeal, number: int) -> Problem:
    """A piece of the grid to talk about, with the four neighbours of one number left out."""
    grid = _grid(deal)
    middle = grid.square_of(number)
    window, hidden = grid.window_round([middle], 3, 5), sorted(grid.beside(middle, NEIGHBOURS))
    piece = _piece(deal, window, {*window.squares} - {*hidden}, 11, hidden)
    facts = {"number": number, "one_more": number + 1, "ten_more": number + 10}
    return deal.on_a_slide(elements.joined([piece]), facts)


def _grid(deal: AnyDeal) -> NumberGrid:
    grid: NumberGrid = deal.rules.board
    return grid


def _steps(deal: AnyDeal) -> dict[str, Number]:
    """What a step along a row adds, and a step to the next row."""
    across, down = _grid(deal).steps or (0, 0)
    return {"along": across, "to_next_row": max(down, -down)}


def _side(deal: AnyDeal, least: float) -> Size:
    """Of a square that a pupil can write any of the grid's numbers in."""
    room = grids.room_for(_grid(deal))
    return Size(*(max(least, each + ROUND_A_NUMBER) if each > grids.TAG else least for each in room))


def _counts_upwards(deal: AnyDeal) -> bool:
    """Whether the lowest numbers are in the bottom row."""
    return _grid(deal).squares[0] > _grid(deal).squares[-1]


def _piece(
    deal: AnyDeal, window: NumberGrid, given: Set[Square], side: grids.Side, answers: Sequence[Square] = ()
) -> Figure:
    """All of a window's squares, with only some of their numbers."""
    picture = grids.jigsaw(window, frozenset(given), frozenset(window.squares) - given, side, tuple(answers))
    alt = deal.words("part_alt", given=sorted(numbers_on(given)))
    return elements.to_answer(deal.say, picture, alt, *(each.label for each in answers))


@remembered
def _arrow(across: int, down: int) -> Picture:
    reach, x, y = 2.3, 8.0, 2.5  # Right of the middle, so that it keeps near its own words.
    tail, tip = ((x + way * across * reach, y + way * down * reach) for way in (-1, 1))
    return Picture(x + reach + 0.5, 2 * y, art.pointing(tail, tip, Pen(Ink.ACCENT, width=0.7)), shared=True)
