"""The facts in Desk-Jogging's guide."""

from collections.abc import Mapping
from dataclasses import replace
from math import ceil
from random import Random

from kit.engine.simulation import FIXED_SEED, estimate, play_out
from kit.games.desk_jogging import GAME, odds
from kit.games.desk_jogging.arithmetic import TRACKS
from kit.games.desk_jogging.mat.parts import ROW, round_pips
from kit.games.desk_jogging.plays import faces, sample_turn
from kit.games.desk_jogging.rules import Rules
from kit.maths.dice import TEN_SIDED
from kit.maths.groups import DICE, groupings, last_sum, sums
from kit.page.blocks import Figure, Say
from kit.pictures.chart import bar_chart
from kit.pictures.worth import room_for_sums
from kit.tasks.groups import way

TURNS_WATCHED = 2_000
MOST_BARS = 13
WIDEST_LABEL = 12.5  # For that many.


def variations(rules: Rules) -> Mapping[str, Mapping[str, object]]:
    half, in_a_whole = rules.finish // 2, rules.worth.pip.denominator
    to_a_whole = half - half % in_a_whole or half
    return {**GAME.variants, "half-way": {"target": rules.worth.as_data(max(TRACKS.low, to_a_whole))}}


def facts(rules: Rules, say: Say) -> Mapping[str, object]:
    roll, worth = sample_turn(rules).roll, rules.worth
    ways = groupings(roll, 0)
    to_check = (1, 1) if worth.maths.notation.form == "fraction" else (7, 5)  # Sums that invite a slip.
    chances = odds.score_chances(rules)
    even = max(to_beat for to_beat in range(0, rules.highest_sum, worth.stride) if chances[to_beat] > 0.5)
    return {
        "launch": {
            "roll": roll,
            "worths": worth.of_each(roll),
            "total": worth.of(sum(roll)),
            "ways": worth.of_groups(map(sums, ways)),
            "worked": [way(say, groups, worth) for groups in ways],
        },
        "numbers": _sort_of_numbers(rules),
        "tied": worth.of(sum(faces(rules, (1, 4)))),
        "round_number": worth.of(round_pips(worth)),
        "one_row": worth.of(ROW),
        "to_check": {"parts": worth.of_each(to_check), "sum": worth.of(sum(to_check))},
        "highest": worth.of(rules.highest_sum),
        "after_sixes": worth.of(last_sum(groupings((max(worth.die),) * DICE, 0)[0])),
        "even": {"to_beat": worth.of(even), "chance": chances[even], "next": chances[even + worth.stride]},
        "keep": _how_it_goes(replace(rules, after_miss="keep")),
        "reset": _how_it_goes(replace(rules, after_miss="reset")),
    }


def chart(rules: Rules, say: Say) -> Figure:
    """The chance of scoring, for the upper half of the numbers to beat."""
    worth, chances = rules.worth, odds.score_chances(rules)
    upper_half = range(rules.highest_sum, rules.highest_sum // 2 - 1, -worth.stride)
    most = min(MOST_BARS, int(MOST_BARS * WIDEST_LABEL / room_for_sums(worth, 12).width))
    shown = upper_half[:: ceil(len(upper_half) / most)][::-1]
    bars = {worth.written(pips): (chances[pips], say("teacher.percent", share=chances[pips])) for pips in shown}
    alt = say("teacher.chart_alt", bars=[(worth.of(pips), chances[pips]) for pips in shown])
    return Figure(bar_chart(bars), alt, "centre")


def _sort_of_numbers(rules: Rules) -> str:
    """What the game gives practice in adding."""
    notation, die = rules.maths.notation, rules.maths.die
    if rules.worth.is_plain:
        return "digits" if max(die) in TEN_SIDED else "whole"
    if type(rules.worth.of(1)) is int:
        return "multiples"
    return notation.form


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
