"""Digits on slides: its board, and questions for the whole class on squares, lines and turns."""

from collections.abc import Sequence
from dataclasses import replace

from kit.games.digits import board as board_art
from kit.games.digits import figures, jigsaw, odds, small_board, star_pictures, stars
from kit.games.digits.figures import NUMBER_BOX
from kit.games.digits.plays import SPECIAL, as_read, roll_for
from kit.games.digits.practice import lines
from kit.games.digits.practice.positions import line_within, taking
from kit.games.digits.practice.squares import inner_numbers
from kit.games.digits.rules import Rules, State
from kit.games.digits.sea import paints
from kit.games.digits.types import DigitsDeal
from kit.games.digits.windows import Window, window_round, window_with
from kit.page.blocks import Figure, Say
from kit.page.shapes import PUPIL_TYPE, Ink, Label, Picture, Place, Rect, Shape, Size, side_by_side, solid, stack
from kit.pictures import art, choices, elements
from kit.pictures.choices import LETTERS, badge
from kit.pictures.elements import joined
from kit.tasks.needs import needs_two_numbers
from kit.tasks.place_value import parts_of, swappable
from kit.teaching.practice import Problem, task

WIDEST = 1.7  # Of a square, for its height. A slide is too low for true squares that the back row can read.
POINTS_PER_MM = 1.9  # Of a number, for its square's height.
ROWS_SHOWN = 4  # Unless a line is longer.
ROWS_OF_A_FIRST_TURN = 6  # More than its stars use, so that none seems to be on the bottom edge.
COLUMNS_SHOWN = 6
SQUARE = 11.0
BAR_PITCH = 3.2
TO_A_NEIGHBOUR = (1, 9, 10, 11)


def board(rules: Rules, say: Say, room: Size) -> Figure:
    side = len(rules.grid)
    down = (room.height - 1) / side
    across = min(room.width / side, down * WIDEST)
    width, height, size = side * across, side * down, max(PUPIL_TYPE, down * POINTS_PER_MM)
    shapes: list[Shape] = [Rect(0, row * down, width, down, paints.RIPPLE) for row in range(1, side, 2)]
    shapes += board_art.ruling(side, side, Size(across, down))
    shapes += [
        Label((column + 0.5) * across, (row + 0.5) * down, str(number), size, bold=True)
        for number, (row, column) in rules.cells.items()
    ]
    return Figure(
        Picture(width, height, [*shapes, Rect(0, 0, width, height, board_art.BORDER)]), board_art.whole_alt(rules, say)
    )


@task()
def which_square(deal: DigitsDeal) -> Problem:
    """Only the first column is numbered. The wrong squares are in other rows."""
    rules, rng, say = deal.rules, deal.rng, deal.say
    number = rng.choice([each for each in deal.all_of(swappable) if rules.cells[each][1]])
    window = window_with(rules, number, 3, len(rules.grid), rng)
    row, column = rules.cells[number]
    near, far = rng.sample([each for each in window.rows if each != row], 2)
    wrong = [rules.grid[near][column], rng.choice(rules.grid[far][1:])]
    lettered = sorted([number, *wrong], key=rules.cells.__getitem__)
    given = [rules.grid[each][0] for each in window.rows]

    piece = jigsaw.fragment(rules, window, {*given}, {*window.numbers(rules)} - {*given}, 10, [])
    badges = [badge(n).centred(*window.centre(rules, each, 10)) for n, each in enumerate(lettered)]
    found = Rect(*window.area(rules, number, 10), art.ANSWER._replace(width=1.2))
    counted = [art.answer_label(*window.centre(rules, each, 10), each, 14) for each in rules.grid[row][1:column]]
    picture = replace(piece, shapes=[*piece.shapes, *badges], answers=[found, *counted])
    board = elements.to_answer(say, picture, say("practice.part_alt", given=sorted(given)), number)
    facts = {"letter": LETTERS[lettered.index(number)], "row_start": rules.grid[row][0], **parts_of(number)}
    return _asked(deal, [_roll_as_read(rules, number, say), board], **facts)


@task()
def notice(deal: DigitsDeal) -> Problem:
    """A piece of the board, with the four neighbours of one number left out."""
    rules, say, number = deal.rules, deal.say, deal.one_of(inner_numbers)
    window, hidden = window_round(rules, [number], 3, 5), [number - 10, number - 1, number + 1, number + 10]
    given = {*window.numbers(rules)} - {*hidden}
    picture = jigsaw.fragment(rules, window, given, {*hidden}, SQUARE, hidden)
    piece = elements.to_answer(say, picture, say("practice.part_alt", given=sorted(given)), *hidden)
    return _asked(deal, [piece], number=number, one_more=number + 1, ten_more=number + 10)


@task()
def which_roll_wins(deal: DigitsDeal) -> Problem | None:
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
    rolls = choices.described(choices.in_a_column, [_roll_as_read(rules, each, say, 10) for each in rolled], right, say)
    facts = {"letter": LETTERS[right], "number": number, "line": sorted([*line, number])}
    board = small_board.position_to_ring(state, window, [number], say)
    return _asked(deal, [board, rolls], **facts)


@task()
def round_the_edge(deal: DigitsDeal) -> Problem:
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
    return _asked(deal, [shown], held=held, end=numbers[next_row - 1], start=numbers[next_row])


@task()
def corner(deal: DigitsDeal) -> Problem:
    rules, say, number = deal.rules, deal.say, deal.rng.choice(stars.corners(deal.rules))
    window = window_round(rules, [number], max(ROWS_SHOWN, rules.length), COLUMNS_SHOWN)
    board, found = star_pictures.board(rules, window, [number], say), stars.side_by_side_lines(rules, number)
    drawn = [small_board.loop_round(window.centre(rules, each[0]), window.centre(rules, each[-1])) for each in found]
    shown = [
        replace(board, picture=replace(board.picture, answers=drawn)),
        elements.box_figure(say, NUMBER_BOX, len(found)),
    ]
    return _asked(deal, shown, lines=len(found))


@task()
def along_a_row(deal: DigitsDeal) -> Problem:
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
    return _asked(deal, shown, lines=len(found))


@task()
def best_first_turn(deal: DigitsDeal) -> Problem | None:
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
    turns = choices.described(choices.in_a_column, [_roll_and_number(rules, each, say) for each in taken], right, say)
    facts = {"letter": LETTERS[right], "number": number, "lines": max(counts), "others": sorted(counts)[:2]}
    return _asked(deal, [board, turns], **facts)


@task()
def map_of_lines(deal: DigitsDeal) -> Problem:
    rules, say, number = deal.rules, deal.say, deal.rng.choice(stars.corners(deal.rules))
    side = max(ROWS_SHOWN, rules.length)
    window = window_round(rules, [number], side, side + 1)
    counts = [stars.count(rules, each) for each in window.numbers(rules)]
    drawn = elements.to_answer(say, star_pictures.map_of_counts(rules, window), deal.words("map_of_lines_alt"), *counts)
    shown = [small_board.position(rules.start(), window, say), Figure(art.arrow(), ""), drawn]
    # For the plan: what the counts come to when lines with gaps count too.
    best = stars.best(rules)
    squares = {"middle": best[len(best) // 2], "corner": stars.corners(rules)[0]}
    with_gaps = {name: {"number": each, "lines": odds.lines_through(rules, each)} for name, each in squares.items()}
    return _asked(deal, shown, most=max(counts), in_a_corner=stars.count(rules, number), **with_gaps)


@task(unfit=needs_two_numbers)
def which_to_take(deal: DigitsDeal) -> Problem | None:
    """One of the roll's squares blocks."""
    rules, say = deal.rules, deal.say
    if not (problem := lines.win_or_block.pose(replace(deal, yes=False))):
        return None
    (play,) = problem.answers
    state, offered = play.before, rules.readings(play.roll)
    window = window_round(rules, [*state.taken, *offered], ROWS_SHOWN, COLUMNS_SHOWN)
    right = offered.index(play.move)
    options = choices.described(choices.in_a_column, [figures.cards([each]) for each in offered], right, say)
    board = small_board.position_to_ring(state, window, [play.move], say)
    shown = [figures.dice_figure(rules, play.roll, say), board, options]
    return _asked(deal, shown, letter=LETTERS[right], **problem.facts)


def _asked(deal: DigitsDeal, shown: Sequence[Figure], /, **facts: object) -> Problem:
    return deal.on_a_slide(joined(shown), facts)


def _roll_as_read(rules: Rules, number: int, say: Say, height: float | None = None) -> Figure:
    """The dice that make a number, with its tens first."""
    dice = figures.dice_figure(rules, as_read(rules, number), say)
    return replace(dice, picture=art.scaled(dice.picture, height / dice.picture.height)) if height else dice


def _roll_and_number(rules: Rules, number: int, say: Say) -> Figure:
    dice = _roll_as_read(rules, number, say, art.WRITING_HEIGHT)
    return Figure(side_by_side([dice.picture, art.arrow(4), figures.card(number)], 1), f"{dice.alt}: {number}")
