"""The mat's parts, laid out for the screen. Nothing here moves."""

from functools import lru_cache
from typing import NamedTuple

from kit.games.desk_jogging import world
from kit.games.desk_jogging.mat import parts
from kit.games.desk_jogging.mat.field import PAD, Field
from kit.games.desk_jogging.mat.parts import ROW
from kit.games.desk_jogging.rules import Rules
from kit.page.blocks import Say
from kit.page.markup import plain
from kit.page.shapes import Area, Label, Pen, Picture, Place, Rect, Shape, Size
from kit.teaching.equipment import BoardSetup

SIZE = Size(214, 186)
ZOOM = 1.2
SQUARE = 10.0
TO_BEAT = Area(4, 19, 30, 36)
HURDLES = Area(46, 4, 164, 53)
FRAMES = parts.hurdle_frames(HURDLES, ZOOM)
START = Area(110, 64, ROW * SQUARE, SQUARE)
TRACK = Area(START.x, 77, START.width, 10 * SQUARE)
LANDING_MAT = START._replace(x=4)
LADDER = Area(LANDING_MAT.x, TRACK.y, ROW * SQUARE, 3 * SQUARE)
SCORES = Area(LADDER.x, 113, LADDER.width, 68)


class Stretch(NamedTuple):
    """As much of the track, or of the ladder, as its area can show."""

    area: Area
    numbers: range
    waiting: float  # How far across the first player's counter is, while it is on 0.

    @staticmethod
    def showing(number: int, every: range, area: Area, waiting: float) -> "Stretch":
        stretches = parts.in_rows(every, round(area.height / SQUARE) * ROW)
        return Stretch(area, next((each for each in stretches if number <= each[-1]), stretches[-1]), waiting)

    def square(self, number: int, player: int) -> Area | None:
        """Where a player's counter on this number stands, if that is in view."""
        if not number:
            return parts.cell(player, SQUARE, left=self.waiting, top=START.y)
        if number in self.numbers:
            return parts.cell(self.numbers.index(number), SQUARE, left=self.area.x, top=self.area.y)
        return None


def in_view(rules: Rules, to_beat: int, score: int) -> tuple[Stretch, Stretch]:
    """The stretches of the ladder and of the track that have these numbers."""
    ladder = Stretch.showing(to_beat, rules.numbers_to_beat, LADDER, LANDING_MAT.x + 1.5 * SQUARE)
    return ladder, Stretch.showing(score, range(1, rules.finish + 1), TRACK, START.x + parts.WORD.width * ZOOM)


@lru_cache(maxsize=16)
def picture(rules: Rules, ladder: Stretch, track: Stretch, say: Say) -> Picture:
    setup, lanes = BoardSetup(say, SIZE, ZOOM), parts.in_rows(track.numbers)
    field = Field(rules, setup, sky=HURDLES.foot - 9)
    field.put(HURDLES.x, HURDLES.y, parts.hurdles(setup, Size(HURDLES.width, HURDLES.height)))
    field.put(LADDER.x, LADDER.y, parts.ladder(setup, rules, ladder.numbers, SQUARE, round(LADDER.height / SQUARE)))
    field.put(START.x, START.y, parts.start(setup, rules.players, Size(START.width, START.height)))
    field.lanes(TRACK.x, TRACK.y, SQUARE, lanes)
    field.podium(TRACK._replace(y=TRACK.y + len(lanes) * SQUARE + PAD, height=TRACK.height - len(lanes) * SQUARE))
    mat = field.figure("")
    shapes: list[Shape] = [
        *(Place(0, 0, layer) for layer in (mat.behind, mat.picture) if layer),
        Place(TO_BEAT.x - 2, 1, world.bunting(TO_BEAT.width + 10)),
        Label((TO_BEAT.right + HURDLES.x) / 2, HURDLES.y + HURDLES.height * 0.62, "<", setup.least_type * 1.4, True),
        Rect(*LANDING_MAT, Pen(world.MAT_EDGE, world.LANDING_MAT, 0.5), 2),
        Label(LANDING_MAT.x + SQUARE / 2, LANDING_MAT.middle[1], "0", setup.least_type, bold=True),
        Label(LANDING_MAT.right - 2, LANDING_MAT.middle[1], plain(say("board.to_beat")), 16, bold=True, align="right"),
    ]
    return Picture(*SIZE, shapes)
