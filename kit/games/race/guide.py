"""The facts in Race's guide."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import ceil

from kit import limits
from kit.games.race import GAME, moments, odds
from kit.games.race.rules import Rules
from kit.maths.numbers import Number
from kit.page.blocks import Figure, Say
from kit.pictures.chart import bar_chart


def variations(rules: Rules) -> Mapping[str, Mapping[str, object]]:
    tallest = rules.tallest
    shorter, taller = max(1, tallest * 2 // 3), min(limits.HEIGHT, tallest + max(2, tallest // 3))
    return {**GAME.variants, "shorter": {"height": shorter}, "taller": {"height": taller}}


def facts(rules: Rules, say: Say) -> Mapping[str, object]:
    chance = partial(odds.rolls_making, rules)
    by_chance = sorted(rules.columns, key=chance, reverse=True)
    launch, overlooked = moments.sample_roll(rules), moments.easily_overlooked(rules)
    splits = rules.splits(launch)
    return {
        "launch": {"roll": launch, "splits": splits, "total": sum(splits[0])},
        "overlooked": {"roll": overlooked, "splits": rules.splits(overlooked)},
        "rolls": odds.all_rolls(rules),
        "is_tall": min(rules.tops.values()) > 2,  # On a lower board, no climber is ever far below the top.
        "likeliest": _column(rules, by_chance[0]),
        "rarest": _column(rules, min(rules.columns, key=chance)),
        "middle": _climbers_on(rules, by_chance[: rules.markers]),
        "edges": _climbers_on(rules, by_chance[-rules.markers :]),
        "one_free": _climbers_on(rules, by_chance[: rules.markers - 1]),
    }


def chart(rules: Rules, say: Say) -> Figure:
    rolls = odds.all_rolls(rules)
    chances = {rules.maths.written(column): odds.rolls_making(rules, column) / rolls for column in rules.columns}
    bars = {column: (chance, say("teacher.percent", share=chance)) for column, chance in chances.items()}
    return Figure(bar_chart(bars), say("teacher.chart_alt", bars=list(chances.items())), "centre")


def _column(rules: Rules, column: Number) -> dict[str, object]:
    rolls = odds.rolls_making(rules, column)
    return {"column": column, "rolls": rolls, "chance": rolls / odds.all_rolls(rules)}


def _climbers_on(rules: Rules, columns: Sequence[Number]) -> dict[str, object]:
    """`stop_at` is the fewest squares at stake that make stopping at least as good as rolling, or 0 if none do."""
    _, survivals, steps = odds.Prospect.of(odds.far_below_the_top(rules, columns))
    rolls = odds.all_rolls(rules)
    busts = rolls - survivals
    return {"on": sorted(columns), "safe": 1 - busts / rolls, "stop_at": ceil(steps / busts) if busts else 0}
