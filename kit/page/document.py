"""Paper, sections and documents."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kit.page.blocks import Block
from kit.page.shapes import Size


class Paper(NamedTuple):
    name: str
    size: Size
    is_in_inches: bool = False
    zoom: float = 1  # Big paper has larger type.


PAPERS = {
    "a4": Paper("a4", Size(210, 297)),
    "letter": Paper("letter", Size(215.9, 279.4), is_in_inches=True),
    "a3": Paper("a3", Size(297, 420), zoom=1.3),
    "tabloid": Paper("tabloid", Size(279.4, 431.8), is_in_inches=True, zoom=1.3),
    "legal": Paper("legal", Size(215.9, 355.6), is_in_inches=True),
}
SLIDE = Size(320, 180)
LARGE_PRINT = 1.5  # 12 pt becomes 18 pt.


@dataclass(frozen=True, eq=False)
class Section:
    """Blocks that start on a new page, and are handed out together."""

    blocks: Sequence[Block]
    paper: Size
    footer: str
    bookmark: str = ""
    zoom: float = 1.0  # The size of type, as a multiple of 12 pt. Pictures and spacing follow it.
    most_zoom: float = 0  # The type may grow to this, where that takes no more pages.
    columns: int = 1  # After the first block, which spans them.
    cards: int = 1  # Copies on one page, with cut lines between them.
    one_sided: bool = False  # It is cut up or laid flat, so nothing may go on its back.
    italics: bool = True
    plain: bool = False  # With no scenery.
    one_page_zooms: Sequence[float] = ()  # The first of these at which it fits one page is used in place of `zoom`.
    running_head: Block | None = None  # Stands at the top of each page after the first.


@dataclass(frozen=True)
class Document:
    """The pages of one PDF file, before they are laid out."""

    title: str
    language: str
    accent: str | None  # None is black and white.
    sections: Sequence[Section]
    two_sided: bool = False  # The file tells the printer.
    label: str = ""  # Its title, less the game's.
    origin: str = ""  # Words of small letters and digits, by which saving tells one class's files from another's.
    is_kept_together: bool = False  # One reader has all its pages.
    is_used_again: bool = False  # An earlier day's copies will do, so it need not be printed.

    @property
    def has_blank_sides(self) -> bool:
        """Whether blank sides are added, so that every section starts on a new sheet of paper."""
        return self.two_sided and not self.is_kept_together
