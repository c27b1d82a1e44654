"""The mat on one page, or two: its parts, placed on a sports field."""

from dataclasses import dataclass, field
from math import ceil

from kit.games.desk_jogging import mat_parts as parts
from kit.games.desk_jogging import world
from kit.games.desk_jogging.athletes import cup, podium
from kit.games.desk_jogging.mat_parts import BETWEEN_DICE, ROW
from kit.games.desk_jogging.rules import DICE, HIGHEST_SUM, Rules
from kit.page.blocks import Block, Pinned, Poster, Text
from kit.page.shapes import Align, Area, Picture, Place, Rect, Size, solid
from kit.teaching.equipment import BoardSetup

PAD = 3.0
GAP = 2.0
KERB = 1.4
CAPTION = 5.6  # One line, at 12 pt.
TALL_LADDER = 2  # Squares across.
WIDE_LADDER = 8
DIE_PLACE = 17.0
LARGEST_DIE_PLACE = 22.0
HURDLES = 29.0
LOW_HURDLES = 24.0
KEPT_CAPTION = 41.0  # Its width, at 12 pt.
SMALLEST_STADIUM = 26.0
STADIUM_SHARE = 0.72  # Of the spare height that the podium leaves.
SKY_SHARE = 0.8  # Of the stadium.
SMALLEST_PODIUM = 24.0
TALLEST_PODIUM = 50.0
SMALLEST_CUP = 0.6  # Its scale.


def dice_height(zoom: float) -> float:
    """With the kept dice over the hurdles."""
    return 2 * CAPTION * zoom + DIE_PLACE + GAP + HURDLES


@dataclass
class Field:
    """Things are put on it one part at a time, in reading order."""

    rules: Rules
    setup: BoardSetup
    square: float
    pinned: list[Pinned] = field(default_factory=list)
    scenery: list[Place] = field(default_factory=list)
    sky: float = 0

    def poster(self, height: float) -> Poster:
        size = Size(self.setup.room.width, height)
        ground = [Rect(0, 0, *size, solid(world.GRASS), world.CORNER)]
        ground += [Rect(0, 0, size.width, self.sky, solid(world.SKY))] if self.sky else []
        return Poster(size, self.pinned, [Place(0, 0, Picture(*size, ground, trimmed=world.CORNER)), *self.scenery])

    def pin(self, x: float, y: float, width: float, block: Block) -> None:
        self.pinned.append(Pinned(x, y, width, [block]))

    def caption(self, name: str, x: float, y: float, width: float, align: Align = "left") -> None:
        self.pin(x, y, width, Text(self.setup.say(f"board.{name}"), "subheading", align))

    def stadium(self, width: float, height: float) -> float:
        """At the top, if there is height enough. Returns what it took."""
        if height < SMALLEST_STADIUM:
            return 0
        self.scenery.append(Place(PAD, 0, world.stadium(width, height)))
        self.sky = height * SKY_SHARE
        return height

    def podium(self, width: float, height: float, foot: float) -> None:
        if height >= SMALLEST_PODIUM:
            scale = min((height - PAD) / podium().height, width / podium().width)
            self.scenery.append(podium().standing(PAD + width / 2, foot - PAD, scale))

    def dice(self, area: Area) -> None:
        """The kept dice go over the hurdles, or beside them where there is little height."""
        x, y, width, height = area
        line = CAPTION * self.setup.zoom
        spare = height - dice_height(self.setup.zoom)
        if spare >= 0:
            size = min(DIE_PLACE + spare / 4, LARGEST_DIE_PLACE)
            places, kept_width = parts.kept(self.setup, size, DICE), width
            hurdles = Area(x, y + line + size + GAP, width, height - line - size - GAP)
            beside = width - places.picture.width - GAP
            self.scenery.append(Place(area.right - beside, y, world.runners(beside, size + line - 1)))
        else:
            places = parts.kept(self.setup, min((height - line - BETWEEN_DICE) / 2, DIE_PLACE), 2)
            kept_width = KEPT_CAPTION * self.setup.zoom
            hurdles = Area(x + kept_width, y, width - kept_width, height)
        self.caption("kept", x, y, kept_width)
        self.pin(x, y + line, kept_width, places)
        self.caption("groups", hurdles.x, hurdles.y, hurdles.width)
        figure = parts.hurdles(self.setup, Size(hurdles.width, hurdles.height - line - 1))
        self.pin(hurdles.x, hurdles.y + line, hurdles.width, figure)

    def tall_ladder(self, x: float, foot: float) -> None:
        square, width = self.square, TALL_LADDER * self.square
        zero = Area(0, HIGHEST_SUM // TALL_LADDER * square, width, square)
        top = foot - zero.foot
        words = top - GAP - 2 * CAPTION * self.setup.zoom
        self.caption("to_beat", x + 1, words, width - 2, "centre")
        self.pin(x, top, width, parts.ladder(self.setup, self.rules.players, square, TALL_LADDER, zero))
        if (prize := min(words - PAD - 1, width) / cup().height) > SMALLEST_CUP:
            self.scenery.append(cup().standing(x + width / 2, words - 1, prize))

    def wide_ladder(self, x: float, y: float) -> None:
        square, left = self.square, (ROW - WIDE_LADDER) * self.square
        zero = Area(0, 1.5 * square, left - GAP, 1.5 * square)
        self.caption("to_beat", x, y + GAP, left - GAP, "centre")
        self.pin(x, y, ROW * square, parts.ladder(self.setup, self.rules.players, square, WIDE_LADDER, zero, left))

    def start(self, x: float, y: float, width: float, size: float) -> None:
        word = parts.WORD * self.setup.zoom
        size = min(size, (width - 2 * word) / self.rules.players)
        places = parts.start(self.setup, self.rules.players, size)
        self.caption("score", x + 1, y + (size - CAPTION * self.setup.zoom) / 2, word)
        self.pin(x + word, y, width - word, places)
        taken = word + places.picture.width + GAP
        if self.rules.rounds and (laps := parts.laps(self.setup, self.rules.rounds, Size(width - taken, size))):
            self.pin(x + taken, y, width - taken, laps)
            taken += laps.picture.width + GAP
        self.scenery.append(Place(x + taken, y, world.runners(max(width - taken, 0), size - 0.5)))

    def track(self, x: float, y: float) -> None:
        square, scores = self.square, range(1, self.rules.target + 1)
        width, height = ROW * square, track_rows(self.rules) * square
        kerb = Rect(-KERB, -KERB / 2, width + 2 * KERB, height + 1.5 * KERB, solid(world.CLAY), world.CORNER)
        self.scenery.append(Place(x, y, Picture(width, height, [kerb])))
        self.start(x, y, width, square - 0.6)
        for row, numbers in enumerate(parts.in_rows(scores), 1):
            lane = parts.lane(self.setup, numbers, square, ROW, self.rules.target)
            self.pin(x, y + row * square, width, lane)


def track_rows(rules: Rules) -> int:
    """The start takes one."""
    return ceil(rules.target / ROW) + 1


def one_page(rules: Rules, setup: BoardSetup, square: float, tall_ladder: bool) -> Poster:
    """Height that a short track leaves goes to the dice first, and then to a stadium and a podium."""
    ground, (width, height) = Field(rules, setup, square), setup.room
    main = width - 2 * PAD - (TALL_LADDER * square + PAD if tall_ladder else 0)
    left = PAD + (main - ROW * square) / 2
    ladder = 0 if tall_ladder else HIGHEST_SUM // WIDE_LADDER * square + GAP
    free = height - track_rows(rules) * square - ladder - 3 * GAP - KERB
    spare = max(0, free - dice_height(setup.zoom))
    prizes = min(spare / 3, TALLEST_PODIUM) if spare / 3 >= SMALLEST_PODIUM else 0
    sky = ground.stadium(main, (spare - prizes) * STADIUM_SHARE)
    dice = Area(PAD, sky + GAP, main, free - sky - prizes)
    ground.dice(dice)
    if tall_ladder:
        ground.tall_ladder(width - PAD - TALL_LADDER * square, height - PAD)
    else:
        ground.wide_ladder(left, dice.foot + GAP)
    ground.track(left, dice.foot + GAP + ladder)
    ground.podium(main, prizes, height)
    return ground.poster(height)


def two_pages(rules: Rules, setup: BoardSetup, square: float) -> list[Poster]:
    """The dice and the number to beat fill the first, so that the track is whole on the second."""
    first, second, (width, height) = Field(rules, setup, square), Field(rules, setup, square), setup.room
    main, left = width - 2 * PAD, (width - ROW * square) / 2
    ladder = height - PAD - HIGHEST_SUM // WIDE_LADDER * square
    sky = first.stadium(main, (ladder - 2 * GAP - dice_height(setup.zoom)) * STADIUM_SHARE)
    first.dice(Area(PAD, sky + GAP, main, ladder - sky - 2 * GAP))
    first.wide_ladder(left, ladder)
    second.track(left, PAD)
    second.podium(main, min(height - track_height(rules, square), TALLEST_PODIUM), height)
    return [first.poster(height), second.poster(height)]


def track_height(rules: Rules, square: float) -> float:
    """On a page of its own."""
    return track_rows(rules) * square + 2 * PAD
