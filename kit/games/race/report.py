"""What `kitgen odds race` says."""

from collections.abc import Iterable, Mapping
from itertools import combinations
from typing import Any

from kit.engine.odds import Bar, Finding, Odds, TooSlow
from kit.errors import BadInput
from kit.games.race import odds
from kit.games.race.rules import Rules, Sums
from kit.messages import Flag, Message, Note

SHOWN = 4  # The safest places, and as many of the riskiest.


def report(rules: Rules, questions: Mapping[str, Any]) -> Odds:
    on, taken = (_columns(rules, questions.get(option, ()), option) for option in ("on", "taken"))
    if len(on) > rules.markers:
        raise BadInput("race.too_few_markers", columns=len(on), markers=rules.markers, option="on")
    if both := set(on) & set(taken):
        raise BadInput("race.on_a_claim", column=rules.maths.written(min(both)), option="on")
    rolls = odds.all_rolls(rules)
    making = {rules.maths.written(column): odds.rolls_making(rules, column) for column in rules.columns}
    open_columns = [column for column in rules.columns if column not in taken]
    places = [on] if on else combinations(open_columns, min(rules.markers, len(open_columns)))
    survive = {place: odds.surviving_rolls(odds.far_below_the_top(rules, place, taken)) for place in places}
    value_figures, value_finding = _turn_value(rules)
    figures = {
        "rolls": rolls,
        "columns": making,
        "survive": [{"on": list(place), "ways": ways} for place, ways in survive.items()],
        **value_figures,
    }
    chances = Finding(Note("race.making"), [Bar(column, ways / rolls) for column, ways in making.items()])
    return Odds(figures, [chances, _survival(rules, survive, taken), value_finding])


def _columns(rules: Rules, names: Iterable[str], option: str) -> Sums:
    """The columns that an option names. A hyphen may stand for a minus sign."""
    columns = {rules.maths.written(column).replace("−", "-"): column for column in rules.columns}
    if unknown := [name for name in names if name not in columns]:
        low, *_, high = columns
        raise BadInput("race.no_column", flag=Flag(option), name=unknown[0], low=low, high=high, option=option)
    return tuple(sorted(columns[name] for name in names))


def _survival(rules: Rules, survive: Mapping[Sums, int], taken: Sums) -> Finding:
    def listed(columns: Sums) -> str:
        return ",".join(map(rules.maths.written, columns))

    ranked, which = sorted(survive, key=lambda place: -survive[place]), None
    if len(ranked) > 2 * SHOWN:
        ranked, which = ranked[:SHOWN] + ranked[-SHOWN:], Message("race.extremes", count=len(ranked))
    claimed = Message("race.and_claimed", columns=listed(taken)) if taken else None
    labels = (Note("race.on", columns=listed(place)) if place else Note("race.on_nothing") for place in ranked)
    bars = [Bar(label, survive[place] / odds.all_rolls(rules)) for label, place in zip(labels, ranked, strict=True)]
    return Finding(Note("race.surviving", claimed=claimed, which=which), bars)


def _turn_value(rules: Rules) -> tuple[dict[str, Any], Finding]:
    try:
        value = float(odds.turn_value(rules))
    except TooSlow as slow:
        finding = Finding(Note("race.no_turn_value", reason=slow.args[0]))
        return {"turn_value": None, "turn_value_reason": str(slow)}, finding
    return {"turn_value": round(value, 9)}, Finding(Note("race.turn_value", value=value))
