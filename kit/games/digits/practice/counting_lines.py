"""Short problems on counting lines, for tickets."""

from kit.games.digits import figures, star_pictures, stars
from kit.games.digits.plays import SPECIAL
from kit.games.digits.types import DigitsDeal
from kit.page.blocks import Block, Say, Strip, Text
from kit.page.shapes import side_by_side
from kit.pictures import art, elements
from kit.teaching.practice import STRETCH, SUPPORT, Problem, task

LONGEST_ROW = 9
ROW_WIDTH = 56.0
CARDS = 6
RIGHT_CARDS = (2, 3, 4)  # Every board has at least four best squares.


@task()
def lines_in_a_row(deal: DigitsDeal) -> Problem | None:
    """At the last level, the other player holds one square of the row."""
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
    """Every count is as likely as another."""
    length, rng = deal.rules.length, deal.rng
    squares, lines = rng.randint(2 * length - 1, LONGEST_ROW), rng.randint(1, length)
    star = rng.choice([each for each in range(squares) if len(stars.lines_in_a_row(length, squares, each)) == lines])
    facts = {"lines": lines, "slip": 1 if lines == length else length, "near_the_end": lines < length}
    return Problem(deal, (squares, star), facts, lambda: _row(squares, star, None, lines, deal.say), lines)


def _row(squares: int, star: int | None, held: int | None, lines: int, say: Say) -> list[Block]:
    row = star_pictures.row_figure(squares, star, min(art.WRITING_HEIGHT, ROW_WIDTH / squares), say, held)
    picture = side_by_side([row.picture, art.writing_box(answer=lines)], gap=3)
    return [elements.to_answer(say, picture, row.alt, lines)]


@task()
def count_its_lines(deal: DigitsDeal) -> Problem | None:
    """Near an edge, or at the last level anywhere off it. Every count is as likely as another."""
    rules, rng, say = deal.rules, deal.rng, deal.say
    depths = range(1, len(rules.grid)) if deal.level == STRETCH else range(2)
    squares = [each for each in rules.cells if stars.from_the_edges(rules, each)[0] in depths and each != SPECIAL]
    lines = rng.choice(sorted({stars.count(rules, each) for each in squares}))
    number = rng.choice([each for each in squares if stars.count(rules, each) == lines])
    across, down, *slants = ways = stars.counts_by_way(rules, number)
    if not any(slants):
        return None

    def draw() -> list[Block]:
        star = star_pictures.starred(number)
        return [Strip([star, elements.box_figure(say, answer=lines), Text(say("practice.use_the_board"))], gap=2)]

    facts = {"ways": ways, "lines": lines, "slip": across + down}
    return Problem(deal, number, facts, draw, lines, uses={number})


@task()
def ring_the_best(deal: DigitsDeal) -> Problem:
    """The pupil is not told how many cards are best squares. At the first level, the rest are on an edge."""
    rules, rng, say = deal.rules, deal.rng, deal.say
    best, depth = stars.best(rules), int(deal.level > SUPPORT)
    outer = [each for each in rules.cells if stars.from_the_edges(rules, each)[0] <= depth and each != SPECIAL]
    right = sorted(rng.sample(best, rng.choice(RIGHT_CARDS)))
    wrong = rng.sample([each for each in outer if each not in best], CARDS - len(right))
    shown, slip = rng.sample([*right, *wrong], CARDS), max(wrong)

    def draw() -> list[Block]:
        cards = side_by_side((art.to_ring(figures.card(each), each in right) for each in shown), gap=0.5)
        return [elements.to_answer(say, cards, figures.cards(shown).alt, *right)]

    lines, slip_lines = stars.count(rules, right[0]), stars.count(rules, slip)
    facts = {"numbers": right, "lines": lines, "slip": slip, "slip_lines": slip_lines}
    return Problem(deal, frozenset(shown), facts, draw, right, uses={*right})
