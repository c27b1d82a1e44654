"""Race's chances and hints."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from kit.engine.odds import TooSlow
from kit.games.race import odds
from kit.games.race.rules import State, Sums
from kit.games.race.screen.picked import Picked, RaceTurn
from kit.maths.dice import Roll

T = TypeVar("T")

MOST_POSITIONS = 1_500  # A class is waiting, perhaps for a slow browser.


def chances(turn: RaceTurn) -> list[str]:
    """How often a roll busts, and wins, from the board as it is shown."""
    picked = Picked.of(turn)
    state = picked.climbed if picked.is_settled else turn.state
    rolls = odds.all_rolls(state.rules)
    counts = {"bust_chance": rolls - odds.surviving_rolls(state)}
    if not odds.wins(state, ()) and (winning := odds.winning_rolls(state)):
        counts["win_chance"] = winning
    return [turn.say(f"play.{name}", rolls=n, of=rolls, chance=n / rolls) for name, n in counts.items()]


def hint(turn: RaceTurn) -> str | None:
    state, roll, picked, say = turn.state, turn.roll, Picked.of(turn), turn.say
    if not roll:
        return None
    if picked.is_settled:
        climbed = picked.climbed
        if odds.wins(climbed, ()):
            return say("play.hint_stop_to_win")
        choices, measure = _stop_or_roll(climbed)
        facts = {"stop": "stop" in choices, "go_on": "roll" in choices, "claims": sorted(climbed.topped)}
        return say("play.hint_stop_or_go_on", best_for=say(f"play.{measure}"), **facts)
    options = state.options(roll)
    if not options:
        return say("play.hint_bust")
    if winning := [sums for sums in options if odds.wins(state, sums)]:
        return say("play.hint_play", plays=winning, best_for=say("play.to_win"))
    if len(options) == 1:
        return say("play.hint_only_play", sums=options[0])
    plays, measure = _best_plays(state, roll)
    return say("play.hint_play", plays=plays, best_for=say(f"play.{measure}"))


@lru_cache(maxsize=16)
def _best_plays(state: State, roll: Roll) -> tuple[list[Sums], str]:
    return _solved(lambda solver: solver.best_plays(state, roll))


@lru_cache(maxsize=16)
def _stop_or_roll(state: State) -> tuple[list[str], str]:
    return _solved(lambda solver: solver.stop_or_roll(state))


def _solved(question: Callable[[odds.Turn], T]) -> tuple[T, str]:
    """The answer for the whole turn, or else for the next roll only; and which of those it is."""
    try:
        return question(odds.Turn(MOST_POSITIONS)), "whole_turn"
    except TooSlow:
        return question(odds.NextRoll()), "next_roll"
