"""The signs and words of arithmetic that differ between languages, such as the decimal point.

A written number or working holds a mark in place of each. A phrase, or the font of a picture, then puts in its own
language's. Marks are private characters, so the "4.2" or "1/2" of a teacher's title stays as she typed it.
"""

import re
from typing import NamedTuple

NO_BREAK = "\N{NO-BREAK SPACE}"
OVER = "\N{FRACTION SLASH}"  # What stands on each side of it is stacked.


class Signs(NamedTuple):
    """One language's signs. Each is the block of its name in `grammar.j2`."""

    decimal_point: str = "."
    per_cent: str = "%"
    divided_by: str = "÷"
    part_of: str = "of"
    or_else: str = "or"
    remainder_of: str = "remainder of"
    to_nearest: str = "to nearest"

    def put_in(self, text: str) -> str:
        """The text with these signs in place of its marks."""
        if self.decimal_point == ",":  # 0,2, 0,3 could not be read.
            text = BEFORE_A_DECIMAL.sub(";", text)
        return ANY_MARK.sub(lambda mark: self[MARKS.index(mark[0])], text)


ENGLISH = Signs()
MARKS = Signs(*(chr(0x10FFF0 + place) for place in range(len(ENGLISH))))
BEFORE_A_DECIMAL = re.compile(rf"(?<=[\d>%{MARKS.per_cent}]),(?= (<b>)?−?\d+{MARKS.decimal_point})")  # In a list.
ANY_MARK = re.compile(f"[{''.join(MARKS)}]")
_NUMERAL = f"[0-9a-d?]+(?:[.,{MARKS.decimal_point}][0-9a-d?]+)?"
_SIDE = rf"\([^(){OVER}]*\)|{_NUMERAL}"
# A question mark after a bottom's digits ends a question, and is not a gap.
STACKED = re.compile(rf"({_SIDE}){OVER}({_SIDE})(?<![0-9]\?)")


def as_typed(text: str) -> str:
    """Written arithmetic as plain English text, for files and the terminal: "2 1/4"."""
    return ENGLISH.put_in(text).replace(OVER, "/").replace(NO_BREAK, " ")


def sides_of(fraction: re.Match[str]) -> list[str]:
    """The top and the bottom of a fraction that `STACKED` found. Its line does the work of their brackets."""
    return [side.strip("()") for side in fraction.groups()]
