"""Desk-Jogging's mat: how large its squares are, and whether it takes one page or flows down several."""

from dataclasses import replace
from math import floor

from kit.games.desk_jogging import world
from kit.games.desk_jogging.mat import parts
from kit.games.desk_jogging.mat.field import (
    CAPTION,
    GAP,
    KERB,
    LOW_HURDLES,
    PAD,
    Field,
    dice_height,
    first_column,
    one_page,
    track_height,
    track_rows,
    two_pages,
    widest_square,
    widest_with_the_start_beside,
)
from kit.games.desk_jogging.mat.parts import LADDER_ROWS, ROW
from kit.games.desk_jogging.rules import HIGHEST_SUM, Rules
from kit.page.blocks import Block, Figure, Text, Together
from kit.page.boards import COUNTERS, Mat, down_to_a_tenth, too_large
from kit.page.shapes import Area, Picture, Place, Rect, Shape, solid
from kit.teaching.equipment import BoardSetup

SMALLEST_SQUARE = 12.5
SMALL_SQUARE = 14.0  # Only larger ones give up width to the landing mat.
LARGEST_FLOWING_SQUARE = 17.0
LARGEST_START = 25.0
ROOMY_DICE = 34.0  # The height that they have unless squares would be too small.
EDGES = 3 * GAP + KERB


def mat(rules: Rules, setup: BoardSetup) -> Mat:
    width, height = setup.room
    least_for_dice = dice_height(setup.zoom) if _is_large_print(setup) else CAPTION + LOW_HURDLES
    largest = _on_one_page(rules, setup, least_for_dice)
    square = setup.square or _usual_square(rules, setup, largest)
    if square <= largest:
        return Mat([one_page(rules, setup, square)], square)
    if square > (most := min(width, height * 0.8)):
        raise too_large(square, most)
    if _suits_two_pages(rules, setup, square):
        return Mat(two_pages(rules, setup, square), square)
    return Mat(_flowing(rules, setup, square), square, wants_width=ROW * square)


def _is_large_print(setup: BoardSetup) -> bool:
    return setup.zoom != 1


def _usual_square(rules: Rules, setup: BoardSetup, largest_on_one_page: float) -> float:
    """On one page, squares give up a little for the dice, but never the size that a common counter needs."""
    if _is_large_print(setup) or largest_on_one_page < SMALLEST_SQUARE:
        return min(floor(setup.room.width / ROW), LARGEST_FLOWING_SQUARE)
    beside_a_wide_mat = max(down_to_a_tenth((setup.room.width - 2 * PAD) / (ROW + 2)), SMALL_SQUARE)
    largest = min(largest_on_one_page, beside_a_wide_mat)
    roomy = min(_on_one_page(rules, setup, ROOMY_DICE), largest)
    return max([roomy, *(size for size in (SMALLEST_SQUARE, *COUNTERS) if size <= largest)])


def _on_one_page(rules: Rules, setup: BoardSetup, dice: float) -> float:
    """The largest square that leaves the dice this much height."""
    rows, height = track_rows(rules) + LADDER_ROWS, setup.room.height - dice - EDGES - GAP
    start_over = min(widest_square(setup), height / rows)
    return down_to_a_tenth(max(start_over, min(widest_with_the_start_beside(rules, setup), height / (rows - 1))))


def _suits_two_pages(rules: Rules, setup: BoardSetup, square: float) -> bool:
    over_the_track = dice_height(setup.zoom) + LADDER_ROWS * square + EDGES
    return square <= widest_square(setup) and max(over_the_track, track_height(rules, square)) <= setup.room.height


def _flowing(rules: Rules, setup: BoardSetup, square: float) -> list[Block]:
    across = next(n for n in (ROW, 5, 4, 3, 2, 1) if n * square <= setup.room.width)
    return [*_flowing_dice_and_ladder(rules, setup, square, across), _flowing_track(rules, setup, square, across)]


def _flowing_dice_and_ladder(rules: Rules, setup: BoardSetup, square: float, across: int) -> list[Block]:
    width, top = setup.room.width, Field(rules, setup, square)
    left = (width - across * square) / 2
    dice = Area(PAD, GAP, width - 2 * PAD, dice_height(setup.zoom))
    top.dice(dice)
    if square <= widest_square(setup):
        top.ladder(dice.foot + GAP)
        return [top.poster(dice.foot + 2 * GAP + LADDER_ROWS * square)]
    rows = [range(1), *parts.in_rows(range(1, HIGHEST_SUM + 1), across)]
    rungs = [_on_grass(parts.rungs(setup, numbers, square), left, width) for numbers in rows]
    caption = Text(setup.say("board.to_beat"), "subheading")
    return [top.poster(dice.foot + GAP), caption, Together(rungs, gap=0, loose=True)]


def _flowing_track(rules: Rules, setup: BoardSetup, square: float, across: int) -> Together:
    """The start stays with the first lane."""
    width, start, size = setup.room.width, Field(rules, setup, square), min(square, LARGEST_START)
    left = first_column(setup, square) if square <= widest_square(setup) else (width - across * square) / 2
    start.start(PAD, 0.5, width - 2 * PAD, size - 1)
    rows = parts.in_rows(range(1, rules.target + 1), across)
    first, *others = (_on_grass(parts.lane(setup, each, square, across, rules.target), left, width) for each in rows)
    return Together([Together([start.poster(size), first], gap=0), *others], gap=0, loose=True)


def _on_grass(row: Figure, left: float, width: float) -> Figure:
    height = row.picture.height
    behind: list[Shape] = [Rect(0, 0, width, height, solid(world.GRASS))]
    behind += [Place(left, 0, row.behind)] if row.behind else []
    picture = Picture(width, height, [Place(left, 0, row.picture)])
    return replace(row, picture=picture, behind=Picture(width, height, behind))
