"""The sheet on which a player writes their turns."""

from math import ceil

from kit.games.digits.picture_rules import SAMPLE_ROLLS
from kit.games.digits.rules import Rules
from kit.page.blocks import Block, Cell, Columns, Fitted, PageBreak, Say, Table, Text
from kit.page.shapes import Size
from kit.teaching.equipment import Scoresheet

# One player's turns in at least nine games out of ten, by the dice and the length of a line.
TURNS = {"digits": {3: 17, 4: 31, 5: 50}, "tens-ones": {3: 23, 4: 47, 5: 88}, "six": {3: 13, 4: 24, 5: 54}}
SHARE_WITH_GAPS = 0.6
ROW = 10.5
TOP = 24.0  # The headings, and the row that is filled in.
GAP = 5.0
NARROWEST = 56.0
WIDE_ENOUGH_FOR_WORDS = 88.0


def scoresheet(rules: Rules, say: Say) -> Scoresheet:
    how = Text(say("scoresheet.how"))
    page, card = (_tables(rules, say, turns_needed(rules), may_run_on) for may_run_on in (True, False))
    return Scoresheet([how, page], for_each_pupil=True, as_card=[how, card])


def turns_needed(rules: Rules) -> int:
    return ceil(TURNS[rules.dice][rules.length] * (1 if rules.line == "adjacent" else SHARE_WITH_GAPS))


def _tables(rules: Rules, say: Say, turns: int, may_run_on: bool) -> Fitted:
    """Side by side, to the foot of the page."""

    def build(room: Size) -> list[Block]:
        rows, most = max(int((room.height - TOP) / ROW), 3), max(int((room.width + GAP) / (NARROWEST + GAP)), 1)
        across = min(most, max(2, ceil(turns / rows)))
        width = (room.width + GAP) / across - GAP
        tables = [[_table(rules, say, rows, width, is_first=n == 0)] for n in range(across)]
        left = turns - (across * (rows + 1) - 1)
        more: list[Block] = [PageBreak(), _tables(rules, say, left, True)] if may_run_on and left > 0 else []
        return [Columns(tables, [0] * across, narrowest=0), *more]

    return Fitted(build)


def _table(rules: Rules, say: Say, rows: int, width: float, is_first: bool) -> Table:
    is_wide = width >= WIDE_ENOUGH_FOR_WORDS
    columns = ("dice", "tens", "ones", "number") if is_wide else ("dice", "tens_letter", "ones_letter", "number")
    blank: list[Cell] = [""] * len(columns)
    headings = [say(f"scoresheet.{column}") for column in columns]
    weights = (24, 21, 23, 23) if is_wide else (16, 10, 10, 20)
    return Table([headings, _sample(rules) if is_first else blank, *[blank] * rows], weights, ROW)


def _sample(rules: Rules) -> list[Cell]:
    """As a pupil would write it."""
    roll = SAMPLE_ROLLS[rules.dice]
    number = rules.start().options(roll)[0]
    written = (", ".join(map(str, roll)), *divmod(number, 10), number)
    return [Text(str(each), "soft", "centre") for each in written]
