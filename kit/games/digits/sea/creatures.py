"""The animals. Each is drawn from back to front, so that its outlines make a clean page to colour in."""

from math import cos, sin, tau

from kit.games.digits.sea import paints
from kit.games.digits.sea.paints import blob, drawing, eye, flipped, leaf, smile, stroke
from kit.page.curves import ellipse, through
from kit.page.shapes import Circle, Line, Pen, Picture, Shape
from kit.remembering import remembered

LEGS = (11, 12.4, 13.6)  # Where they leave the crab.


@remembered
def fish(body: Pen, fins: Pen, faces_left: bool = False) -> Picture:
    shapes: list[Shape] = [
        leaf(fins, (6.5, 6.5), (2.6, 2.9), (0.6, 2.6), (1.7, 6.5), (0.6, 10.4), (2.6, 10.1)),
        leaf(fins, (14, 2.8), (11, 0.5), (8, 0.6), (8.4, 4)),
        leaf(fins, (13, 10.4), (10.6, 12.4), (8.8, 12.2), (9, 9.4)),
        leaf(body, (4.6, 6.5), (8, 3.1), (13, 2), (17.4, 3.9), (19.3, 6.8), (17.2, 9.7), (12.6, 11), (8, 9.8)),
        stroke(body, (7.6, 3.5), (7, 6.5), (7.6, 9.4)),
        stroke(body, (10.2, 2.5), (9.7, 4), (9.5, 5.4)),
        leaf(fins, (13, 7), (10.4, 6.2), (9.4, 7.6), (10.8, 8.8)),
        *eye(15.4, 5.4, 1.4),
        smile(16.4, 7.9, 2.2),
    ]
    return drawing(20, 13, shapes, faces_left)


@remembered
def crab() -> Picture:
    red, width = paints.RED, 26
    half: list[Shape] = [
        *(stroke(red, (8, y), (4.6 + n, y + 0.2), (2.6 + n * 1.9, y + 2.8), width=0.8) for n, y in enumerate(LEGS)),
        stroke(red, (8, 10), (4.8, 8.8), (3.6, 6), width=0.9),
        leaf(red, (3.4, 3.8), (4.7, 0.6), (6.5, 3.2), (5.6, 6), (3, 6.7), (0.7, 4.8), (0.9, 1.4)),
        stroke(red, (11, 8), (10.6, 5), width=0.7),
    ]
    body = [ellipse(13, 11, 7, 4.3, red), *eye(10.5, 4.4, 1.6), *eye(15.5, 4.4, 1.6), smile(13, 10.6, 4.6)]
    return drawing(width, 17, [*half, *flipped(half, width), *body])


@remembered
def octopus() -> Picture:
    purple, width = paints.PURPLE, 36
    arms: list[Shape] = [
        blob(purple, (13, 14), (8, 16.4), (4.6, 15), (3.6, 11), (1.2, 10.6), (1, 16), (6.4, 20), (15, 18)),
        blob(purple, (13, 17), (8.6, 21.6), (4.6, 22.4), (1.8, 20.8), (0.8, 22.8), (4.6, 25.6), (10, 24.6), (16, 18)),
        blob(purple, (13, 18), (11.4, 24), (8.6, 27), (5.4, 27.6), (6, 29.8), (10.6, 29.4), (14.6, 24.6), (17, 18)),
        blob(purple, (14.8, 18), (14.8, 24), (13.8, 28), (12.4, 30.4), (14.6, 31), (17.4, 26.6), (18.2, 18)),
    ]
    head = blob(purple, (18, 0.5), (25, 3.2), (27.6, 10), (25, 17.6), (18, 20.4), (11, 17.6), (8.4, 10), (11, 3.2))
    spots = [Circle(x, y, r, paints.PINK) for x, y, r in ((11.9, 14.2, 1.2), (24.1, 14.2, 1.2), (21.4, 4, 0.9))]
    face = [*eye(14.4, 10.4, 2.2), *eye(21.6, 10.4, 2.2), smile(18, 14.6, 5.2)]
    return drawing(width, 31.5, [*arms, *flipped(arms, width), head, *spots, *face])


@remembered
def turtle() -> Picture:
    skin, shell = paints.LIME, paints.GREEN
    dome = through([(4, 12), (7, 4.6), (15, 1), (23, 4.6), (26, 12)])
    plate = ((12, 4.4), (18, 4.4), (19.8, 7.6), (18, 10.6), (12, 10.6), (10.2, 7.6))
    seams = [((12, 4.4), (10.6, 2.3)), ((18, 4.4), (19.4, 2.3)), ((10.2, 7.6), (5.6, 7.2)), ((19.8, 7.6), (24.4, 7.2))]
    shapes: list[Shape] = [
        leaf(skin, (0.4, 12.4), (4, 10.4), (6, 11.6), (4, 12.8)),
        blob(skin, (11, 12), (8.6, 16.4), (3.6, 18), (4.4, 15), (7, 12)),
        blob(skin, (23, 10), (26.6, 6.6), (29.4, 3.6), (33.6, 4.4), (35.4, 8), (32.6, 11.2), (28, 11.8), (24, 13)),
        Line(dome, shell, closed=True, curved=True),
        Line(plate, skin, closed=True),
        *(Line(seam, shell._replace(fill=None)) for seam in seams),
        blob(paints.YELLOW, (3.6, 11.6), (15, 11.5), (26.4, 11.6), (25, 13.6), (15, 14.2), (5, 13.6)),
        blob(skin, (23.4, 13.4), (22, 17.6), (17, 20.4), (14.6, 20), (17.6, 16.6), (19.6, 13.2)),
        *eye(31.2, 6.6, 1.4),
        smile(32.2, 9, 2.6),
    ]
    return drawing(36, 21, shapes, faces_left=True)


@remembered
def starfish() -> Picture:
    reaches = (6, 2.9) * 5
    arms = [(6 + r * sin(tau * n / 10 + 0.2), 6.3 - r * cos(tau * n / 10 + 0.2)) for n, r in enumerate(reaches)]
    return drawing(12, 12, [blob(paints.ORANGE, *arms), *eye(5, 5.6, 0.75), *eye(7, 5.6, 0.75), smile(6, 7.1, 1.8)])
