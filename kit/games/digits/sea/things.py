"""What floats, grows or lies in the sea, and what is over it."""

from itertools import pairwise
from math import cos, sin, tau

from kit.games.digits.sea import paints
from kit.games.digits.sea.paints import blob, drawing, leaf, smile, stroke
from kit.page.curves import ellipse, straight_on, through
from kit.page.shapes import Circle, Ink, Line, Pen, Picture, Point, Rect, Shape, solid
from kit.remembering import remembered

RIBS = 7


@remembered
def boat() -> Picture:
    hull = through([(0.5, 17), (3.6, 22), (8, 24), (20, 24), (24.4, 22), (27.5, 17)])
    mainsail = straight_on(through([(14.8, 3.6), (21.4, 8.6), (25, 15.4)]), (14.8, 15.4))
    shapes: list[Shape] = [
        stroke(paints.BROWN, (14, 0.5), (14, 17), width=0.7),
        Line(((14, 0.4), (19, 1.7), (14, 3)), paints.RED, closed=True),
        Line(mainsail, paints.WHITE, closed=True, curved=True),
        Line(((13.2, 4.6), (13.2, 15.4), (4, 15.4)), paints.YELLOW, closed=True),
        Line(hull, paints.RED, closed=True, curved=True),
        *(Circle(x, 19.4, 1.05, paints.WHITE) for x in (9, 14, 19)),
    ]
    return drawing(28, 24.5, shapes)


@remembered
def sun() -> Picture:
    turns = [tau * n / 12 for n in range(12)]
    rays = [stroke(paints.YELLOW, *((7 + r * cos(a), 7 + r * sin(a)) for r in (5.3, 6.8)), width=0.5) for a in turns]
    eyes = [Circle(x, 6.2, 0.42, solid(Ink.DARK)) for x in (5.6, 8.4)]
    return drawing(14, 14, [*rays, Circle(7, 7, 4.3, paints.YELLOW), *eyes, smile(7, 7.9, 3)])


@remembered
def weed(pen: Pen) -> Picture:
    def frond(root: float, lean: float, height: float) -> Line:
        sways = ((0.8, 1, 1), (0.55, -0.7, 1.4), (0.28, 0.7, 1.3), (0.02, 0, 0.6))  # Height, sway and half-width.
        spine = [(root + lean * up + sway, 30 - height * up, half) for up, sway, half in sways]
        right, left = [(x + half, y) for x, y, half in spine], [(x - half, y) for x, y, half in reversed(spine)]
        return leaf(pen, (root + lean, 30 - height), *right, *left)

    return drawing(12, 30, [frond(4.6, -3.6, 20), frond(7.2, 3, 23), frond(6, -0.4, 29.6)])


@remembered
def bubbles() -> Picture:
    rising = ((1.6, 9, 0.7), (3.6, 5.8, 1.05), (2, 1.8, 1.5))
    return drawing(5, 10, [Circle(x, y, radius, paints.WHITE._replace(width=0.25)) for x, y, radius in rising])


@remembered
def pebbles() -> Picture:
    return drawing(9, 4, [ellipse(3.2, 2, 3, 1.8, paints.BROWN), ellipse(6.9, 2.8, 1.8, 1.1, paints.PINK)])


@remembered
def scallop(pen: Pen) -> Picture:
    hinge = (22.0, 33.0)

    def on_the_rim(rib: float, reach: float = 1) -> Point:
        turn = (rib / RIBS - 0.5) * tau * 0.6
        return 22 + 19.6 * reach * sin(turn), 18.4 - 16 * reach * cos(turn)

    rim: list[Point] = [on_the_rim(0)]
    for rib, following in pairwise(range(RIBS + 1)):
        rim += [on_the_rim(rib + 0.2, 1.17), on_the_rim(following - 0.2, 1.17), on_the_rim(following)]
    ribs = [stroke(pen, hinge, on_the_rim(rib), width=0.25) for rib in range(1, RIBS)]
    fan = Line(straight_on(rim, hinge), pen, closed=True, curved=True)
    return drawing(44, 34, [Rect(14, 27, 16, 6.6, pen, 1.6), fan, *ribs])


@remembered
def cloud() -> Picture:
    puffs = ((1.6, 6.6), (0.6, 4.6), (3.4, 3.2), (5.4, 0.8), (8.8, 0.9), (10.4, 2.8), (13.4, 3), (15.4, 5), (14, 6.7))
    return drawing(16, 7.2, [blob(paints.WHITE._replace(width=0.2), *puffs, (8, 6.8))])
