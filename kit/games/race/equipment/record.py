"""Race's scoresheet: a rock for each of a pupil's rolls, with its two sums written as sums."""

from functools import partial
from math import ceil

from kit.engine.simulation import estimate
from kit.games.race import GAME, figures, moments
from kit.games.race.equipment import squares
from kit.games.race.equipment.blanks import written_sums
from kit.games.race.rules import Rules
from kit.maths.making import Maths
from kit.page.blocks import Block, Cell, Columns, Figure, Fitted, Panel, Say, Strip, Text, Together
from kit.page.shapes import Ink, Line, Paint, Pen, Picture, Rect, Shape, Size, side_by_side, solid, stack
from kit.pictures import art, elements
from kit.pictures.dice import SMALL_DIE, dice_figure
from kit.pictures.equations import in_lines, sign
from kit.remembering import remembered
from kit.teaching.equipment import Scoresheet

SPARE = 1.2  # A bold player rolls more than her share.
MOST_ROLLS = 200  # A longer game needs a second copy.
SLACK = 0.1
HEADING = 40.0  # At least this much of the first page is not on later ones.
NARROWEST_GAP, WIDEST_GAP = 1.0, 6.0  # Between lines.
ROCK = Size(40.5, 25.0)  # It is stretched if its sums need more room.
ROUND_THE_SUMS = Size(4.6, 4.2)
ROW_OF_FLAGS, BETWEEN_FLAGS = 125.0, 5.5
NUMBERS_ON_A_CARD = 80.0
ROPE = Size(1.0, 1.4)  # The least that shows between two rocks.
EDGE = Pen(Ink.SOFT, width=0.35)
OUTLINES = (
    ((0, 7), (4, 1.5), (17, 0), (36, 0.4), (40.5, 5), (40.1, 20.5), (36, 25), (13, 24.4), (2.5, 25), (0.6, 17)),
    ((0.8, 4), (9, 0), (23, 1.2), (36, 0), (40, 4), (40.5, 20), (36.5, 24.7), (20, 25), (3.5, 24.2), (0, 20)),
    ((0, 13), (2, 3), (12, 0.8), (28, 0), (37, 0.8), (40.5, 7), (40, 21), (35, 25), (8, 25), (1.2, 23)),
)


def rolls_needed(rules: Rules) -> int:
    """How many rolls a sheet needs room for: enough for one player in nine games of ten."""
    return min(ceil(estimate(GAME, rules).rolls.p90 / rules.players * SPARE), MOST_ROLLS)


def scoresheet(rules: Rules, say: Say) -> Scoresheet:
    return Scoresheet(
        [_how(rules, say), Fitted(partial(_lines, rules, say))],
        for_each_pupil=True,
        as_card=[_claimed(rules, say), Text(say("scoresheet.how")), short_record(rules, say, elements.LEAST_ROWS)],
    )


def short_record(rules: Rules, say: Say, least: int) -> Fitted:
    """A table of rolls and sums, to the foot of a page that is shared."""
    headings = [say(f"scoresheet.{column}") for column in ("dice", "first", "second", "next")]
    dice = Strip(
        [dice_figure(moments.sample_roll(rules), say, figures.legible(rules.maths, SMALL_DIE), rules.maths.die)],
        align="centre",
    )
    sums = (rules.maths.written(each.number) for each in moments.sample_split(rules))
    first: list[Cell] = [dice, *sums, say("scoresheet.first_entry")]
    return elements.record_table(headings, first, [4.4, 2.4, 2.4, 3.6], least)


def _claimed(rules: Rules, say: Say) -> Panel:
    numbers = [art.sign(rules.maths.written(column), bold=True) for column in rules.columns]
    gap = 3.4 if figures.fit_a_ring(rules.maths) else BETWEEN_FLAGS
    to_ring = Figure(in_lines(numbers, gap, NUMBERS_ON_A_CARD), say("scoresheet.columns_alt", columns=rules.columns))
    return Panel([Strip([Text(say("scoresheet.claimed")), to_ring], gap=4)])


def _how(rules: Rules, say: Say) -> Columns:
    """A rock that is filled in, beside the flags to ring."""
    sums = written_sums(rules, say, is_done=True)
    done = _rock(sums, figures.split_alt(moments.sample_split(rules), say), _size_for(sums).width)
    flags = _flags(rules.maths)
    how: list[Block] = [
        Text(say("scoresheet.rock_for_each_roll"), "subheading"),
        Text(say("scoresheet.claimed")),
        Figure(flags, say("scoresheet.columns_alt", columns=rules.columns)),
    ]
    return Columns([[done], how], [done.picture.width, 0], narrowest=flags.width, centred=True)


def _flags(maths: Maths) -> Picture:
    """A flag over each column's number, in rows of even length."""
    height = sign("0").height + figures.for_fractions(maths, 14)
    numbers = (sign(maths.written(column)) for column in maths.numbers)
    flags = [stack([figures.flag(6), elements.piece(each, each.width, height)], gap=0.3) for each in numbers]
    rows = ceil(side_by_side(flags, BETWEEN_FLAGS).width / ROW_OF_FLAGS)
    across = ceil(len(flags) / rows)
    return stack(side_by_side(flags[n : n + across], BETWEEN_FLAGS) for n in range(0, len(flags), across))


def _lines(rules: Rules, say: Say, room: Size) -> list[Block]:
    """Lines of rocks that fill the page, and go on to another if the rolls need that."""
    sums = written_sums(rules, say, is_done=False)
    rock = _size_for(sums)
    across = max(1, int(room.width / (rock.width + ROPE.width)))
    down, gap = _filling(ceil(rolls_needed(rules) / across), room.height, rock.height)
    alt, width = say("scoresheet.rock_alt"), room.width / across - SLACK
    lines = [Strip([_rock(sums, alt, width, line, n) for n in range(across)], gap=0) for line in range(down)]
    return [Together(lines, gap, loose=True)]


def _filling(needed: int, height: float, rock: float) -> tuple[int, float]:
    """How many lines of rocks so high fill whole pages, and the gap between them."""
    closest = rock + NARROWEST_GAP
    first, later = int(height / closest), int((height + HEADING) / closest)
    if needed > first:
        return first + ceil((needed - first) / later) * later, NARROWEST_GAP
    down = max(needed, min(first, ceil(height / (rock + WIDEST_GAP))))
    return down, height / down - rock


def _rock(sums: Picture, alt: str, width: float, line: int = 0, place: int = 0) -> Figure:
    """A rock, whose rope fills the width. Neighbours differ in outline, and lines in colour."""
    outline, paint = (line + place) % len(OUTLINES), squares.ALTITUDES[line % len(squares.ALTITUDES)]
    front, behind = _layers(sums, width, outline, paint)
    return Figure(front, alt, behind=behind)


@remembered
def _layers(sums: Picture, width: float, outline: int, paint: Paint) -> tuple[Picture, Picture]:
    """What a pupil writes on, and the scenery behind it."""
    stone, height = _size_for(sums)
    left, across, down = (width - stone) / 2, stone / ROCK.width, height / ROCK.height
    corners = tuple((left + x * across, y * down) for x, y in OUTLINES[outline])
    rope = [Rect(0, (height - ROPE.height) / 2, width, ROPE.height, squares.ROPE)] if width > stone else []
    front: list[Shape] = [Line(corners, EDGE, closed=True), sums.centred(width / 2, height / 2)]
    behind: list[Shape] = [*rope, Line(corners, solid(paint), closed=True)]
    return Picture(width, height, front, shared=True), Picture(width, height, behind, shared=True)


def _size_for(sums: Picture) -> Size:
    return Size(
        max(ROCK.width, sums.width * 1.04 + ROUND_THE_SUMS.width), max(ROCK.height, sums.height + ROUND_THE_SUMS.height)
    )
