"""The sheet on which a player writes their turns."""

from math import ceil
from typing import NamedTuple

from kit.engine.simulation import BUDGET, estimate
from kit.games.digits import GAME
from kit.games.digits.rules import Rules
from kit.games.digits.sea import creatures
from kit.games.digits.working_rows import BETWEEN_COLUMNS, COUNTER, HEADINGS, RowFigures, working_row
from kit.games.digits.workings import sample_roll
from kit.page.blocks import Block, Figure, Fitted, Magnified, PageBreak, Panel, Say, Strip, Text, Together
from kit.page.markup import plain
from kit.page.shapes import Circle, Ink, Label, Line, Picture, Rect, Shape, Size, side_by_side
from kit.pictures import art
from kit.pictures.dice import to_write_on
from kit.pictures.equations import BOX
from kit.teaching.equipment import Scoresheet

# One player's turns in at least nine games out of ten, by the dice and the length of a line.
TURNS = {"digits": {3: 17, 4: 31, 5: 50}, "tens-ones": {3: 23, 4: 47, 5: 88}, "six": {3: 13, 4: 24, 5: 54}}
SHARE_WITH_GAPS = 0.6
MOST_TURNS = 88
WINS = 21.0  # The height of the panel of fish, with its gap.
FISH = 4
FEWEST_LINES = 2  # One is filled in as a sample.
USUAL_WIDTH, WIDEST = 190.0, 240.0  # On wider paper than that, the usual page is enlarged.
ABOVE = 4.0  # The layout's gap over the rows.
BETWEEN_ROWS = 1.0


class Row(NamedTuple):
    """The plan of one turn's row. Places are the middles of its parts, from the left."""

    size: Size  # The dice and the counter are as tall as it.
    digit: float  # The width of the box for the tens, and of that for the ones.
    digits_at: float
    counter_at: float
    has_words: bool  # Or else letters for headings, and no signs.


ROOMY = Row(Size(91, 13.2), digit=19.5, digits_at=52, counter_at=83, has_words=True)
SNUG = Row(Size(59, 11.5), digit=9, digits_at=34.7, counter_at=51.2, has_words=False)


def scoresheet(rules: Rules, say: Say) -> Scoresheet:
    how = Text(say("scoresheet.how"))
    page, card = (_record(rules, say, turns_needed(rules), may_run_on) for may_run_on in (True, False))
    return Scoresheet([how, page], for_each_pupil=True, as_card=[how, card])


def turns_needed(rules: Rules, budget: int = BUDGET) -> int:
    """By one player, in nine games of ten. A formula's games are simulated, for this budget of rolls."""
    if rules.make:
        return min(ceil(estimate(GAME, rules, budget).turns.p90 / rules.players), MOST_TURNS)
    return ceil(TURNS[rules.dice][rules.length] * (1 if rules.line == "adjacent" else SHARE_WITH_GAPS))


def _record(rules: Rules, say: Say, turns: int, may_run_on: bool) -> Fitted:
    """Rows for so many turns. Any room that they leave goes to larger rows, and then to fish to colour in."""

    def build(room: Size) -> list[Block]:
        times = room.width / USUAL_WIDTH
        usual = Size(USUAL_WIDTH, room.height / times)
        if room.width > WIDEST and _turns(_row(rules, say, usual, turns)[0], usual) >= turns:
            return [Magnified(build(usual), times)]
        row, is_roomy = _row(rules, say, room, turns)
        over_the_fish = Size(room.width, room.height - WINS)
        if is_roomy and _turns(row, over_the_fish) >= turns:
            return [_rows(row, over_the_fish), _wins(say)]
        blocks: list[Block] = [_rows(row, room)]
        if may_run_on and (left := turns - _turns(row, room)) > 0:
            blocks += [PageBreak(), _record(rules, say, left, may_run_on)]
        return blocks

    return Fitted(build)


def _row(rules: Rules, say: Say, room: Size, turns: int) -> tuple[RowFigures, bool]:
    """The row that suits this room, and whether it is a roomy one."""
    if rules.make:
        return working_row(rules, say, room.width), room.width >= USUAL_WIDTH / 2

    def figures(row: Row) -> RowFigures:
        blank = Figure(_blank(rules, row), say("scoresheet.row_alt"))
        return RowFigures(_headings(row, say), _sample(rules, row, say), blank)

    roomy = figures(ROOMY)
    return (roomy, True) if _across(roomy, room) > 1 and _turns(roomy, room) >= turns else (figures(SNUG), False)


def _across(row: RowFigures, room: Size) -> int:
    return max(int((room.width + BETWEEN_COLUMNS) / (row.size.width + BETWEEN_COLUMNS)), 1)


def _down(row: RowFigures, room: Size) -> int:
    return max(int((room.height - ABOVE - HEADINGS) / (row.size.height + BETWEEN_ROWS)), FEWEST_LINES)


def _turns(row: RowFigures, room: Size) -> int:
    """How many blank rows fit. The sample takes one place."""
    return _across(row, room) * _down(row, room) - 1


def _rows(row: RowFigures, room: Size) -> Together:
    """As many rows as fit, spread out to fill the room."""
    across, down = _across(row, room), _down(row, room)
    lines = [[row.headings] * across, [row.sample, *[row.blank] * (across - 1)], *[[row.blank] * across] * (down - 1)]
    gap = max((room.height - ABOVE - HEADINGS) / down - row.size.height, BETWEEN_ROWS)
    return Together([Strip(line, BETWEEN_COLUMNS, "centre") for line in lines], gap)


def _headings(row: Row, say: Say) -> Figure:
    keys = ("dice", "tens", "ones", "number") if row.has_words else ("dice", "tens_letter", "ones_letter", "number")
    words = [say(f"scoresheet.{key}") for key in keys]
    places = (row.size.height + 0.5, *_written_at(row)[2:])
    labels = [Label(x, HEADINGS / 2, plain(each), ink=Ink.ACCENT) for x, each in zip(places, words, strict=True)]
    return Figure(Picture(row.size.width, HEADINGS, labels), ", ".join(words))


def _written_at(row: Row) -> tuple[float, ...]:
    """How far across a pupil writes each die, the tens, the ones and the number."""
    die, half = row.size.height, row.digit / 2
    return die / 2, 1.5 * die + 1, row.digits_at - half, row.digits_at + half, row.counter_at


def _blank(rules: Rules, row: Row) -> Picture:
    """Two dice to write on, a box for tens and ones, and a counter."""
    height, (first, second, *_) = row.size.height, _written_at(row)
    middle, left, right = height / 2, row.digits_at - row.digit, row.digits_at + row.digit
    die = to_write_on(rules.maths.die, height)
    shapes: list[Shape] = [
        die.centred(first, middle),
        die.centred(second, middle),
        Rect(left, 0.5, 2 * row.digit, height - 1, BOX, 1.8),
        Line(((row.digits_at, 0.5), (row.digits_at, height - 0.5)), BOX),
        Circle(row.counter_at, middle, middle - COUNTER.width / 2, COUNTER),
    ]
    if row.has_words:
        shapes += [art.arrow(3.4).centred(left - 2.6, middle), art.sign("=", 14).centred(right + 2.4, middle)]
    return Picture(*row.size, shapes, shared=True)


def _sample(rules: Rules, row: Row, say: Say) -> Figure:
    """A row that is filled in, as a pupil would write it."""
    roll = sample_roll(rules)
    number = rules.readings(roll)[0]
    written = zip(_written_at(row), (*roll, *divmod(number, 10), number), strict=True)
    labels = [art.answer_label(x, row.size.height * 0.53, str(each), 14) for x, each in written]
    picture = Picture(*row.size, [*_blank(rules, row).shapes, *labels])
    return Figure(picture, say("scoresheet.sample_alt", roll=list(roll), number=number))


def _wins(say: Say) -> Panel:
    fish = side_by_side([creatures.fish(BOX, BOX)] * FISH, gap=3)
    return Panel([Strip([Text(say("scoresheet.wins")), Figure(fish, say("scoresheet.fish_alt"))], 5, "centre")])
