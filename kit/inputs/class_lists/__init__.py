"""Class lists, as schools really save them. Only names, levels and large print are kept, and no message quotes more."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from kit import limits
from kit.errors import BadInput, within
from kit.inputs.class_lists.columns import Columns, find_columns
from kit.inputs.class_lists.headings import words
from kit.inputs.class_lists.rows import NUMBERING, Row, read_rows, too_many
from kit.inputs.pupils import ClassList, Pupil

T = TypeVar("T")

LEVELS = {"": None, "1": 1, "2": 2, "3": 3, "support": 1, "core": 2, "stretch": 3, "apoyo": 1, "basico": 2, "reto": 3}
TICKS = dict.fromkeys(("yes", "y", "x", "true", "1", "si", "s", "verdadero", "large", "large print"), True)
TICKS |= dict.fromkeys(("", "no", "n", "false", "0", "falso"), False)

NOT_A_PUPIL = re.compile(
    r"(points?( possible)?|test (student|pupil)|(student|pupil) test|date|(class |group |overall )?averages?"
    r"|totals?( \w+)?|manual posting|printed (on|by) .*"
    r"|puntos( posibles)?|fecha|promedio"
    r"|(estudiante|alumno) de prueba|de prueba \w+)( \d+)?"
)
NOT_A_PUPILS_ROLE = re.compile(r"teacher|assistant|parent|guardian|observer|staff|profesor|docente|tutor|\bta\b")
ADDRESS = re.compile(r"[<(]?[^\s<>()@]{1,99}@[^\s<>()@]+\.\w+[>)]?")
LABELLED = re.compile(r"\w: |:$")  # "Teacher: Mrs Smith"
NO_PREFERENCE = ("", "n a", "none", "no", "same", "null", "ninguno")
SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)


def read_class_list(path: Path, name_column: str | None = None) -> ClassList:
    rows, notes = read_rows(path)
    if not rows:
        raise BadInput(f"{path} has no names in it. Type one name on each line.")
    columns = find_columns(path, rows, name_column)
    pupils: list[Pupil] = []
    for row in _below_any_title(columns):
        with within(f"{path}, row {row.number}"):
            pupils += filter(None, [_pupil(columns, row)])
    if not pupils:
        raise BadInput(f"{path} has no pupils under its headings. Add their names, or choose with --name-column.")
    if len(pupils) > limits.PUPILS:
        raise too_many(path)
    read = f"Read {len(pupils):,} name{'' if len(pupils) == 1 else 's'} from {path}, {columns.described()}."
    if skipped := len(columns.rows) - len(pupils):
        read += f" Skipped {skipped:,} row{'' if skipped == 1 else 's'} with no pupil."
    if unread := columns.passed_over():
        notes.append(
            f'Not read: {", ".join(unread[:5])}. For levels or large print, have one "Level" or "Large print" column.'
        )
    return ClassList(pupils, [read, *notes])


def _below_any_title(columns: Columns) -> Sequence[Row]:
    """Over a list whose lines are all numbered or bulleted, a line that is not is its title."""
    marked = [bool(NUMBERING.match(row.cell(columns.full))) for row in columns.rows] if columns.is_plain_list else []
    titles = marked.index(True) if any(marked) else 0
    return columns.rows[titles:] if titles <= 3 and sum(marked) > 1 and all(marked[titles:]) else columns.rows


def _pupil(columns: Columns, row: Row) -> Pupil | None:
    cells = [
        row.cells[n].strip()
        for n in (columns.full, columns.first, *columns.last)
        if n is not None and n < len(row.cells)
    ]
    if any(len(cell) > 5 * limits.NAME_LENGTH for cell in cells):
        raise _too_long()
    if any("\n" in cell for cell in cells):
        raise BadInput("The name runs over more than one line. Keep only the name in that cell.")
    name = " ".join(ADDRESS.sub("", _name(columns, row)).split())
    if (
        not re.search(r"[^\W\d]", name)
        or LABELLED.search(name)
        or not (columns.is_plain_list or _is_pupil(columns, row, name))
    ):
        return None
    if len(name) > limits.NAME_LENGTH:
        raise _too_long()
    if columns.headings and any(cell.strip() for cell in row.cells[len(columns.headings.cells) :]):
        raise BadInput('It has more cells than there are headings. Put "quotes" round a cell with a comma in it.')
    level = _value(row.cell(columns.level), LEVELS, "The level is not 1, 2 or 3. Correct it, or leave it blank.")
    large = _value(row.cell(columns.large_print), TICKS, "Large print is not yes or no. Correct it, or leave it blank.")
    return Pupil(name, level, large)


def _is_pupil(columns: Columns, row: Row, name: str) -> bool:
    repeats_headings = columns.headings and list(row.cells) == list(columns.headings.cells)
    return not (
        repeats_headings
        or NOT_A_PUPIL.fullmatch(words(name))
        or NOT_A_PUPILS_ROLE.search(words(row.cell(columns.role)))
    )


def _name(columns: Columns, row: Row) -> str:
    def cell(column: int | None) -> str:
        return NUMBERING.sub("", row.cell(column))

    def preferred(column: int | None) -> str:
        return "" if words(cell(column)) in NO_PREFERENCE else cell(column)

    if columns.is_plain_list:
        return cell(columns.full)
    if columns.full is None:
        first, last = cell(columns.first), " ".join(filter(None, map(cell, columns.last)))
        if last and first.startswith(f"{last},"):
            first = _first_and_last(first)[0]
    else:
        first, last = _first_and_last(cell(columns.full))
    # A column of first or preferred names sometimes holds the whole name.
    may_be_whole = preferred(columns.preferred) or columns.full is None
    first, last = preferred(columns.preferred) or first, preferred(columns.preferred_last) or last
    return first if last and may_be_whole and first.endswith(f" {last.split()[-1]}") else f"{first} {last}"


def _first_and_last(name: str) -> tuple[str, str]:
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if SUFFIX.fullmatch(part)]
    last, *others = [part for part in parts if part not in suffixes] or [""]
    if others:
        return " ".join(others), " ".join([last, *suffixes])
    first, _, rest = name.partition(" ")
    return first, rest


def _value(cell: str, meanings: Mapping[str, T], otherwise: str) -> T:
    spelled = "x" if cell in ("✓", "✔", "☑") else "" if cell in ("-", "–") else cell
    spelled = re.sub(r"^(level|nivel) ?(?=\d)|(?<=\d)[.,]0+$", "", spelled.lower())
    key = words(spelled) if spelled.isalpha() else spelled
    if key not in meanings:
        raise BadInput(otherwise)
    return meanings[key]


def _too_long() -> BadInput:
    return BadInput(f"The name is over the limit of {limits.NAME_LENGTH} characters. Shorten it.")
