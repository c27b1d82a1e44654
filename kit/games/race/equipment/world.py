"""The mountain behind one sheet of the board, drawn from back to front."""

from collections.abc import Sequence
from itertools import pairwise, product
from math import remainder

from kit.games.race import props
from kit.games.race.equipment.squares import ledges, under_the_squares
from kit.games.race.peaks import CORNER, FAR_SNOW, GRASS, ROCK, SKY, Peak
from kit.games.race.rules import Rules
from kit.page import curves
from kit.page.boards import JOIN, Stage
from kit.page.shapes import Area, Line, Picture, Place, Point, Rect, Shape, Size, solid

ROW_NUMBERS = 9.0  # Kept free, left of the squares.
BY_A_NUMBER = (-3.0, 6.0)  # A slope that ends this far under a row's number would touch it.
ROOM_FOR_A_FIRE = 18.0
BREATH = 1.0  # Round words and props.
OFF_THE_PAGE = 2.0
LOWEST_FOR_A_FLAG = 9.0  # Of sky over a column.
# How much of the sky each column's peak takes, from the middle column onwards and round again.
RISES = (1.0, 0.82, 0.94, 0.74, 0.84, 0.68, 0.68, 0.82, 0.72, 0.92, 0.8)
FAR_PEAKS = ((0.03, 22), (0.34, 26), (0.53, 34), (0.73, 28), (0.9, 22))  # Across the sheet, and how much higher.
FLANK = ((6, 4), (7, 30), (12, 44), (15, 76), (43, 77), (47, 88), (70, 100), (400, 330))  # Out, and down.
LEDGE = 3  # The flank is level after this point.
# Where props would like to be, as shares of the sheet's width and height.
IN_THE_AIR = (
    (props.sun, 0.05, 0.0),
    (props.balloon, 0.14, 0.25),
    (props.cloud, 0.45, 0.03),
    (props.birds, 0.3, 0.1),
    (props.cloud, 0.85, 0.2),
)
IN_THE_MEADOW = {
    props.tent: (0.2,),
    props.campfire: (0.29,),
    props.goat: (0.76,),
    props.pine: (0.03, 0.08, 0.87, 0.92, 0.97),
    props.flower: (0.13, 0.36, 0.66, 0.82),
}
STEPS = 20  # Places that a prop may try, across the sheet.


def scenery(rules: Rules, least_type: float, stage: Stage) -> Picture:
    return Picture(*stage.size, [*_World(rules, stage).shapes(), *ledges(rules, least_type, stage)], trimmed=CORNER)


class _World:
    def __init__(self, rules: Rules, stage: Stage) -> None:
        self.rules, self.stage, self.squares = rules, stage, stage.squares
        self.width, self.height = stage.size
        self.is_on_the_ground = stage.tile.rows.stop == rules.tallest
        self.overhead = [area for area in stage.clear if area.y < self.squares.y]
        x, y, across, down = stage.squares
        under_the_columns = Area(x - JOIN, y + down, across + 2 * JOIN, under_the_squares(rules.maths) * 1.2)
        self.taken = [*stage.clear, Area(x - ROW_NUMBERS, y, ROW_NUMBERS, down), under_the_columns]
        self.camp = next((area for area in stage.clear if area.y > self.squares.y), None)

    def shapes(self) -> list[Shape]:
        land = self._meadow() if self.is_on_the_ground else []
        mountain = self._mountain()
        sky = Rect(0, 0, self.width, self.height, solid(SKY), CORNER)
        return [sky, *mountain, *land, *self._in_the_air()]

    def _ceiling(self, left: float, right: float) -> float:
        """How high scenery may reach here, and stay under the words."""
        return max((area.foot for area in self.overhead if area.x < right and left < area.right), default=0) + BREATH

    def _far_range(self, skyline: Sequence[Point]) -> list[Shape]:
        """The distant peaks. Each shows over the nearest part of the mountain, and stays under the words."""
        # A tile may be one column wide, and have none of the skyline over it.
        lowest = max((y for x, y in skyline if self.squares.x <= x <= self.squares.right), default=self.squares.y)
        peaks: list[Peak] = []
        for across, rise in FAR_PEAKS:
            x = across * self.width
            if self.squares.x < x < self.squares.right:  # Between two flags.
                x -= remainder(x - self.squares.x, self.stage.square)
            near = min(skyline, key=lambda point: abs(point[0] - x))[1]
            under = (area.foot + BREATH - max(area.x - x, x - area.right, 0) for area in self.overhead)
            y = max(near - rise, near * 0.3, *under)
            drop = max(self.height - y, 0) + OFF_THE_PAGE
            if 0 < lowest - y < min(x - self.squares.x, self.squares.right - x):  # The mountain hides its feet.
                drop = lowest - y
            peaks.append(Peak((x - drop, y + drop), (x, y), (x + drop, y + drop)))
        seen = [peak for peak in peaks if not any(other.hides(peak.tip) for other in peaks)]
        self.taken += [Area(x - FAR_SNOW, y, 2 * FAR_SNOW, FAR_SNOW) for _, (x, y), _ in seen]
        return [shape for peak in seen for shape in peak.in_the_distance()]

    def _mountain(self) -> list[Shape]:
        rules, tile, square, squares = self.rules, self.stage.tile, self.stage.square, self.squares
        skyline: list[Point] = []
        faces: list[Shape] = []
        for across, index in enumerate(tile.columns):
            down = rules.tallest - rules.tops[rules.columns[index]] - tile.rows.start
            x, y = squares.x + across * square, squares.y + max(down, 0) * square
            if down >= len(tile.rows):  # It ended on a lower sheet.
                skyline += [(x, self.height + OFF_THE_PAGE), (x + square, self.height + OFF_THE_PAGE)]
            elif down < 0:  # It goes on, to the next sheet. The joining marks stand on plain rock.
                skyline += [(x - JOIN, y - JOIN / 2), (x + square + JOIN, y - JOIN / 2)]
            else:
                peak, flag = self._peak(x, y, RISES[(index - len(rules.columns) // 2) % len(RISES)])
                skyline += peak
                faces += [*peak.face(), *flag]
            self.taken.append(Area(x - JOIN, y - 2, square + 2 * JOIN, squares.foot - y + 2))
        left, right = self._flank(skyline[0], -1), self._flank(skyline[-1], 1)
        visitors, outline = self._on_the_cliff(left), [*reversed(left), *skyline, *right]
        for flank in (left, right):
            self.taken += [Area(min(a[0], b[0]), a[1], abs(a[0] - b[0]), self.height) for a, b in pairwise(flank[:-1])]
        return [*self._far_range(outline), props.polygon(ROCK, *outline), *faces, *visitors]

    def _on_the_cliff(self, flank: Sequence[Point]) -> list[Shape]:
        """A mountaineer on the sheer part, and a goat on the ledge under her."""
        (wall, brink), (x, y), (_, lower) = flank[LEDGE - 1 : LEDGE + 2]
        mountaineer = props.mountaineer()
        places = (
            (mountaineer, wall + 0.3 - mountaineer.width / 2, brink + mountaineer.height),
            (props.goat(), x - 20.5, (y + lower) / 2 + 0.4),
        )
        return [shape for prop, x, foot in places if foot < self.squares.foot for shape in self._put(prop, x, foot)]

    def _peak(self, x: float, y: float, rise: float) -> tuple[Peak, list[Shape]]:
        square = self.stage.square
        sky = max(min(y - self._ceiling(x, x + square) - BREATH, square * 1.3), 0)
        flag = min(sky * 0.36, square * 0.4) if sky >= LOWEST_FOR_A_FLAG else 0
        tip = (x + square / 2, y - (sky - flag) * rise)
        self.taken.append(Area(x + square * 0.2, tip[1] - flag, square * 0.6, y - tip[1] + flag))
        flags: list[Shape] = [props.pennant().standing(*tip, flag / props.pennant().height)] if flag else []
        return Peak((x, y), tip, (x + square, y)), flags

    def _flank(self, top: Point, side: int) -> list[Point]:
        points, lowered = [], 0.0
        for out, down in FLANK:
            x = top[0] + side * out
            lowered = max(lowered, self._ceiling(x - out / 8, x + out / 8) - top[1] - down)
            points.append((x, top[1] + down + lowered))
        return points

    def _meadow(self) -> list[Shape]:
        squares, camp = self.squares, self.camp
        ground_y = squares.foot - 2
        is_beside = camp is not None and camp.right < squares.x
        hill = ground_y - min(squares.x / 3, 12)
        if camp and is_beside:
            hill = max(camp.y - 9, self._ceiling(0, squares.x) + BREATH)
        brow = [
            (-OFF_THE_PAGE, hill),
            (squares.x * 0.55, hill - 1),
            (squares.x + JOIN, self._past_the_numbers(hill + 9)),
        ]
        beyond, under = self.width + OFF_THE_PAGE, self.height + OFF_THE_PAGE
        corners = ((squares.x + JOIN, ground_y), (beyond, ground_y), (beyond, under), (-OFF_THE_PAGE, under))
        outline = curves.straight_on(curves.through(brow), *corners)
        shapes: list[Shape] = [Line(outline, solid(GRASS), closed=True, curved=True)]
        if camp and is_beside:
            shapes += self._campsite(camp, hill)
        for prop, places in IN_THE_MEADOW.items():
            shapes += [
                shape for across in places for shape in self._put(prop(), across * self.width, self.height - 2.5)
            ]
        return shapes

    def _past_the_numbers(self, y: float) -> float:
        """Where the hill meets the squares: at this height, or higher if it would cross out a row's number."""
        below_a_number = remainder(y - self.squares.y - self.stage.square / 2, self.stage.square)
        highest, lowest = BY_A_NUMBER
        return y - below_a_number + highest if highest < below_a_number < lowest else y

    def _campsite(self, camp: Area, hill: float) -> list[Shape]:
        tent = props.tent().standing(camp.right - 13, camp.y - 2)
        pines = [props.pine().standing(x, hill + 1, scale) for x, scale in ((14.5, 0.8), (7.5, 1.1))]
        fire = props.campfire().standing(tent.x - 5, camp.y - 1.5, 0.8)
        self.taken += [Area(0, hill - 18, 19, 18), Area(0, tent.y, self.squares.x, self.height)]
        wanted = [*pines, tent, fire] if tent.x > ROOM_FOR_A_FIRE else [pines[-1], tent]
        return [prop for prop in wanted if prop.y >= self._ceiling(0, self.squares.x)]

    def _in_the_air(self) -> list[Shape]:
        return [shape for prop, across, down in IN_THE_AIR for shape in self._near(prop(), across, down)]

    def _near(self, prop: Picture, across: float, down: float) -> Sequence[Shape]:
        """The prop at the nearest free place in the upper half of the sheet, or nothing if there is none."""
        places = product((n / STEPS for n in range(1, STEPS)), (n / STEPS for n in range(STEPS // 2)))
        for x, y in sorted(places, key=lambda place: abs(place[0] - across) + abs(place[1] - down)):
            foot = 2 * BREATH + y * self.height + prop.height
            if foot < self.squares.foot and (placed := self._put(prop, x * self.width, foot)):
                return placed
        return []

    def _put(self, prop: Picture, x: float, foot: float) -> list[Shape]:
        """The prop standing here, or nothing if the place is taken."""
        place: Place = prop.standing(x, foot)
        size = Size(prop.width + 2 * BREATH, prop.height + 2 * BREATH)
        area = Area(place.x - BREATH, place.y - BREATH, *size)
        if area.x < 0 or area.right > self.width or any(map(area.meets, self.taken)):
            return []
        self.taken.append(area)
        return [place]
