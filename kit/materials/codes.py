"""A sheet's code, such as K47. With the seed and the day it stands for one sheet, whoever else is in the class."""

import re
from hashlib import sha256
from typing import NamedTuple

from kit.teaching.levels import LEVELS

LETTERS = "ACDEFHJKMNPRTUVWXY"  # None is taken for a digit or another letter.
# By a code's digits, how many codes there are. Each is a prime, so that multiplying shuffles them and loses none.
CODES = {2: 1_789, 4: 179_999}


class Which(NamedTuple):
    """Which sheet of a day it is."""

    level: int
    number: int  # From 0 among a level's shared sheets; or the number of the pupil whose own it is.


def code_of(which: Which, seed: int | None, day: int) -> str:
    """The code of a sheet: a letter and digits, which cannot spell anything or give the level away."""
    place = which.number * len(LEVELS) + LEVELS.index(which.level)
    digits = next(digits for digits, codes in CODES.items() if place < codes)
    times, plus = _shuffle(seed, day, CODES[digits])
    number, letter = divmod((place * times + plus) % CODES[digits], len(LETTERS))
    return f"{LETTERS[letter]}{number:0{digits}}"


def sheet_with(code: str, seed: int | None, day: int) -> Which | None:
    """The sheet that has this code, if any has."""
    if not re.fullmatch(rf"[{LETTERS}]([0-9]{{2}}|[0-9]{{4}})", code := code.upper()):
        return None
    codes, shuffled = CODES[len(code) - 1], int(code[1:]) * len(LETTERS) + LETTERS.index(code[0])
    times, plus = _shuffle(seed, day, codes)
    number, level = divmod((shuffled - plus) * pow(times, -1, codes) % codes, len(LEVELS))
    return which if code_of(which := Which(LEVELS[level], number), seed, day) == code else None


def _shuffle(seed: int | None, day: int, codes: int) -> tuple[int, int]:
    rest, plus = divmod(int.from_bytes(sha256(f"{seed}/{day}".encode()).digest()), codes)
    return codes // 10 + rest % (codes * 4 // 5), plus  # Far from 1, or the levels' codes would be neighbours.
