"""The whole board, for a slide."""

from kit.games.digits.board import BORDER, ruling, whole_alt
from kit.games.digits.rules import Rules
from kit.games.digits.sea import paints
from kit.page.blocks import Figure, Say
from kit.page.shapes import PUPIL_TYPE, Label, Picture, Rect, Shape, Size

WIDEST = 1.7  # Of a square, for its height. A slide is too low for true squares that the back row can read.
POINTS_PER_MM = 1.9  # Of a number, for its square's height.


def board(rules: Rules, say: Say, room: Size) -> Figure:
    side = len(rules.grid)
    down = (room.height - 1) / side
    across = min(room.width / side, down * WIDEST)
    width, height, size = side * across, side * down, max(PUPIL_TYPE, down * POINTS_PER_MM)
    shapes: list[Shape] = [Rect(0, row * down, width, down, paints.RIPPLE) for row in range(1, side, 2)]
    shapes += ruling(side, side, Size(across, down))
    shapes += [
        Label((column + 0.5) * across, (row + 0.5) * down, str(number), size, bold=True)
        for number, (row, column) in rules.cells.items()
    ]
    return Figure(Picture(width, height, [*shapes, Rect(0, 0, width, height, BORDER)]), whole_alt(rules, say))
