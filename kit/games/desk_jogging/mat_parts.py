"""The parts of the mat that are played on: places for dice, hurdles, the number to beat, and the lanes."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from kit.games.desk_jogging import world
from kit.games.desk_jogging.athletes import RUNNER_HEIGHT, cup, runner
from kit.games.desk_jogging.figures import bar
from kit.games.desk_jogging.rules import DICE, HIGHEST_SUM
from kit.page import art
from kit.page.blocks import Figure
from kit.page.shapes import (
    Area,
    Circle,
    Ink,
    Label,
    Line,
    Pen,
    Picture,
    Place,
    Rect,
    Shape,
    Size,
    side_by_side,
    solid,
)
from kit.teaching.equipment import BoardSetup

ROW = 10  # Squares to a row of the track, as on a 100-board.
BETWEEN_DICE = 2.0
BAR = 2.4
LEGS = 3.0
LOWEST_HURDLE = 0.68  # Of the highest.
WORD = 17.0  # The room for one word by the start, at 12 pt.
LANE_LINE = 1.3
SMALLEST_LAP = 3.6  # A ring to tick, with its gap.
LARGEST_LAP = 6.0
LAPS_TOGETHER = 5
RUNG = Pen(world.MAT_EDGE)
FRAME = Pen(Ink.ACCENT, Ink.PAPER, 0.5)
POST = Pen(Ink.ACCENT, width=0.9)
ON_CLAY = Pen(world.CLAY_EDGE, width=0.25)


def in_rows(numbers: range, across: int = ROW) -> list[range]:
    return [numbers[first : first + across] for first in range(0, len(numbers), across)]


def kept(setup: BoardSetup, size: float, across: int) -> Figure:
    step, pen = size + BETWEEN_DICE, art.GHOST._replace(width=0.4)
    places = [Rect(n % across * step, n // across * step, size, size, pen, size * 0.18) for n in range(DICE)]
    picture = Picture(across * step - BETWEEN_DICE, DICE // across * step - BETWEEN_DICE, places)
    return Figure(picture, setup.say("board.kept_alt"), exact=True)


def hurdle_frames(setup: BoardSetup, size: Size) -> list[Area]:
    """From each bar down to the legs."""
    gap = 2 + 3.5 * setup.zoom
    wide = (size.width - (DICE - 1) * gap) / DICE
    tops = [size.height * (1 - LOWEST_HURDLE) * (1 - n / (DICE - 1)) for n in range(DICE)]
    return [Area(n * (wide + gap), top, wide, size.height - LEGS - top) for n, top in enumerate(tops)]


def hurdles(setup: BoardSetup, size: Size) -> Figure:
    """A group of dice goes under each bar."""
    height, shapes = size.height, list[Shape]()
    frames = hurdle_frames(setup, size)
    for n, (x, top, wide, tall) in enumerate(frames):
        shapes += [Rect(x + 0.8, top + 1, wide - 1.6, tall - 1, FRAME), Place(x, top, bar(wide, BAR))]
        for post in (x + 0.8, x + wide - 0.8):
            shapes.append(Line(((post, top + BAR), (post, height - 1), (post - 1.6, height - 1)), POST))
        if n:
            shapes.append(Label((frames[n - 1].right + x) / 2, height * 0.62, "<", setup.least_type * 1.4, bold=True))
    headroom = height * (1 - LOWEST_HURDLE)
    leaper = runner(1, leaping=True).standing(wide / 2, headroom * 1.17, headroom * 1.17 / RUNNER_HEIGHT)
    behind = Picture(*size, [Rect(-1.5, height - 7, size.width + 3, 7, solid(world.CLAY), 2), leaper])
    return Figure(Picture(*size, shapes), setup.say("board.groups_alt"), exact=True, behind=behind)


def ladder(setup: BoardSetup, players: int, square: float, across: int, zero: Area, left: float = 0) -> Figure:
    """A high jump: the numbers to beat rise from a landing mat, which is 0."""
    rising = ladder_alone(setup, square, across, left)
    right, air = rising.picture.width, rising.behind.shapes if rising.behind else ()
    picture = Picture(right, zero.foot, [*_landing_mat(setup, players, square, zero), *rising.picture.shapes])
    behind = Picture(right, zero.foot, [*air, Rect(*zero, solid(world.LANDING_MAT), 2)])
    return replace(rising, picture=picture, behind=behind)


def ladder_alone(setup: BoardSetup, square: float, across: int, left: float = 0) -> Figure:
    rows, shapes = HIGHEST_SUM // across, list[Shape]()
    for number in range(1, HIGHEST_SUM + 1):
        up, along = divmod(number - 1, across)
        place = Area(left + along * square, (rows - 1 - up) * square, square, square)
        shapes += [Rect(*place, RUNG), _number(setup, square, number, place)]
    size = Size(left + across * square, rows * square)
    posts = [Line(((x, -1.6), (x, size.height)), POST) for x in (left, size.width)]
    top = Place(left - 1, -BAR / 2, bar(across * square + 2, BAR * 0.8))
    air = Picture(*size, [Rect(left, 0, across * square, size.height, solid(world.SKY))])
    alt = setup.say("board.squares_alt", first=0, last=HIGHEST_SUM)
    return Figure(Picture(*size, [*shapes, *posts, top]), alt, exact=True, behind=air)


def _landing_mat(setup: BoardSetup, players: int, square: float, mat: Area) -> list[Shape]:
    """The players' shapes show that each has a counter here too."""
    size = min(mat.height * 0.36, mat.width / (players + 1))
    shapes = side_by_side((art.player_mark(player, size, art.GHOST) for player in range(players)), size / 5)
    return [
        Rect(*mat, Pen(world.MAT_EDGE, width=0.5), 2),
        _number(setup, square, 0, mat._replace(height=mat.height - size - 1), bold=True),
        shapes.standing(mat.x + mat.width / 2, mat.foot - 1.2),
    ]


def rungs(setup: BoardSetup, numbers: Sequence[int], square: float) -> Figure:
    """One row of the numbers to beat, where they are too large to stand as a high jump."""
    row = _row(setup, numbers, square, [Rect(n * square, 0, square, square, RUNG) for n in range(len(numbers))], None)
    size = Size(row.picture.width, square)
    return replace(row, behind=Picture(*size, [Rect(0, 0, *size, solid(world.SKY))]))


def start(setup: BoardSetup, players: int, size: float) -> Figure:
    """A place for each player's counter to wait."""
    word = WORD * setup.zoom
    shapes: list[Shape] = [
        Rect(0, 0, word + players * size, size, FRAME, 2),
        Label(word / 2 + 0.5, size / 2, setup.say("board.start"), setup.least_type, True, Ink.ACCENT),
    ]
    for player in range(players):
        shapes.append(art.player_mark(player, size * 0.72, art.GHOST).centred(word + (player + 0.5) * size, size / 2))
    return Figure(Picture(word + players * size, size, shapes), setup.say("board.start_alt"), exact=True)


def laps(setup: BoardSetup, rounds: int, room: Size) -> Figure | None:
    """A ring to tick for each round, in rows of five, or ten and so on. None if they would be too small."""
    word = WORD * setup.zoom

    def step(across: int) -> float:
        return min((room.width - word) / across, room.height / ceil(rounds / across), LARGEST_LAP * setup.zoom)

    across = min(rounds, max(range(LAPS_TOGETHER, rounds + LAPS_TOGETHER, LAPS_TOGETHER), key=step))
    if (size := step(across)) < SMALLEST_LAP * setup.zoom:
        return None
    top, pen = (room.height - ceil(rounds / across) * size) / 2, FRAME._replace(width=0.3)
    rings = [
        Circle(word + (n % across + 0.5) * size, top + (n // across + 0.5) * size, size * 0.43, pen)
        for n in range(rounds)
    ]
    label = Label(word / 2, room.height / 2, setup.say("board.rounds"), setup.least_type, bold=True)
    picture = Picture(word + across * size, room.height, [label, *rings])
    return Figure(picture, setup.say("board.rounds_alt"), exact=True)


def lane(setup: BoardSetup, numbers: Sequence[int], square: float, across: int, target: int) -> Figure:
    squares: list[Shape] = [Rect(n * square, 0, square, square, ON_CLAY) for n in range(len(numbers))]
    width, end = across * square, len(numbers) * square
    scenery: list[Shape] = [Rect(0, 0, width, square, solid(world.CLAY))]
    scenery += [Rect(0, y, width, LANE_LINE / 2, solid(Ink.PAPER)) for y in (0, square - LANE_LINE / 2)]
    if numbers[-1] == target:
        squares.append(Place(end - square, 0, _finish(square)))
    if len(numbers) < across:
        scenery.append(cup().centred(end + square / 2, square / 2, square * 0.8 / cup().height))
    return replace(_row(setup, numbers, square, squares, target), behind=Picture(width, square, scenery))


def _row(setup: BoardSetup, numbers: Sequence[int], square: float, squares: list[Shape], target: int | None) -> Figure:
    labels = [
        _number(setup, square, number, Area(n * square, 0, square, square), number % ROW == 0 or number == target)
        for n, number in enumerate(numbers)
    ]
    alt = setup.say("board.squares_alt", first=numbers[0], last=numbers[-1])
    return Figure(Picture(len(numbers) * square, square, [*squares, *labels]), alt, exact=True)


def _number(setup: BoardSetup, square: float, number: int, place: Area, bold: bool = False) -> Shape:
    size = max(setup.least_type, square * 0.95)
    return Label(place.x + place.width / 2, place.y + place.height / 2, str(number), size, bold)


def _finish(square: float) -> Picture:
    count = 8
    check = square / count
    checks = [
        Rect(along * check, down * check, check, check, solid(Ink.DARK))
        for down in (0, 1, count - 2, count - 1)
        for along in range(down % 2, count, 2)
    ]
    return Picture(square, square, [Rect(0, 0, square, square, Pen(Ink.DARK, Ink.GOLD, 0.5)), *checks])
