"""Boxes: blocks once they are measured. They are geometry alone, and can be tested before anything is drawn."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kit.page.shapes import POINT, Align, Ink, Pen, Picture
from kit.pdf.paragraphs import TextLine

MOST_AIR = 3.5  # Added to a gap where there is room to spare.
NOTHING = 0.01  # Sums of lengths differ by less than this through rounding alone.


class Style(NamedTuple):
    size: float
    bold: bool = False
    ink: Ink = Ink.DARK
    tag: str = "P"
    spacing: float = 1.3

    @property
    def leading(self) -> float:
        return self.size * self.spacing * POINT


class Words(NamedTuple):
    lines: Sequence[TextLine]
    style: Style
    align: Align


class Child(NamedTuple):
    x: float
    y: float
    box: "Box"


@dataclass(slots=True, eq=False)
class Box:
    width: float
    height: float
    children: Sequence[Child] = ()
    tag: str = ""  # Its type in the PDF's structure. With none, its own words or art are decoration.
    alt: str = ""
    scope: str = ""  # What a table's heading cell heads: "Row" or "Column".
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
    starts_page: bool = False


def pile(boxes: Iterable[Box], width: float, gap: float | None = None) -> Box:
    """One under another, with their own gaps unless one is given."""
    y, children = 0.0, list[Child]()
    for box in boxes:
        y += (box.above if gap is None else gap) if children else 0
        children.append(Child(0, y, box))
        y += box.height
    return Box(width, y, children)


def offset(spare: float, align: Align) -> float:
    return {"left": 0, "centre": spare / 2, "right": spare}[align]


def stretched(row: Box, height: float) -> Box:
    """A row of panels, all this tall. What is in each spreads out a little."""
    panels = []
    for x, y, panel in row.children:
        air = min((height - panel.height) / (len(panel.children) + 0.5), MOST_AIR)
        inside = [Child(left, top + n * air, box) for n, (left, top, box) in enumerate(panel.children)]
        panels.append(Child(x, y, replace(panel, height=height, children=inside)))
    return replace(row, height=height, children=panels)


def split(box: Box, room: float, force: bool) -> tuple[Box, Box] | None:
    """What fits in the room, and the rest. Unless forced, only a loose box breaks, and leaves no lone line."""
    if not (force or box.loose):
        return None
    if box.words:
        return _split_words(box, box.words, room, least=1 if force else 2)
    head, tail = list[Child](), list[Child]()
    for child in box.children:
        x, y, inner = child
        left = room - box.pad - y
        if inner.height <= left + NOTHING:
            head.append(child)
        elif left > 0 and (parts := split(inner, left, force and (inner.height > room / 2 or not head))):
            head.append(Child(x, y, parts[0]))
            tail.append(Child(x, y + parts[0].height, parts[1]))
        else:
            tail.append(child)
    if len(head) <= box.heading_rows or not tail:
        return None
    repeated = list(box.children[: box.heading_rows])
    rise = min(child.y for child in tail) - max((_foot(child) for child in repeated), default=box.pad)
    return _holding(box, head), _holding(box, repeated + [child._replace(y=child.y - rise) for child in tail])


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
    return child.y + child.box.height
