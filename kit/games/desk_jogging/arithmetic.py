"""Which formulas suit Desk-Jogging, and which targets are then on its track."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor
from typing import Any

from kit import limits
from kit.engine.arithmetic import AnyNumber, too_long
from kit.engine.options import Whole
from kit.errors import BadInput
from kit.maths.formulas import ROUNDED
from kit.maths.making import Maths
from kit.maths.numbers import can_be_written, read_number
from kit.maths.reading import formula
from kit.maths.worth import Worth, multiplier
from kit.messages import Flag, Message, Value

TRACKS = Whole(10, 300)  # In squares.


@dataclass(frozen=True)
class Target(Whole):
    """Any number, since only the formula can say whether it is on the track."""

    annotation = "float | str"

    def wanted(self, option: str) -> Message:
        return Message("desk_jogging.target_wanted", whole=super().wanted(option))

    def accept(self, value: object) -> int | str:
        return AnyNumber().accept(value)

    def field(self) -> dict[str, Any]:
        return super().field() | {"scales": True}


@lru_cache(maxsize=8)
def worth_under(maths: Maths) -> Worth:
    """What the dice are worth. Refuses maths under which they cannot be added up along a track."""
    if (pip := multiplier(maths.formula)) is None:
        raise _not_a_worth(maths)
    if maths.shown_as and not can_be_written(pip, maths.shown_as):
        raise BadInput("desk_jogging.not_exact", "shown-as", worth=str(pip))
    worth = Worth(replace(maths, lowest=0, highest=None, also_written=(pip,)))
    for face in maths.die:
        if not maths.as_they_lie((face,)):
            name = "lowest" if worth.of(face) < maths.lowest else "highest"
            raise BadInput("desk_jogging.worthless", name, rule=Flag(name), face=face, worth=worth.typed(face))
    return worth


@lru_cache(maxsize=32)
def up_to(worth: Worth, most: int) -> Maths:
    """The same maths, with totals that go up to so many pips."""
    return replace(worth.maths, highest=worth.of(most))


@lru_cache(maxsize=8)
def two_added(worth: Worth) -> Maths:
    """What two dice are worth together, as in 0.a + 0.b. The game is about adding, which one die does not show."""
    one = worth.maths.formula
    first, second = (re.sub(f"(?<!ne){one.letters}", letter, str(one)) for letter in "ab")  # Not in "nearest".
    return replace(
        worth.maths, formula=formula(f"({first}) + ({second})" if ROUNDED in one.signs else f"{first} + {second}")
    )


def squares_to(target: int | str, worth: Worth) -> int:
    """How long a track to this target is."""
    squares = Fraction(read_number(target), worth.pip)
    if not TRACKS.low <= squares <= TRACKS.high:
        lowest, highest = worth.typed(TRACKS.low), worth.typed(TRACKS.high)
        raise BadInput("desk_jogging.off_the_ends", "target", target=str(target), lowest=lowest, highest=highest)
    if squares.denominator > 1:
        nearest = [worth.typed(floor(squares)), worth.typed(ceil(squares))]
        raise BadInput("desk_jogging.off_the_track", "target", target=str(target), step=worth.typed(1), nearest=nearest)
    return int(squares)


def check_lengths(worth: Worth, most: int) -> None:
    """Refuses a worth whose numbers, up to so many pips, would not fit a square."""
    if long := too_long(worth.maths, worth.of_each(range(most, 0, -1))):
        raise BadInput("desk_jogging.long_numbers", "make", number=long[:30], most=limits.NUMBER_LENGTH)


def _not_a_worth(maths: Maths) -> BadInput:
    typed = str(maths.formula)
    if "÷" in typed and multiplier(formula(as_a_fraction := typed.replace(" ÷ ", "/"))):
        return BadInput("desk_jogging.not_whole", "make", formula=typed, fraction=as_a_fraction)
    games = [Value("game", "digits", "Digits Three in a Row")]
    if len(maths.dice) <= 2 and len(maths.numbers) <= 21:
        games.append(Value("game", "race", "Race to the Top"))
    return BadInput("desk_jogging.not_a_worth", "make", formula=typed, games=games)
