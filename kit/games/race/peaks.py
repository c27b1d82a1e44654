"""Mountains, and the band of them that heads a pupil's page."""

from typing import NamedTuple

from kit.games.race import props
from kit.games.race.props import polygon
from kit.page.shapes import Paint, Pen, Picture, Point, Rect, Shape, Size, solid
from kit.remembering import remembered

SKY = Paint("#dff0fc")
FAR = Paint("#c5dbef")
ROCK = Pen(Paint("#a9825a"), Paint("#f1dcbf"), 0.4)
SHADOW = Paint("#e2c59f")
GRASS = Paint("#cdeab6")
CORNER = 3.0
FAR_SNOW = 8.0  # The deepest cap on a distant peak.
LOWEST_WITH_A_FACE = 3.5
WIDEST_MOTIF = 4.6  # Times the band's height.


class Peak(NamedTuple):
    left: Point
    tip: Point
    right: Point

    def down(self, across: float, share: float) -> Point:
        """A point this share of the way down from the tip: on the left side at -1, and on the right at 1."""
        (x, y), foot = self.tip, self.left if across < 0 else self.right
        return x + (foot[0] - x) * share * abs(across), y + (foot[1] - y) * share

    def hides(self, point: Point) -> bool:
        share = (point[1] - self.tip[1]) / (self.left[1] - self.tip[1])
        return 0 < share <= 1 and self.down(-1, share)[0] < point[0] < self.down(1, share)[0]

    def snow(self, share: float, pen: Pen) -> Shape:
        hem = ((1, 1), (0.45, 0.82), (0.05, 1.18), (-0.42, 0.84), (-1, 1))
        return polygon(pen, self.tip, *(self.down(across, share * drop) for across, drop in hem))

    def in_the_distance(self) -> list[Shape]:
        return [
            polygon(solid(FAR), *self),
            self.snow(min(0.28, FAR_SNOW / (self.left[1] - self.tip[1])), solid(props.WHITE)),
        ]

    def face(self) -> list[Shape]:
        """The shade and snow on a peak whose rock is already drawn. A low one is all snow."""
        if self.left[1] - self.tip[1] < LOWEST_WITH_A_FACE:
            return [polygon(ROCK._replace(fill=props.WHITE), *self)]
        shade = (self.down(0.97, 0.3), self.down(0.95, 1), self.down(0.2, 1), self.down(0.42, 0.72), self.down(0, 0.4))
        return [polygon(solid(SHADOW), *shade), self.snow(0.46, ROCK._replace(fill=props.WHITE))]


@remembered
def band(size: Size, words_reach: float) -> Picture:
    width, height = size
    shapes: list[Shape] = [Rect(0, 0, width, height, solid(SKY), CORNER)]
    room = min((width - words_reach) / height, WIDEST_MOTIF)
    unit = height / 20  # The props are drawn for a band of this height.

    def peak(from_right: float, rise: float, reach: float) -> Peak:
        x = width - from_right * height
        return Peak((x - reach * height, height), (x, height * (1 - rise)), (x + reach * height, height))

    if room >= WIDEST_MOTIF:
        shapes += [props.cloud().centred(width - 4 * height, height * 0.34, unit * 0.7)]
    if room >= 3.5:
        shapes += [props.sun().centred(width - 2.95 * height, height * 0.33, unit * 0.55)]
        shapes += peak(2.4, 0.62, 0.9).in_the_distance()
    near = [peak(0.75, 0.68, 0.7)] if room >= 1.5 else []
    if room >= 2.4:
        shapes += [*peak(1.3, 0.85, 1).in_the_distance(), *peak(0.15, 0.7, 0.8).in_the_distance()]
        near.insert(0, peak(1.65, 0.5, 0.6))
    for each in near:
        shapes += [polygon(ROCK, *each), *each.face(), props.pennant().standing(*each.tip, unit * 0.72)]
    trees = [(0.16, 0.5), (2.2, 0.42), (3.2, 0.36), (3.45, 0.48)]
    shapes += [props.pine().standing(width - x * height, height, unit * k) for x, k in trees if x + 0.2 < room]
    if room >= 3.5:
        shapes.append(props.tent().standing(width - 2.7 * height, height, unit * 0.42))
    return Picture(width, height, shapes, shared=True, trimmed=CORNER)
