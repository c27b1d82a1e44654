"""What `kitgen odds digits` says."""

from collections.abc import Mapping
from typing import Any

from kit.engine.odds import Bar, Finding, Odds
from kit.games.digits import odds
from kit.games.digits.rules import Rules
from kit.messages import Note


def report(rules: Rules, questions: Mapping[str, Any]) -> Odds:
    maths, rolls, lines = rules.maths, len(rules.offered), odds.lines(rules)
    chances = {maths.written(number): ways / rolls for number, ways in maths.offers.items()}
    alike = {chance: [number for number in chances if chances[number] == chance] for chance in chances.values()}
    bars = [Bar(_some_of(numbers), chance) for chance, numbers in alike.items()]
    through = {square.label: count for square, count in odds.lines_by_square(rules).items()}
    findings = [
        Finding(Note("digits.lines", lines=lines), grid=odds.lines_by_row(rules)),
        Finding(Note("digits.offer_chance"), bars),
    ]
    return Odds({"lines": lines, "through": through, "rolls": rolls, "offer_chance": chances}, findings)


def _some_of(numbers: list[str]) -> Note:
    """Its example is the second, if there is one: the first may be a number that only two zeros make."""
    return Note("digits.some_numbers", count=len(numbers), example=numbers[min(1, len(numbers) - 1)])
