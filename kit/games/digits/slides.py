"""Digits on slides: its board, and questions for the whole class on lines and turns."""

from collections.abc import Sequence
from dataclasses import replace
from math import atan2, cos, dist, pi, sin

from kit.games.digits import odds, small_board, star_pictures, stars
from kit.games.digits.board import without_sea
from kit.games.digits.plays import line_within, taking
from kit.games.digits.practice import DigitsDeal, lines
from kit.games.digits.rules import Rules, State
from kit.maths.grids import Square, numbers_on
from kit.page.blocks import Figure, Say
from kit.page.shapes import Ink, Line, Pen, Place, Point, Rect, Shape, Size, side_by_side, stack
from kit.pictures import art, choices, elements, grids
from kit.pictures.choices import LETTERS
from kit.pictures.dice import roll_figure
from kit.pictures.equations import NUMBER_BOX, card, cards
from kit.tasks.needs import needs_two_numbers
from kit.tasks.place_value import dice_as_read
from kit.teaching.practice import Problem, task

WIDEST = 1.7  # A square's width, for its height. A slide is too low for true squares that the back row can read.
POINTS_PER_MM = 1.9  # The size of a number's type, for each millimetre of its square's height.
ROWS_SHOWN = 4  # Unless a line is longer.
COLUMNS_SHOWN = 6
SQUARE = 11.0
BAR_PITCH = 3.2
BEST_SQUARE = Pen(Ink.ANSWER, Ink.GOLD, 0.5)


def board(rules: Rules, say: Say, room: Size) -> Figure:
    height = (room.height - 1) / len(rules.board.rows)
    width = min(room.width / len(rules.board.columns), height * WIDEST)
    return without_sea(rules, say, Size(width, height), height * POINTS_PER_MM)


@task()
def which_roll_wins(deal: DigitsDeal) -> Problem | None:
    """Vote between three rolls. The two wrong ones offer squares next to the one that wins."""
    rules, rng, say = deal.rules, deal.rng, deal.say
    square = rng.choice(rules.in_order)
    window = rules.board.any_window_with(square, max(ROWS_SHOWN, rules.length), COLUMNS_SHOWN, rng)
    shown = window.squares
    if rules.special.intersection(shown) or not (line := line_within(rules, square, shown, rng)):
        return None
    theirs = rng.sample([each for each in shown if each not in (*line, square)], len(line))
    state = taking(rules, line, theirs)[-1].after
    wins = set(odds.winning_squares(state, 0))
    near = [each for each in shown if dist(each.place, square.place) < 2 and each not in state.taken]
    wrong = [each for each in near if wins.isdisjoint(rules.offered_with(each))]
    rolled = rng.sample([square, *rng.sample(wrong, 2)], 3) if len(wrong) > 1 else []
    if len({deal.maths.rolls_for(each.number)[0] for each in rolled}) < 3:
        return None
    right = rolled.index(square)
    rolls = choices.described(choices.in_a_column, [_roll_as_read(deal, each) for each in rolled], right, say)
    facts = {"letter": LETTERS[right], "number": square.number, "line": sorted(numbers_on([*line, square]))}
    return _asked(deal, [small_board.position_to_ring(state, window, [square], say), rolls], **facts)


@task()
def round_the_edge(deal: DigitsDeal) -> Problem:
    """Do these win? They follow one another as you count along the board, but are in two rows."""
    rules, rng, squares = deal.rules, deal.rng, deal.rules.in_order
    columns = len(rules.board.columns)
    next_row = columns * rng.randrange(1, len(rules.board.rows) - 1)
    first = next_row - rng.randrange(1, rules.length)
    held = squares[first : first + rules.length]
    window = rules.board.window_round(held, 2, columns)
    board = small_board.position(State(rules, (frozenset(held), frozenset())), window, deal.say)
    hidden = grids.picture(window, grids.empty(window), answers=[Place(0, 0, board.picture)])
    alt = deal.say("practice.yours_alt", numbers=numbers_on(held))
    shown = Figure(stack([small_board.counters(held), hidden], gap=4), alt, answer_alt=board.alt)
    end, start = numbers_on(squares[next_row - 1 : next_row + 1])
    return _asked(deal, [shown], held=numbers_on(held), end=end, start=start)


@task()
def corner(deal: DigitsDeal) -> Problem:
    """How many lines use a corner? The answer draws a loop round each."""
    rules, say, star = deal.rules, deal.say, deal.rng.choice(stars.corners(deal.rules))
    window = rules.board.window_round([star], max(ROWS_SHOWN, rules.length), COLUMNS_SHOWN)
    board, found = star_pictures.board(rules, window, [star], say), stars.lines_through(rules, star)
    loops = [_loop_round(grids.centre(window, min(line)), grids.centre(window, max(line))) for line in found]
    looped = Figure(replace(board.picture, answers=loops), board.alt)
    return _asked(deal, [looped, elements.box_figure(say, NUMBER_BOX, len(found))], lines=len(found))


@task()
def along_a_row(deal: DigitsDeal) -> Problem:
    """How many lines use a star in a row? The answer draws a bar under each."""
    length, say, squares = deal.rules.length, deal.say, 2 * deal.rules.length + 1
    star = deal.rng.randrange(length - 1, squares - length + 1)
    row = star_pictures.row_with_lines(squares, star, length, SQUARE, BAR_PITCH, say)
    found = len(stars.lines_in_a_row(length, squares, star))
    return _asked(deal, [row, elements.box_figure(say, NUMBER_BOX, found)], lines=found)


@task()
def best_first_turn(deal: DigitsDeal) -> Problem | None:
    """Vote on which of three rolls takes the square on most lines. One roll's two squares are often on as many.

    The answer is the same whether or not lines with gaps are counted. It is none of the best squares, which are
    left for the class to find.
    """
    rules, say, whole = deal.rules, deal.say, deal.rules.board
    window = whole.window(whole.rows[: ROWS_SHOWN + rules.length - 1], whole.columns)  # It has all the stars' lines.
    left_out = {*stars.best(rules), *rules.special}
    taken = deal.rng.sample([each for each in whole.squares if each.row < ROWS_SHOWN and each not in left_out], 3)
    ranked = sorted(taken, key=lambda each: stars.count(rules, each))
    *others, most = counts = [stars.count(rules, each) for each in ranked]
    *others_with_gaps, most_with_gaps = (odds.lines_through(rules, each) for each in ranked)
    if len(set(counts)) < len(counts) or max(others_with_gaps) >= most_with_gaps:
        return None
    square, right = ranked[-1], taken.index(ranked[-1])
    board = grids.ringing(star_pictures.board(rules, window, taken, say), window, [square], say)
    turns = choices.described(choices.in_a_column, [_roll_and_number(deal, each) for each in taken], right, say)
    return _asked(deal, [board, turns], letter=LETTERS[right], number=square.number, lines=most, others=others)


@task()
def map_of_lines(deal: DigitsDeal) -> Problem:
    """A corner of the board, and an empty copy. The answer writes each square's lines in it, and tints the best."""
    rules, say, corners, best = deal.rules, deal.say, stars.corners(deal.rules), stars.best(deal.rules)
    side = max(ROWS_SHOWN, rules.length)
    window = rules.board.window_round([deal.rng.choice(corners)], side, side + 1)
    counts = {each: stars.count(rules, each) for each in window.squares}
    answers: list[Shape] = [Rect(*grids.area(window, each), BEST_SQUARE) for each in best if each in counts]
    answers += [art.answer_label(*grids.centre(window, each), count, 14) for each, count in counts.items()]
    empty = grids.picture(window, grids.empty(window), answers=answers)
    drawn = elements.to_answer(say, empty, deal.words("map_of_lines_alt"), *counts.values())
    shown = [small_board.position(rules.start(), window, say), Figure(art.arrow(), ""), drawn]
    # For the plan: what the counts come to when lines with gaps count too.
    sampled = best[len(best) // 2], corners[0]
    middle, corner = ({"number": each.number, "lines": odds.lines_through(rules, each)} for each in sampled)
    most, in_a_corner = max(counts.values()), stars.count(rules, corners[0])
    return _asked(deal, shown, most=most, in_a_corner=in_a_corner, middle=middle, corner=corner)


@task(unfit=needs_two_numbers)
def which_to_take(deal: DigitsDeal) -> Problem | None:
    """Vote between a roll's two squares, of which one blocks."""
    rules, say = deal.rules, deal.say
    if not (problem := lines.win_or_block.pose(deal.kind.deal(deal.level, deal.rng, yes=False))):
        return None
    ((state, roll, square, _),) = problem.answers
    offered = rules.offered(roll)
    window, right = rules.board.window_round([*state.taken, *offered], ROWS_SHOWN, COLUMNS_SHOWN), offered.index(square)
    options = choices.described(choices.in_a_column, [cards([each.label]) for each in offered], right, say)
    shown = [roll_figure(roll, state.dice, say), small_board.position_to_ring(state, window, [square], say), options]
    return _asked(deal, shown, letter=LETTERS[right], **problem.facts)


def _asked(deal: DigitsDeal, shown: Sequence[Figure], /, **facts: object) -> Problem:
    return deal.on_a_slide(elements.joined(shown), facts)


def _roll_as_read(deal: DigitsDeal, square: Square) -> Figure:
    """The dice in the order that makes the square's number. They are as tall as a card."""
    dice = dice_as_read(deal, square.number)
    return Figure(art.scaled(dice.picture, art.WRITING_HEIGHT / dice.picture.height), dice.alt)


def _roll_and_number(deal: DigitsDeal, square: Square) -> Figure:
    dice = _roll_as_read(deal, square)
    return Figure(side_by_side([dice.picture, art.arrow(4), card(square.label)], 1), f"{dice.alt}: {square.label}")


def _loop_round(start: Point, end: Point) -> Line:
    """An answer's loop round a line of squares, which leaves their numbers clear."""
    heading, radius = atan2(end[1] - start[1], end[0] - start[0]), small_board.SHAPE * 0.47
    turns = [heading + pi * (n / 12 - 0.5) for n in range(13)]
    caps = (
        (x + way * radius * cos(t), y + way * radius * sin(t)) for (x, y), way in ((end, 1), (start, -1)) for t in turns
    )
    return Line(tuple(caps), art.ANSWER._replace(width=0.5), closed=True)
