"""Desk-Jogging: keep four dice, group them so that the sums go up, and score them all.

A formula says what a die is worth. Play is the same under any, so a state counts pips, which `rules.worth` scales.
"""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from kit.engine.arithmetic import WithArithmetic
from kit.engine.options import OneOf, Usual, Whole, option
from kit.engine.rules import IllegalMove
from kit.games.desk_jogging.arithmetic import TRACKS, Target, check_lengths, squares_to, two_added, up_to, worth_under
from kit.maths.dice import Die, Roll
from kit.maths.groups import DICE, HANDS_KEPT, Groups, Hand, dice_of, groupings, hand, last_sum, some_of, sums
from kit.maths.making import ONE_DIE, Maths
from kit.maths.worth import Worth, worth_in
from kit.messages import Note

LONGEST_LADDER = 55
USUAL_TRACK = Usual(100)
TARGETS = Target(TRACKS.low, TRACKS.high)
AFTER_A_MISS = OneOf({"keep": "The number to beat stays", "reset": "It goes back to 0"})

ONLY_A_MISS: tuple[Groups, ...] = ((),)
_new_state = tuple.__new__  # Quicker than calling State, which a simulation would do for every roll.


@dataclass(frozen=True)
class Rules(WithArithmetic["State"]):
    usual_formula = str(ONE_DIE.formula)

    players: int = option(2, Whole(1, 4), "Players", "How many play.")
    target: int | str = option(USUAL_TRACK, TARGETS, "Target", "The score that wins.")
    rounds: int = option(15, Whole(0, 100), "Rounds", "The most rounds in a game; 0 for no limit.")
    after_miss: str = option("keep", AFTER_A_MISS, "After a miss", "Whether a miss puts the number to beat back to 0.")

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.make:
            replace(self.options()["target"], values=TRACKS).accept(self.target)
        if isinstance(self.target, Usual):
            object.__setattr__(self, "target", self._scale.as_data(int(USUAL_TRACK)))
        object.__setattr__(self, "target", self.worth.as_data(self.finish))
        if self.make:
            check_lengths(self.worth, max(self.finish, self.highest_sum))

    @cached_property
    def worth(self) -> Worth:
        return worth_in(self.maths)

    @cached_property
    def finish(self) -> int:
        """The target, in pips."""
        return squares_to(self.target, self._scale)

    @cached_property
    def maths(self) -> Maths:
        """What a die is worth. The totals go up to the target, unless one die passes it."""
        return up_to(self._scale, max(self.finish, *self._scale.die))

    @property
    def maths_to_teach(self) -> Maths:
        return two_added(self._scale)

    @cached_property
    def numbers_to_beat(self) -> range:
        """Those above 0 that the mat shows. Very large dice stop at the target, since a game is over by then."""
        stride = self.worth.stride
        return range(stride, min(self.highest_sum, max(self.finish, LONGEST_LADDER * stride)) + 1, stride)

    @property
    def _scale(self) -> Worth:
        """The dice's worth, before the target is known."""
        return worth_under(self.chosen_maths or ONE_DIE)

    @property
    def notes(self) -> list[Note]:
        if not self.make:
            return []
        (face,) = self.maths.example.dice
        worth, target = self.worth.typed(face), self.worth.typed(self.finish)
        return [Note("desk_jogging.read_as", "make", formula=self.make, face=face, worth=worth, target=target)]

    def as_facts(self) -> dict[str, Any]:
        worth = self.worth
        about = {"is_plain": worth.is_plain, "pip": worth.of(1), "highest_sum": worth.of(self.highest_sum)}
        return super().as_facts() | {"target": worth.of(self.finish), "worth": about}

    def changes(self) -> dict[str, Any]:
        """A formula's own usual target is no change, and 100 then is one."""
        changes = super().changes()
        if self.make:
            changes["target"] = self.target
            if self.finish == USUAL_TRACK:
                del changes["target"]
        return changes

    @property
    def keeps_a_total(self) -> bool:
        return True

    @property
    def highest_sum(self) -> int:
        """The most that the four dice make. Nothing beats it."""
        return DICE * max(self.worth.die)

    def after_a_miss(self, to_beat: int) -> int:
        """The number to beat that a miss leaves."""
        return to_beat if self.after_miss == "keep" else 0

    def start(self) -> "State":
        return State(self, (0,) * self.players, (0,) * self.players)


class Move(NamedTuple):
    keep: Hand  # Of this roll.
    groups: Groups = ()  # Empty on a miss, or while dice are left to roll.


def lowest_last_groups(dice: Hand, to_beat: int) -> list[Groups]:
    """The groupings that leave the lowest number to beat. They all score the same."""
    legal = groupings(dice, to_beat)
    return [groups for groups in legal if last_sum(groups) == last_sum(legal[0])]


@lru_cache(maxsize=HANDS_KEPT)
def _keeping_some(rolled: Hand) -> tuple[Move, ...]:
    return tuple(map(Move, some_of(rolled)[:-1]))


def _with(numbers: tuple[int, ...], player: int, number: int) -> tuple[int, ...]:
    changed = list(numbers)
    changed[player] = number
    return tuple(changed)


class State(NamedTuple):
    rules: Rules
    scores: tuple[int, ...]
    numbers_to_beat: tuple[int, ...]
    kept: Hand = ()
    turns: int = 0

    @property
    def player(self) -> int:
        return self.turns % len(self.scores)

    @property
    def round(self) -> int:
        """Which round is being played, from 1."""
        return self.turns // len(self.scores) + 1

    @property
    def to_beat(self) -> int:
        return self.numbers_to_beat[self.turns % len(self.scores)]

    @property
    def dice(self) -> tuple[Die, ...]:
        return (self.rules.maths.die,) * (DICE - len(self.kept))

    @property
    def ending(self) -> str | None:
        if self.kept:  # The game had not ended when this turn began.
            return None
        rules = self.rules
        if max(self.scores) >= rules.finish:
            return "win"
        if rules.rounds:
            return "round_limit" if self.turns == rules.rounds * rules.players else None
        if self.turns and rules.after_miss == "keep" and not any(map(self.can_reach_target, range(rules.players))):
            return "out_of_reach"
        return None

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.ending or (self.rules.players == 1 and self.ending != "win"):
            return ()
        return tuple(player for player, score in enumerate(self.scores) if score == max(self.scores))

    def can_reach_target(self, player: int) -> bool:
        still_to_score = sum(range(self.numbers_to_beat[player] + 1, self.rules.highest_sum + 1))
        return self.scores[player] + still_to_score >= self.rules.finish

    def moves(self, roll: Roll) -> list[Move]:
        rolled = hand(*roll)
        endings = groupings(hand(*self.kept, *rolled), self.to_beat) or ONLY_A_MISS
        return [*_keeping_some(rolled), *[Move(rolled, groups) for groups in endings]]

    def lowest_move(self, roll: Roll) -> Move:
        """The move that keeps the whole roll and has the lowest last group, or else is a miss."""
        return Move(hand(*roll), (groupings(hand(*self.kept, *roll), self.to_beat) or ONLY_A_MISS)[0])

    def after(self, roll: Roll, move: Move) -> "State":
        rules, scores, numbers_to_beat, kept, turns = self
        keep, groups = move
        if keep not in some_of(roll):
            raise IllegalMove("keep", "not_rolled", keep=list(keep), roll=list(roll))
        kept = hand(*kept, *keep) if kept else keep
        if len(kept) < DICE:
            if groups:
                raise IllegalMove("groups", "dice_left", left=DICE - len(kept))
            return _new_state(State, (rules, scores, numbers_to_beat, kept, turns))
        player = turns % len(scores)
        if groups not in (groupings(kept, numbers_to_beat[player]) or ONLY_A_MISS):
            raise self._refusal(kept, groups)
        if groups:
            scores = _with(scores, player, scores[player] + sum(kept))
            numbers_to_beat = _with(numbers_to_beat, player, last_sum(groups))
        elif rules.after_miss == "reset":
            numbers_to_beat = _with(numbers_to_beat, player, 0)
        return _new_state(State, (rules, scores, numbers_to_beat, (), turns + 1))

    def _refusal(self, dice: Hand, groups: Groups) -> IllegalMove:
        worth = self.rules.worth.of
        if not groups:
            return IllegalMove("groups", "must_score", total=worth(sum(dice)), to_beat=worth(self.to_beat))
        if hand(*dice_of(groups)) != dice:
            return IllegalMove("groups", "other_dice", dice=list(dice))
        for lower, higher in pairwise(sums(groups)):
            if higher <= lower:
                return IllegalMove("groups", "not_rising", before=worth(lower), after=worth(higher))
        return IllegalMove("groups", "too_low", first=worth(sum(groups[0])), to_beat=worth(self.to_beat))
