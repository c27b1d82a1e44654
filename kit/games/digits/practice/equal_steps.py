"""Whether some numbers win, with no board to look at. Equal steps can still run off the edge, as 9, 10, 11 do."""

from functools import lru_cache

from kit.games.digits import figures
from kit.games.digits.plays import SPECIAL
from kit.games.digits.practice.positions import taking, what_wins
from kit.games.digits.rules import Rules
from kit.games.digits.types import DigitsDeal
from kit.page.blocks import Blank, Block, Figure
from kit.pictures import elements
from kit.tasks.needs import needs_tens_and_ones
from kit.teaching.practice import Problem, task

WAYS = {1: "row", 9: "diagonal", 10: "column", 11: "diagonal"}  # By the step from one number to the next.
LONG_STEPS = (12, 2, 20)

Reason = tuple[str, list[list[int]]]  # Why they win or do not, and the sets of numbers.


@task(unfit=needs_tens_and_ones, two_way=True, reminders=[what_wins])
def is_it_a_line(deal: DigitsDeal) -> Problem:
    rules, rng, say, wins = deal.rules, deal.rng, deal.say, deal.yes
    why, sets = rng.choice(_reasons(rules, wins))
    numbers = rng.choice(sets)
    plays = taking(rules, numbers, rng.sample(sorted(rules.cells.keys() - {*numbers, SPECIAL}), rules.length - 1))

    def draw() -> list[Block]:
        return [
            Figure(figures.counters(numbers), say("practice.yours_alt", numbers=numbers)),
            elements.tick_boxes(say, say("practice.yes"), say("practice.no"), right=0 if wins else 1),
            Blank(answer=say("practice.line_reason", why=why)),
        ]

    facts = {
        "numbers": numbers,
        "line": wins,
        "way": _way(rules, *numbers[:2]),
        "places": [[n, rules.cells[n][0] + 1, rules.cells[n][1] + 1] for n in numbers],
        "why": why,
    }
    return Problem(deal, tuple(numbers), facts, draw, wins, plays[:-1], plays[-1:], uses=frozenset(numbers))


def _way(rules: Rules, first: int, second: int) -> str:
    (row, column), (next_row, next_column) = rules.cells[first], rules.cells[second]
    if row == next_row:
        return "row"
    return "column" if column == next_column else "diagonal"


@lru_cache(maxsize=4)
def _reasons(rules: Rules, wins: bool) -> list[Reason]:
    """Each step starts some sets that win and some that do not, so that the step alone tells nothing."""

    def sets(step: int, last_off_by: int = 0) -> list[list[int]]:
        offsets = [n * step for n in range(rules.length)]
        offsets[-1] += last_off_by
        made = ([start + offset for offset in offsets] for start in rules.cells)
        on_the_board = (each for each in made if SPECIAL not in each and rules.cells.keys() >= set(each))
        return [each for each in on_the_board if bool(rules.line_through(each[0], frozenset(each))) == wins]

    if wins:
        return [(way, sets(step)) for step, way in WAYS.items()]
    off_the_edge = [("edge", each) for step in WAYS if (each := sets(step))]
    long_steps = LONG_STEPS[:1] if off_the_edge else LONG_STEPS  # No step runs off the small board's edge.
    apart = [("apart", each) for step in long_steps if rules.line == "adjacent" and (each := sets(step))]
    return [*off_the_edge, *apart, ("bend", sets(10, -1) + sets(10, 1))]
