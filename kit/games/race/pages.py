"""Race's board, scoresheet, rule-card picture and pieces."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from kit.engine.pages import BoardSetup, Pieces, Scoresheet
from kit.games.race import figures
from kit.games.race.rules import COLUMNS, Rules, pairings
from kit.page import art, parts
from kit.page.blocks import Block, Figure, Fitted, Panel, Say, Strip, Text
from kit.page.boards import JOIN, Edges, Grid, Tile, Tiling, sheet_figure, tiles
from kit.page.shapes import POINT, Ink, Label, Line, Pen, Picture, Place, Rect, Shape, Size, digits_width, row, solid

SAMPLE_ROLL = (1, 2, 4, 6)
COLUMN_LABEL = 22.0  # Points.
PENCIL_SQUARE = 8.0
TRAY_WIDTH = 62.0
CORNERS = ((0.2, 0.8), (0.8, 0.8), (0.2, 0.2), (0.8, 0.2))  # Each player's own place in a square.


def board(rules: Rules, setup: BoardSetup) -> Grid:
    say, tallest = setup.say, max(rules.tops)

    def describe(tile: Tile) -> str:
        columns = [COLUMNS[tile.columns[end]] for end in (0, -1)]
        return say("board.alt", columns=columns, levels=[tallest - tile.rows[end] for end in (-1, 0)])

    gutters = Edges(left=digits_width(str(tallest), setup.least_type) + 2.5, bottom=JOIN + COLUMN_LABEL * POINT * 0.6)
    markers = Figure(row([figures.marker(min(8, 48 / rules.markers))] * rules.markers, gap=0.8), "")
    tray = Panel([Strip([Text(say("board.free_markers"), "soft"), markers], align="centre")])
    return Grid(
        len(COLUMNS),
        tallest,
        partial(_columns, rules, setup),
        describe,
        gutters,
        aside=tray,
        aside_width=TRAY_WIDTH,
        below=[*parts.name_lines(rules.players, say), *illustration(rules, say)],
        bottom_first=True,
    )


def _columns(rules: Rules, setup: BoardSetup, tile: Tile, square: float) -> list[Shape]:
    floor = len(tile.rows) * square
    levels = [max(rules.tops) - row for row in tile.rows]
    shapes: list[Shape] = [
        Label(-2, (down + 0.5) * square, str(level), setup.least_type, ink=Ink.SOFT, align="right")
        for down, level in enumerate(levels)
    ]
    for across, column in enumerate(COLUMNS[index] for index in tile.columns):
        x, top = across * square, rules.tops[column]
        for down, level in enumerate(levels):
            if level <= top:
                shapes.append(Place(x, down * square, _square(square, rules.players, level == top)))
        size = max(setup.least_type, min(COLUMN_LABEL, square * 1.2))
        shapes.append(Label(x + square / 2, floor + JOIN, str(column), size, bold=True, ink=Ink.ACCENT))
    if levels[-1] == 1:
        shapes.append(Line(((0, floor), (len(tile.columns) * square, floor)), Pen(Ink.ACCENT, width=1)))
    return shapes


@cache
def _square(size: float, players: int, is_top: bool) -> Picture:
    shapes: list[Shape] = [Rect(0, 0, size, size, Pen(Ink.SOFT, Ink.TINT if is_top else None))]
    if is_top:
        shapes.append(art.star(size * 0.42, solid(Ink.ACCENT)).centred(size / 2, size * 0.43))
    pen = Pen(Ink.FAINT, Ink.PAPER, 0.22)
    shapes += [
        art.player_mark(n, size * 0.23, pen).centred(x * size, y * size) for n, (x, y) in enumerate(CORNERS[:players])
    ]
    return Picture(size, size, shapes, shared=True)


def _record_table(rules: Rules, say: Say, least: int) -> Fitted:
    sums = max(rules.start().options(SAMPLE_ROLL), key=len)
    headings = [say(f"scoresheet.{column}") for column in ("dice", "first", "second", "next")]
    dice = Strip([parts.dice_figure(SAMPLE_ROLL, say, art.SMALL_DIE)], align="centre")
    return parts.record_table(
        headings, [dice, *map(str, sums), say("scoresheet.first_entry")], [4.4, 2.4, 2.4, 3.6], least
    )


def home_record(rules: Rules, say: Say) -> list[Block]:
    """A board to mark in pencil, or lines to write on where the board is too tall for that."""
    tallest = max(rules.tops)

    def build(room: Size) -> Sequence[Block]:
        setup = BoardSetup(say, room, zoom=1)
        grid = board(rules, setup)
        square = min((room.width - grid.gutters.left) / grid.columns, (room.height - grid.gutters.bottom) / tallest)
        if square < PENCIL_SQUARE:
            return [Text(say("homework.no_board")), _record_table(rules, say, least=2)]
        tiling = Tiling(square, 1, 1)
        return [replace(sheet_figure(grid, tiling, *tiles(grid, tiling)), exact=False)]

    return [Text(say("homework.record")), Fitted(build)]


def scoresheet(rules: Rules, say: Say) -> Scoresheet:
    columns = Figure(row((art.sign(column, bold=True) for column in COLUMNS), gap=4.2), say("scoresheet.columns_alt"))
    claimed = Panel([Strip([Text(say("scoresheet.claimed")), columns], gap=6)])
    return Scoresheet(
        [claimed, Text(say("scoresheet.how")), _record_table(rules, say, parts.LEAST_ROWS)], for_each_pupil=True
    )


def illustration(rules: Rules, say: Say) -> list[Block]:
    pairs = pairings(SAMPLE_ROLL)[1]
    split = Figure(
        figures.split_picture(pairs, art.SMALL_DIE), say("example.split_alt", pairs=pairs, sums=[*map(sum, pairs)])
    )
    return [Panel([Strip([parts.dice_figure(SAMPLE_ROLL, say, art.SMALL_DIE), Figure(art.arrow(), ""), split])])]


def supplies(rules: Rules, groups: int) -> dict[str, int]:
    return {"dice": 4 * groups, "markers": rules.markers * groups, "counters": len(COLUMNS) * rules.players * groups}


def pieces(rules: Rules, square: float, say: Say) -> list[Pieces]:
    markers = [parts.piece(figures.marker(square * 0.62), square, square)] * rules.markers
    counters = parts.counters(rules.players, len(COLUMNS), square)
    return [
        Pieces(say("pieces.counters"), [*counters, *markers], say("labels.counters_alt")),
        Pieces(say("pieces.cards"), parts.die_cards(4), say("labels.cards_alt")),
    ]
