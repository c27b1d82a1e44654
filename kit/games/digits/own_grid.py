"""A teacher's own board: rows of numbers, as lists or as she types or pastes them."""

import re
from collections.abc import Sequence
from contextlib import suppress

from kit.engine.options import Values
from kit.errors import BadInput
from kit.maths.making import Maths
from kit.maths.numbers import WHOLE, Notation, Number, read_number
from kit.maths.signs import as_typed
from kit.messages import Message

OwnGrid = tuple[tuple[int | str, ...], ...]  # As TOML holds it: a whole number, or else text such as "1/2".

MOST_SQUARES = 144
LONGEST_SIDE = 15  # So many squares, in rows of ten, have this many rows.
LONGEST_TEXT = 5_000
FEW_ENOUGH_TO_LIST = 24


class RowsOfNumbers(Values):
    metavar = '"N N N; N N N; ..."'
    annotation = "str | Sequence[Sequence[float | str]]"
    control = "grid"

    def wanted(self, option: str) -> Message:
        return Message("digits.grid_wanted")

    def accept(self, value: object) -> OwnGrid:
        rows = _typed_rows(value) if isinstance(value, str) else value
        if not isinstance(rows, list | tuple) or not rows:
            raise ValueError
        if not all(row and isinstance(row, list | tuple) for row in rows):
            raise ValueError
        _check_shape([len(row) for row in rows])
        return as_grid([[_read(each, place) for each in row] for place, row in enumerate(rows, 1)], WHOLE)


def as_grid(rows: Sequence[Sequence[Number]], notation: Notation) -> OwnGrid:
    return tuple(map(tuple, notation.as_data(rows)))


def numbers_in(grid: OwnGrid, maths: Maths) -> list[list[Number]]:
    """The grid's rows. Each number must be one that the dice make."""
    rows, made = [[maths.notation.proper(read_number(each)) for each in row] for row in grid], set(maths.numbers)
    for place, row in enumerate(rows, 1):
        for number in row:
            if number not in made:
                shown = as_typed(maths.written(number))
                raise BadInput("digits.never_made", "grid", row=place, number=shown, instead=_instead(number, maths))
    return rows


def _instead(number: Number, maths: Maths) -> list[str]:
    """All that the dice make, or of very many, the nearest."""
    nearest = sorted(maths.numbers, key=lambda each: abs(float(each - number)))
    offered = nearest if len(nearest) <= FEW_ENOUGH_TO_LIST else nearest[:3]
    return [as_typed(maths.written(each)) for each in sorted(offered)]


def _typed_rows(text: str) -> list[list[str]]:
    """Rows are parted by semicolons or new lines, or are in square brackets, as in a file."""
    if len(text) > LONGEST_TEXT:
        raise _too_large()
    text = re.sub(r"\s+%", "%", re.sub(r"[\[\"']", "", re.sub(r"\]\s*,?", ";", text)))
    rows = [row for line in re.split(r"[;\r\n]", text) if (row := line.strip().strip(",|").strip())]
    between = _between_numbers(rows)
    return [[cell.strip() for cell in re.split(between, row)] for row in rows]


def _between_numbers(rows: Sequence[str]) -> str:
    """What parts a row's numbers. A space may instead be inside 1 1/2, and a comma inside 0,5."""
    text = ";".join(rows)
    if re.search(r"[\t|]", text):
        return r"[\t|]+"
    if "," in text and "/" in text:
        return ","
    if ", " in text:
        return r",\s+"
    return r"\s+" if re.search(r"\s", text) else ","


def _read(cell: object, row: int) -> Number:
    with suppress(ValueError):
        return read_number(cell)
    raise BadInput("digits.not_a_number", row=row, cell=cell)


def _check_shape(lengths: Sequence[int]) -> None:
    """Only the row at one end may be short, as it may be on a board that is in order."""
    if max(len(lengths), *lengths) > LONGEST_SIDE or sum(lengths) > MOST_SQUARES:
        raise _too_large()
    usual = max(lengths, key=lambda length: (lengths.count(length), length))
    odd = [place for place, length in enumerate(lengths, 1) if length != usual]
    if odd and (odd not in ([1], [len(lengths)]) or max(lengths) > usual):
        raise BadInput("digits.uneven", row=odd[0], count=lengths[odd[0] - 1], usual=usual)


def _too_large() -> BadInput:
    return BadInput("digits.grid_too_large", squares=MOST_SQUARES, side=LONGEST_SIDE)
