"""Base camp: a place on the board for each climber that waits."""

from math import ceil

from kit.games.race import figures
from kit.page.blocks import Figure
from kit.page.shapes import Circle, Ink, Label, Line, Pen, Picture, Rect, Shape, Size, side_by_side
from kit.remembering import remembered
from kit.teaching.equipment import BoardSetup

PLACES = (20.0, 18.0, 16.0, 14.0, 12.0)  # Across one climber's place. The largest that fits is used.
MOST_IN_A_LINE = 4  # Beside the title. More than these share one long place.
PAD = 1.3
SIGN = Size(27, 8)  # For the camp's name, at 12 pt.
TENT = 7.0
GROUND = Pen(Ink.ACCENT, Ink.PAPER, 0.5)
PLACE = Pen(Ink.SOFT, Ink.GOLD, 0.3, dashed=True)
AWAY = Pen(Ink.FAINT, width=0.2)


def width_beside_the_title(climbers: int) -> float:
    return SIGN.width + min(climbers, MOST_IN_A_LINE) * (PLACES[1] + PAD) + 2 * PAD


def camp(climbers: int, setup: BoardSetup, room: Size) -> Figure | None:
    is_upright = room.height > room.width
    build = _upright if is_upright else _sideways
    name, alt = setup.say("board.free_markers"), setup.say("board.camp_alt")
    for places in (climbers, 1):
        for size in PLACES:
            picture = build(_places(climbers, places, size, room.width if is_upright else 0, setup), name, setup)
            if picture.width <= room.width and picture.height <= room.height:
                return Figure(picture, alt)
    return None


def in_play(climbers: int, free: int, size: float, setup: BoardSetup) -> Picture:
    """Those that are out on the board leave their outlines."""
    places = [_place(size, figures.SOLID if n < free else AWAY) for n in range(climbers)]
    return _sideways(side_by_side(places, PAD), setup.say("board.free_markers"), setup)


@remembered
def _place(size: float, pen: Pen) -> Picture:
    middle = size / 2
    standing = figures.climber(size * 0.7, pen).centred(middle, middle * 0.94)
    return Picture(size, size, [Circle(middle, middle, middle, PLACE), standing])


@remembered
def tent(width: float) -> Picture:
    height = width * 0.75
    canvas = Line(((0, height), (width / 2, 0), (width, height)), Pen(Ink.ACCENT, Ink.GOLD, 0.45), closed=True)
    door = ((width * 0.36, height), (width / 2, height * 0.45), (width * 0.64, height))
    return Picture(width, height, [canvas, Line(door, Pen(None, Ink.ACCENT), closed=True)], shared=True)


def _places(climbers: int, places: int, size: float, widest: float, setup: BoardSetup) -> Picture:
    """In rows no wider than `widest`, if that is given. Where there is one place for all, it says how many."""
    figure, step = figures.climber(size * 0.55), size + PAD
    if places < climbers:
        count = Label(size, size / 2, f"× {climbers}", setup.least_type, bold=True, align="left")
        width = size + 14 * setup.zoom
        return Picture(
            width, size, [Rect(0, 0, width, size, PLACE, size / 2), figure.centred(size / 2, size / 2), count]
        )
    across = max(1, min(places, int((widest - PAD) / step))) if widest else places
    rows, shapes = ceil(places / across), list[Shape]()
    for place in range(places):
        up, along = divmod(place, across)
        indent = (across - min(across, places - up * across)) / 2
        x, y = (along + indent) * step + size / 2, (rows - 1 - up) * step + size / 2
        shapes += [Circle(x, y, size / 2, PLACE), figure.centred(x, y)]
    return Picture(across * step - PAD, rows * step - PAD, shapes)


def _upright(places: Picture, name: str, setup: BoardSetup) -> Picture:
    sign = SIGN.height * setup.zoom
    width, height = max(places.width, SIGN.width * setup.zoom) + 2 * PAD, places.height + sign + 2 * PAD
    shapes: list[Shape] = [
        Rect(0, 0, width, height, GROUND, 4),
        places.centred(width / 2, PAD + places.height / 2),
        Label(width / 2, height - PAD - sign / 2 + 0.6, name, setup.least_type, True, Ink.ACCENT),
    ]
    return Picture(width, height, shapes)


def _sideways(places: Picture, name: str, setup: BoardSetup) -> Picture:
    sign = SIGN.width * setup.zoom
    width, height = sign + places.width + 2 * PAD, places.height + 2 * PAD
    shapes: list[Shape] = [
        Rect(0, 0, width, height, GROUND, 4),
        tent(TENT).standing((sign + PAD) / 2, height / 2),
        Label((sign + PAD) / 2, height / 2 + 3 * setup.zoom, name, setup.least_type, True, Ink.ACCENT),
        places.centred(sign + PAD + places.width / 2, height / 2),
    ]
    return Picture(width, height, shapes)
