"""Problems on steps from a square to its neighbours, and on the lines that equal steps make."""

from functools import partial
from itertools import accumulate

from kit.games.digits import figures
from kit.games.digits.figures import NARROW_BOX
from kit.games.digits.practice.pools import swappable
from kit.games.digits.practice.positions import first_play
from kit.games.digits.stars import side_by_side_lines
from kit.games.digits.throws import SPECIAL
from kit.games.digits.types import DigitsDeal, DigitsKind
from kit.page.blocks import Block, Figure, Strip
from kit.page.shapes import stack
from kit.pictures import art, elements
from kit.teaching.practice import STRETCH, SUPPORT, Kind, Problem

STEPS_OF_A_LINE = {1: (1, 10), 2: (10, 11), 3: (9, 11)}  # By level.


def take_steps(size: int, deal: DigitsDeal) -> Problem | None:
    """The first step is of this size. The next level takes it twice, and the last turns a corner."""
    rules, rng, say = deal.rules, deal.rng, deal.say
    start, step = rng.choice(swappable(rules)), rng.choice((size, -size))
    turn = rng.choice((1, -1)) * (10 // size)
    steps = [step] if deal.level == SUPPORT else [step, turn if deal.level == STRETCH else step]
    _, *stops = accumulate(steps, initial=start)
    if SPECIAL in stops or not rules.cells.keys() >= set(stops):
        return None

    def draw() -> list[Block]:
        hops = (
            (_hop(step), elements.box_figure(say, NARROW_BOX, stop)) for step, stop in zip(steps, stops, strict=True)
        )
        return [Strip([figures.cards([start]), *(each for hop in hops for each in hop)], gap=1.5)]

    other_digit = start + step // size * (10 // size)
    facts = {
        "size": size,
        "turns": deal.level == STRETCH,
        "start": start,
        "stops": stops,
        "steps": [*map(_signed, steps)],
        "slip": other_digit,
    }
    plays = [first_play(rules, stops[-1])]
    return Problem((start, *steps), facts, draw, stops, answers=plays, uses={start, *stops}, wording="take_steps")


def _signed(step: int) -> str:
    return f"{'+' if step > 0 else '−'}{abs(step)}"


def _hop(step: int) -> Figure:
    return Figure(stack([art.sign(_signed(step), bold=True), art.arrow(10)], gap=0), _signed(step))


def finish_the_line(deal: DigitsDeal) -> Problem | None:
    rules, rng, say = deal.rules, deal.rng, deal.say
    line = rng.choice(side_by_side_lines(rules, rng.choice(swappable(rules))))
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
    plays = [first_play(rules, number)]
    return Problem(tuple(line), facts, draw, number, answers=plays, uses={*line})


KINDS: tuple[DigitsKind, ...] = (
    Kind("steps-of-one", "steps", partial(take_steps, 1)),
    Kind("steps-of-ten", "steps", partial(take_steps, 10)),
    Kind("finish-the-line", "lines", finish_the_line),
)
