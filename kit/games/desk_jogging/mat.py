"""Desk-Jogging's mat: how large its squares are, and whether it takes one sheet or flows down several."""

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
    one_sheet,
    track_height,
    track_rows,
    two_sheets,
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
    if setup.zoom == 1 and (square := _beside_a_tall_ladder(rules, setup)):
        return Mat([one_sheet(rules, setup, square, tall_ladder=True)], square)
    square = setup.square or min(floor(width / ROW), LARGEST_FLOWING_SQUARE)
    least_for_dice = CAPTION + LOW_HURDLES if setup.zoom == 1 else dice_height(setup.zoom)
    largest = _under_a_wide_ladder(rules, setup, least_for_dice)
    if setup.zoom == 1 and not setup.square and largest >= SMALLEST_SQUARE:
        roomy = _under_a_wide_ladder(rules, setup, CAPTION + 2 * DIE_PLACE + GAP)
        square = min(square, max(roomy, SMALLEST_SQUARE))
    if _least_by_a_wide_ladder(setup) <= square <= largest:
        return Mat([one_sheet(rules, setup, square, tall_ladder=False)], square)
    if square > (most := min(width, height * 0.8)):
        raise BadInput(
            f"A square of {square:g} mm does not fit this page. Choose {most:.0f} mm or less, or larger paper.",
            option="square",
        )
    if _suits_two_sheets(rules, setup, square):
        return Mat(two_sheets(rules, setup, square), square)
    return Mat(_flowing(rules, setup, square), square, wants_width=ROW * square)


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
    return SMALLEST_SQUARE if setup.zoom == 1 else LARGEST_FLOWING_SQUARE


def _suits_two_sheets(rules: Rules, setup: BoardSetup, square: float) -> bool:
    width, height = setup.room
    over_the_track = dice_height(setup.zoom) + HIGHEST_SUM // WIDE_LADDER * square + EDGES
    fits_across = _least_by_a_wide_ladder(setup) <= square <= (width - 2 * PAD) / ROW
    return fits_across and max(over_the_track, track_height(rules, square)) <= height


def _flowing(rules: Rules, setup: BoardSetup, square: float) -> list[Block]:
    width = setup.room.width
    across = next(n for n in (ROW, 5, 4, 3, 2, 1) if n * square <= width)
    left = (width - across * square) / 2
    top = Field(rules, setup, square)
    dice = Area(PAD, GAP, width - 2 * PAD, dice_height(setup.zoom))
    top.dice(dice)
    blocks: list[Block]
    if across == ROW and square >= _least_by_a_wide_ladder(setup):
        top.wide_ladder(left, dice.foot + GAP)
        blocks = [top.poster(dice.foot + 2 * GAP + HIGHEST_SUM // WIDE_LADDER * square)]
    else:
        numbers = range(HIGHEST_SUM + 1)
        rungs = [_on_grass(parts.rungs(setup, numbers[n : n + across], square), left, width) for n in numbers[::across]]
        caption = Text(setup.say("board.to_beat"), "subheading")
        blocks = [top.poster(dice.foot + GAP), caption, Together(rungs, gap=0, loose=True)]
    start, size = Field(rules, setup, square), min(square, LARGEST_START)
    start.start(PAD, 0.5, width - 2 * PAD, size - 1)
    scores = range(1, rules.target + 1)
    lanes = [
        parts.lane(setup, scores[n : n + across], square, across, rules.target) for n in range(0, len(scores), across)
    ]
    first, *others = (_on_grass(lane, left, width) for lane in lanes)
    return [*blocks, Together([Together([start.poster(size), first], gap=0), *others], gap=0, loose=True)]


def _on_grass(row: Figure, left: float, width: float) -> Figure:
    height = row.picture.height
    behind: list[Shape] = [Rect(0, 0, width, height, solid(world.GRASS))]
    behind += [Place(left, 0, row.behind)] if row.behind else []
    picture = Picture(width, height, [Place(left, 0, row.picture)])
    return replace(row, picture=picture, behind=Picture(width, height, behind))
