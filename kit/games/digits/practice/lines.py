"""Problems on making and blocking lines, on a picture of the board."""

from collections.abc import Iterable
from itertools import chain
from math import dist

from kit.engine.rules import Play
from kit.engine.steps import Facts
from kit.games.digits import odds, small_board
from kit.games.digits.plays import line_within, take, taking
from kit.games.digits.practice import DigitsDeal, what_wins, whose_shapes, window_shape, window_width
from kit.games.digits.rules import Rules, State
from kit.maths.dice import Roll, ways
from kit.maths.grids import Square, Squares, numbers_on
from kit.messages import Message
from kit.page.blocks import Blank, Block, Strip, Text, beside
from kit.page.shapes import stack
from kit.pictures import art, elements, grids
from kit.pictures.dice import roll_figure
from kit.pictures.equations import NUMBER_BOX
from kit.tasks.hundred_square import needs_rows_of_tens
from kit.tasks.making import the_formula
from kit.tasks.needs import needs_two_numbers
from kit.teaching.levels import STRETCH
from kit.teaching.practice import WHOLE, Problem, task

SIDE = 4  # Of the window that a roll is played on, unless a line is longer.
WIDE = 6  # The columns of a window with no roll beside it.
MOST_WINS, MOST_WINS_TO_COUNT = 3, 5
MOST_ROLLS_TO_COUNT = 10
REMINDERS = (whose_shapes, what_wins)


def _widest_window(deal: DigitsDeal) -> float:
    return window_width(deal, WIDE, least=deal.rules.length)


@task(widest=_widest_window, reminders=REMINDERS)
def winning_squares(deal: DigitsDeal) -> Problem | None:
    """Ring each square that would win, in a window that shows every counter. The last level also gives the rolls."""
    rules, rng, say, with_rolls = deal.rules, deal.rng, deal.say, deal.level == STRETCH and not deal.rules.make
    square = rng.choice(rules.in_order)
    window = rules.board.any_window_with(square, *window_shape(deal, rules.length + 1, WIDE, rules.length), rng)
    if not (line := line_within(rules, square, window.squares, rng)):
        return None
    in_use = {*line, square, *rules.special}
    if len(free := [each for each in window.squares if each not in in_use]) <= rules.length:
        return None
    mine, *theirs = rng.sample(free, rules.length + 1)
    lead_up = taking(rules, [*line, mine], theirs)
    state = lead_up[-1].after
    wins = [each for each in odds.winning_squares(state, 0) if each in window.squares]
    fewest = 2 if deal.level == STRETCH else 1
    if state.ending or rules.special.intersection(wins) or not fewest <= len(wins) <= MOST_WINS:
        return None
    rolls = {each: [roll for roll in deal.maths.rolls_for(each.number) if roll in ways(state.dice)] for each in wins}

    def draw() -> list[Block]:
        board = small_board.position_to_ring(state, window, wins, say)
        return [board, _rolls_to_write(deal, chain(*rolls.values()))] if with_rolls else [board]

    def found(win: Square) -> Facts:
        (roll, *other_rolls), made = rolls[win], numbers_on(rules.line_through(win, state.held[0]))
        named = small_board.named(win, window, say)
        return {"number": win.number, "square": named, "line": made, "roll": roll, "other_rolls": other_rolls}

    facts, plays = {"wins": [*map(found, wins)], "rolls": with_rolls}, [take(state, each) for each in wins]
    return Problem(deal, (window, state.held), facts, draw, numbers_on(wins), lead_up, plays)


def _needs_two_squares(deal: DigitsDeal) -> Message | None:
    return needs_two_numbers(deal) or needs_rows_of_tens(deal)


@task(unfit=_needs_two_squares, two_way=True, reminders=REMINDERS)
def win_or_block(deal: DigitsDeal) -> Problem | None:
    """One of the roll's two squares wins or blocks. The other does neither, though counters stand as near to it."""
    rules, rng, say, wins = deal.rules, deal.rng, deal.say, deal.yes
    square, side = rng.choice(rules.in_order), max(SIDE, rules.length)
    roll = deal.maths.any_roll_for(square.number, rng)
    offered = rules.offered(roll)
    if len(offered) != 2 or not (window := rules.board.any_window_over(offered, side, side, rng)):
        return None
    (other,) = set(offered) - {square}
    free = [each for each in window.squares if each not in offered and each not in rules.special]
    if not (line := line_within(rules, square, free, rng)):
        return None
    spare = rng.sample([each for each in free if each not in line], 2 * len(line))
    decoys = sorted(spare, key=lambda each: dist(each.place, other.place))[: len(line)]
    if not _only_one_matters(rules, square, other, frozenset(line), frozenset(decoys), is_a_block=not wins):
        return None
    lead_up = taking(rules, *((line, decoys) if wins else (decoys, line)))
    state = lead_up[-1].after

    def draw() -> list[Block]:
        dice = roll_figure(roll, state.dice, say)
        picture = stack([dice.picture, art.writing_box(NUMBER_BOX, answer=square.label)], gap=4)
        choice = elements.to_answer(say, picture, f"{dice.alt}. {say('practice.box')}", square.label)
        does = elements.tick_boxes(say, deal.words("wins"), deal.words("blocks"), right=0 if wins else 1)
        return [Strip([choice, small_board.position_to_ring(state, window, [square], say)], gap=3), does]

    facts = {"number": square.number, "other": other.number, "wins": wins, "line": sorted(numbers_on([*line, square]))}
    value = {"number": square.number, "does": "wins" if wins else "blocks"}
    identity, plays = (window, state.held, square), [Play.of(state, roll, square)]
    place = square.number // 10 == roll[0]
    return Problem(deal, identity, facts, draw, value, lead_up, plays, uses={*numbers_on(offered)}, place=place)


def _needs_few_rolls(deal: DigitsDeal) -> Message | None:
    if len(deal.maths.dice) > 2:
        return Message("digits.too_many_rolls")
    board = deal.rules.board
    return Message("digits.long_numbers") if len(board.columns) * grids.small_square(board).width > WHOLE else None


@task(unfit=_needs_few_rolls, width=WHOLE, reminders=REMINDERS)
def count_the_rolls(deal: DigitsDeal) -> Problem | None:
    """How many of the ways that the dice can fall would win."""
    lead_up, state = deal.position()
    rules, say, wins = deal.rules, deal.say, odds.winning_squares(state, 0)
    if not 0 < len(wins) <= MOST_WINS_TO_COUNT or rules.special.intersection(wins):
        return None
    rolls, out_of = odds.rolls_offering(rules, wins), rules.roll_count
    if len(rolls) > MOST_ROLLS_TO_COUNT:
        return None
    count = sum(rolls.values())

    def draw() -> list[Block]:
        board = small_board.position_to_ring(state, rules.board, wins, say)
        answer = Strip([elements.box_figure(say, answer=count), Text(deal.words("out_of", count=out_of))])
        how: list[Block] = [Strip(the_formula(deal), gap=1.5)] if rules.make else []
        return [*how, beside([_rolls_to_write(deal, rolls), Blank(), Blank(), answer], board, 50)]

    counted = [{"dice": list(roll), "ways": falls} for roll, falls in rolls.items()]
    facts = {"wins": sorted({*numbers_on(wins)}), "rolls": counted, "count": count, "out_of": out_of}
    return Problem(deal, state.held, facts, draw, count, lead_up, [take(state, each) for each in wins])


def _rolls_to_write(deal: DigitsDeal, rolls: Iterable[Roll]) -> Blank:
    return Blank(deal.words("rolls"), answer=deal.words("rolls_written", rolls=list(rolls)))


def _only_one_matters(
    rules: Rules, square: Square, other: Square, line: Squares, decoys: Squares, is_a_block: bool
) -> bool:
    """Whether `square`, which finishes the line, is the roll's only square that wins for either player."""
    if rules.line_through(other, line) or rules.line_through(other, decoys) or rules.line_through(square, decoys):
        return False
    # With gaps, a line has many squares that win. Side by side, a block is worth making only if it leaves none.
    if is_a_block and rules.line == "adjacent":
        return odds.winning_squares(State(rules, (decoys, line)), 1) == [square]
    return True
