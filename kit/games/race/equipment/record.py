"""Race's scoresheet: a line for each of a pupil's rolls, with its sums written as sums."""

from collections.abc import Mapping, Sequence
from math import ceil

from kit.engine.simulation import estimate
from kit.games.race import GAME
from kit.games.race.equipment import rule_art, squares
from kit.games.race.rules import COLUMNS, Pair, Rules, pairings, sums_of
from kit.page import art, elements
from kit.page.blocks import Block, Cell, Figure, Fitted, Panel, Say, Strip, Text, Together
from kit.page.shapes import Ink, Pen, Picture, Rect, Size, side_by_side, stack
from kit.teaching.equipment import Scoresheet

SAMPLE_ROLL = (1, 2, 4, 6)
SAMPLE_PAIRS = pairings(SAMPLE_ROLL)[1]
SPARE = 1.2  # A bold player rolls more than her share.
MOST_ROLLS = 200  # A longer game needs a second copy.
NARROWEST_ROLL = 88.0
BETWEEN = 5.0  # Two rolls on one line.
SLACK = 0.1
HEADING = 40.0  # At least this much of the first page is not on later ones.
NARROWEST_GAP, WIDEST_GAP = 1.0, 4.0  # Between lines.
ROUND_A_SUM = 9.4  # Its signs, and the gap after it.
WIDEST_BOX = 13.0
SIGN = 4.4
RING = 0.9
TOTAL = Pen(Ink.ACCENT, width=0.55)


def rolls_needed(rules: Rules) -> int:
    """Enough for one player in nine games of ten."""
    return min(ceil(estimate(GAME, rules).rolls.p90 / rules.players * SPARE), MOST_ROLLS)


def scoresheet(rules: Rules, say: Say) -> Scoresheet:
    how = Strip([Text(say("scoresheet.add_and_ring")), *legend(_choices(rules, say))], gap=2)
    flags = [stack([squares.flag(5), rule_art.sum_disc(column)], gap=0) for column in COLUMNS]
    numbers = [art.sign(column, bold=True) for column in COLUMNS]
    return Scoresheet(
        [_claimed(flags, say), how, Fitted(lambda room: _lines(rules, say, room))],
        for_each_pupil=True,
        as_card=[_claimed(numbers, say), Text(say("scoresheet.how")), short_record(say, elements.LEAST_ROWS)],
    )


def short_record(say: Say, least: int) -> Fitted:
    """Plain lines, to the foot of a page that is shared."""
    headings = [say(f"scoresheet.{column}") for column in ("dice", "first", "second", "next")]
    dice = Strip([elements.dice_figure(SAMPLE_ROLL, say, art.SMALL_DIE)], align="centre")
    first: list[Cell] = [dice, *(str(sum(pair)) for pair in SAMPLE_PAIRS), say("scoresheet.first_entry")]
    return elements.record_table(headings, first, [4.4, 2.4, 2.4, 3.6], least)


def legend(named: Mapping[str, Picture]) -> list[Text | Figure]:
    return [item for words, picture in named.items() for item in (Figure(picture, ""), Text(words))]


def _claimed(columns: Sequence[Picture], say: Say) -> Panel:
    to_ring = Figure(side_by_side(columns, gap=3.4), say("scoresheet.columns_alt"))
    return Panel([Strip([Text(say("scoresheet.claimed")), to_ring], gap=4)])


def _choices(rules: Rules, say: Say) -> dict[str, Picture]:
    """What may follow a roll, with its sign."""
    first, shape = say("scoresheet.first_entry"), art.player_mark(0, SIGN)
    safe = {first: shape} if rules.one_roll else {first: art.die(5, SIGN), say("scoresheet.stop"): shape}
    return safe | {say("scoresheet.bust"): art.blocked(SIGN)}


def _lines(rules: Rules, say: Say, room: Size) -> list[Block]:
    """They fill the page, and go on to another if the rolls need that."""
    across = max(1, int((room.width + BETWEEN) / (NARROWEST_ROLL + BETWEEN)))
    width = (room.width + BETWEEN) / across - BETWEEN - SLACK
    down, gap = _filling(ceil((rolls_needed(rules) + 1) / across), room.height)
    done, blank = (_roll(rules, say, width, is_done) for is_done in (True, False))
    lines = [Strip([blank if n else done, *[blank] * (across - 1)], BETWEEN) for n in range(down)]
    return [Together(lines, gap, loose=True)]


def _filling(needed: int, height: float) -> tuple[int, float]:
    """How many lines fill whole pages, and the gap between them."""
    closest = art.WRITING_HEIGHT + NARROWEST_GAP
    first, later = int(height / closest), int((height + HEADING) / closest)
    if needed > first:
        return first + ceil((needed - first) / later) * later, NARROWEST_GAP
    down = max(needed, min(first, ceil(height / (art.WRITING_HEIGHT + WIDEST_GAP))))
    return down, height / down - art.WRITING_HEIGHT


def _roll(rules: Rules, say: Say, width: float, is_done: bool) -> Figure:
    """Two sums, and the signs of what may follow."""
    choices = _choices(rules, say)
    to_ring = [art.padded(sign, SIGN + 2 * RING) for sign in choices.values()]
    if is_done:
        to_ring[0] = art.ringed(next(iter(choices.values())), RING)
    signs = side_by_side(to_ring, gap=0)
    box = min(((width - signs.width) / 2 - ROUND_A_SUM) / 3, WIDEST_BOX)
    sums = [_sum(box, pair if is_done else None) for pair in SAMPLE_PAIRS]
    row = side_by_side([*sums, signs], gap=(width - signs.width) / 2 - sums[0].width)
    alt = say("scoresheet.blank_alt", choices=list(choices))
    if is_done:
        alt = say("scoresheet.done_alt", pairs=SAMPLE_PAIRS, sums=sums_of(SAMPLE_PAIRS), choice=next(iter(choices)))
    return Figure(Picture(row.width, row.height, row.shapes, shared=True), alt)


def _sum(box: float, pair: Pair | None) -> Picture:
    numbers: Sequence[int | str] = (*pair, sum(pair)) if pair else ("", "", "")
    first, second, total = (art.writing_box(box, number) for number in numbers)
    # The total's box is picked out, so that the two sums do not run together.
    total = Picture(box, total.height, [*total.shapes, Rect(0, 0, box, total.height, TOTAL, 1.8)])
    return side_by_side([first, art.sign("+"), second, art.sign("="), total], gap=0.4)
