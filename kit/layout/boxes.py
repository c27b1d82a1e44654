"""Boxes: blocks once they are measured. They are geometry alone, and can be tested before anything is drawn."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from operator import attrgetter
from typing import NamedTuple

from kit.layout.paragraphs import TextLine
from kit.page.shapes import POINT, Align, Ink, Line, Pen, Picture

MOST_AIR = 3.5  # Added to a gap where there is room to spare.
NOTHING = 0.01  # Sums of lengths differ by less than this through rounding alone.


class Style(NamedTuple):
    size: float
    bold: bool = False
    ink: Ink = Ink.DARK
    tag: str = "P"
    spacing: float = 1.3
    footer: bool = False

    @property
    def leading(self) -> float:
        return self.size * self.spacing * POINT


class Words(NamedTuple):
    lines: Sequence[TextLine]
    style: Style
    align: Align
    language: str = ""  # Where it is not the document's.


# A box within another: x, y and the box. A page has hundreds, and a named tuple takes ten times as long to make.
Child = tuple[float, float, "Box"]


@dataclass(slots=True, eq=False)
class Box:
    """A rectangle of a known size, and what stands in it."""

    width: float
    height: float
    children: Sequence[Child] = ()
    tag: str = ""  # Its type in the PDF's structure. With none, its own words or art are decoration.
    alt: str = ""
    scope: str = ""  # What a table's heading cell heads: "Row" or "Column".
    numbering: str = ""  # How a list marks its items: "Decimal" or "Disc".
    words: Words | None = None
    art: Picture | None = None
    scale: float = 1  # Of the art.
    frame: Pen | None = None
    radius: float = 0
    pad: float = 0  # Kept clear inside the frame where the box is split.
    loose: bool = False  # May break across pages even though it would fit on one.
    heading_rows: int = 0  # Children that repeat after a break.
    above: float = 0  # The gap before it, except at the top of a page.
    keep_with_next: bool = False
    stretchy: bool = False
    at_the_top: int = 0  # Children that stay there when it is stretched.
    starts_page: bool = False
    heading_again: "Box | None" = None  # Stands over it, if it starts a page.
    true_size: bool = False  # Counters stand on it, so it never shrinks.


OTHER_FIELDS = attrgetter(*(each.name for each in fields(Box)[3:]))


def decoration(picture: Picture, scale: float = 1) -> Box:
    """A picture as a box with no tag, which a screen reader passes over."""
    return Box(picture.width * scale, picture.height * scale, art=picture, scale=scale)


def ruled_line(width: float, pen: Pen) -> Box:
    return Box(width, pen.width, art=Picture(width, pen.width, [Line(((0, 0), (width, 0)), pen)]))


def pile(boxes: Iterable[Box], width: float, gap: float | None = None) -> Box:
    """Stacks boxes one under another, with their own gaps unless one is given."""
    y, children = 0.0, list[Child]()
    for box in boxes:
        y += (box.above if gap is None else gap) if children else 0
        children.append((0, y, box))
        y += box.height
    return Box(width, y, children)


def offset(spare: float, align: Align) -> float:
    return 0 if align == "left" else spare / 2 if align == "centre" else spare


def reach(box: Box) -> float:
    """How far across the box its words and pictures go."""
    if box.words:
        return box.width if box.words.align == "right" else widest_line(box)
    return max((x + reach(inner) for x, _, inner in box.children), default=box.width)


def widest_line(box: Box) -> float:
    if box.words:
        return max((line.width for line in box.words.lines), default=0)
    return max((widest_line(inner) for _, _, inner in box.children), default=0)


def panel_rows(box: Box) -> int:
    return 1 if box.stretchy else sum(panel_rows(inner) for _, _, inner in box.children)


def stretched(row: Box, height: float) -> Box:
    """Makes a row's panels all this tall. Under each one's number and question, the rest spreads out in the middle."""
    panels = []
    for x, y, panel in row.children:
        staying, moving = panel.children[: panel.at_the_top], panel.children[panel.at_the_top :]
        spare = height - panel.height
        air = min(spare / (len(moving) + 1.5), MOST_AIR)
        drop = (spare - air * (len(moving) - 1)) / 2
        moved = [(left, top + drop + n * air, box) for n, (left, top, box) in enumerate(moving)]
        panels.append((x, y, _resized(panel, height, [*staying, *moved])))
    return _resized(row, height, panels)


def _resized(box: Box, height: float, children: Sequence[Child]) -> Box:
    """A copy with another height and children. `replace` would take five times as long."""
    return Box(box.width, height, children, *OTHER_FIELDS(box))


def magnified(box: Box, times: float) -> Box:
    words = box.words
    if words:
        lines = [line._replace(width=line.width * times) for line in words.lines]
        words = words._replace(lines=lines, style=words.style._replace(size=words.style.size * times))
    return replace(
        box,
        width=box.width * times,
        height=box.height * times,
        children=[(x * times, y * times, magnified(inner, times)) for x, y, inner in box.children],
        words=words,
        scale=box.scale * times,
        pad=box.pad * times,
    )


def may_shrink(box: Box) -> bool:
    return not box.true_size and all(may_shrink(inner) for _, _, inner in box.children)


def split(box: Box, room: float, force: bool, page: float = 0) -> tuple[Box, Box] | None:
    """What fits in the room, and the rest. The first part never ends in a heading.

    Unless forced, only a loose box breaks, and leaves no lone line. Even so, a part of it that would fit a `page` of
    this height stays whole, if something other than headings goes before it.
    """
    if not (force or box.loose):
        return None
    if box.words:
        return _split_words(box, box.words, room, least=1 if force else 2)
    head, tail = list[Child](), list[Child]()
    grown: list[tuple[float, float]] = []  # A part's foot, and how far its repeated heading pushes down what follows.
    for child in box.children:
        x, y, inner = child
        left = room - box.pad - y
        if inner.height <= left + NOTHING:
            head.append(child)
            continue
        must_break = inner.height > page - 2 * box.pad or all(each.keep_with_next for _, _, each in head)
        if left > 0 and not inner.keep_with_next and (parts := split(inner, left, force and must_break, page)):
            head.append((x, y, parts[0]))
            tail.append((x, y + parts[0].height, parts[1]))
            grown.append((y + inner.height - NOTHING, parts[0].height + parts[1].height - inner.height))
        else:
            tail.append(child)
    while tail and head and head[-1][2].keep_with_next:
        tail.insert(0, head.pop())
    if len(head) <= box.heading_rows or not tail:
        return None
    tail = [(x, y + max((by for foot, by in grown if y >= foot), default=0), inner) for x, y, inner in tail]
    repeated = list(box.children[: box.heading_rows])
    rise = min(y for _, y, _ in tail) - max((_foot(child) for child in repeated), default=box.pad)
    return _holding(box, head), _holding(box, repeated + [(x, y - rise, inner) for x, y, inner in tail])


def _split_words(box: Box, words: Words, room: float, least: int) -> tuple[Box, Box] | None:
    fit = min(int(room / words.style.leading), len(words.lines) - least)
    if fit < least:
        return None
    first, rest = (
        replace(box, words=words._replace(lines=lines), height=len(lines) * words.style.leading)
        for lines in (words.lines[:fit], words.lines[fit:])
    )
    return first, rest


def _holding(box: Box, children: list[Child]) -> Box:
    return replace(box, children=children, height=max(map(_foot, children)) + box.pad, starts_page=False)


def _foot(child: Child) -> float:
    _, y, box = child
    return y + box.height
