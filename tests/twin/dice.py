"""What dice make under a formula, and how those numbers are written."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache, cached_property
from itertools import permutations, product

from tests.twin.formula import NoNumber, Refused, branches, letters_in, numbers_in, read, value


def number(written):
    """A number as an English page or kitgen's JSON has it."""
    if isinstance(written, int | Fraction):
        return Fraction(written)
    text = written.replace("−", "-")
    if text.startswith("-"):
        return -number(text[1:])
    if text.endswith("%"):
        return Fraction(text[:-1]) / 100
    return sum(map(Fraction, text.split()))


def read_faces(typed):
    if run := re.fullmatch(r" *([0-9]{1,3}) *- *([0-9]{1,3}) *", typed):
        faces = range(int(run[1]), int(run[2]) + 1)
    elif re.fullmatch(r" *[0-9]{1,3} *(, *[0-9]{1,3} *)*", typed):
        faces = [int(face) for face in typed.split(",")]
    else:
        raise Refused("faces")
    if len(typed) > 200 or not 2 <= len(set(faces)) == len(faces) <= 20 or max(faces) > 100:
        raise Refused("faces")
    return tuple(sorted(faces))


def places_of(exact):
    """The decimal places that a number needs, or None if they never end."""
    under = exact.denominator
    return next((places for places in range(under.bit_length()) if 10**places % under == 0), None)


def in_places(exact, places):
    digits = str(int(exact * 10**places)).rjust(places + 1, "0")
    return f"{digits[:-places]}.{digits[-places:]}" if places else digits


class Dice:
    def __init__(self, make, faces="1-6", lowest=0, highest=None, shown_as=None, **_other_rules):
        self.choices = read(make)
        self.letters = letters_in(self.choices[0])
        self.faces = read_faces(faces)
        self.lowest = number(lowest)
        self.highest = None if highest is None else number(highest)
        unrounded = [branch for choice in self.choices if choice[0] != "~" for branch in branches(choice)]
        self.denominators = {branch[2] for branch in unrounded if branch[0] == "/"}
        self.shown_as = shown_as or ("fraction" if self.denominators else "decimal")
        self.in_order = cache(self._in_order)

        numerals = [digits for choice in self.choices for digits in numbers_in(choice)]
        self.side_by_side = any(len(digits) > 1 and re.search("[a-d]", digits) for digits in numerals)
        if self.side_by_side and max(self.faces) > 9:
            raise Refused("faces")

    def _in_order(self, dice):
        """The numbers that dice make when the first is a, the next is b, and so on."""
        made = set()
        for choice in self.choices:
            try:
                made.add(value(choice, dict(zip(self.letters, dice, strict=True))))
            except NoNumber:
                continue
        return {n for n in made if self._is_allowed(n)}

    def _is_allowed(self, made):
        if made < self.lowest or (self.highest is not None and made > self.highest):
            return False
        return self.shown_as == "fraction" or places_of(made) is not None

    def makes(self, roll):
        """The numbers that a roll makes, whichever die is which."""
        return {made for dice in set(permutations(roll)) for made in self.in_order(dice)}

    def rolls(self, count):
        """Each roll of so many dice, sorted, and how many ordered rolls come to it."""
        return Counter(tuple(sorted(roll)) for roll in product(self.faces, repeat=count))

    @cached_property
    def offers(self):
        """How many ordered rolls offer each number, lowest first."""
        offers = Counter()
        for roll, ways in self.rolls(len(self.letters)).items():
            for made in self.makes(roll):
                offers[made] += ways
        return dict(sorted(offers.items()))

    @cached_property
    def numbers(self):
        return list(self.offers)

    def check_lengths(self, numbers):
        """A fraction's top stands over its bottom, so it takes no width."""
        if any(len(re.sub(" ?[0-9]+/", "", self.written(n))) > 7 for n in numbers):
            raise Refused("long")

    def written(self, exact):
        """A number as English pages print it."""
        return "−" * (exact < 0) + self._unsigned(abs(exact))

    def in_json(self, exact):
        return int(exact) if exact.denominator == 1 else self.written(exact)

    @cached_property
    def alike(self):
        """The numbers that are all written in one way."""
        return self.numbers

    @cached_property
    def _places(self):
        return max(map(places_of, self.alike))

    def _unsigned(self, exact):
        if self.shown_as == "percent":
            return in_places(exact * 100, max(self._places - 2, 0)) + "%"
        if self.shown_as == "decimal":
            return in_places(exact, self._places)

        whole, part = divmod(exact, 1)
        if not part:
            return str(whole)
        under = self._kept_denominator or part.denominator
        return f"{whole} {part * under}/{under}".removeprefix("0 ")

    @cached_property
    def _kept_denominator(self):
        under, *others = self.denominators or [("none",)]
        if others or under[0] != "number" or not under[1].isdigit():
            return None
        kept = int(under[1])
        return kept if all((n * kept).denominator == 1 for n in self.alike) else None
