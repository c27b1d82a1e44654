"""One game on the screen. Each action gives a new match, and leaves this one as it was."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

from kit.engine.replay import Example, record
from kit.engine.rules import AnyPlay, AnyRules, IllegalMove, Play, State
from kit.maths.dice import Roll, can_show, throw
from kit.page.blocks import Say
from kit.teaching.game import AnyGame
from kit.teaching.screen import Choice, Decided, Picks, Turn


@dataclass(frozen=True)
class Match:
    game: AnyGame
    rules: AnyRules
    names: tuple[str, ...]
    computers: frozenset[int]  # The players whom the computer plays.
    seed: int
    plays: tuple[AnyPlay, ...] = ()
    roll: Roll | None = None
    picks: Picks = ()
    is_time_up: bool = False

    @cached_property
    def state(self) -> State:
        state: State = self.plays[-1].after if self.plays else self.rules.start()
        return state

    @property
    def is_over(self) -> bool:
        return self.is_time_up or bool(self.state.ending)

    @property
    def is_computers_turn(self) -> bool:
        return not self.is_over and self.state.player in self.computers

    def turn(self, say: Say, shows_sums: bool = False) -> Turn[Any, Any]:
        if self.is_time_up:  # A turn that was under way does not count.
            finished = [play.after for play in self.plays if play.after.turns > play.before.turns]
            return Turn(finished[-1] if finished else self.rules.start(), None, (), None, self.names, say, False, True)
        return Turn(
            self.state, self.roll, self.picks, self.plays[-1] if self.plays else None, self.names, say, shows_sums
        )

    def choices(self, say: Say) -> Sequence[Choice]:
        if not self.roll or self.is_computers_turn or self.is_over:
            return []
        screen, turn = self.game.screen, self.turn(say)
        pictures = filter(None, (screen.board(turn), screen.tray(turn)))
        return [*(choice for each in pictures for choice in each.choices), *screen.buttons(turn, self.roll)]

    def rolled(self, roll: Roll | None = None) -> "Match":
        """With no roll given, it is the one that this seed has at this point, so undoing cannot fish for a better."""
        if self.is_over:
            raise IllegalMove("roll", "game_over")
        if roll is not None and not can_show(self.state.dice, roll):
            raise IllegalMove("roll", "no_such_roll")
        return replace(self, roll=roll or throw(self.state.dice, self._rng("roll")), picks=())

    def picked(self, key: str, say: Say) -> "Match":
        """Raises IllegalMove."""
        assert self.roll
        picks = self.game.screen.picked(self.turn(say), self.roll, key)
        return self._moved(self.roll, picks.move) if isinstance(picks, Decided) else replace(self, picks=picks)

    def after_the_computer(self) -> "Match":
        """It rolls, and moves only at the next call, so that the class can say what it should do."""
        if not self.roll:
            return self.rolled()
        return self._moved(self.roll, self.game.strategy.choose(self.state, self.roll, self._rng("move")))

    def ended_on_time(self) -> "Match":
        if self.is_over:
            raise IllegalMove("roll", "game_over")
        return replace(self, is_time_up=True)

    def undone(self) -> "Match":
        """Back by one choice of a person's: the computer's moves go with it."""
        if self.is_time_up:
            return replace(self, is_time_up=False)
        if self.picks:
            return replace(self, picks=self.picks[:-1])
        if self.roll and not self.is_computers_turn:
            return replace(self, roll=None)
        theirs = [n for n, play in enumerate(self.plays) if play.before.player not in self.computers]
        if not theirs:
            return replace(self, plays=self.plays[:-1], roll=None)
        return replace(self, plays=self.plays[: theirs[-1]], roll=self.plays[theirs[-1]].roll)

    def as_example(self, last_turns: int | None = None) -> Example:
        """All of it is replayed, though only its last turns may be printed."""
        steps = tuple(record(self.game, self.names, play, claims=False) for play in self.plays)
        turns = [play.before.turns for play in self.plays]
        first = turns.index(max(turns[-1] - last_turns + 1, 0)) if last_turns and turns else 0
        return Example(self.game, self.rules, self.names, steps, print_from=first + 1)

    def _moved(self, roll: Roll, move: object) -> "Match":
        return replace(self, plays=(*self.plays, Play.of(self.state, roll, move)), roll=None, picks=())

    def _rng(self, purpose: str) -> Random:
        return Random(f"{purpose}/{self.seed}/{len(self.plays)}")
