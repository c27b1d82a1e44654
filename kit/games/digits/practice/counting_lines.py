"""Short problems on counting lines. Each draws all the squares that its lines may use."""

from collections.abc import Sequence
from itertools import combinations
from math import dist

from kit.games.digits import star_pictures, stars
from kit.games.digits.lines import tracks
from kit.games.digits.practice import LEAST_SIDE, DigitsDeal, needs_a_plain_board
from kit.maths.grids import NumberGrid, Square, Squares
from kit.page.blocks import Block, Figure, Say, Strip, Text
from kit.page.shapes import Picture, side_by_side
from kit.pictures import art, elements
from kit.teaching.levels import CORE, STRETCH, SUPPORT
from kit.teaching.practice import Problem, task

LONGEST_ROW = 9
ROW_WIDTH = 56.0
BAR_PITCH = 1.3
SMALL_BOARD = 22.0  # The height that a ticket has room for.
CLEAR_LEAD = 3  # Of the best star, in lines: the first level can then tell it by its place.
STARS = {1: 3, 2: 4, 3: 4}  # To choose between, by level.


@task()
def lines_in_a_row(deal: DigitsDeal) -> Problem | None:
    """How many lines fit in a row? At the last level, the other player holds one of its squares."""
    length, squares = deal.rules.length, deal.rng.randint(deal.rules.length + 1, LONGEST_ROW)
    held = deal.rng.randrange(squares) if deal.level == STRETCH else None
    runs = [squares] if held is None else [held, squares - held - 1]
    lines, slip = sum(max(0, run - length + 1) for run in runs), sum(run // length for run in runs)
    if lines == slip:
        return None

    def draw() -> list[Block]:
        row = star_pictures.row_figure(squares, None, _side_in_a_row(squares), deal.say, held)
        return [_beside_a_box(row, lines, deal.say)]

    return Problem(deal, (squares, held), {"lines": lines, "blocked": held is not None}, draw, lines)


@task()
def star_in_a_row(deal: DigitsDeal) -> Problem | None:
    """How many lines in a row use its star? The first level's rows are short."""
    length, rng = deal.rules.length, deal.rng
    middling = min(2 * length, LONGEST_ROW)
    squares = rng.randint(length + 1, middling) if deal.level == SUPPORT else rng.randint(middling, LONGEST_ROW)
    lines = rng.randint(1, length)
    if not (places := [each for each in range(squares) if len(stars.lines_in_a_row(length, squares, each)) == lines]):
        return None
    star = rng.choice(places)

    def draw() -> list[Block]:
        row = star_pictures.row_with_lines(squares, star, length, _side_in_a_row(squares), BAR_PITCH, deal.say)
        return [_beside_a_box(row, lines, deal.say)]

    facts = {"lines": lines, "slip": 1 if lines == length else length, "near_the_end": lines < length}
    return Problem(deal, (squares, star), facts, draw, lines, uses={("from the end", min(star, squares - 1 - star))})


@task(unfit=needs_a_plain_board)
def count_its_lines(deal: DigitsDeal, height: float = SMALL_BOARD) -> Problem:
    """How many lines use the star on a small board? Every answer is as likely as another.

    The first level's board has just room for a line. The next has the star near an edge, and the last off the edges.
    """
    length, level, rng = deal.rules.length, deal.level, deal.rng
    side = max(LEAST_SIDE, length + 1)
    board = _small_board(deal, length, length + 1) if level == SUPPORT else _small_board(deal, side, side)

    def suits(square: Square) -> bool:
        nearer, farther = apart = stars.from_the_edges(board, square)
        fits_the_level = {SUPPORT: True, CORE: farther > 0 and sum(apart) <= 2, STRETCH: nearer > 0}[level]
        return fits_the_level and any(stars.counts_by_way(_lines(deal, board, square))[2:])

    counts = {each: len(_lines(deal, board, each)) for each in board.squares if suits(each)}
    lines = rng.choice(sorted(set(counts.values())))
    star = rng.choice([each for each in counts if counts[each] == lines])
    across, down, *_ = ways = stars.counts_by_way(found := _lines(deal, board, star))

    def draw() -> list[Block]:
        picture = star_pictures.without_numbers(board, [star], height, lines=found)
        return _with_any_reminder(
            deal, _described(deal, picture, board, [star]), elements.box_figure(deal.say, answer=lines)
        )

    facts = {"ways": ways, "lines": lines, "slip": across + down}
    return Problem(deal, star, facts, draw, lines, uses={("from the edges", *stars.from_the_edges(board, star))})


@task(unfit=needs_a_plain_board)
def ring_the_best(deal: DigitsDeal) -> Problem | None:
    """Ring the star that is on most lines of a small board. The harder the level, the fewer are on its edges."""
    level, side = deal.level, max(LEAST_SIDE, deal.rules.length + 1)
    board = _small_board(deal, side, LONGEST_ROW)
    is_inside = {each: all(stars.from_the_edges(board, each)) for each in board.squares}
    starred = sorted(
        deal.rng.sample([each for each in board.squares if is_inside[each] or level < STRETCH], STARS[level])
    )
    touching = any(dist(one.place, other.place) == 1 for one, other in combinations(starred, 2))
    if touching or sum(is_inside[each] for each in starred) != {SUPPORT: 1, CORE: 2, STRETCH: len(starred)}[level]:
        return None
    counts = [len(_lines(deal, board, each)) for each in starred]
    *_, next_most, most = sorted(counts)
    if most - next_most < (CLEAR_LEAD if level == SUPPORT else 1):
        return None
    best = starred[counts.index(most)]

    def draw() -> list[Block]:
        picture = star_pictures.without_numbers(board, starred, SMALL_BOARD, ringed=[best])
        return _with_any_reminder(deal, _described(deal, picture, board, starred))

    facts = {"most": most, "row": best.row + 1, "column": best.column + 1, "slip": next_most}
    return Problem(deal, frozenset(starred), facts, draw, [best.row + 1, best.column + 1], place=best)


def _side_in_a_row(squares: int) -> float:
    return min(art.WRITING_HEIGHT, ROW_WIDTH / squares)


def _beside_a_box(row: Figure, lines: int, say: Say) -> Figure:
    return elements.to_answer(say, side_by_side([row.picture, art.writing_box(answer=lines)], gap=3), row.alt, lines)


def _small_board(deal: DigitsDeal, rows: int, columns: int) -> NumberGrid:
    whole = deal.rules.board
    return whole.window(whole.rows[:rows], whole.columns[:columns])


def _lines(deal: DigitsDeal, board: NumberGrid, star: Square) -> list[Squares]:
    return [line for line in tracks(board, deal.rules.length, "adjacent") if star in line]


def _described(deal: DigitsDeal, picture: Picture, board: NumberGrid, starred: Sequence[Square]) -> Figure:
    places = [[each.row + 1, each.column + 1] for each in starred]
    return Figure(
        picture, deal.words("stars_board_alt", rows=len(board.rows), columns=len(board.columns), stars=places)
    )


def _with_any_reminder(deal: DigitsDeal, *shown: Figure) -> list[Block]:
    """Under rules that allow gaps, it says that these lines have none."""
    reminder = [Text(deal.words("no_gaps"))] * (deal.rules.line != "adjacent")
    return [Strip([*shown, *reminder], gap=4)]
