"""From a table to its pupils, each with the row that they came from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kit import limits
from kit.errors import BadInput, within
from kit.inputs.class_lists import groups
from kit.inputs.class_lists.columns import Columns
from kit.inputs.class_lists.names import ERROR, Name, name_in
from kit.inputs.class_lists.remarks import with_initials
from kit.inputs.class_lists.skipping import LEFT, STRUCK, TITLE, Sieve, repeats_headings
from kit.inputs.class_lists.table import UNSAVED, Row
from kit.inputs.class_lists.vocabulary import pattern, says, words
from kit.inputs.pupils import Pupil, Skipped
from kit.inputs.sources import InputFile
from kit.messages import Note

ANOTHER_CLASS = "skipped.another_class"
TICKS = ("✓", "✔", "☑")
BLANKS = ("", "-", "–", UNSAVED)


class Entry(NamedTuple):
    pupil: Pupil
    row: Row  # With every cell, so it is for readers alone.
    is_doubtful: bool = False
    name_is_uncertain: bool = False
    fixed_level: int | None = None


@dataclass(frozen=True)
class Roster:
    """A list as it was read. A further column's cell is `entry.row.cell(roster.columns.headed("Day 1"))`."""

    columns: Columns
    entries: Sequence[Entry]
    skipped: Sequence[Skipped]
    groups: Sequence[str]
    group_column: int | None
    language_column: int | None
    unread: Sequence[int]  # Columns headed as levels or large print, which hold something else.
    leavers: Sequence[Entry]  # Of a class record, which keeps their scores. They are among the skipped.
    sheet: str = ""  # Its name, in a workbook.


def take_roster(file: InputFile, columns: Columns, group: str | None, group_column: str | None) -> Roster:
    columns = replace(columns, outline=columns.outline._replace(rows=list(_in_one_order(columns))))
    sieve, names, left = Sieve(columns), [], []
    read = [name_in(columns, row) for row in columns.rows]
    told_apart = with_initials([(name.text, name.remarks) for name in read])
    skipped = [Skipped(row.number, Note(TITLE)) for row in columns.outline.above]
    for row, name, text in zip(columns.rows, read, told_apart, strict=True):
        if why := sieve.why_not(row, name):
            skipped.append(Skipped(row.number, Note(why)))
            if columns.is_record and why in (LEFT, STRUCK) and len(row.filled) > 1:
                left.append((row, name._replace(text=text)))
        else:
            names.append((row, name._replace(text=text)))
    rows, titles = [row for row, _ in names], groups.by_titles(columns)
    choices = [*groups.groupings(columns, "group"), titles, *groups.groupings(columns, "teacher")]
    years = groups.groupings(columns, "year")
    if group_column:
        choices, years = [groups.by_chosen_column(file, columns, group_column)], []
    grouping = next((each for each in choices if each.names(rows)), titles)
    if group and rows:
        grouping = groups.having(file, group, [*choices, *years], rows)
    columns, unread = _without_misleading(columns, rows)
    language, identity = (next(iter(columns.telling(meaning)), None) for meaning in ("language", "id"))

    def entry(row: Row, name: Name) -> Entry:
        with within("place.row", file=file, row=row.number):
            pupil = _pupil(columns, row, name, language)
            fixed = _level_in(row, columns.fixed_level, "class.bad_fixed_level")
            if row.cell(columns.fixed_level) == UNSAVED:
                raise BadInput("class.fixed_level_is_a_formula")
        return Entry(pupil, row, sieve.is_doubtful(row, name.text), name.is_uncertain, fixed)

    entries: list[Entry] = []
    seen: dict[tuple[str, str, str], int] = {}
    for row, name in names:
        same = (row.cell(identity), name.text.casefold(), titles.of(row))
        if group and groups.key(grouping.of(row)) != groups.key(group):
            skipped.append(Skipped(row.number, Note(ANOTHER_CLASS)))
        elif same in seen:
            skipped.append(Skipped(row.number, Note("skipped.same_as_row", row=seen[same])))
        else:
            if _is_id(row.cell(identity)):
                seen[same] = row.number
            entries.append(entry(row, name))
        if len(entries) > limits.PUPILS:
            raise BadInput("class.too_many_pupils", file=file, limit=limits.PUPILS)
    leavers = [entry(row, name) for row, name in left if not group or groups.key(grouping.of(row)) == groups.key(group)]
    return Roster(columns, entries, sorted(skipped), grouping.names(rows), grouping.column, language, unread, leavers)


def _in_one_order(columns: Columns) -> Iterator[Row]:
    """The rows, with any second table's cells moved under the first table's headings."""
    usual = [words(cell) for cell in columns.headings.cells] if columns.headings else []
    order: list[int | None] = []
    for row in columns.rows:
        if not columns.is_kitgens(row) and repeats_headings(columns, row):
            own = [words(cell) for cell in row.cells]
            places = [own.index(each) if each and each in own else None for each in usual]
            is_as_before = all(place in (n, None) for n, place in enumerate(places)) and len(own) <= len(usual)
            order = [] if is_as_before or own == usual else places
        elif order and any(map(row.raw, order)) and len(row.filled) > 1:
            struck = frozenset(n for n, place in enumerate(order) if place in row.struck)
            row = row._replace(cells=[row.raw(place) for place in order], struck=struck, spans={})
        yield row


def _is_id(cell: str) -> bool:
    return bool(words(cell).strip("0 ")) and not (says("no value", cell) or says("mark", cell) or ERROR.fullmatch(cell))


def _without_misleading(columns: Columns, rows: Sequence[Row]) -> tuple[Columns, list[int]]:
    """Sets aside a "Level" column that holds something else, such as years or reading bands, and says which."""
    levels = [level_named(cell) for row in rows if (cell := row.cell(columns.level)) not in BLANKS]
    is_ours = any(levels) if columns.meaning(columns.level).in_main_language else all(levels)
    if levels and not is_ours and columns.level is not None and not columns.record_format:
        return replace(columns, level=None), [columns.level]
    return columns, []


def _pupil(columns: Columns, row: Row, name: Name, language: int | None) -> Pupil:
    cells = [row.raw(n) for n in (columns.full, columns.first, *columns.last)]
    if len(name.text) > limits.NAME_LENGTH or any(len(cell) > 5 * limits.NAME_LENGTH for cell in cells):
        raise BadInput("class.long_name", limit=limits.NAME_LENGTH)
    if any("\n" in cell for cell in cells):
        raise BadInput("class.name_of_many_lines")
    if row.typed and columns.headings and any(cell.strip() for cell in row.cells[len(columns.headings.cells) :]):
        raise BadInput("class.too_many_cells")
    level = _level_in(row, columns.level, "class.bad_level")
    spoken = row.cell(language)[: limits.NAME_LENGTH]
    has_language = spoken not in BLANKS and not ERROR.fullmatch(spoken)
    return Pupil(name.text, level, _is_ticked(row.cell(columns.large_print)), spoken if has_language else None)


def _level_in(row: Row, column: int | None, refusal: str) -> int | None:
    if not (level := level_named(row.cell(column))) and row.cell(column) not in BLANKS:
        raise BadInput(refusal)
    return level


def _plain(cell: str) -> str:
    spelled = re.sub(rf"^{pattern('level').pattern} ?(?=\d)|(?<=\d)[.,]0+$", "", cell.lower())
    return words(spelled) if spelled.isalpha() else spelled


def level_named(cell: str) -> int | None:
    spelled = _plain(cell)
    return next((n for n in (1, 2, 3) if spelled == str(n) or pattern(f"level {n}").fullmatch(spelled)), None)


def _is_ticked(cell: str) -> bool:
    if cell in BLANKS or pattern("no").fullmatch(_plain(cell)):
        return False
    if cell in TICKS or pattern("yes").fullmatch(_plain(cell)):
        return True
    raise BadInput("class.bad_large_print")
