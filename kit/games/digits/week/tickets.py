"""Kinds of problem that are made for exit tickets. Each has `slip`, a likely wrong answer, among its facts."""

from kit.games.digits import base_ten, figures, odds, small_board, stars
from kit.games.digits.practice.building import with_a_ten_to_spare
from kit.games.digits.practice.place_value import NUMBER_BOX
from kit.games.digits.practice.positions import about, first_play, swappable, swapped, window_over
from kit.games.digits.throws import SPECIAL
from kit.games.digits.types import DigitsDeal, DigitsKind
from kit.page import art, elements
from kit.page.blocks import Block, Figure, Say, Strip, Text
from kit.page.shapes import side_by_side
from kit.teaching.practice import STRETCH, SUPPORT, Kind, Problem, pooled_kind
from kit.teaching.week import TICKET_PANEL

PIECE_COLUMNS = 6
LONGEST_ROW = 9
ROW_WIDTH = 56.0
CHOICES = 5


def read_the_blocks(deal: DigitsDeal, number: int) -> Problem:
    """At the last level, one ten is shown as loose cubes."""
    say, traded = deal.say, deal.level == STRETCH
    rods, cubes = number // 10 - traded, number % 10 + 10 * traded

    def draw() -> list[Block]:
        blocks = base_ten.blocks_figure(rods, cubes, say, TICKET_PANEL.height - 1)
        return [Strip([blocks, elements.box_figure(say, NUMBER_BOX, number)], gap=6)]

    slip = int(f"{rods}{cubes}") if traded else rods + cubes
    return about(
        deal.rules, number, number, {"tens_value": 10 * rods, "cubes": cubes, "traded": traded, "slip": slip}, draw
    )


def missing_part(deal: DigitsDeal, number: int) -> Problem:
    """40 + 7 = box, then 7 + box = 47, then 30 + box = 47."""
    say, (tens, ones) = deal.say, divmod(number, 10)
    given = {1: 10 * tens, 2: ones, 3: 10 * tens - 10}[deal.level]
    terms = [given, number - given, number]
    gap, slip = {1: (2, 100 * tens + ones), 2: (1, tens), 3: (1, ones)}[deal.level]

    def draw() -> list[Block]:
        first, second, whole = (
            elements.box_figure(say, NUMBER_BOX, term) if place == gap else figures.cards([term])
            for place, term in enumerate(terms)
        )
        return [Strip([first, elements.sign_figure("+"), second, elements.sign_figure("="), whole])]

    facts = {"terms": terms, "missing": terms[gap], "slip": slip, "level": deal.level}
    return about(deal.rules, number, number, facts, draw)._replace(value=terms[gap])


def mark_the_square(deal: DigitsDeal, number: int) -> Problem:
    """Two rows of the board. The harder the level, the fewer of the other row's numbers are written in."""
    rules, rng, say = deal.rules, deal.rng, deal.say
    window = window_over(rules, [number], 2, PIECE_COLUMNS, rng)
    assert window, "every board is at least that large"
    shown, (row, column) = window.numbers(rules), rules.cells[number]
    other_row = [each for each in shown if rules.cells[each][0] != row]
    (in_its_column,) = (each for each in other_row if rules.cells[each][1] == column)
    off_its_column = [each for each in other_row if each != in_its_column]
    given = other_row if deal.level == SUPPORT else rng.sample(off_its_column, 1 if deal.level == STRETCH else 3)

    def draw() -> list[Block]:
        piece = small_board.fragment(rules, window, {*given}, {*shown} - {*given}, TICKET_PANEL.height / 2, [])
        figure = Figure(piece, say("practice.part_alt", given=sorted(given)))
        return [small_board.ringing(figure, rules, window, [number], say, TICKET_PANEL.height / 2)]

    slip = number + 1 if column + 1 in window.columns else number - 1
    return about(rules, number, number, {"neighbour": in_its_column, "slip": slip}, draw)


def write_both(deal: DigitsDeal, number: int) -> Problem:
    """Dice that cannot change places give way to cards."""
    rules, say, digits = deal.rules, deal.say, divmod(number, 10)
    both = sorted([number, swapped(number)])

    def draw() -> list[Block]:
        given = figures.dice_figure(rules, digits, say) if rules.has_choice else figures.cards(digits)
        first, second = (elements.box_figure(say, 13, each) for each in both)
        return [Strip([given, first, Text(say("practice.or")), second], gap=2)]

    facts = {"numbers": both, "slip": sum(digits)}
    return Problem(both[0], facts, draw, both, answers=[first_play(rules, number)], uses={*both})


def lines_in_a_row(deal: DigitsDeal) -> Problem | None:
    """At the last level, the other player holds one square of the row."""
    length, squares = deal.rules.length, deal.rng.randint(deal.rules.length + 1, LONGEST_ROW)
    held = deal.rng.randrange(squares) if deal.level == STRETCH else None
    runs = [squares] if held is None else [held, squares - held - 1]
    lines, slip = sum(max(0, run - length + 1) for run in runs), sum(run // length for run in runs)
    if lines == slip:
        return None
    facts = {"lines": lines, "slip": slip, "blocked": held is not None}
    return Problem((squares, held), facts, lambda: _row(squares, None, held, lines, deal.say), lines)


def star_in_a_row(deal: DigitsDeal) -> Problem:
    """Every count is as likely as another."""
    length, rng = deal.rules.length, deal.rng
    squares, lines = rng.randint(2 * length - 1, LONGEST_ROW), rng.randint(1, length)
    star = rng.choice([each for each in range(squares) if len(stars.lines_in_a_row(length, squares, each)) == lines])
    facts = {"lines": lines, "slip": 1 if lines == length else length, "near_the_end": lines < length}
    return Problem((squares, star), facts, lambda: _row(squares, star, None, lines, deal.say), lines)


def _row(squares: int, star: int | None, held: int | None, lines: int, say: Say) -> list[Block]:
    row = stars.row_figure(squares, star, min(art.WRITING_HEIGHT, ROW_WIDTH / squares), say, held)
    picture = side_by_side([row.picture, art.writing_box(answer=lines)], gap=3)
    return [elements.to_answer(say, picture, row.alt, lines)]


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
        star = Figure(stars.starred(number), str(number))
        return [Strip([star, elements.box_figure(say, answer=lines), Text(say("practice.use_the_board"))], gap=2)]

    facts = {"ways": ways, "lines": lines, "slip": across + down}
    return about(rules, number, number, facts, draw)._replace(value=lines)


def most_lines(deal: DigitsDeal) -> Problem | None:
    """The others are on an edge, or at the last level near one. The answer holds if lines with gaps count too."""
    rules, rng, say = deal.rules, deal.rng, deal.say
    number, depth = rng.choice(stars.best(rules)), int(deal.level == STRETCH)
    outer = [n for n in rules.cells if stars.from_the_edges(rules, n)[0] <= depth and n != SPECIAL]
    others = rng.sample(outer, CHOICES - 1)
    if max(odds.lines_through(rules, each) for each in others) >= odds.lines_through(rules, number):
        return None
    shown, slip = rng.sample([number, *others], CHOICES), max(others)

    def draw() -> list[Block]:
        cards = side_by_side(art.to_ring(figures.card(each), each == number) for each in shown)
        return [elements.to_answer(say, cards, figures.cards(shown).alt, number)]

    facts = {"lines": stars.count(rules, number), "slip": slip, "slip_lines": stars.count(rules, slip)}
    return about(rules, number, frozenset(shown), facts, draw)


KINDS: tuple[DigitsKind, ...] = (
    pooled_kind("read-the-blocks", "place-value", read_the_blocks, with_a_ten_to_spare),
    pooled_kind("missing-part", "place-value", missing_part, with_a_ten_to_spare),
    pooled_kind("mark-the-square", "number-board", mark_the_square, swappable),
    pooled_kind("write-both", "place-value", write_both, swappable),
    Kind("lines-in-a-row", "investigating", lines_in_a_row),
    Kind("star-in-a-row", "investigating", star_in_a_row),
    Kind("count-its-lines", "investigating", count_its_lines),
    Kind("most-lines", "investigating", most_lines),
)
