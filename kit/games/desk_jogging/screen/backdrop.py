"""The printed mat's parts, laid out for a screen. Nothing here moves."""

from functools import lru_cache

from kit.games.desk_jogging import world
from kit.games.desk_jogging.athletes import podium
from kit.games.desk_jogging.mat import parts
from kit.games.desk_jogging.mat.parts import LADDER_ROWS, ROW
from kit.games.desk_jogging.rules import Rules
from kit.page.blocks import Figure, Say
from kit.page.markup import plain
from kit.page.shapes import Area, Label, Pen, Picture, Place, Rect, Shape, Size, solid
from kit.teaching.equipment import BoardSetup

SIZE = Size(214, 186)
ZOOM = 1.2
SQUARE = 10.0
TO_BEAT = Area(4, 19, 30, 36)
HURDLES = Area(46, 4, 164, 53)
START = Area(110, 64, ROW * SQUARE, 10)
TRACK = Area(START.x, 77, START.width, ROW * SQUARE)
LADDER = Area(4, TRACK.y, ROW * SQUARE, LADDER_ROWS * SQUARE)
LANDING_MAT = Area(LADDER.x, START.y, LADDER.width, SQUARE)
SCORES = Area(LADDER.x, 113, LADDER.width, 68)
STRETCH = ROW * ROW  # The most squares of the track that are shown at once.
LEAST_PODIUM = 24.0


def stretch_with(rules: Rules, score: int) -> range:
    first = (min(max(score, 1), rules.target) - 1) // STRETCH * STRETCH + 1
    return range(first, min(first + STRETCH, rules.target + 1))


def track_square(score: int) -> Area:
    lane, along = divmod((score - 1) % STRETCH, ROW)
    return Area(TRACK.x + along * SQUARE, TRACK.y + lane * SQUARE, SQUARE, SQUARE)


def start_place(player: int) -> Area:
    return Area(START.x + parts.WORD * ZOOM + player * START.height, START.y, START.height, START.height)


def rung(number: int) -> Area:
    down, along = divmod(number - 1, ROW)
    return Area(LADDER.x + along * SQUARE, LADDER.y + down * SQUARE, SQUARE, SQUARE)


def mat_place(player: int) -> Area:
    return Area(LANDING_MAT.x + (player + 1.5) * SQUARE, LANDING_MAT.y, SQUARE, SQUARE)


def hurdle_frames(say: Say) -> list[Area]:
    frames = parts.hurdle_frames(_setup(say), Size(HURDLES.width, HURDLES.height))
    return [frame._replace(x=HURDLES.x + frame.x, y=HURDLES.y + frame.y) for frame in frames]


@lru_cache(maxsize=16)
def backdrop(rules: Rules, stretch: range, say: Say) -> Picture:
    setup = _setup(say)
    shapes: list[Shape] = [
        Rect(0, 0, *SIZE, solid(world.GRASS)),
        Rect(0, 0, SIZE.width, HURDLES.foot - 9, solid(world.SKY)),
        Place(TO_BEAT.x - 2, 1, world.bunting(TO_BEAT.width + 10)),
        Label((TO_BEAT.right + HURDLES.x) / 2, HURDLES.y + HURDLES.height * 0.62, "<", setup.least_type * 1.4, True),
        Rect(*LANDING_MAT, Pen(world.MAT_EDGE, world.LANDING_MAT, 0.5), 2),
        Label(LANDING_MAT.x + SQUARE / 2, LANDING_MAT.middle[1], "0", setup.least_type, bold=True),
        Label(LANDING_MAT.right - 2, LANDING_MAT.middle[1], plain(say("board.to_beat")), 16, bold=True, align="right"),
    ]

    def put(x: float, y: float, figure: Figure) -> None:
        shapes.extend(Place(x, y, picture) for picture in (figure.behind, figure.picture) if picture)

    put(HURDLES.x, HURDLES.y, parts.hurdles(setup, Size(HURDLES.width, HURDLES.height)))
    put(LADDER.x, LADDER.y, parts.ladder_alone(setup, SQUARE))
    put(START.x, START.y, parts.start(setup, rules.players, START.height))
    for numbers in parts.in_rows(stretch):
        lane = parts.lane(setup, numbers, SQUARE, ROW, rules.target)
        put(TRACK.x, track_square(numbers[0]).y, lane)
    if (spare := TRACK.foot - track_square(stretch[-1]).foot - 3) >= LEAST_PODIUM:
        scale = min(spare / podium().height, TRACK.width / podium().width)
        shapes.append(podium().standing(TRACK.middle[0], TRACK.foot, scale))
    return Picture(*SIZE, shapes, trimmed=world.CORNER)


def _setup(say: Say) -> BoardSetup:
    return BoardSetup(say, SIZE, ZOOM)
