"""A sports field, on which the mat's parts are set out for a page, a slide or the screen."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from kit.games.desk_jogging import world
from kit.games.desk_jogging.athletes import podium
from kit.games.desk_jogging.mat import parts
from kit.games.desk_jogging.mat.key import key
from kit.games.desk_jogging.mat.parts import BETWEEN_DICE, ROW
from kit.games.desk_jogging.rules import Rules
from kit.maths.groups import DICE
from kit.page.blocks import Figure, Pinned, Poster, Text
from kit.page.markup import plain
from kit.page.shapes import Align, Area, Label, Picture, Place, Rect, Shape, Size, solid
from kit.pictures import art
from kit.pictures.track import CLAY
from kit.teaching.equipment import BoardSetup

PAD = 3.0
GAP = 2.0
KERB = 1.4
CAPTION = 5.6  # One line, at 12 pt.
DIE_PLACE = 17.0
LARGEST_DIE_PLACE = 22.0
HURDLES = 29.0
KEPT_CAPTION = 41.0  # Its width, at 12 pt.
SMALLEST_STADIUM = 26.0
SKY_SHARE = 0.8  # Of the stadium.
SMALLEST_PODIUM = 24.0


def dice_height(zoom: float) -> float:
    """The height that the kept dice and the hurdles need, to stand one over the other."""
    return 2 * CAPTION * zoom + DIE_PLACE + GAP + HURDLES


@dataclass
class Field:
    """Things are put on it one part at a time, in reading order. It then becomes a poster, or one picture."""

    rules: Rules
    setup: BoardSetup
    things: list[tuple[float, float, float, Figure | Text]] = field(default_factory=list)  # With x, y and width.
    scenery: list[Place] = field(default_factory=list)
    sky: float = 0
    has_key: bool = False

    def poster(self, height: float, corner: float = world.CORNER) -> Poster:
        size = Size(self.setup.room.width, height)
        pinned = [Pinned(x, y, width, [thing]) for x, y, width, thing in self.things]
        return Poster(size, pinned, [self._ground(size, corner), *self.scenery])

    def figure(self, alt: str) -> Figure:
        """As one picture that fills the room. Its captions are centred."""
        size, shapes = self.setup.room, list[Shape]()
        for x, y, width, thing in self.things:
            if isinstance(thing, Text):
                shapes.append(Label(x + width / 2, y + CAPTION / 2, plain(thing.markup), bold=True))
            else:
                shapes.append(Place(x, y, thing.picture))
        return Figure(Picture(*size, shapes), alt, behind=Picture(*size, [self._ground(size), *self.scenery]))

    def _ground(self, size: Size, corner: float = world.CORNER) -> Place:
        ground = [Rect(0, 0, *size, solid(world.GRASS), corner)]
        ground += [Rect(0, 0, size.width, self.sky, solid(world.SKY))] if self.sky else []
        return Place(0, 0, Picture(*size, ground, trimmed=corner or None))

    def put(self, x: float, y: float, figure: Figure) -> None:
        """The figure's scenery joins the field's, where it can hide no caption."""
        self.scenery += [Place(x, y, figure.behind)] if figure.behind else []
        self.things.append((x, y, figure.picture.width, replace(figure, behind=None)))

    def caption(self, name: str, x: float, y: float, width: float, align: Align = "left") -> None:
        self.things.append((x, y, width, Text(self.setup.say(f"board.{name}"), "subheading", align)))

    def stadium(self, height: float) -> float:
        """Puts a stadium at the top, if this is height enough. Returns the height that it took."""
        if height < SMALLEST_STADIUM:
            return 0
        self.scenery.append(Place(PAD, 0, world.stadium(self.setup.room.width - 2 * PAD, height)))
        self.sky = height * SKY_SHARE
        return height

    def podium(self, area: Area) -> None:
        if area.height >= SMALLEST_PODIUM:
            scale = min((area.height - PAD) / podium().height, area.width / podium().width)
            self.scenery.append(podium().standing(area.middle[0], area.foot - PAD, scale))

    def dice(self, area: Area) -> None:
        """The kept dice go over the hurdles, or beside them where there is little height."""
        x, y, width, height = area
        line, spare = CAPTION * self.setup.zoom, height - dice_height(self.setup.zoom)
        if spare >= 0:
            size = min(DIE_PLACE + spare / 4, LARGEST_DIE_PLACE)
            places, kept_width = parts.kept(self.setup, size, DICE), width
            hurdles = Area(x, y + line + size + GAP, width, height - line - size - GAP)
            beside = width - places.picture.width - GAP
            by_the_dice = Area(area.right - beside + GAP, y + line, beside - GAP, size + GAP - 0.5)
            beside -= self._key(by_the_dice, is_centred=False)
            self.scenery.append(Place(area.right - beside, y, world.runners(beside, size + line - 1)))
        else:
            places = parts.kept(self.setup, min((height - line - BETWEEN_DICE) / 2, DIE_PLACE), 2)
            kept_width = KEPT_CAPTION * self.setup.zoom
            hurdles = Area(x + kept_width, y, width - kept_width, height)
        self.caption("kept", x, y, kept_width)
        self.put(x, y + line, places)
        self.caption("groups", hurdles.x, hurdles.y, hurdles.width)
        self.put(hurdles.x, hurdles.y + line, parts.hurdles(self.setup, Size(hurdles.width, hurdles.height - line - 1)))

    def _key(self, area: Area, is_centred: bool) -> float:
        """Puts what the faces are worth here, once, if there is room. Returns the width that it took."""
        if self.has_key or not (card := key(self.setup, self.rules.worth, Size(area.width, area.height))):
            return 0
        self.has_key = True
        self.put(area.x + is_centred * (area.width - card.picture.width) / 2, area.y, card)
        return card.picture.width + 2 * GAP

    def ladder(self, x: float, y: float, square: float, landing_mat: float) -> None:
        """The numbers to beat start at x, after a landing mat of this width. The caption ends their last row."""
        numbers, rows = self.rules.numbers_to_beat, parts.ladder_rows(self.rules)
        free = min(ROW, rows * ROW - len(numbers)) * square
        top = y + (rows - 0.5) * square - CAPTION * self.setup.zoom / 2
        self.caption("to_beat", x + ROW * square - free, top, free, "centre")
        self.put(x - landing_mat, y, parts.ladder(self.setup, self.rules, numbers, square, rows, landing_mat))

    def start(self, area: Area) -> None:
        """The caption, the start and the rounds go down an upright area. Along a wide one, runners follow them."""
        is_upright, line = area.height > area.width, CAPTION * self.setup.zoom

        def after(taken: Size | Picture) -> Area:
            right, down = (0, taken.height + GAP) if is_upright else (taken.width + GAP, 0)
            return Area(area.x + right, area.y + down, area.width - right, area.height - down)

        word = Size(area.width if is_upright else parts.WORD.width * self.setup.zoom, line)
        self.caption("score", area.x, area.y + 1 if is_upright else area.middle[1] - line / 2, word.width, "centre")
        area = after(Size(word.width - GAP, line))
        places = parts.start(self.setup, self.rules.players, Size(area.width, area.height), is_upright)
        self.put(area.x, area.y, places)
        area = after(places.picture)
        if rings := parts.rounds(self.setup, self.rules.rounds, Size(area.width, area.height), is_upright):
            self.put(area.x, area.y, rings)
            area = after(rings.picture)
        if is_upright:
            self._key(area, is_centred=True)
        else:
            self.scenery.append(Place(area.x, area.y, world.runners(max(area.width, 0), area.height - 0.5)))

    def lanes(self, x: float, y: float, square: float, lanes: Sequence[range]) -> None:
        """Rows of the track, one under another. An empty one stands for those that are left out."""
        for row, numbers in enumerate(lanes):
            if numbers:
                self.put(x, y + row * square, parts.lane(self.setup, self.rules, numbers, square, ROW))
            else:
                self.put(x, y + row * square, Figure(art.padded(art.sign("…", bold=True), ROW * square), ""))

    def track(self, x: float, y: float, square: float, lanes: Sequence[range], start: Area) -> None:
        """The lanes, from this corner, and the start, which is over or beside them. Clay lies under both."""
        width, height = x + ROW * square - start.x, y + len(lanes) * square - start.y
        clay = Rect(-KERB, -KERB / 2, width + 2 * KERB, height + 1.5 * KERB, solid(CLAY), world.CORNER)
        self.scenery.append(Place(start.x, start.y, Picture(width, height, [clay])))
        self.start(start)
        self.lanes(x, y, square, lanes)
