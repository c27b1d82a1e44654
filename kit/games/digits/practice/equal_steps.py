"""Lines as numbers that go up in equal steps, with no board to look at. 9, 10 and 11 do, but run off the edge."""

from collections.abc import Sequence
from functools import lru_cache

from kit.games.digits import small_board
from kit.games.digits.lines import tracks
from kit.games.digits.plays import taking
from kit.games.digits.practice import DigitsDeal, what_wins
from kit.games.digits.rules import Rules
from kit.maths.grids import Square, numbers_on
from kit.maths.numbers import Number
from kit.page.blocks import Blank, Block, Figure, Strip
from kit.pictures import elements
from kit.pictures.equations import NARROW_BOX
from kit.tasks.hundred_square import needs_rows_of_tens
from kit.teaching.practice import THIRD, Problem, task

STEPS_OF_A_LINE = {1: (1, 10), 2: (10, 11), 3: (11, 9)}  # By level, with the harder last.
WAYS = {1: "row", 9: "diagonal", 10: "column", 11: "diagonal"}  # By the step from one number to the next.
LONG_STEPS = (12, 2, 20)
GAP = 1.5

Reason = tuple[str, list[list[Square]]]  # Why they win or do not, and the sets of squares.


def lines_to_finish(deal: DigitsDeal) -> list[tuple[Square, ...]]:
    """Those whose step suits the level, each from its lowest number."""
    rules, steps = deal.rules, STEPS_OF_A_LINE[deal.level]
    lines = (tuple(sorted(line)) for line in tracks(rules.board, rules.length, "adjacent") if not line & rules.special)
    return sorted(line for line in lines if _step(line) in steps and line[0].number > 10)


def _step(line: Sequence[Square]) -> Number:
    return line[1].number - line[0].number


def _with_the_new_step(deal: DigitsDeal) -> tuple[Square, ...]:
    """A line to show done, so that every sheet has the harder of its level's steps."""
    lines = [line for line in deal.all_of(lines_to_finish) if _step(line) == STEPS_OF_A_LINE[deal.level][-1]]
    return lines[len(lines) // 3]


def _widest_line(deal: DigitsDeal) -> float:
    return deal.rules.length * (NARROW_BOX + GAP)


@task(pool=lines_to_finish, unfit=needs_rows_of_tens, width=THIRD, widest=_widest_line, shown_done=_with_the_new_step)
def finish_the_line(deal: DigitsDeal, squares: tuple[Square, ...]) -> Problem:
    """The first level counts on, the next may count back, and the last may have to find the step across the gap."""
    say, line, step, last = deal.say, numbers_on(squares), _step(squares), len(squares) - 1
    gap = deal.rng.choice({1: [last], 2: [0, last], 3: range(len(squares))}[deal.level])

    def draw() -> list[Block]:
        shown = [Figure(small_board.counters([each]), each.label) for each in squares]
        shown[gap] = elements.box_figure(say, NARROW_BOX, squares[gap].label)
        return [Strip(shown, GAP, one_line=True)]

    wrong_step = 10 if step == 1 else 1
    slip = line[gap - 1] + wrong_step if gap else abs(line[1] - wrong_step)
    facts = {"number": line[gap], "line": line, "step": step, "slip": slip}
    return Problem(deal, tuple(line), facts, draw, line[gap], uses={*line}, place=step)


@task(unfit=needs_rows_of_tens, two_way=True, reminders=[what_wins])
def is_it_a_line(deal: DigitsDeal) -> Problem:
    rules, rng, say, wins = deal.rules, deal.rng, deal.say, deal.yes
    why, sets = rng.choice(_reasons(rules, wins))
    squares = rng.choice(sets)
    numbers, others = numbers_on(squares), [each for each in rules.ordinary if each not in squares]
    plays = taking(rules, squares, rng.sample(others, rules.length - 1))

    def draw() -> list[Block]:
        counters = Figure(small_board.counters(squares), deal.words("yours_alt", numbers=numbers))
        return [counters, elements.yes_or_no(say, wins), Blank(answer=deal.words("line_reason", why=why))]

    places = [[each.number, each.row + 1, each.column + 1] for each in squares]
    first_row = numbers_on(rules.board.row(min(rules.board.squares).row))
    facts = {"numbers": numbers, "line": wins, "places": places, "why": why, "row": [first_row[0], first_row[-1]]}
    return Problem(deal, tuple(numbers), facts, draw, wins, plays[:-1], plays[-1:], uses={*numbers})


@lru_cache(maxsize=4)
def _reasons(rules: Rules, wins: bool) -> list[Reason]:
    """The sets that win, or those that do not, by why. Each step gives some of both, so it alone tells nothing."""
    square_of = {square.number: square for square in rules.ordinary}

    def sets(step: int, last_off_by: int = 0) -> list[list[Square]]:
        offsets = [n * step for n in range(rules.length)]
        offsets[-1] += last_off_by
        made = ([start + offset for offset in offsets] for start in square_of)
        on_the_board = ([square_of[n] for n in each] for each in made if square_of.keys() >= set(each))
        return [each for each in on_the_board if bool(rules.line_through(each[0], frozenset(each))) == wins]

    if wins:
        return [(way, sets(step)) for step, way in WAYS.items()]
    off_the_edge = [("edge", each) for step in WAYS if (each := sets(step))]
    long_steps = LONG_STEPS[:1] if off_the_edge else LONG_STEPS  # No step runs off the small board's edge.
    apart = [("apart", each) for step in long_steps if rules.line == "adjacent" and (each := sets(step))]
    return [*off_the_edge, *apart, ("bend", sets(10, -1) + sets(10, 1))]
