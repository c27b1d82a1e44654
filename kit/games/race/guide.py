"""The facts in Race's guide."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import ceil

from kit import limits
from kit.games.race import GAME, moments, odds
from kit.games.race.rolls import has_a_choice, has_misses
from kit.games.race.rules import PUBLISHED, Rules
from kit.maths.making import Maths
from kit.maths.numbers import Number
from kit.page.blocks import Figure, Say
from kit.pictures.chart import bar_chart
from kit.tasks.needs import is_only_read

MOST_LISTED = 12  # Splits of one roll.


def variations(rules: Rules) -> Mapping[str, Mapping[str, object]]:
    tallest = rules.tallest
    shorter, taller = max(1, tallest * 2 // 3), min(limits.HEIGHT, tallest + max(2, tallest // 3))
    return {**GAME.variants, "shorter": {"height": shorter}, "taller": {"height": taller}}


def facts(rules: Rules, say: Say) -> Mapping[str, object]:
    maths, chance = rules.maths, partial(odds.rolls_making, rules)
    by_chance = sorted(rules.columns, key=chance, reverse=True)
    launch, overlooked = moments.sample_roll(rules), moments.easily_overlooked(rules)
    splits, rolls = rules.splits(launch), odds.all_rolls(rules)
    if len(maths.dice) == 1:  # Each die makes its own number, so they are named in the same order.
        launch = tuple(each.dice[0] for each in maths.splits(launch)[0])
    return {
        "launch": {"roll": launch, "splits": splits[:MOST_LISTED], "total": sum(splits[0]), "count": len(splits)},
        "overlooked": {"roll": overlooked, "splits": rules.splits(overlooked)},
        "rolls": rolls,
        "is_tall": min(rules.tops.values()) > 2,  # On a lower board, no climber is ever far below the top.
        "likeliest": _column(rules, by_chance[0]),
        "rarest": _column(rules, min(rules.columns, key=chance)),
        "middle": _climbers_on(rules, by_chance[: rules.markers]),
        "edges": _climbers_on(rules, by_chance[-rules.markers :]),
        "one_free": _climbers_on(rules, by_chance[: rules.markers - 1]),
        "is_published": _adds_ordinary_dice(maths),
        "has_a_choice": has_a_choice(maths),
        "has_misses": has_misses(maths),
        "is_only_read": is_only_read(maths),
        "no_split": rolls - odds.rolls_with_a_split(rules),
        "past_a_whole": sum(map(chance, rules.columns)) > rolls,
    }


def chart(rules: Rules, say: Say) -> Figure:
    rolls = odds.all_rolls(rules)
    chances = {rules.maths.written(column): odds.rolls_making(rules, column) / rolls for column in rules.columns}
    bars = {column: (chance, say("teacher.percent", share=chance)) for column, chance in chances.items()}
    return Figure(bar_chart(bars), say("teacher.chart_alt", bars=list(chances.items())), "centre")


def _column(rules: Rules, column: Number) -> dict[str, object]:
    rolls = odds.rolls_making(rules, column)
    alike = [each for each in rules.columns if odds.rolls_making(rules, each) == rolls]
    working = moments.split_into(rules, (column, column))[0]
    counts = {"rolls": rolls, "chance": rolls / odds.all_rolls(rules)}
    return {"column": column, **counts, "alike": alike, "dice": working.dice, "working": str(working)}


def _adds_ordinary_dice(maths: Maths) -> bool:
    return maths.formula == PUBLISHED.formula and maths.die == PUBLISHED.die and not has_misses(maths)


def _climbers_on(rules: Rules, columns: Sequence[Number]) -> dict[str, object]:
    """`stop_at` is the fewest squares at stake that make stopping at least as good as rolling, or 0 if none do."""
    _, survivals, steps = odds.Prospect.of(odds.far_below_the_top(rules, columns))
    rolls = odds.all_rolls(rules)
    busts = rolls - survivals
    return {"on": sorted(columns), "safe": 1 - busts / rolls, "stop_at": ceil(steps / busts) if busts else 0}
