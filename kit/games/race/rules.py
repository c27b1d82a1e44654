"""Race to the Top: split four dice into two sums, climb those columns, and stop before you bust."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import compress
from typing import Any, NamedTuple

from kit import limits
from kit.engine.options import OneOf, Switch, Values, Whole, choices, option
from kit.engine.rules import BaseRules, IllegalMove
from kit.errors import BadInput
from kit.maths.dice import SIX_SIDED, Die, Roll
from kit.maths.formulas import formula
from kit.maths.making import Maths

PUBLISHED = Maths(formula("a + b"))
COLUMNS = range(2, 13)
DICE = (SIX_SIDED,) * 4
PYRAMID = (3, 5, 7, 9, 11, 13, 11, 9, 7, 5, 3)

Height = int | tuple[int, ...] | str
# A row for each column, indexed by its number. Row 1 is the lowest, and 0 is off the board.
Rows = tuple[int, ...]
Sums = tuple[int, ...]  # Lowest first.
Pair = tuple[int, int]
Pairs = tuple[Pair, Pair]  # The dice of a split.

NOWHERE: Rows = (0,) * COLUMNS.stop

NEEDS = OneOf({"both": "Both sums", "one": "At least one sum"})
CLAIMS = OneOf({"safe": "Is safe for everyone", "closed": "Is closed"})


class Heights(Values):
    metavar = "N|N,N,...|pyramid"
    annotation = "int | str | Sequence[int]"
    one = Whole(1, limits.HEIGHT)

    def __str__(self) -> str:
        return f"{self.one}, a list of eleven such numbers, or pyramid"

    def accept(self, value: object) -> Height:
        if isinstance(value, list | tuple) and len(value) == len(COLUMNS):
            heights = tuple(map(self.one.accept, value))
            if heights == PYRAMID:
                return "pyramid"
            return heights[0] if len(set(heights)) == 1 else heights
        return "pyramid" if isinstance(value, str) and value.lower() == "pyramid" else self.one.accept(value)

    def from_text(self, text: str) -> object:
        return [self.one.from_text(part) for part in text.split(",")] if "," in text else self.one.from_text(text)

    def field(self) -> dict[str, Any]:
        return self.one.field() | {"choices": choices({"pyramid": "Pyramid"}), "or_a_list_of": len(COLUMNS)}


@dataclass(frozen=True)
class Rules(BaseRules["State"]):
    players: int = option(2, Whole(2, 4), "Players", "How many play.")
    height: Height = option(6, Heights(), "Column height", "Squares in each column: one number, eleven, or pyramid.")
    columns_to_win: int = option(3, Whole(1, 11), "Columns to win", "Columns that a player must claim.")
    markers: int = option(3, Whole(2, 11), "Markers", "Shared markers.")
    need: str = option("both", NEEDS, "Sums to play", "How many of a split's sums must be playable.")
    one_roll: bool = option(False, Switch(), "One roll a turn", "A turn is one roll, saved at once.")
    jump: bool = option(False, Switch(), "Jumping", "Markers pass over other players' saved progress.")
    claimed: str = option("safe", CLAIMS, "A claimed column", "Whether a claimed column's sum can still be played.")

    def __post_init__(self) -> None:
        super().__post_init__()
        # With both sums needed, a last open column moves only in twos, and may never be finished.
        sure_columns = 10 if self.claimed == "closed" and self.need == "both" else 11
        most = (sure_columns - 1) // self.players + 1
        if self.columns_to_win > most:
            raise BadInput(
                f"With {self.players} players and columns-to-win {self.columns_to_win}, "
                f"a game could end with no winner. Choose {most} or fewer.",
                option="columns-to-win",
            )

    def start(self) -> "State":
        return State(self, (NOWHERE,) * self.players)

    @property
    def maths(self) -> Maths:
        return PUBLISHED

    @cached_property
    def tops(self) -> Rows:
        if isinstance(self.height, int):
            return (0, 0, *(self.height for _ in COLUMNS))
        return (0, 0, *(PYRAMID if isinstance(self.height, str) else self.height))


class Move(NamedTuple):
    sums: Sums = ()  # None played is a bust.
    stop: bool = False


BUST = Move()


@cache
def pairings(roll: Roll) -> tuple[Pairs, ...]:
    """The different ways to pair four dice, in the order of their sums, and each with its lower sum first."""
    a, b, c, d = sorted(roll)
    outer, inner = (a, d), (b, c)
    three = (((a, b), (c, d)), ((a, c), (b, d)), (outer, inner) if a + d <= b + c else (inner, outer))
    return tuple({sum(pairs[0]): pairs for pairs in three}.values())


@cache
def splits(roll: Roll) -> tuple[Pair, ...]:
    return tuple([(a + b, c + d) for (a, b), (c, d) in pairings(roll)])


def sums_of(pairs: Pairs) -> list[int]:
    return [sum(pair) for pair in pairs]


def placed(rows: Rows) -> dict[int, int]:
    return {column: row for column, row in enumerate(rows) if row}


def rows_of(places: Mapping[int, int]) -> Rows:
    rows = list(NOWHERE)
    for column, row in places.items():
        rows[column] = row
    return tuple(rows)


class State(NamedTuple):
    rules: Rules
    saved: tuple[Rows, ...]
    climbers: Rows = NOWHERE  # The option, example files and templates call them markers.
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
    def free_climbers(self) -> int:
        return self.rules.markers - len(NOWHERE) + self.climbers.count(0)

    @property
    def gained(self) -> int:
        """The squares that stopping now would save."""
        return sum(self.climbers) - sum(compress(self.saved[self.player], self.climbers))

    @property
    def topped(self) -> list[int]:
        """The columns that stopping now would claim."""
        climbers, tops = self.climbers, self.rules.tops
        return [column for column in COLUMNS if climbers[column] == tops[column]]

    def row(self, column: int) -> int:
        """Where the roller stands in a column: at the climber, or else at their saved progress."""
        return self.climbers[column] or self.saved[self.player][column]

    def steps_left(self, column: int, up_to: int) -> int:
        """How many times a climber could still move in this column."""
        row, top = self.row(column), self.rules.tops[column]
        jumps = len({saved[column] for saved in self.saved if row < saved[column] < top}) if self.rules.jump else 0
        return min(top - row - jumps, up_to)

    def playable(self, candidates: Iterable[Sums]) -> list[Sums]:
        """Those whose sums can all be played together. Simulations spend their time here, so it takes several."""
        climbers, claimed, tops = self.climbers, self.claimed, self.rules.tops
        free, found = self.free_climbers, []
        for sums in candidates:
            needed = previous = 0
            for column in sums:
                if column in claimed:
                    is_blocked = self.rules.claimed == "closed"
                elif column == previous:
                    is_blocked = self.steps_left(column, 2) < 2
                elif climbers[column]:
                    is_blocked = climbers[column] == tops[column]
                else:
                    needed += 1
                    is_blocked = needed > free
                if is_blocked:
                    break
                previous = column
            else:
                found.append(sums)
        return found

    def obstacle(self, column: int) -> str | None:
        """Why this sum is not playable, if it is not."""
        if self.playable([(column,)]):
            return None
        if column in self.claimed:
            return "closed"
        return "top" if self.climbers[column] else "no_marker"

    def split_obstacle(self, first: int, second: int) -> tuple[int, str] | None:
        """The sum that keeps these two from being played together, and why."""
        if self.playable([(first, second)]):
            return None
        for column in (first, second):
            if why := self.obstacle(column):
                return column, why
        return second, "top_after_one" if first == second else "one_marker"

    def plays_of(self, first: int, second: int) -> list[Sums]:
        """The legal ways to play one split."""
        both = self.playable([(first, second)])
        if both or self.rules.need == "both":
            return both
        return self.playable(sorted({(first,), (second,)}))

    def options(self, roll: Roll) -> list[Sums]:
        if self.rules.need == "both":
            return self.playable(splits(roll))
        return sorted([sums for split in splits(roll) for sums in self.plays_of(*split)])

    def moves(self, roll: Roll) -> list[Move]:
        stops = (True,) if self.rules.one_roll else (False, True)
        return [Move(sums, stop) for sums in self.options(roll) for stop in stops] or [BUST]

    def after(self, roll: Roll, move: Move) -> "State":
        if move == BUST and not self.options(roll):
            return State(self.rules, self.saved, NOWHERE, self.claimed, self.turns + 1)
        is_whole_split = move.sums in splits(roll) and self.playable([move.sums])
        if not is_whole_split and move.sums not in self.options(roll):
            raise self._refusal(roll, move)
        climbed = self.climb(move.sums)
        return climbed.stop() if move.stop or self.rules.one_roll else climbed

    def climb(self, sums: Sums) -> "State":
        """Moves the climbers for playable sums."""
        rules, saved, claimed, turns = self.rules, self.saved, self.claimed, self.turns
        climbers, mine = list(self.climbers), saved[turns % len(saved)]
        for column in sums:
            if column not in claimed:
                row = (climbers[column] or mine[column]) + 1
                while rules.jump and any(theirs[column] == row for theirs in saved):
                    row += 1
                climbers[column] = row
        return State(rules, saved, tuple(climbers), claimed, turns)

    def stop(self) -> "State":
        rules, climbers, player, claimed = self.rules, self.climbers, self.player, self.claimed
        tops, saved, mine = rules.tops, list(self.saved), list(self.saved[player])
        for column in compress(range(len(NOWHERE)), climbers):
            mine[column] = climbers[column]
            if mine[column] == tops[column]:
                claimed |= {column}
        saved[player] = tuple(mine)
        has_won = claimed != self.claimed and sum(mine[each] == tops[each] for each in claimed) >= rules.columns_to_win
        return State(rules, tuple(saved), NOWHERE, claimed, self.turns + 1, (player,) if has_won else ())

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
