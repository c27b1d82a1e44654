"""The facts in Race's guide."""

from collections.abc import Mapping, Sequence
from math import ceil

from kit import limits
from kit.games.race import GAME, odds
from kit.games.race.rules import COLUMNS, Rules, splits
from kit.page.blocks import Figure, Say
from kit.pictures.chart import bar_chart

LAUNCH_ROLL = (1, 2, 4, 6)
OVERLOOKED_ROLL = (4, 5, 5, 6)


def variations(rules: Rules) -> Mapping[str, Mapping[str, object]]:
    tallest = max(rules.tops)
    shorter, taller = max(1, tallest * 2 // 3), min(limits.HEIGHT, tallest + max(2, tallest // 3))
    return {**GAME.variants, "shorter": {"height": shorter}, "taller": {"height": taller}}


def facts(rules: Rules, say: Say) -> Mapping[str, object]:
    by_chance = sorted(COLUMNS, key=odds.rolls_making, reverse=True)
    return {
        "launch": {"roll": LAUNCH_ROLL, "splits": splits(LAUNCH_ROLL), "total": sum(LAUNCH_ROLL)},
        "overlooked": {"roll": OVERLOOKED_ROLL, "splits": splits(OVERLOOKED_ROLL)},
        "rolls": odds.ROLLS,
        "is_tall": min(rules.tops[2:]) > 2,  # Or no climber is ever far below the top.
        "likeliest": _column(by_chance[0]),
        "rarest": _column(min(by_chance[-2:])),
        "middle": _climbers_on(rules, by_chance[: rules.markers]),
        "edges": _climbers_on(rules, by_chance[-rules.markers :]),
        "one_free": _climbers_on(rules, by_chance[: rules.markers - 1]),
    }


def chart(rules: Rules, say: Say) -> Figure:
    chances = {column: odds.rolls_making(column) / odds.ROLLS for column in COLUMNS}
    bars = {column: (chance, say("teacher.percent", share=chance)) for column, chance in chances.items()}
    return Figure(bar_chart(bars), say("teacher.chart_alt", bars=list(chances.items())), "centre")


def _column(column: int) -> dict[str, object]:
    rolls = odds.rolls_making(column)
    return {"column": column, "rolls": rolls, "chance": rolls / odds.ROLLS}


def _climbers_on(rules: Rules, columns: Sequence[int]) -> dict[str, object]:
    """`stop_at` is the fewest squares at stake that make stopping at least as good as rolling, or 0 if none do."""
    _, survivals, steps = odds.Prospect.of(odds.far_below_the_top(rules, columns))
    busts = odds.ROLLS - survivals
    return {"on": sorted(columns), "safe": 1 - busts / odds.ROLLS, "stop_at": ceil(steps / busts) if busts else 0}
