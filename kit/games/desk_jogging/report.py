"""What `kitgen odds desk-jogging` says."""

from collections.abc import Mapping
from typing import Any

from kit.engine.odds import Bar, Finding, Odds
from kit.games.desk_jogging import odds, solver
from kit.games.desk_jogging.rules import Rules

MOST_ROUNDS = 15


def report(rules: Rules, questions: Mapping[str, Any]) -> Odds:
    scoring = odds.score_chances(rules)
    reaching = solver.reach_within(rules, min(rules.rounds or MOST_ROUNDS, MOST_ROUNDS))
    figures = {
        "score_chance": {str(to_beat): chance for to_beat, chance in scoring.items()},
        "reach_within": {str(rounds): chance for rounds, chance in reaching.items()},
    }
    return Odds(
        figures,
        [
            Finding(
                "The chance of scoring in a turn, keeping the dice that are best for just that:",
                [Bar(f"to beat {to_beat}", chance) for to_beat, chance in scoring.items() if to_beat >= 10],
            ),
            Finding(
                f"A lone player's best chance of reaching {rules.target}, each deadline played for on its own:",
                [Bar(f"by round {rounds}", chance) for rounds, chance in reaching.items()],
            ),
        ],
    )
