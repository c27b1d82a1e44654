"""The classes in one file: by a column such as Class, or by the title over each table."""

import re
from collections.abc import Mapping, Sequence

from kit.errors import BadInput
from kit.inputs.class_lists.columns import Columns, column_named, listed_columns
from kit.inputs.class_lists.names import ERROR
from kit.inputs.class_lists.table import Row, filled_columns
from kit.inputs.class_lists.vocabulary import names_a_class, pattern, words
from kit.inputs.sources import InputFile

MOST_LISTED = 30
LONGEST = 60


class Grouping:
    def __init__(self, column: int | None, by_row: Mapping[int, str]) -> None:
        self.column = column  # None where titles name the classes.
        self._by_row = by_row

    def of(self, row: Row) -> str:
        return self._by_row.get(row.number, "")

    def names(self, rows: Sequence[Row]) -> list[str]:
        """The classes of these rows, in the file's order, each under its first spelling."""
        found: dict[str, str] = {}
        for name in filter(None, map(self.of, rows)):
            found.setdefault(key(name), name)
        return list(found.values())


def key(group: str) -> str:
    """A class's name for comparing: the same for "Class 4B", "4 b" and "4B"."""
    spelled = words(group)
    return re.sub(rf"^{pattern('class').pattern} ", "", spelled).replace(" ", "") or group


def by_titles(columns: Columns) -> Grouping:
    by_row, current = {}, ""
    for row in (*columns.outline.above, *columns.rows):
        if len(filled := row.filled) == 1 and names_a_class(title := row.cell(filled[0])):
            current = title[:LONGEST]
        by_row[row.number] = current
    return Grouping(None, by_row)


def groupings(columns: Columns, meaning: str) -> list[Grouping]:
    return [by_column(columns, n) for n in columns.telling(meaning)]


def by_column(columns: Columns, column: int) -> Grouping:
    cells = {row.number: row.cell(column)[:LONGEST] for row in columns.rows}
    return Grouping(column, {number: cell for number, cell in cells.items() if not ERROR.fullmatch(cell)})


def by_chosen_column(file: InputFile, columns: Columns, wanted: str) -> Grouping:
    filled = filled_columns(columns.rows)
    if (column := column_named(columns, wanted, filled)) is None:
        listed = listed_columns(columns, filled)
        raise BadInput("columns.no_group_column", "group-column", file=file, wanted=wanted, columns=listed)
    return by_column(columns, column)


def having(file: InputFile, group: str, choices: Sequence[Grouping], rows: Sequence[Row]) -> Grouping:
    """The first way of grouping these pupils that has this class."""
    for each in choices:
        if key(group) in map(key, each.names(rows)):
            return each
    names = next(filter(None, (each.names(rows) for each in choices)), [])
    if not names:
        raise BadInput("columns.no_groups", "group", file=file)
    raise BadInput("columns.no_such_group", "group", file=file, group=group, groups=names[:MOST_LISTED])
