"""Pictures of Race: the markers, a split, and a small board."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import cos, sin, tau

from kit.games.race.rules import COLUMNS, Levels, Pair, State, placed
from kit.page import art
from kit.page.blocks import Figure, Say
from kit.page.shapes import Circle, Ink, Label, Line, Pen, Picture, Place, Rect, Shape, digits_width, row, solid

CELL_WIDTH = 6.8
CELL_HEIGHT = 5.4
LABEL_ROW = 6.4
ALL_LEVELS_UP_TO = 13  # On a taller board, a small picture leaves out the levels where nothing stands.
MOST_LEVELS = 24

CELL = Pen(Ink.FAINT, width=0.25)
TOP_CELL = Pen(Ink.FAINT, Ink.TINT, 0.25)


@cache
def marker(size: float) -> Picture:
    """Solid and six-sided, so that it is like no player's shape."""
    corners = tuple((size / 2 * (1 + cos(tau * n / 6)), size / 2 * (1 + sin(tau * n / 6))) for n in range(6))
    return Picture(size, size, [Line(corners, solid(Ink.DARK), closed=True)], shared=True)


def split_picture(pairs: tuple[Pair, Pair], size: float = 6, refused: Sequence[bool] = (False, False)) -> Picture:
    """Two pairs of dice, each with its sum. A sum that cannot be played is crossed out."""
    halves = [
        row([art.dice(pair, size), _sum_label(sum(pair), no)], gap=1) for pair, no in zip(pairs, refused, strict=True)
    ]
    return row(halves, gap=2)


@cache
def _sum_label(total: int, crossed: bool) -> Picture:
    number = art.sign(total, bold=True)
    shown = row([art.sign("="), art.crossed_out(number) if crossed else number], gap=1)
    return Picture(digits_width("=12") + 1, shown.height, shown.shapes, shared=True)


def levels_to_show(state: State) -> tuple[int, ...]:
    """From level 1, as far as anything has climbed and a little more."""
    standing = [level for levels in (state.markers, *state.saved) for level in levels if level]
    tallest = max(state.rules.tops)
    highest = tallest if tallest <= 8 else min(tallest, max([5, *standing]) + 1)
    if highest <= ALL_LEVELS_UP_TO:
        return tuple(range(1, highest + 1))
    return tuple(sorted({1, highest, *list(dict.fromkeys(standing))[: MOST_LEVELS - 2]}))


@lru_cache(maxsize=8192)  # Practice comes back to the same positions with new rolls.
def position(state: State, levels: Sequence[int], say: Say) -> Figure:
    alt = say(
        "board.position",
        markers=list(placed(state.markers).items()),
        saved=[{"player": player, "places": list(placed(saved).items())} for player, saved in enumerate(state.saved)],
        claimed=sorted(state.claimed),
    )
    return Figure(small_board(state, tuple(levels)), alt)


def small_board(state: State, levels: tuple[int, ...]) -> Picture:
    grid = _empty_board(state.rules.tops, levels)
    left = grid.width - len(COLUMNS) * CELL_WIDTH
    shapes: list[Shape] = []
    for column in sorted(state.claimed):
        rows = sum(level <= state.rules.tops[column] for level in levels)
        top = (len(levels) - rows) * CELL_HEIGHT
        shapes.append(Rect(left + (column - 2) * CELL_WIDTH, top, CELL_WIDTH, rows * CELL_HEIGHT, solid(Ink.SHADE)))
    shapes.append(Place(0, 0, grid))
    standing: dict[Pair, list[int | None]] = {}
    for player, heights in (*enumerate(state.saved), (None, state.markers)):
        for column, level in placed(heights).items():
            if level in levels:
                standing.setdefault((column, level), []).append(player)
    for (column, level), who in standing.items():
        y = (len(levels) - 1 - levels.index(level)) * CELL_HEIGHT
        shapes.append(Place(left + (column - 2) * CELL_WIDTH, y, _occupants(tuple(who))))
    return Picture(grid.width, grid.height, shapes)


@cache
def _occupants(who: tuple[int | None, ...]) -> Picture:
    """The players on one square, and the marker, which is None."""
    size = (4.2, 3.0, 2.1)[min(len(who), 3) - 1]
    marks = [marker(size * 1.08) if player is None else art.player_mark(player, size) for player in who]
    lines = [row(marks[n : n + 3], gap=0.1) for n in range(0, len(marks), 3)]
    places = [line.centred(CELL_WIDTH / 2, CELL_HEIGHT * (n + 0.5) / len(lines)) for n, line in enumerate(lines)]
    return Picture(CELL_WIDTH, CELL_HEIGHT, places, shared=True)


@lru_cache(maxsize=256)
def _empty_board(tops: Levels, levels: tuple[int, ...]) -> Picture:
    left, floor = digits_width(str(levels[-1])) + 1.5, len(levels) * CELL_HEIGHT
    shapes: list[Shape] = []
    for up, level in enumerate(levels):
        y = floor - (up + 1) * CELL_HEIGHT
        shapes.append(Label(left - 1.3, y + CELL_HEIGHT / 2, str(level), ink=Ink.SOFT, align="right"))
        for column in COLUMNS:
            if level <= tops[column]:
                pen = TOP_CELL if level == tops[column] else CELL
                shapes.append(Rect(left + (column - 2) * CELL_WIDTH, y, CELL_WIDTH, CELL_HEIGHT, pen))
        if up and level > levels[up - 1] + 1:  # Levels are left out here.
            shapes.append(Line(((0, y + CELL_HEIGHT), (left + 11 * CELL_WIDTH, y + CELL_HEIGHT)), art.CUT))
    for column in COLUMNS:
        x = left + (column - 2) * CELL_WIDTH
        shapes.append(Label(x + CELL_WIDTH / 2, floor + LABEL_ROW / 2, str(column), bold=True, ink=Ink.ACCENT))
        if tops[column] in levels:
            y = floor - (levels.index(tops[column]) + 1) * CELL_HEIGHT
            shapes.append(Line(((x, y), (x + CELL_WIDTH, y)), Pen(Ink.ACCENT, width=0.7)))
        elif tops[column] > levels[-1]:  # The column goes on upwards.
            shapes += [Circle(x + CELL_WIDTH / 2 + dot, -0.8, 0.25, solid(Ink.SOFT)) for dot in (-1.2, 0, 1.2)]
    shapes.append(Line(((left, floor), (left + 11 * CELL_WIDTH, floor)), Pen(width=0.45)))
    return Picture(left + len(COLUMNS) * CELL_WIDTH, floor + LABEL_ROW - 1, shapes, shared=True)
