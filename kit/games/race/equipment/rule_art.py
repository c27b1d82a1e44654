"""What the picture rules are drawn with: a few squares of a column, sums, and the climbers' tent."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from kit.games.race.equipment import camp, squares
from kit.games.race.figures import climber, flag, for_fractions, ghost, pieces_by_square, sentence
from kit.games.race.rules import State
from kit.maths.making import Maths, Working
from kit.maths.numbers import Number
from kit.page.blocks import Say
from kit.page.shapes import Ink, Label, Line, Pen, Picture, Rect, Shape, digits_width, side_by_side, solid, stack
from kit.pictures import art
from kit.pictures.equations import LONGEST_LINE, ring
from kit.remembering import remembered
from kit.teaching.equipment import RULE_PICTURE

HEIGHT = RULE_PICTURE.height
WIDTH = 6.0  # Of a square.
NUMBER = 4.6  # The room under a column.
FLOOR = HEIGHT - NUMBER
FEWEST_ROWS = 2
PIECE = 0.74  # Of a square's height.
BESIDE = 3.0  # The room for an arrow.
DIE, SMALL_DIE = 7.4, 5.8
DICE_AND_GAPS = ((DIE, 1.2), (SMALL_DIE, 1.0), (SMALL_DIE, 0.6), (SMALL_DIE, 0.3))
SNUG = 37.0  # Six pictures of this width stand in one row along Letter paper.
RING = 7.2
FLAG = 6.0
MOST_WAITING = 2  # More than these are one climber and a number.
SQUARE = squares.SQUARE._replace(fill=Ink.PAPER, width=0.3)
TOP_SQUARE = squares.TOP_SQUARE._replace(width=0.5)
CLAIMED_SQUARE = SQUARE._replace(fill=Ink.SHADE)
ARROW = Pen(Ink.ACCENT, width=0.6)


class Column(NamedTuple):
    """The squares of one column that a picture shows."""

    number: Number
    rows: range
    is_named: bool = True  # Whether its number stands under it.

    @property
    def step(self) -> float:
        return FLOOR / max(len(self.rows), FEWEST_ROWS)

    def middle(self, row: int) -> float:
        return FLOOR - (row - self.rows.start + 0.5) * self.step


def up_to(state: State, number: Number, row: int, count: int = FEWEST_ROWS) -> Column:
    """`count` squares of a column, or all that it has. They are the lowest that include this row."""
    last = min(max(row, count), state.rules.tops[number])
    return Column(number, range(max(1, last - count + 1), last + 1))


def standing(state: State, column: Column) -> Picture:
    """A column's squares, with what stands on them. An empty top square shows its flag."""
    number, step, maths = column.number, column.step, state.rules.maths
    pieces, label = pieces_by_square(state, step * PIECE), maths.written(number)
    width, taller = (max(WIDTH, digits_width(label) + 0.8), for_fractions(maths)) if column.is_named else (WIDTH, 0)
    under = Label(width / 2, FLOOR + NUMBER * 0.6 + taller / 2, label, bold=True, ink=Ink.ACCENT)
    shapes: list[Shape] = [under] if column.is_named else []
    lower = CLAIMED_SQUARE if number in state.claimed else SQUARE
    for row in column.rows:
        y, is_top = column.middle(row), row == state.rules.tops[number]
        shapes.append(Rect(0, y - step / 2, width, step, TOP_SQUARE if is_top else lower, 1.1))
        shapes += [piece.centred(width / 2, y) for piece in pieces.get((number, row), [flag(step * PIECE)] * is_top)]
    return Picture(width, HEIGHT + taller, shapes)


def flagged(state: State, column: Column) -> Picture:
    """A claimed column, with its flag flying beside the top square."""
    drawn = standing(state, column)
    flying = flag(FLAG).standing(drawn.width + FLAG * 0.45, column.middle(column.rows[-1]) + column.step / 2)
    return Picture(drawn.width + FLAG, drawn.height, [*drawn.shapes, flying])


def climbing(before: State, after: State, column: Column) -> Picture:
    """A column, with an arrow from where the roller stood. A shape that has moved leaves its ghost there."""
    drawn = standing(after, column)
    start, x = before.row(column.number), drawn.width + BESIDE / 2
    end = after.climbers[column.number] or after.saved[before.player][column.number]
    y = column.middle(start) if start else FLOOR + NUMBER / 2
    shapes = [*drawn.shapes, *art.pointing((x, y), (x, column.middle(end) - 1), ARROW, 1.5)]
    if start and before.rules.one_roll:
        shapes.append(ghost(before, column.step * PIECE, art.GHOST).centred(drawn.width / 2, y))
    return Picture(drawn.width + BESIDE, drawn.height, shapes)


def waiting(count: int) -> Picture:
    """The tent, with the free climbers under it."""
    free = [climber(5)] * count if count <= MOST_WAITING else [climber(5), art.sign(f"×{count}")]
    return stack([camp.tent(9.0), side_by_side(free, gap=-0.4)], gap=0.8)


def going_back() -> Picture:
    """An arrow that falls to the tent."""
    tent, x = camp.tent(5.8), 2.9
    fall = Line(((0, 2), (x * 0.8, 2), (x, 4), (x, 8)), ARROW, curved=True)
    shapes = [fall, *art.pointing((x, 8), (x, 9.5), ARROW, 1.6), tent.standing(x, HEIGHT - 1)]
    return Picture(tent.width, HEIGHT, shapes)


def two_sums(maths: Maths, split: Sequence[Working], say: Say) -> Picture:
    """One under the other, or side by side where they are tall and narrow."""
    rows = _sentences(maths, split, say, SNUG)
    if stack(rows).height <= HEIGHT:
        return stack(rows)
    narrow = _sentences(maths, split, say, SNUG / 2)
    are_on_one_line = narrow[0].height <= rows[0].height and side_by_side(narrow, 2).width <= RULE_PICTURE.width
    return side_by_side(narrow, gap=2) if are_on_one_line else stack(rows, gap=2)


def in_full(maths: Maths, working: Working, say: Say) -> Picture:
    """A sentence for a step that has a whole row."""
    return sentence(maths, working, say, ring(maths.written(working.number), RING), DIE, 1, LONGEST_LINE)


def choices(maths: Maths, workings: Sequence[Working], say: Say) -> Picture:
    """A line for each recipe of the formula, with "or" between them. Only the first is taken, so only it has a ring."""
    word = art.sign(say.signs.or_else)
    first, *others = _sentences(maths, workings, say, SNUG - word.width - 1.5, ringed=1)
    blank = Picture(word.width, 1)
    return stack([side_by_side([blank, first]), *(side_by_side([word, each]) for each in others)], gap=0.8)


def _sentences(maths: Maths, workings: Sequence[Working], say: Say, room: float, ringed: int = 2) -> list[Picture]:
    """With the largest dice and gaps that keep each on one low line. If none do, they take more lines."""
    numbers = [maths.written(each.number) for each in workings]
    totals = [ring(each, RING) for each in numbers]
    totals[ringed:] = (art.padded(art.sign(each), totals[0].width) for each in numbers[ringed:])

    def drawn(die: float, gap: float, longest: float) -> list[Picture]:
        return [
            sentence(maths, each, say, total, die, gap, longest) for each, total in zip(workings, totals, strict=True)
        ]

    for die, gap in DICE_AND_GAPS:
        rows = drawn(die, gap, inf)
        if all(row.width <= room and (die < DIE or row.height < HEIGHT / 2) for row in rows):
            return rows
    return drawn(SMALL_DIE, 0.5, room)


def verdict(maths: Maths, total: Number, obstacle: str | None) -> Picture:
    """A sum, with a tick or a no-entry sign. One that has no climber shows the outline of one."""
    sign = art.blocked(4) if obstacle else art.tick(3.4)
    if obstacle == "no_marker":
        missing = climber(4.4, Pen(Ink.SOFT, Ink.PAPER, 0.25))
        sign = Picture(4, 7.2, [missing.centred(2, 2.2), art.blocked(3.4).centred(2, 5.5)])
    return side_by_side([ring(maths.written(total), RING), art.padded(sign, 4)], gap=0.5)


@remembered
def planted_flag(player: int) -> Picture:
    """A flag on a peak, with the player's shape on it."""
    peak = Line(((0, HEIGHT), (4.5, 11), (9, HEIGHT)), SQUARE._replace(fill=Ink.SHADE), closed=True)
    snow = Line(((2.6, 13.5), (4.5, 11), (6.4, 13.5), (4.5, 14.3)), SQUARE, closed=True)
    cloth = Line(((4.5, 0.5), (15, 0.5), (12.9, 4.2), (15, 7.9), (4.5, 7.9)), TOP_SQUARE, closed=True)
    pole = Rect(4.1, 0, 0.8, 11.6, solid(Ink.DARK), 0.4)
    return Picture(15.3, HEIGHT, [peak, snow, cloth, pole, art.player_mark(player, 5).centred(8.7, 4.2)], shared=True)
