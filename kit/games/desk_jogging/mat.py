"""Desk-Jogging's mat: how large its squares are, and whether it takes one page or flows down several."""

from dataclasses import replace
from math import floor

from kit.errors import BadInput
from kit.games.desk_jogging import mat_parts as parts
from kit.games.desk_jogging import world
from kit.games.desk_jogging.mat_parts import ROW
from kit.games.desk_jogging.mat_poster import (
    CAPTION,
    DIE_PLACE,
    GAP,
    KERB,
    LOW_HURDLES,
    PAD,
    TALL_LADDER,
    WIDE_LADDER,
    Field,
    dice_height,
    one_page,
    track_height,
    track_rows,
    two_pages,
)
from kit.games.desk_jogging.rules import HIGHEST_SUM, Rules
from kit.page.blocks import Block, Figure, Text, Together
from kit.page.boards import COUNTERS, Mat, down_to_a_tenth
from kit.page.shapes import Area, Picture, Place, Rect, Shape, solid
from kit.teaching.equipment import BoardSetup

SMALLEST_SQUARE = 12.5
LARGEST_FLOWING_SQUARE = 17.0
LARGEST_START = 25.0
OVER_THE_LANES = 77.0  # The least height for the dice and the start, beside a tall ladder.
EDGES = 3 * GAP + KERB


def mat(rules: Rules, setup: BoardSetup) -> Mat:
    width, height = setup.room
    if not _is_large_print(setup) and (square := _beside_a_tall_ladder(rules, setup)):
        return Mat([one_page(rules, setup, square, tall_ladder=True)], square)
    least_for_dice = dice_height(setup.zoom) if _is_large_print(setup) else CAPTION + LOW_HURDLES
    largest = _under_a_wide_ladder(rules, setup, least_for_dice)
    square = setup.square or _usual_square(rules, setup, largest)
    if _least_by_a_wide_ladder(setup) <= square <= largest:
        return Mat([one_page(rules, setup, square, tall_ladder=False)], square)
    if square > (most := min(width, height * 0.8)):
        raise BadInput(
            f"A square of {square:g} mm does not fit this page. Choose {most:.0f} mm or less, or larger paper.",
            option="square",
        )
    if _suits_two_pages(rules, setup, square):
        return Mat(two_pages(rules, setup, square), square)
    return Mat(_flowing(rules, setup, square), square, wants_width=ROW * square)


def _is_large_print(setup: BoardSetup) -> bool:
    return setup.zoom != 1


def _usual_square(rules: Rules, setup: BoardSetup, largest_on_one_page: float) -> float:
    """It shrinks only where that keeps the mat on one page."""
    square = min(floor(setup.room.width / ROW), LARGEST_FLOWING_SQUARE)
    if _is_large_print(setup) or largest_on_one_page < SMALLEST_SQUARE:
        return square
    roomy = _under_a_wide_ladder(rules, setup, CAPTION + 2 * DIE_PLACE + GAP)
    return min(square, max(roomy, SMALLEST_SQUARE))


def _beside_a_tall_ladder(rules: Rules, setup: BoardSetup) -> float | None:
    """Squares give up a little for the dice, but never the size that a common counter needs."""
    (width, height), rows = setup.room, track_rows(rules)
    largest = min(
        (width - 3 * PAD) / (ROW + TALL_LADDER),
        (height - OVER_THE_LANES) / (rows - 1),
        (height - 2 * CAPTION - PAD - 2 * GAP) / (HIGHEST_SUM // TALL_LADDER + 1),
    )
    roomy = min(largest, (height - dice_height(setup.zoom) - EDGES) / rows)
    for_counters = (size for size in (SMALLEST_SQUARE, *COUNTERS) if size <= largest)
    square = setup.square or down_to_a_tenth(max([roomy, *for_counters]))
    return square if SMALLEST_SQUARE <= square <= largest else None


def _under_a_wide_ladder(rules: Rules, setup: BoardSetup, dice: float) -> float:
    """The largest square that leaves the dice this much height."""
    width, height = setup.room
    rows = track_rows(rules) + HIGHEST_SUM // WIDE_LADDER
    return down_to_a_tenth(min((width - 2 * PAD) / ROW, (height - dice - EDGES - GAP) / rows))


def _least_by_a_wide_ladder(setup: BoardSetup) -> float:
    """Its caption has two squares' width."""
    return LARGEST_FLOWING_SQUARE if _is_large_print(setup) else SMALLEST_SQUARE


def _suits_two_pages(rules: Rules, setup: BoardSetup, square: float) -> bool:
    width, height = setup.room
    over_the_track = dice_height(setup.zoom) + HIGHEST_SUM // WIDE_LADDER * square + EDGES
    fits_across = _least_by_a_wide_ladder(setup) <= square <= (width - 2 * PAD) / ROW
    return fits_across and max(over_the_track, track_height(rules, square)) <= height


def _flowing(rules: Rules, setup: BoardSetup, square: float) -> list[Block]:
    across = next(n for n in (ROW, 5, 4, 3, 2, 1) if n * square <= setup.room.width)
    return [*_flowing_dice_and_ladder(rules, setup, square, across), _flowing_track(rules, setup, square, across)]


def _flowing_dice_and_ladder(rules: Rules, setup: BoardSetup, square: float, across: int) -> list[Block]:
    width, top = setup.room.width, Field(rules, setup, square)
    left = (width - across * square) / 2
    dice = Area(PAD, GAP, width - 2 * PAD, dice_height(setup.zoom))
    top.dice(dice)
    if across == ROW and square >= _least_by_a_wide_ladder(setup):
        top.wide_ladder(left, dice.foot + GAP)
        return [top.poster(dice.foot + 2 * GAP + HIGHEST_SUM // WIDE_LADDER * square)]
    rows = parts.in_rows(range(HIGHEST_SUM + 1), across)
    rungs = [_on_grass(parts.rungs(setup, numbers, square), left, width) for numbers in rows]
    caption = Text(setup.say("board.to_beat"), "subheading")
    return [top.poster(dice.foot + GAP), caption, Together(rungs, gap=0, loose=True)]


def _flowing_track(rules: Rules, setup: BoardSetup, square: float, across: int) -> Together:
    """The start stays with the first lane."""
    width, start, size = setup.room.width, Field(rules, setup, square), min(square, LARGEST_START)
    left = (width - across * square) / 2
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
