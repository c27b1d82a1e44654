"""The one shape that every format of class list is read into."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from kit import limits
from kit.errors import BadInput
from kit.inputs.sources import InputFile
from kit.inputs.text import one_line

MOST_COLUMNS = 2_000
UNSAVED = "#UNSAVED!"  # Stands for a formula that was saved without its value.


class Row(NamedTuple):
    number: int  # As a spreadsheet or an editor shows it.
    cells: Sequence[str]
    hidden: bool = False
    struck: frozenset[int] = frozenset()  # The columns whose text is struck out.
    spans: Mapping[int, int] = MappingProxyType({})  # How many columns each merged cell covers.
    typed: str = ""  # The line that it was split from, in a text file.
    comments: Mapping[int, str] = MappingProxyType({})  # By column, in an OpenDocument sheet.

    def raw(self, column: int | None) -> str:
        return self.cells[column].strip() if column is not None and column < len(self.cells) else ""

    def cell(self, column: int | None) -> str:
        return one_line(text) if (text := self.raw(column)) else ""

    @property
    def filled(self) -> list[int]:
        return [n for n, cell in enumerate(self.cells) if cell.strip()]


def filled_columns(rows: Iterable[Row]) -> list[int]:
    """The columns that have anything in them."""
    return sorted({n for row in rows for n in row.filled})


class Sheet(NamedTuple):
    name: str
    rows: Callable[[], list[Row]]  # Read only if it is wanted.
    is_open: bool = False
    hidden: bool = False


class Budget:
    """Counts rows and cells as they are read, since a small file can declare billions."""

    def __init__(self, file: InputFile) -> None:
        self._file, self._rows, self._cells = file, 0, 0

    def spend(self, rows: int, cells: int) -> None:
        self._rows += rows
        self._cells += cells
        if self._rows > limits.CLASS_LIST_ROWS or self._cells > limits.CLASS_LIST_CELLS:
            raise BadInput(
                "class.too_many_rows",
                file=self._file,
                rows=limits.CLASS_LIST_ROWS,
                cells=limits.CLASS_LIST_CELLS,
                pupils=limits.PUPILS,
            )


def filled_rows(file: InputFile, rows: Iterable[Row]) -> list[Row]:
    budget, kept = Budget(file), []
    for row in rows:
        if "".join(row.cells).strip():
            kept.append(row._replace(cells=row.cells[:MOST_COLUMNS]))
            budget.spend(1, len(kept[-1].cells))
    return kept


def as_shown(number: float, number_format: str) -> str:
    """A workbook's number as text. It holds 100% as 1, which must not be taken for a score of 1."""
    return f"{number * 100:.15g}%" if "%" in number_format else f"{number:.15g}"


def whole_number(text: str | None, most: int) -> int:
    """A count that a file declares, such as of repeats: at least 1, and never more than `most`."""
    digits = (text or "").strip()
    if not digits.isdecimal():
        return 1
    return most if len(digits) > len(str(most)) else max(1, min(int(digits), most))
