"""Measures a table into a box of rows."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate

from kit.layout.boxes import NOTHING, Box, pile, reach, ruled_line, widest_line
from kit.layout.styles import PANEL_GAP
from kit.page.blocks import Block, Cell, Figure, Strip, Table, Text
from kit.page.markup import escape, parted, spans
from kit.page.shapes import Align, Ink, Pen

CELL_PAD = 1.3

Measure = Callable[[Block, float], Box]  # A cell's block, at a width.


def table_box(table: Table, width: float, measure: Measure) -> Box:
    widths = [width * weight / sum(table.weights) for weight in table.weights]
    rows = _rows(table, widths, measure)
    if any(map(_breaks_a_word, rows)):
        rows = _rows(table, _for_whole_words(table, widths, measure), measure)
    for last in range(0, len(rows), table.band) if table.band else ():
        line = (0, rows[last].height, ruled_line(width, Pen(Ink.DARK, width=0.6)))
        rows[last] = replace(rows[last], children=[*rows[last].children, line])
    # A table to write in is of no use in halves.
    loose = not table.row_height
    return replace(pile(rows, width, gap=0), tag="Table", loose=loose, heading_rows=1, above=PANEL_GAP)


def _breaks_a_word(box: Box) -> bool:
    if box.words:
        return not all(line.ends_word for line in box.words.lines)
    return any(_breaks_a_word(inner) for _, _, inner in box.children)


def _for_whole_words(table: Table, widths: list[float], measure: Measure) -> list[float]:
    """New widths, in which columns too narrow for a word take room from the others. Headings have first claim."""
    whole = sum(widths)

    def needed(cell: Cell, column: int, heading: bool) -> float:
        block = _block(table, cell, column, heading)
        if not isinstance(block, Text):
            return min(reach(measure(replace(block, align="left"), whole)) + 2 * CELL_PAD, widths[column])
        words = "".join(span.text for span in spans(parted(block.markup)[0])).replace("\n", " ").split(" ")
        boxes = (measure(Text(escape(word), block.role), whole) for word in words)
        return max(map(widest_line, boxes)) + 2 * CELL_PAD + NOTHING

    needs = [[needed(cell, column, n == 0) for column, cell in enumerate(row)] for n, row in enumerate(table.rows)]
    least = [max(column) for column in zip(*needs, strict=True)]
    if sum(least) > whole:  # The widest words under the headings must break, and those alone.
        for column in sorted(range(len(least)), key=lambda each: needs[0][each] - least[each]):
            least[column] = max(needs[0][column], least[column] - max(sum(least) - whole, 0))
    if sum(least) >= whole:
        return [each * whole / sum(least) for each in least]
    spare = [max(width - need, 0) for width, need in zip(widths, least, strict=True)]
    return [need + each * (whole - sum(least)) / sum(spare) for need, each in zip(least, spare, strict=True)]


def _block(table: Table, cell: Cell, column: int, heading: bool) -> Text | Figure | Strip:
    heads = heading or column < table.row_headings
    align: Align = "left" if column < table.row_headings else table.align
    return Text(cell, "subheading" if heads else "body", align) if isinstance(cell, str) else cell


def _rows(table: Table, widths: list[float], measure: Measure) -> list[Box]:
    return [_row(table, cells, widths, measure, heading=n == 0) for n, cells in enumerate(table.rows)]


def _row(table: Table, cells: Sequence[Cell], widths: list[float], measure: Measure, heading: bool) -> Box:
    contents = [
        measure(_block(table, cell, column, heading), width - 2 * CELL_PAD)
        for column, (cell, width) in enumerate(zip(cells, widths, strict=True))
    ]
    height = max(0 if heading else table.row_height, max(box.height for box in contents) + 2 * CELL_PAD)
    children = []
    for column, (x, box) in enumerate(zip(accumulate(widths, initial=0.0), contents, strict=False)):
        scope = "Column" if heading else "Row" if column < table.row_headings else ""
        inner = [(CELL_PAD, (height - box.height) / 2, box)]
        frame = Pen(Ink.SOFT, Ink.TINT if heading else None, 0.2)
        cell_box = Box(widths[column], height, inner, "TH" if scope else "TD", scope=scope, frame=frame)
        children.append((x, 0, cell_box))
    return Box(sum(widths), height, children, "TR")
