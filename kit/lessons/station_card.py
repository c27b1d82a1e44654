"""A station's check card: its tables on one page, as large as they will go."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from kit.layout.styles import COLUMN_GAP
from kit.layout.tables import CELL_PAD
from kit.lessons.station_tables import Faces, Heading, Lookup, lookups
from kit.materials.furniture import band, section_of
from kit.materials.job import Job
from kit.page.blocks import Block, Cell, Columns, Figure, Magnified, Table, Text
from kit.page.document import Section
from kit.page.markup import plain
from kit.page.shapes import Size, digits_height, digits_width
from kit.pictures.dice import SMALL_DIE, dice_figure
from kit.pictures.equations import equation, sign, worked

MOST_ACROSS = 5
LARGEST = 2.4  # Times a pupil's least type.
GROWTH_STEP = 0.94
ROUND_A_LINE = 2.2  # A line of type is this much higher than its digits.
OVER_A_TABLE = 12.0  # For its example.
TALLEST_ROW = 1.5  # Times what its type needs.
SLACK = 0.4
BAND = 5  # Rows, for the eye to keep its place by.


class Piece(NamedTuple):
    """A table, or one of the lengths into which a long one is cut."""

    table: Table
    over: Sequence[Block]
    row: float  # The height that each row needs.

    @property
    def size(self) -> Size:
        return Size(sum(self.table.weights), self.row * len(self.table.rows) + OVER_A_TABLE * len(self.over))


Arrangement = Sequence[Sequence[Piece]]  # In lines across the page.


def section(job: Job) -> Section | None:
    """The card, unless no page holds every roll in a pupil's type."""
    if not (found := lookups(job.rules, job.say)):
        return None
    label, has_gaps = job.say("station.check_card"), any("" in row for each in found.tables for _, row in each.rows)
    head = [band(job, label), Text(job.say("station.how_to_read", how=found.how, has_gaps=has_gaps))]
    if len(found.tables) == 1:
        head += _example(job, found.tables[0])
    upright = replace(section_of(job, head, label), zoom=job.handout_zoom, one_sided=True)
    turned = replace(upright, paper=upright.paper.turned())
    return _filled(job, upright, found.tables) or _filled(job, turned, found.tables)


def _filled(job: Job, empty: Section, tables: Sequence[Lookup]) -> Section | None:
    whole = job.paginator.room(empty)
    room = Size(whole.width / empty.zoom, (whole.height - job.paginator.extent(empty, whole.width).height) / empty.zoom)
    for with_dice in (True, False):  # Numerals take less room.
        best = max(_arrangements(job, tables, with_dice), key=lambda lines: _growth(lines, room))
        if card := _on_one_page(job, empty, best, _growth(best, room)):
            return card
    return None


def _arrangements(job: Job, tables: Sequence[Lookup], with_dice: bool) -> Iterator[Arrangement]:
    pieces = [_piece(job, each, with_dice, has_example=len(tables) > 1) for each in tables]
    for across in range(1, MOST_ACROSS + 1):
        if len(pieces) == 1:
            yield [_cut(pieces[0], across)]
        else:
            yield [pieces[start : start + across] for start in range(0, len(pieces), across)]


def _cut(piece: Piece, lengths: int) -> list[Piece]:
    heading, *rows = piece.table.rows
    down = ceil(len(rows) / lengths)
    parts = (rows[start : start + down] for start in range(0, len(rows), down))
    return [piece._replace(table=replace(piece.table, rows=[heading, *each])) for each in parts]


def _growth(lines: Arrangement, room: Size) -> float:
    """About how many times larger they could be, and fit."""
    across, widest = len(lines[0]), max(piece.size.width for line in lines for piece in line)
    height = sum(max(piece.size.height for piece in line) for line in lines)
    return min(room.width / (across * (widest + COLUMN_GAP) - COLUMN_GAP), room.height / height, LARGEST)


def _on_one_page(job: Job, empty: Section, lines: Arrangement, growth: float) -> Section | None:
    """The largest that fits, with any height that is left shared among the rows."""

    def card(more: float) -> Section:
        tables = [_side_by_side(line, len(lines[0]), more) for line in lines]
        return replace(empty, blocks=[*empty.blocks, Magnified(tables, growth)])

    room, rows = job.paginator.room(empty), sum(len(line[0].table.rows) for line in lines)
    while growth >= 1:
        if (spare := room.height - job.paginator.extent(card(0), room.width).height) > SLACK:
            return card((spare - SLACK) / rows / growth / empty.zoom)
        growth = max(growth * GROWTH_STEP, 1) if growth > 1 else 0
    return None


def _side_by_side(line: Sequence[Piece], across: int, more: float) -> Block:
    cells: list[Sequence[Block]] = [
        [*each.over, replace(each.table, row_height=min(each.row + more, each.row * TALLEST_ROW))] for each in line
    ]
    return Columns([*cells, *[[]] * (across - len(cells))], [0] * across, narrowest=0)


def _piece(job: Job, lookup: Lookup, with_dice: bool, has_example: bool) -> Piece:
    def heading(each: Heading) -> Cell:
        if not isinstance(each, Faces):
            return Text(each, "subheading", "centre")
        if with_dice:
            return replace(dice_figure(each.roll, job.say, SMALL_DIE, each.die), align="centre")
        return Text(", ".join(map(str, each.roll)), "subheading", "centre")

    def cell(text: str, at: tuple[int, int]) -> Cell:
        return Text(text, "answer" if at == lookup.example_at else "body", "centre")

    rows = [[*map(heading, lookup.columns)]]
    for row, (start, cells) in enumerate(lookup.rows):
        rows.append([heading(start), *(cell(text, (row, n)) for n, text in enumerate(cells))])
    sizes = [[_size(job, each) for each in row] for row in rows]
    widths = [max(each.width for each in column) + 2 * CELL_PAD + SLACK for column in zip(*sizes, strict=True)]
    height = max(each.height for row in sizes[1:] for each in row) + 2 * CELL_PAD
    table = Table(rows, widths, row_headings=1, band=BAND * (len(rows) > 2 * BAND))
    return Piece(table, _example(job, lookup) if has_example else [], height)


def _size(job: Job, cell: Cell) -> Size:
    if isinstance(cell, Figure):
        return Size(cell.picture.width, cell.picture.height)
    assert isinstance(cell, Text)
    text = job.say.signs.put_in(cell.markup)
    return Size(digits_width(text), digits_height(text) + ROUND_A_LINE)


def _example(job: Job, lookup: Lookup) -> list[Block]:
    """One roll worked, which shows how the dice lie. Its cell is in bold."""
    if not (working := lookup.example):
        return []
    maths = job.rules.maths
    number = maths.written(working.number)
    picture = equation(worked(working, maths, job.say, SMALL_DIE), "=", sign(number))
    return [Figure(picture, plain(f"{working} = {number}"), "centre")]
