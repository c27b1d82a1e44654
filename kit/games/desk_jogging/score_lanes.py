"""A stretch of the scoresheet, drawn as a running track: rounds on flags, and a lane for each player."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.games.desk_jogging import world
from kit.games.desk_jogging.athletes import RUNNER_HEIGHT, runner
from kit.page.blocks import Figure, Say, Together
from kit.page.markup import plain
from kit.page.shapes import (
    Ink,
    Label,
    Line,
    Pen,
    Picture,
    Place,
    Rect,
    Shape,
    Size,
    digits_width,
    side_by_side,
    solid,
)
from kit.pictures import art, track
from kit.remembering import remembered

TWO_LINES = ("total", "to_beat")
WITH_GROUPS = ("groups", *TWO_LINES)
START = 0  # Comes before round 1, and is already filled in.
LABEL_WIDTH = 22.0
FLAGS = 7.0  # Their height.
END = 1.2  # After the last round.
LEAST_GAP = 0.8  # Over each lane.
FRAME = Pen(Ink.SOFT, width=0.4)
MARGIN = 0.6  # Round each place to write.
AROUND_A_BOX = {"groups": 2 * MARGIN, "total": 2 * MARGIN, "to_beat": 2.4}  # The rest of each line's height.
WIDEST_BOX = 16.0  # For one number.
MARK = 6.0
CORNER = 2.0
GROUNDS = {"groups": world.SKY, "total": track.CLAY, "to_beat": world.GRASS}
OUTLINES = {  # With the radius of their corners.
    "groups": (Pen(Ink.ACCENT, Ink.PAPER, 0.3), 4.0),
    "total": (Pen(Ink.DARK, Ink.PAPER, 0.35), 1.8),
    "to_beat": (Pen(Ink.ACCENT, Ink.PAPER, 0.3), 0.0),
}
STRING = Pen(world.STEEL, width=0.4)


class Stretch(NamedTuple):
    """The rounds that go across the page together."""

    rounds: range
    lines: Sequence[str]
    place: Size  # A round's width, and the height of a box to write in.
    gap: float  # Over each lane.
    widest_box: float  # For one number.

    @property
    def width(self) -> float:
        return LABEL_WIDTH + len(self.rounds) * self.place.width + END

    def left_of(self, number: int) -> float:
        return LABEL_WIDTH + self.rounds.index(number) * self.place.width


def least_height(players: int, lines: Sequence[str], box: float) -> float:
    """The height of a stretch whose boxes are this high."""
    return FLAGS + players * (LEAST_GAP + sum(box + AROUND_A_BOX[line] for line in lines))


def room_for_rounds(width: float) -> float:
    return width - LABEL_WIDTH - END


def drawn(stretch: Stretch, players: int, say: Say) -> Together:
    lanes = [_lane(stretch, player, say) for player in range(players)]
    return Together([_flags(stretch, say), *lanes], stretch.gap)


def worked(groups: str, total: str, to_beat: str, box: Size) -> Picture:
    """One round's three places, filled in, side by side."""
    number = box._replace(width=max(box.width, WIDEST_BOX))
    ring = number._replace(width=max(24, digits_width(groups, 14) + 4))
    places = (("groups", ring, groups), ("total", number, total), ("to_beat", number, to_beat))
    return side_by_side((_place(line, size, written, number.width) for line, size, written in places), gap=2)


def _flags(stretch: Stretch, say: Say) -> Figure:
    shapes: list[Shape] = [Label(LABEL_WIDTH - 1, FLAGS / 2, _words("round", say), bold=True, align="right")]
    bunting: list[Shape] = [Line(((LABEL_WIDTH, 0), (stretch.width, 0)), STRING)]
    rounds = [number for number in stretch.rounds if number != START]
    for number in rounds:
        x = stretch.left_of(number) + stretch.place.width / 2
        corners = ((x - 4.5, 0), (x + 4.5, 0), (x + 4.5, FLAGS - 2), (x, FLAGS), (x - 4.5, FLAGS - 2))
        bunting.append(Line(corners, solid(world.FLAGS[number % len(world.FLAGS)]), closed=True))
        shapes.append(Label(x, FLAGS / 2 - 0.6, str(number), bold=True))
    size, alt = Size(stretch.width, FLAGS), say("scoresheet.rounds_alt", first=rounds[0], last=rounds[-1])
    return Figure(Picture(*size, shapes), alt, behind=Picture(*size, bunting))


def _lane(stretch: Stretch, player: int, say: Say) -> Figure:
    """Groups are in the sky, totals on the track, and numbers to beat on the grass."""
    shapes, grounds, athletes, top = list[Shape](), list[Shape](), list[Shape](), 0.0
    for line in stretch.lines:
        height, is_total = stretch.place.height + AROUND_A_BOX[line], line == "total"
        grounds.append(Rect(0, top, stretch.width, height, solid(GROUNDS[line])))
        shapes.append(Label(LABEL_WIDTH - 1, top + height / 2, _words(line, say), bold=is_total, align="right"))
        if is_total:
            shapes.append(art.player_mark(player, MARK).centred(1.5 + MARK / 2, top + height / 2))
        for number in stretch.rounds:
            x = stretch.left_of(number)
            if number == START and line == "groups":
                athletes.append(runner(player).standing(x + stretch.place.width / 2, height, height / RUNNER_HEIGHT))
            else:
                shapes.append(
                    Place(x, top, _place(line, stretch.place, "0" if number == START else "", stretch.widest_box))
                )
        top += height
    alt = say("scoresheet.lane_alt", shape=say("common.shape", player=player), has_groups="groups" in stretch.lines)
    scenery = Picture(stretch.width, top, [*grounds, *athletes], trimmed=CORNER)
    frame = Rect(0, 0, stretch.width, top, FRAME, CORNER)
    return Figure(Picture(stretch.width, top, [frame, *shapes]), alt, behind=scenery)


def _words(name: str, say: Say) -> str:
    return plain(say(f"scoresheet.{name}"))


@remembered
def _place(line: str, place: Size, written: str, widest_box: float) -> Picture:
    """A ring for groups, a box for a total, or a high jump for a number to beat."""
    height = place.height + AROUND_A_BOX[line]
    wide = place.width - 2 * MARGIN if line == "groups" else min(place.width - 2 * MARGIN, widest_box)
    left, top = (place.width - wide) / 2, (height - place.height) / 2
    shapes: list[Shape] = [Rect(left, top, wide, place.height, *OUTLINES[line])]
    if line == "to_beat":
        mat = Rect(left, height - top - 0.3, wide, top, Pen(world.MAT_EDGE, world.LANDING_MAT), top / 2)
        shapes += [Place(left, 0.2, track.bar(wide, top - 0.2)), mat]
    if written:
        shapes.append(Label(place.width / 2, height / 2, written, 14, bold=True))
    return Picture(place.width, height, shapes, shared=not written)
