"""Digits Three in a Row: make a number with the dice, take a square that shows it, and make a line."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import combinations, combinations_with_replacement, filterfalse, permutations
from math import ceil, prod, sqrt
from typing import Any, NamedTuple

from kit.engine.arithmetic import WithArithmetic, check_numbers
from kit.engine.options import OneOf, Switch, Whole, option
from kit.engine.rules import IllegalMove, Play
from kit.errors import BadInput
from kit.games.digits import lines
from kit.games.digits.mixing import mixed_rows
from kit.games.digits.own_grid import MOST_SQUARES, OwnGrid, RowsOfNumbers, as_grid, numbers_in
from kit.maths.dice import SIX_SIDED, TEN_SIDED, TENS, Die, Roll, ways
from kit.maths.formulas import ROUNDED, Numeral, Term, within
from kit.maths.grids import NumberGrid, Rows, Square, Squares, in_rows, numbers_on
from kit.maths.making import Maths
from kit.maths.numbers import Number
from kit.maths.reading import formula
from kit.maths.working_out import must_be_whole
from kit.messages import Flag, Message

Move = Square | None  # None loses the turn.

NUMBERINGS = OneOf({"1-100": "1 to 100", "0-99": "0 to 99"})
SETS_OF_DICE = OneOf({"digits": "Two 0-9 dice", "tens-ones": "A tens die and a ones die", "six": "Two ordinary dice"})
LINES = OneOf({"adjacent": "Is side by side", "gaps": "May have gaps", "any": "May have any slope"})
LAYOUTS = Whole(-(10**15), 10**15)

FEWEST_NUMBERS = 2
IN_ORDER_FROM = 25  # Fewer numbers are mixed.
MOST_BESIDE_A_GRID = 1_000  # Her own board need not show all that the dice make.
SHORTEST_LINE = 3


@dataclass(frozen=True)
class Rules(WithArithmetic["State"]):
    usual_formula = "a + b"
    only_with_a_formula = (*WithArithmetic.only_with_a_formula, "grid", "size", "layout")
    only_without_a_formula = ("dice", "numbers")

    players: int = option(2, Whole(2, 2), "Players", "How many play.")
    numbers: str = option("1-100", NUMBERINGS, "Numbers", "The board's numbering.")
    bottom_up: bool = option(False, Switch(), "Count upwards", "Put the lowest numbers in the bottom row.")
    dice: str = option("digits", SETS_OF_DICE, "Dice", "Two 0-9 dice, a tens die and a ones die, or two ordinary dice.")
    length: int = option(3, Whole(SHORTEST_LINE, 5), "Line length", "Squares needed to win.")
    line: str = option("adjacent", LINES, "A winning line", "Side by side, with gaps, or of any slope.")
    size: int = option(6, Whole(4, 10), "Board size", "Squares along each side, for a formula with under 25 numbers.")
    layout: int = option(1, LAYOUTS, "Layout", "Any whole number. Each mixes such a board in its own way.")
    grid: OwnGrid | None = option(
        None, RowsOfNumbers(), "Your own board", 'Rows of numbers that the formula makes: "2 4 6; 8 10 12; 6 4 2".'
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.make:
            return
        if name := self._first_changed(*self.only_without_a_formula):
            why = "digits.dice_beside_a_formula" if name == "dice" else "digits.numbers_beside_a_formula"
            raise BadInput(why, name)
        check_numbers(self.maths, FEWEST_NUMBERS, MOST_BESIDE_A_GRID if self.grid else MOST_SQUARES)
        self._check_board()
        if self.grid:
            object.__setattr__(self, "grid", as_grid(numbers_in(self.grid, self.maths), self.maths.notation))

    def _check_board(self) -> None:
        count = len(self.maths.numbers)
        if not self._is_mixed and (name := self._first_changed("size", "layout")):
            if self.grid:
                raise BadInput("digits.beside_a_grid", name, rule=Flag(name))
            raise BadInput("digits.not_mixed", name, rule=Flag(name), count=count, least=IN_ORDER_FROM)
        if self._is_mixed and count > self.size**2:
            raise BadInput("digits.size_too_small", "size", size=self.size, count=count, least=ceil(sqrt(count)))
        if (longest := max(len(self.board.rows), len(self.board.columns))) >= self.length and self.tracks:
            return
        longest = min(longest, self.length - 1)
        remedies = [Message("formula.set", rule=Flag("length"), value=longest)] if longest >= SHORTEST_LINE else []
        larger = Message("formula.set", rule=Flag("size"), value=self.length)
        remedies.append(Message("digits.larger_grid") if self.grid else larger)
        raise BadInput("digits.no_line_fits", "length", length=self.length, remedies=remedies)

    def to_replay(self) -> dict[str, Any]:
        """A formula's board is written out, in place of the rules that arrange it."""
        if not self.make:
            return self.changes()
        others = {name: value for name, value in self.changes().items() if name not in ("size", "layout", "bottom-up")}
        return others | {"grid": as_grid(self.board.numbers_by_row, self.maths.notation)}

    def as_facts(self) -> dict[str, Any]:
        """Also what the rules must tell a player, of a formula and its board."""
        signs = self.maths.formula.signs
        terms = [term for recipe in self.maths.formula.recipes for term in within(recipe)]
        return super().as_facts() | {
            "has_repeats": self.board.has_repeats,
            "has_blank_rolls": bool(self.make and self.blank_roll),
            "has_limits": self.lowest is not None or self.highest is not None or "-" in signs,
            "order_matters": bool(self.make) and self.order_matters,
            "divides": any(map(must_be_whole, terms)),
            "may_start_with_zero": bool(self.make) and 0 in self.maths.die and any(map(_starts_with_dice, terms)),
            "has_fractions": "/" in signs and any(each.denominator > 1 for each in self.maths.numbers),
            "rounds": ROUNDED in signs,
        }

    @cached_property
    def order_matters(self) -> bool:
        """Whether the dice of a formula ever make something else in another order."""

        def results(dice: Roll) -> frozenset[object]:
            return frozenset((each.recipe, each.number) for each in self.maths.as_they_lie(dice))

        return any(len({*map(results, permutations(roll))}) > 1 for roll in self._hands())

    @cached_property
    def blank_roll(self) -> Roll | None:
        """A roll that makes no number on the board, if any does so."""

        def offers_a_square(roll: Roll) -> bool:
            workings = (each for order in permutations(roll) for each in self.maths.as_they_lie(order))
            return any(self.board.showing(each.number) for each in workings)

        return next(filterfalse(offers_a_square, self._hands()), None)

    def _hands(self) -> Iterable[Roll]:
        """Every different roll of a formula's dice. Those with no two alike come first, from the highest."""
        faces, dice = self.maths.die[::-1], len(self.maths.dice)
        return dict.fromkeys((*combinations(faces, dice), *combinations_with_replacement(faces, dice)))

    def start(self) -> "State":
        return State(self, (frozenset(), frozenset()))

    @cached_property
    def maths(self) -> Maths:
        return self.chosen_maths or _published_maths(self.dice, self.numbers)

    @cached_property
    def board(self) -> NumberGrid:
        rows = self._rows()
        return NumberGrid.of(rows[::-1] if self.bottom_up else rows, self.maths.written)

    @property
    def _is_mixed(self) -> bool:
        return not self.grid and len(self.maths.numbers) < IN_ORDER_FROM

    def _rows(self) -> Rows:
        if self.grid:
            return numbers_in(self.grid, self.maths)
        return mixed_rows(self.maths, self.size, self.layout) if self._is_mixed else in_rows(self.maths.numbers)

    @cached_property
    def in_order(self) -> Sequence[Square]:
        """The board's squares, lowest number first."""
        return sorted(self.board.squares)

    def readings(self, roll: Roll) -> list[Number]:
        """The numbers that a roll makes, lowest first."""
        return [each.number for each in self.maths.workings(roll)]

    def offered(self, roll: Roll) -> Sequence[Square]:
        """The squares that show a roll's numbers, lowest first."""
        return self._offers[roll]

    @cached_property
    def _offers(self) -> "_Offers":
        return _shared_offers(self.maths, self.board)

    @property
    def rolls(self) -> Mapping[Roll, int]:
        """Every different roll, with how many ways it can fall."""
        return ways(self.maths.dice)

    @property
    def effort(self) -> int:
        return 2 if len(self.maths.dice) > 2 else 1

    @property
    def roll_count(self) -> int:
        """In how many ways the dice can fall."""
        return prod(map(len, self.maths.dice))

    def offered_with(self, square: Square) -> set[Square]:
        """The square, and all others that a roll for it may offer."""
        return {each for roll in self.maths.rolls_for(square.number) for each in self.offered(roll)}

    @cached_property
    def has_choice(self) -> bool:
        """Whether any roll offers more than one square."""
        return any(len(self.offered(roll)) > 1 for roll in self.rolls)

    @cached_property
    def special(self) -> Squares:
        """The squares that only a special rule offers, as two zeros make 100. No problem rests on them."""
        return frozenset(self.board.showing(self.maths.zero_counts_as) if self.maths.zero_counts_as else ())

    @cached_property
    def ordinary(self) -> Sequence[Square]:
        """All the other squares, lowest number first."""
        return [square for square in self.in_order if square not in self.special]

    @cached_property
    def tracks(self) -> tuple[Squares, ...]:
        """Holding `length` squares of any one of these wins."""
        return lines.tracks(self.board, self.length, self.line)

    @cached_property
    def tracks_through(self) -> Mapping[Square, Sequence[Squares]]:
        through: dict[Square, list[Squares]] = {square: [] for square in self.board.squares}
        for track in self.tracks:
            for square in track:
                through[square].append(track)
        return through

    @cached_property
    def in_line_with(self) -> Mapping[Square, Squares]:
        """For each square, the others that share a track with it."""
        return {square: frozenset().union(*tracks) - {square} for square, tracks in self.tracks_through.items()}

    @cached_property
    def tracks_in_bits(self) -> lines.InBits:
        return lines.in_bits(self.tracks_through, self.length)

    def line_through(self, square: Square, held: Squares) -> list[Square]:
        """The winning line that a square makes with those that are held, if it makes one."""
        near, needed = held & self.in_line_with[square], self.length - 1
        if len(near) >= needed:  # Seldom so, which spares most turns the search.
            for track in self.tracks_through[square]:
                if len(track & near) >= needed:
                    return sorted(track & near | {square})
        return []


def _starts_with_dice(term: Term) -> bool:
    """As ab and abc do."""
    return isinstance(term, Numeral) and len(term.digits) > 1 and term.digits[:2].isalpha()


class _Offers(dict[Roll, Sequence[Square]]):
    """Each roll's squares. They are found when it is first met, since four dice fall in thousands of ways."""

    def __init__(self, maths: Maths, board: NumberGrid) -> None:
        self._maths, self._board = maths, board

    def __missing__(self, roll: Roll) -> Sequence[Square]:
        if (hand := self._maths.in_order(roll)) != roll:
            return self.setdefault(roll, self[hand])
        squares = [square for each in self._maths.workings(roll) for square in self._board.showing(each.number)]
        return self.setdefault(roll, squares)


_shared_offers = lru_cache(maxsize=8)(_Offers)  # By rules that differ only in their lines, as a guide's variations do.


@cache
def _published_maths(dice: str, numbers: str) -> Maths:
    if dice == "six":
        return Maths(formula("ab"), SIX_SIDED)
    two_zeros = 100 if numbers == "1-100" else 0
    if dice == "tens-ones":
        return Maths(formula("a + b"), TEN_SIDED, first_die=TENS, zero_counts_as=two_zeros)
    return Maths(formula("ab"), TEN_SIDED, zero_counts_as=two_zeros)


class State(NamedTuple):
    rules: Rules
    held: tuple[Squares, Squares]
    turns: int = 0
    winners: tuple[int, ...] = ()

    @property
    def player(self) -> int:
        return self.turns % 2

    @property
    def taken(self) -> Squares:
        return self.held[0] | self.held[1]

    @property
    def ending(self) -> str | None:
        if self.winners:
            return "win"
        return "draw" if len(self.held[0]) + len(self.held[1]) == len(self.rules.board.squares) else None

    @property
    def dice(self) -> tuple[Die, ...]:
        return self.rules.maths.dice

    def holder(self, square: Square) -> int | None:
        return next((player for player, held in enumerate(self.held) if square in held), None)

    def options(self, roll: Roll) -> list[Square]:
        """The free squares that a roll offers."""
        first, second = self.held
        return [square for square in self.rules.offered(roll) if square not in first and square not in second]

    def moves(self, roll: Roll) -> Sequence[Move]:
        return self.options(roll) or [None]

    def after(self, roll: Roll, move: Move) -> "State":
        rules, held, player = self.rules, self.held, self.player
        if move is None:
            if self.options(roll):
                raise self.refusal(roll, None)
            return State(rules, held, self.turns + 1, self.winners)
        if move not in rules.offered(roll) or move in held[0] or move in held[1]:
            if move.number in self.free_numbers(roll):
                raise IllegalMove("at", "square_taken", number=move.number)
            raise self.refusal(roll, move.number)
        winners = (player,) if rules.line_through(move, held[player]) else ()
        held = (held[0], held[1] | {move}) if player else (held[0] | {move}, held[1])
        return State(rules, held, self.turns + 1, winners)

    def refusal(self, roll: Roll, number: Number | None) -> IllegalMove:
        """Why the player may not take this number, or may not take none."""
        if number is None:
            return IllegalMove("take", "must_take", options=self.free_numbers(roll))
        if number in self.rules.readings(roll):
            return IllegalMove("take", "taken" if self.rules.board.showing(number) else "not_on_board", number=number)
        return IllegalMove("take", "not_rolled", number=number, readings=self.rules.readings(roll))

    def free_numbers(self, roll: Roll) -> list[Number]:
        return sorted(set(numbers_on(self.options(roll))))


DigitsPlay = Play[State, Move]


def winning_line(play: DigitsPlay) -> list[Square]:
    """The line that this play made, if it won."""
    before = play.before
    return before.rules.line_through(play.move, before.held[before.player]) if play.move else []
