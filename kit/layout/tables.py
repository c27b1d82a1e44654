"""Measures a table into a box of rows."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate

from kit.layout.boxes import Box, pile, ruled_line
from kit.layout.styles import PANEL_GAP
from kit.page.blocks import Block, Cell, Table, Text
from kit.page.shapes import Align, Ink, Pen

CELL_PAD = 1.3

Measure = Callable[[Block, float], Box]  # A cell's block, at a width.


def table_box(table: Table, width: float, measure: Measure) -> Box:
    width *= table.share
    widths = [width * weight / sum(table.weights) for weight in table.weights]
    rows = [_row(table, cells, widths, measure, heading=n == 0) for n, cells in enumerate(table.rows)]
    for last in range(0, len(rows), table.band) if table.band else ():
        line = (0, rows[last].height, ruled_line(width, Pen(Ink.DARK, width=0.6)))
        rows[last] = replace(rows[last], children=[*rows[last].children, line])
    # A table to write in is of no use in halves.
    loose = not table.row_height
    return replace(pile(rows, width, gap=0), tag="Table", loose=loose, heading_rows=1, above=PANEL_GAP)


def _row(table: Table, cells: Sequence[Cell], widths: list[float], measure: Measure, heading: bool) -> Box:
    contents = []
    for column, (cell, width) in enumerate(zip(cells, widths, strict=True)):
        heads = heading or column < table.row_headings
        align: Align = "left" if column < table.row_headings else table.align
        block = Text(cell, "subheading" if heads else "body", align) if isinstance(cell, str) else cell
        contents.append(measure(block, width - 2 * CELL_PAD))
    height = max(0 if heading else table.row_height, max(box.height for box in contents) + 2 * CELL_PAD)
    children = []
    for column, (x, box) in enumerate(zip(accumulate(widths, initial=0.0), contents, strict=False)):
        scope = "Column" if heading else "Row" if column < table.row_headings else ""
        inner = [(CELL_PAD, (height - box.height) / 2, box)]
        frame = Pen(Ink.SOFT, Ink.TINT if heading else None, 0.2)
        cell_box = Box(widths[column], height, inner, "TH" if scope else "TD", scope=scope, frame=frame)
        children.append((x, 0, cell_box))
    return Box(sum(widths), height, children, "TR")
