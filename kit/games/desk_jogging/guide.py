"""The facts in Desk-Jogging's guide."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from kit.engine.simulation import FIXED_SEED, estimate, play_out
from kit.games.desk_jogging import GAME, odds
from kit.games.desk_jogging.arithmetic import TRACKS
from kit.games.desk_jogging.plays import sample_turn
from kit.games.desk_jogging.rules import DICE, Rules
from kit.maths.groups import groupings, last_sum, sums
from kit.page.blocks import Figure, Say
from kit.pictures.chart import bar_chart

TURNS_WATCHED = 2_000


def variations(rules: Rules) -> Mapping[str, Mapping[str, object]]:
    return {**GAME.variants, "half-way": {"target": rules.worth.as_data(max(TRACKS.low, rules.finish // 2))}}


def facts(rules: Rules, say: Say) -> Mapping[str, object]:
    roll = sample_turn(rules).roll
    ways = groupings(roll, 0)
    chances = odds.score_chances(rules)
    even = max(to_beat for to_beat, chance in chances.items() if chance > 0.5)
    return {
        "launch": {
            "roll": roll,
            "total": sum(roll),
            "ways": [sums(groups) for groups in ways],
            "worked": [say("practice.way", groups=groups, sums=sums(groups)) for groups in ways],
        },
        "highest": rules.highest_sum,
        "after_sixes": last_sum(groupings((max(rules.maths.die),) * DICE, 0)[0]),
        "even": {"to_beat": even, "chance": chances[even], "next": chances[even + 1]},
        "keep": _how_it_goes(replace(rules, after_miss="keep")),
        "reset": _how_it_goes(replace(rules, after_miss="reset")),
    }


def chart(rules: Rules, say: Say) -> Figure:
    """The chance of scoring, for the upper half of the numbers to beat."""
    chances = {n: chance for n, chance in odds.score_chances(rules).items() if n >= rules.highest_sum / 2}
    bars = {to_beat: (chance, say("teacher.percent", share=chance)) for to_beat, chance in chances.items()}
    return Figure(bar_chart(bars), say("teacher.chart_alt", bars=list(chances.items())), "centre")


def _how_it_goes(rules: Rules) -> dict[str, float]:
    """In simulated games: the share of turns that miss, and of games that reach the target."""
    rng, missed = Random(FIXED_SEED), list[bool]()
    while len(missed) < TURNS_WATCHED:
        missed += [not play.move.groups for play in play_out(GAME, rules, rng) if not play.after.kept]
    tally = estimate(GAME, rules)
    return {
        "misses": sum(missed) / len(missed),
        "reach_target": tally.endings["win"] / tally.games,
    }
