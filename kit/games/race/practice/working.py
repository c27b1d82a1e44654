"""What Race's problems share: their right plays, when they mean nothing, and the reminders over a sheet."""

from collections.abc import Iterator

from kit.engine.rules import Play
from kit.games.race import figures
from kit.games.race.rules import DICE, Move, State, Sums
from kit.games.race.types import RaceDeal, RacePlay
from kit.maths.dice import Roll, throw
from kit.messages import Message
from kit.page.blocks import Figure, Text

ROLLS_TO_TRY = 12


def played(state: State, roll: Roll, sums: Sums, stop: bool = False) -> RacePlay:
    return Play.of(state, roll, Move(sums, bool(sums) and (stop or state.rules.one_roll)))


def every_play(state: State, roll: Roll) -> list[RacePlay]:
    """Those that roll again, or else the bust."""
    return [played(state, roll, sums) for sums in state.options(roll) or [()]]


def rolls_to_try(deal: RaceDeal) -> Iterator[Roll]:
    """Several on one position, so that the position alone does not tell the answer."""
    return (throw(DICE, deal.rng) for _ in range(ROLLS_TO_TRY))


def needs_stopping(deal: RaceDeal) -> Message | None:
    return Message("problems.no_stopping") if deal.rules.one_roll else None


def needs_busts(deal: RaceDeal) -> Message | None:
    return Message("problems.no_busts") if deal.rules.one_roll else None


def what_a_climber_is(deal: RaceDeal) -> list[Text | Figure]:
    return [] if deal.rules.one_roll else [Figure(figures.climber(4.5), ""), Text(deal.words("marker"))]


def unusual_rules(deal: RaceDeal) -> list[Text | Figure]:
    return [Text(reminder)] if (reminder := deal.words("reminder")) else []


BOTH_REMINDERS = (what_a_climber_is, unusual_rules)
