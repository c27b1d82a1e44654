"""Which columns hold the names, the levels and who needs large print."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from kit.errors import BadInput, quoted
from kit.inputs.class_lists.headings import (
    ADULT,
    NAME_MEANINGS,
    PUPIL,
    SEARCHED_ROWS,
    heading_row,
    is_other_heading,
    meaning_of,
    words,
)
from kit.inputs.class_lists.rows import Row


@dataclass(frozen=True)
class Columns:
    headings: Row | None
    rows: Sequence[Row]  # Those under the headings.
    full: int | None = None
    first: int | None = None
    last: tuple[int, ...] = ()
    preferred: int | None = None
    preferred_last: int | None = None
    level: int | None = None
    large_print: int | None = None
    role: int | None = None
    is_plain_list: bool = False

    def described(self) -> str:
        if self.is_plain_list:
            return "one to a line"
        used = [n for n in (self.preferred, self.preferred_last, self.full, self.first, *self.last) if n is not None]
        names = f"from the column{'s' if len(used) > 1 else ''} {', '.join(map(self._title, used))}"
        others = {"levels": self.level, "large print": self.large_print}
        return names + "".join(f", with {what} from {self._title(n)}" for what, n in others.items() if n is not None)

    def passed_over(self) -> list[str]:
        """Columns that a teacher may have meant as levels or large print, and that are not read."""
        return [
            self._title(n)
            for n, cell in enumerate(self.headings.cells if self.headings else ())
            if n not in (self.level, self.large_print) and re.search(r"level|nivel|\bprint|letra", words(cell))
        ]

    def _title(self, column: int) -> str:
        return quoted(self.headings.cell(column)) if self.headings else str(column + 1)


def find_columns(path: Path, rows: Sequence[Row], name_column: str | None) -> Columns:
    wanted = [part.strip() for part in (name_column or "").split(",") if part.strip()]
    at = _where_headings_are(rows, [name_column, *wanted] if name_column else [])
    columns = Columns(None, rows) if at is None else Columns(rows[at], rows[at + 1 :])
    if not columns.rows:
        raise BadInput(f"{path} has headings, but no pupils under them. Add their names.")
    filled = sorted({n for row in rows for n, cell in enumerate(row.cells) if cell.strip()})
    level, large_print, role = (_column(columns, [meaning]) for meaning in ("level", "large print", "role"))
    columns = replace(columns, level=level, large_print=large_print, role=role)
    if name_column:
        whole = _named(columns, name_column, filled)
        chosen = [whole] if whole is not None else [_named(columns, part, filled) for part in wanted]
        if not (found := [n for n in chosen if n is not None]) or len(found) < len(chosen):
            raise _unclear(path, columns, filled, f"has no column {quoted(name_column)}")
        return (
            replace(columns, full=found[0]) if len(found) == 1 else replace(columns, first=found[0], last=(*found[1:],))
        )
    if at is None and len(unnumbered := [n for n in filled if not _counts_rows(rows, n)]) == 1:
        if _holds_names(rows, unnumbered[0]):
            return replace(columns, full=unnumbered[0], is_plain_list=True)
    elif (named := _name_columns(columns)) and not _may_be_adults(named, rows[: at or 0]):
        return named
    raise _unclear(path, columns, filled, "has no column that is clearly the pupils' names")


def _where_headings_are(rows: Sequence[Row], wanted: Sequence[str]) -> int | None:
    top = rows[:SEARCHED_ROWS]
    names = {words(name) for name in wanted if len(name) > 1 and not name.isdigit()} - {""}
    for at, row in enumerate(top):
        if names.intersection(map(words, row.cells)):
            return at
    at, sure = heading_row([row.cells for row in top])
    if sure:
        return at
    # No heading of names. The first row that is as full as any may still be headings.
    counts = [sum(bool(cell.strip()) for cell in row.cells) for row in top]
    at = counts.index(max(counts))
    cells = [(n, top[at].cell(n)) for n in range(len(top[at].cells)) if top[at].cell(n)]
    if counts[at] == 1 or any(re.search(r"@|^\W*\d", cell) for _, cell in cells):
        return None
    return at if any(is_other_heading(cell) for _, cell in cells) else None


def _name_columns(columns: Columns) -> Columns | None:
    first, full = _column(columns, ["first"]), _column(columns, ["full"])
    name = _column(columns, ["name"])
    last = tuple(n for meaning in ("last", "second last") if (n := _column(columns, [meaning])) is not None)
    preferred = _column(columns, ["first", "name", "full"], preferred=True)
    columns = replace(columns, preferred=preferred, preferred_last=_column(columns, ["last"], preferred=True))
    whole = name if full is None else full
    # Beside "Pupil", a bare "First name" and "Last name" may be a parent's.
    if last and first is not None and (_says_pupil(columns, first) or not _says_pupil(columns, whole)):
        return replace(columns, first=first, last=last)
    if last and first is None and full is None and (name is not None or preferred is not None):
        return replace(columns, first=name, last=last)
    if whole is not None:
        return replace(columns, full=whole)
    return replace(columns, first=first) if first is not None or preferred is not None else None


def _may_be_adults(columns: Columns, above: Sequence[Row]) -> bool:
    """A bare "Name" on a form that also asks for the child's, or under a heading "Parent"."""
    chosen = columns.first if columns.full is None else columns.full
    if not columns.headings or _says_pupil(columns, chosen):
        return False
    unknown = [words(cell) for cell in columns.headings.cells if not meaning_of(cell)]
    asks_for_child = any(
        PUPIL.search(each) and re.search("name|nombre", each) and not ADULT.search(each) for each in unknown
    )
    over = [words(cell) for row in above[-1:] for cell in row.cells]
    return asks_for_child or (any(map(ADULT.fullmatch, over)) and any(map(PUPIL.fullmatch, over)))


def _column(columns: Columns, meanings: Sequence[str], preferred: bool = False) -> int | None:
    """The one column that means this. Of two, it is the one that says it is the pupil's, and else neither."""
    found = [
        n
        for n, cell in enumerate(columns.headings.cells if columns.headings else ())
        if (heading := meaning_of(cell))
        and (heading.meaning in meanings and heading.preferred == preferred)
        and (heading.meaning not in NAME_MEANINGS or _holds_names(columns.rows, n))
    ]
    found = [n for n in found if _says_pupil(columns, n)] or found
    alike = all(row.cell(n) == row.cell(found[0]) for n in found[1:] for row in columns.rows)
    return found[0] if found and alike else None


def _says_pupil(columns: Columns, column: int | None) -> bool:
    heading = meaning_of(columns.headings.cell(column)) if columns.headings else None
    return bool(heading and heading.says_pupil)


def _named(columns: Columns, name: str, filled: Sequence[int]) -> int | None:
    """By heading, or by number, or by a spreadsheet's letter."""
    for n in filled if columns.headings else ():
        if columns.headings and words(name) and words(columns.headings.cell(n)) == words(name):
            return n
    if re.fullmatch("[0-9]{1,4}|[A-Za-z]", name):
        column = int(name) - 1 if name.isdigit() else ord(name.upper()) - ord("A")
        return column if column in filled else None
    return None


def _kind(rows: Sequence[Row], column: int) -> str:
    """What most of a column holds, in words that give none of it away."""
    cells = [cell for row in rows[:200] if (cell := row.cell(column))]
    kinds = {"e-mail": r"\S{1,99}@\S+$", "dates": r"\d+[-/.]\w+[-/.]\d+", "numbers": r"[A-Za-z]?[\W\d]+$"}
    most = (kind for kind, like in kinds.items() if 2 * sum(bool(re.match(like, cell)) for cell in cells) > len(cells))
    return next(most, "words") if cells else "empty"


def _holds_names(rows: Sequence[Row], column: int) -> bool:
    return _kind(rows, column) in ("words", "empty") and any(row.cell(column) for row in rows)


def _counts_rows(rows: Sequence[Row], column: int) -> bool:
    return all(row.cell(column).rstrip(".)") == str(n) for n, row in enumerate(rows, 1))


def _unclear(path: Path, columns: Columns, filled: Sequence[int], cause: str) -> BadInput:
    headings = columns.headings
    listed = [
        f"{n + 1} {quoted(headings.cell(n))}"
        if headings and headings.cell(n)
        else f"{n + 1} ({_kind(columns.rows, n)})"
        for n in filled[:30]
    ]
    return BadInput(
        f"{path} {cause}. Its columns are {', '.join(listed)}: give --name-column a heading or a number, "
        "or two with a comma for first and last names."
    )
