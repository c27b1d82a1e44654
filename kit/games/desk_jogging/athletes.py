"""The people and prizes of Desk-Jogging's world."""

from math import hypot
from typing import NamedTuple

from kit.page import curves
from kit.page.shapes import Circle, Line, Paint, Pen, Picture, Point, Rect, Shape, solid
from kit.pictures import art
from kit.remembering import remembered

RUNNER_HEIGHT = 20.0
WHITE = Paint("#ffffff")
GOLD = Pen(Paint("#dba62c"), Paint("#ffdf70"), 0.3)
FACE = Paint("#4d3b33")


class Athlete(NamedTuple):
    skin: Paint
    hair: Paint
    vest: Paint
    shorts: Paint


ATHLETES = (
    Athlete(Paint("#f6cfae"), Paint("#c98547"), Paint("#74aef2"), Paint("#5b86c9")),
    Athlete(Paint("#c08a62"), Paint("#6b5348"), Paint("#ffd15c"), Paint("#f0906b")),
    Athlete(Paint("#e6b48a"), Paint("#7d6152"), Paint("#f796ae"), Paint("#a48ad9")),
)

Limb = tuple[Point, Point, Point]
# The arm and the leg behind, and then those in front.
RUNNING: tuple[Limb, ...] = (
    ((9.6, 8), (6.2, 7.8), (4.8, 10.4)),
    ((8.4, 13), (6, 16.2), (2.4, 14.8)),
    ((8.8, 13), (12.6, 14.6), (12, 18.8)),
    ((10.4, 8.2), (12.6, 10.4), (15.2, 8.6)),
)
LEAPING: tuple[Limb, ...] = (
    ((9.6, 8), (6.2, 7.4), (3.8, 9)),
    ((8.4, 13), (5.4, 15), (1.6, 13.6)),
    ((8.8, 13), (13, 13), (17, 14.2)),
    ((10.4, 8.2), (13.4, 9), (16.4, 8)),
)


@remembered
def runner(number: int, leaping: bool = False) -> Picture:
    athlete = ATHLETES[number % len(ATHLETES)]
    back_arm, back_leg, front_leg, front_arm = LEAPING if leaping else RUNNING
    shorts = ((6.8, 11.6), (10.6, 12), (11.4, 12.6), (10.6, 14.9), (8.8, 14.2), (8, 15.3), (6, 13.8))
    vest = ((8.8, 7), (11.4, 7.4), (11.3, 10), (10.4, 12.4), (7, 11.9), (7.6, 9.2))
    shapes: list[Shape] = [
        *(_limb(limb, athlete.skin) for limb in (back_arm, back_leg, front_leg, front_arm)),
        *(Circle(*arm[-1], 0.85, solid(athlete.skin)) for arm in (back_arm, front_arm)),
        curves.ellipse(back_leg[-1][0], back_leg[-1][1] + 0.6, 0.9, 1.6, solid(athlete.shorts)),
        curves.ellipse(front_leg[-1][0] + 0.6, front_leg[-1][1] + 0.2, 1.6, 0.9, solid(athlete.shorts)),
        Line(shorts, solid(athlete.shorts), closed=True),
        curves.smooth(vest, solid(athlete.vest), closed=True),
        Rect(8.4, 9, 2.1, 1.8, solid(WHITE), 0.3),
        *_head(athlete, has_ponytail=number % 2 == 1),
    ]
    return Picture(19.5, RUNNER_HEIGHT, shapes, shared=True)


def _head(athlete: Athlete, has_ponytail: bool) -> list[Shape]:
    ponytail = curves.smooth(((8.8, 2.2), (6.6, 1.2), (4.6, 2.6), (6.8, 3.8)), solid(athlete.hair), closed=True)
    hair = ((8.2, 4.8), (8.1, 2), (10.6, 0.5), (13.2, 1.2), (13.7, 2.6), (10.8, 2.6), (9.6, 4.4))
    return [
        *([ponytail] if has_ponytail else []),
        Circle(11, 4, 3, solid(athlete.skin)),
        curves.smooth(hair, solid(athlete.hair), closed=True),
        Circle(12.4, 3.8, 0.2, Pen(FACE, FACE, 0.3)),
        curves.hop((11.5, 5.2), (13.1, 5.1), -0.6, Pen(FACE, width=0.25)),
    ]


def _limb(joints: Limb, skin: Paint) -> Line:
    """An outline and not a thick line, so that it can be coloured in."""
    start, bend, end = joints
    sides: tuple[list[Point], list[Point]] = ([], [])
    for (x, y), before, after in ((start, start, bend), (bend, start, end), (end, bend, end)):
        across, down = after[0] - before[0], after[1] - before[1]
        half = (0.95 if (x, y) == bend else 0.7) / hypot(across, down)
        sides[0].append((x - down * half, y + across * half))
        sides[1].append((x + down * half, y - across * half))
    return Line((*sides[0], *reversed(sides[1])), solid(skin), closed=True)


@remembered
def cup() -> Picture:
    bowl = curves.through(((3.5, 1), (4.2, 7.5), (8, 11.5), (11.8, 7.5), (12.5, 1)))
    handles = [curves.ellipse(x, 5, 2.6, 2.8, Pen(GOLD.stroke, width=0.7)) for x in (3.4, 12.6)]
    shapes: list[Shape] = [
        *handles,
        Rect(7, 10.5, 2, 4.5, GOLD),
        Line(bowl, GOLD, closed=True, curved=True),
        Rect(4.2, 14.5, 7.6, 3, solid(Paint("#d3a888")), 0.7),
        art.star(4.6, solid(WHITE)).centred(8, 5.4),
    ]
    return Picture(16, 17.5, shapes, shared=True)


@remembered
def podium() -> Picture:
    """The cup on the top step, and a runner on her way to it."""
    steps = ((30, 9, "#cfe3f7"), (52, 14, "#fff0b8"), (74, 6, "#fbd9e2"))
    shapes: list[Shape] = [runner(2).standing(12, 36, 1.3), cup().standing(63, 22, 1.25)]
    for x, height, colour in steps:
        shapes.append(Rect(x, 36 - height, 22, height, Pen(Paint("#9db5a0"), Paint(colour)), 1))
    shapes += [art.star(size, GOLD).centred(x, y) for x, y, size in ((63, 29, 8), (45, 12, 5), (81, 9, 4), (86, 20, 5))]
    return Picture(96, 36, shapes)
