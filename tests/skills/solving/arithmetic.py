"""Exact arithmetic: printed sums are put into Python, in which every numeral stands for a fraction."""

import re
from fractions import Fraction
from functools import cache, lru_cache
from itertools import permutations
from math import ceil, floor, gcd, prod
from statistics import median

from tests.skills.solving.marks import NUMBER, value_of

PLACES = {"thousand": "1000", "hundred": "100", "ten": "10", "one": "1", "tenth": "0.1", "hundredth": "0.01"}
PLACE = f"({'|'.join(sorted(PLACES, key=len, reverse=True))})s?"
GAP = r"gap[0-9]+"
# A numeral with a gap in it, or a plain one.
TERM = rf"(?:(?:{GAP}|[0-9]+) )?(?:{GAP}|[0-9]+)/(?:{GAP}|[0-9]+)|{GAP} [0-9]+/[0-9]+|{GAP} ?%|{GAP}|{NUMBER}"
SIGNS = {"×": "*", "÷": "/", "−": "-", "half of": "1/2 *", "double": "2 *", "of": "*", "=": "=="}
# A stretch of prose that is arithmetic with a verdict in it, as "3 × 4 = 12" is.
_SUM = rf"\(*{NUMBER}\)*(?: {PLACE})?(?:(?: (?:[+−×÷]|of|r|to nearest))? \(*{NUMBER}\)*(?: {PLACE})?)*"
STATEMENT = re.compile(rf"(?:double |half of )?{_SUM}(?: [=<>] (?:double |half of )?{_SUM})+")


def nearest(n, unit):
    """Halfway rounds up."""
    return floor(n / unit + Fraction(1, 2)) * unit


def digits(n):
    return [Fraction(each) for each in str(int(n))]


def arranged(*cards, length=None):
    """The numbers that these digit cards make. None starts with 0."""
    orders = permutations((str(int(each)) for each in cards), length and int(length))
    return sorted({Fraction("".join(each)) for each in orders if each[0] != "0"})


def largest_product(cut, *cards):
    """The two numbers that the cards make, larger first, and their product. The second is less than `cut`."""
    pair = max((divmod(each, cut) for each in arranged(*cards)), key=lambda pair: (prod(pair), pair))
    return [*pair, prod(pair)]


def factors(n):
    return [Fraction(each) for each in range(1, int(n) + 1) if n % each == 0]


FUNCTIONS = {
    "exact": cache(Fraction),
    "nearest": nearest,
    "digits": digits,
    "arranged": arranged,
    "factors": factors,
    "digit": lambda n, place: n // place % 10,
    "down": lambda n, unit=1: floor(n / unit) * Fraction(unit),
    "up": lambda n, unit=1: ceil(n / unit) * Fraction(unit),
    "span": lambda low, high, step=1: [low + n * step for n in range(int((high - low) / step) + 1)],
    "is_whole": lambda n: n % 1 == 0,
    "is_prime": lambda n: len(factors(n)) == 2,
    "median": median,
    "largest_product": largest_product,
    "without": lambda them, one: [*them[: them.index(one)], *them[them.index(one) + 1 :]],
    "hcf": lambda *numbers: Fraction(gcd(*map(int, numbers))),
}


@lru_cache(maxsize=4096)
def compiled(source):
    return compile(re.sub(r"(?<![\w.])[0-9]+(\.[0-9]+)?", r"exact('\g<0>')", source.strip()), source, "eval")


def worked(source, known=None):
    return eval(compiled(source), {**FUNCTIONS, **(known or {})})


def term(printed):
    """A numeral, which may be a fraction, a mixed number or a percentage with gaps in it."""
    if "gap" not in printed:
        return str(value_of(printed))
    return f"({printed.removesuffix('%').strip()}/100)" if "%" in printed else f"({printed.replace(' ', ' + ')})"


def side(printed):
    """One side of a number sentence."""
    source = re.sub(TERM, lambda found: term(found[0]), printed)
    source = re.sub(rf"\b{PLACE}\b(?= \()", r"\g<0> +", source)
    source = re.sub(rf"\b{PLACE}\b", lambda found: f"* {PLACES[found[1]]}", source)
    source = re.sub("|".join(SIGNS), lambda found: SIGNS[found[0]], source)
    source = re.sub("(.*) to nearest (.*)", r"nearest(\1, \2)", source)
    assert not re.search("[a-zA-Z]", re.sub(f"{GAP}|nearest", "", source)), f"Cannot read {printed}"
    return source


def sides(sentence):
    """What each side of it comes to. A side with a remainder has no value of its own."""
    return [side(each) for each in re.split("[=<>]", sentence) if each.strip() and " r " not in each]


def conditions(sentence):
    """What must hold for a printed sentence to be true, and for its numerals to be written as numerals are."""
    found = []
    for whole, top, bottom in re.findall(rf"(?:({GAP}|[0-9]+) )?({GAP}|[0-9]+)/({GAP}|[0-9]+)", sentence):
        found += [f"is_whole({each})" for each in (whole, top, bottom) if "gap" in each]
        found += [f"0 <= {top} < {bottom}"] * bool(whole and "gap" in whole + top)
    if divided := re.fullmatch(r"(.*) ÷ (.*) = (.*) r (.*)", sentence):
        amount, divisor, quotient, left = map(side, divided.groups())
        return [*found, *division(amount, divisor, quotient, left)]
    parts = re.split("([=<>])", sentence)
    for before, sign, after in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
        found.append(f"{side(before)} {SIGNS.get(sign, sign)} {side(after)}")
    return found


def division(amount, divisor, quotient, left):
    return [
        f"{quotient} == down(({amount}) / ({divisor}))",
        f"{amount} == ({quotient}) * ({divisor}) + {left}",
        f"0 <= {left} < {divisor}",
    ]


def is_true(sentence):
    return all(map(worked, conditions(sentence)))


def statements_in(prose):
    """With a bracket that belongs to the prose left off."""
    found = (each[0] for each in STATEMENT.finditer(prose))
    return [each if each.count("(") == each.count(")") else each.strip("()") for each in found]
