"""Race's scoresheet: a rock for each of a pupil's rolls, with its two sums written as sums."""

from math import ceil

from kit.engine.simulation import estimate
from kit.games.race import GAME
from kit.games.race.equipment import squares
from kit.games.race.rules import COLUMNS, Pair, Pairs, Rules, pairings, sums_of
from kit.page.blocks import Block, Cell, Columns, Figure, Fitted, Panel, Say, Strip, Text, Together
from kit.page.shapes import (
    Circle,
    Ink,
    Label,
    Line,
    Paint,
    Pen,
    Picture,
    Rect,
    Shape,
    Size,
    side_by_side,
    solid,
    stack,
)
from kit.pictures import art, elements
from kit.pictures.dice import SMALL_DIE, dice_figure
from kit.remembering import remembered
from kit.teaching.equipment import Scoresheet

SAMPLE_ROLL = (1, 2, 4, 6)
SAMPLE_PAIRS = pairings(SAMPLE_ROLL)[1]
SPARE = 1.2  # A bold player rolls more than her share.
MOST_ROLLS = 200  # A longer game needs a second copy.
SLACK = 0.1
HEADING = 40.0  # At least this much of the first page is not on later ones.
NARROWEST_GAP, WIDEST_GAP = 1.0, 6.0  # Between lines.
SIZE = Size(41.5, 25.0)  # With the shortest rope.
WIDTH = 40.5  # Without it.
ROPE = 1.4
DIE = 7.6  # The line for one die's number.
EDGE = Pen(Ink.SOFT, width=0.35)
TO_WRITE_ON = Pen(Ink.SOFT, width=0.3)
TOTAL = Pen(Ink.ACCENT, Ink.PAPER, 0.45)
OUTLINES = (
    ((0, 7), (4, 1.5), (17, 0), (36, 0.4), (40.5, 5), (40.1, 20.5), (36, 25), (13, 24.4), (2.5, 25), (0.6, 17)),
    ((0.8, 4), (9, 0), (23, 1.2), (36, 0), (40, 4), (40.5, 20), (36.5, 24.7), (20, 25), (3.5, 24.2), (0, 20)),
    ((0, 13), (2, 3), (12, 0.8), (28, 0), (37, 0.8), (40.5, 7), (40, 21), (35, 25), (8, 25), (1.2, 23)),
)


def rolls_needed(rules: Rules) -> int:
    """Enough for one player in nine games of ten."""
    return min(ceil(estimate(GAME, rules).rolls.p90 / rules.players * SPARE), MOST_ROLLS)


def scoresheet(rules: Rules, say: Say) -> Scoresheet:
    return Scoresheet(
        [_how(say), Fitted(lambda room: _lines(rolls_needed(rules), say, room))],
        for_each_pupil=True,
        as_card=[_claimed(say), Text(say("scoresheet.how")), short_record(say, elements.LEAST_ROWS)],
    )


def short_record(say: Say, least: int) -> Fitted:
    """Plain lines, to the foot of a page that is shared."""
    headings = [say(f"scoresheet.{column}") for column in ("dice", "first", "second", "next")]
    dice = Strip([dice_figure(SAMPLE_ROLL, say, SMALL_DIE)], align="centre")
    first: list[Cell] = [dice, *(str(sum(pair)) for pair in SAMPLE_PAIRS), say("scoresheet.first_entry")]
    return elements.record_table(headings, first, [4.4, 2.4, 2.4, 3.6], least)


def _claimed(say: Say) -> Panel:
    numbers = (art.sign(column, bold=True) for column in COLUMNS)
    to_ring = Figure(side_by_side(numbers, gap=3.4), say("scoresheet.columns_alt"))
    return Panel([Strip([Text(say("scoresheet.claimed")), to_ring], gap=4)])


def _how(say: Say) -> Columns:
    """A rock that is done, beside the flags to ring."""
    alt = say("scoresheet.rock_done_alt", pairs=SAMPLE_PAIRS, sums=sums_of(SAMPLE_PAIRS))
    done = rock(alt, pairs=SAMPLE_PAIRS)
    flags = (stack([squares.flag(6), art.sign(column, 14, bold=True)], gap=0.3) for column in COLUMNS)
    to_ring = Figure(side_by_side(flags, gap=5.5), say("scoresheet.columns_alt"))
    how: list[Block] = [
        Text(say("scoresheet.rock_for_each_roll"), "subheading"),
        Text(say("scoresheet.claimed")),
        to_ring,
    ]
    return Columns([[done], how], [done.picture.width, 0], narrowest=to_ring.picture.width, centred=True)


def _lines(rolls: int, say: Say, room: Size) -> list[Block]:
    """They fill the page, and go on to another if the rolls need that."""
    across = max(1, int(room.width / SIZE.width))
    down, gap = _filling(ceil(rolls / across), room.height)
    alt, width = say("scoresheet.rock_alt"), room.width / across - SLACK
    lines = [Strip([rock(alt, width, line, n) for n in range(across)], gap=0) for line in range(down)]
    return [Together(lines, gap, loose=True)]


def _filling(needed: int, height: float) -> tuple[int, float]:
    """How many lines fill whole pages, and the gap between them."""
    closest = SIZE.height + NARROWEST_GAP
    first, later = int(height / closest), int((height + HEADING) / closest)
    if needed > first:
        return first + ceil((needed - first) / later) * later, NARROWEST_GAP
    down = max(needed, min(first, ceil(height / (SIZE.height + WIDEST_GAP))))
    return down, height / down - SIZE.height


def rock(alt: str, width: float = WIDTH, line: int = 0, place: int = 0, pairs: Pairs | None = None) -> Figure:
    """Its rope fills the width. Neighbours differ in outline, and lines in colour."""
    outline, paint = (line + place) % len(OUTLINES), squares.ALTITUDES[line % len(squares.ALTITUDES)]
    return Figure(_to_write_on(width, outline, pairs), alt, behind=_scenery(width, outline, paint))


@remembered
def _to_write_on(width: float, outline: int, pairs: Pairs | None) -> Picture:
    sums = stack(map(_sum, pairs or (None, None)), gap=0.8)
    shapes: list[Shape] = [_edge(width, outline, EDGE), sums.centred(width / 2, SIZE.height / 2)]
    return Picture(width, SIZE.height, shapes, shared=True)


@remembered
def _scenery(width: float, outline: int, paint: Paint) -> Picture:
    rope = Rect(0, (SIZE.height - ROPE) / 2, width, ROPE, squares.ROPE)
    stone = _edge(width, outline, solid(paint))
    return Picture(width, SIZE.height, [rope, stone] if width > WIDTH else [stone], shared=True)


def _edge(width: float, outline: int, pen: Pen) -> Line:
    return Line(tuple((x + (width - WIDTH) / 2, y) for x, y in OUTLINES[outline]), pen, closed=True)


def _sum(pair: Pair | None) -> Picture:
    """Its total goes in a ring, as a column's number does."""
    height = art.WRITING_HEIGHT
    line = Line(((0, height - 0.8), (DIE, height - 0.8)), TO_WRITE_ON)
    ring = Circle(height / 2, height / 2, height / 2, TOTAL)
    first, second, total = (*pair, sum(pair)) if pair else (0, 0, 0)
    plus, equals = (art.sign(each, 14, bold=True) for each in "+=")
    parts = (
        _blank(DIE, line, first),
        plus,
        _blank(DIE, line, second),
        equals,
        _blank(height, ring, total),
    )
    return side_by_side(parts, gap=0.7)


def _blank(width: float, guide: Shape, number: int) -> Picture:
    written = [Label(width / 2, art.WRITING_HEIGHT / 2, str(number), 16, bold=True)] if number else []
    return Picture(width, art.WRITING_HEIGHT, [guide, *written])
