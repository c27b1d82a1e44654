"""Pictures of Digits: its dice, and the board or a part of it."""

from collections.abc import Iterable, Sequence, Set
from functools import cache
from typing import NamedTuple

from kit.engine.dice import Roll
from kit.games.digits.rules import Rules, Squares, State
from kit.page import art
from kit.page.blocks import Figure, Say
from kit.page.shapes import Ink, Label, Line, Pen, Picture, Place, Rect, Shape, row

SMALL_SQUARE = 8.6
GRID_LINE = Pen(Ink.FAINT, width=0.25)
BORDER = Pen(Ink.DARK, width=0.45)


class Window(NamedTuple):
    """A part of the board."""

    rows: range
    columns: range

    def numbers(self, rules: Rules) -> list[int]:
        return [rules.grid[row][column] for row in self.rows for column in self.columns]


def window_round(rules: Rules, numbers: Iterable[int], rows: int, columns: int) -> Window:
    """The part of the board that holds these numbers, and is at least this large."""
    side = len(rules.grid)
    cells = [rules.cells[number] for number in numbers] or [(0, 0)]

    def span(places: Sequence[int], least: int) -> range:
        length = min(side, max(least, max(places) - min(places) + 1))
        start = min(max((min(places) + max(places) + 1 - length) // 2, 0), side - length)
        return range(start, start + length)

    down, across = zip(*cells, strict=True)
    return Window(span(down, rows), span(across, columns))


def whole_board(rules: Rules) -> Window:
    return Window(range(len(rules.grid)), range(len(rules.grid)))


def dice(rules: Rules, roll: Roll) -> Picture:
    if rules.dice == "six":
        return art.dice(roll)
    faces = [f"{face:02}" if rules.dice == "tens-ones" and n == 0 else str(face) for n, face in enumerate(roll)]
    return row(map(art.ten_sided_die, faces), gap=1)


def dice_figure(rules: Rules, roll: Roll, say: Say) -> Figure:
    return Figure(dice(rules, roll), say("common.dice", roll=list(roll)))


def position(state: State, window: Window, say: Say, line: Sequence[int] = ()) -> Figure:
    rules, shown = state.rules, set(window.numbers(state.rules))
    held = (state.held[0] & shown, state.held[1] & shown)
    alt = say(
        "board.position", first=min(shown), last=max(shown), held=[sorted(each) for each in held], line=list(line)
    )
    return Figure(board_part(rules, window, held, line), alt)


def board_part(rules: Rules, window: Window, held: Sequence[Squares] = (), line: Sequence[int] = ()) -> Picture:
    def centre(number: int) -> tuple[float, float]:
        down, across = rules.cells[number]
        return (across - window.columns.start + 0.5) * SMALL_SQUARE, (down - window.rows.start + 0.5) * SMALL_SQUARE

    shapes: list[Shape] = []
    if line:
        ends = sorted(map(centre, line))
        shapes.append(Line((ends[0], ends[-1]), Pen(Ink.ACCENT, width=0.9)))
    for player, squares in enumerate(held):
        shapes += [art.player_mark(player, SMALL_SQUARE - 0.7).centred(*centre(number)) for number in sorted(squares)]
    numbers = _numbered_squares(rules, window)
    return Picture(numbers.width, numbers.height, [*shapes, Place(0, 0, numbers)])


def fragment(rules: Rules, window: Window, given: Set[int], blank: Set[int], size: float) -> Picture:
    """Some squares of the board, as a jigsaw piece: with their numbers, or empty to be filled in."""
    shapes: list[Shape] = []
    for number in sorted(given | blank):
        down, across = rules.cells[number]
        x, y = (across - window.columns.start) * size, (down - window.rows.start) * size
        shapes.append(Rect(x, y, size, size, Pen(Ink.DARK, Ink.TINT if number in given else None)))
        if number in given:
            shapes.append(Label(x + size / 2, y + size / 2, str(number), 14 if size > 10 else 12, bold=True))
    return Picture(len(window.columns) * size, len(window.rows) * size, shapes)


def ruling(columns: int, rows: int, square: float, pen: Pen) -> list[Shape]:
    width, height = columns * square, rows * square
    upright = [Line(((n * square, 0), (n * square, height)), pen) for n in range(1, columns)]
    level = [Line(((0, n * square), (width, n * square)), pen) for n in range(1, rows)]
    return [*upright, *level, Rect(0, 0, width, height, BORDER)]


@cache
def _numbered_squares(rules: Rules, window: Window) -> Picture:
    columns, rows = len(window.columns), len(window.rows)
    labels = [
        Label((n % columns + 0.5) * SMALL_SQUARE, (n // columns + 0.5) * SMALL_SQUARE, str(number))
        for n, number in enumerate(window.numbers(rules))
    ]
    shapes = [*ruling(columns, rows, SMALL_SQUARE, GRID_LINE), *labels]
    return Picture(columns * SMALL_SQUARE, rows * SMALL_SQUARE, shapes, shared=True)
