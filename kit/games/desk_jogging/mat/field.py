"""The mat on one page, or two: its parts, placed on a sports field."""

from dataclasses import dataclass, field, replace
from math import ceil

from kit.games.desk_jogging import world
from kit.games.desk_jogging.athletes import podium
from kit.games.desk_jogging.mat import parts
from kit.games.desk_jogging.mat.parts import BETWEEN_DICE, LADDER_ROWS, ROW
from kit.games.desk_jogging.rules import DICE, Rules
from kit.page.blocks import Block, Pinned, Poster, Text
from kit.page.shapes import Align, Area, Picture, Place, Rect, Size, solid
from kit.teaching.equipment import BoardSetup

PAD = 3.0
GAP = 2.0
KERB = 1.4
CAPTION = 5.6  # One line, at 12 pt.
NARROWEST_MAT = 10.0
NARROWEST_SIDE = 26.0  # For the start, beside the track.
FEWEST_LANES_BESIDE = 7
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


def dice_height(zoom: float) -> float:
    """With the kept dice over the hurdles."""
    return 2 * CAPTION * zoom + DIE_PLACE + GAP + HURDLES


def widest_square(setup: BoardSetup, side: float = NARROWEST_MAT) -> float:
    """That leaves this much beside a row of ten, for the landing mat."""
    return (setup.room.width - 2 * PAD - side) / ROW


def widest_with_the_start_beside(rules: Rules, setup: BoardSetup) -> float:
    """A long track saves a row by having its start under the landing mat. It is 0 where that cannot be."""
    is_long = len(parts.in_rows(range(rules.target))) >= FEWEST_LANES_BESIDE
    return widest_square(setup, NARROWEST_SIDE) if is_long and setup.zoom == 1 else 0


def landing_mat(setup: BoardSetup, square: float) -> float:
    """Its width."""
    return min(setup.room.width - 2 * PAD - ROW * square, max(2 * square, NARROWEST_SIDE))


def first_column(setup: BoardSetup, square: float) -> float:
    """Where both tracks begin, so that each number to beat stands over the same total."""
    return (setup.room.width - ROW * square + landing_mat(setup, square)) / 2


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

    def ladder(self, y: float) -> None:
        mat = landing_mat(self.setup, self.square)
        x, words = first_column(self.setup, self.square) - mat, parts.after_the_ladder(self.square, mat)
        middle = y + words.y + (words.height - CAPTION * self.setup.zoom) / 2
        self.caption("to_beat", x + words.x, middle, words.width, "centre")
        figure = parts.ladder(self.setup, self.rules.players, self.square, mat)
        self.scenery += [Place(x, y, figure.behind)] if figure.behind else []  # Or its sky would hide the caption.
        self.pin(x, y, figure.picture.width, replace(figure, behind=None))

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

    def start_beside(self, side: Area) -> None:
        x, y, width, _ = side
        places = parts.start_beside(self.setup, self.rules.players, width)
        self.caption("score", x, y + 1, width, "centre")
        self.pin(x, y + CAPTION + GAP, width, places)
        top = y + CAPTION + 2 * GAP + places.picture.height
        if self.rules.rounds and (
            laps := parts.laps_beside(self.setup, self.rules.rounds, Size(width, side.foot - top))
        ):
            self.pin(x, top, width, laps)

    def track(self, x: float, y: float, side: float = 0) -> None:
        """The start takes the first row, or else a `side` this wide."""
        square, scores, first_row = self.square, range(1, self.rules.target + 1), 0 if side else 1
        width, height = ROW * square, (track_rows(self.rules) - 1 + first_row) * square
        kerb = Rect(
            -KERB - side, -KERB / 2, side + width + 2 * KERB, height + 1.5 * KERB, solid(world.CLAY), world.CORNER
        )
        self.scenery.append(Place(x, y, Picture(width, height, [kerb])))
        if side:
            self.start_beside(Area(x - side, y, side - parts.BESIDE_THE_MAT, height))
        else:
            self.start(x, y, width, square - 0.6)
        for row, numbers in enumerate(parts.in_rows(scores), first_row):
            lane = parts.lane(self.setup, numbers, square, ROW, self.rules.target)
            self.pin(x, y + row * square, width, lane)


def track_rows(rules: Rules) -> int:
    """The start takes one."""
    return ceil(rules.target / ROW) + 1


def one_page(rules: Rules, setup: BoardSetup, square: float) -> Poster:
    """Height that a short track leaves goes to the dice first, and then to a stadium and a podium."""
    ground, (width, height) = Field(rules, setup, square), setup.room
    main, ladder = width - 2 * PAD, LADDER_ROWS * square + GAP
    side = landing_mat(setup, square) if square <= widest_with_the_start_beside(rules, setup) else 0
    free = height - (track_rows(rules) - bool(side)) * square - ladder - 3 * GAP - KERB
    spare = max(0, free - dice_height(setup.zoom))
    prizes = min(spare / 3, TALLEST_PODIUM) if spare / 3 >= SMALLEST_PODIUM else 0
    sky = ground.stadium(main, (spare - prizes) * STADIUM_SHARE)
    dice = Area(PAD, sky + GAP, main, free - sky - prizes)
    ground.dice(dice)
    ground.ladder(dice.foot + GAP)
    ground.track(first_column(setup, square), dice.foot + GAP + ladder, side)
    ground.podium(main, prizes, height)
    return ground.poster(height)


def two_pages(rules: Rules, setup: BoardSetup, square: float) -> list[Poster]:
    """The dice and the number to beat fill the first, so that the track is whole on the second."""
    first, second, (width, height) = Field(rules, setup, square), Field(rules, setup, square), setup.room
    main, left = width - 2 * PAD, (width - ROW * square) / 2
    ladder = height - PAD - LADDER_ROWS * square
    sky = first.stadium(main, (ladder - 2 * GAP - dice_height(setup.zoom)) * STADIUM_SHARE)
    first.dice(Area(PAD, sky + GAP, main, ladder - sky - 2 * GAP))
    first.ladder(ladder)
    second.track(left, PAD)
    second.podium(main, min(height - track_height(rules, square), TALLEST_PODIUM), height)
    return [first.poster(height), second.poster(height)]


def track_height(rules: Rules, square: float) -> float:
    """On a page of its own."""
    return track_rows(rules) * square + 2 * PAD
