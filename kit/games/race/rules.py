"""Race to the Top: split four dice into two sums, climb those columns, and stop before you bust.

The columns are the numbers that half of the dice can make. Each is called a sum here, whatever the formula.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from kit import limits
from kit.engine.arithmetic import WithArithmetic, check_numbers
from kit.engine.options import OneOf, Switch, Usual, Values, Whole, choices, option
from kit.engine.rules import IllegalMove, Play
from kit.errors import BadInput
from kit.maths.dice import Die, Roll
from kit.maths.making import Maths, Split
from kit.maths.numbers import Number
from kit.maths.reading import formula
from kit.messages import Flag, Message, Value

PUBLISHED = Maths(formula("a + b"))
USUAL_COLUMNS = len(PUBLISHED.numbers)
FEWEST_COLUMNS, MOST_COLUMNS = 3, 21
MOST_LETTERS = 2
MOST_IN_DIGITS = 144  # Different numbers. That game is offered for a formula that is too much for this one.
TO_WIN = Usual(3)

Height = int | tuple[int, ...] | str
Square = tuple[Number, int]  # A column, and a row in it. Row 1 is the lowest.
Sums = tuple[Number, ...]  # Lowest first.

NEEDS = OneOf({"both": "Both numbers", "one": "At least one number"})
CLAIMS = OneOf({"safe": "Is safe for everyone", "closed": "Is closed"})


class Rows(dict[Number, int]):
    """The row that a piece stands on in each column that has one. A state never changes its rows."""

    def __missing__(self, column: Number) -> int:
        """A piece that is not on the board is in row 0."""
        return 0

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    @staticmethod
    def of(rows: Mapping[Number, int]) -> "Rows":
        """These rows, less any that is 0."""
        return Rows({column: row for column, row in rows.items() if row})

    @property
    def squares(self) -> list[Square]:
        """The squares that the pieces stand on, from left to right."""
        return sorted(self.items())


NOWHERE = Rows()


class Heights(Values):
    metavar = "N|N,N,...|pyramid"
    annotation = "int | str | Sequence[int]"
    one = Whole(1, limits.HEIGHT)

    def wanted(self, option: str) -> Message:
        return Message("race.height_wanted", one=self.one.wanted(option), pyramid=Value(option, "pyramid"))

    def accept(self, value: object) -> Height:
        if isinstance(value, list | tuple):
            return tuple(map(self.one.accept, value))
        return "pyramid" if isinstance(value, str) and value.lower() == "pyramid" else self.one.accept(value)

    def from_text(self, text: str) -> object:
        return [self.one.from_text(part) for part in text.split(",")] if "," in text else self.one.from_text(text)

    def field(self) -> dict[str, Any]:
        return self.one.field() | {"choices": choices({"pyramid": "Pyramid"}), "or_a_list_of": USUAL_COLUMNS}


class UpToTheColumns(Whole):
    """A count that only the rules can hold to their own board."""

    def wanted(self, option: str) -> Message:
        return Message("race.up_to_the_columns", low=self.low, usual=USUAL_COLUMNS)


@dataclass(frozen=True)
class Rules(WithArithmetic["State"]):
    usual_formula = str(PUBLISHED.formula)

    players: int = option(2, Whole(2, 4), "Players", "How many play.")
    height: Height = option(
        6, Heights(), "Column height", "Squares in each column: one number, one for each, or pyramid."
    )
    columns_to_win: int = option(
        TO_WIN, UpToTheColumns(1, MOST_COLUMNS), "Columns to win", "Columns that a player must claim."
    )
    markers: int = option(3, UpToTheColumns(2, MOST_COLUMNS), "Markers", "Shared markers.")
    need: str = option("both", NEEDS, "Numbers to play", "How many of a split's numbers must be playable.")
    one_roll: bool = option(False, Switch(), "One roll a turn", "A turn is one roll, saved at once.")
    jump: bool = option(False, Switch(), "Jumping", "Markers pass over other players' saved progress.")
    claimed: str = option("safe", CLAIMS, "A claimed column", "Whether a claimed column's number can still be played.")

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_columns(self.maths)
        self._check_markers()
        if isinstance(self.height, tuple):
            object.__setattr__(self, "height", self._shortest_form(self.height))
        object.__setattr__(self, "columns_to_win", self._sure_to_be_won())

    def start(self) -> "State":
        return State(self, (NOWHERE,) * self.players)

    @cached_property
    def maths(self) -> Maths:
        return self.chosen_maths or PUBLISHED

    @property
    def columns(self) -> Sequence[Number]:
        return self.maths.numbers

    @cached_property
    def to_simulate(self) -> "Rules":
        if all(type(column) is int for column in self.columns):
            return self
        return _ByPlace(**{each.name: getattr(self, each.name) for each in fields(self)})

    def as_on_the_board(self, number: Number) -> Number:
        """The column that equals this number, if there is one. It is printed as the board has it: 1.0 for 1."""
        return next((column for column in self.columns if column == number), number)

    @cached_property
    def dice(self) -> tuple[Die, ...]:
        return self.maths.dice * 2

    @cached_property
    def tops(self) -> Rows:
        if isinstance(self.height, int):
            return Rows(dict.fromkeys(self.columns, self.height))
        return Rows(zip(self.columns, self._pyramid if isinstance(self.height, str) else self.height, strict=True))

    @cached_property
    def tallest(self) -> int:
        return max(self.tops.values())

    @property
    def doubles(self) -> list[Number]:
        """The columns that equal dice make twice, with no other choice. So a roll can bust at the top of one."""
        equal_dice = (self.splits((face,) * len(self.dice)) for face in self.maths.die)
        return sorted({splits[0][0] for splits in equal_dice if len(splits) == 1})

    @cached_property
    def splits(self) -> Callable[[Roll], Sequence[Sums]]:
        """`rules.splits(roll)` is the different pairs of sums that a roll makes, lowest first."""
        return splitter(self.maths)

    @property
    def _pyramid(self) -> tuple[int, ...]:
        count = len(self.columns)
        return tuple(3 + 2 * min(place, count - 1 - place) for place in range(count))

    def _check_markers(self) -> None:
        if self.markers > len(self.columns):
            wanted = Whole(2, len(self.columns)).wanted("markers")
            raise BadInput("value.refused", "markers", name=Flag("markers"), value=self.markers, wanted=wanted)

    def _sure_to_be_won(self) -> int:
        """The columns to win, which must be few enough that someone always gets there.

        Any two columns are a split of some roll, so a column can be climbed while it has a playable partner. With both
        sums needed and claims closed, the last has none: it moves only in twos, and may never be finished.
        """
        sure_columns = len(self.columns) - (self.claimed == "closed" and self.need == "both")
        most, asked = (sure_columns - 1) // self.players + 1, self.columns_to_win
        if isinstance(asked, Usual):
            return Usual(min(TO_WIN, most))
        if asked > most:
            rule = Flag("columns-to-win")
            raise BadInput("race.no_winner", rule.name, rule=rule, players=self.players, columns=asked, most=most)
        return asked

    def _shortest_form(self, heights: tuple[int, ...]) -> Height:
        """One number or "pyramid", if the list comes to that. So rules for the same board are equal."""
        if len(heights) != len(self.columns):
            raise BadInput("race.heights", given=len(heights), columns=len(self.columns), option="height")
        if heights == self._pyramid:
            return "pyramid"
        return heights[0] if len(set(heights)) == 1 else heights


class _ByPlace(Rules):
    """The same game, with each column called by its place from the left. Fractions are slow to look up."""

    @property
    def columns(self) -> Sequence[Number]:
        return range(len(self.maths.numbers))

    @cached_property
    def splits(self) -> Callable[[Roll], Sequence[Sums]]:
        return _splitter_by_place(self.maths)


@lru_cache(maxsize=16)
def _check_columns(maths: Maths) -> None:
    letters = list(maths.formula.letters)
    if len(letters) > MOST_LETTERS:
        remedies = [Message("race.fewer_letters"), *filter(None, [_digits_instead(maths)])]
        raise BadInput("race.too_many_letters", "make", letters=letters, remedies=remedies)
    or_else = _digits_instead(maths) if len(maths.numbers) > MOST_COLUMNS else None
    check_numbers(maths, FEWEST_COLUMNS, MOST_COLUMNS, or_else)


def _digits_instead(maths: Maths) -> Message | None:
    try:
        check_numbers(maths, FEWEST_COLUMNS, MOST_IN_DIGITS)
    except BadInput:
        return None
    return Message("race.play_digits")


class Move(NamedTuple):
    sums: Sums = ()  # None played is a bust.
    stop: bool = False


BUST = Move()


def sums_of(split: Split) -> Sums:
    return split[0].number, split[1].number


@lru_cache(maxsize=16)
def splitter(maths: Maths) -> Callable[[Roll], Sequence[Sums]]:
    """The function that splits a roll. All rules with this maths share it, and it works each roll out only once."""

    @cache
    def splits(roll: Roll) -> Sequence[Sums]:
        in_order = tuple(sorted(roll))
        return tuple(map(sums_of, maths.splits(roll))) if roll == in_order else splits(in_order)

    return splits


@lru_cache(maxsize=16)
def _splitter_by_place(maths: Maths) -> Callable[[Roll], Sequence[Sums]]:
    places, split_up = {column: place for place, column in enumerate(maths.numbers)}, splitter(maths)
    return cache(lambda roll: tuple((places[low], places[high]) for low, high in split_up(roll)))


class State(NamedTuple):
    rules: Rules
    saved: tuple[Rows, ...]
    climbers: Rows = NOWHERE  # The option, example files and templates call them markers.
    claimed: frozenset[Number] = frozenset()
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
        return self.rules.dice

    @property
    def free_climbers(self) -> int:
        return self.rules.markers - len(self.climbers)

    @property
    def gained(self) -> int:
        """The squares that stopping now would save."""
        mine, squares = self.saved[self.player], 0
        for column, row in self.climbers.items():
            squares += row - mine.get(column, 0)
        return squares

    @property
    def topped(self) -> list[Number]:
        """The columns that stopping now would claim."""
        tops = self.rules.tops
        return [column for column, row in self.climbers.items() if row == tops[column]]

    @property
    def moving(self) -> Rows:
        """The pieces that a play moves up: the climbers or, where a turn is one roll, the roller's own shapes."""
        return self.saved[self.player] if self.rules.one_roll else self.climbers

    def flags(self, player: int) -> int:
        """How many columns a player has claimed."""
        return len(self.saved[player].items() & self.rules.tops.items())

    def row(self, column: Number) -> int:
        """Where the roller stands in a column: at the climber, or else at their saved progress."""
        return self.climbers.get(column) or self.saved[self.player].get(column, 0)

    def steps_left(self, column: Number, up_to: int) -> int:
        """How many times a climber could still move in this column."""
        row, top = self.row(column), self.rules.tops[column]
        jumps = len({each for each in self._saved_in(column) if row < each < top}) if self.rules.jump else 0
        return min(top - row - jumps, up_to)

    def playable(self, candidates: Iterable[Sums]) -> list[Sums]:
        """The candidates whose sums can all be played together. It takes several at once, to keep simulations fast."""
        rules, climbers, claimed = self.rules, self.climbers, self.claimed
        free, found = rules.markers - len(climbers), []
        for sums in candidates:
            needed, previous = 0, None
            for column in sums:
                if column in claimed:
                    is_blocked = rules.claimed == "closed"
                elif previous is not None and column == previous:
                    is_blocked = self.steps_left(column, 2) < 2
                elif column in climbers:
                    is_blocked = climbers[column] == rules.tops[column]
                else:
                    needed += 1
                    is_blocked = needed > free
                if is_blocked:
                    break
                previous = column
            else:
                found.append(sums)
        return found

    def obstacle(self, column: Number) -> str | None:
        """Why this sum is not playable, if it is not."""
        if self.playable([(column,)]):
            return None
        if column in self.claimed:
            return "closed"
        return "top" if column in self.climbers else "no_marker"

    def split_obstacle(self, first: Number, second: Number) -> tuple[Number, str] | None:
        """The sum that keeps these two from being played together, and why."""
        if self.playable([(first, second)]):
            return None
        for column in (first, second):
            if why := self.obstacle(column):
                return column, why
        return second, "top_after_one" if first == second else "one_marker"

    def plays_of(self, first: Number, second: Number) -> list[Sums]:
        """The legal ways to play one split."""
        both = self.playable([(first, second)])
        if both or self.rules.need == "both":
            return both
        return self.playable(sorted({(first,), (second,)}))

    def options(self, roll: Roll) -> list[Sums]:
        """The legal ways to play a roll, lowest first."""
        splits = self.rules.splits(roll)
        whole = self.playable(splits)
        if self.rules.need == "both" or len(whole) == len(splits):
            return whole
        return sorted(whole + self.playable({(column,) for split in splits if split not in whole for column in split}))

    def moves(self, roll: Roll) -> list[Move]:
        stops = (True,) if self.rules.one_roll else (False, True)
        return [Move(sums, stop) for sums in self.options(roll) for stop in stops] or [BUST]

    def after(self, roll: Roll, move: Move) -> "State":
        sums, stop = move
        is_whole_split = sums in self.rules.splits(roll) and self.playable([sums])
        if is_whole_split or sums in (options := self.options(roll)):
            return self.climb(sums).stop() if stop or self.rules.one_roll else self.climb(sums)
        if options or move != BUST:
            raise self._refusal(roll, move)
        return State(self.rules, self.saved, NOWHERE, self.claimed, self.turns + 1)

    def climb(self, sums: Sums) -> "State":
        """Moves the climbers for playable sums."""
        rules, saved, claimed, turns = self.rules, self.saved, self.claimed, self.turns
        climbers, mine = Rows(self.climbers), saved[turns % len(saved)]
        for column in sums:
            if column not in claimed:
                row = (climbers.get(column) or mine.get(column, 0)) + 1
                while rules.jump and row in self._saved_in(column):
                    row += 1
                climbers[column] = row
        return State(rules, saved, climbers, claimed, turns)

    def stop(self) -> "State":
        """Saves the climbers' places, claims the columns that they have topped, and ends the turn."""
        rules, player, claimed, saved = self.rules, self.player, self.claimed, list(self.saved)
        mine = saved[player] = Rows(saved[player])
        for column, row in self.climbers.items():
            mine[column] = row
            if row == rules.tops[column]:
                claimed |= {column}
        has_won = claimed != self.claimed and self.flags(player) + len(claimed - self.claimed) >= rules.columns_to_win
        return State(rules, tuple(saved), NOWHERE, claimed, self.turns + 1, (player,) if has_won else ())

    def _saved_in(self, column: Number) -> list[int]:
        """Each player's row in a column."""
        return [saved.get(column, 0) for saved in self.saved]

    def _refusal(self, roll: Roll, move: Move) -> IllegalMove:
        options, splits = self.options(roll), self.rules.splits(roll)
        if not move.sums:
            return IllegalMove("play", "must_play", options=options) if options else IllegalMove("stop", "stop_on_bust")
        if move.sums in splits and (blocked := self.split_obstacle(*move.sums)):
            return IllegalMove("play", "blocked", sums=move.sums, column=blocked[0], why=blocked[1])
        if len(move.sums) == 1 and any(move.sums[0] in split for split in splits):
            if why := self.obstacle(move.sums[0]):
                return IllegalMove("play", "blocked", sums=move.sums, column=move.sums[0], why=why)
            return IllegalMove("play", "only_one", column=move.sums[0], options=options)
        return IllegalMove("play", "not_a_split", sums=move.sums, splits=splits)


RacePlay = Play[State, Move]
