"""A skill's pictures of numbers in order: a track, a number line, and hops along an empty line."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise

from kit.maths.numbers import WHOLE, Notation, Number
from kit.maths.signs import OVER
from kit.page import curves
from kit.page.blocks import Say
from kit.page.shapes import Circle, Ink, Label, Line, Pen, Picture, Place, Rect, Shape, side_by_side, solid
from kit.pictures import art
from kit.pictures.scales import PEN, TICK
from kit.pictures.shown import NONE, CannotDraw, Shown
from kit.remembering import remembered

WIDTH, WIDEST = 64.0, 105  # Two of the usual width fit in a row.
MOST_STEPS, MOST_SQUARES, MOST_HOPS = 40, 10, 6
SQUARE = 11.0
SQUARE_TYPE = 14.0
GIVEN_SQUARE, EMPTY_SQUARE = Pen(Ink.DARK, Ink.TINT, 0.4), art.OUTLINE
LONG_TICK = 1.6 * TICK
POINTER = 4.5
APART = 1.5  # Between labels.
RISE = 5.0
MOVE = Pen(Ink.ACCENT, width=0.55)
MINUS = "\N{MINUS SIGN}"


def track(say: Say, *numbers: Shown) -> Picture:
    """A row of squares of one size, with a number in each."""
    if not 0 < len(numbers) <= MOST_SQUARES:
        raise CannotDraw
    return squares([(across, 0, each) for across, each in enumerate(numbers)])


def squares(numbers: Sequence[tuple[int, int, Shown]]) -> Picture:
    """Each number in a square, so many across and down. The square of one that is asked is empty and white."""
    labels = [each.label(SQUARE_TYPE) for *_, each in numbers]
    pads = [-APART if each.is_asked else APART for *_, each in numbers]  # A box has its own margin.
    width = max(SQUARE, *(label.width + 1.5 * pad for label, pad in zip(labels, pads, strict=True)))
    height = max(art.WRITING_HEIGHT, *(label.height + pad + APART for label, pad in zip(labels, pads, strict=True)))
    shapes: list[Shape] = []
    answers: list[Shape] = []
    for across, down, each in numbers:
        x, y = (across + 0.5) * width, (down + 0.5) * height
        shapes.append(Rect(across * width, down * height, width, height, EMPTY_SQUARE if each.room else GIVEN_SQUARE))
        if each.is_asked:
            answers.append(art.answer_label(x, y, each.text, SQUARE_TYPE))
        elif each.text:
            shapes.append(Label(x, y, each.text, SQUARE_TYPE))
    columns, rows = 1 + max(across for across, _, _ in numbers), 1 + max(down for _, down, _ in numbers)
    return Picture(columns * width, rows * height, shapes, answers=answers)


def number_line(
    say: Say,
    start: Shown,
    end: Shown,
    step: Shown,
    *points: Shown,
    every: Shown = NONE,
    mark: Shown = NONE,
    hop_from: Shown = NONE,
    hop_to: Shown = NONE,
    width: Shown = NONE,
) -> Picture:
    """A tick at each step, and an arrow from each point's label. It grows past its `width` if its labels need it."""
    ruler = _ruler(start, end, step, every, width.count(WIDEST) or WIDTH)
    steps = _steps(start, end, step)
    left = _margin(start, end)

    def across(number: Number) -> float:
        if not start.value <= number <= end.value:
            raise CannotDraw
        return left + float((number - start.value) / step.value) * (ruler.width - 2 * left) / steps

    points = tuple(sorted(points, key=lambda each: each.value))
    labels = [each.label(bold=True) for each in points]
    over = [each.height + POINTER for each in (*labels, *[art.sign(mark.text)] * mark.is_asked)]
    top = max([0, *over, *[RISE] * (hop_to != NONE)])
    axis = top + LONG_TICK
    shapes: list[Shape] = [Place(0, top, ruler)]
    answers: list[Shape] = []
    places = [across(each.value) for each in points]
    for x, label, middle in zip(places, labels, _spread(places, labels, ruler.width), strict=True):
        shapes += [*art.pointing((middle, top - POINTER + 0.8), (x, top), MOVE, 1.5)]
        shapes.append(label.standing(middle, top - POINTER))
    if mark.is_asked:
        x, label = across(mark.value), art.sign(mark.text)
        (middle,) = _spread([x], [label], ruler.width)
        answers += art.pointing((middle, top - POINTER + 0.8), (x, axis - 0.6), art.ANSWER, 1.5)
        answers.append(art.answer_label(middle, top - POINTER - label.height / 2, mark.text, 12))
    elif mark != NONE:
        shapes.append(Circle(across(mark.value), axis, 1.2, solid(Ink.ACCENT)))
    if hop_to != NONE:
        stride = step.value if hop_to.value > hop_from.value else -step.value
        count = _steps(hop_from, hop_to, step._replace(value=stride))
        stops = [across(hop_from.value + n * stride) for n in range(count + 1)]
        pen = MOVE._replace(stroke=Ink.ANSWER) if hop_to.is_asked else MOVE
        arches = [curves.hop((one, axis - TICK), (other, axis - TICK), RISE - 1, pen) for one, other in pairwise(stops)]
        (answers if hop_to.is_asked else shapes).extend([*arches, _head(stops[-1], axis - TICK, pen)])
        shapes.append(Circle(stops[0], axis, 1.2, solid(Ink.ACCENT)))
    return Picture(ruler.width, top + ruler.height, shapes, answers=answers)


def hops(say: Say, start: Shown, *moves_and_landings: Shown) -> Picture:
    """An empty number line. A longer move has a longer hop, but it is not to scale."""
    moves, stops = moves_and_landings[::2], (start, *moves_and_landings[1::2])
    if len(moves) != len(stops) - 1 or not 0 < len(moves) <= MOST_HOPS:
        raise CannotDraw
    ends = list(pairwise(each.value for each in stops))
    if any(abs(move.value) != abs(to - at) for move, (at, to) in zip(moves, ends, strict=True)):
        raise CannotDraw
    signs = [_signed(move, to < at) for move, (at, to) in zip(moves, ends, strict=True)]
    under = {each.value: each.label() for each in sorted(stops, key=lambda each: each.value)}
    across, width = _stops_across(under, max(each.width for each in signs))

    # A hop that passes over another stop clears the shorter hop and its label.
    tallest = max(each.height for each in signs)
    rises = [RISE + (tallest + RISE) * any(min(each) < stop < max(each) for stop in under) for each in ends]
    axis = max(rises) + tallest + APART
    shapes: list[Shape] = [Line(((0, axis), (width, axis)), PEN)]
    for value, label in under.items():
        x = across[value]
        shapes += [Line(((x, axis), (x, axis + TICK)), PEN), Place(x - label.width / 2, axis + TICK + 1, label)]
    for (at, to), rise, sign in zip(ends, rises, signs, strict=True):
        if at != to:
            shapes += [curves.hop((across[at], axis), (across[to], axis), rise, MOVE), _head(across[to], axis, MOVE)]
        is_a_hop_back = rise < max(rises) and any(min(each) < to < max(each) for each in ends)
        x = across[to] if is_a_hop_back else (across[at] + across[to]) / 2  # Clear of the longer hop's steep end.
        shapes.append(sign.standing(x, axis - rise - 1))
    return Picture(width, axis + TICK + 1 + max(each.height for each in under.values()), shapes)


def _steps(start: Shown, end: Shown, step: Shown) -> int:
    return Shown(end.value - start.value, "").count(MOST_STEPS, 1, of=step.value)


def _margin(start: Shown, end: Shown) -> float:
    return max(2.0, start.label().width / 2, end.label().width / 2)


@remembered
def _ruler(start: Shown, end: Shown, step: Shown, every: Shown, width: float) -> Picture:
    """The line, with its ticks and the labels under it. The middle tick of ten is a little longer."""
    steps, margin = _steps(start, end, step), _margin(start, end)
    notation = Notation("fraction", denominator=step.parts) if OVER in step.text else WHOLE
    values = (start.value + n * step.value for n in range(steps))
    labels = {
        n: art.sign(WHOLE.write(value) if value.denominator == 1 else notation.write(Fraction(value)))
        for n, value in enumerate(values)
        if every.value and value % every.value == 0
    } | {0: start.label(), steps: end.label()}
    neighbours, apart = pairwise(sorted(labels)), APART if notation is WHOLE else 2 * APART
    least = max(((labels[m].width + labels[n].width) / 2 + apart) / (n - m) for m, n in neighbours)
    pitch, deepest = max(least, (width - 2 * margin) / steps), max(each.height for each in labels.values())
    shapes: list[Shape] = [Line(((margin, LONG_TICK), (margin + steps * pitch, LONG_TICK)), PEN)]
    for n in range(steps + 1):
        x, tick = margin + n * pitch, LONG_TICK if n in labels or (steps % 10 == n % 5 == 0) else TICK
        shapes.append(Line(((x, LONG_TICK - tick), (x, LONG_TICK + tick)), PEN))
    shapes += [each.centred(margin + n * pitch, 2 * LONG_TICK + 0.8 + deepest / 2) for n, each in labels.items()]
    is_given = not (start.is_asked or end.is_asked)
    return Picture(steps * pitch + 2 * margin, 2 * LONG_TICK + 0.8 + deepest, shapes, shared=is_given)


def _spread(places: Sequence[float], labels: Sequence[Picture], width: float) -> list[float]:
    """The middle of each label: as near its place as its neighbours and the picture's edges allow."""
    middles, edge = [], 0.0
    for x, label in zip(places, labels, strict=True):
        middles.append(max(x, edge + label.width / 2))
        edge = middles[-1] + label.width / 2 + APART
    edge = width
    for n, label in reversed(list(enumerate(labels))):
        middles[n] = min(middles[n], edge - label.width / 2)
        edge = middles[n] - label.width / 2 - APART
    if edge < -APART:
        raise CannotDraw
    return middles


def _stops_across(labels: dict[Number, Picture], least: float) -> tuple[dict[Number, float], float]:
    """Where each stop stands, and the whole width. What the labels leave is shared out by the size of each gap."""
    values, widths = [*labels], [each.width for each in labels.values()]
    margin = max(*widths, least if len(values) == 1 else 0) / 2 + 1
    gaps = [max(least, (one + other) / 2) + APART for one, other in pairwise(widths)]
    spare = max(0, WIDTH - 2 * margin - sum(gaps))
    shares = (float((to - at) / (values[-1] - values[0])) for at, to in pairwise(values))
    places = accumulate((gap + spare * share for gap, share in zip(gaps, shares, strict=True)), initial=margin)
    return dict(zip(values, places, strict=True)), 2 * margin + sum(gaps) + spare


def _signed(move: Shown, is_back: bool) -> Picture:
    size = move._replace(text=move.text.removeprefix(MINUS)).label()
    return side_by_side([art.sign(MINUS if is_back else "+"), size], 0.7) if move.text else size


def _head(x: float, y: float, pen: Pen) -> Line:
    """An arrow's head, where a hop comes down."""
    return Line(((x - 1.2, y - 1.9), (x, y), (x + 1.2, y - 1.9)), pen)
