"""Race's scoresheet: a rock for each of a pupil's rolls, with its two sums written as sums."""

from math import ceil

from kit.engine.simulation import estimate
from kit.games.race import GAME
from kit.games.race.equipment import rocks, squares
from kit.games.race.rules import COLUMNS, Rules, pairings, sums_of
from kit.page.blocks import Block, Cell, Columns, Figure, Fitted, Panel, Say, Strip, Text, Together
from kit.page.shapes import Size, side_by_side, stack
from kit.pictures import art, elements
from kit.pictures.dice import SMALL_DIE, dice_figure
from kit.teaching.equipment import Scoresheet

SAMPLE_ROLL = (1, 2, 4, 6)
SAMPLE_PAIRS = pairings(SAMPLE_ROLL)[1]
SPARE = 1.2  # A bold player rolls more than her share.
MOST_ROLLS = 200  # A longer game needs a second copy.
SLACK = 0.1
HEADING = 40.0  # At least this much of the first page is not on later ones.
NARROWEST_GAP, WIDEST_GAP = 1.0, 6.0  # Between lines.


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
    done = rocks.rock(alt, pairs=SAMPLE_PAIRS)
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
    across = max(1, int(room.width / rocks.SIZE.width))
    down, gap = _filling(ceil(rolls / across), room.height)
    alt, width = say("scoresheet.rock_alt"), room.width / across - SLACK
    lines = [Strip([rocks.rock(alt, width, line, n) for n in range(across)], gap=0) for line in range(down)]
    return [Together(lines, gap, loose=True)]


def _filling(needed: int, height: float) -> tuple[int, float]:
    """How many lines fill whole pages, and the gap between them."""
    closest = rocks.SIZE.height + NARROWEST_GAP
    first, later = int(height / closest), int((height + HEADING) / closest)
    if needed > first:
        return first + ceil((needed - first) / later) * later, NARROWEST_GAP
    down = max(needed, min(first, ceil(height / (rocks.SIZE.height + WIDEST_GAP))))
    return down, height / down - rocks.SIZE.height
