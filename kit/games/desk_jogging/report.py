"""What `kitgen odds desk-jogging` says."""

from collections.abc import Mapping
from math import ceil
from typing import Any

from kit.engine.odds import Bar, Finding, Odds, TooSlow
from kit.games.desk_jogging import odds, solver
from kit.games.desk_jogging.rules import Rules
from kit.messages import Note

MOST_ROUNDS = 15
FIRST_BAR = 0.4  # Of the highest sum. Lower numbers are nearly always beaten.
MOST_BARS = 25


def report(rules: Rules, questions: Mapping[str, Any]) -> Odds:
    worth, scoring = rules.worth, odds.score_chances(rules)
    shown = range(rules.highest_sum, ceil(FIRST_BAR * rules.highest_sum) - 1, -worth.stride)
    shown = shown[:: ceil(len(shown) / MOST_BARS)][::-1]
    to_beat = [Bar(Note("desk_jogging.to_beat", number=worth.typed(pips)), scoring[pips]) for pips in shown]
    figures = {"score_chance": {str(worth.as_data(pips)): chance for pips, chance in scoring.items()}}
    reaching, by_round = _reaching(rules)
    return Odds(figures | reaching, [Finding(Note("desk_jogging.scoring"), to_beat), by_round])


def _reaching(rules: Rules) -> tuple[dict[str, Any], Finding]:
    target = rules.worth.typed(rules.finish)
    try:
        chances = solver.reach_within(rules, min(rules.rounds or MOST_ROUNDS, MOST_ROUNDS))
    except TooSlow as slow:
        finding = Finding(Note("desk_jogging.no_reaching", target=target, reason=slow.args[0]))
        return {"reach_within": None, "reach_within_reason": str(slow)}, finding
    bars = [Bar(Note("desk_jogging.by_round", round=rounds), chance) for rounds, chance in chances.items()]
    figures = {"reach_within": {str(rounds): chance for rounds, chance in chances.items()}}
    return figures, Finding(Note("desk_jogging.reaching", target=target), bars)
