"""Race's problems about a position, and what they share. Those about dice alone are in kit/tasks/."""

from collections.abc import Iterator
from random import Random

from kit.engine.rules import Play
from kit.games.race import figures
from kit.games.race.rolls import has_misses, roll_with_a_split
from kit.games.race.rules import Move, RacePlay, Rules, State, Sums
from kit.maths.dice import Roll
from kit.maths.groups import MOST_SPLITS
from kit.messages import Message
from kit.page.blocks import Figure, Text
from kit.tasks.amounts import needs_amounts
from kit.tasks.halves import how_dice_are_used
from kit.tasks.needs import is_only_read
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
    return (roll for roll in some_rolls(deal) if len(deal.rules.splits(roll)) <= MOST_SPLITS)


def some_rolls(deal: RaceDeal) -> Iterator[Roll]:
    return (roll_with_a_split(deal.maths, deal.rng) for _ in range(ROLLS_TO_TRY))


def needs_dice_to_read(deal: RaceDeal) -> Message | None:
    """Counting an amount is no practice for a game whose dice are worked out."""
    return needs_amounts(deal) if is_only_read(deal.maths) else Message("problems.not_only_read")


def needs_few_splits(deal: RaceDeal) -> Message | None:
    """A pupil can try every split of a usual roll. Otherwise only rolls of nearly equal dice could be asked about."""
    rng = Random(0)
    counts = [len(deal.rules.splits(roll_with_a_split(deal.maths, rng))) for _ in range(ROLLS_TO_TRY)]
    return Message("problems.too_many_splits") if sorted(counts)[len(counts) // 2] > MOST_SPLITS else None


def needs_stopping(deal: RaceDeal) -> Message | None:
    return Message("problems.no_stopping") if deal.rules.one_roll else None


def needs_busts(deal: RaceDeal) -> Message | None:
    return Message("problems.no_busts") if deal.rules.one_roll else needs_few_splits(deal)


def what_a_climber_is(deal: RaceDeal) -> list[Text | Figure]:
    return [] if deal.rules.one_roll else [Figure(figures.climber(ICON), ""), Text(deal.words("marker"))]


def unusual_rules(deal: RaceDeal) -> list[Text | Figure]:
    return [Text(reminder)] if (reminder := deal.words("reminder")) else []


def what_counts(deal: RaceDeal) -> list[Text | Figure]:
    """The columns, where the dice can also give other numbers."""
    return [Text(deal.say("practice.columns", columns=deal.rules.columns))] if has_misses(deal.maths) else []


BOTH_REMINDERS = (what_a_climber_is, unusual_rules)
FOR_A_ROLL = (*BOTH_REMINDERS, how_dice_are_used, what_counts)
