"""From a class list or a record, as a teacher last saved it, to its pupils, weeks and scores."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from kit.errors import BadInput, concerning, within
from kit.inputs.class_lists import NO_PICKS, Picks, read_roster, report
from kit.inputs.class_lists.columns import Columns
from kit.inputs.class_lists.roster import ANOTHER_CLASS, Entry, Roster, level_named
from kit.inputs.class_lists.vocabulary import says, words
from kit.inputs.pupils import ClassList, Pupil
from kit.inputs.sources import InputFile, Source
from kit.messages import Message, Note
from kit.records.headings import WeekColumns, cell_name, day_heading, day_of, weeks_in
from kit.records.levels import Marks
from kit.records.numbers import number_for, steps_from_name
from kit.records.record import FORMAT, Member, Record, Week
from kit.records.scores import is_score, levels_in, score_in
from kit.teaching.levels import DAYS

T = TypeVar("T")

MOST_NAMESAKES = 10


@dataclass(frozen=True)
class PagesClass(Source):
    """A class that the web page holds. It stands for the record that the page would download."""

    record: Record = field(repr=False)


class ClassFile(NamedTuple):
    """A class, with how it lies in its file."""

    file: InputFile
    record: Record
    notes: Sequence[Note]
    roster: Roster | None = None  # None for the web page's.
    weeks: Sequence[WeekColumns] = ()

    @property
    def format(self) -> int:
        """The format of the class record, or 0 for a list that kitgen did not write."""
        return self.roster.columns.record_format if self.roster else FORMAT

    @property
    def is_record(self) -> bool:
        return bool(self.format or self.record.weeks)

    @property
    def is_carried(self) -> bool:
        """Whether a record made from it keeps its other columns and sheets. A school's export may hold secrets."""
        has_other_classes = self.roster and any(each.reason == ANOTHER_CLASS for each in self.roster.skipped)
        return bool(self.roster and self.is_record and (self.format or not has_other_classes))

    def headings_of(self, week: Week) -> list[str]:
        """The headings over each day's scores, as the teacher has them."""
        days = next((each.days for each in self.weeks if each.week.number == week.number), {})
        top = self.roster.columns.headings if self.roster else None
        return [top.cells[days[day]] if top and day in days else day_heading(week.number, day) for day in DAYS]


@concerning("class")
def read_class(file: InputFile, picks: Picks = NO_PICKS, needs_scores: bool = True) -> ClassFile:
    """Reads a class list or record. Without `needs_scores`, Day columns that hold no scores are passed over."""
    if isinstance(file, PagesClass):
        return ClassFile(file, file.record, list(_on_namesakes(file.record)))
    roster, notes = read_roster(file, picks)
    columns, entries = roster.columns, [*roster.entries, *roster.leavers]
    if columns.record_format > FORMAT:
        raise BadInput("record.newer", file=file)
    with within("place.file", file=file):
        has_weeks = columns.record_format or (columns.is_record and (needs_scores or _holds_scores(columns, entries)))
        weeks = weeks_in(columns, _only_about_a_day(columns, entries)) if has_weeks else []
        _check_none_renamed(columns, entries, weeks)
    leavers = {each.row.number for each in roster.leavers}
    members = [_member(file, columns, each, weeks, each.row.number in leavers) for each in entries]
    record = Record(sorted(members, key=lambda each: each.row or 0), [each.week for each in weeks])
    _check_rows_are_whole(file, record, columns)
    return ClassFile(file, record, [*notes, *_on_namesakes(record), *_on_edited_levels(record)], roster, weeks)


def class_list(read: ClassFile) -> ClassList:
    """Who gets pages, at their present levels, and how the file was read."""
    assert read.roster
    pupils = [Pupil(each.listed_as, each.level, each.large_print, each.language) for each in read.record.in_class()]
    return ClassList(
        pupils, list(read.notes), read.roster.skipped, report.columns_read(read.roster), read.roster.groups
    )


def _member(file: InputFile, columns: Columns, entry: Entry, weeks: Sequence[WeekColumns], has_left: bool) -> Member:
    row = entry.row

    def read(meaning_of: Callable[[str], T], column: int | None) -> T:
        try:
            return meaning_of(row.raw(column))
        except ValueError as error:
            heading, cell = columns.heading(column).partition(":")[0], cell_name(column or 0, row.number)
            raise BadInput(
                "record.bad_cell", file=file, row=row.number, heading=heading, cell=cell, fault=error.args[0]
            ) from None

    marks = {
        week.number: Marks([read(score_in, days.get(day)) for day in DAYS], read(levels_in, levels))
        for week, days, levels in weeks
    }
    return Member(*entry.pupil, entry.fixed_level, has_left, columns.pupils_number(row), row.number, marks)


def _filled(entries: Sequence[Entry], column: int) -> list[str]:
    return [cell for each in entries if (cell := each.row.cell(column))]


def _day_columns(columns: Columns) -> dict[int, tuple[int, int]]:
    """The week and the day of each column whose heading names a day."""
    headings = columns.headings
    return {n: place for n in headings.filled if (place := day_of(headings.cell(n)))} if headings else {}


def _holds_scores(columns: Columns, entries: Sequence[Entry]) -> bool:
    cells = [cell for n in _day_columns(columns) for cell in _filled(entries, n)]
    return 2 * sum(is_score(cell) or says("absent", cell) for cell in cells) >= len(cells) and any(map(is_score, cells))


def _only_about_a_day(columns: Columns, entries: Sequence[Entry]) -> list[int]:
    """Columns such as "Day 1 notes": they hold no score, and another has that day's plain heading."""
    days = _day_columns(columns)
    plain = {n for n, place in days.items() if words(columns.heading(n)) == words(day_heading(*place))}
    taken = {days[n] for n in plain}
    return [
        n
        for n, place in days.items()
        if n not in plain
        and (place in taken or (place[1] not in DAYS and not columns.record_format))
        and not any(map(is_score, _filled(entries, n)))
    ]


def _check_none_renamed(columns: Columns, entries: Sequence[Entry], weeks: Sequence[WeekColumns]) -> None:
    """Refuses a record that lacks a heading, where an unknown column holds just what that one would."""
    if not columns.record_format or not columns.headings:
        return
    missing: dict[str, Callable[[str], object]] = {
        day_heading(each.week.number, day): lambda cell: is_score(cell) or says("absent", cell)
        for each in weeks
        for day in DAYS
        if day not in each.days
    }
    levels = {"Level": columns.level} | ({"Fixed level": columns.fixed_level} if columns.record_format > 1 else {})
    missing |= {heading: level_named for heading, column in levels.items() if column is None}
    missing |= {"Large print": lambda cell: cell.lower() == "yes"} if columns.large_print is None else {}
    known = {*columns.of_names, columns.level, columns.fixed_level, columns.large_print, columns.mark}
    known |= {column for each in weeks for column in (each.levels, *each.days.values())}
    for column in sorted(set(range(max(len(each.row.cells) for each in entries))) - known) if missing else ():
        cells = _filled(entries, column)
        if heading := next((each for each, fits in missing.items() if cells and all(map(fits, cells))), None):
            cell = cell_name(column, columns.headings.number)
            raise BadInput("record.renamed_heading", heading=heading, cell=cell, found=columns.heading(column))


def _check_rows_are_whole(file: InputFile, record: Record, columns: Columns) -> None:
    """Refuses a record in which a name stands beside another pupil's ID, as after sorting only some columns."""
    rows = {number: row.number for row in columns.rows if (number := columns.pupils_number(row))}
    names = {each.row: each.name for each in record.members}

    def has_slipped(member: Member) -> bool:
        """The ID that her name gave is on another row, which is not that of a pupil who was once called the same."""
        first, row = number_for(member.name), rows.get(number_for(member.name))
        if row in (None, member.row) or steps_from_name(member.name, member.number or first - 1) < len(rows):
            return False
        other = names.get(row, "")
        return number_for(other) != first and words(other).split()[:1] != words(member.name).split()[:1]

    if slipped := [each.row for each in record.members if has_slipped(each)][: report.MOST_LISTED]:
        others = [Message("record.and_in_row", row=row) for row in slipped[1:]]
        raise BadInput("record.rows_slipped", file=file, rows=[slipped[0], *others])


def _on_namesakes(record: Record) -> Iterator[Note]:
    pupils = record.in_class()
    alike = Counter(each.listed_as.casefold() for each in pupils)
    for name in [name for name, count in alike.items() if count > 1][: report.MOST_LISTED]:
        called = [each.name for each in pupils if each.listed_as.casefold() == name]
        yield Note("class.namesakes", "class", names=called[:MOST_NAMESAKES])


def _on_edited_levels(record: Record) -> Iterator[Note]:
    """A note on pupils whose Level was edited after their first week was written down, when it no longer counts."""

    def is_passed_over(member: Member) -> bool:
        first = next((each.levels[0] for each in member.marks.values() if each.levels), None)
        return bool(first and member.level and member.level != first and not member.fixed_level and not member.has_left)

    if rows := [each.row for each in record.members if is_passed_over(each)][: report.MOST_LISTED]:
        yield Note("record.level_edited", "class", rows=rows)
