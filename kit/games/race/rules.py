"""Race to the Top: split four dice into two sums, climb those columns, and stop before you bust."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from kit import limits
from kit.engine.dice import SIX_SIDED, Die, Roll
from kit.engine.options import OneOf, Switch, Values, Whole, option
from kit.engine.rules import BaseRules, IllegalMove
from kit.errors import BadInput

COLUMNS = range(2, 13)
DICE = (SIX_SIDED,) * 4
PYRAMID = (3, 5, 7, 9, 11, 13, 11, 9, 7, 5, 3)

Height = int | tuple[int, ...] | str
Levels = tuple[int, ...]  # Indexed by column, so the first two places are unused. 0 is off the board.
Sums = tuple[int, ...]  # Lowest first.
Pair = tuple[int, int]

NOWHERE: Levels = (0,) * 13


class Heights(Values):
    metavar = "N|N,N,...|pyramid"
    one = Whole(1, limits.HEIGHT)

    def __str__(self) -> str:
        return f"{self.one}, a list of eleven such numbers, or pyramid"

    def accept(self, value: object) -> Height:
        if isinstance(value, list | tuple) and len(value) == len(COLUMNS):
            heights = tuple(map(self.one.accept, value))
            return "pyramid" if heights == PYRAMID else heights[0] if len(set(heights)) == 1 else heights
        return "pyramid" if isinstance(value, str) and value.lower() == "pyramid" else self.one.accept(value)

    def from_text(self, text: str) -> object:
        return [self.one.from_text(part) for part in text.split(",")] if "," in text else self.one.from_text(text)


@dataclass(frozen=True)
class Rules(BaseRules):
    players: int = option(2, Whole(2, 4), "How many play.")
    height: Height = option(6, Heights(), "Squares in each column: one number, eleven, or pyramid.")
    columns_to_win: int = option(3, Whole(1, 11), "Columns that a player must claim.")
    markers: int = option(3, Whole(2, 11), "Shared markers.")
    need: str = option("both", OneOf("both", "one"), "How many of a split's sums must be playable.")
    one_roll: bool = option(False, Switch(), "A turn is one roll, saved at once.")
    jump: bool = option(False, Switch(), "Markers pass over other players' saved progress.")
    claimed: str = option("safe", OneOf("safe", "closed"), "Whether a claimed column's sum can still be played.")

    def __post_init__(self) -> None:
        super().__post_init__()
        # With both sums needed, a last open column moves only in twos, and may never be finished.
        sure_columns = 10 if self.claimed == "closed" and self.need == "both" else 11
        most = (sure_columns - 1) // self.players + 1
        if self.columns_to_win > most:
            raise BadInput(
                f"With {self.players} players and columns-to-win {self.columns_to_win}, "
                f"a game could end with no winner. Choose {most} or fewer."
            )

    def start(self) -> "State":
        return State(self, (NOWHERE,) * self.players)

    @cached_property
    def tops(self) -> Levels:
        if isinstance(self.height, int):
            return (0, 0, *(self.height for _ in COLUMNS))
        return (0, 0, *(PYRAMID if isinstance(self.height, str) else self.height))


class Move(NamedTuple):
    sums: Sums = ()  # None played is a bust.
    stop: bool = False


BUST = Move()


@cache
def pairings(roll: Roll) -> tuple[tuple[Pair, Pair], ...]:
    """The different ways to pair four dice, the lower sum first."""
    a, b, c, d = sorted(roll)
    three = (((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c)))
    different = {tuple(sorted(map(sum, pairs))): pairs for pairs in three}
    return tuple((one, two) if sum(one) <= sum(two) else (two, one) for one, two in different.values())


@cache
def splits(roll: Roll) -> tuple[Pair, ...]:
    return tuple((sum(one), sum(two)) for one, two in pairings(roll))


def placed(levels: Levels) -> dict[int, int]:
    return {column: level for column, level in enumerate(levels) if level}


class State(NamedTuple):
    rules: Rules
    saved: tuple[Levels, ...]
    markers: Levels = NOWHERE
    claimed: frozenset[int] = frozenset()
    turns: int = 0
    winners: tuple[int, ...] = ()

    @property
    def player(self) -> int:
        return self.turns % len(self.saved)

    @property
    def ending(self) -> str | None:
        return "win" if self.winners else None

    @property
    def dice(self) -> tuple[Die, ...]:
        return DICE

    @property
    def free_markers(self) -> int:
        return self.rules.markers - len(NOWHERE) + self.markers.count(0)

    @property
    def gained(self) -> int:
        """The squares that stopping now would save."""
        return sum([at - saved for at, saved in zip(self.markers, self.saved[self.player], strict=True) if at])

    @property
    def topped(self) -> list[int]:
        """The columns that stopping now would claim."""
        tops = self.rules.tops
        return [column for column in COLUMNS if self.markers[column] == tops[column]]

    def level(self, column: int) -> int:
        """Where the roller stands in a column: at the marker, or else at their saved progress."""
        return self.markers[column] or self.saved[self.player][column]

    def steps_left(self, column: int, up_to: int) -> int:
        """How many times a marker could still move in this column."""
        level, top = self.level(column), self.rules.tops[column]
        jumps = len({saved[column] for saved in self.saved if level < saved[column] < top}) if self.rules.jump else 0
        return min(top - level - jumps, up_to)

    def obstacle(self, column: int) -> str | None:
        """Why this sum is not playable, if it is not."""
        if column in self.claimed:
            return "closed" if self.rules.claimed == "closed" else None
        if self.markers[column]:
            return "top" if self.markers[column] == self.rules.tops[column] else None
        return None if self.free_markers else "no_marker"

    def split_obstacle(self, first: int, second: int) -> tuple[int, str] | None:
        """The sum that keeps these two from being played together, and why."""
        for column in (first, second):
            if why := self.obstacle(column):
                return column, why
        if first in self.claimed or second in self.claimed:
            return None
        if first == second:
            return (first, "top_after_one") if self._next_level(first) == self.rules.tops[first] else None
        if not self.markers[first] and not self.markers[second] and self.free_markers == 1:
            return second, "one_marker"
        return None

    def plays_of(self, first: int, second: int) -> tuple[Sums, ...]:
        """The legal ways to play one split."""
        if not self.split_obstacle(first, second):
            return ((first, second),)
        if self.rules.need == "both":
            return ()
        return tuple((column,) for column in sorted({first, second}) if not self.obstacle(column))

    def options(self, roll: Roll) -> list[Sums]:
        return sorted({sums for split in splits(roll) for sums in self.plays_of(*split)})

    def moves(self, roll: Roll) -> list[Move]:
        stops = (True,) if self.rules.one_roll else (False, True)
        return [Move(sums, stop) for sums in self.options(roll) for stop in stops] or [BUST]

    def after(self, roll: Roll, move: Move) -> "State":
        if move == BUST and not self.options(roll):
            return State(self.rules, self.saved, NOWHERE, self.claimed, self.turns + 1)
        is_whole_split = move.sums in splits(roll) and not self.split_obstacle(*move.sums)
        if not is_whole_split and move.sums not in self.options(roll):
            raise self._refusal(roll, move)
        climbed = self.climb(move.sums)
        return climbed.stop() if move.stop or self.rules.one_roll else climbed

    def climb(self, sums: Sums) -> "State":
        """Moves the markers for playable sums."""
        state = self
        for column in sums:
            if column not in self.claimed:
                markers = (*state.markers[:column], state._next_level(column), *state.markers[column + 1 :])
                state = State(self.rules, self.saved, markers, self.claimed, self.turns)
        return state

    def stop(self) -> "State":
        player = self.player
        mine = tuple(map(max, self.markers, self.saved[player]))
        claimed = self.claimed.union(self.topped)
        won = sum(mine[column] == self.rules.tops[column] for column in claimed) >= self.rules.columns_to_win
        saved = (*self.saved[:player], mine, *self.saved[player + 1 :])
        return State(self.rules, saved, NOWHERE, claimed, self.turns + 1, (player,) if won else ())

    def _next_level(self, column: int) -> int:
        level = self.level(column) + 1
        while self.rules.jump and any(saved[column] == level for saved in self.saved):
            level += 1
        return level

    def _refusal(self, roll: Roll, move: Move) -> IllegalMove:
        options = [list(sums) for sums in self.options(roll)]
        if not move.sums:
            return IllegalMove("play", "must_play", options=options) if options else IllegalMove("stop", "stop_on_bust")
        if move.sums in splits(roll) and (blocked := self.split_obstacle(*move.sums)):
            return IllegalMove("play", "blocked", sums=list(move.sums), column=blocked[0], why=blocked[1])
        if len(move.sums) == 1 and any(move.sums[0] in split for split in splits(roll)):
            if why := self.obstacle(move.sums[0]):
                return IllegalMove("play", "blocked", sums=list(move.sums), column=move.sums[0], why=why)
            return IllegalMove("play", "only_one", column=move.sums[0], options=options)
        return IllegalMove("play", "not_a_split", sums=list(move.sums), splits=[list(each) for each in splits(roll)])
