"""An investigation that fills a page: which squares lie on most lines?"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from kit.games.digits import star_pictures, stars
from kit.games.digits.lines import ROWS_COLUMNS_DIAGONALS
from kit.games.digits.practice import DigitsDeal, needs_short_numbers
from kit.games.digits.rules import Rules
from kit.games.digits.small_board import first_and_last
from kit.maths.grids import Square, numbers_on
from kit.messages import Message
from kit.page.answers import answered
from kit.page.blocks import Blank, Block, Cell, Columns, Figure, Say, Strip, Table, Text, Together
from kit.page.shapes import Picture, Rect, stack
from kit.pictures import art, elements, grids
from kit.teaching.levels import STRETCH, SUPPORT
from kit.teaching.practice import WHOLE, Problem, task

# By level, the stars between the corner and the middle, by how far each is from the two nearest edges.
BETWEEN = {1: [[0, 2]], 2: [[0, 2], [1, 1]], 3: [[0, 1], [1, 1], [1, 2]]}
BOARD_WIDTH = 86.0
BOARD_TO_TRACE = 22.0  # Six go across a page at 14 pt.
TRACING_GAP = 3.7
UNDER_A_BOARD = 2.0
SLIDING_WIDTH = 45.0


def every_set_of_stars(deal: DigitsDeal) -> list[tuple[Square, ...]]:
    """The squares that the stars may be on, from the corner inwards."""
    rules, apart = deal.rules, [[0, 0], *BETWEEN[deal.level]]
    outer = [
        [square for square in rules.ordinary if stars.from_the_edges(rules.board, square) == each] for each in apart
    ]
    return list(product(*outer, stars.best(rules)))


def _needs_a_block_of_best_squares(deal: DigitsDeal) -> Message | None:
    rules = deal.rules
    if why := needs_short_numbers(deal):
        return why
    best = stars.best(rules)
    is_so = {*rules.board.window_round(best).squares} == {*best} and all(stars.from_the_edges(rules.board, best[0]))
    return None if is_so else Message("problems.rare")


@task(pool=every_set_of_stars, unfit=_needs_a_block_of_best_squares, width=WHOLE)
def best_squares(deal: DigitsDeal, places: tuple[Square, ...]) -> Problem:
    rules, say, level = deal.rules, deal.say, deal.level
    corner, *others = places
    starred = [corner, *deal.rng.sample(others, len(others))]
    best = stars.best(rules)
    counts = [stars.count(rules, each) for each in starred]
    to_ring = [each for each in starred if each in best] if level == SUPPORT else best

    def draw() -> list[Block]:
        if level == SUPPORT:
            done, *to_do = (_tracing(rules, each, each in to_ring, say) for each in starred)
            return [*answered([done]), *to_do, *_conclusion(max(counts), level, say)]
        board = _board(rules, starred, to_ring, say)
        return [
            Columns([[board], _how_to_count(rules, say)], [BOARD_WIDTH, 0], narrowest=55, centred=True),
            _tally(rules, starred, say),
            *_conclusion(max(counts), level, say),
        ]

    found = [{"number": each.number, "lines": lines} for each, lines in zip(starred, counts, strict=True)]
    facts = {"traced": level == SUPPORT, "stars": found, "most": max(counts), **first_and_last(best)}
    return Problem(deal, frozenset(starred), facts, draw, {"stars": found, "best": numbers_on(to_ring)})


def _board(rules: Rules, starred: Sequence[Square], best: Sequence[Square], say: Say) -> Figure:
    """The board with its stars. The best squares make one block, so its answer is one ring round them all."""
    board, block = star_pictures.board(rules, rules.board, starred, say), rules.board.window_round(best)
    left, top, side, _ = grids.area(rules.board, block.squares[0])
    ring = Rect(left, top, len(block.columns) * side, len(block.rows) * side, art.ANSWER._replace(width=1.1), 3)
    ringed = elements.to_answer(say, replace(board.picture, answers=[ring]), board.alt, *(each.label for each in best))
    return replace(ringed, scale=max(1, BOARD_WIDTH / max(board.picture.width, board.picture.height)))


def _tracing(rules: Rules, star: Square, is_best: bool, say: Say) -> Together:
    """Where the star is, a box for its count, and every line through it on a small board of its own."""
    lines, name = stars.lines_through(rules, star), star_pictures.starred(star)
    to_ring = elements.to_answer(say, art.to_ring(name.picture, is_best), name.alt, star.label if is_best else "")
    where = Text(say("practice.star_place", edges=stars.from_the_edges(rules.board, star).count(0)))
    heading = Strip([to_ring, where, Text(say("practice.its_lines")), elements.box_figure(say, 14, len(lines))], gap=3)
    window = rules.board.window_round([star], 2 * rules.length - 1, 2 * rules.length - 1)
    side, alt = BOARD_TO_TRACE / len(window.columns), say("practice.to_trace_alt")
    boards = (star_pictures.line_to_trace(rules.board, window, star, line, side) for line in lines)
    spaced = [Figure(replace(board, height=board.height + UNDER_A_BOARD), alt) for board in boards]
    return Together([heading, Strip(spaced, TRACING_GAP)], gap=2)


def _how_to_count(rules: Rules, say: Say) -> list[Block]:
    squares = 2 * rules.length - 1
    star = rules.length - 1
    lines = stars.lines_in_a_row(rules.length, squares, star)
    rows = [star_pictures.row_of_squares(squares, star, SLIDING_WIDTH / squares, line) for line in lines]
    sliding = Figure(stack(rows), say("practice.sliding_alt"))
    return [Together([Text(say("practice.slide_along")), sliding, Text(say("practice.other_ways"))], gap=2.2)]


def _tally(rules: Rules, starred: Sequence[Square], say: Say) -> Table:
    def row(star: Square) -> list[Cell]:
        counts = [*stars.counts_by_way(stars.lines_through(rules, star)), stars.count(rules, star)]
        return [star_pictures.starred(star), *(_cell(each, say) for each in counts)]

    icons = [
        Figure(star_pictures.way_icon(way, rules.length), say("practice.way_alt", down=way[0], across=way[1]), "centre")
        for way in ROWS_COLUMNS_DIAGONALS
    ]
    done, *to_do = map(row, starred)
    return Table([[say("practice.star"), *icons, say("practice.in_all")], answered(done), *to_do], [1] * 6)


def _cell(lines: int, say: Say) -> Figure:
    room = Picture(12, 8, answers=[art.answer_label(6, 4, lines)])
    return Figure(room, say("practice.box"), "centre", answer_alt=elements.answer_alt(say, lines))


def _conclusion(most: int, level: int, say: Say) -> list[Block]:
    most_lines: list[Text | Figure] = [Text(say("practice.most_lines_found")), elements.box_figure(say, 14, most)]
    if level == SUPPORT:
        where = Blank(say("practice.where"), answer=say("practice.in_the_middle"))
        to_ring = Strip([Text(say("practice.ring_the_star")), *most_lines], align="centre")
        return [Together([to_ring, where], gap=2.2)]
    blocks: list[Block] = [Strip([*most_lines, Text(say("practice.ring_them_all"))], align="centre")]
    if level == STRETCH:
        blocks.append(Blank(say("practice.why_there"), answer=say("practice.room_for_lines")))
    return [Together(blocks, gap=2.2)]
