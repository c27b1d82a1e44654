"""A number as a skill's picture is given it: how much it is, how it is written, and whether it is the pupil's to give.

Each such picture is a function of the wording and some of these. `skills/pictures.py` lists them.
"""

from typing import NamedTuple

from kit.maths.numbers import Number
from kit.page.shapes import PUPIL_TYPE, Picture, Size
from kit.pictures import art
from kit.pictures.equations import box


class CannotDraw(Exception):
    """The numbers do not suit the picture, as 35 does not suit two ten frames."""


class Shown(NamedTuple):
    value: Number
    text: str  # As it is written. It is "?" for a number that is hidden, and empty for one that has no label.
    room: Size | None = None  # Of a box that holds any of the problem's answers, if this is one.
    parts: int = 1  # The bottom of a fraction as it is written: 8 for 2/8, and 100 for 25%.

    @property
    def is_asked(self) -> bool:
        """Whether the pupil writes, draws or marks it. It then belongs among a picture's `answers`."""
        return self.room is not None

    def label(self, points: float = PUPIL_TYPE, bold: bool = False) -> Picture:
        """The number, or a box to write it in."""
        return box(self.text, *self.room) if self.room else art.sign(self.text, points, bold)

    def count(self, most: int, least: int = 0, of: Number = 1) -> int:
        """How many ones it is, or how many `of` another size. Raises CannotDraw unless that is whole and in range."""
        count, rest = divmod(self.value, of)
        if rest or not least <= count <= most:
            raise CannotDraw
        return count


NONE, ONE = Shown(0, ""), Shown(1, "")  # For arguments that may be left out.
