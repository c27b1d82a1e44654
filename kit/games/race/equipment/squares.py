"""The board's squares: their outlines, numbers and flags, and the coloured ledges and ropes that lie behind them."""

from collections.abc import Iterator
from typing import NamedTuple

from kit.games.race import props
from kit.games.race.figures import fit_a_ring, flag, for_fractions, plate
from kit.games.race.rules import Rules
from kit.maths.making import Maths
from kit.maths.numbers import Number
from kit.page.boards import Stage, Tile
from kit.page.shapes import (
    POINT,
    PUPIL_TYPE,
    Ink,
    Label,
    Line,
    Paint,
    Pen,
    Picture,
    Place,
    Rect,
    Shape,
    Size,
    solid,
    type_to_fit,
)
from kit.pictures import art
from kit.pictures.equations import ring, room_for_numbers
from kit.remembering import remembered

FOOT = 11.6  # For the columns' numbers.
COLUMN_TYPE = 18.0
SHARE_FOR_A_RING = 0.94  # Of a square's width.
ROUND_A_NUMBER = 2.6  # The least that its ring is larger.
ROUNDING = 0.15  # Of a square's side.
KNOT = 0.21  # The least radius of a knot, likewise.
CORNERS = ((0.19, 0.81), (0.81, 0.81), (0.19, 0.19), (0.81, 0.19))  # Each player's own place in a square.
SQUARE = Pen(Ink.SOFT, width=0.35)
TOP_SQUARE = Pen(Ink.ACCENT, Ink.GOLD, 0.7)
ROPE = Pen(Paint("#c9a473"), Paint("#f3dfb9"), 0.2)
TWISTS = 12  # In the rope, on each square.
# From the meadow, over the rocks, to the ice.
ALTITUDES = tuple(map(Paint, ("#e9f7dc", "#f5f9e0", "#fff7e6", "#fdf1e7", "#f3f2fb", "#e8f4fe")))


class Knot(NamedTuple):
    """The disc that holds a square's number, and the size of that number's type."""

    size: Size
    points: float


def under_the_squares(maths: Maths, least_type: float = PUPIL_TYPE) -> float:
    """The room under the squares, for the columns' numbers."""
    return FOOT * least_type / PUPIL_TYPE + for_fractions(maths, COLUMN_TYPE)


def least_square(maths: Maths, least_type: float) -> float:
    """The narrowest square under which long numbers fit."""
    return 0 if fit_a_ring(maths) else (room_for_numbers(maths, least_type).width + ROUND_A_NUMBER) / SHARE_FOR_A_RING


def drawn(rules: Rules, least_type: float, tile: Tile, size: float, has_places: bool = True) -> list[Shape]:
    """One tile's squares, with its rows' numbers on the left and its columns' underneath."""
    players, knot = rules.players if has_places else 0, _knot(rules.maths, size, least_type)
    shapes: list[Shape] = [
        Label(-1.6, (down + 0.5) * size, str(rules.tallest - from_top), least_type, ink=Ink.SOFT, align="right")
        for down, from_top in enumerate(tile.rows)
    ]
    tops: list[Shape] = []  # Their heavy outlines go over their neighbours'.
    for (x, y), column, row in _on_the_tile(rules, tile, size):
        if row < rules.tops[column]:
            shapes.append(Place(x, y, _square(size, players, rules.maths.written(column), knot)))
        elif row == rules.tops[column]:
            tops.append(Place(x, y, _top_square(size, players)))
    rings = (_ring(rules.maths, rules.columns[place], size, least_type) for place in tile.columns)
    return [*shapes, *tops, *(Place(n * size, len(tile.rows) * size, each) for n, each in enumerate(rings))]


def _ring(maths: Maths, column: Number, size: float, least_type: float) -> Picture:
    """A column's number, with the room round it. All the rings of a board are alike, so their numbers line up."""
    number, height, widest = maths.written(column), under_the_squares(maths, least_type), size * SHARE_FOR_A_RING
    across = min(FOOT * least_type / PUPIL_TYPE - 1.6, widest)
    if fit_a_ring(maths):
        drawn = ring(number, across, max(least_type, min(COLUMN_TYPE, across * 1.8)))
        return Picture(size, height, [drawn.centred(size / 2, height / 2)])
    points = _type_for(maths, Size(widest - ROUND_A_NUMBER, height), least_type, min(COLUMN_TYPE, across * 1.8))
    room = room_for_numbers(maths, points)
    outline = Size(min(max(across, room.width + 5), widest), max(across, room.height + 3.6))
    shapes: list[Shape] = [
        plate(outline, Pen(Ink.ACCENT, Ink.PAPER, across / 16)).centred(size / 2, 0.8 + outline.height / 2),
        Label(size / 2, 0.8 + outline.height / 2, number, points, True, Ink.ACCENT),
    ]
    return Picture(size, height, shapes)


@remembered
def _type_for(maths: Maths, room: Size, least: float, most: float) -> float:
    return max(least, type_to_fit(map(maths.written, maths.numbers), room, most))


def ledges(rules: Rules, least_type: float, stage: Stage) -> list[Shape]:
    """A coloured ledge and a length of rope behind each square but the top ones."""
    size, shapes = stage.square, list[Shape]()
    for (x, y), column, row in _on_the_tile(rules, stage.tile, size):
        if row < rules.tops[column]:
            paint = ALTITUDES[round((row - 1) / max(rules.tallest - 2, 1) * (len(ALTITUDES) - 1))]
            ledge = _ledge(size, paint, _knot(rules.maths, size, least_type))
            shapes.append(Place(stage.squares.x + x, stage.squares.y + y, ledge))
    return shapes


def _on_the_tile(rules: Rules, tile: Tile, size: float) -> Iterator[tuple[tuple[float, float], Number, int]]:
    """The corner, column and row of each place on a tile, whether or not its column is that tall."""
    for down, from_top in enumerate(tile.rows):
        for across, place in enumerate(tile.columns):
            yield (across * size, down * size), rules.columns[place], rules.tallest - from_top


@remembered
def _square(size: float, players: int, number: str, knot: Knot | None) -> Picture:
    shapes: list[Shape] = [Rect(0, 0, size, size, SQUARE, size * ROUNDING), *_places(size, players)]
    if knot:
        shapes.append(Label(size / 2, size / 2, number, knot.points, True, Ink.SOFT))
    return Picture(size, size, shapes, shared=True)


@remembered
def _top_square(size: float, players: int) -> Picture:
    outline = Rect(0, 0, size, size, TOP_SQUARE, size * ROUNDING)
    share, down = (0.56, 0.42) if players <= 2 else (0.44, 0.52)
    planted = flag(size * share).centred(size * 0.56, size * down)
    return Picture(size, size, [outline, planted, *_places(size, players)], shared=True)


@remembered
def _knot(maths: Maths, size: float, least_type: float) -> Knot | None:
    """None, if a square has no room for a number between the players' places."""
    disc, between_places = 2 * KNOT * size, Size(size * 0.76, size * 0.42)
    if fit_a_ring(maths):
        return Knot(Size(disc, disc), max(least_type, size * 0.66)) if least_type * POINT < size * 0.34 else None
    points = _type_for(
        maths, Size(between_places.width - ROUND_A_NUMBER, between_places.height), least_type, size * 0.7
    )
    width, height = (each + ROUND_A_NUMBER for each in room_for_numbers(maths, points))
    is_low_enough = height <= between_places.height and width <= size * SHARE_FOR_A_RING
    if not is_low_enough and max(width, height) > size * 0.62:
        return None
    return Knot(Size(max(width + 0.6, disc), max(height, min(disc, height + 2))), points)


def _places(size: float, players: int) -> list[Shape]:
    pen = Pen(Ink.FAINT, Ink.PAPER, 0.25)
    return [
        art.player_mark(n, size * 0.21, pen).centred(x * size, y * size) for n, (x, y) in enumerate(CORNERS[:players])
    ]


@remembered
def _ledge(size: float, paint: Paint, knot: Knot | None) -> Picture:
    middle, half = size / 2, size * 0.036
    twist, strand = size / TWISTS, Pen(ROPE.stroke, width=0.2)
    shapes: list[Shape] = [
        Rect(0, 0, size, size, solid(paint), size * ROUNDING),
        Rect(middle - half, 0, 2 * half, size, ROPE),
        *(
            Line(((middle - half, (n + 0.85) * twist), (middle + half, (n + 0.15) * twist)), strand)
            for n in range(TWISTS)
        ),
    ]
    if knot:
        shapes.append(plate(knot.size, Pen(ROPE.stroke, props.WHITE, 0.3)).centred(middle, middle))
    return Picture(size, size, shapes, shared=True)
