"""What Desk-Jogging's problems share: the turns that they are posed on, and the reminders over a sheet."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from kit.games.desk_jogging.plays import scored
from kit.games.desk_jogging.rules import DICE, Move, Rules, State, lowest_last_groups
from kit.games.desk_jogging.world import small_high_jump
from kit.maths.dice import SIX_SIDED, Roll, throw, ways
from kit.maths.groups import Groups, Hand, groupings, hand
from kit.messages import Message
from kit.page.blocks import Figure, Say, Strip, Text
from kit.tasks.groups import any_roll, in_groups
from kit.teaching.practice import Deal, Plays
from kit.teaching.stock import STOCK_ROLLS

FOUR_DICE = (SIX_SIDED,) * DICE
FIRST_ROUNDS = 0.02  # Seldom, since nearly anything beats 0.

JoggingDeal = Deal[Rules, State, Move]
Ways = Sequence[Groups]  # Of grouping the same dice, the lowest last group first.
Suits = Callable[[Ways], bool]  # Whether dice with these legal ways make a good problem.


class OpenTurn(NamedTuple):
    """Four dice that are all kept, and still to be grouped."""

    lead_up: Plays
    state: State
    roll: Roll

    @property
    def to_beat(self) -> int:
        return self.state.to_beat

    @property
    def dice(self) -> Hand:
        return hand(*self.roll)

    @property
    def points(self) -> int:
        return sum(self.roll)

    @property
    def ways(self) -> Ways:
        return groupings(self.dice, self.to_beat)

    @property
    def best_ways(self) -> Ways:
        return lowest_last_groups(self.dice, self.to_beat)

    @property
    def question(self) -> tuple[Hand, int]:
        """Equal for turns that ask a pupil the same thing."""
        return self.dice, self.to_beat

    def ways_in(self, groups: int) -> list[Groups]:
        return in_groups(self.ways, groups)

    def plays(self, ways: Ways) -> Plays:
        return [scored(self.state, self.roll, each) for each in ways]


def early_turn(deal: JoggingDeal) -> OpenTurn:
    return OpenTurn(*early_start(deal), any_roll(deal))


def any_turn(deal: JoggingDeal, within: int = STOCK_ROLLS) -> OpenTurn:
    return OpenTurn(*turn_start(deal, within), throw(FOUR_DICE, deal.rng))


def early_turn_that(suits: Suits, deal: JoggingDeal) -> OpenTurn | None:
    lead_up, state = early_start(deal)
    return OpenTurn(lead_up, state, roll) if (roll := roll_that(suits, deal, state)) else None


def turn_start(deal: JoggingDeal, within: int = STOCK_ROLLS) -> tuple[Plays, State]:
    lead_up, state = deal.position(within)
    while state.kept:
        lead_up, state = lead_up[:-1], lead_up[-1].before
    return lead_up, state


def early_start(deal: JoggingDeal) -> tuple[Plays, State]:
    """The second round, when the number to beat matters but still leaves a choice of groups; or else the first."""
    players = deal.rules.players
    plays = deal.stock_game(DICE * players + 1)  # A turn has at most one roll for each die.
    second = next((n for n, play in enumerate(plays) if play.before.turns == players), 0)
    at = 0 if deal.rng.random() < FIRST_ROUNDS else second
    return plays[:at], plays[at].before


@cache
def every_roll() -> list[Roll]:
    return list(product(*FOUR_DICE))


def roll_that(suits: Suits, deal: JoggingDeal, state: State) -> Roll | None:
    rolls = _rolls_that(suits, state.to_beat)
    return deal.rng.choice(rolls) if rolls else None


@cache
def _rolls_that(suits: Suits, to_beat: int) -> list[Roll]:
    suitable = {dice for dice in ways(FOUR_DICE) if suits(groupings(dice, to_beat))}
    return [roll for roll, dice in _hands_of_rolls() if dice in suitable]


@cache
def _hands_of_rolls() -> list[tuple[Roll, Hand]]:
    return [(roll, hand(*roll)) for roll in every_roll()]


def number_to_beat(say: Say, to_beat: int) -> Strip:
    return Strip([Figure(small_high_jump(), ""), Text(say("practice.to_beat", to_beat=to_beat))], gap=2)


def needs_a_number_to_beat(deal: JoggingDeal) -> Message | None:
    return Message("problems.nothing_to_beat") if deal.rules.rounds == 1 else None


def the_rule(deal: JoggingDeal) -> list[Text]:
    return [Text(deal.words("reminder"))]
