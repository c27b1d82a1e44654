"""Which rows of the mountain are on the screen, and where everything stands."""

from functools import lru_cache
from typing import NamedTuple

from kit.games.race.equipment import squares, world
from kit.games.race.rules import Rules
from kit.maths.numbers import Number
from kit.page.boards import Stage, Tile
from kit.page.shapes import PUPIL_TYPE, Area, Picture, Place, Size

SQUARE = 12.5  # Small, so that the printed board's numbers are large for it.
SKY = 17.0  # The least.
MEADOW = 18.0
LEFT, RIGHT = 11.0, 4.0
SHAPE = 1.15  # Of the room that a screen has for a board: its width, for its height.
FITS_THE_SCREEN = 13  # Rows. A taller board scrolls,
DRAWN_WHOLE = 30  # and past this, only a window of it is drawn.
WINDOW = 7


class Viewport(NamedTuple):
    rules: Rules
    rows: range
    size: Size
    grid: Area

    @staticmethod
    def around(rules: Rules, row: int) -> "Viewport":
        tallest, across = rules.tallest, len(rules.columns) * SQUARE
        lowest = min(max(row - WINDOW // 2, 1), tallest - WINDOW + 1)
        rows = range(1, tallest + 1) if tallest <= DRAWN_WHOLE else range(lowest, lowest + WINDOW)
        down, for_long_numbers = len(rows) * SQUARE, 2 if tallest > DRAWN_WHOLE else 0
        foot = squares.under_the_squares(rules.maths, _least_type(rules))
        width, height = LEFT + across + RIGHT + for_long_numbers, SKY + down + foot + MEADOW
        if not is_tall(rules):
            width, height = max(width, height * SHAPE), max(height, width / SHAPE)
        x = (width - across + LEFT - RIGHT) / 2
        return Viewport(rules, rows, Size(width, height), Area(x, height - MEADOW - foot - down, across, down))

    def square(self, column: Number, row: int) -> Area:
        """Where a square is. One whose row is not on the screen is just past the edge."""
        up = min(max(row - self.rows.start, -1), len(self.rows))
        along = self.rules.columns.index(column)
        return Area(self.grid.x + along * SQUARE, self.grid.foot - (up + 1) * SQUARE, SQUARE, SQUARE)

    def column(self, column: Number) -> Area:
        """Where a column's squares are. It has no height if they are all off the screen."""
        top = self.square(column, min(self.rules.tops[column], self.rows[-1]))
        return top._replace(height=self.grid.foot - top.y)

    @property
    def foot(self) -> float:
        """The room for the columns' numbers."""
        return self.meadow.y - self.grid.foot

    @property
    def meadow(self) -> Area:
        return Area(0, self.size.height - MEADOW, self.size.width, MEADOW)


def is_tall(rules: Rules) -> bool:
    return rules.tallest > FITS_THE_SCREEN


def _least_type(rules: Rules) -> float:
    """Long numbers are set smaller, which on a screen is the same as making the squares larger."""
    return PUPIL_TYPE * SQUARE / max(SQUARE, squares.least_square(rules.maths, PUPIL_TYPE) + 0.5)


@lru_cache(maxsize=16)
def backdrop(view: Viewport, camp: Area | None) -> Picture:
    """The printed board, without its small places for each player."""
    tallest, points = view.rules.tallest, _least_type(view.rules)
    tile = Tile(range(len(view.rules.columns)), range(tallest - view.rows[-1], tallest - view.rows.start + 1))
    scenery = world.scenery(view.rules, points, Stage(view.size, view.grid, SQUARE, tile, [camp] if camp else []))
    grid = Picture(*view.size, squares.drawn(view.rules, points, tile, SQUARE, has_places=False))
    return Picture(*view.size, [Place(0, 0, scenery), Place(view.grid.x, view.grid.y, grid)])
