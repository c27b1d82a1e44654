"""What `kitgen odds digits` says."""

from collections.abc import Mapping
from typing import Any

from kit.engine.odds import Bar, Finding, Odds
from kit.games.digits import odds
from kit.games.digits.rules import Rules
from kit.messages import Note


def report(rules: Rules, questions: Mapping[str, Any]) -> Odds:
    through = odds.lines_by_square(rules)
    offered = {number: float(odds.offer_chance(rules, [number])) for number in rules.cells}
    alike = {chance: [number for number in offered if offered[number] == chance] for chance in offered.values()}
    bars = [
        Bar(Note("digits.some_numbers", count=len(numbers), example=numbers[1]), chance)
        for chance, numbers in alike.items()
    ]
    figures = {
        "lines": odds.lines(rules),
        "through": {str(number): lines for number, lines in through.items()},
        "rolls": odds.all_rolls(rules),
        "offer_chance": {str(number): chance for number, chance in offered.items()},
    }
    return Odds(
        figures,
        [
            Finding(
                Note("digits.lines", lines=odds.lines(rules)),
                grid=[[through[number] for number in row] for row in rules.grid],
            ),
            Finding(Note("digits.offer_chance"), bars),
        ],
    )
