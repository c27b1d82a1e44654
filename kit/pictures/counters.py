"""A skill's pictures of small numbers, as things to count."""

from kit.page.blocks import Say
from kit.page.shapes import Picture, Place, side_by_side
from kit.pictures import amounts
from kit.pictures.shown import NONE, CannotDraw, Shown

CELL = 6.0


def ten_frames(say: Say, first: Shown, second: Shown = NONE, *, taken: Shown = NONE, frames: Shown = NONE) -> Picture:
    """Counters of one colour, and then of another. The last may be `taken`: crossed out."""
    pens = [amounts.PUPILS if first.is_asked else amounts.FIRST] * first.count(20)
    given = 0 if first.is_asked else len(pens)
    pens += [amounts.PUPILS if second.is_asked else amounts.SECOND] * second.count(20)
    if len(pens) > 20:
        raise CannotDraw
    room, crossed_out = max(len(pens), 10 * frames.count(2)), taken.count(len(pens))

    def drawn(counters: int, crossed_out: int) -> Picture:
        return side_by_side(amounts.ten_frames(tuple(pens[:counters]), room, crossed_out, CELL), gap=2)

    done = drawn(len(pens), crossed_out)
    to_do = drawn(given if second.is_asked or first.is_asked else len(pens), 0 if taken.is_asked else crossed_out)
    return done if to_do is done else Picture(done.width, done.height, to_do.shapes, answers=[Place(0, 0, done)])
