"""What `kitgen odds desk-jogging` says."""

from collections.abc import Mapping
from typing import Any

from kit.engine.odds import Bar, Finding, Odds
from kit.games.desk_jogging import odds, solver
from kit.games.desk_jogging.rules import Rules
from kit.messages import Note

MOST_ROUNDS = 15
FIRST_BAR = 10  # Lower numbers are nearly always beaten.


def report(rules: Rules, questions: Mapping[str, Any]) -> Odds:
    scoring = odds.score_chances(rules)
    reaching = solver.reach_within(rules, min(rules.rounds or MOST_ROUNDS, MOST_ROUNDS))
    figures = {
        "score_chance": {str(to_beat): chance for to_beat, chance in scoring.items()},
        "reach_within": {str(rounds): chance for rounds, chance in reaching.items()},
    }
    to_beat = [Bar(Note("desk_jogging.to_beat", number=n), chance) for n, chance in scoring.items() if n >= FIRST_BAR]
    by_round = [Bar(Note("desk_jogging.by_round", round=n), chance) for n, chance in reaching.items()]
    findings = [
        Finding(Note("desk_jogging.scoring"), to_beat),
        Finding(Note("desk_jogging.reaching", target=rules.target), by_round),
    ]
    return Odds(figures, findings)
