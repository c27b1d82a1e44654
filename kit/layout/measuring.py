"""Measures blocks into boxes, at 12 pt. A larger size of type is the same layout on a narrower page."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate

from kit.fonts.fonts import Fonts
from kit.layout import styles
from kit.layout.boxes import (
    NOTHING,
    Box,
    Child,
    decoration,
    magnified,
    offset,
    pile,
    reach,
    ruled_line,
    stretched,
    widest_line,
)
from kit.layout.tables import table_box
from kit.layout.typesetting import PASSAGE_PADS, Typesetter
from kit.page.blocks import (
    Banner,
    Blank,
    Block,
    Columns,
    Figure,
    Fitted,
    Items,
    Magnified,
    PageBreak,
    Panel,
    Panels,
    Poster,
    Role,
    Strip,
    Table,
    Text,
    Together,
)
from kit.page.shapes import Align, Circle, Ink, Picture, Size, digits_width, solid
from kit.pictures.art import WRITING_HEIGHT
from kit.remembering import remembered


class Layout:
    def __init__(self, fonts: Fonts, italics: bool, plain: bool, zoom: float, page_height: float) -> None:
        self.plain, self.zoom, self.page_height = plain, zoom, page_height
        # What repeats, as much does on every pupil's sheet, is measured once.
        once = lru_cache(maxsize=2048)
        self._signs = fonts.signs
        self.paragraph = _paragraphs_in(fonts, italics)
        self._number, self._picture, self._blank = once(self._on_a_disc), once(self._fitted), once(self._to_write_on)
        self._snug_words, self._strip = once(self._narrowed), once(_in_lines)

    def flow(self, blocks: Sequence[Block], width: float, head_start: float = 0) -> list[Box]:
        """A box for each block, or for each of its rows. The first page is taller than the others by `head_start`."""
        boxes = [Box(width, -head_start, keep_with_next=True)] if head_start else []
        waiting = deque(blocks)
        while waiting:
            block = waiting.popleft()
            if isinstance(block, Panels):
                boxes += self._panel_rows(block, width)
            elif isinstance(block, Fitted):
                start = max((n + 1 for n, box in enumerate(boxes) if box.starts_page), default=0)
                left = self.page_height - pile(boxes[start:], width).height - styles.PANEL_GAP
                waiting.extendleft(reversed(block.build(Size(width, left))))
            elif boxes and boxes[-1].words and boxes[-1].keep_with_next and isinstance(block, Text | Items):
                boxes.append(replace(self.box(block, width), above=styles.UNDER_A_HEADING))
            else:
                boxes.append(self.box(block, width))
        return boxes

    def box(self, block: Block, width: float) -> Box:
        match block:
            case Text():
                return self.paragraph(block.markup, styles.STYLES[block.role], width, block.align)
            case Figure():
                art = self._art(block, width)
                return Box(width, art.height, [(offset(width - art.width, block.align), 0, art)], above=styles.GAP)
            case Strip():
                return self._along_a_line(block, width)
            case Panel():
                return self._panel(block, width)
            case Items():
                return self._items(block, width)
            case Blank():
                return self._blank(block.label, block.filled, bool(block.answer), width)
            case Table():
                return table_box(block, width, self.box)
            case Columns():
                return self._columns(block, width)
            case Together():
                return self._together(block, width)
            case Magnified():
                return replace(magnified(self._pile(block.blocks, width / block.times), block.times), above=styles.GAP)
            case Banner():
                return self._banner(block, width)
            case Poster():
                return self._poster(block)
            case Panels() | Fitted():
                return self._pile([block], width)
            case PageBreak():
                return Box(width, 0, starts_page=True)

    def _pile(self, blocks: Sequence[Block], width: float) -> Box:
        return pile(self.flow(blocks, width), width)

    def _along_a_line(self, strip: Strip, width: float) -> Box:
        items = tuple([self._snug(item, width) for item in strip.items])
        needed = sum([item.width + strip.gap for item in items]) - strip.gap if strip.one_line else 0
        if width < needed <= width * self.zoom:
            return magnified(self._strip(items, strip.gap, strip.align, needed), width / needed)
        return self._strip(items, strip.gap, strip.align, width)

    def _art(self, figure: Figure, width: float) -> Box:
        return self._picture(figure.picture, figure.alt, None if figure.exact else figure.scale, figure.behind, width)

    def _fitted(self, picture: Picture, alt: str, scale: float | None, behind: Picture | None, width: float) -> Box:
        """A picture's box, shrunk if the page needs that. With no scale, it is true to the millimetre."""
        true_size = scale is None
        if scale is None:
            scale = 1 / self.zoom
        else:  # Shrinking is the last resort, for a teacher's own example that no page was made for.
            tallest = self.page_height - 2 * styles.HEADING_GAP
            scale = min(scale, width / (picture.width or 1), tallest / (picture.height or 1))
        tag, alt = "Figure" if alt else "", self._signs.put_in(alt)
        art = Box(picture.width * scale, picture.height * scale, tag=tag, alt=alt, art=picture, scale=scale)
        art.true_size = true_size
        if not behind or self.plain:
            return art
        return Box(art.width, art.height, [(0, 0, decoration(behind, scale)), (0, 0, art)])

    def _banner(self, banner: Banner, width: float) -> Box:
        across, down = styles.BANNER_PAD
        words = pile(self.flow(banner.blocks, width - 2 * across), width - 2 * across, gap=0)
        size = Size(width, words.height + 2 * down)
        scenery = decoration(banner.scenery(size, across + reach(words)))
        return Box(*size, [(0, 0, scenery), (across, down, words)], keep_with_next=True)

    def _poster(self, poster: Poster) -> Box:
        unzoomed = 1 / self.zoom
        scenery = [] if self.plain else poster.scenery
        children = [
            (x * unzoomed, y * unzoomed, decoration(picture, scale * unzoomed)) for x, y, picture, scale in scenery
        ]
        children += [
            (x * unzoomed, y * unzoomed, self._pile(blocks, width * unzoomed)) for x, y, width, blocks in poster.pinned
        ]
        return Box(poster.size.width * unzoomed, poster.size.height * unzoomed, children, true_size=True)

    def _snug(self, item: Text | Figure, width: float) -> Box:
        """A box no wider than what is in it."""
        return self._art(item, width) if isinstance(item, Figure) else self._snug_words(item.markup, item.role, width)

    def _narrowed(self, markup: str, role: Role, width: float) -> Box:
        box = self.paragraph(markup, styles.STYLES[role], width)
        if not box.words:  # It has a passage.
            return self.paragraph(markup, styles.STYLES[role], min(widest_line(box) + PASSAGE_PADS + NOTHING, width))
        snug = widest_line(box)
        return Box(snug, box.height, [(-offset(width - snug, box.words.align), 0, box)])

    def _items(self, items: Items, width: float) -> Box:
        indent = digits_width(str(len(items.markups))) + 3.5 if items.numbered else 4.5
        rows = []
        for number, markup in enumerate(items.markups, 1):
            label = self.paragraph(f"{number}." if items.numbered else "•", styles.NUMBER, indent)
            text = self.paragraph(markup, styles.LIST_ITEM, width - indent)
            height = max(label.height, text.height)
            children: list[Child]
            if text.words and text.words.align == "right":
                label = self.paragraph(f".{number}" if items.numbered else "•", styles.NUMBER, indent, "right")
                children = [(width - indent, 0, label), (0, 0, text)]
            else:
                # A fraction's line is taller.
                drop = (text.words.style.leading - label.height) / 2 if text.words else 0
                children = [(0, drop, label), (indent, 0, text)]
            rows.append(Box(width, height, children, "LI"))
        numbering = "Decimal" if items.numbered else "Disc"
        box = pile(rows, width, gap=1.1)
        box.tag, box.numbering, box.loose, box.above = "L", numbering, True, styles.GAP * 0.7
        return box

    def _to_write_on(self, before: str, written: str, is_answer: bool, width: float) -> Box:
        label = self._snug_words(before, "body", width * 0.7)
        start = label.width + 2 if before else 0
        filled = self.paragraph(written, styles.STYLES["answer"] if is_answer else styles.FILLED_IN, width - start - 1)
        height = max(WRITING_HEIGHT, label.height + 1, filled.height + 1)
        words = [(x, height - box.height - 0.8, box) for x, box in ((0, label), (start + 1, filled))]
        return Box(width, height, [*words, (start, height - 0.3, ruled_line(width - start, styles.WRITING_LINE))])

    def _together(self, together: Together, width: float) -> Box:
        boxes = self.flow(together.blocks, width)
        if together.ruled:
            boxes.append(ruled_line(width, styles.RULE))
        box = pile(boxes, width, together.gap)
        box.above, box.loose = 0 if together.ruled else styles.PANEL_GAP, together.loose
        box.keep_with_next = together.ruled and not together.is_a_row
        return box

    def _columns(self, columns: Columns, width: float) -> Box:
        share = (width - sum(columns.widths) - styles.COLUMN_GAP * (len(columns.widths) - 1)) / columns.widths.count(0)
        if share < columns.narrowest:
            return replace(self._pile([block for cell in columns.cells for block in cell], width), above=styles.GAP)
        cells = [self._pile(cell, fixed or share) for cell, fixed in zip(columns.cells, columns.widths, strict=True)]
        height = max(cell.height for cell in cells)
        lefts = accumulate((cell.width + styles.COLUMN_GAP for cell in cells), initial=0.0)
        drop = 0.5 if columns.centred else 0
        children = [(x, (height - cell.height) * drop, cell) for x, cell in zip(lefts, cells, strict=False)]
        above = max((first.above for cell in cells for _, _, first in cell.children[:1]), default=0)
        return Box(width, height, children, above=above)

    def _panel(self, panel: Panel, width: float) -> Box:
        if panel.look == "bare":
            return self._bare(panel, width)
        is_rule = panel.look == "rule"
        pad = styles.RULE_PAD if is_rule else styles.PANEL_PAD
        inside = width - 2 * pad
        has_question = bool(panel.blocks) and isinstance(panel.blocks[0], Text)
        if panel.number is None:
            number, boxes = [], self.flow(panel.blocks, inside)
        else:
            disc, (first, *rest) = self._number(panel.number), panel.blocks
            number, boxes = [(pad, pad, disc)], [self._beside(disc, first, inside), *self.flow(rest, inside)]
        if has_question and len(boxes) > 1:  # It heads the rest. A paragraph's box is shared, and so is copied.
            boxes[0] = replace(boxes[0], keep_with_next=True)
        content = pile(boxes, inside, gap=1 if is_rule else None)
        children = [*number, *((pad, pad + y, box) for _, y, box in content.children)]
        box = Box(width, content.height + 2 * pad, children, "Div", frame=styles.FRAMES[panel.look], radius=3, pad=pad)
        box.above, box.at_the_top = styles.PANEL_GAP, len(number) + has_question
        return box

    def _bare(self, panel: Panel, width: float) -> Box:
        """A number and one picture on a line, with no frame. With no number, it only holds a place in its row."""
        if panel.number is None:
            return Box(width, 0)
        (figure,), disc = panel.blocks, self._number(panel.number)
        assert isinstance(figure, Figure)
        art = self._art(figure, width - styles.BESIDE_A_DISC)
        line = Box(width, art.height, [(0, (art.height - disc.height) / 2, disc), (styles.BESIDE_A_DISC, 0, art)])
        return Box(width, art.height, [(0, 0, line)], "Div")

    def _on_a_disc(self, number: int) -> Box:
        size = max(6.4, digits_width(str(number)) + 2.2)
        label = self.paragraph(str(number), styles.ON_A_DISC, size, "centre")
        disc = Picture(size, size, [Circle(size / 2, size / 2, size / 2, solid(Ink.ACCENT))], shared=True)
        children = [(0, 0, Box(size, size, art=disc)), (0, (size - label.height) / 2, label)]
        return Box(size, size, children, keep_with_next=True)

    def _beside(self, disc: Box, block: Block, width: float) -> Box:
        """Measures a block beside a panel's disc, with its first line level with the number."""
        indent, drop = disc.width + 1.6, (disc.height - styles.ON_A_DISC.leading) / 2
        box = self.box(block, width - indent)
        return Box(width, max(disc.height, drop + box.height), [(indent, drop, box)])

    def _panel_rows(self, panels: Panels, width: float) -> list[Box]:
        across = max(1, int((width + panels.gap) / (panels.narrowest + panels.gap)))
        groups: list[list[Panel]] = []
        for panel in panels.panels:
            if not groups or panel.wide or groups[-1][0].wide or len(groups[-1]) == across:
                groups.append([])
            groups[-1].append(panel)
        rows = []
        for group in groups:
            step = (width + panels.gap) / len(group)
            children = [(n * step, 0, self._panel(panel, step - panels.gap)) for n, panel in enumerate(group)]
            row = Box(width, 0, children, above=panels.gap, stretchy=True)
            rows.append(stretched(row, max(box.height for _, _, box in children)))
        for row in rows[1:] if panels.instruction else ():
            row.heading_again = self.box(Text(panels.instruction, "subheading"), width)
        spare = (panels.height - pile(rows, width).height) / len(rows) if panels.height else 0
        return [stretched(row, row.height + spare) for row in rows] if spare > 0 else rows


@remembered
def _paragraphs_in(fonts: Fonts, italics: bool) -> Callable[..., Box]:
    """A paragraph's box depends on neither the zoom nor the page's height, so all layouts share it."""
    return lru_cache(maxsize=2048)(Typesetter(fonts, italics).paragraph)


def _in_lines(items: tuple[Box, ...], gap: float, align: Align, width: float) -> Box:
    lines: list[list[Box]] = [[]]
    for box in items:
        if lines[-1] and sum([each.width + gap for each in lines[-1]]) + box.width > width + NOTHING:
            lines.append([])
        lines[-1].append(box)
    rows = []
    for boxes in lines:
        height = max([box.height for box in boxes], default=0)
        *lefts, end = accumulate([box.width + gap for box in boxes], initial=0.0)
        start = offset(width - end + gap, align)
        children = [(start + x, (height - box.height) / 2, box) for x, box in zip(lefts, boxes, strict=True)]
        rows.append(Box(width, height, children))
    piled = rows[0] if len(rows) == 1 else pile(rows, width, gap=1.5)
    piled.above = styles.GAP
    return piled
