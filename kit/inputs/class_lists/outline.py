"""Where a sheet's headings are, and what kind of thing each column holds."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kit import limits
from kit.inputs.class_lists.headings import (
    SEARCHED_ROWS,
    fact_of,
    heading_row,
    is_other_heading,
    is_value,
    meaning_of,
)
from kit.inputs.class_lists.record_marks import record_format
from kit.inputs.class_lists.table import Row
from kit.inputs.class_lists.vocabulary import says, words

SAMPLE_ROWS = 200
KINDS = {
    "columns.emails": r"\S{1,99}@\S+$",
    "columns.dates": r"\d+[-/.]\w+[-/.]\d+",
    "columns.numbers": r"[A-Za-z]?[\W\d]+$",
}


class Outline(NamedTuple):
    above: Sequence[Row]
    headings: Row | None
    rows: Sequence[Row]
    is_guess: bool = False  # The headings are in no known words, so they may be a pupil's cells: never quote them.


def find_outline(rows: Sequence[Row], wanted: Sequence[str]) -> Outline:
    """Parts the rows into titles, headings and the rest. `wanted` are the columns that the teacher named."""
    if (marked := marked_row(rows)) is not None:
        return Outline(rows[:marked], rows[marked], rows[marked + 1 :])
    top = rows[:SEARCHED_ROWS]
    names = {words(name) for name in wanted if len(name) > 1 and not name.isdigit()} - {""}
    for at, row in enumerate(top):
        if names.intersection(map(words, row.cells)):
            return Outline(rows[:at], row, rows[at + 1 :])
    at, sure = heading_row([row.cells for row in top])
    if sure:
        return _with_both_tiers(rows, at)
    # No heading of names. The first row that is as full as any, or has several cells, may still be headings.
    counts = [len(row.filled) for row in top]
    for at in (counts.index(max(counts)), next((n for n, count in enumerate(counts) if count > 1), 0)):
        is_known = counts[at] > 1 and _has_known_heading(top, at)
        if is_known or (counts[at] > 1 and _differs_from_its_columns(top[at], top[at + 1 :])):
            return Outline(rows[:at], rows[at], rows[at + 1 :], is_guess=not is_known)
    return Outline([], None, rows)


def marked_row(rows: Sequence[Row]) -> int | None:
    """Where a class record's headings are. A careless sort may have put them anywhere."""
    likely = (n for n, row in enumerate(rows[: limits.PUPILS]) if "(keep this" in "".join(row.cells).lower() or n < 3)
    return next((n for n in likely if record_format(rows[n].cells)), None)


def _has_known_heading(rows: Sequence[Row], at: int) -> bool:
    row, table = rows[at], [each.cells for each in rows]
    if any(re.search(r"@|^\W*\d", row.cell(n)) for n in row.filled):
        return False

    def is_answer(column: int) -> bool:
        return says("no", row.cell(column)) and any(says("yes", each.cell(column)) for each in rows[at + 2 :] or rows)

    return any(is_other_heading(row.cell(n)) and not is_value(table, at, n) and not is_answer(n) for n in row.filled)


def _differs_from_its_columns(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row has words over columns of dates, numbers or addresses, and so is headings in any language."""
    cells = [row.cell(n) for n in row.filled]
    wordy = [cell for cell in cells if not re.search(r"[\d@]", cell)]
    has_whole_name = any(" " in cell and cell.istitle() and not is_other_heading(cell) for cell in wordy)
    if len(wordy) < 2 or "@" in "".join(cells) or len({cell[:1].islower() for cell in wordy}) > 1:
        return False
    over_figures = [
        row.cell(n)
        for n in row.filled
        if row.cell(n) in wordy
        and (values := [each.cell(n) for each in below if each.cell(n)])
        and all(re.search(r"[\d@]", value) for value in values)
    ]
    headings = [cell for cell in over_figures if len(cell) > 1 and not (says("mark", cell) or says("no value", cell))]
    return len(headings) > 1 or any(is_other_heading(cell) or not has_whole_name for cell in headings)


def _with_both_tiers(rows: Sequence[Row], at: int) -> Outline:
    """The outline with headings at this row, joined with a second row of them, as "Name" over "First" and "Last"."""
    if at + 1 < len(rows) and _halves_a_name(rows[at + 1], rows[at]):
        at += 1
    if not at or not _halves_a_name(rows[at], rows[at - 1]):
        return Outline(rows[:at], rows[at], rows[at + 1 :])
    upper, lower = rows[at - 1], rows[at]

    def heading(column: int) -> str:
        over = upper.cell(column)
        meaning = meaning_of(over)
        is_read = meaning.meaning in ("level", "large print") if meaning else fact_of(over)
        return lower.raw(column) or (over if is_read else "")

    cells = [heading(n) for n in range(max(len(upper.cells), len(lower.cells)))]
    return Outline(rows[:at], lower._replace(cells=cells), rows[at + 1 :])


def _halves_a_name(lower: Row, upper: Row) -> bool:
    meanings = {heading.meaning for cell in lower.cells[:100] if (heading := meaning_of(cell))}
    return (
        {"first", "last"} <= meanings and list(lower.cells) != list(upper.cells) and any(map(meaning_of, upper.cells))
    )


def kind_of(rows: Sequence[Row], column: int) -> str:
    """What most of a column holds, as the ID of words that give none of it away."""
    cells = [cell for row in rows[:SAMPLE_ROWS] if (cell := row.cell(column))]
    most = (kind for kind, like in KINDS.items() if 2 * sum(bool(re.match(like, cell)) for cell in cells) > len(cells))
    return next(most, "columns.words") if cells else "columns.empty"


def holds_names(rows: Sequence[Row], column: int) -> bool:
    return kind_of(rows, column) in ("columns.words", "columns.empty") and any(row.cell(column) for row in rows)
