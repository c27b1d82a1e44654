"""The rules that say what a game's dice make: `make`, `faces`, `lowest`, `highest` and `shown-as`."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile
from typing import ClassVar, cast

from kit import limits
from kit.engine.options import OneOf, Values, option
from kit.engine.rules import BaseRules, S_co
from kit.errors import BadInput, concerning
from kit.maths.dice import SIX_SIDED, SOLD, TEN_SIDED, TENS, Die
from kit.maths.making import Maths
from kit.maths.numbers import WHOLE, Form, Notation, Number, read_number
from kit.maths.reading import formula
from kit.maths.signs import as_typed
from kit.messages import Flag, Message, Note

FORMS = OneOf({"decimal": "Decimals", "fraction": "Fractions", "percent": "Percentages"})
QUICK_ROLLS = 20_000  # Dice that fall in more ways are first tried with fewer faces.


class FormulaText(Values):
    metavar = "FORMULA"
    control = "formula"

    def wanted(self, option: str) -> Message:
        return Message("formula.wanted")

    def accept(self, value: object) -> str:
        if not isinstance(value, str) or not value.strip():
            raise ValueError
        return str(formula(value))


class Faces(Values):
    metavar = "N-N|N,N,..."
    annotation = "str | Sequence[int]"

    def wanted(self, option: str) -> Message:
        return Message("formula.faces_wanted", most=limits.FACES, highest=limits.HIGHEST_FACE)

    def accept(self, value: object) -> str:
        if isinstance(value, list | tuple | range):
            value = ",".join(map(str, value[: limits.FACES + 1]))
        faces = die_of(str(value))
        if not 2 <= len(set(faces)) == len(faces) <= limits.FACES or faces[-1] > limits.HIGHEST_FACE:
            raise ValueError
        return faces_text(faces)


class AnyNumber(Values):
    metavar = "NUMBER"
    annotation = "float | str"

    def wanted(self, option: str) -> Message:
        return Message("value.any_number")

    def accept(self, value: object) -> int | str:
        """A whole number, or else a decimal or a fraction as text."""
        number = read_number(value)
        for notation in (WHOLE, Notation("fraction")):
            with suppress(ValueError):  # It must read back, and 1/1024 has too many decimal places for that.
                read_number(proper := notation.as_data(number))
                return cast("int | str", proper)
        raise ValueError


@dataclass(frozen=True, kw_only=True)
class WithArithmetic(BaseRules[S_co]):
    """The rules of a game that may be played with any formula."""

    usual_formula: ClassVar[str]  # Suggested for a rule that needs a formula, and was given none.
    only_with_a_formula: ClassVar[tuple[str, ...]] = ("faces", "lowest", "highest", "shown-as")
    only_without_a_formula: ClassVar[tuple[str, ...]] = ()

    make: str | None = option(None, FormulaText(), "Formula", 'What the dice make, such as "7 x (a + b)".')
    faces: str | None = option(None, Faces(), "Faces", "Every die's faces, such as 0-9 or 2,4,6,8. [default: 1-6]")
    lowest: int | str | None = option(None, AnyNumber(), "Lowest number", "No lower number is made. [default: 0]")
    highest: int | str | None = option(None, AnyNumber(), "Highest number", "No higher number is made.")
    shown_as: str | None = option(None, FORMS, "Numbers are shown as", "How the numbers are written.")

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.make and (name := self._first_changed(*self.only_with_a_formula)):
            raise BadInput("formula.needed", name, rule=Flag(name), usual=self.usual_formula)

    def _first_changed(self, *names: str) -> str | None:
        changes = self.changes()
        return next((name for name in names if name in changes), None)

    @property
    def has_a_formula(self) -> bool:
        return bool(self.make)

    @property
    def chosen_maths(self) -> Maths | None:
        """What the dice make under the teacher's formula, if she gave one."""
        return _maths(self.make, self.faces, self.lowest, self.highest, self.shown_as) if self.make else None

    @property
    def notes(self) -> list[Note]:
        if not self.make:
            return []
        example = self.maths.example
        sides = dict.fromkeys(map(as_typed, (str(example), self.maths.written(example.number))))  # Not "3/4 = 3/4".
        return [Note("formula.read_as", "make", formula=self.make, dice=[*example.dice], made=" = ".join(sides))]


def die_of(text: str) -> Die:
    """The faces that are typed as "1-10", "1 to 10" or "4,5,6", lowest first. Raises ValueError."""
    if len(text) > limits.FORMULA_LENGTH:
        raise ValueError
    faces: list[int] = []
    for part in re.split(r"\s*[,;]\s*|\s+", re.sub(r"\s*([-–−]|to|\.\.)\s*", "-", text.strip().lower())):
        if not (found := re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?", part)):
            raise ValueError
        low, high = sorted(map(int, (found[1], found[2] or found[1])))
        faces += range(low, high + 1)
    return tuple(sorted(faces))


def faces_text(die: Die) -> str:
    return f"{die[0]}-{die[-1]}" if die[-1] - die[0] == len(die) - 1 else ",".join(map(str, die))


@concerning("make")
def check_numbers(maths: Maths, fewest: int, most: int, or_else: Message | None = None) -> None:
    """Refuses maths that makes too few numbers for a game, or too many or too long, and says what would do.

    `or_else` tells of another game, for too many.
    """
    is_quick = len(maths.die) ** len(maths.dice) <= QUICK_ROLLS
    if not is_quick and len(replace(maths, die=maths.die[: len(TEN_SIDED)]).numbers) > most:
        remedies = [*_fewer_faces(maths, fewest, most), Message("formula.set_a_highest")]
        raise BadInput("formula.far_too_many", most=most, remedies=remedies)
    numbers = maths.numbers
    if len(numbers) > most:
        remedies = [*_highest(maths, fewest, most), *_fewer_faces(maths, fewest, most), *filter(None, [or_else])]
        remedies = remedies or [Message("formula.try_another")]
        raise BadInput("formula.too_many", count=len(numbers), most=most, remedies=remedies)
    if len(numbers) < fewest:
        raise BadInput("formula.too_few", count=len(numbers), fewest=fewest, remedies=_for_more(maths, fewest, most))
    if long := too_long(maths, numbers):
        raise BadInput("formula.long_numbers", number=long[:30], most=limits.NUMBER_LENGTH)


def too_long(maths: Maths, numbers: Iterable[Number]) -> str | None:
    """The first of these that a square has no room for, as it is typed. A fraction's top takes no width."""
    typed = (as_typed(maths.written(number)) for number in numbers)
    return next((each for each in typed if len(re.sub(r" ?\d+/", "", each)) > limits.NUMBER_LENGTH), None)


def _suits(maths: Maths, fewest: int, most: int) -> bool:
    return fewest <= len(maths.numbers) <= most and not too_long(maths, maths.numbers)


def _highest(maths: Maths, fewest: int, most: int) -> list[Message]:
    """The highest limit that would do, if any would."""
    kept = list(takewhile(lambda number: not too_long(maths, [number]), maths.numbers[:most]))
    return [_setting("highest", maths.notation.as_data(Fraction(kept[-1])))] if len(kept) >= fewest else []


def _fewer_faces(maths: Maths, fewest: int, most: int) -> list[Message]:
    """The most of the die's faces, from its lowest, that would do."""
    found = []
    for count in range(2, len(maths.die)):
        fewer = replace(maths, die=maths.die[:count])
        if len(fewer.numbers) > most:
            break
        if _suits(fewer, fewest, most):
            found = [_setting("faces", faces_text(fewer.die))]
    return found


def _for_more(maths: Maths, fewest: int, most: int) -> list[Message]:
    """Each change that would make enough numbers."""

    def would_do(changed: Maths) -> bool:
        return len(changed.die) ** len(changed.dice) <= QUICK_ROLLS and _suits(changed, fewest, most)

    left_out = {
        "highest": replace(maths, highest=None),
        "lowest": replace(maths, lowest=0),
        "shown-as": replace(maths, shown_as=None),
    }
    remedies = [Message("formula.leave_out", rule=Flag(name)) for name, each in left_out.items() if would_do(each)]
    if would_do(below_zero := replace(maths, lowest=-(10**limits.NUMBER_LENGTH))) and below_zero.numbers[0] < 0:
        remedies.append(_setting("lowest", below_zero.notation.as_data(Fraction(below_zero.numbers[0]))))
    dice = [SIX_SIDED, TEN_SIDED] if maths.formula.dice_as_digits else [each for each in SOLD if each != TENS]
    if die := next((each for each in dice if would_do(replace(maths, die=each))), None):
        remedies.append(_setting("faces", faces_text(die)))
    return [*remedies, Message("formula.try_another")]


def _setting(name: str, value: object) -> Message:
    return Message("formula.set", rule=Flag(name), value=f'"{value}"' if " " in str(value) else str(value))


@lru_cache(maxsize=8)
def _maths(make: str, faces: str | None, lowest: object, highest: object, shown_as: Form | None) -> Maths:
    """Rules with the same arithmetic share one Maths, and so all that has been worked out for it."""
    read, die = formula(make), die_of(faces) if faces else SIX_SIDED
    low, high = read_number(lowest or 0), None if highest is None else read_number(highest)
    if read.dice_as_digits and die[-1] not in TEN_SIDED:
        raise BadInput("formula.digits_under_ten", "faces", numeral=read.dice_as_digits[0], face=die[-1])
    if high is not None and high < low:
        raise BadInput("formula.highest_too_low", "highest", lowest=str(lowest or 0), highest=str(highest))
    return Maths(read, die, low, high, shown_as)
