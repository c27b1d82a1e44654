"""Which columns hold the names, and which the few other things that are read."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from kit.errors import BadInput
from kit.inputs.class_lists.headings import NAME_MEANINGS, Heading, fact_of, meaning_of, mentions_pupil
from kit.inputs.class_lists.outline import SAMPLE_ROWS, Outline, find_outline, holds_names, kind_of
from kit.inputs.class_lists.record_marks import DAY, FIXED_LEVEL, MARK, PUPILS_ID, is_of_a_week, record_format
from kit.inputs.class_lists.table import Row, filled_columns
from kit.inputs.class_lists.vocabulary import pattern, says, words
from kit.inputs.sources import InputFile
from kit.messages import Message, Note

UNKNOWN = Heading("", in_main_language=False)


@dataclass(frozen=True)
class Columns:
    outline: Outline
    full: int | None = None
    first: int | None = None
    last: tuple[int, ...] = ()
    preferred: int | None = None
    preferred_last: int | None = None
    leading_last: int | None = None  # A last name that the full name starts with, as in "Voss Mira".
    stand_ins: Mapping[int, int] = field(default_factory=dict)  # A legal name, for where the plain one is blank.
    level: int | None = None
    large_print: int | None = None
    role: int | None = None
    is_plain_list: bool = False
    notes: Sequence[Note] = ()

    @property
    def headings(self) -> Row | None:
        return self.outline.headings

    @property
    def rows(self) -> Sequence[Row]:
        return self.outline.rows

    @cached_property
    def record_format(self) -> int:
        """The format of the class record, or 0 for a list that kitgen did not write."""
        return record_format(self.headings.cells) if self.headings else 0

    @cached_property
    def is_record(self) -> bool:
        """Whether kitgen wrote the list, or the teacher gave her own one columns for the days' scores."""
        return bool(self.record_format or any(map(DAY.search, self.headings.cells if self.headings else ())))

    @cached_property
    def besides_weeks(self) -> list[int]:
        """The columns that have headings, less a record's scores and levels."""
        return [n for n in (self.headings.filled if self.headings else ()) if not is_of_a_week(self.heading(n))]

    @cached_property
    def fixed_level(self) -> int | None:
        return next((n for n in self.besides_weeks if FIXED_LEVEL.match(self.heading(n))), None)

    @cached_property
    def mark(self) -> int | None:
        """The column whose heading says "kitgen record". From format 2 on, it holds the pupils' IDs."""
        return next((n for n in self.besides_weeks if MARK.match(self.heading(n))), None)

    def pupils_number(self, row: Row) -> int | None:
        found = PUPILS_ID.fullmatch(row.cell(self.mark)) if self.record_format > 1 else None
        return int(found[1]) if found else None

    def is_kitgens(self, row: Row) -> bool:
        """Whether kitgen wrote this row for a pupil. Format 1 has no IDs, but kitgen gave each pupil a level."""
        if self.record_format == 1:
            return row.cell(self.level) in ("1", "2", "3") and not says("average", row.cell(self.full))
        return self.pupils_number(row) is not None

    @property
    def of_names(self) -> list[int]:
        return [n for n in (self.preferred, self.preferred_last, self.full, self.first, *self.last) if n is not None]

    def heading(self, column: int | None) -> str:
        return self.headings.cell(column) if self.headings and not self.outline.is_guess else ""

    def meaning(self, column: int | None) -> Heading:
        return meaning_of(self.heading(column)) or UNKNOWN

    def title(self, column: int) -> str | int:
        """What a message calls it: its heading, or else its number."""
        return self.heading(column) or column + 1

    def headed(self, heading: str) -> int | None:
        """The first column with this heading, in any case."""
        cells = self.headings.cells if self.headings else ()
        return next((n for n, cell in enumerate(cells) if words(heading) and words(cell) == words(heading)), None)

    def telling(self, meaning: str) -> list[int]:
        """The columns that tell this of a pupil, the surest first. The languages' files list the meanings."""
        facts = {n: fact_of(self.heading(n)) for n in self.besides_weeks}
        ranks = {n: fact.rank for n, fact in facts.items() if fact and fact.meaning == meaning}
        return sorted(ranks.keys() - set(self.of_names), key=lambda n: (ranks[n], n))

    def noting(self, id: str, **facts: object) -> "Columns":
        return replace(self, notes=[*self.notes, Note(id, "name-column", **facts)])


def find_columns(file: InputFile, rows: Sequence[Row], name_column: str | None) -> Columns:
    wanted = [part.strip() for part in (name_column or "").split(",") if part.strip()]
    columns = Columns(find_outline(rows, [name_column, *wanted] if name_column else []))
    if not columns.rows:
        is_sorted = columns.record_format and len(rows) > 1
        raise BadInput("class.headings_last" if is_sorted else "class.only_headings", file=file)
    filled = filled_columns(rows)
    level, large_print, role = (_column(columns, meaning) for meaning in ("level", "large print", "role"))
    if level is None and columns.record_format:  # Its heading may have gained words.
        level = next((n for n in columns.besides_weeks if words(columns.heading(n)).startswith("level ")), None)
    columns = replace(
        columns, level=level, large_print=large_print, role=_column(columns, "type") if role is None else role
    )
    if name_column:
        whole = column_named(columns, name_column, filled)
        chosen = [whole] if whole is not None else [column_named(columns, part, filled) for part in wanted]
        if not (found := [n for n in chosen if n is not None]) or len(found) < len(chosen):
            raise _unclear(columns, filled, Message("columns.no_such_column", file=file, wanted=name_column))
        return _as_given(columns, found)
    if columns.record_format and (names := columns.headed("Name")) is not None:
        return replace(columns, full=names)
    if not columns.headings and len(unnumbered := [n for n in filled if not _counts_rows(rows, n)]) == 1:
        if holds_names(rows, unnumbered[0]):
            return replace(columns, full=unnumbered[0], is_plain_list=True)
    elif (named := _name_columns(columns)) and not _may_be_adults(named):
        return named
    raise _unclear(columns, filled, Message("columns.no_names", file=file))


def _as_given(columns: Columns, found: Sequence[int]) -> Columns:
    if len(found) == 1:
        columns = replace(columns, full=found[0])
    else:
        columns = replace(columns, first=found[0], last=tuple(found[1:]))
    if columns.headings and columns.outline.is_guess:
        return columns.noting("columns.looks_like_headings", row=columns.headings.number)
    top = columns.rows[0]
    if not columns.headings and not any(re.search(r"[\d@]", cell) for cell in top.cells):
        return columns.noting("columns.may_be_headings", row=top.number)
    return columns


def _name_columns(columns: Columns) -> Columns | None:
    full, name, first = (_column(columns, meaning) for meaning in ("full", "name", "first"))
    preferred = _column(columns, "first", "name", "full", preferred=True)
    columns = replace(columns, preferred=preferred, preferred_last=_column(columns, "last", preferred=True))
    whole = name if full is None else full
    given = preferred if first is None else first
    # Where only one half of the name has rivals, it is better to say which is read than to lose it.
    if first is None and _column(columns, "last") is not None and whole is None and preferred is None:
        columns, first = _leftmost(columns, "first")
    last = _column(columns, "last")
    if last is None and (first is not None or name is not None) and (first is None or whole is None):
        columns, last = _leftmost(columns, "last")
    if last is None and name is not None and given is not None and _is_last_name(columns, name, given):
        last, whole, name = name, full, None
    parts = (_column(columns, "particle") if last is not None else None, last, _column(columns, "second last"))
    lasts = tuple(n for n in parts if n is not None)
    # Beside "Pupil", a bare "First name" and "Last name" may be a parent's.
    if lasts and first is not None and (columns.meaning(first).says_pupil or not columns.meaning(whole).says_pupil):
        return _with_stand_ins(replace(columns, first=first, last=lasts))
    if lasts and first is None and full is None and (name is not None or preferred is not None):
        return replace(columns, first=name, last=lasts)
    if whole is not None:
        is_turned = last is not None and _mostly(columns, whole, last, _starts_with_last)
        return _with_other_half(replace(columns, full=whole, leading_last=last if is_turned else None), whole)
    return replace(columns, first=first) if first is not None or preferred is not None else None


def _leftmost(columns: Columns, meaning: str) -> tuple[Columns, int | None]:
    if not (rivals := _candidates(columns, [meaning])):
        return columns, None
    names = Message("columns.first_names" if meaning == "first" else "columns.last_names")
    return columns.noting("columns.several", names=names, column=rivals[0] + 1), rivals[0]


def _mostly(columns: Columns, one: int, other: int, holds: Callable[[str, str], bool]) -> bool:
    pairs = [(row.cell(one), row.cell(other)) for row in columns.rows[:SAMPLE_ROWS]]
    verdicts = [holds(*pair) for pair in pairs if all(pair)]
    return 2 * sum(verdicts) > len(verdicts)


def _starts_with_last(whole: str, last: str) -> bool:
    return whole.casefold().startswith(f"{last.casefold()} ")


def _is_last_name(columns: Columns, name: int, given: int) -> bool:
    """Whether a bare "Name" or "Nom" holds last names, as it may beside "Vorname" or "Prénom"."""
    heading = meaning_of(columns.heading(given))
    if not heading or (columns.meaning(name).says_pupil and not heading.says_pupil):
        return False
    if heading.preferred and heading.in_main_language:
        return False
    if (heading.preferred or heading.in_main_language) and not _mostly(columns, name, given, _is_one_word):
        return False
    if _mostly(columns, name, given, lambda _, first: says("yes", first) or says("no", first)):
        return False
    return _mostly(
        columns, name, given, lambda whole, first: set(words(first).split()).isdisjoint(words(whole).split())
    )


def _is_one_word(name: str, _: str) -> bool:
    return sum(not says("particle", word) for word in name.split()) == 1


def _with_stand_ins(columns: Columns) -> Columns:
    halves = ((columns.first, "first"), (columns.last[-1], "last"))
    stand_ins = {
        used: n
        for used, meaning in halves
        for n in _candidates(columns, [meaning])
        if used is not None and n != used and _is_legal(columns, n)
    }
    return replace(columns, stand_ins=stand_ins)


def _with_other_half(columns: Columns, whole: int) -> Columns:
    """Adds the unheaded column beside the names, where one heading was merged over first and last names."""
    headings, beside = columns.headings, whole + 1
    if not headings or headings.cell(beside) or not holds_names(columns.rows, beside):
        return columns
    span = headings.spans.get(whole, 1)
    looks_halved = _mostly(columns, whole, beside, lambda one, other: " " not in one and not other.islower())
    is_gap = headings.filled[-1] > beside and all(row.cell(beside) for row in columns.rows if row.cell(whole))
    if span > 1 or (looks_halved and is_gap):
        last = tuple(n for n in range(beside, whole + max(span, 2)) if holds_names(columns.rows, n))
        return replace(columns, full=None, first=whole, last=last, leading_last=None)
    if looks_halved:
        return columns.noting("columns.may_be_last_names", first=whole + 1, last=beside + 1)
    return columns


def _may_be_adults(columns: Columns) -> bool:
    """Whether a bare "Name" may be a parent's: the form also asks for the child's, or it is under "Parent"."""
    chosen = columns.first if columns.full is None else columns.full
    if not columns.headings or columns.meaning(chosen).says_pupil:
        return False
    unknown = [words(cell) for cell in columns.headings.cells if not meaning_of(cell)]
    asks_for_child = any(
        mentions_pupil(each) and re.search(r"name|nombre|\b(nome?|naam)\b", each) and not pattern("parent").search(each)
        for each in unknown
    )
    over = [cell for row in columns.outline.above[-1:] for cell in row.cells]
    under_parent = any(says("parent", cell) for cell in over) and any(
        mentions_pupil(cell) and len(cell.split()) == 1 for cell in over
    )
    return asks_for_child or under_parent


def _candidates(columns: Columns, meanings: Sequence[str], preferred: bool = False) -> list[int]:
    return [
        n
        for n in columns.besides_weeks
        if (heading := columns.meaning(n)).meaning in meanings
        and heading.preferred == preferred
        and (heading.meaning not in NAME_MEANINGS or holds_names(columns.rows, n))
    ]


def _column(columns: Columns, *meanings: str, preferred: bool = False) -> int | None:
    """The one column that means this. Of two, it is the pupil's, or the plain and not the legal one; else neither."""
    found = _candidates(columns, meanings, preferred)
    found = [n for n in found if columns.meaning(n).in_main_language] or found
    found = [n for n in found if columns.meaning(n).says_pupil] or found
    found = [n for n in found if not _is_legal(columns, n)] or found
    alike = all(row.cell(n) == row.cell(found[0]) for n in found[1:] for row in columns.rows)
    return found[0] if found and alike else None


def _is_legal(columns: Columns, column: int) -> bool:
    return bool(pattern("legal").search(words(columns.heading(column))))


def column_named(columns: Columns, name: str, filled: Sequence[int]) -> int | None:
    """The column that has this heading, number or spreadsheet's letter."""
    if (column := columns.headed(name)) is not None:
        return column
    if re.fullmatch("[0-9]{1,4}|[A-Za-z]", name):
        column = int(name) - 1 if name.isdigit() else ord(name.upper()) - ord("A")
    return column if column in filled else None


def _counts_rows(rows: Sequence[Row], column: int) -> bool:
    return all(row.cell(column).rstrip(".)") == str(n) for n, row in enumerate(rows, 1))


def listed_columns(columns: Columns, filled: Sequence[int]) -> list[Message]:
    """Each column's number, with its heading or else the kind of thing that it holds."""
    return [
        Message("columns.headed", number=n + 1, heading=columns.heading(n))
        if columns.heading(n)
        else Message("columns.unheaded", number=n + 1, holds=Message(kind_of(columns.rows, n)))
        for n in filled[:30]
    ]


def _unclear(columns: Columns, filled: Sequence[int], cause: Message) -> BadInput:
    listed = listed_columns(columns, filled)
    return BadInput(
        "columns.choose" if columns.headings else "columns.choose_unheaded", "name-column", cause=cause, columns=listed
    )
