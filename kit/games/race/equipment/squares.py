"""The board's squares: their outlines, numbers and flags, and the coloured ledges and ropes that lie behind them."""

from kit.games.race.equipment import props
from kit.games.race.rules import COLUMNS, Rules
from kit.page.boards import Stage, Tile
from kit.page.shapes import (
    POINT,
    PUPIL_TYPE,
    Circle,
    Ink,
    Label,
    Line,
    Paint,
    Pen,
    Picture,
    Place,
    Rect,
    Shape,
    solid,
)
from kit.pictures import art
from kit.remembering import remembered

FOOT = 11.6  # For the columns' numbers.
COLUMN_TYPE = 18.0
ROUNDING = 0.15  # Of a square's side.
KNOT = 0.21  # The radius of the disc that holds a square's number, likewise.
CORNERS = ((0.19, 0.81), (0.81, 0.81), (0.19, 0.19), (0.81, 0.19))  # Each player's own place in a square.
SQUARE = Pen(Ink.SOFT, width=0.35)
TOP_SQUARE = Pen(Ink.ACCENT, Ink.GOLD, 0.7)
ROPE = Pen(Paint("#c9a473"), Paint("#f3dfb9"), 0.2)
# From the meadow, over the rocks, to the ice.
ALTITUDES = tuple(map(Paint, ("#e9f7dc", "#f5f9e0", "#fff7e6", "#fdf1e7", "#f3f2fb", "#e8f4fe")))


def drawn(rules: Rules, least_type: float, tile: Tile, size: float, has_places: bool = True) -> list[Shape]:
    players = rules.players if has_places else 0
    rows = [max(rules.tops) - down for down in tile.rows]
    columns = [COLUMNS[index] for index in tile.columns]
    shapes: list[Shape] = [
        Label(-1.6, (down + 0.5) * size, str(row), least_type, ink=Ink.SOFT, align="right")
        for down, row in enumerate(rows)
    ]
    tops: list[Shape] = []  # Their heavy outlines go over their neighbours'.
    for down, row in enumerate(rows):
        for across, column in enumerate(columns):
            if row < rules.tops[column]:
                shapes.append(Place(across * size, down * size, _square(size, players, column, least_type)))
            elif row == rules.tops[column]:
                tops.append(Place(across * size, down * size, _top_square(size, players)))
    foot = FOOT * least_type / PUPIL_TYPE
    radius, middle = min(foot / 2 - 0.8, size * 0.47), len(rows) * size + foot / 2
    points = max(least_type, min(COLUMN_TYPE, radius * 3.6))
    numbers = [
        column_number(column, radius, points).centred((n + 0.5) * size, middle) for n, column in enumerate(columns)
    ]
    return [*shapes, *tops, *numbers]


def ledges(rules: Rules, least_type: float, stage: Stage) -> list[Shape]:
    tallest, size, shapes = max(rules.tops), stage.square, list[Shape]()
    for down, row in enumerate(tallest - each for each in stage.tile.rows):
        paint = ALTITUDES[round((row - 1) / max(tallest - 2, 1) * (len(ALTITUDES) - 1)) if row < tallest else -1]
        ledge = _ledge(size, paint, _holds_a_number(size, least_type))
        shapes += [
            Place(stage.squares.x + across * size, stage.squares.y + down * size, ledge)
            for across, index in enumerate(stage.tile.columns)
            if row < rules.tops[COLUMNS[index]]
        ]
    return shapes


@remembered
def column_number(column: int, radius: float, points: float) -> Picture:
    disc = Circle(radius, radius, radius, Pen(Ink.ACCENT, Ink.PAPER, radius / 8))
    return Picture(2 * radius, 2 * radius, [disc, Label(radius, radius, str(column), points, True, Ink.ACCENT)])


@remembered
def flag(size: float) -> Picture:
    cloth = ((0.2, 0.04), (0.45, 0), (0.65, 0.24), (0.98, 0.28), (0.7, 0.46), (0.45, 0.44), (0.2, 0.6))
    shapes: list[Shape] = [
        Line(tuple((x * size, y * size) for x, y in cloth), solid(Ink.ACCENT), closed=True, curved=True),
        Line(((size * 0.2, 0), (size * 0.2, size)), Pen(width=size / 16)),
    ]
    return Picture(size, size, shapes, shared=True)


@remembered
def _square(size: float, players: int, column: int, least_type: float) -> Picture:
    shapes: list[Shape] = [Rect(0, 0, size, size, SQUARE, size * ROUNDING), *_places(size, players)]
    if _holds_a_number(size, least_type):
        shapes.append(Label(size / 2, size / 2, str(column), max(least_type, size * 0.66), True, Ink.SOFT))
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
    middle, half, twists = size / 2, size * 0.036, 12
    lay = [
        Line(
            ((middle - half, size * (n + 0.85) / twists), (middle + half, size * (n + 0.15) / twists)),
            Pen(ROPE.stroke, width=0.2),
        )
        for n in range(twists)
    ]
    shapes: list[Shape] = [
        Rect(0, 0, size, size, solid(paint), size * ROUNDING),
        Rect(middle - half, 0, 2 * half, size, ROPE),
        *lay,
    ]
    if has_knot:
        shapes.append(Circle(middle, middle, size * KNOT, Pen(ROPE.stroke, props.WHITE, 0.3)))
    return Picture(size, size, shapes, shared=True)
