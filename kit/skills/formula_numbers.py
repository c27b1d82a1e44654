"""The numbers of one recipe of a worksheet's formula, as a skill's file would name them and choose them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from random import Random
from typing import NamedTuple

from kit.maths.dice import TEN_SIDED, Die
from kit.maths.expressions import expressions
from kit.maths.formulas import ROUNDED, Brackets, Numeral, Operation, Term, bare, letters_in, within
from kit.maths.numbers import Form, Number
from kit.maths.reckoning import Values, reckoner
from kit.maths.working_out import must_be_whole
from kit.skills.entries import Table
from kit.skills.numbers import WHERE, Numbers

RESULT = "result"
NONE, SOME, ALL = "none", "some", "all"
SAMPLE, TRIES = 100, 8_000
FEWEST_FOUND = 12  # In so many tries. Rarer numbers would take too long to find for a class.
ENOUGH = 15  # Different problems.
RARE = 10  # Where fewer than one try in so many succeeds, a pool of numbers is found once.
POOL = 400
LONGEST_STACKED = 4  # Digits. A longer number has a sign between its thousands.
SMALL_DIGIT = 4
UNDOING = {"+": "({0}) - {1}", "-": "{1} - ({0})", "x": "({0}) ÷ {1}"}  # From a result and the first number.


class Dice(NamedTuple):
    """What a formula's letters may be, and which results count."""

    faces: Die
    lowest: Number
    highest: Number | None
    shown_as: Form | None
    regroup: str | None


class Recipe:
    """Each numeral that has letters gets a name, and so does the result."""

    def __init__(self, term: Term, dice: Dice) -> None:
        self.term, self.dice = bare(term), dice
        self._steps = [each for each in within(self.term) if isinstance(each, Operation)]
        self._uses = Counter(each for each in within(self.term) if isinstance(each, Numeral) and letters_in(each))
        self.names = {each: f"n{place}" for place, each in enumerate(self._uses, 1)}
        self.signs = {each.sign for each in self._steps}

    def text(self, term: Term | None = None, gap: Numeral | None = None) -> str:
        """It, or a part of it, as a skill's sentence has it."""
        match term := term or self.term:
            case Numeral(digits):
                return f"[{self.names[term]}]" if term == gap else self.names.get(term, digits)
            case Brackets(inside):
                return f"({self.text(bare(inside), gap)})"
        left, right = (
            f"({self.text(each, gap)})" if _needs_brackets(each, term) else self.text(each, gap)
            for each in (term.left, term.right)
        )
        return f"{left} {'÷' if _cannot_be_stacked(term) else term.sign} {right}"

    def written(self, name: str) -> str:
        """A number of this name, in the form that the results have."""
        if self.form == "percent":
            return f"{{100 x {name}}}%"
        if self.form == "decimal" and self.sign == ROUNDED and "." in (step := self.text().split()[-1]):
            return f"places({name}, {len(step.partition('.')[2])})"
        if self.form == "decimal" or (name == RESULT and f"is_whole({self.text()})" in self.table[WHERE]):
            return name
        bottom, *others = {self.text(each.right) for each in self._steps if each.sign == "/"} or [""]
        keeps_it = bottom.isdigit() and not others and not self.is_one_number and self._is_in_parts_of_one_size
        return f"mixed({name} x {bottom}, {bottom})" if keeps_it else f"fraction({name})"

    @property
    def form(self) -> Form:
        return self.dice.shown_as or ("fraction" if "/" in self.signs and ROUNDED not in self.signs else "decimal")

    @property
    def is_one_number(self) -> bool:
        """Whether there is nothing to work out but another way to write it."""
        return isinstance(self.term, Numeral) or (self.sign == "/" and bool(self.operands))

    @property
    def sign(self) -> str:
        """Of its last step."""
        return self.term.sign if isinstance(self.term, Operation) else ""

    @cached_property
    def operands(self) -> list[Numeral]:
        """The numerals, if it is one operation on two of them, or a sum of several."""
        numerals = [each for each in within(self.term) if isinstance(each, Numeral)]
        if self.sign == "x":  # The longer stands on top in columns.
            numerals.sort(key=length_of, reverse=True)
        return numerals if len(self._steps) == 1 or self.signs == {"+"} else []

    @property
    def once_only(self) -> list[Numeral]:
        """The numerals with letters that stand in just one place."""
        return [each for each, uses in self._uses.items() if uses == 1]

    @cached_property
    def regroupings(self) -> str | None:
        """How many it needs in columns. None, if it is not a sum that can be worked so."""
        if not self.operands:
            return None
        listed, is_long = ", ".join(map(self.text, self.operands)), max(map(length_of, self.operands)) > 1
        is_whole = all("." not in each.digits for each in self.operands)
        functions = {
            "+": "carries",
            "-": self.dice.lowest >= 0 and "exchanges",
            "x": is_long and "carries_times",
            "÷": is_long and is_whole and must_be_whole(self.term) and "carries_dividing",
        }
        return f"{function}({listed})" if (function := functions.get(self.sign)) else None

    def regrouping(self, is_wanted: bool) -> str:
        """The condition for a problem that regroups, or for one that does not."""
        if is_wanted or self.sign != "x":
            return f"{self.regroupings} {'>' if is_wanted else '='} 0"
        # This also counts what is carried out of the last column, and in adding the rows.
        first, second = map(self.text, self.operands)
        return f"digit_sum({first}) x digit_sum({second}) = digit_sum({RESULT})"

    @property
    def table(self) -> Table:
        return self._settled[0]

    @property
    def sample(self) -> Sequence[Values]:
        """Some ways to choose its numbers. There are none if they are too hard to find."""
        return self._settled[1]

    def of_the_sample(self, text: str) -> list[Number]:
        return [*map(reckoner(expressions(text)[0]), self.sample)]

    def is_common(self, condition: str, one_in: int) -> bool:
        return one_in * sum(map(bool, self.of_the_sample(condition))) >= len(self.sample)

    def can_meet(self, condition: str) -> bool:
        if self.pool:
            return any(self.of_the_sample(condition))
        return len(_some_of(self.table, {WHERE: condition}, most=FEWEST_FOUND)) == FEWEST_FOUND

    @cached_property
    def pool(self) -> Sequence[Values]:
        """Different ways to choose its numbers, if they are slow to find."""
        if len(_some_of(self.table, tries=SAMPLE * 2)) * RARE > SAMPLE * 2:
            return ()
        return [*{tuple(each.values()): each for each in _some_of(self.table, most=POOL, tries=2 * TRIES)}.values()]

    @cached_property
    def _settled(self) -> tuple[Table, list[Values]]:
        """It leaves out problems that teach little, such as × 1, if enough others remain."""
        found = _some_of(table := self._table(is_fussy=True))
        if len({tuple(each.values()) for each in found}) < ENOUGH:
            found = _some_of(table := self._table(is_fussy=False))
        return table, found if len(found) >= FEWEST_FOUND else []

    def _table(self, is_fussy: bool) -> Table:
        faces, regroup = self.dice.faces, self.dice.regroup
        table: dict[str, object] = {RESULT: f"({self.text()})"}
        for numeral, name in self.names.items():
            # Large digits nearly always carry, so it would take long to find a product with none.
            stays_small = is_fussy and regroup == NONE and self.sign == "x" and length_of(numeral) > 1
            its_faces = [each for each in faces if each <= SMALL_DIGIT or not stays_small]
            if self._is_any_number(numeral) and not stays_small:
                table[name] = self._span(numeral)
                continue
            table[name] = _from_digits(numeral)
            table |= {letter: _listed(its_faces) for letter in letters_in(numeral)}
        where = [*self._conditions(), *(self._worth_asking() if is_fussy else ())]
        return {**table, WHERE: [*where, *([self.regrouping(regroup == ALL)] if regroup in (NONE, ALL) else [])]}

    def _is_any_number(self, numeral: Numeral) -> bool:
        """Whether every whole number of its length will do, so that it need not be chosen digit by digit."""
        letters = Counter(letter for each in self.names for letter in each.digits if letter.isalpha())
        is_free = all(letters[each] == 1 for each in numeral.digits)
        return is_free and len(numeral.digits) > 1 and self.dice.faces == TEN_SIDED

    def _span(self, numeral: Numeral) -> str:
        """Those of its length. Where it can, it keeps to those that divide exactly, or give a result in range."""
        first, last = 10 ** (len(numeral.digits) - 1), 10 ** len(numeral.digits) - 1
        for step in self._steps if numeral in self.once_only else ():
            left, sign, right = step
            if must_be_whole(step) and left == numeral and isinstance(right, Numeral) and "." not in right.digits:
                return f"up({first}, {self.text(right)}) to {last} by {self.text(right)}"
            if step is self.term and right == numeral and sign in UNDOING and isinstance(left, Numeral):
                limits = (self.dice.lowest, self.dice.highest)[:: -1 if sign == "-" else 1]
                low, high = (each is not None and UNDOING[sign].format(each, self.text(left)) for each in limits)
                start = f"largest({first}, up({low}, 1))" if low else first
                end = f"smallest({last}, down({high}, 1))" if high else last
                return f"{start} to {end}"
        return f"{first} to {last}"

    def _conditions(self) -> Iterator[str]:
        yield f"{RESULT} >= {self.dice.lowest}"
        if self.dice.highest is not None:
            yield f"{RESULT} <= {self.dice.highest}"
        if self.form != "fraction" and "/" in self.signs:
            yield f"is_whole({RESULT} x 10000)"
        if self.form == "fraction" and self.sign == "/" and self.is_one_number:
            top, bottom = map(self.text, self.operands)
            yield f"{top} >= {bottom} or hcf(100 x {top}, 100 x {bottom}) > 100"  # It is not yet at its simplest.
        yield from (f"is_whole({self.text(each)})" for each in self._steps if must_be_whole(each))
        for numeral in self.names:
            if length_of(numeral) > 1 and numeral.digits[0].isalpha():
                yield f"{self.names[numeral]} >= {10 ** (numeral.digits + '.').index('.') // 10}"

    def _worth_asking(self) -> Iterator[str]:
        yield f"{RESULT} != 0"
        for numeral, name in self.names.items():
            yield f"{numeral.digits[-1] if '.' in numeral.digits and numeral.digits[-1].isalpha() else name} != 0"
        if self.sign == "x" and self.operands and (by := self.operands[1]).digits.isalpha():
            # Every long multiplication then has as many rows.
            yield from (f"digit({self.text(by)}, {10**place}) != 0" for place in range(length_of(by) - 1))
        for step in self._steps:
            left, right = self.text(step.left), self.text(step.right)
            if step.sign in ("x", "of", "÷", "rem"):
                yield from (f"{self.text(each)} != 1" for each in (step.left, step.right) if letters_in(each))
            if step.sign in ("÷", "rem") and (step.sign == "rem" or must_be_whole(step)):
                yield f"{left} > {right}"
            if step.sign == "/" and letters_in(step.right):
                yield f"{right} > 1" if self.is_one_number else f"{left} < {right}"
            if step.sign == "of":
                yield f"is_whole({self.text(step)})"
            if step.sign == ROUNDED:
                yield f"{left} != {RESULT}"

    @property
    def _is_in_parts_of_one_size(self) -> bool:
        """Whether it only adds and subtracts whole numbers and their fractions."""
        has_points = any("." in each.digits for each in within(self.term) if isinstance(each, Numeral))
        return self.signs <= {"+", "-", "/"} and not has_points and not any(map(_cannot_be_stacked, self._steps))


def length_of(numeral: Numeral) -> int:
    return len(numeral.digits.replace(".", ""))


def _some_of(*tables: Table, most: int = SAMPLE, tries: int = TRIES) -> list[Values]:
    chooser, rng = Numbers(*tables).chooser([RESULT]), Random(0)
    return [*islice(filter(None, (chooser.any(rng) for _ in range(tries))), most)]


def _listed(faces: Sequence[int]) -> str:
    is_a_range = len(faces) > 1 and faces[-1] - faces[0] == len(faces) - 1
    return f"{faces[0]} to {faces[-1]}" if is_a_range else ", ".join(map(str, faces)) or "1 to 0"


def _from_digits(numeral: Numeral) -> str:
    wholes, _, decimals = numeral.digits.partition(".")
    digits = enumerate(reversed(wholes + decimals))
    total = " + ".join(f"{10**place} x {digit}" if place else digit for place, digit in digits)
    return f"places(({total}) ÷ {10 ** len(decimals)}, {len(decimals)})" if decimals else total


def _cannot_be_stacked(term: Term) -> bool:
    """Whether it is a fraction that holds brackets, fractions or long numbers, and so is printed as a division."""
    if not isinstance(term, Operation) or term.sign != "/":
        return False
    return any(
        len(each.digits) > LONGEST_STACKED
        if isinstance(each, Numeral)
        else isinstance(each, Brackets) or each.sign in ("/", "rem")
        for side in (term.left, term.right)
        for each in within(bare(side))
    )


def _needs_brackets(part: Term, whole: Operation) -> bool:
    """Where "remainder of" would reach too far, or a fraction has become a division."""
    if not isinstance(part, Operation):
        return False
    return "rem" in (part.sign, whole.sign) or _cannot_be_stacked(part)
