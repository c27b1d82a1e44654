"""Which rows are not pupils, and why. A reason never quotes a cell."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from functools import cached_property
from itertools import pairwise

from kit.inputs.class_lists.columns import Columns
from kit.inputs.class_lists.headings import is_other_heading, meaning_of
from kit.inputs.class_lists.names import ERROR, NUMBERING, Name, is_sentence
from kit.inputs.class_lists.outline import SAMPLE_ROWS
from kit.inputs.class_lists.table import UNSAVED, Row
from kit.inputs.class_lists.vocabulary import names_a_class, pattern, says, words

TITLE = "skipped.title"
HEADINGS = "skipped.headings"
FORMULA = "skipped.formula"
STRUCK = "skipped.struck_out"
ADULT = "skipped.adult"
LEFT = "skipped.left"
LABELLED = re.compile(r"\w: |:$")  # "Teacher: Mrs Smith"
MOST_TITLES = 3


class Sieve:
    """Judges each row against the rest of its list."""

    def __init__(self, columns: Columns) -> None:
        self._columns = columns
        rows = columns.rows
        self._main = [n for n in (columns.full, columns.first, *columns.last) if n is not None] or columns.of_names
        self._statuses = columns.telling("status")
        self._titles = _titles(columns)
        self._left = signs_of_leaving(columns)
        names_roles = columns.meaning(columns.role).meaning == "role"
        self._pupils_are_marked = names_roles and any(_is_pupil_word(row.cell(columns.role)) for row in rows)
        names = [row.cell(self._main[0]) for row in rows[:SAMPLE_ROWS]]
        self._has_capitals = 2 * sum(name != name.lower() and not is_sentence(name) for name in names) >= len(names)
        self._is_wide = 2 * sum(len(row.filled) > 1 for row in rows[:SAMPLE_ROWS]) > len(names)
        gaps = [below.number for above, below in pairwise(rows) if below.number > above.number + 1]
        self._foot = gaps[-1] if gaps else rows[-1].number + 1  # Where the last block of rows starts.

    def why_not(self, row: Row, read: Name) -> str | None:
        """The ID of the reason why a row is not a pupil, or None if it is one."""
        columns, name = self._columns, read.text
        cells = [row.cell(n) for n in self._main]
        if row.hidden and not columns.is_record:
            return "skipped.hidden"
        is_a_name = re.search(r"\w" if columns.is_kitgens(row) else r"[^\W\d]", name)
        if not is_a_name or (ERROR.fullmatch(cells[0]) and not row.cell(columns.preferred)):
            if UNSAVED in cells:
                return FORMULA
            return "skipped.error" if any(map(ERROR.fullmatch, cells)) else "skipped.no_name"
        if row.struck and all(n in row.struck for n in self._main if row.cell(n)):
            return STRUCK
        has_left = row.number in self._left or any(says("left", each) for each in read.remarks)
        if columns.is_kitgens(row):
            return LEFT if has_left else None
        if repeats_headings(columns, row):
            return HEADINGS
        if says("average", name):
            return "skipped.average"
        if self._is_wording(row, name, [cell for cell in cells if cell]) or self._is_note_in_a_record(row, read):
            return TITLE
        if not columns.is_plain_list and says("total", name):
            return "skipped.total"
        if self._is_adult(row, read):
            return ADULT
        return LEFT if has_left else None

    def is_doubtful(self, row: Row, name: str) -> bool:
        """Whether a row that is kept may yet be an adult, a title or a note."""
        if self._columns.is_kitgens(row):
            return False
        rows = self._columns.rows
        is_footnote = self._is_wide and len(row.filled) == 1 and row.number >= self._foot
        stands_over = self._columns.is_plain_list and row is rows[0] and len(rows) > 2
        stands_over = stands_over and rows[1].number > row.number + 1 and rows[2].number == rows[1].number + 1
        is_addressed = " " in name and says("honorific", name.split()[0])
        return is_footnote or stands_over or is_addressed or (self._has_capitals and is_sentence(name))

    def _is_wording(self, row: Row, name: str, cells: Sequence[str]) -> bool:
        as_typed = " ".join(cells)
        if LABELLED.search(name) or row.number in self._titles or names_a_class(as_typed):
            return True
        if any(says(kind, name) for kind in ("banner", "title", "note")) or says("count", as_typed):
            return True
        if self._columns.headings and all(re.fullmatch(r"[(\[].*[)\]]", cell) or says("hint", cell) for cell in cells):
            return True
        if len(row.filled) > 1:
            return False
        start = row.filled[0]
        under_headings = self._columns.headings.filled if self._columns.headings else []
        covers_others = any(start < n < start + row.spans.get(start, 1) for n in set(under_headings) - set(self._main))
        stands_apart = self._is_wide or row.number >= self._foot or row is self._columns.rows[0]
        return covers_others or (stands_apart and self._has_capitals and is_sentence(name))

    def _is_note_in_a_record(self, row: Row, name: Name) -> bool:
        """Whether a row is a note, such as "Ben absent Monday" or "Ben - EAL". One with a level never is."""
        columns = self._columns
        if not columns.record_format or not self._has_capitals or row.cell(columns.level) in ("1", "2", "3"):
            return False
        first, *others = name.text.split()
        has_small_word = any(each.isalpha() and each.islower() and not says("particle", each) for each in others)
        is_about_a_pupil = bool(name.remarks) and not others and first in self._first_names
        return (has_small_word and not first.islower()) or is_about_a_pupil or says("reminder", name.text)

    @cached_property
    def _first_names(self) -> set[str]:
        """The first names of the pupils that kitgen wrote with a last name too."""
        names = (row.cell(self._columns.full).split() for row in self._columns.rows if self._columns.is_kitgens(row))
        return {first for first, *others in filter(None, names) if others}

    def _is_adult(self, row: Row, name: Name) -> bool:
        role = row.cell(self._columns.role)
        # A "Status" may be a role too, though "Parent informed" is none.
        statuses = [cell for cell in map(row.cell, self._statuses) if " " not in cell]
        if any(says("adult role", cell) for cell in (role, *statuses)):
            return True
        if words(role) and self._pupils_are_marked and not says("pupil role", role):
            return True
        is_addressed = says("honorific", name.text.split()[0])
        return any(says("adult role", each) and (is_addressed or len(each.split()) == 1) for each in name.remarks)


def repeats_headings(columns: Columns, row: Row) -> bool:
    """Whether a row is the headings again, as over a second table or a second page."""
    if not columns.headings:
        return False
    cells = [row.cell(n) for n in columns.of_names if row.cell(n)]
    if cells and all(words(row.cell(n)) == words(columns.headings.cell(n)) for n in columns.of_names):
        return True
    others = [row.cell(n) for n in row.filled]
    names = {words(columns.headings.cell(n)) for n in columns.of_names} - {""}
    return bool(names) and names <= set(map(words, others)) and all(map(is_other_heading, others))


def _is_pupil_word(role: str) -> bool:
    heading = meaning_of(role) if says("pupil role", role) else None
    return bool(heading and heading.says_pupil)


def _titles(columns: Columns) -> set[int]:
    """The numbers of the title rows: those that have no number or bullet, over a list whose other lines all do."""
    marked = [bool(NUMBERING.match(row.cell(columns.full))) for row in columns.rows] if columns.is_plain_list else []
    count = marked.index(True) if any(marked) else 0
    has_titles = count <= MOST_TITLES and sum(marked) > 1 and all(marked[count:])
    return {row.number for row in columns.rows[:count]} if has_titles else set()


def signs_of_leaving(columns: Columns) -> dict[int, list[int]]:
    """By the row of each pupil who has left, the columns that say so."""
    signs: dict[str, Callable[[str], object]] = {
        "status": pattern("left").fullmatch,
        "on roll": pattern("no").fullmatch,
        "left": lambda cell: says("yes", cell) or _is_past(cell),
        "date left": _is_past,
    }
    named = [row for row in columns.rows if any(map(row.cell, columns.of_names))]
    left: dict[int, list[int]] = {}
    for meaning, has_left in signs.items():
        for column in columns.telling(meaning):
            marked = {row.number for row in named if has_left(words(row.cell(column)))}
            # What is said of everyone, such as the year's last day, tells no one apart.
            for number in marked if len(marked) < len(named) else ():
                left.setdefault(number, []).append(column)
    return left


def _is_past(cell: str) -> bool:
    """Whether a date is past, whichever of its numbers is the month."""
    found = re.match(r"(\d{1,4}) (\d{1,2}|[a-z]{3,9}) (\d{1,4})", cell)
    if not found:
        return False
    first, middle, last = (int(part) if part.isdigit() else 12 for part in found.groups())
    if first > 31:
        readings = [(first, middle, last)]
    else:
        year = last if last > 99 else 2000 + last
        readings = [(year, month, day) for month, day in ((middle, first), (first, middle)) if 0 < month <= 12]
    return bool(readings) and max(readings) < date.today().timetuple()[:3]
