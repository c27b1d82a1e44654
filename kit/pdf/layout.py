"""Measures blocks into boxes, at 12 pt. A larger size of type is the same layout on a narrower page."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import accumulate

from kit.page.art import WRITING_HEIGHT
from kit.page.blocks import (
    Blank,
    Block,
    Cell,
    Columns,
    Figure,
    Fitted,
    Items,
    PageBreak,
    Panel,
    Panels,
    Role,
    Strip,
    Table,
    Text,
    Together,
)
from kit.page.shapes import PUPIL_TYPE, Align, Circle, Ink, Line, Pen, Picture, Size, digits_width, solid
from kit.pdf.boxes import NOTHING, Box, Child, Style, Words, offset, pile, stretched
from kit.pdf.fonts import Fonts
from kit.pdf.paragraphs import break_lines

STYLES: dict[Role, Style] = {
    "title": Style(22, True, Ink.ACCENT, "H1", spacing=1.25),
    "long title": Style(14, True, Ink.ACCENT, "H1"),
    "heading": Style(14, True, Ink.ACCENT, "H2"),
    "subheading": Style(PUPIL_TYPE, True),
    "body": Style(PUPIL_TYPE),
    "soft": Style(PUPIL_TYPE, ink=Ink.SOFT),
}
FILLED_IN = Style(14, True)
NUMBER = Style(PUPIL_TYPE, True, Ink.ACCENT, "Lbl")

GAP = 2.2  # Between blocks.
HEADING_GAP = 4.5
UNDER_A_HEADING = 0.8
PANEL_GAP = 3.0
PANEL_PAD = 2.8
COLUMN_GAP = 5.0
CELL_PAD = 1.3

PANEL = Pen(Ink.FAINT, width=0.35)
RULE = Pen(Ink.ACCENT, width=0.6)
WRITING_LINE = Pen(Ink.SOFT, width=0.25)


class Layout:
    def __init__(self, fonts: Fonts, italics: bool, zoom: float, page_height: float) -> None:
        self.fonts, self.italics, self.zoom, self.page_height = fonts, italics, zoom, page_height
        # Text that repeats, as it does on every pupil's sheet, is measured once.
        self.paragraph = lru_cache(maxsize=2048)(self._paragraph)

    def flow(self, blocks: Sequence[Block], width: float) -> list[Box]:
        """A box for each block, or for each of its rows."""
        boxes: list[Box] = []
        waiting = deque(blocks)
        while waiting:
            block = waiting.popleft()
            if isinstance(block, Panels):
                boxes += self._panel_rows(block, width)
            elif isinstance(block, Fitted):
                start = max((n + 1 for n, box in enumerate(boxes) if box.starts_page), default=0)
                left = self.page_height - pile(boxes[start:], width).height - PANEL_GAP
                waiting.extendleft(reversed(block.build(Size(width, left))))
            elif boxes and boxes[-1].words and boxes[-1].keep_with_next and isinstance(block, Text | Items):
                boxes.append(replace(self.box(block, width), above=UNDER_A_HEADING))
            else:
                boxes.append(self.box(block, width))
        return boxes

    def box(self, block: Block, width: float) -> Box:
        match block:
            case Text():
                return self.paragraph(block.markup, STYLES[block.role], width, block.align)
            case Figure():
                art = self._art(block, width)
                return Box(width, art.height, [Child(offset(width - art.width, block.align), 0, art)], above=GAP)
            case Strip():
                return self._strip(block, width)
            case Panel():
                return self._panel(block, width)
            case Items():
                return self._items(block, width)
            case Blank():
                return self._blank(block, width)
            case Table():
                return self._table(block, width)
            case Columns():
                return self._columns(block, width)
            case Together():
                return self._together(block, width)
            case Panels() | Fitted():
                return self._pile([block], width)
            case PageBreak():
                return Box(width, 0, starts_page=True)

    def _paragraph(self, markup: str, style: Style, width: float, align: Align = "left") -> Box:
        lines = break_lines(markup, style.size, width, self.fonts, style.bold, self.italics)
        return Box(
            width,
            len(lines) * style.leading,
            tag=style.tag if lines else "",
            words=Words(lines, style, align),
            loose=True,
            above=HEADING_GAP if style.tag.startswith("H") else GAP,
            keep_with_next=style.bold,
        )

    def _pile(self, blocks: Sequence[Block], width: float) -> Box:
        return pile(self.flow(blocks, width), width)

    def _art(self, figure: Figure, width: float) -> Box:
        picture = figure.picture
        # Shrinking is the last resort, for a teacher's own example that no page was made for.
        fit = min(
            figure.scale, width / (picture.width or 1), (self.page_height - 2 * HEADING_GAP) / (picture.height or 1)
        )
        scale = 1 / self.zoom if figure.exact else fit
        tag = "Figure" if figure.alt else ""
        return Box(picture.width * scale, picture.height * scale, tag=tag, alt=figure.alt, art=picture, scale=scale)

    def _snug(self, item: Text | Figure, width: float) -> Box:
        """A box no wider than what is in it."""
        if isinstance(item, Figure):
            return self._art(item, width)
        box = self.paragraph(item.markup, STYLES[item.role], width)
        lines = box.words.lines if box.words else ()
        return Box(max((line.width for line in lines), default=0), box.height, [Child(0, 0, box)])

    def _strip(self, strip: Strip, width: float) -> Box:
        lines: list[list[Box]] = [[]]
        for item in strip.items:
            box = self._snug(item, width)
            if lines[-1] and sum(each.width + strip.gap for each in lines[-1]) + box.width > width + NOTHING:
                lines.append([])
            lines[-1].append(box)
        rows = []
        for boxes in lines:
            height = max((box.height for box in boxes), default=0)
            *lefts, end = accumulate((box.width + strip.gap for box in boxes), initial=0.0)
            start = offset(width - end + strip.gap, strip.align)
            children = [Child(start + x, (height - box.height) / 2, box) for x, box in zip(lefts, boxes, strict=True)]
            rows.append(Box(width, height, children))
        piled = pile(rows, width, gap=1.5)
        piled.above = GAP
        return piled

    def _items(self, items: Items, width: float) -> Box:
        indent = digits_width(str(len(items.markups))) + 3.5 if items.numbered else 4.5
        rows = []
        for number, markup in enumerate(items.markups, 1):
            label = self.paragraph(f"{number}." if items.numbered else "•", NUMBER, indent)
            text = self.paragraph(markup, _tagged("LBody"), width - indent)
            height = max(label.height, text.height)
            rows.append(Box(width, height, [Child(0, 0, label), Child(indent, 0, text)], "LI"))
        return replace(pile(rows, width, gap=1.1), tag="L", loose=True, above=GAP * 0.7)

    def _blank(self, blank: Blank, width: float) -> Box:
        label = self._snug(Text(blank.label), width * 0.7)
        start = label.width + 2 if blank.label else 0
        filled = self.paragraph(blank.filled, FILLED_IN, width - start - 1)
        height = max(WRITING_HEIGHT, label.height + 1, filled.height + 1)
        words = [Child(x, height - box.height - 0.8, box) for x, box in ((0, label), (start + 1, filled))]
        return Box(width, height, [*words, Child(start, height - 0.3, _line(width - start, WRITING_LINE))])

    def _together(self, together: Together, width: float) -> Box:
        boxes = self.flow(together.blocks, width)
        if together.ruled:
            boxes.append(_line(width, RULE))
        box = pile(boxes, width, together.gap)
        box.above, box.keep_with_next, box.loose = PANEL_GAP, together.ruled, together.loose
        return box

    def _columns(self, columns: Columns, width: float) -> Box:
        share = (width - sum(columns.widths) - COLUMN_GAP * (len(columns.widths) - 1)) / columns.widths.count(0)
        if share < columns.narrowest:
            return replace(self._pile([block for cell in columns.cells for block in cell], width), above=GAP)
        cells = [self._pile(cell, fixed or share) for cell, fixed in zip(columns.cells, columns.widths, strict=True)]
        height = max(cell.height for cell in cells)
        lefts = accumulate((cell.width + COLUMN_GAP for cell in cells), initial=0.0)
        drop = 0.5 if columns.centred else 0
        children = [Child(x, (height - cell.height) * drop, cell) for x, cell in zip(lefts, cells, strict=False)]
        return Box(
            width, height, children, above=max((c.children[0].box.above for c in cells if c.children), default=0)
        )

    def _panel(self, panel: Panel, width: float) -> Box:
        inside = width - 2 * PANEL_PAD
        if panel.number is None:
            boxes = self.flow(panel.blocks, inside)
        else:
            boxes = [self._numbered(panel.number, panel.blocks[0], inside), *self.flow(panel.blocks[1:], inside)]
        content = pile(boxes, inside)
        return Box(
            width,
            content.height + 2 * PANEL_PAD,
            [Child(PANEL_PAD, PANEL_PAD + y, box) for _, y, box in content.children],
            "Div",
            frame=solid(Ink.TINT) if panel.tinted else PANEL,
            radius=2.5,
            pad=PANEL_PAD,
            above=PANEL_GAP,
        )

    def _numbered(self, number: int, block: Block, width: float) -> Box:
        size = max(6.4, digits_width(str(number)) + 2.2)
        disc = Box(size, size, art=_disc(size))
        label = self.paragraph(str(number), NUMBER._replace(tag="P"), size, "centre")
        drop = (size - label.height) / 2
        first = self.box(block, width - size - 2)
        children = [Child(0, 0, disc), Child(0, drop, label), Child(size + 2, drop, first)]
        return Box(width, max(size, drop + first.height), children)

    def _panel_rows(self, panels: Panels, width: float) -> list[Box]:
        across = max(1, int((width + PANEL_GAP) / (panels.narrowest + PANEL_GAP)))
        groups: list[list[Panel]] = []
        for panel in panels.panels:
            if not groups or panel.wide or groups[-1][0].wide or len(groups[-1]) == across:
                groups.append([])
            groups[-1].append(panel)
        rows = []
        for group in groups:
            step = (width + PANEL_GAP) / len(group)
            children = [Child(n * step, 0, self._panel(panel, step - PANEL_GAP)) for n, panel in enumerate(group)]
            row = Box(width, 0, children, above=PANEL_GAP, stretchy=True)
            rows.append(stretched(row, max(child.box.height for child in children)))
        return rows

    def _table(self, table: Table, width: float) -> Box:
        width *= table.share
        widths = [width * weight / sum(table.weights) for weight in table.weights]
        rows = [self._table_row(table, cells, widths, heading=n == 0) for n, cells in enumerate(table.rows)]
        for last in range(0, len(rows), table.band) if table.band else ():
            line = Child(0, rows[last].height, _line(width, Pen(Ink.DARK, width=0.6)))
            rows[last] = replace(rows[last], children=[*rows[last].children, line])
        # A table to write in is of no use in halves.
        loose = not table.row_height
        return replace(pile(rows, width, gap=0), tag="Table", loose=loose, heading_rows=1, above=PANEL_GAP)

    def _table_row(self, table: Table, cells: Sequence[Cell], widths: list[float], heading: bool) -> Box:
        contents = []
        for column, (cell, width) in enumerate(zip(cells, widths, strict=True)):
            heads = heading or column < table.row_headings
            align: Align = "left" if column < table.row_headings else table.align
            block = Text(cell, "subheading" if heads else "body", align) if isinstance(cell, str) else cell
            contents.append(self.box(block, width - 2 * CELL_PAD))
        height = max(0 if heading else table.row_height, max(box.height for box in contents) + 2 * CELL_PAD)
        children = []
        for column, (x, box) in enumerate(zip(accumulate(widths, initial=0.0), contents, strict=False)):
            scope = "Column" if heading else "Row" if column < table.row_headings else ""
            inner = [Child(CELL_PAD, (height - box.height) / 2, box)]
            frame = Pen(Ink.SOFT, Ink.TINT if heading else None, 0.2)
            cell_box = Box(widths[column], height, inner, "TH" if scope else "TD", scope=scope, frame=frame)
            children.append(Child(x, 0, cell_box))
        return Box(sum(widths), height, children, "TR")


@cache
def _tagged(tag: str) -> Style:
    return STYLES["body"]._replace(tag=tag)


@cache
def _disc(size: float) -> Picture:
    return Picture(size, size, [Circle(size / 2, size / 2, size / 2, Pen(Ink.ACCENT, Ink.TINT))], shared=True)


def _line(width: float, pen: Pen) -> Box:
    return Box(width, pen.width, art=Picture(width, pen.width, [Line(((0, 0), (width, 0)), pen)]))
