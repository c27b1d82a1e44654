"""Base camp: a place on the board for each climber that waits."""

from itertools import chain
from math import inf

from kit.games.race import figures
from kit.page.blocks import Figure
from kit.page.shapes import Circle, Ink, Label, Line, Pen, Picture, Rect, Shape, Size, side_by_side, stack
from kit.remembering import remembered
from kit.teaching.equipment import BoardSetup

PLACES = (20.0, 18.0, 16.0, 14.0, 12.0)  # Across one climber's place. The largest that fits is used.
MOST_IN_A_LINE = 4  # Beside the title. More than these share one long place.
STANDING = 0.55  # The share of its place that a printed climber takes.
PAD = 1.3
SIGN = Size(27, 8)  # For the camp's name, at 12 pt.
TENT = 7.0
GROUND = Pen(Ink.ACCENT, Ink.PAPER, 0.5)
PLACE = Pen(Ink.SOFT, Ink.GOLD, 0.3, dashed=True)
AWAY = Pen(Ink.FAINT, width=0.2)


def width_beside_the_title(climbers: int) -> float:
    return SIGN.width + min(climbers, MOST_IN_A_LINE) * (PLACES[1] + PAD) + 2 * PAD


def camp(climbers: int, setup: BoardSetup, room: Size) -> Figure | None:
    """The largest camp that fits: with a place for each climber if it can be, or else with one for them all."""
    is_upright = room.height > room.width
    one_each = (_in_rows(climbers, size, room.width if is_upright else inf) for size in PLACES)
    for places in chain(one_each, (_one_for_all(climbers, size, setup) for size in PLACES)):
        picture = _upright(places, setup) if is_upright else _sideways(places, setup)
        if picture.width <= room.width and picture.height <= room.height:
            return Figure(picture, setup.say("board.camp_alt"))
    return None


def in_play(climbers: int, free: int, size: float, setup: BoardSetup) -> Picture:
    """The camp on the screen. Climbers that are out on the board leave their outlines."""
    places = [_place(size, size * 0.7, figures.SOLID if n < free else AWAY) for n in range(climbers)]
    return _sideways(side_by_side(places, PAD), setup)


@remembered
def tent(width: float) -> Picture:
    height = width * 0.75
    canvas = Line(((0, height), (width / 2, 0), (width, height)), Pen(Ink.ACCENT, Ink.GOLD, 0.45), closed=True)
    door = ((width * 0.36, height), (width / 2, height * 0.45), (width * 0.64, height))
    return Picture(width, height, [canvas, Line(door, Pen(None, Ink.ACCENT), closed=True)], shared=True)


@remembered
def _place(size: float, climber: float, pen: Pen = figures.SOLID) -> Picture:
    middle = size / 2
    return Picture(
        size, size, [Circle(middle, middle, middle, PLACE), figures.climber(climber, pen).centred(middle, middle)]
    )


def _in_rows(climbers: int, size: float, widest: float) -> Picture:
    """A place for each climber. The top row takes those that are left over."""
    across = max(1, int(min(climbers, (widest - PAD) / (size + PAD))))
    rows = [min(across, left) for left in range(climbers, 0, -across)]
    return stack((side_by_side([_place(size, size * STANDING)] * count, PAD) for count in reversed(rows)), PAD)


def _one_for_all(climbers: int, size: float, setup: BoardSetup) -> Picture:
    width, middle = size + 14 * setup.zoom, size / 2
    count = Label(size, middle, f"× {climbers}", setup.least_type, bold=True, align="left")
    climber = figures.climber(size * STANDING).centred(middle, middle)
    return Picture(width, size, [Rect(0, 0, width, size, PLACE, middle), climber, count])


def _upright(places: Picture, setup: BoardSetup) -> Picture:
    name, sign = setup.say("board.free_markers"), SIGN.height * setup.zoom
    width, height = max(places.width, SIGN.width * setup.zoom) + 2 * PAD, places.height + sign + 2 * PAD
    shapes: list[Shape] = [
        Rect(0, 0, width, height, GROUND, 4),
        places.centred(width / 2, PAD + places.height / 2),
        Label(width / 2, height - PAD - sign / 2 + 0.6, name, setup.least_type, True, Ink.ACCENT),
    ]
    return Picture(width, height, shapes)


def _sideways(places: Picture, setup: BoardSetup) -> Picture:
    name, sign = setup.say("board.free_markers"), SIGN.width * setup.zoom
    width, height = sign + places.width + 2 * PAD, places.height + 2 * PAD
    shapes: list[Shape] = [
        Rect(0, 0, width, height, GROUND, 4),
        tent(TENT).standing((sign + PAD) / 2, height / 2),
        Label((sign + PAD) / 2, height / 2 + 3 * setup.zoom, name, setup.least_type, True, Ink.ACCENT),
        places.centred(sign + PAD + places.width / 2, height / 2),
    ]
    return Picture(width, height, shapes)
