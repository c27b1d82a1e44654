"""The printed mat: how large its squares are, and whether it takes one page, two, or flows down several."""

from dataclasses import dataclass
from math import ceil, floor

from kit.errors import BadInput
from kit.games.desk_jogging.mat import parts
from kit.games.desk_jogging.mat.field import CAPTION, GAP, KERB, PAD, SMALLEST_PODIUM, Field, dice_height
from kit.games.desk_jogging.mat.parts import ROW, in_rows, ladder_rows
from kit.games.desk_jogging.rules import Rules
from kit.page.blocks import Block, Figure, Poster, Text, Together
from kit.page.boards import COUNTERS, Mat, down_to_a_tenth, too_large
from kit.page.shapes import Area
from kit.teaching.equipment import BoardSetup

SMALLEST_SQUARE = 12.5
SMALL_SQUARE = 14.0  # Only larger ones give up width to the landing mat.
LARGEST_FLOWING_SQUARE = 17.0
LOW_DICE = CAPTION + 24  # The least height for the kept dice and the hurdles, side by side.
ROOMY_DICE = 34.0  # The height that they have unless squares would be too small.
NARROWEST_MAT = 10.0
NARROWEST_SIDE = 26.0  # For the start, beside the track.
FEWEST_LANES_BESIDE = 7
STADIUM_SHARE = 0.72  # Of the spare height that the podium leaves.
TALLEST_PODIUM = 50.0
EDGES = 4 * GAP + KERB  # Over, between and under the parts of one page.


def mat(rules: Rules, setup: BoardSetup) -> Mat:
    largest = _largest_on_one_page(rules, setup, LOW_DICE if setup.zoom == 1 else dice_height(setup.zoom))
    if setup.square and setup.square < (least := parts.least_square(setup, rules)) and not rules.worth.is_plain:
        raise BadInput("pages.square_too_small", "square", square=setup.square, least=ceil(least))
    square = setup.square or _usual_square(rules, setup, largest)
    pages, (width, height) = _Pages(rules, setup, square), setup.room
    if square <= largest:
        return Mat([pages.one()], square)
    if square > (most := min(width, height * 0.8)):
        raise too_large(square, most)
    if pages.has_ladder and pages.track_height + 2 * PAD <= height:
        return Mat(pages.two(), square)
    return Mat(pages.flowing(), square, wants_width=ROW * square)


def _usual_square(rules: Rules, setup: BoardSetup, largest_on_one_page: float) -> float:
    """The size when none is asked for. It leaves the dice more room, unless a common counter would then not fit."""
    smallest = max(SMALLEST_SQUARE, parts.least_square(setup, rules))
    if setup.zoom != 1 or largest_on_one_page < smallest:
        return max(min(floor(setup.room.width / ROW), LARGEST_FLOWING_SQUARE), smallest)
    beside_a_wide_mat = max(down_to_a_tenth((setup.room.width - 2 * PAD) / (ROW + 2)), SMALL_SQUARE, smallest)
    largest = min(largest_on_one_page, beside_a_wide_mat)
    roomy = min(_largest_on_one_page(rules, setup, ROOMY_DICE), largest)
    return max([roomy, *(size for size in (smallest, *COUNTERS) if size <= largest)])


def _largest_on_one_page(rules: Rules, setup: BoardSetup, dice: float) -> float:
    """The largest square that leaves the dice this much height."""
    rows, height = len(_lanes(rules)) + ladder_rows(rules), setup.room.height - dice - EDGES
    with_the_start_over = min(_widest(setup, NARROWEST_MAT), height / (rows + 1))
    return down_to_a_tenth(max(with_the_start_over, min(_widest_with_the_start_beside(rules, setup), height / rows)))


def _widest(setup: BoardSetup, side: float) -> float:
    """The largest square that leaves this much width beside a row of ten."""
    return (setup.room.width - 2 * PAD - side) / ROW


def _widest_with_the_start_beside(rules: Rules, setup: BoardSetup) -> float:
    """A long track saves a row by having its start under the landing mat. This is 0 where it cannot."""
    return _widest(setup, NARROWEST_SIDE) if len(_lanes(rules)) >= FEWEST_LANES_BESIDE and setup.zoom == 1 else 0


def _lanes(rules: Rules, across: int = ROW) -> list[range]:
    return in_rows(range(1, rules.finish + 1), across)


@dataclass
class _Pages:
    """The mat's pages, once the size of its squares is known."""

    rules: Rules
    setup: BoardSetup
    square: float

    def __post_init__(self) -> None:
        (self.width, self.height), square = self.setup.room, self.square
        self.landing_mat = min(self.width - 2 * PAD - ROW * square, max(2 * square, NARROWEST_SIDE))
        self.left = (self.width - ROW * square + self.landing_mat) / 2  # Of the ladder's squares and the track's.
        self.track_height = (len(_lanes(self.rules)) + 1) * square  # With the start over it.
        self.top_height = dice_height(self.setup.zoom) + ladder_rows(self.rules) * square + 2 * GAP
        self.has_ladder = square <= _widest(self.setup, NARROWEST_MAT) and self.top_height + PAD <= self.height

    def one(self) -> Poster:
        """Height that a short track leaves goes to the dice first, and then to a stadium and a podium."""
        is_start_beside = self.square <= _widest_with_the_start_beside(self.rules, self.setup)
        over_the_track = self.height - self.track_height + is_start_beside * self.square - 2 * GAP - KERB
        third = (over_the_track - self.top_height) / 3
        podium = min(third, TALLEST_PODIUM) if third >= SMALLEST_PODIUM else 0
        field = self._dice_and_ladder(over_the_track - podium)
        self._track(field, self.left, over_the_track - podium + GAP, is_start_beside, podium)
        return field.poster(self.height)

    def two(self) -> list[Poster]:
        """The dice and the ladder fill the first, so that the track is whole on the second."""
        second, podium = Field(self.rules, self.setup), min(self.height - self.track_height - 2 * PAD, TALLEST_PODIUM)
        self._track(second, (self.width - ROW * self.square) / 2, PAD, False, podium)
        return [field.poster(self.height) for field in (self._dice_and_ladder(self.height - PAD), second)]

    def flowing(self) -> list[Block]:
        """Each row of squares is a block, so that a page may end after any. Rows are short if ten would not fit."""
        rules, setup, square = self.rules, self.setup, self.square
        across = next(n for n in (ROW, 5, 4, 3, 2, 1) if n * square <= self.width)
        left = self.left if self.has_ladder else (self.width - across * square) / 2

        def on_grass(row: Figure) -> Poster:
            field = Field(rules, setup)
            field.put(left, 0, row)
            return field.poster(square, corner=0)

        if self.has_ladder:
            top: list[Block] = [self._dice_and_ladder(self.top_height).poster(self.top_height + GAP)]
        else:
            dice, rows = Field(rules, setup), [range(1), *in_rows(rules.numbers_to_beat, across)]
            dice.dice(Area(PAD, GAP, self.width - 2 * PAD, dice_height(setup.zoom)))
            rungs = Together([on_grass(parts.rungs(setup, rules, row, square)) for row in rows], gap=0, loose=True)
            top = [
                dice.poster(dice_height(setup.zoom) + 2 * GAP),
                Text(setup.say("board.to_beat"), "subheading"),
                rungs,
            ]
        start, size = Field(rules, setup), min(square - 1, parts.LARGEST_START)
        start.start(Area(PAD, 0.5, self.width - 2 * PAD, size))
        first, *others = (on_grass(parts.lane(setup, rules, row, square, across)) for row in _lanes(rules, across))
        return [*top, Together([Together([start.poster(size + 1), first], gap=0), *others], gap=0, loose=True)]

    def _dice_and_ladder(self, height: float) -> Field:
        """A field on which they fill this height, under a stadium if there is enough to spare."""
        field, ladder = Field(self.rules, self.setup), height - ladder_rows(self.rules) * self.square
        spare = height - self.top_height
        sky = field.stadium(spare * STADIUM_SHARE)
        field.dice(Area(PAD, sky + GAP, self.width - 2 * PAD, dice_height(self.setup.zoom) + spare - sky))
        field.ladder(self.left, ladder, self.square, self.landing_mat)
        return field

    def _track(self, field: Field, x: float, y: float, is_start_beside: bool, podium: float) -> None:
        """Puts the track here, and a podium of this height at the foot of the page."""
        square, lanes = self.square, _lanes(self.rules)
        if is_start_beside:
            side = Area(x - self.landing_mat, y, self.landing_mat - parts.BESIDE_THE_MAT, len(lanes) * square)
            field.track(x, y, square, lanes, side)
        else:
            field.track(x, y + square, square, lanes, Area(x, y, ROW * square, square - 0.6))
        field.podium(Area(PAD, self.height - podium, self.width - 2 * PAD, podium))
