"""What `kitgen odds race` says."""

from collections.abc import Mapping
from dataclasses import astuple
from itertools import combinations
from typing import Any

from kit.engine.odds import Bar, Finding, Odds, TooSlow
from kit.errors import BadInput
from kit.games.race import Questions, odds
from kit.games.race.rules import COLUMNS, Rules

SHOWN = 4  # The safest places, and as many of the riskiest.


def report(rules: Rules, questions: Mapping[str, Any]) -> Odds:
    on, taken = astuple(Questions(**questions))
    if len(on) > rules.markers:
        raise BadInput(
            f"--on names {len(on)} columns, but there are {rules.markers} markers. Name fewer, or add markers.",
            option="on",
        )
    if both := set(on) & set(taken):
        raise BadInput(
            f"Column {min(both)} is claimed, so no marker stands on it. Take it out of --on or --taken.", option="on"
        )
    columns = {column: odds.rolls_making(column) for column in COLUMNS}
    open_columns = [column for column in COLUMNS if column not in taken]
    places = [on] if on else combinations(open_columns, min(rules.markers, len(open_columns)))
    survive = {place: odds.surviving_rolls(odds.far_below_the_top(rules, place, taken)) for place in places}
    figures = {
        "rolls": odds.ROLLS,
        "columns": {str(column): rolls for column, rolls in columns.items()},
        "survive": [{"on": list(place), "ways": ways} for place, ways in survive.items()],
    }
    value_figures, value_finding = _turn_value(rules)
    making = Finding(
        "The chance that a roll can make each sum:", [Bar(str(c), n / odds.ROLLS) for c, n in columns.items()]
    )
    return Odds(figures | value_figures, [making, _survival(survive, taken), value_finding])


def _survival(survive: dict[tuple[int, ...], int], taken: tuple[int, ...]) -> Finding:
    ranked = sorted(survive, key=lambda place: -survive[place])
    many = len(ranked) > 2 * SHOWN
    shown = ranked[:SHOWN] + ranked[-SHOWN:] if many else ranked
    claimed = f" and {_listed(taken)} claimed" if taken else ""
    which = f" (the safest and riskiest of {len(ranked)}; ask for others with --on)" if many else ""
    text = f"The chance of no bust on the next roll, with markers far below the top{claimed}{which}:"
    return Finding(text, [Bar(f"on {_listed(place)}", survive[place] / odds.ROLLS) for place in shown])


def _turn_value(rules: Rules) -> tuple[dict[str, Any], Finding]:
    try:
        value = float(odds.turn_value(rules))
    except TooSlow as reason:
        return {"turn_value": None, "turn_value_reason": str(reason)}, Finding(f"A turn's value is left out: {reason}.")
    text = f"On a game's first turn, the play that saves the most squares on average saves {value:.2f}."
    return {"turn_value": round(value, 9)}, Finding(text)


def _listed(columns: tuple[int, ...]) -> str:
    return ",".join(map(str, columns)) or "nothing"
