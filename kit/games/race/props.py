"""The things that stand in Race's world. Each is drawn once, at a handy size, and scaled where it is placed."""

from math import cos, sin, tau

from kit.page import curves
from kit.page.shapes import Circle, Line, Paint, Pen, Picture, Point, Rect, Shape, solid
from kit.remembering import remembered

WHITE = Paint("#ffffff")
BARK = Paint("#8a6240")
RED = Paint("#e8542c")
YELLOW = Paint("#ffd84d")
SLATE = Paint("#5d7189")
TEAL = Paint("#6cc7c9")
TIMBER = Pen(BARK, Paint("#c99a66"), 0.3)


def polygon(pen: Pen, *corners: Point) -> Line:
    return Line(corners, pen, closed=True)


@remembered
def sun() -> Picture:
    ray = Pen(Paint("#ffc933"), width=0.7)
    turns = [tau * n / 12 for n in range(12)]
    rays = [Line(tuple((9 + r * cos(turn), 9 + r * sin(turn)) for r in (6.9, 8.7)), ray) for turn in turns]
    eyes = [Circle(x, 8, 0.35, Pen(BARK, BARK)) for x in (7.1, 10.9)]
    smile = curves.hop((6.8, 10.2), (11.2, 10.2), -1.6, Pen(BARK, width=0.4))
    return Picture(18, 18, [*rays, Circle(9, 9, 5.7, solid(YELLOW)), *eyes, smile], shared=True)


@remembered
def cloud() -> Picture:
    puffs = ((-1, 9), (-1, 3.6), (4, 4.2), (4, -0.8), (12, -1.6), (13.4, 3), (15.5, 1), (19, 2.4), (18.6, 5))
    outline = curves.straight_on([(3.4, 9), *puffs, (23, 4.6), (23, 9), (19, 9)], (3.4, 9))
    return Picture(22, 9, [Line(outline, solid(WHITE), closed=True, curved=True)], shared=True)


@remembered
def birds() -> Picture:
    pen = Pen(SLATE, width=0.35)
    wings = [
        curves.smooth([(x, y), (x + side * span / 2, y - span * 0.42), (x + side * span, y - span * 0.3)], pen)
        for x, y, span in ((3, 5, 3), (9.6, 2, 2.3))
        for side in (-1, 1)
    ]
    return Picture(12, 5.5, wings, shared=True)


@remembered
def balloon() -> Picture:
    def gore(reach: float, paint: Paint) -> Line:
        neck = reach * 0.25
        left = ((8 - reach * 0.55, 13), (8 - reach, 11), (8 - reach, 7.4), (8 - reach, 3), (8 - reach * 0.55, 0))
        right = [(16 - x, y) for x, y in reversed(left)]
        outline = ((8 - neck, 16.5), *left, (8, 0), *right, (8 + neck, 16.5))
        return Line(outline, Pen(BARK, paint, 0.25), closed=True, curved=True)

    lines = [Line(((8 + side * 2, 16.5), (8 + side * 1.5, 19.5)), Pen(BARK, width=0.25)) for side in (-1, 1)]
    gores = [gore(8, Paint("#ff9470")), gore(5.4, Paint("#fff3c4")), gore(2.2, TEAL)]
    return Picture(16, 22.5, [*lines, *gores, Rect(6, 19.3, 4, 3, TIMBER, 0.7)], shared=True)


@remembered
def pine() -> Picture:
    needles = Pen(Paint("#3f8a55"), Paint("#93d09b"), 0.3)
    tiers = [
        polygon(needles, (5, tip), (5 + reach, hem), (5 - reach, hem))
        for tip, hem, reach in ((6, 14.5, 5), (3, 10.3, 4), (0, 6, 2.9))
    ]
    return Picture(10, 17, [Rect(4.1, 14, 1.8, 3, TIMBER), *tiers], shared=True)


@remembered
def flower() -> Picture:
    rim = [(2 + r * sin(tau * n / 10), 2 - r * cos(tau * n / 10)) for n, r in enumerate((2, 1.1) * 5)]
    stalk = Line(((2, 3), (2, 6), (3.4, 4.6)), Pen(Paint("#3f8a55"), width=0.3))
    petals = curves.smooth(rim, solid(Paint("#ffa9bd")), closed=True)
    return Picture(4, 6, [stalk, petals, Circle(2, 2, 0.7, solid(YELLOW))], shared=True)


@remembered
def tent() -> Picture:
    side, front, door = (Pen(BARK, Paint(paint), 0.35) for paint in ("#ff9f6e", "#ffc999", "#fff3c4"))
    shapes = [
        polygon(side, (8, 1), (19, 1), (26, 15), (15, 15)),
        polygon(front, (8, 1), (15.5, 15), (0.5, 15)),
        polygon(door, (8, 5.5), (11.2, 15), (4.8, 15)),
        Line(((7, -0.8), (8, 1), (9, -0.8)), Pen(BARK, width=0.45)),
    ]
    return Picture(26, 15, shapes, shared=True)


@remembered
def campfire() -> Picture:
    flame = [(4, 0), (5.2, 2.6), (6.5, 5), (4, 7.4), (1.5, 5), (2.4, 2.6), (3.2, 3)]
    heart = [(4, 3.8), (5.1, 6), (4, 7.2), (2.9, 6)]
    shapes: list[Shape] = [
        curves.smooth(flame, solid(Paint("#ff9440")), closed=True),
        curves.smooth(heart, solid(YELLOW), closed=True),
        Rect(0, 7, 8, 1.7, TIMBER, 0.8),
    ]
    return Picture(8, 8.7, shapes, shared=True)


@remembered
def goat() -> Picture:
    """A white goat that looks to the right."""
    coat, horn = Pen(BARK, WHITE, 0.3), Pen(BARK, width=0.6)
    shapes: list[Shape] = [
        *(Rect(x, 8.5, 1.1, 4.5, coat, 0.4) for x in (1.9, 3.5, 7.2, 8.8)),
        polygon(coat, (1.8, 6.8), (0, 4.4), (2.8, 5.6)),
        curves.smooth([(1.2, 7.2), (3, 5.4), (7.4, 5.3), (9.4, 3), (11, 4.4), (10, 9.2), (3, 9.9)], coat, closed=True),
        curves.smooth([(10.4, 2.4), (9.5, 0.5), (7.6, 0.4)], horn),
        polygon(coat, (11.4, 5), (12.7, 5), (11.9, 7.2)),
        curves.smooth([(9.2, 3), (10.8, 2), (13.6, 4.2), (12.6, 5.4), (10, 4.8)], coat, closed=True),
        curves.ellipse(8.6, 3, 1.2, 0.5, coat),
        Circle(11.3, 3.4, 0.2, Pen(BARK, BARK)),
    ]
    return Picture(14, 13, shapes, shared=True)


@remembered
def mountaineer() -> Picture:
    """A woman who hangs on a rope, with her boots against a cliff on the right."""
    skin, coat = Pen(BARK, Paint("#e9b98c"), 0.25), Paint("#3fb0b5")
    sleeve, trousers = Pen(coat, width=1.5), Pen(SLATE, width=1.7)
    shapes: list[Shape] = [
        Line(((13.6, 0), (6.4, 14.4)), Pen(BARK, width=0.45)),
        curves.smooth([(6.4, 14.4), (6, 17.5), (7.4, 20.5)], Pen(BARK, width=0.45)),
        Line(((6, 14.8), (9.6, 13.2), (11.6, 14)), trousers),
        Line(((6, 15), (8.8, 16.8), (11.4, 18)), trousers),
        *(Rect(x, y, 1.5, 2.8, Pen(BARK, BARK), 0.6) for x, y in ((11.4, 12.2), (11.2, 16.3))),
        Rect(0.9, 9.2, 3.4, 4.8, Pen(BARK, YELLOW, 0.25), 1.2),
        Line(((5, 10.4), (5.8, 13.8)), Pen(coat, width=3.6)),
        Line(((5.4, 10.2), (8, 9.8), (9.4, 8.2)), sleeve),
        Circle(9.6, 7.9, 0.85, skin),
        Circle(4.6, 6.2, 2.5, skin),
        Line(((1.8, 6), (1.2, 1.8), (6.8, 1.2), (7.4, 4.9)), Pen(BARK, RED, 0.25), closed=True, curved=True),
        Circle(5.8, 6.1, 0.2, Pen(BARK, BARK)),
        curves.hop((4.5, 7.3), (6, 7.3), -0.5, Pen(BARK, width=0.25)),
    ]
    return Picture(14, 21, shapes, shared=True)


@remembered
def pennant() -> Picture:
    """A red flag. Its pole is in the middle, so that it can stand on a peak."""
    cloth = ((5, 0.2), (6.6, 0.2), (8, 1.6), (10, 1.9), (8.4, 3), (6.6, 3.2), (5, 4))
    pole = Line(((5, 0), (5, 7)), Pen(BARK, width=0.5))
    return Picture(10, 7, [Line(cloth, solid(RED), closed=True, curved=True), pole], shared=True)
