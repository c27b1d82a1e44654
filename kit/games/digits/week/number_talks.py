"""Questions for the whole class on tens and ones, and on comparing."""

from dataclasses import replace

from kit.games.digits import figures, jigsaw
from kit.games.digits.figures import NUMBER_BOX
from kit.games.digits.practice.pools import swappable, swapped
from kit.games.digits.types import DigitsDeal
from kit.games.digits.week import choices
from kit.games.digits.week.asking import asked
from kit.games.digits.windows import window_with
from kit.page.blocks import Figure, Say
from kit.page.markup import plain
from kit.page.shapes import Label, Picture, Rect, side_by_side
from kit.pictures import art, base_ten, elements
from kit.pictures.choices import LETTERS, badge
from kit.teaching.week import Prompt

MOST_AT_A_GLANCE = 5  # Rods.
ROWS_SHOWN = 3
SQUARE = 10.0


def quick_images(deal: DigitsDeal) -> list[Prompt]:
    """The second has one more rod."""
    first = deal.rng.choice([number for number in swappable(deal.rules) if 1 < number // 10 < MOST_AT_A_GLANCE])
    return [
        asked(deal, key, [_blocks_and_box(number, deal.say)], **_parts(number))
        for key, number in (("day_1.how_many", first), ("day_1.what_changed", first + 10))
    ]


def which_square(deal: DigitsDeal) -> Prompt:
    """Only the first column is numbered. The wrong squares are in other rows."""
    rules, rng, say = deal.rules, deal.rng, deal.say
    number = rng.choice([each for each in swappable(rules) if rules.cells[each][1]])
    window = window_with(rules, number, ROWS_SHOWN, len(rules.grid), rng)
    row, column = rules.cells[number]
    near, far = rng.sample([each for each in window.rows if each != row], 2)
    wrong = [rules.grid[near][column], rng.choice(rules.grid[far][1:])]
    lettered = sorted([number, *wrong], key=rules.cells.__getitem__)
    given = [rules.grid[each][0] for each in window.rows]

    piece = jigsaw.fragment(rules, window, {*given}, {*window.numbers(rules)} - {*given}, SQUARE, [])
    badges = [badge(n).centred(*window.centre(rules, each, SQUARE)) for n, each in enumerate(lettered)]
    found = Rect(*window.area(rules, number, SQUARE), art.ANSWER._replace(width=1.2))
    counted = [art.answer_label(*window.centre(rules, each, SQUARE), each, 14) for each in rules.grid[row][1:column]]
    picture = replace(piece, shapes=[*piece.shapes, *badges], answers=[found, *counted])
    board = elements.to_answer(say, picture, say("practice.part_alt", given=sorted(given)), number)
    facts = {"letter": LETTERS[lettered.index(number)], "row_start": rules.grid[row][0], **_parts(number)}
    return asked(deal, "day_1.which_square", [choices.roll_as_read(rules, number, say), board], **facts)


def too_many_digits(deal: DigitsDeal) -> Prompt:
    say, number = deal.say, deal.rng.choice(swappable(deal.rules))
    tens, ones = divmod(number, 10)
    the_sum = [figures.cards([10 * tens]), figures.sign("+"), figures.cards([ones]), figures.sign("=")]
    shown = [base_ten.blocks_figure(tens, ones, say), *the_sum, elements.box_figure(say, NUMBER_BOX, number)]
    return asked(deal, "day_1.too_many_digits", shown, slip=100 * tens + ones, **_parts(number))


def same_and_different(deal: DigitsDeal) -> list[Prompt]:
    first = deal.rng.choice(swappable(deal.rules))
    both = [first, swapped(first)]
    shown = [_blocks_and_box(number, deal.say) for number in both]
    return [asked(deal, "day_2.same_and_different", shown, **_compared(both))]


def which_is_larger(deal: DigitsDeal) -> Prompt:
    rules, say, first = deal.rules, deal.say, deal.rng.choice(swappable(deal.rules))
    both, same = [first, swapped(first)], plain(say("day_2.the_same"))
    words = Figure(Picture(24, 8, [Label(12, 4, same, 14, bold=True)]), same)
    right = both.index(max(both))
    shown = choices.in_a_row([*(choices.roll_as_read(rules, number, say) for number in both), words], right, say)
    return asked(deal, "day_2.which_is_larger", [shown], letter=LETTERS[right], **_compared(both))


def hidden_ones(deal: DigitsDeal) -> Prompt:
    """The smaller number turns out to have more ones."""
    say, first = deal.say, deal.rng.choice(swappable(deal.rules))
    both = [first, swapped(first)]

    def half_hidden(number: int) -> Figure:
        tens, ones = divmod(number, 10)
        digits = side_by_side([figures.card(tens), art.writing_box(figures.card(ones).width, answer=ones)], 0)
        alt = say("day_2.no_ones_alt", tens=tens)
        return elements.to_answer(say, art.to_ring(digits, number == max(both), 2), alt, number)

    return asked(deal, "day_2.hidden_ones", [*map(half_hidden, both)], **_compared(both))


def odd_one_out(deal: DigitsDeal) -> list[Prompt]:
    """Three pictures show one number, and any one of the four shows it with its digits swapped."""
    say, number = deal.say, deal.rng.choice(swappable(deal.rules))
    odd = deal.rng.randrange(len(LETTERS))
    built, added, written, stepped = (swapped(number) if n == odd else number for n in range(len(LETTERS)))
    sums = [f"{added % 10} + {added - added % 10}", f"{stepped - 10} + 10"]
    first_sum, second_sum = (Figure(art.sign(each, 16, bold=True), each) for each in sums)
    options = [base_ten.blocks_figure(*divmod(built, 10), say), first_sum, figures.cards([written]), second_sum]
    facts = {"letter": LETTERS[odd], "odd": swapped(number), "number": number}
    return [asked(deal, "day_5.odd_one_out", [choices.in_a_row(options, odd, say)], **facts)]


def _blocks_and_box(number: int, say: Say) -> Figure:
    blocks = base_ten.blocks_figure(*divmod(number, 10), say)
    picture = side_by_side([blocks.picture, art.writing_box(NUMBER_BOX, answer=number)], gap=2)
    picture = art.padded(picture, picture.width + 6)
    return elements.to_answer(say, picture, blocks.alt, number)


def _parts(number: int) -> dict[str, int]:
    return {"number": number, "tens": number // 10, "ones": number % 10, "tens_value": number - number % 10}


def _compared(both: list[int]) -> dict[str, object]:
    return {"larger": max(both), "smaller": min(both), "tens": [max(both) // 10, min(both) // 10]}
