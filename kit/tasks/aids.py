"""What helps a pupil at the first level to work a formula out: a picture of its numbers, or an easier step first."""

from fractions import Fraction
from math import floor, lcm
from typing import NamedTuple

from kit.maths.dice import SIX_SIDED
from kit.maths.formulas import ROUNDED, Numeral, Operation, Term, bare, letters_in, parts_of, within, written
from kit.maths.making import Working
from kit.maths.numbers import WHOLE, Number, exact
from kit.page.blocks import Figure
from kit.page.shapes import Picture, digits_width, side_by_side, stack
from kit.pictures import amounts, art, elements
from kit.pictures.base_ten import rods_and_cubes
from kit.pictures.equations import NARROW_BOX, box, equation, sign
from kit.pictures.scales import scale
from kit.teaching.practice import AnyDeal

WIDEST = 68.0
MOST_COUNTERS, MOST_IN_A_ROW, MOST_PARTS, MOST_WHOLES, MOST_BLOCKS = 20, 12, 12, 3, 100
BLOCKS_SCALE = 0.7


class Step(NamedTuple):
    """The last step of a working, with its two sides worked out."""

    working: Working
    operation: Operation
    left: Number
    right: Number

    def is_within(self, most: int) -> bool:
        """Whether both sides and the answer are whole numbers that can be counted out."""
        return all(type(each) is int and 0 <= each <= most for each in (self.left, self.right, self.working.number))


def aid_for(deal: AnyDeal, working: Working) -> list[Figure]:
    """The first aid that suits the working, if one does. Two ordinary dice to add have their pips."""
    operation = bare(working.recipe)
    if not isinstance(operation, Operation) or (deal.maths.is_written("a + b") and deal.maths.die == SIX_SIDED):
        return []
    step = Step(working, operation, working.value_of(operation.left) or 0, working.value_of(operation.right) or 0)
    aids = (_rounding_line, _shaded_parts, _easier_steps, _counters, _array, _blocks)
    return next(([figure] for aid in aids if (figure := aid(deal, step)) and figure.picture.width <= WIDEST), [])


def _said(deal: AnyDeal, picture: Picture, name: str, **facts: object) -> Figure:
    return Figure(picture, deal.say(f"tasks/aids.{name}_alt", **facts), "centre")


def _rounding_line(deal: AnyDeal, step: Step) -> Figure | None:
    if step.operation.sign != ROUNDED:
        return None
    steps = Fraction(step.left, step.right)
    low, high = (deal.maths.written(each * step.right) for each in (floor(steps), floor(steps) + 1))
    line = scale((low, *[""] * 9, high), WIDEST - 6, float(10 * (steps % 1)))
    return _said(deal, line, "rounding_line", low=low, high=high)


def _shaded_parts(deal: AnyDeal, step: Step) -> Figure | None:
    """Bars for a fraction, for a part of an amount, or for two fractions that are put together."""
    sign_, first = step.operation.sign, bare(step.operation.left)
    if sign_ == "/":
        parts, shaded = step.right, [step.left]
    elif sign_ == "of" and isinstance(first, Operation) and first.sign == "/":
        parts, shaded = step.working.value_of(first.right) or 0, [step.working.value_of(first.left) or 0]
    elif sign_ in ("+", "x") and (bottoms := _bottoms(step)):
        parts = lcm(*bottoms)
        sizes = [step.left, step.right] if sign_ == "+" else [step.left * step.right]
        shaded = [exact(each * parts) for each in sizes]
    else:
        return None
    are_counted = all(type(each) is int and each >= 0 for each in (parts, *shaded))
    if not are_counted or not 0 < parts <= MOST_PARTS or sum(shaded) > MOST_WHOLES * parts:
        return None
    bars = amounts.wholes(amounts.in_turn(*map(int, shaded)), int(parts))
    if sign_ == "of" and step.left <= 1:
        whole = WHOLE.write(step.right)
        return _said(deal, amounts.spanned(bars, sign(whole)), "part_of", parts=parts, shaded=shaded[0], whole=whole)
    return _said(deal, bars, "bars", parts=parts, shaded=shaded)


def _bottoms(step: Step) -> list[int]:
    """The denominators of the fractions in a working."""
    fractions = (each for each in within(step.operation) if isinstance(each, Operation) and each.sign == "/")
    return [(step.working.value_of(each.right) or 1).numerator for each in fractions]


def _easier_steps(deal: AnyDeal, step: Step) -> Figure | None:
    """What to work out first: the inner part of a formula, a fact that it rests on, or its tens and ones apart."""
    working = step.working
    if not (first := _inner_part(step.operation) or _known_facts(step)):
        return None
    values = [working.value_of(each) for each in first]
    if not all(type(each) is int and each >= 0 for each in values):
        return None
    sums = [written(parts_of(each), working.faces) for each in first]
    width = max(NARROW_BOX, *(digits_width(str(each), 16) + 4 for each in values))
    signs = (sign(deal.say.signs.put_in(each)) for each in sums)
    rows = stack(equation(each, "=", box(str(value), width)) for each, value in zip(signs, values, strict=True))
    alt = deal.say("tasks/aids.first_alt", sums=sums)
    return elements.to_answer(deal.say, rows, alt, *map(str, values))


def _inner_part(operation: Operation) -> list[Term]:
    inner = (bare(each) for each in (operation.left, operation.right))
    return [each for each in inner if isinstance(each, Operation) and each.sign != "/"]


def _known_facts(step: Step) -> list[Term]:
    """For 30 × 4 or 0.3 × 4, it is 3 × 4. For 13 × 4, they are 10 × 4 and 3 × 4."""
    left, sign_, right = step.operation
    if sign_ != "x" or not (isinstance(left, Numeral) and isinstance(right, Numeral)) or not letters_in(right):
        return []
    cores = [Numeral(each.digits.strip("0.")) for each in (left, right)]
    if all(len(each.digits) == 1 for each in cores):
        return [] if cores == [left, right] else [Operation(cores[0], "x", cores[1])]
    if len(left.digits) == 2 and len(right.digits) == 1:
        return [Operation(Numeral(part), "x", right) for part in (f"{left.digits[0]}0", left.digits[1])]
    return []


def _counters(deal: AnyDeal, step: Step) -> Figure | None:
    if step.operation.sign not in ("+", "-") or not step.is_within(MOST_COUNTERS):
        return None
    left, right, adds = int(step.left), int(step.right), step.operation.sign == "+"
    counters = amounts.in_turn(left, right if adds else 0)
    frames = side_by_side(amounts.ten_frames(counters, crossed_out=0 if adds else right), gap=3)
    return _said(deal, frames, "counters", first=left, second=right, adds=adds)


def _array(deal: AnyDeal, step: Step) -> Figure | None:
    if not step.is_within(MOST_IN_A_ROW**2) or step.operation.sign not in ("x", "÷", "rem") or _bottoms(step):
        return None
    count, across = int(step.left * step.right if step.operation.sign == "x" else step.left), int(step.right)
    if not 0 < count <= across * MOST_IN_A_ROW or across > MOST_IN_A_ROW:
        return None
    return _said(deal, amounts.dots_in_rows(count, across), "array", across=across)


def _blocks(deal: AnyDeal, step: Step) -> Figure | None:
    """Both numbers, to put together; or only the first, to cross the second out of."""
    if step.operation.sign not in ("+", "-") or not step.is_within(MOST_BLOCKS):
        return None
    numbers = [int(step.left), int(step.right)] if step.operation.sign == "+" else [int(step.left)]
    first, *second = (art.scaled(rods_and_cubes(*divmod(each, 10)), BLOCKS_SCALE) for each in numbers)
    return _said(deal, equation(first, "+", *second, gap=2.5) if second else first, "blocks", numbers=numbers)
