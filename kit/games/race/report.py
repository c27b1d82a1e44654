"""What `kitgen odds race` says."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import combinations
from math import comb
from typing import Any

from kit.engine.odds import Bar, Finding, Odds, TooSlow
from kit.errors import BadInput
from kit.games.race import odds
from kit.games.race.rules import Rules, Sums
from kit.maths.numbers import Number, read_number
from kit.maths.signs import as_typed
from kit.messages import Flag, Message, Note

SHOWN = 4  # The safest places, and as many of the riskiest.
MOST_PLACES = 2_000  # For the markers. Three on 21 columns have 1,330.


def report(rules: Rules, questions: Mapping[str, Any]) -> Odds:
    on, taken = (_columns(rules, questions.get(option, ()), option) for option in ("on", "taken"))
    if len(on) > rules.markers:
        raise BadInput("race.too_few_markers", columns=len(on), markers=rules.markers, option="on")
    if both := set(on) & set(taken):
        raise BadInput("race.on_a_claim", column=_typed(rules, min(both)), option="on")
    rolls = odds.all_rolls(rules)
    making = {column: odds.rolls_making(rules, column) for column in rules.columns}
    bars = [Bar(_typed(rules, column), ways / rolls) for column, ways in making.items()]
    (survival_figures, survival), (value_figures, value) = _survival(rules, on, taken), _turn_value(rules)
    figures = {"rolls": rolls, "columns": making, **survival_figures, **value_figures}
    return Odds(rules.maths.notation.as_data(figures), [Finding(Note("race.making"), bars), survival, value])


def _typed(rules: Rules, column: Number) -> str:
    return as_typed(rules.maths.written(column))


def _columns(rules: Rules, names: Iterable[str], option: str) -> Sums:
    """The columns that an option names, in any form: 0.5, 2/4 and 50% are one."""

    def column(name: str) -> Number:
        with suppress(ValueError):
            return rules.columns[rules.columns.index(read_number(name))]
        low, high = (_typed(rules, rules.columns[end]) for end in (0, -1))
        raise BadInput("race.no_column", flag=Flag(option), name=name, low=low, high=high, option=option)

    return tuple(sorted(set(map(column, names))))


def _survival(rules: Rules, on: Sums, taken: Sums) -> tuple[dict[str, Any], Finding]:
    """The rolls that do not bust with the markers on these columns, or else on each set of open ones."""
    open_columns = [column for column in rules.columns if column not in taken]
    markers = min(rules.markers, len(open_columns))
    if not on and (count := comb(len(open_columns), markers)) > MOST_PLACES:
        why = Note("race.no_survival", "on", count=count)
        return {"survive": [], "survive_reason": str(why)}, Finding(why)
    places = [on] if on else combinations(open_columns, markers)
    survive = {place: odds.surviving_rolls(odds.far_below_the_top(rules, place, taken)) for place in places}
    figures = [{"on": list(place), "ways": ways} for place, ways in survive.items()]
    return {"survive": figures}, _safest_and_riskiest(rules, survive, taken)


def _safest_and_riskiest(rules: Rules, survive: Mapping[Sums, int], taken: Sums) -> Finding:
    def listed(columns: Sums) -> str:
        return ",".join(_typed(rules, column) for column in columns)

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
