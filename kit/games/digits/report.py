"""What `kitgen odds digits` says."""

from collections.abc import Mapping
from typing import Any

from kit.engine.odds import Bar, Finding, Odds
from kit.games.digits import odds
from kit.games.digits.rules import Rules
from kit.maths.signs import as_typed
from kit.messages import Note

NAMED_UP_TO = 3  # Numbers that are as likely as each other. More are counted.


def report(rules: Rules, questions: Mapping[str, Any]) -> Odds:
    rolls, lines, by_square = rules.roll_count, odds.lines(rules), odds.lines_by_square(rules)
    offers = {square.number: rules.maths.offers[square.number] for square in rules.in_order}
    chances = {number: count / rolls for number, count in offers.items()}
    alike: dict[float, list[str]] = {}
    for number, chance in chances.items():
        alike.setdefault(chance, []).append(as_typed(rules.maths.written(number)))
    through = dict.fromkeys(offers, 0)
    for square, count in by_square.items():  # A number with several squares has the count of its best.
        through[square.number] = max(through[square.number], count)
    findings = [
        Finding(Note("digits.lines", lines=lines), grid=odds.lines_by_row(rules)),
        Finding(Note("digits.offer_chance"), [Bar(_some_of(numbers), chance) for chance, numbers in alike.items()]),
    ]
    if blank := odds.blank_rolls(rules):
        findings.append(Finding(Note("digits.blank_rolls", blank=blank, rolls=rolls)))
    figures = {"lines": lines, "through": through, "through_squares": odds.lines_by_row(rules), "rolls": rolls}
    return Odds(rules.maths.notation.as_data(figures | {"offers": offers, "offer_chance": chances}), findings)


def _some_of(numbers: list[str]) -> str:
    """Its example is the second: the first may be a number that only two zeros make."""
    if len(numbers) <= NAMED_UP_TO:
        return ", ".join(numbers)
    return Note("digits.some_numbers", count=len(numbers), example=numbers[1])
