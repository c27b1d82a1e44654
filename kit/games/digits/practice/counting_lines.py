"""Short problems on counting lines, for tickets."""

from kit.games.digits import star_pictures, stars
from kit.games.digits.practice import DigitsDeal, needs_a_plain_board, needs_short_numbers
from kit.maths.grids import numbers_on
from kit.page.blocks import Block, Say, Strip, Text
from kit.page.shapes import side_by_side
from kit.pictures import art, elements
from kit.pictures.equations import card
from kit.teaching.levels import STRETCH, SUPPORT
from kit.teaching.practice import Problem, task

LONGEST_ROW = 9
ROW_WIDTH = 56.0
CARDS = 6
RIGHT_CARDS = (2, 3, 4)


@task()
def lines_in_a_row(deal: DigitsDeal) -> Problem | None:
    """How many lines fit in a row? At the last level, the other player holds one of its squares."""
    length, squares = deal.rules.length, deal.rng.randint(deal.rules.length + 1, LONGEST_ROW)
    held = deal.rng.randrange(squares) if deal.level == STRETCH else None
    runs = [squares] if held is None else [held, squares - held - 1]
    lines, slip = sum(max(0, run - length + 1) for run in runs), sum(run // length for run in runs)
    if lines == slip:
        return None
    facts = {"lines": lines, "slip": slip, "blocked": held is not None}
    return Problem(deal, (squares, held), facts, lambda: _row(squares, None, held, lines, deal.say), lines)


@task()
def star_in_a_row(deal: DigitsDeal) -> Problem:
    """How many lines in a row use its star? Every answer is as likely as another."""
    length, rng = deal.rules.length, deal.rng
    squares, lines = rng.randint(2 * length - 1, LONGEST_ROW), rng.randint(1, length)
    star = rng.choice([each for each in range(squares) if len(stars.lines_in_a_row(length, squares, each)) == lines])
    facts = {"lines": lines, "slip": 1 if lines == length else length, "near_the_end": lines < length}
    return Problem(deal, (squares, star), facts, lambda: _row(squares, star, None, lines, deal.say), lines)


def _row(squares: int, star: int | None, held: int | None, lines: int, say: Say) -> list[Block]:
    row = star_pictures.row_figure(squares, star, min(art.WRITING_HEIGHT, ROW_WIDTH / squares), say, held)
    picture = side_by_side([row.picture, art.writing_box(answer=lines)], gap=3)
    return [elements.to_answer(say, picture, row.alt, lines)]


@task(unfit=needs_a_plain_board)
def count_its_lines(deal: DigitsDeal) -> Problem | None:
    """How many lines use a square near an edge, or at the last level off it? Every answer is as likely as another."""
    rules, rng, say = deal.rules, deal.rng, deal.say
    depths = rules.board.rows[1:] if deal.level == STRETCH else range(2)
    squares = (each for each in rules.ordinary if stars.from_the_edges(rules, each)[0] in depths)
    counts = {square: stars.count(rules, square) for square in squares}
    lines = rng.choice(sorted(set(counts.values())))
    star = rng.choice([each for each in counts if counts[each] == lines])
    across, down, *slants = ways = stars.counts_by_way(rules, star)
    if not any(slants):
        return None

    def draw() -> list[Block]:
        answer = elements.box_figure(say, answer=lines)
        return [Strip([star_pictures.starred(star), answer, Text(deal.words("use_the_board"))], gap=2)]

    return Problem(deal, star, {"ways": ways, "lines": lines, "slip": across + down}, draw, lines, uses={star.number})


def lines_on_the_board(deal: DigitsDeal) -> list[Text]:
    return [Text(deal.words("lines_on_the_board"))]


@task(unfit=needs_short_numbers, reminders=[lines_on_the_board])
def ring_the_best(deal: DigitsDeal) -> Problem | None:
    """Ring the cards that are best squares, not knowing how many are. At the first level the rest are on an edge."""
    rules, rng, say = deal.rules, deal.rng, deal.say
    best, depth = stars.best(rules), int(deal.level > SUPPORT)
    if len(best) < max(RIGHT_CARDS):
        return None
    outer = [each for each in rules.ordinary if stars.from_the_edges(rules, each)[0] <= depth and each not in best]
    if len(outer) < CARDS:
        return None
    right = sorted(rng.sample(best, rng.choice(RIGHT_CARDS)))
    wrong = rng.sample(outer, CARDS - len(right))
    shown, slip, numbers = deal.shuffled([*right, *wrong]), max(wrong), numbers_on(right)

    def draw() -> list[Block]:
        cards = side_by_side((art.to_ring(card(each.label), each in right) for each in shown), gap=0.5)
        alt = ", ".join(each.label for each in shown)
        return [elements.to_answer(say, cards, alt, *(each.label for each in right))]

    lines, slip_lines = stars.count(rules, right[0]), stars.count(rules, slip)
    facts = {"numbers": numbers, "lines": lines, "slip": slip.number, "slip_lines": slip_lines}
    return Problem(deal, frozenset(shown), facts, draw, numbers, uses={*numbers})
