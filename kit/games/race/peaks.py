"""Mountains, near and far."""

from typing import NamedTuple

from kit.games.race import props
from kit.games.race.props import polygon
from kit.page.shapes import Paint, Pen, Point, Shape, solid

SKY = Paint("#dff0fc")
FAR = Paint("#c5dbef")
ROCK = Pen(Paint("#a9825a"), Paint("#f1dcbf"), 0.4)
SHADOW = Paint("#e2c59f")
GRASS = Paint("#cdeab6")
CORNER = 3.0
FAR_SNOW = 8.0  # The deepest cap on a distant peak.
LOWEST_WITH_A_FACE = 3.5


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
