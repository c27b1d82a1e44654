"""The mat laid out for a wide screen: the hurdles and the number to beat, beside the track."""

from kit.games.desk_jogging import world
from kit.games.desk_jogging.mat import parts
from kit.games.desk_jogging.mat.field import CAPTION, GAP, PAD
from kit.games.desk_jogging.mat.parts import LADDER_ROWS, ROW
from kit.games.desk_jogging.rules import HIGHEST_SUM, Rules
from kit.page.blocks import Figure, Say
from kit.page.markup import plain
from kit.page.shapes import Label, Picture, Place, Rect, Shape, Size, solid
from kit.teaching.equipment import BoardSetup

SMALLEST_SQUARE = 7.6  # For three digits.
START = 6.0  # Its height. Any taller, and a track of 100 would not show whole.
TRACK_SHARE = 0.52  # Of the width.


def board(rules: Rules, say: Say, room: Size) -> Figure:
    """A track that is too long for the screen shows its first rows and its last."""
    setup, (width, height) = BoardSetup(say, room, 1), room
    shapes: list[Shape] = []
    scenery: list[Shape] = [Rect(0, 0, *room, solid(world.GRASS), world.CORNER)]

    def put(x: float, y: float, figure: Figure) -> None:
        shapes.append(Place(x, y, figure.picture))
        scenery.extend([Place(x, y, figure.behind)] if figure.behind else [])

    def caption(name: str, x: float, y: float) -> None:
        shapes.append(Label(x, y + CAPTION / 2, plain(say(f"board.{name}")), bold=True, align="left"))

    scores, tall = range(1, rules.target + 1), height - CAPTION - 2 * GAP
    lanes = parts.in_rows(scores)
    if len(lanes) > (most := int(tall / SMALLEST_SQUARE)):
        lanes = [*lanes[: most - 2], range(0), lanes[-1]]
    square = min(tall / len(lanes), width * TRACK_SHARE / ROW)
    track = width - PAD - ROW * square

    left = track - 3 * PAD
    rung = min(left / (ROW + 1), height / 10)
    ladder, mat = height - PAD - LADDER_ROWS * rung, left - ROW * rung
    put(PAD + 1, PAD + GAP, parts.hurdles(setup, Size(left - 1, ladder - CAPTION - PAD - 3 * GAP)))
    caption("to_beat", PAD, ladder - CAPTION - GAP)
    put(PAD, ladder, parts.ladder(setup, rules.players, rung, mat))

    start = parts.start(setup, rules.players, START)
    put(track, GAP / 2, start)
    caption("score", track + start.picture.width + PAD, GAP / 2)
    for row, numbers in enumerate(lanes):
        y = GAP + CAPTION + row * square
        if numbers:
            put(track, y, parts.lane(setup, numbers, square, ROW, rules.target))
        else:
            shapes.append(Label(track + ROW * square / 2, y + square / 2, "…", bold=True))
    alt = say("board.slide_alt", highest=HIGHEST_SUM)
    return Figure(Picture(*room, shapes), alt, behind=Picture(*room, scenery))
