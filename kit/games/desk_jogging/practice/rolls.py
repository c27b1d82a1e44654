"""What Desk-Jogging's problems share: the turns that they are posed on, and the reminders over a sheet."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from kit.games.desk_jogging.rules import Move, Rules, State, lowest_last_groups
from kit.games.desk_jogging.world import small_high_jump
from kit.maths.dice import Die, Roll, throw
from kit.maths.groups import DICE, Groups, Hand, groupings, hand, likely_hands
from kit.maths.numbers import Number
from kit.messages import Message
from kit.page.blocks import Figure, Say, Strip, Text
from kit.page.shapes import Picture
from kit.pictures import track
from kit.pictures.equations import added, equation
from kit.pictures.worth import valued_die
from kit.remembering import remembered
from kit.tasks.groups import any_roll, in_groups
from kit.teaching.practice import Deal, Plays
from kit.teaching.stock import STOCK_ROLLS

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

    def ways_in(self, groups: int) -> list[Groups]:
        return in_groups(self.ways, groups)


def early_turn(deal: JoggingDeal) -> OpenTurn:
    return OpenTurn(*early_start(deal), any_roll(deal))


def any_turn(deal: JoggingDeal, within: int = STOCK_ROLLS) -> OpenTurn:
    """A turn from within a game's first rolls."""
    lead_up, state = deal.position(within)
    while state.kept:
        lead_up, state = lead_up[:-1], lead_up[-1].before
    return OpenTurn(lead_up, state, throw(state.dice, deal.rng))


def early_turn_that(suits: Suits, deal: JoggingDeal) -> OpenTurn | None:
    lead_up, state = early_start(deal)
    return OpenTurn(lead_up, state, roll) if (roll := roll_that(suits, deal, state)) else None


def early_start(deal: JoggingDeal) -> tuple[Plays, State]:
    """The start of a game's second round, whose number to beat still leaves a choice of groups; or of its first."""
    players = deal.rules.players
    plays = deal.stock_game(DICE * players + 1)  # A turn has at most one roll for each die.
    second = next((n for n, play in enumerate(plays) if play.before.turns == players), 0)
    at = 0 if deal.rng.random() < FIRST_ROUNDS else second
    return plays[:at], plays[at].before


def roll_that(suits: Suits, deal: JoggingDeal, state: State) -> Roll | None:
    """A roll that suits a problem from this state, if there is one."""
    hands = _hands_that(suits, state.dice, state.to_beat)
    return deal.shuffled(deal.rng.choice(hands)) if hands else None


@lru_cache(maxsize=1024)
def _hands_that(suits: Suits, dice: tuple[Die, ...], to_beat: int) -> list[Hand]:
    """Each comes once for every way that it can fall."""
    every = likely_hands(dice).items()
    return [each for each, count in every if suits(groupings(each, to_beat)) for _ in range(count)]


def dice_added(deal: JoggingDeal, roll: Roll, size: float) -> Picture:
    """die + die + die + die = box."""
    worth = deal.rules.worth
    return equation(*added(valued_die(face, size, worth) for face in roll), "=", track.sum_box(sum(roll), worth))


def number_to_beat(deal: JoggingDeal, pips: int) -> Strip:
    return _number_to_beat(deal.say, deal.rules.worth.of(pips))


@remembered
def _number_to_beat(say: Say, to_beat: Number) -> Strip:
    return Strip([Figure(small_high_jump(), ""), Text(say("practice.to_beat", to_beat=to_beat))], gap=2)


def needs_a_number_to_beat(deal: JoggingDeal) -> Message | None:
    return Message("problems.nothing_to_beat") if deal.rules.rounds == 1 else None


def the_rule(deal: JoggingDeal) -> list[Text]:
    return [Text(deal.words("reminder"))]


def what_a_turn_does(deal: JoggingDeal) -> list[Text]:
    return [Text(deal.words("after_a_turn"))]
