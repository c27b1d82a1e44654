"""The parts of the mat that are played on: places for dice, hurdles, the number to beat, and the lanes."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from kit.games.desk_jogging import world
from kit.games.desk_jogging.athletes import RUNNER_HEIGHT, cup, runner
from kit.games.desk_jogging.figures import bar
from kit.games.desk_jogging.rules import DICE, HIGHEST_SUM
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
    solid,
    stack,
)
from kit.pictures import art
from kit.teaching.equipment import BoardSetup

ROW = 10  # Squares to a row of the track, as on a 100-board.
LADDER_ROWS = ceil(HIGHEST_SUM / ROW)
BESIDE_THE_MAT = 1.5
BETWEEN_DICE = 2.0
BAR = 2.4
LEGS = 3.0
LOWEST_HURDLE = 0.68  # Of the highest.
WORD = 17.0  # The room for one word by the start, at 12 pt.
WORD_HEIGHT = 6.5
LARGEST_WAITING = 20.0  # A player's place at the start, beside the track.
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


def ladder(setup: BoardSetup, players: int, square: float, left: float) -> Figure:
    """A high jump, whose numbers to beat run as the track's do. Its landing mat is 0, and takes the `left` before 1."""
    alone, zero = ladder_alone(setup, square, left), Area(0, 0, left - BESIDE_THE_MAT, LADDER_ROWS * square)
    size = Size(alone.picture.width, alone.picture.height)
    front = Picture(*size, [*_landing_mat(setup, players, square, zero), *alone.picture.shapes])
    behind = Picture(*size, [_air(square, left), Rect(*zero, solid(world.LANDING_MAT), 2)])
    return Figure(front, alone.alt, exact=True, behind=behind)


def ladder_alone(setup: BoardSetup, square: float, left: float = 0) -> Figure:
    """The high jump with no landing mat."""
    width, height, shapes = ROW * square, LADDER_ROWS * square, list[Shape]()
    for number in range(1, HIGHEST_SUM + 1):
        down, along = divmod(number - 1, ROW)
        place = Area(left + along * square, down * square, square, square)
        shapes += [Rect(*place, RUNG), _number(setup, square, number, place, number % ROW == 0)]
    shapes += [Line(((x, -1.6), (x, height)), POST) for x in (left, left + width)]
    shapes.append(Place(left - 1, -BAR / 2, bar(width + 2, BAR * 0.8)))
    alt, air = setup.say("board.squares_alt", first=0, last=HIGHEST_SUM), _air(square, left)
    return Figure(Picture(left + width, height, shapes), alt, exact=True, behind=Picture(left + width, height, [air]))


def _air(square: float, left: float) -> Rect:
    return Rect(left, 0, ROW * square, LADDER_ROWS * square, solid(world.SKY))


def after_the_ladder(square: float, left: float) -> Area:
    """The rest of its last row, where its caption goes."""
    taken = HIGHEST_SUM % ROW
    return Area(left + taken * square, (LADDER_ROWS - 1) * square, (ROW - taken) * square, square)


def _landing_mat(setup: BoardSetup, players: int, square: float, mat: Area) -> list[Shape]:
    """The players' shapes show that each has a counter here too."""
    size = min(mat.width * 0.6, (mat.height - square) / (players * 1.2))
    shapes = stack((art.player_mark(player, size, art.GHOST) for player in range(players)), size / 6)
    return [
        Rect(*mat, Pen(world.MAT_EDGE, width=0.5), 2),
        _number(setup, square, 0, mat._replace(height=square), bold=True),
        shapes.centred(mat.x + mat.width / 2, (square + mat.foot - 1) / 2),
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


def start_beside(setup: BoardSetup, players: int, width: float) -> Figure:
    """The same, for the side of the track: two places to a row, under the word."""
    size = min(width / 2, LARGEST_WAITING)
    height = WORD_HEIGHT + ceil(players / 2) * size
    shapes: list[Shape] = [
        Rect(0, 0, width, height, FRAME, 2),
        Label(width / 2, WORD_HEIGHT * 0.6, setup.say("board.start"), setup.least_type, True, Ink.ACCENT),
    ]
    for player in range(players):
        down, along = divmod(player, 2)
        x = width / 2 + (along - 0.5) * size * (players > 1)
        shapes.append(art.player_mark(player, size * 0.72, art.GHOST).centred(x, WORD_HEIGHT + (down + 0.5) * size))
    return Figure(Picture(width, height, shapes), setup.say("board.start_alt"), exact=True)


def laps_beside(setup: BoardSetup, rounds: int, room: Size) -> Figure | None:
    """A ring to tick for each round, in rows of five under the word. None if there is no room for them."""
    size = min(room.width / LAPS_TOGETHER, LARGEST_LAP)
    if (height := WORD_HEIGHT + ceil(rounds / LAPS_TOGETHER) * size) > room.height:
        return None
    label = Label(room.width / 2, WORD_HEIGHT / 2, setup.say("board.rounds"), setup.least_type, bold=True)
    rings = _rings(rounds, LAPS_TOGETHER, size, (room.width - LAPS_TOGETHER * size) / 2, WORD_HEIGHT)
    return Figure(Picture(room.width, height, [label, *rings]), setup.say("board.rounds_alt"), exact=True)


def _rings(count: int, across: int, size: float, left: float, top: float) -> list[Circle]:
    pen, places = FRAME._replace(width=0.3), (divmod(n, across) for n in range(count))
    return [Circle(left + (along + 0.5) * size, top + (down + 0.5) * size, size * 0.43, pen) for down, along in places]


def laps(setup: BoardSetup, rounds: int, room: Size) -> Figure | None:
    """A ring to tick for each round, in rows of five, or ten and so on. None if they would be too small."""
    word = WORD * setup.zoom

    def step(across: int) -> float:
        return min((room.width - word) / across, room.height / ceil(rounds / across), LARGEST_LAP * setup.zoom)

    across = min(rounds, max(range(LAPS_TOGETHER, rounds + LAPS_TOGETHER, LAPS_TOGETHER), key=step))
    if (size := step(across)) < SMALLEST_LAP * setup.zoom:
        return None
    rings = _rings(rounds, across, size, word, (room.height - ceil(rounds / across) * size) / 2)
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
