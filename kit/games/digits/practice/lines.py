"""Problems on making and blocking lines, on a picture of the board."""

from collections.abc import Sequence
from math import dist

from kit.engine.rules import Play
from kit.games.digits import figures, odds, small_board
from kit.games.digits.figures import NUMBER_BOX
from kit.games.digits.plays import SPECIAL, roll_for, thrown
from kit.games.digits.practice.positions import BOTH_REMINDERS, line_within, taking
from kit.games.digits.rules import Rules, Squares, State
from kit.games.digits.stars import side_by_side_lines
from kit.games.digits.types import DigitsDeal
from kit.games.digits.windows import whole_board, window_over, window_with
from kit.page.blocks import Blank, Block, Figure, Strip, Text, beside
from kit.page.shapes import stack
from kit.pictures import art, elements
from kit.pictures.equations import NARROW_BOX
from kit.tasks.needs import needs_tens_and_ones, needs_two_numbers
from kit.tasks.place_value import swappable
from kit.teaching.practice import STRETCH, WHOLE, Problem, task

SIDE = 4  # Of the part of the board that a roll is played on, unless a line is longer.
WIDE = 6
MOST_WINS, MOST_WINS_TO_COUNT = 3, 5
STEPS_OF_A_LINE = {1: (1, 10), 2: (10, 11), 3: (9, 11)}  # By level.


@task(reminders=BOTH_REMINDERS)
def winning_squares(deal: DigitsDeal) -> Problem | None:
    """Every shape in the game is in the picture."""
    rules, rng, say, with_rolls = deal.rules, deal.rng, deal.say, deal.level == STRETCH
    number = rng.choice(list(rules.cells))
    window = window_with(rules, number, rules.length + 1, WIDE, rng)
    shown = window.numbers(rules)
    if not (line := line_within(rules, number, shown, rng)):
        return None
    spare = rng.sample(_without(shown, *line, number, SPECIAL), rules.length + 1)
    lead_up = taking(rules, [*line, spare[0]], spare[1:])
    state = lead_up[-1].after
    wins = [each for each in odds.winning_squares(state, 0) if each in shown]
    fewest = 2 if with_rolls else 1
    if state.ending or SPECIAL in wins or not fewest <= len(wins) <= MOST_WINS:
        return None
    rolls = [list(roll_for(rules, each)) for each in wins]

    def draw() -> list[Block]:
        board = small_board.position_to_ring(state, window, wins, say)
        if not with_rolls:
            return [board]
        return [board, Blank(say("practice.rolls"), answer=say("practice.rolls_written", rolls=rolls))]

    found = [
        {"number": each, "line": rules.line_through(each, state.held[0]), "roll": roll}
        for each, roll in zip(wins, rolls, strict=True)
    ]
    plays = [Play.of(state, roll_for(rules, each), each) for each in wins]
    return Problem(deal, (window, state.held), {"wins": found, "rolls": with_rolls}, draw, wins, lead_up, plays)


@task(unfit=needs_two_numbers, two_way=True, reminders=BOTH_REMINDERS)
def win_or_block(deal: DigitsDeal) -> Problem | None:
    """One of the roll's numbers wins or blocks, and the other does neither, though shapes stand as near to it."""
    rules, rng, say, wins = deal.rules, deal.rng, deal.say, deal.yes
    side, holder = max(SIDE, rules.length), 0 if wins else 1
    number = rng.choice(list(rules.cells))
    roll = thrown(rules, number, rng)
    offered = rules.readings(roll)
    if len(offered) == 1 or not (window := window_over(rules, offered, side, side, rng)):
        return None
    (other,) = set(offered) - {number}
    free = _without(window.numbers(rules), *offered, SPECIAL)
    if not (line := line_within(rules, number, free, rng)):
        return None
    decoys = _nearest(rules, other, rng.sample(_without(free, *line), 2 * len(line)))[: len(line)]
    if not _only_one_matters(rules, number, other, frozenset(line), frozenset(decoys), is_a_block=not wins):
        return None
    lead_up = taking(rules, *((line, decoys) if wins else (decoys, line)))
    state = lead_up[-1].after

    def draw() -> list[Block]:
        dice = figures.dice_figure(rules, roll, say)
        picture = stack([dice.picture, art.writing_box(NUMBER_BOX, answer=number)], gap=4)
        choice = elements.to_answer(say, picture, f"{dice.alt}. {say('practice.box')}", number)
        board = small_board.position_to_ring(state, window, [number], say)
        does = elements.tick_boxes(say, say("practice.wins"), say("practice.blocks"), right=holder)
        return [Strip([choice, board], gap=3), does]

    facts = {"number": number, "other": other, "wins": wins, "line": sorted([*line, number])}
    value = {"number": number, "does": "wins" if wins else "blocks"}
    plays = [Play.of(state, roll, number)]
    identity, place = (window, state.held, number), number // 10 == roll[0]
    return Problem(deal, identity, facts, draw, value, lead_up, plays, uses=frozenset(offered), place=place)


@task(width=WHOLE, reminders=BOTH_REMINDERS)
def count_the_rolls(deal: DigitsDeal) -> Problem | None:
    """How many of the ways that the dice can fall would win."""
    lead_up, state = deal.position()
    rules, say, wins = deal.rules, deal.say, odds.winning_squares(state, 0)
    if not 0 < len(wins) <= MOST_WINS_TO_COUNT or SPECIAL in wins:
        return None
    rolls, out_of = odds.rolls_offering(rules, wins), odds.all_rolls(rules)
    count = sum(rolls.values())

    def draw() -> list[Block]:
        board = small_board.position_to_ring(state, whole_board(rules), wins, say)
        working = Blank(say("practice.rolls"), answer=say("practice.rolls_written", rolls=list(map(list, rolls))))
        answer = Strip([elements.box_figure(say, answer=count), Text(say("practice.out_of", count=out_of))])
        return [beside([working, Blank(), Blank(), answer], board, 50)]

    counted = [{"dice": list(roll), "ways": ways} for roll, ways in rolls.items()]
    facts = {"wins": wins, "rolls": counted, "count": count, "out_of": out_of}
    plays = [Play.of(state, roll_for(rules, number), number) for number in wins]
    return Problem(deal, state.held, facts, draw, count, lead_up, plays)


@task(unfit=needs_tens_and_ones)
def finish_the_line(deal: DigitsDeal) -> Problem | None:
    rules, rng, say = deal.rules, deal.rng, deal.say
    line = rng.choice(side_by_side_lines(rules, deal.one_of(swappable)))
    step, gap = line[1] - line[0], rng.randrange(len(line))
    if step not in STEPS_OF_A_LINE[deal.level] or SPECIAL in line:
        return None
    number = line[gap]

    def shown(each: int) -> Figure:
        if each == number:
            return elements.box_figure(say, NARROW_BOX, number)
        return Figure(figures.counter(each), str(each))

    def draw() -> list[Block]:
        return [Strip([*map(shown, line)], gap=1.5)]

    wrong_step = 10 if step == 1 else 1
    slip = line[gap - 1] + wrong_step if gap else abs(line[1] - wrong_step)
    facts = {"number": number, "line": line, "step": step, "slip": slip}
    return Problem(deal, tuple(line), facts, draw, number, uses={*line})


def _only_one_matters(rules: Rules, number: int, other: int, line: Squares, decoys: Squares, is_a_block: bool) -> bool:
    """Whether `number`, which finishes the line, is the roll's only square that wins for either player."""
    if rules.line_through(other, line) or rules.line_through(other, decoys) or rules.line_through(number, decoys):
        return False
    # With gaps, a line has many squares that win. Side by side, a block is worth making only if it leaves none.
    if is_a_block and rules.line == "adjacent":
        return odds.winning_squares(State(rules, (decoys, line)), 1) == [number]
    return True


def _without(numbers: Sequence[int], *unwanted: int) -> list[int]:
    return [number for number in numbers if number not in unwanted]


def _nearest(rules: Rules, number: int, squares: Sequence[int]) -> list[int]:
    return sorted(squares, key=lambda each: dist(rules.cells[each], rules.cells[number]))
