"""Which column wins? A race of tally marks, the grid of 36 rolls, and a bar chart of the ways to make each sum."""

from collections.abc import Callable, Sequence
from itertools import product

from kit.engine.steps import Facts
from kit.games.race.practice.drawing import SUM_BOX, column_ring, puzzle
from kit.games.race.practice.working import opening_with
from kit.games.race.rules import COLUMNS, Rules
from kit.games.race.two_dice import GRID_LINE, pairs_making, sums_grid, twin_of, ways_to_make
from kit.games.race.types import RaceDeal, RaceKind
from kit.maths.dice import SIX_SIDED
from kit.page.blocks import Blank, Block, Cell, Columns, Figure, Say, Strip, Table, Text
from kit.page.shapes import Ink, Label, Line, Pen, Picture, Rect, Shape, Size, side_by_side, stack
from kit.pictures import art, elements
from kit.remembering import remembered
from kit.teaching.practice import STRETCH, SUPPORT, WHOLE, Kind, Problem, pooled_kind

TALLY_TO_WIN = 5  # One gate of marks.
BEST = max(COLUMNS, key=ways_to_make)
MOST_WAYS = ways_to_make(BEST)
ROWS_DONE = {1: 3, 2: 1, 3: 0}  # Of the grid, by level.
BARS_DONE = {1: 3, 2: 1, 3: 0}

GRID_CELL = Size(10.5, 10.0)
BAR_CELL = Size(8.4, 10.0)
SLIDE_CELL = Size(12.6, 4.7)
TALLY_ROW = 16.0
TALLY_BOX = 9.0
DONE = Pen(Ink.SOFT, Ink.SHADE, 0.3)
COLOURED = Pen(Ink.ANSWER, Ink.ANSWER_TINT, 0.6)


def facts(rules: Rules, say: Say) -> Facts:
    return {"marks": TALLY_TO_WIN, "best": BEST, "most_ways": MOST_WAYS, "rolls": ways_to_make(*COLUMNS)}


def tally_race(deal: RaceDeal) -> Problem:
    say = deal.say

    def draw() -> list[Block]:
        on_the_key = say("practice.tally_race_answer", **facts(deal.rules, say))
        gate = Figure(_gate(), say("practice.gate_alt", marks=TALLY_TO_WIN), "centre")
        rows: list[Sequence[Cell]] = [[gate, *map(str, COLUMNS)]]
        rows += [[say(f"practice.{whose}_tally"), *[""] * len(COLUMNS)] for whose in ("my", "class")]
        return [Table(rows, [2.2, *[1] * len(COLUMNS)], TALLY_ROW, row_headings=1), Text("", answer=on_the_key)]

    return _problem(deal, draw, None)


def grid_and_chart(deal: RaceDeal) -> Problem:
    say, ways = deal.say, [*map(ways_to_make, COLUMNS)]
    blank = frozenset(product(SIX_SIDED[ROWS_DONE[deal.level] :], SIX_SIDED))

    def draw() -> list[Block]:
        sums = [sum(roll) for roll in sorted(blank)]
        grid = puzzle(sums_grid(GRID_CELL, blank), say, "grid", {"blanks": len(blank)}, *sums)
        chart = puzzle(_bar_chart(BARS_DONE[deal.level]), say, "bar_chart", {}, *ways)
        return [Columns([[grid], [chart]], [grid.picture.width, 0], narrowest=chart.picture.width)]

    return _problem(deal, draw, ways, ways=ways)


def columns_to_read(rules: Rules, level: int) -> list[int]:
    """The first level reads a bar of its own making, and the third argues with a pupil who likes large numbers."""
    if level == STRETCH:
        return [column for column in COLUMNS if column > BEST + 1]
    return [column for column in COLUMNS[BARS_DONE[level] :] if column != BEST]


def read_the_chart(deal: RaceDeal, column: int) -> Problem:
    say, ways, twin = deal.say, ways_to_make(column), twin_of(column)
    about = {**facts(deal.rules, say), "column": column, "ways": ways, "twin": twin}
    questions = {"most_ways": BEST, "ways_of": ways} if deal.level == SUPPORT else {"most_ways": BEST, "twin_of": twin}

    def draw() -> list[Block]:
        lines: list[Block] = [
            Strip([Text(say(f"practice.{name}", **about)), elements.box_figure(say, answer=n)])
            for name, n in questions.items()
        ]
        both = Columns([[line] for line in lines], [0, 0])
        if deal.level == STRETCH:
            return [both, Text(say("practice.sam_says", **about)), Blank(answer=say("practice.tell_sam", **about))]
        sentence = Text(say("common.say_it", sentence=say("practice.ways_sentence")))
        return [both, Strip([sentence])]

    problem = _problem(deal, draw, list(questions.values()), **about, found=list(questions.values()))
    return problem._replace(identity=column)


def class_chart() -> Picture:
    """A box for each column's tally. Over them, the answer stacks each column's ways."""
    width, height = SLIDE_CELL
    ways: list[Shape] = []
    for column in COLUMNS:
        for row, (first, second) in enumerate(pairs_making(column)):
            square = _square(SLIDE_CELL, column, row, COLOURED._replace(width=0.3))
            ways += [square, Label(square.x + width / 2, square.y + height / 2, f"{first}+{second}")]
    boxes = side_by_side(
        [Picture(width, TALLY_BOX, [Rect(0.4, 0, width - 0.8, TALLY_BOX, SUM_BOX, 1.5)])] * len(COLUMNS), gap=0
    )
    return stack([_bars(SLIDE_CELL, [], ways), _numbers(width), boxes], gap=0.6)


def _problem(deal: RaceDeal, draw: Callable[[], list[Block]], value: object, **more: object) -> Problem:
    play = opening_with(deal.rules, pairs_making(BEST)[0])
    return Problem(deal.level, {**facts(deal.rules, deal.say), **more}, draw, value, answers=[play])


@remembered
def _bar_chart(bars_done: int) -> Picture:
    """A square for each way. The first bars are coloured already."""

    def bars(columns: Sequence[int], pen: Pen) -> list[Shape]:
        return [_square(BAR_CELL, column, row, pen) for column in columns for row in range(ways_to_make(column))]

    chart = _bars(BAR_CELL, bars(COLUMNS[:bars_done], DONE), bars(COLUMNS[bars_done:], COLOURED))
    scale = [Label(1.5, (MOST_WAYS - n + 0.5) * BAR_CELL.height, str(n), ink=Ink.SOFT) for n in range(1, MOST_WAYS + 1)]
    whole = stack([chart, _numbers(BAR_CELL.width)])
    return side_by_side([Picture(3, whole.height, scale), whole], gap=0.6)


def _bars(cell: Size, shapes: Sequence[Shape], answers: Sequence[Shape]) -> Picture:
    empty = [_square(cell, column, row, GRID_LINE) for column in COLUMNS for row in range(MOST_WAYS)]
    return Picture(len(COLUMNS) * cell.width, MOST_WAYS * cell.height, [*empty, *shapes], answers=answers)


def _square(cell: Size, column: int, row: int, pen: Pen) -> Rect:
    """Rows count from 0 at the bottom."""
    return Rect(COLUMNS.index(column) * cell.width, (MOST_WAYS - row - 1) * cell.height, *cell, pen)


def _numbers(width: float) -> Picture:
    return side_by_side((art.padded(column_ring(column, 7.6), width) for column in COLUMNS), gap=0)


def _gate() -> Picture:
    """The tally that wins."""
    pen, uprights = Pen(width=0.45), range(1, TALLY_TO_WIN)
    marks = [Line(((2 * n, 0), (2 * n, 5)), pen) for n in uprights]
    return Picture(2 * TALLY_TO_WIN, 5, [*marks, Line(((0.5, 4.2), (2 * TALLY_TO_WIN - 0.5, 0.8)), pen)])


def _just_one(rules: Rules, level: int) -> int:
    return 1


KINDS: tuple[RaceKind, ...] = (
    Kind("tally-race", "count-ways", tally_race, narrowest=WHOLE, size=_just_one),
    Kind("grid-and-chart", "count-ways", grid_and_chart, narrowest=WHOLE, size=_just_one),
    pooled_kind("read-the-chart", "count-ways", read_the_chart, columns_to_read, narrowest=WHOLE),
)
