"""Questions for the whole class on neighbours, lines and turns."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps

from kit.games.digits import figures, jigsaw, odds, small_board, star_pictures, stars
from kit.games.digits.figures import NUMBER_BOX
from kit.games.digits.practice import lines
from kit.games.digits.practice.pools import inner_numbers
from kit.games.digits.practice.positions import line_within, taking
from kit.games.digits.rules import State
from kit.games.digits.throws import SPECIAL, roll_for
from kit.games.digits.types import DigitsDeal
from kit.games.digits.week import choices
from kit.games.digits.week.asking import asked
from kit.games.digits.windows import Window, window_round, window_with
from kit.page.blocks import Figure
from kit.page.shapes import Ink, Picture, Place, Rect, solid, stack
from kit.pictures import art, elements
from kit.pictures.choices import LETTERS
from kit.teaching.week import PATIENCE, Prompt

ROWS_SHOWN = 4  # Unless a line is longer.
ROWS_OF_A_FIRST_TURN = 6  # More than its stars use, so that none seems to be on the bottom edge.
COLUMNS_SHOWN = 6
SQUARE = 11.0
BAR_PITCH = 3.2
TO_A_NEIGHBOUR = (1, 9, 10, 11)


def patiently(attempt: Callable[[DigitsDeal], Prompt | None]) -> Callable[[DigitsDeal], Prompt]:
    @wraps(attempt)
    def until_it_works(deal: DigitsDeal) -> Prompt:
        return next(filter(None, (attempt(deal) for _ in range(PATIENCE))))

    return until_it_works


def notice_and_wonder(deal: DigitsDeal) -> list[Prompt]:
    """A piece of the board, with the four neighbours of one number left out."""
    rules, say, number = deal.rules, deal.say, deal.rng.choice(inner_numbers(deal.rules, deal.level))
    window, hidden = window_round(rules, [number], 3, 5), [number - 10, number - 1, number + 1, number + 10]
    given = {*window.numbers(rules)} - {*hidden}
    picture = jigsaw.fragment(rules, window, given, {*hidden}, SQUARE, hidden)
    piece = elements.to_answer(say, picture, say("practice.part_alt", given=sorted(given)), *hidden)
    return [asked(deal, "day_3.notice", [piece], number=number, one_more=number + 1, ten_more=number + 10)]


@patiently
def which_roll_wins(deal: DigitsDeal) -> Prompt | None:
    """The other two rolls make squares next to the one that wins."""
    rules, rng, say = deal.rules, deal.rng, deal.say
    number = rng.choice(list(rules.cells))
    window = window_with(rules, number, max(ROWS_SHOWN, rules.length), COLUMNS_SHOWN, rng)
    shown = window.numbers(rules)
    if SPECIAL in shown or not (line := line_within(rules, number, shown, rng)):
        return None
    theirs = rng.sample([each for each in shown if each not in (*line, number)], len(line))
    state = taking(rules, line, theirs)[-1].after
    wins = set(odds.winning_squares(state, 0))
    near = [each for each in shown if abs(each - number) in TO_A_NEIGHBOUR and each not in state.taken]
    wrong = [each for each in near if wins.isdisjoint(rules.readings(roll_for(rules, each)))]
    rolled = rng.sample([number, *rng.sample(wrong, 2)], 3) if len(wrong) > 1 else []
    if len({roll_for(rules, each) for each in rolled}) < 3:
        return None
    right = rolled.index(number)
    rolls = choices.in_a_column([choices.roll_as_read(rules, each, say, 10) for each in rolled], right, say)
    facts = {"letter": LETTERS[right], "number": number, "line": sorted([*line, number])}
    board = small_board.position_to_ring(state, window, [number], say)
    return asked(deal, "day_3.which_roll", [board, rolls], **facts)


def round_the_edge(deal: DigitsDeal) -> Prompt:
    """Squares that follow one another as you count along the board, but are in two rows."""
    rules, rng, say = deal.rules, deal.rng, deal.say
    numbers, side = list(rules.cells), len(rules.grid)
    next_row = side * rng.randrange(1, side - 1)
    start = next_row - rng.randrange(1, rules.length)
    held = numbers[start : start + rules.length]
    window = window_round(rules, held, 2, side)
    state = State(rules, (frozenset(held), frozenset()))
    board = small_board.position(state, window, say)
    empty = small_board.ruling(side, 2)
    hidden = Picture(board.picture.width, board.picture.height, empty, answers=[Place(0, 0, board.picture)])
    counters = stack([figures.counters(held), hidden], gap=4)
    shown = Figure(counters, say("practice.yours_alt", numbers=held), answer_alt=board.alt)
    return asked(deal, "day_3.round_the_edge", [shown], held=held, end=numbers[next_row - 1], start=numbers[next_row])


def estimate_first(deal: DigitsDeal) -> list[Prompt]:
    return [_lines_from_a_corner(deal), _lines_along_a_row(deal)]


def _lines_from_a_corner(deal: DigitsDeal) -> Prompt:
    rules, say, corner = deal.rules, deal.say, deal.rng.choice(stars.corners(deal.rules))
    window = window_round(rules, [corner], max(ROWS_SHOWN, rules.length), COLUMNS_SHOWN)
    board, found = star_pictures.board(rules, window, [corner], say), stars.side_by_side_lines(rules, corner)
    drawn = [small_board.loop_round(window.centre(rules, each[0]), window.centre(rules, each[-1])) for each in found]
    shown = [
        replace(board, picture=replace(board.picture, answers=drawn)),
        elements.box_figure(say, NUMBER_BOX, len(found)),
    ]
    return asked(deal, "day_4.corner", shown, lines=len(found))


def _lines_along_a_row(deal: DigitsDeal) -> Prompt:
    """The reveal draws a bar under each line."""
    length, say, squares = deal.rules.length, deal.say, 2 * deal.rules.length + 1
    star = deal.rng.randrange(length - 1, squares - length + 1)
    row, found = star_pictures.row_figure(squares, star, SQUARE, say), stars.lines_in_a_row(length, squares, star)
    bars = [
        Rect(line.start * SQUARE + 1, SQUARE + n * BAR_PITCH, length * SQUARE - 2, 1.6, solid(Ink.ANSWER), 0.8)
        for n, line in enumerate(found, 1)
    ]
    picture = replace(row.picture, height=SQUARE + (len(found) + 1) * BAR_PITCH, answers=bars)
    shown = [replace(row, picture=picture), elements.box_figure(say, NUMBER_BOX, len(found))]
    return asked(deal, "day_4.along_a_row", shown, lines=len(found))


@patiently
def best_first_turn(deal: DigitsDeal) -> Prompt | None:
    """Three rolls, since on most boards a roll's two squares mirror each other and are on as many lines.

    The answer is the same whether or not lines with gaps are counted. It is none of the best squares, which are
    left for the class to find.
    """
    rules, rng, say = deal.rules, deal.rng, deal.say
    window, best = Window(range(ROWS_OF_A_FIRST_TURN), range(len(rules.grid))), stars.best(rules)
    upper = [each for row in rules.grid[:ROWS_SHOWN] for each in row]
    taken = rng.sample([each for each in upper if each not in (*best, SPECIAL)], 3)
    counts = [stars.count(rules, each) for each in taken]
    right = counts.index(max(counts))
    number = taken[right]
    rivals = [odds.lines_through(rules, each) for each in taken if each != number]
    if len(set(counts)) < len(counts) or max(rivals) >= odds.lines_through(rules, number):
        return None
    board = small_board.ringing(star_pictures.board(rules, window, taken, say), rules, window, [number], say)
    turns = choices.in_a_column([choices.roll_and_number(rules, each, say) for each in taken], right, say)
    facts = {"letter": LETTERS[right], "number": number, "lines": max(counts), "others": sorted(counts)[:2]}
    return asked(deal, "day_4.first_turn", [board, turns], **facts)


def map_of_lines(deal: DigitsDeal) -> Prompt:
    rules, say, corner = deal.rules, deal.say, deal.rng.choice(stars.corners(deal.rules))
    side = max(ROWS_SHOWN, rules.length)
    window = window_round(rules, [corner], side, side + 1)
    counts = [stars.count(rules, each) for each in window.numbers(rules)]
    drawn = elements.to_answer(say, star_pictures.map_of_counts(rules, window), say("day_4.map_alt"), *counts)
    shown = [small_board.position(rules.start(), window, say), Figure(art.arrow(), ""), drawn]
    return asked(deal, "day_4.map", shown, most=max(counts), in_a_corner=stars.count(rules, corner))


@patiently
def which_to_take(deal: DigitsDeal) -> Prompt | None:
    """One of the roll's squares blocks. With no choice of square, the class chooses a roll."""
    rules, say = deal.rules, deal.say
    if not rules.has_choice:
        return which_roll_wins(deal)
    if not (problem := lines.win_or_block(deal._replace(yes=False))):
        return None
    (play,) = problem.answers
    state, offered = play.before, rules.readings(play.roll)
    window = window_round(rules, [*state.taken, *offered], ROWS_SHOWN, COLUMNS_SHOWN)
    right = offered.index(play.move)
    options = choices.in_a_column([figures.cards([each]) for each in offered], right, say)
    board = small_board.position_to_ring(state, window, [play.move], say)
    shown = [figures.dice_figure(rules, play.roll, say), board, options]
    return asked(deal, "day_5.which_to_take", shown, letter=LETTERS[right], **problem.facts)
