"""Exit tickets on tens and ones. Each has `slip`, a likely wrong answer, among its facts."""

from kit.games.digits import figures, jigsaw, small_board
from kit.games.digits.figures import NARROW_BOX, NUMBER_BOX
from kit.games.digits.practice.pools import swappable, swapped, with_a_ten_to_spare
from kit.games.digits.practice.positions import about, first_play
from kit.games.digits.types import DigitsDeal, DigitsKind
from kit.games.digits.windows import window_with
from kit.page.blocks import Block, Figure, Strip, Text
from kit.pictures import base_ten, elements
from kit.teaching.practice import STRETCH, SUPPORT, Problem, pooled_kind
from kit.teaching.week import TICKET_PANEL

PIECE_COLUMNS = 6
NUMBERS_GIVEN = {2: 3, 3: 1}  # By level. The first has the whole row.


def read_the_blocks(deal: DigitsDeal, number: int) -> Problem:
    """At the last level, one ten is shown as loose cubes."""
    say, traded = deal.say, deal.level == STRETCH
    rods, cubes = number // 10 - traded, number % 10 + 10 * traded

    def draw() -> list[Block]:
        blocks = base_ten.blocks_figure(rods, cubes, say, TICKET_PANEL.height - 1)
        return [Strip([blocks, elements.box_figure(say, NUMBER_BOX, number)], gap=6)]

    slip = int(f"{rods}{cubes}") if traded else rods + cubes
    facts = {"tens_value": 10 * rods, "cubes": cubes, "traded": traded, "slip": slip}
    return about(deal.rules, number, number, facts, draw)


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
        return [Strip([first, figures.sign("+"), second, figures.sign("="), whole])]

    facts = {"terms": terms, "missing": terms[gap], "slip": slip, "level": deal.level}
    return about(deal.rules, number, number, facts, draw)._replace(value=terms[gap])


def mark_the_square(deal: DigitsDeal, number: int) -> Problem:
    """Two rows of the board. The harder the level, the fewer of the other row's numbers are written in."""
    rules, rng, say = deal.rules, deal.rng, deal.say
    window = window_with(rules, number, 2, PIECE_COLUMNS, rng)
    shown, (row, column) = window.numbers(rules), rules.cells[number]
    other_row = [each for each in shown if rules.cells[each][0] != row]
    (in_its_column,) = (each for each in other_row if rules.cells[each][1] == column)
    off_its_column = [each for each in other_row if each != in_its_column]
    given = other_row if deal.level == SUPPORT else rng.sample(off_its_column, NUMBERS_GIVEN[deal.level])

    def draw() -> list[Block]:
        piece = jigsaw.fragment(rules, window, {*given}, {*shown} - {*given}, TICKET_PANEL.height / 2, [])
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
        first, second = (elements.box_figure(say, NARROW_BOX, each) for each in both)
        return [Strip([given, first, Text(say("practice.or")), second], gap=2)]

    facts = {"numbers": both, "slip": sum(digits)}
    return Problem(both[0], facts, draw, both, answers=[first_play(rules, number)], uses={*both})


KINDS: tuple[DigitsKind, ...] = (
    pooled_kind("read-the-blocks", "place-value", read_the_blocks, with_a_ten_to_spare),
    pooled_kind("missing-part", "place-value", missing_part, with_a_ten_to_spare),
    pooled_kind("mark-the-square", "number-board", mark_the_square, swappable),
    pooled_kind("write-both", "place-value", write_both, swappable),
)
