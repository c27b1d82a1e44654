"""Lays a section out on paper: margins, footers, cards, columns and the size of type."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.errors import BadInput
from kit.fonts.fonts import Fonts
from kit.layout.boxes import Box, Style, panel_rows, pile, reach
from kit.layout.breaks import filled_in_turn, filled_pages
from kit.layout.measuring import Layout
from kit.layout.styles import COLUMN_GAP, PANEL_GAP
from kit.page.document import Section
from kit.page.shapes import Ink, Line, Picture, Size
from kit.pictures.art import CUT

MARGIN = 11.0  # Printers need 10 mm, and a line has thickness.
NARROWEST = 88.0  # The least width that blocks need, at 12 pt.
CARD_MARGIN = 5.0  # From a cut line.
CARD_SHAPE = 1.2  # Height over width.
FOOTER = Style(7, ink=Ink.SOFT, tag="", footer=True)
FOOTER_GAP = 2.0
FOLIO_WIDTH = 14.0
REMEMBERED_PAGES = 250  # Enough for a class's kit, which counts its pages and prints most of them twice.
ZOOM_STEP = 0.04


class Zoomed(NamedTuple):
    """A box, and where and how large it is on the paper."""

    x: float
    y: float
    box: Box
    zoom: float = 1


class Page(NamedTuple):
    paper: Size
    parts: Sequence[Zoomed] = ()

    @property
    def panel_rows(self) -> int:
        return sum(panel_rows(part.box) for part in self.parts)


class Paginator:
    def __init__(self, fonts: Fonts) -> None:
        self.fonts = fonts
        self._layouts: dict[tuple[bool, bool, float, float], Layout] = {}
        self._remembered: dict[Section, list[Page]] = {}
        self._room_to_remember = REMEMBERED_PAGES

    def pages(self, section: Section, wanted_again: bool = True) -> list[Page]:
        if section in self._remembered:
            return self._remembered[section]
        pages = [self._cards(section)] if section.cards > 1 else self._sheets(section)
        if wanted_again and len(pages) <= self._room_to_remember:
            self._remembered[section] = pages
            self._room_to_remember -= len(pages)
        return pages

    def sides(self, section: Section, duplex: bool, wanted_again: bool = True) -> list[Page]:
        """A section's pages, with the blank ones that two-sided printing needs."""
        pages = self.pages(section, wanted_again)
        if duplex and section.one_sided:
            return [side for page in pages for side in (page, Page(page.paper))]
        return [*pages, Page(pages[0].paper)] if duplex and len(pages) % 2 else pages

    def room(self, section: Section) -> Size:
        """The paper inside its margins and over its footer."""
        return self._room(section, _inside(section.paper))

    def extent(self, section: Section, width: float) -> Size:
        """How far its blocks reach across and down a column of this width, in true millimetres."""
        column = pile(self._flow(section, Size(width, section.paper.height), section.zoom), 0)
        return Size(reach(column) * section.zoom, column.height * section.zoom)

    def most_cards(self, section: Section, up_to: int) -> int:
        return next((n for n in range(up_to, 1, -1) if self._card_grid(section, n)), 1)

    def _sheets(self, section: Section) -> list[Page]:
        area = _inside(section.paper)
        room = self._room(section, area)
        zoom, frames = self._largest_type(section, room)
        pages = []
        for number, frame in enumerate(frames, 1):
            folio = f"{number} / {len(frames)}" if len(frames) > 1 else ""
            pages.append(Page(section.paper, self._parts(section, MARGIN, MARGIN, area, frame, zoom, folio)))
        return pages

    def _cards(self, section: Section) -> Page:
        grid = self._card_grid(section, section.cards)
        if not grid:
            most = self.most_cards(section, section.cards)
            raise BadInput("pages.too_many_cards", "per-page", cards=section.cards, most=most)
        paper, across, down = grid
        area = _card_area(paper, across, down)
        zoom, (frame,) = self._largest_type(section, self._room(section, area))
        lefts = [MARGIN + n * (area.width + 2 * CARD_MARGIN) for n in range(across)]
        tops = [MARGIN + n * (area.height + 2 * CARD_MARGIN) for n in range(down)]
        cuts = [Line(((x - CARD_MARGIN, MARGIN), (x - CARD_MARGIN, paper.height - MARGIN)), CUT) for x in lefts[1:]]
        cuts += [Line(((MARGIN, y - CARD_MARGIN), (paper.width - MARGIN, y - CARD_MARGIN)), CUT) for y in tops[1:]]
        parts = [part for y in tops for x in lefts for part in self._parts(section, x, y, area, frame, zoom, "")]
        return Page(paper, [*parts, Zoomed(0, 0, Box(*paper, art=Picture(*paper, cuts)))])

    def _card_grid(self, section: Section, cards: int) -> tuple[Size, int, int] | None:
        """Of the ways to cut the paper into this many cards that fit, the one whose cards are best shaped."""
        ways = []
        for paper in (section.paper, section.paper.turned()):
            for across in (n for n in range(1, cards + 1) if cards % n == 0):
                area = _card_area(paper, across, cards // across)
                if area.width < NARROWEST * section.zoom:
                    continue
                if self._fits_one_card(section, self._room(section, area)):
                    ways.append((abs(area.height / area.width - CARD_SHAPE), (paper, across, cards // across)))
        return min(ways)[1] if ways else None

    def _fits_one_card(self, section: Section, room: Size) -> bool:
        boxes = self._flow(section, room, section.zoom) if room.height > 0 else []
        runs_on = any(box.starts_page for box in boxes)
        return bool(boxes) and not runs_on and pile(boxes, 0).height * section.zoom <= room.height

    def _parts(
        self, section: Section, x: float, y: float, area: Size, frame: Box, zoom: float, folio: str
    ) -> list[Zoomed]:
        footer = self._footer(section, area)
        foot = y + area.height - footer.height
        number = self._layout(section, 1, area.height).paragraph(folio, FOOTER, FOLIO_WIDTH, "right")
        return [Zoomed(x, y, frame, zoom), Zoomed(x, foot, footer), Zoomed(x + area.width - FOLIO_WIDTH, foot, number)]

    def _footer(self, section: Section, area: Size) -> Box:
        return self._layout(section, 1, area.height).paragraph(section.footer, FOOTER, area.width - FOLIO_WIDTH)

    def _room(self, section: Section, area: Size) -> Size:
        return Size(area.width, area.height - self._footer(section, area).height - FOOTER_GAP)

    def _largest_type(self, section: Section, room: Size) -> tuple[float, list[Box]]:
        for zoom in section.one_page_zooms:
            if len(frames := self._frames(section, room, zoom)) == 1:
                return zoom, frames
        best = section.zoom, self._frames(section, room, section.zoom)
        low, high = 0, int((min(section.most_zoom, room.width / NARROWEST) - section.zoom) / ZOOM_STEP)
        while low < high:
            steps = (low + high + 1) // 2
            zoom = section.zoom + steps * ZOOM_STEP
            frames = self._frames(section, room, zoom)
            if len(frames) <= len(best[1]):
                low, best = steps, (zoom, frames)
            else:
                high = steps - 1
        return best

    def _frames(self, section: Section, room: Size, zoom: float) -> list[Box]:
        """One box for each page."""
        width, height = room.width / zoom, room.height / zoom
        if section.columns > 1:
            return self._in_columns(section, room, zoom)
        if not section.running_head:
            return [pile(boxes, width) for boxes in filled_pages(self._flow(section, room, zoom), height)]
        # Every page is laid out short by the head, and the first is given that room back.
        head = self._layout(section, zoom, height).box(section.running_head, width)
        taken = head.height + PANEL_GAP
        boxes = self._layout(section, zoom, height - taken).flow(section.blocks, width, head_start=taken)
        (_, *first), *others = filled_pages(boxes, height - taken)
        later = [pile([head, pile(boxes, width)], width, PANEL_GAP) for boxes in others]
        return [pile(first, width), *later]

    def _in_columns(self, section: Section, room: Size, zoom: float) -> list[Box]:
        width, height = room.width / zoom, room.height / zoom
        step = (width + COLUMN_GAP) / section.columns
        layout = self._layout(section, zoom, height)
        head = layout.box(section.blocks[0], width)
        top = head.height + COLUMN_GAP / 2
        columns = filled_in_turn(layout.flow(section.blocks[1:], step - COLUMN_GAP), height - top)
        frames = []
        for first in range(0, len(columns), section.columns):
            piles = [pile(boxes, step - COLUMN_GAP) for boxes in columns[first : first + section.columns]]
            children = [(0, 0, head), *((n * step, top, box) for n, box in enumerate(piles))]
            frames.append(Box(width, height, children))
        return frames

    def _flow(self, section: Section, room: Size, zoom: float) -> list[Box]:
        return self._layout(section, zoom, room.height / zoom).flow(section.blocks, room.width / zoom)

    def _layout(self, section: Section, zoom: float, height: float) -> Layout:
        key = section.italics, section.plain, zoom, height
        if key not in self._layouts:
            self._layouts[key] = Layout(self.fonts, *key)
        return self._layouts[key]


def _inside(paper: Size) -> Size:
    return Size(paper.width - 2 * MARGIN, paper.height - 2 * MARGIN)


def _card_area(paper: Size, across: int, down: int) -> Size:
    width, height = _inside(paper)
    gap = 2 * CARD_MARGIN
    return Size((width + gap) / across - gap, (height + gap) / down - gap)
