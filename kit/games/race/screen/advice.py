"""Race's chances and hints."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from kit.engine.odds import TooSlow
from kit.games.race import odds
from kit.games.race.rules import State, Sums
from kit.games.race.screen.picked import RaceTurn, Working
from kit.maths.dice import Roll

T = TypeVar("T")

MOST_POSITIONS = 1_500  # A class is waiting, perhaps for a slow browser.


def chances(turn: RaceTurn) -> list[str]:
    """For a roll made from the board as it is shown."""
    working = Working.of(turn.picks)
    state = working.climbed(turn.state) if working.is_settled else turn.state
    counts = {"bust_chance": odds.ROLLS - odds.surviving_rolls(state)}
    if not odds.wins(state, ()) and (winning := odds.winning_rolls(state)):
        counts["win_chance"] = winning
    return [turn.say(f"play.{name}", rolls=n, of=odds.ROLLS, chance=n / odds.ROLLS) for name, n in counts.items()]


def hint(turn: RaceTurn) -> str | None:
    state, roll, working, say = turn.state, turn.roll, Working.of(turn.picks), turn.say
    if not roll:
        return None
    if working.is_settled:
        climbed = working.climbed(state)
        if odds.wins(climbed, ()):
            return say("play.hint_stop_to_win")
        choices, measure = _stop_or_roll(climbed)
        facts = {"stop": "stop" in choices, "go_on": "roll" in choices, "claims": climbed.topped}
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
    """With the name of the measure that gave the answer."""
    try:
        return question(odds.Turn(MOST_POSITIONS)), "whole_turn"
    except TooSlow:
        return question(odds.NextRoll()), "next_roll"
