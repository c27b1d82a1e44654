"""Reads numbers in order: a track, a piece of the 100-board, a number line, and hops along an empty line."""

from fractions import Fraction
from itertools import pairwise

from tests.skills.solving.marks import (
    WHITE,
    Gap,
    Given,
    Picture,
    are_alike,
    entries,
    entry_in,
    in_rows,
    is_an_answer,
    labels_in,
    level,
    stacked,
    upright,
    value_of,
)

NEAR = 0.2  # In points: as near as a mark stands to its place.
LINED_UP = 3  # As near as a label's middle stands to its mark.


def squares(figure):
    """Each square, and what it holds. A white one is to write in."""
    found, marks = entries(figure), stacked(figure.marks)
    cells = [cell for row in in_rows(each for each in figure.outlines("rectangle") if each.stroked) for cell in row]
    held = [entry_in(cell, found, marks) for cell in cells]
    for cell, each in zip(cells, held, strict=True):
        if isinstance(each, Gap):
            each.is_asked = cell.fill == WHITE
    return cells, held


def track(figure):
    """It goes in equal steps."""
    _, numbers = squares(figure)
    known = [(n, each) for n, each in enumerate(numbers) if not isinstance(each, Gap)]
    if len(known) < 2:
        return Picture(numbers, tells=[[each] for each in numbers])
    (start, first), (end, last) = known[0], known[-1]
    step = (last - first) / (end - start)
    facts = [f"{each} == {Given(first + step * (n - start))}" for n, each in enumerate(numbers)]
    return Picture(numbers, facts, tells=[[each] for each in numbers])


def hundred_board(figure):
    """One more to the right, and ten more below. No row runs on past a multiple of ten."""
    cells, numbers = squares(figure)
    places = [(round((each.x - cells[0].x) / each.width), round((each.y - cells[0].y) / each.height)) for each in cells]
    pairs = [*zip(numbers, places, strict=True)]
    start, (left, top) = next((each, place) for each, place in pairs if not isinstance(each, Gap))
    facts = [f"{each} == {start} + ({across - left + 10 * (down - top)})" for each, (across, down) in pairs]
    assert all(0 <= (start - 1) % 10 + across - left <= 9 for across, _ in places)
    return Picture(numbers, facts, tells=[[each] for each in numbers])


def arrows(figure):
    """Where each starts and ends: it is a shaft, and then a head whose tip is the shaft's end."""
    lines = figure.outlines("line")
    return [
        shaft
        for shaft, head in pairwise(lines)
        if (len(shaft.points), len(head.points)) == (2, 3) and head.points[1] == shaft.points[1]
    ]


def arches(figure):
    return [each for each in figure.outlines("circle") if not each.filled]


class Ruler:
    """A line with ticks, and what its labels say of it."""

    def __init__(self, figure):
        self.axis, self.found = max(level(figure), key=lambda each: each.width), entries(figure)
        ticks = sorted(each.x for each in upright(figure) if abs(each.y - self.axis.y) < NEAR)
        assert are_alike(after - before for before, after in pairwise(ticks)), "steps are equal"
        self.steps = len(ticks) - 1
        under = {self.share(mark.x): each for mark, each in self.found if mark.y > self.axis.y}
        self.start, self.end = (under.pop(n, Gap(is_asked=False)) for n in (0, 1))
        self.facts = [f"{each} == {self.at(share)}" for share, each in under.items()]

    def share(self, x):
        """Of the way along. It is at a tick, or else half way between two, which a child can also read."""
        share = Fraction(round(2 * self.steps * (x - self.axis.left) / self.axis.width), 2 * self.steps)
        assert abs(self.axis.left + share * self.axis.width - x) < NEAR, "it can be read from the ticks"
        return share

    def at(self, share):
        return f"{self.start} + ({self.end} - {self.start}) * {Given(share)}"

    def read(self, x):
        return self.start + (self.end - self.start) * self.share(x)

    def place(self, number, x):
        """A number that is printed may stand anywhere between the ticks."""
        if isinstance(number, Gap):
            self.facts.append(f"{number} == {self.at(self.share(x))}")
            return number
        share, leeway = Fraction(f"{(x - self.axis.left) / self.axis.width:.6f}"), NEAR / self.axis.width
        self.facts.append(f"abs({self.at(share)} - {number}) < ({self.end} - {self.start}) * {leeway:.6f}")
        return number


def number_line(figure):
    """Its numbers are those of its arrows, its dot and the end of its hops, and then its own ends."""
    ruler, numbers, drawn, hops = Ruler(figure), [], [], arches(figure)
    in_the_key = [(each, value_of(each.text)) for each in labels_in(figure) if is_an_answer(each)]
    for shaft in arrows(figure):
        (tail, _), (tip, _) = shaft.points
        labels, found = (in_the_key, drawn) if is_an_answer(shaft) else (ruler.found, numbers)
        over_it = (each for mark, each in labels if mark.y < ruler.axis.y and abs(mark.x - tail) < LINED_UP)
        found.append(ruler.place(next(over_it, Gap(is_asked=False)), tip))
    if hops and isinstance(ruler.end, Gap):
        return _hops_to_count(figure, ruler.start, *numbers)
    numbers += [ruler.read(each.x) for each in figure.outlines("circle") if each.filled]
    if hops:
        stops = [ruler.read(x) for x, _ in (hops[0].points[0], *(each.points[-1] for each in hops))]
        assert stops[0] == numbers[-1], "hops start at the dot"
        assert all(abs(to - at) * ruler.steps == ruler.end - ruler.start for at, to in pairwise(stops))
        (drawn if is_an_answer(hops[0]) else numbers).append(stops[-1])
    ends = [ruler.start, ruler.end]
    step = None if Gap in map(type, ends) else [(ruler.end - ruler.start) / ruler.steps]
    return Picture([*numbers, *ends], ruler.facts, [[*numbers, *drawn]], drawn=drawn, also=step)


def _hops_to_count(figure, start, first):
    """Only where the first of its equal hops lands is labelled."""
    hops = arches(figure)
    assert are_alike(each.width for each in hops) and start == 0
    assert abs(arrows(figure)[0].points[1][0] - hops[0].right) < NEAR
    return Picture([first, start], tells=[[len(hops), first]], also=[len(hops)])


def hops(figure):
    """Its numbers are the start, and then each move and where it lands. A move's label stands over its arch."""
    axis, found = max(level(figure), key=lambda each: each.width), entries(figure)
    under = [(mark, each) for mark, each in found if mark.y > axis.y]
    stops = {
        tick.x: next((each for mark, each in under if abs(mark.x - tick.x) < LINED_UP), Gap(is_asked=False))
        for tick in upright(figure)
    }

    def stop_at(x):
        return stops[min(stops, key=lambda each: abs(each - x))]

    over = [(mark, each) for mark, each in found if mark.y < axis.y]
    numbers, facts = [stop_at(arches(figure)[0].points[0][0])], []
    for arch in arches(figure):
        (start, _), (end, _) = arch.points
        sign, move = "+" if end > start else "−", Gap(is_asked=False)
        if over and arch.left - over[0][0].width < over[1][0].x and over[0][0].x < arch.right:
            (_, printed), (_, move), *over = over
            assert printed == sign, "a hop to the left takes away"
        assert stop_at(start) is numbers[-1]
        facts.append(f"{stop_at(end)} == {stop_at(start)} {sign.replace('−', '-')} {move}")
        facts.append(f"{move} > 0")
        numbers += [move, stop_at(end)]
    assert not over
    is_open = isinstance(numbers[-1], Gap)
    return Picture(numbers, facts, [[numbers[0], numbers[-1]]], ends_at=numbers[-1] if is_open else None)
