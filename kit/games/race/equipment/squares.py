"""The board's squares: their outlines, numbers and flags, and the coloured ledges and ropes that lie behind them."""

from collections.abc import Iterator

from kit.games.race.equipment import props
from kit.games.race.figures import flag
from kit.games.race.rules import Rules
from kit.maths.numbers import Number
from kit.page.boards import Stage, Tile
from kit.page.shapes import POINT, PUPIL_TYPE, Circle, Ink, Label, Line, Paint, Pen, Picture, Place, Rect, Shape, solid
from kit.pictures import art
from kit.pictures.equations import ring
from kit.remembering import remembered

FOOT = 11.6  # For the columns' numbers.
COLUMN_TYPE = 18.0
ROUNDING = 0.15  # Of a square's side.
KNOT = 0.21  # The radius of the disc that holds a square's number, likewise.
CORNERS = ((0.19, 0.81), (0.81, 0.81), (0.19, 0.19), (0.81, 0.19))  # Each player's own place in a square.
SQUARE = Pen(Ink.SOFT, width=0.35)
TOP_SQUARE = Pen(Ink.ACCENT, Ink.GOLD, 0.7)
ROPE = Pen(Paint("#c9a473"), Paint("#f3dfb9"), 0.2)
TWISTS = 12  # In the rope, on each square.
# From the meadow, over the rocks, to the ice.
ALTITUDES = tuple(map(Paint, ("#e9f7dc", "#f5f9e0", "#fff7e6", "#fdf1e7", "#f3f2fb", "#e8f4fe")))


def drawn(rules: Rules, least_type: float, tile: Tile, size: float, has_places: bool = True) -> list[Shape]:
    """One tile's squares, with its rows' numbers on the left and its columns' underneath."""
    players = rules.players if has_places else 0
    shapes: list[Shape] = [
        Label(-1.6, (down + 0.5) * size, str(rules.tallest - from_top), least_type, ink=Ink.SOFT, align="right")
        for down, from_top in enumerate(tile.rows)
    ]
    tops: list[Shape] = []  # Their heavy outlines go over their neighbours'.
    for (x, y), column, row in _on_the_tile(rules, tile, size):
        if row < rules.tops[column]:
            shapes.append(Place(x, y, _square(size, players, rules.maths.written(column), least_type)))
        elif row == rules.tops[column]:
            tops.append(Place(x, y, _top_square(size, players)))
    foot = FOOT * least_type / PUPIL_TYPE
    radius, middle = min(foot / 2 - 0.8, size * 0.47), len(tile.rows) * size + foot / 2
    points = max(least_type, min(COLUMN_TYPE, radius * 3.6))
    rings = (ring(rules.maths.written(rules.columns[place]), 2 * radius, points) for place in tile.columns)
    return [*shapes, *tops, *(each.centred((n + 0.5) * size, middle) for n, each in enumerate(rings))]


def ledges(rules: Rules, least_type: float, stage: Stage) -> list[Shape]:
    """A coloured ledge and a length of rope behind each square but the top ones."""
    size, shapes = stage.square, list[Shape]()
    for (x, y), column, row in _on_the_tile(rules, stage.tile, size):
        if row < rules.tops[column]:
            paint = ALTITUDES[round((row - 1) / max(rules.tallest - 2, 1) * (len(ALTITUDES) - 1))]
            ledge = _ledge(size, paint, _holds_a_number(size, least_type))
            shapes.append(Place(stage.squares.x + x, stage.squares.y + y, ledge))
    return shapes


def _on_the_tile(rules: Rules, tile: Tile, size: float) -> Iterator[tuple[tuple[float, float], Number, int]]:
    """The corner, column and row of each place on a tile, whether or not its column is that tall."""
    for down, from_top in enumerate(tile.rows):
        for across, place in enumerate(tile.columns):
            yield (across * size, down * size), rules.columns[place], rules.tallest - from_top


@remembered
def _square(size: float, players: int, number: str, least_type: float) -> Picture:
    shapes: list[Shape] = [Rect(0, 0, size, size, SQUARE, size * ROUNDING), *_places(size, players)]
    if _holds_a_number(size, least_type):
        shapes.append(Label(size / 2, size / 2, number, max(least_type, size * 0.66), True, Ink.SOFT))
    return Picture(size, size, shapes, shared=True)


@remembered
def _top_square(size: float, players: int) -> Picture:
    outline = Rect(0, 0, size, size, TOP_SQUARE, size * ROUNDING)
    share, down = (0.56, 0.42) if players <= 2 else (0.44, 0.52)
    planted = flag(size * share).centred(size * 0.56, size * down)
    return Picture(size, size, [outline, planted, *_places(size, players)], shared=True)


def _holds_a_number(size: float, least_type: float) -> bool:
    return least_type * POINT < size * 0.34


def _places(size: float, players: int) -> list[Shape]:
    pen = Pen(Ink.FAINT, Ink.PAPER, 0.25)
    return [
        art.player_mark(n, size * 0.21, pen).centred(x * size, y * size) for n, (x, y) in enumerate(CORNERS[:players])
    ]


@remembered
def _ledge(size: float, paint: Paint, has_knot: bool) -> Picture:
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
    if has_knot:
        shapes.append(Circle(middle, middle, size * KNOT, Pen(ROPE.stroke, props.WHITE, 0.3)))
    return Picture(size, size, shapes, shared=True)
