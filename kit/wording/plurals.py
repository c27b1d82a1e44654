"""Which form a noun takes after a number, by rules in CLDR's notation: `one: i = 1 and v = 0; few: n % 10 = 2..4`."""

import re
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from kit.errors import BadInput
from kit.messages import Message

CATEGORIES = ("zero", "one", "two", "few", "many", "other")
OTHER = CATEGORIES[-1]
SPAN = r"\d{1,12}(?:\.\.\d{1,12})?"
RELATION = rf"([nivwftce])(?:%([1-9]\d{{0,11}}))?(!?=)({SPAN}(?:,{SPAN})*)"


class Relation(NamedTuple):
    operand: str
    modulus: int | None
    is_wanted: bool  # Whether the value should be in one of the spans, or in none.
    spans: list[range]

    def holds(self, operands: dict[str, Decimal]) -> bool:
        value = operands[self.operand] % self.modulus if self.modulus else operands[self.operand]
        is_inside = value == int(value) and any(int(value) in span for span in self.spans)
        return is_inside == self.is_wanted


def form_for(count: object, forms: Mapping[str, object], rules: str) -> object:
    if not isinstance(count, int | float) or isinstance(count, bool):
        raise TypeError(Message("wording.not_a_number", value=str(count)))
    if OTHER not in forms or not forms.keys() <= set(CATEGORIES):
        raise TypeError(Message("wording.plural_forms", forms=list(CATEGORIES[:-1])))
    operands = _operands(count)
    fitting = (category for category, way in _ways(rules) if all(each.holds(operands) for each in way))
    return forms.get(next(fitting, OTHER), forms[OTHER])


@lru_cache(maxsize=16)
def _ways(rules: str) -> list[tuple[str, list[Relation]]]:
    """Each way to be in a category: the relations that must all hold."""
    ways = []
    for rule in filter(str.strip, rules.split(";")):
        category, _, condition = map(str.strip, rule.partition(":"))
        if category not in CATEGORIES:
            raise BadInput("wording.plural_category", "templates", category=category, categories=list(CATEGORIES))
        ways += [(category, list(map(_relation, way.split(" and ")))) for way in condition.split(" or ")]
    return ways


def _relation(text: str) -> Relation:
    if not (found := re.fullmatch(RELATION, text.replace(" ", ""))):
        raise BadInput("wording.plural_rule", "templates", rule=text)
    operand, modulus, sign, spans = found.groups()
    ends = [[int(end) for end in span.split("..")] for span in spans.split(",")]
    return Relation(operand, int(modulus) if modulus else None, sign == "=", [range(e[0], e[-1] + 1) for e in ends])


def _operands(number: float) -> dict[str, Decimal]:
    """CLDR's letters for a number's parts. kitgen writes no trailing zeros and no exponents."""
    size = abs(Decimal(str(number)))
    decimals = f"{size:f}".partition(".")[2].rstrip("0")
    parts = {"i": int(size), "v": len(decimals), "w": len(decimals), "c": 0, "e": 0}
    parts["f"] = parts["t"] = int(decimals or 0)
    return {"n": size} | {letter: Decimal(value) for letter, value in parts.items()}
