"""A skill's pictures of a whole and its parts: the part-whole model, and bar models."""

from collections.abc import Sequence
from itertools import accumulate

from kit.page.blocks import Say
from kit.page.shapes import Area, Ink, Line, Pen, Picture, Place, Rect, Shape, digits_width, stack
from kit.pictures import art
from kit.pictures.shown import NONE, CannotDraw, Shown

TYPE = 14.0
MOST_PARTS, MOST_EQUAL_PARTS = 4, 12
RING = 12.0
BRANCH = 4.5  # From the foot of the whole to the top of its parts.
BETWEEN_RINGS = 3.0
BAR_HEIGHT = 9.0
ROUND_A_LABEL = 0.9
TWO_PARTS, ANOTHER_PART = 45.0, 15.0  # Of a bar model's width.
LONG_BAR = 64.0
ARROW = 4.5  # On each side of a difference.
BRACE = 2.0
LINE = Pen(width=0.4)
WHOLE, PART = Pen(Ink.DARK, Ink.TINT, 0.4), art.OUTLINE
TAKEN = Pen(Ink.DARK, Ink.GOLD, 0.8)  # Its edge is heavy, since a photocopier may lose its tint.


def part_whole(say: Say, whole: Shown, *parts: Shown) -> Picture:
    """The whole in a ring, joined to its parts in rings under it. One that is asked is a box."""
    _check(whole, parts)
    labels = [each.label(TYPE) for each in (whole, *parts)]
    padded = [(each.width, each.height) for each in labels]
    padded += [(each.width + 4, each.height + 4) for each in labels if not each.answers]
    width, height = (max(RING, *sizes) for sizes in zip(*padded, strict=True))
    across = len(parts) * (width + BETWEEN_RINGS) - BETWEEN_RINGS
    top = Area((across - width) / 2, 0, width, height)
    under = [Area(n * (width + BETWEEN_RINGS), height + BRANCH, width, height) for n in range(len(parts))]
    shapes: list[Shape] = [Line((top.middle, each.middle), LINE) for each in under]
    for number, label, area in zip((whole, *parts), labels, (top, *under), strict=True):
        ring = Rect(*area, WHOLE if area is top else PART, min(width, height) / 2)
        shapes += [*[ring] * (not number.is_asked), label.centred(*area.middle)]
    return Picture(across, 2 * height + BRANCH, shapes)


def bar_model(say: Say, whole: Shown, *parts: Shown) -> Picture:
    """A bar for the whole, over a bar of its parts. They are to scale, as far as their labels allow."""
    _check(whole, parts)
    top, *labels = (each.label(TYPE) for each in (whole, *parts))
    least = [each.width + 2 * ROUND_A_LABEL for each in labels]
    widths = _to_scale(parts, least, TWO_PARTS + ANOTHER_PART * (len(parts) - 2))
    high, low = _height_for(top), _height_for(*labels)
    shapes = _bar(Area(0, 0, sum(widths), high), top, WHOLE)
    for x, width, label in zip(accumulate(widths, initial=0.0), widths, labels, strict=False):
        shapes += _bar(Area(x, high, width, low), label, PART)
    return Picture(sum(widths), high + low, shapes)


def compare_bars(say: Say, larger: Shown, smaller: Shown, difference: Shown) -> Picture:
    """A bar over a shorter one, with an arrow across the difference."""
    _check(larger, (smaller, difference))
    top, under, between = (each.label(TYPE) for each in (larger, smaller, difference))
    least = under.width + 2 * ROUND_A_LABEL, between.width + 2 * ARROW
    short, rest = _to_scale((smaller, difference), least, LONG_BAR)
    long = Area(0, 0, short + rest, _height_for(top))
    gap = Area(short, long.foot + 1.5, rest, _height_for(under, between))
    x, y = gap.middle
    shapes = [*_bar(long, top, WHOLE), *_bar(Area(0, gap.y, short, gap.height), under, PART), between.centred(x, y)]
    for way in (-1, 1):
        shapes += art.pointing((x + way * (between.width / 2 + 0.8), y), (x + way * (rest / 2 - 0.5), y), LINE)
    return Picture(long.width, gap.foot, [*shapes, Line(((long.right, long.foot), (long.right, gap.foot)), art.CUT)])


def equal_bar(
    say: Say, whole: Shown, parts: Shown, each: Shown, *, taken: Shown = NONE, share: Shown = NONE
) -> Picture:
    """A bar of equal parts, under a brace for the whole. The first may be `taken`: shaded, over a brace for `share`.

    If `each` is asked, the pupil writes it in the parts. If `parts` is, only the first is drawn for her.
    """
    count = parts.count(MOST_EQUAL_PARTS, 1)
    shaded = taken.count(count)
    if whole.value != count * each.value or (share is not NONE and share.value != shaded * each.value):
        raise CannotDraw
    label = art.sign(each.text)
    width = max(LONG_BAR / count, digits_width(each.text) + 0.5)
    height = max(art.WRITING_HEIGHT, _height_for(label))
    cells = [Area(n * width, 0, width, height) for n in range(count)]
    shapes: list[Shape] = [Rect(0, 0, count * width, height, PART)]
    answers: list[Shape] = []
    for n, cell in enumerate(cells):
        is_given = not (n and parts.is_asked)
        pen = TAKEN if n < shaded and not taken.is_asked else LINE
        (shapes if is_given else answers).append(Rect(*cell, pen if is_given else art.ANSWER))
        answers += [Rect(*cell.grown(-0.5), art.ANSWER)] * (n < shaded and taken.is_asked)
        if is_given and not each.is_asked:
            shapes.append(label.centred(*cell.middle))
        else:
            answers.append(art.answer_label(*cell.middle, each.text, 12))
    bar = Picture(count * width, height, shapes, answers=answers)
    rows = [whole.label(TYPE), _brace(bar.width, is_over=True), bar] if whole.text else [bar]
    return stack([*rows, *[_under_a_brace(share, shaded * width, bar.width)] * bool(share.text)], gap=0.9)


def _check(whole: Shown, parts: Sequence[Shown]) -> None:
    values = [each.value for each in parts]
    if not 2 <= len(parts) <= MOST_PARTS or min(values) < 0 or sum(values) != whole.value:
        raise CannotDraw


def _to_scale(parts: Sequence[Shown], least: Sequence[float], width: float) -> list[float]:
    """The parts' widths. One that is too narrow for its label takes room from the others."""
    total = sum(each.value for each in parts)
    fair = [width * (float(each.value / total) if total else 1 / len(parts)) for each in parts]
    spare = [max(0, each - needed) for each, needed in zip(fair, least, strict=True)]
    kept = max(0, width - sum(least)) / (sum(spare) or 1)
    return [needed + each * kept for each, needed in zip(spare, least, strict=True)]


def _height_for(*labels: Picture) -> float:
    return max(BAR_HEIGHT, *(each.height + 2 * ROUND_A_LABEL for each in labels))


def _bar(area: Area, label: Picture, pen: Pen) -> list[Shape]:
    return [Rect(*area, pen), label.centred(*area.middle)]


def _brace(width: float, is_over: bool) -> Picture:
    ends, tip = (BRACE, 0.0) if is_over else (0.0, BRACE)
    arms = [Line(((x, ends), (x, BRACE / 2), (width / 2, BRACE / 2), (width / 2, tip)), LINE) for x in (0, width)]
    return Picture(width, BRACE, arms)


def _under_a_brace(number: Shown, width: float, room: float) -> Picture:
    label = number.label(TYPE)
    place = Place(max(0, (width - label.width) / 2), BRACE + 0.5, label)
    return Picture(room, place.y + label.height, [Place(0, 0, _brace(width, is_over=False)), place])
