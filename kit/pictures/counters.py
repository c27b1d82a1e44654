"""A skill's pictures of small numbers, as things to count."""

from collections.abc import Sequence
from math import ceil
from random import Random

from kit.page.blocks import Say
from kit.page.shapes import Circle, Ink, Line, Pen, Picture, Place, Rect, Shape, side_by_side, stack
from kit.pictures import amounts, art, countables
from kit.pictures.countables import HAND, THING
from kit.pictures.dice import die_picture
from kit.pictures.shown import NONE, ONE, CannotDraw, Shown
from kit.remembering import remembered

CELL, FIVE_FRAME_CELL = 6.0, 6.4
BETWEEN_FRAMES = 2.0
COUNTER = 0.34  # Its radius, as a share of its cell.
DIE = 10.0
LOOP = Pen(Ink.SOFT, Ink.PAPER, 0.3)
IN_A_LOOP = 1.0
PLATE, PLATE_TO_DRAW_ON = (20.0, 15.0), (32.0, 14.0)
DOT = 1.65
# Where a dot may lie, as shares of its plate. They are out of line, so that no number has a shape to learn by heart.
SPOTS = (
    *((0.17, 0.22), (0.40, 0.18), (0.62, 0.23), (0.84, 0.20)),
    *((0.25, 0.51), (0.49, 0.49), (0.75, 0.52)),
    *((0.16, 0.80), (0.39, 0.79), (0.61, 0.82), (0.84, 0.79)),
)


def dots(say: Say, count: Shown, *, pattern: Shown = NONE) -> Picture:
    """Scattered on a plate, in another way for each `pattern`."""
    spots = Random(f"{count.value}/{pattern.value}").sample(SPOTS, count.count(10))
    width, height = PLATE_TO_DRAW_ON if count.is_asked else PLATE
    pen = amounts.PUPILS if count.is_asked else amounts.FIRST
    plate, drawn = Rect(0, 0, width, height, LOOP, 3), [Circle(x * width, y * height, DOT, pen) for x, y in spots]
    return Picture(width, height, [plate], answers=drawn) if count.is_asked else Picture(width, height, [plate, *drawn])


def dice(say: Say, *faces: Shown) -> Picture:
    """One that is asked is blank, for a pupil to draw its pips."""
    if not 0 < len(faces) <= 6:
        raise CannotDraw
    return side_by_side((_die(each.count(6, 1), each.is_asked) for each in faces), gap=2)


@remembered
def _die(face: int, is_asked: bool) -> Picture:
    die = die_picture(face, DIE)
    if not is_asked:
        return die
    pips = [each._replace(pen=Pen(None, Ink.ANSWER)) for each in die.shapes if isinstance(each, Circle)]
    return Picture(DIE, DIE, [Rect(0, 0, DIE, DIE, art.GHOST, DIE * 0.18)], answers=pips)


def fingers(say: Say, first: Shown, second: Shown = NONE) -> Picture:
    """A whole hand goes up before the next starts, unless each hand has a number of its own."""
    if first.is_asked or second.is_asked:
        raise CannotDraw
    if second is NONE:
        count = first.count(10)
        raised = [count] if count <= 5 else [5, count - 5]
    else:
        raised = [first.count(5), second.count(5)]
    hands = (countables.hand(each, bool(place)) for place, each in enumerate(raised))
    return art.padded(side_by_side(hands, gap=0), 2 * HAND[0])


def things(say: Say, first: Shown, second: Shown = NONE, *, taken: Shown = NONE, sort: Shown = ONE) -> Picture:
    """One set in rows of five, or two sets with a loop round each. The last may be `taken`: crossed out."""
    if first.is_asked or second.is_asked:
        raise CannotDraw
    thing = countables.thing(sort.count(len(countables.SORTS), 1) - 1)
    counts = [each.count(10) for each in (first, second) if each is not NONE]
    across = 3 if len(counts) == 2 and max(counts) <= 6 else 5
    pad = IN_A_LOOP * (len(counts) - 1)
    width, height = across * THING + 2 * pad, 2 * THING + 2 * pad
    loops = [Rect(n * (width + 2), 0, width, height, LOOP, 3) for n in range(len(counts))]
    places = [each for loop, count in zip(loops, counts, strict=True) for each in _in_rows(thing, count, across, loop)]
    gone = places[len(places) - taken.count(len(places)) :]
    slashes = [_slash(each.x, each.y, art.ANSWER if taken.is_asked else Pen(width=0.5)) for each in gone]
    shapes: list[Shape] = [*(loops if pad else []), *places, *([] if taken.is_asked else slashes)]
    return Picture(loops[-1].x + width, height, shapes, answers=slashes * taken.is_asked)


def _in_rows(thing: Picture, count: int, across: int, loop: Rect) -> list[Place]:
    """In the middle of the loop."""
    left = loop.x + (loop.width - min(count, across) * THING) / 2
    top = (loop.height - ceil(count / across) * THING) / 2
    return [Place(left + n % across * THING, top + n // across * THING, thing) for n in range(count)]


def _slash(x: float, y: float, pen: Pen) -> Line:
    return Line(((x + 0.4, y + THING - 0.4), (x + THING - 0.4, y + 0.4)), pen)


def five_frame(say: Say, first: Shown, second: Shown = NONE) -> Picture:
    """Counters of one colour, and then of another."""
    pens, given = _counters(first, second, 5)
    cell = FIVE_FRAME_CELL
    cells = [Rect(n * cell, 0, cell, cell, amounts.FRAME) for n in range(5)]
    counters = [Circle((n + 0.5) * cell, cell / 2, cell * COUNTER, pen) for n, pen in enumerate(pens)]
    return Picture(5 * cell, cell, [*cells, *counters[:given]], answers=counters[given:])


def ten_frames(
    say: Say, first: Shown, second: Shown = NONE, *, taken: Shown = NONE, frames: Shown = NONE, stacked: Shown = NONE
) -> Picture:
    """Counters of one colour, and then of another. The last may be `taken`: crossed out."""
    pens, given = _counters(first, second, 20)
    room, crossed_out = max(len(pens), 10 * frames.count(2)), taken.count(len(pens))

    def drawn(counters: int, crossed_out: int) -> Picture:
        each = amounts.ten_frames(tuple(pens[:counters]), room, crossed_out, CELL)
        return stack(each, gap=1.5) if stacked.count(1) else side_by_side(each, BETWEEN_FRAMES)

    done, to_do = drawn(len(pens), crossed_out), drawn(given, 0 if taken.is_asked else crossed_out)
    return done if to_do is done else Picture(done.width, done.height, to_do.shapes, answers=[Place(0, 0, done)])


def two_rows(say: Say, top: Shown, bottom: Shown, *, frames: Shown = ONE) -> Picture:
    """Ten frames with one number along the top and another under it, so that their counters pair off."""
    count = max(frames.count(2), ceil(max(top.count(10), bottom.count(10)) / 5))
    empty = side_by_side(amounts.ten_frames((), 10 * count, 0, CELL), BETWEEN_FRAMES)
    shapes, answers = [*empty.shapes], list[Shape]()
    for row, (number, pen) in enumerate(((top, amounts.FIRST), (bottom, amounts.SECOND))):
        middles = (((n + 0.5) * CELL + n // 5 * BETWEEN_FRAMES, (row + 0.5) * CELL) for n in range(number.count(10)))
        counters = (Circle(x, y, CELL * COUNTER, amounts.PUPILS if number.is_asked else pen) for x, y in middles)
        (answers if number.is_asked else shapes).extend(counters)
    return Picture(empty.width, empty.height, shapes, answers=answers)


def _counters(first: Shown, second: Shown, most: int) -> tuple[Sequence[Pen], int]:
    """A pen for each counter, and how many of them are there before a pupil draws any."""
    pens = [amounts.PUPILS if first.is_asked else amounts.FIRST] * first.count(most)
    given = 0 if first.is_asked else len(pens)
    pens += [amounts.PUPILS if second.is_asked else amounts.SECOND] * second.count(most - len(pens))
    return pens, given if first.is_asked or second.is_asked else len(pens)
