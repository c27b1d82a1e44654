"""The problems that one recipe of a formula makes, as a skill's file would list them."""

from collections import Counter
from collections.abc import Sequence
from statistics import median_low
from typing import Any

from kit.maths.expressions import UNKNOWN, Compared, expressions
from kit.maths.formulas import ROUNDED, Numeral, Operation, letters_in, within
from kit.maths.reading import POWER_OF_TEN
from kit.maths.solving import solver
from kit.skills.formula_numbers import ALL, RESULT, SOME, Recipe, length_of
from kit.skills.numbers import FACT, HARD, WHERE

METHODS = {"+": "column_add", "-": "column_subtract", "x": "column_multiply", "÷": "short_division"}
MISSING_DIGITS = {"+": "digits_add", "-": "digits_subtract", "x": "digits_multiply"}
MOST_ADDED, LONGEST_DIVISOR, MOST_MISSING_DIGITS_LONG = 4, 2, 6
OFTEN, NOW_AND_THEN = 4, 20  # One in so many.

Problems = dict[str, dict[str, Any]]


def has_a_method(recipe: Recipe) -> bool:
    """Whether it is set in columns. Multiplying and dividing by 10 or 100 are done in the head."""
    operands = recipe.operands
    if not recipe.regroupings or recipe.form != "decimal" or len(operands) > MOST_ADDED:
        return False
    if recipe.sign in ("x", "÷") and any(POWER_OF_TEN.fullmatch(each.digits) for each in operands):
        return False
    is_long = any(sum(map(str.isalpha, each.digits)) > 1 for each in operands)
    return is_long and (recipe.sign != "÷" or length_of(operands[1]) <= LONGEST_DIVISOR)


def numbers_of(recipe: Recipe) -> dict[str, Any]:
    """With no regrouping to go by, a larger result counts as harder."""
    counts = recipe.regroupings and set(recipe.of_the_sample(recipe.regroupings))
    by_size = f"{RESULT} > {int(median_low(recipe.of_the_sample(RESULT)))}"
    return {**recipe.table, HARD: recipe.regroupings if counts and len(counts) > 1 else by_size}


def problems_of(recipe: Recipe, in_columns: bool) -> Problems:
    """Those that suit it. A name that ends in -plain has no regrouping, where a sheet mixes the two."""
    plain, regrouped = _tiers(recipe)
    answer = recipe.written(RESULT)
    sum_ = {"kind": "work-out", "sentence": f"{recipe.text()} = [{answer}]"}
    if recipe.is_one_number:
        sum_ |= {"words": f"as_{recipe.form}", "simplest": True}  # type: ignore[dict-item]
    problems = {"sums-plain": sum_ | plain, "sums": sum_ | regrouped}
    problems["example"] = sum_ | regrouped | {"words": "done"}
    if in_columns:
        picture = f"{METHODS[recipe.sign]}({', '.join(map(recipe.text, recipe.operands))}, [{RESULT}])"
        method = sum_ | {"kind": "written-method", "picture": picture}
        problems |= {"columns-plain": method | plain, "columns": method | regrouped, "example": method | regrouped}
    if not plain:
        problems = {name: each for name, each in problems.items() if not name.endswith("-plain")}
    return problems | _with_gaps(recipe) | _with_slips(recipe) | (_missing_digits(recipe) if in_columns else {})


def can_mix(recipe: Recipe) -> list[bool]:
    """Whether it has problems without regrouping, and with it. Rare ones count only if a mix is asked for."""
    conditions = map(recipe.regrouping, (False, True))
    is_asked = recipe.dice.regroup == SOME
    return [recipe.is_common(each, NOW_AND_THEN) or (is_asked and recipe.can_meet(each)) for each in conditions]


def _tiers(recipe: Recipe) -> list[dict[str, Any]]:
    """What the problems without regrouping have of their own, and what those with it have."""
    if not recipe.regroupings:
        return [{}, {}]
    is_a_mix = recipe.dice.regroup in (None, SOME) and all(can_mix(recipe))
    plain, regrouped = ({WHERE: [recipe.regrouping(each)] * is_a_mix} for each in (False, True))
    counts = sorted(filter(None, recipe.of_the_sample(recipe.regroupings)))
    if counts and (is_a_mix or recipe.dice.regroup == ALL):  # The first level keeps to the easier half.
        easier = [*regrouped[WHERE], f"{recipe.regroupings} <= {counts[len(counts) // OFTEN]}"]
        its_own = {"numbers": regrouped, "level-1": {"numbers": {WHERE: easier}}}
        return [{"numbers": plain} if is_a_mix else {}, its_own]
    return [{"numbers": plain}, {"numbers": regrouped}] if is_a_mix else [{}, {}]


def _with_gaps(recipe: Recipe) -> Problems:
    """A gap for each number that can be found by working backwards, the last first. None is a fraction's bottom."""

    def has_one_answer(sentence: str, name: str) -> bool:
        (asked,) = expressions(sentence.replace(f"[{name}]", UNKNOWN))
        assert isinstance(asked, Compared)
        missing, some = solver(asked), recipe.sample[:NOW_AND_THEN]
        return 2 * sum(missing(each) is not None for each in some) > len(some)

    bottoms = [each.right for each in within(recipe.term) if isinstance(each, Operation) and each.sign == "/"]
    numerals = [each for each in recipe.once_only[::-1] if each not in bottoms]
    sentences = {each: f"{recipe.text(gap=each)} = {recipe.written(RESULT)}" for each in numerals}
    gaps = [each for numeral, each in sentences.items() if has_one_answer(each, recipe.names[numeral])]
    # A box in a fraction holds only a whole number.
    has_points = "/" in recipe.signs and any("." in each.digits for each in recipe.names)
    is_asked = gaps and not has_points and not isinstance(recipe.term, Numeral)
    return {"gaps": {"kind": "fill-the-gap", "sentence": gaps[:OFTEN]}} if is_asked else {}


def _with_slips(recipe: Recipe) -> Problems:
    _, wrong = likely_slip(recipe)
    claim = {"claim": f"{recipe.text()} = {recipe.written('wrong')}", "numbers": {"wrong": f"({wrong})"}}
    sum_, answer = recipe.text(), recipe.written(RESULT)
    return {
        "judged": {"kind": "true-or-false", "sentence": f"{sum_} = {answer}", **claim},
        "put-right": {"kind": "put-right", "sentence": f"{sum_} = [{answer}]", **claim},
    }


def likely_slip(recipe: Recipe) -> tuple[str, str]:
    """Its name, and the wrong answer that it gives."""
    return next((name, each) for name, each in _slips(recipe) if recipe.is_common(f"{each} != {RESULT}", OFTEN))


def _slips(recipe: Recipe) -> Sequence[tuple[str, str]]:
    """Wrong answers by their names, the likeliest first. The last is always wrong."""
    operands, is_long = [*map(recipe.text, recipe.operands)], any(length_of(each) > 1 for each in recipe.operands)
    slips = []
    match recipe.term:
        case Operation(
            Operation(Numeral() as a, "/", Numeral() as b), "+", Operation(Numeral() as c, "/", Numeral() as d)
        ):
            tops, bottoms = (" + ".join(map(recipe.text, each)) for each in ((a, c), (b, d)))
            slips += [("bottoms", f"({tops}) ÷ ({bottoms})")] * recipe.written(RESULT).startswith("fraction")
        case Operation(number, sign, Numeral(step)) if sign == ROUNDED:
            slips += [("wrong-way", f"{RESULT} + either({RESULT} > {recipe.text(number)}, -{step}, {step})")]
        case Operation(_, "+", _) if is_long:
            slips += [("lost-carry", f"without_carrying({', '.join(operands)})")]
        case Operation(_, "-", _) if is_long and recipe.regroupings:
            slips += [("turned-round", f"smaller_from_larger({', '.join(operands)})")]
        case Operation(_, "x", _) if operands and all("." not in each.digits for each in recipe.operands):
            slips += [("one-lot", f"{RESULT} - smallest({', '.join(operands)})")]
        case Operation(first, "+", Operation(second, "x", third)) if recipe.signs == {"+", "x"}:
            slips += [("from-the-left", f"({recipe.text(first)} + {recipe.text(second)}) x {recipe.text(third)}")]
    if recipe.signs <= {"+", "x"} and "(" in recipe.text():
        slips += [("no-brackets", recipe.text().replace("(", "").replace(")", ""))]
    unit = "0.1" if recipe.is_common(f"is_whole({RESULT}) = 0", 2) and recipe.form != "fraction" else "1"
    return [*slips, ("near", f"{RESULT} + {'10' if recipe.is_common(f'{RESULT} > 99', 1) else unit}")]


def _missing_digits(recipe: Recipe) -> Problems:
    """Just one digit of a column is hidden, so each has one answer."""
    operands = recipe.operands
    if recipe.sign not in MISSING_DIGITS or len(operands) > 2 or any("." in each.digits for each in operands):
        return {}
    first, second = map(length_of, operands)
    ((last, _),) = Counter(len(str(each)) for each in recipe.of_the_sample(RESULT)).most_common(1)
    longest, names = max(first, second, last), [*map(recipe.text, operands), RESULT]
    if recipe.sign == "x":
        last, widths, hidden = first + 1, [first, 1, first + 1], [first - 1, None, 0]
    else:
        widths, hidden = [longest] * 3, [0, 1, 2] if second > 1 else [0, None, 1]
    has_that_length = f"{10 ** (last - 1)} <= {RESULT} < {10**last}"
    is_unfit = (recipe.sign == "x" and second > 1) or not all(map(letters_in, operands[:1]))
    if is_unfit or longest > MOST_MISSING_DIGITS_LONG or not recipe.is_common(has_that_length, OFTEN):
        return {}
    digits, numbers = list[str](), dict[str, str]()
    for row, name, length, width, gap in zip("pqr", names, (first, second, last), widths, hidden, strict=True):
        numbers |= {f"{row}{place}": f"digit({name}, {10**place})" for place in range(length)}
        shown = (f"[{row}{place}]" if place == gap else f"{row}{place}" for place in range(length))
        digits += [*["blank(0)"] * (width - length), *reversed([*shown])]
    picture = f"{MISSING_DIGITS[recipe.sign]}({', '.join(digits)})"
    numbers |= {WHERE: has_that_length, FACT: "; ".join(names)}
    return {"missing-digits": {"kind": "puzzle", "picture": picture, "numbers": numbers}}
