"""Race's problems about a position, and what they share. Those about dice alone are in kit/tasks/."""

from collections.abc import Iterator

from kit.engine.rules import Play
from kit.games.race import figures
from kit.games.race.rules import Move, RacePlay, Rules, State, Sums
from kit.maths.dice import Roll, throw
from kit.messages import Message
from kit.page.blocks import Figure, Text
from kit.tasks.splits import MOST_SPLITS
from kit.teaching.practice import Deal

RaceDeal = Deal[Rules, State, Move]

ROLLS_TO_TRY = 12
ICON = 4.5


def played(state: State, roll: Roll, sums: Sums, stop: bool = False) -> RacePlay:
    return Play.of(state, roll, Move(sums, bool(sums) and (stop or state.rules.one_roll)))


def every_play(state: State, roll: Roll) -> list[RacePlay]:
    """Each play that goes on to roll again, or else the bust."""
    return [played(state, roll, sums) for sums in state.options(roll) or [()]]


def rolls_to_try(deal: RaceDeal) -> Iterator[Roll]:
    """Some rolls with few enough splits to write down. A problem tries several, so its position hides its answer."""
    rolls = (throw(deal.rules.dice, deal.rng) for _ in range(ROLLS_TO_TRY))
    return (roll for roll in rolls if 0 < len(deal.rules.splits(roll)) <= MOST_SPLITS)


def needs_stopping(deal: RaceDeal) -> Message | None:
    return Message("problems.no_stopping") if deal.rules.one_roll else None


def needs_busts(deal: RaceDeal) -> Message | None:
    return Message("problems.no_busts") if deal.rules.one_roll else None


def what_a_climber_is(deal: RaceDeal) -> list[Text | Figure]:
    return [] if deal.rules.one_roll else [Figure(figures.climber(ICON), ""), Text(deal.words("marker"))]


def unusual_rules(deal: RaceDeal) -> list[Text | Figure]:
    return [Text(reminder)] if (reminder := deal.words("reminder")) else []


BOTH_REMINDERS = (what_a_climber_is, unusual_rules)
