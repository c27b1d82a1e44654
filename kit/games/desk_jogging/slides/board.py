"""The mat laid out for a wide screen: the hurdles and the number to beat, beside the track."""

from kit.games.desk_jogging.mat import parts
from kit.games.desk_jogging.mat.field import GAP, PAD, Field
from kit.games.desk_jogging.mat.parts import ROW
from kit.games.desk_jogging.rules import Rules
from kit.page.blocks import Figure, Say
from kit.page.shapes import Area, Size
from kit.teaching.equipment import BoardSetup

SMALLEST_SQUARE = 7.6  # For three digits.
START = 6.0  # Its height, which leaves just enough for a whole track of 100.
TRACK_SHARE = 0.52  # Of the width.


def board(rules: Rules, say: Say, room: Size) -> Figure:
    """A track that is too long for the screen shows its first rows and its last."""
    field, (width, height) = Field(rules, BoardSetup(say, room, 1)), room
    lanes, tall = parts.in_rows(range(1, rules.finish + 1)), height - START - 2 * GAP
    if len(lanes) > (most := int(tall / SMALLEST_SQUARE)):
        lanes = [*lanes[: most - 2], range(0), lanes[-1]]
    square = min(tall / len(lanes), width * TRACK_SHARE / ROW)
    track = width - PAD - ROW * square

    rung = min((track - 3 * PAD) / (ROW + 1), height / 10)
    left, top = track - 2 * PAD - ROW * rung, height - PAD - parts.ladder_rows(rules) * rung
    field.put(PAD + 1, PAD + GAP, parts.hurdles(field.setup, Size(track - 3 * PAD - 1, top - PAD - 3 * GAP)))
    field.ladder(left, top, rung, left - PAD)
    field.track(track, GAP + START, square, lanes, Area(track, GAP - 0.4, ROW * square, START))
    return field.figure(say("board.slide_alt", highest=rules.highest_sum))
