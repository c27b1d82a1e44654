"""What the teacher is told of how a list was read. It quotes headings, and never a cell."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from kit.inputs.class_lists.names import ERROR
from kit.inputs.class_lists.roster import ANOTHER_CLASS, Entry, Roster
from kit.inputs.class_lists.table import UNSAVED
from kit.inputs.class_lists.vocabulary import says, words
from kit.inputs.pupils import Skipped
from kit.inputs.sources import InputFile
from kit.messages import Message, Note

MOST_LISTED = 5


def summary(file: InputFile, roster: Roster) -> Note:
    columns = roster.columns
    source = [
        Message("class.one_to_a_line")
        if columns.is_plain_list
        else Message("class.from_columns", columns=list(map(columns.title, columns.of_names)))
    ]
    others = {
        "class.levels": columns.level,
        "class.large_print": columns.large_print,
        "class.languages": roster.language_column,
    }
    source += [
        Message("class.with_column", what=Message(what), column=columns.title(n))
        for what, n in others.items()
        if n is not None
    ]
    skipped = (
        Message("class.skipped", count=len(roster.skipped), reasons=reasons(roster.skipped)) if roster.skipped else None
    )
    return Note("class.read", "class", count=len(roster.entries), file=file, source=source, skipped=skipped)


def reasons(skipped: Sequence[Skipped]) -> list[Message]:
    """Each reason once, with the number of rows that it is for."""
    counts = Counter("skipped.same_as_another" if each.why.message.facts else each.reason for each in skipped)
    return [Message("common.counted", what=Message(reason), count=count) for reason, count in counts.items()]


def columns_read(roster: Roster) -> dict[str, list[str]]:
    """Headings, or numbers where there are none, by what is read from them."""
    columns = roster.columns
    read: dict[str, Sequence[int | None]] = {
        "name": columns.of_names,
        "level": [columns.level],
        "large_print": [columns.large_print],
        "language": [roster.language_column],
        "group": [roster.group_column],
    }
    return {what: [columns.heading(n) or str(n + 1) for n in used if n is not None] for what, used in read.items()}


def warnings(file: InputFile, roster: Roster, group: str | None) -> Iterator[Note]:
    columns = roster.columns
    if len(roster.groups) > 1 and not group:
        yield Note("class.many_groups", "group", file=file, count=len(roster.groups))
    if columns.is_record:  # A pupil who is taken for a note would lose her pages.
        leavers = {each.row.number for each in roster.leavers}
        others = [each for each in roster.skipped if each.row not in leavers and each.reason != ANOTHER_CLASS]
        yield from (Note("class.row_not_read", "class", row=row, why=why) for row, why in others[:MOST_LISTED])
    for n in roster.unread:
        yield Note("class.other_levels", "class", column=columns.title(n))
    if unread := _passed_over(roster):
        yield Note("class.columns_not_read", "class", columns=unread[:MOST_LISTED])
    used = [*columns.of_names, columns.level, columns.large_print]
    odd_statuses = _odd_statuses(roster)
    doubts: dict[str, Callable[[Entry], bool]] = {
        "class.is_new": lambda each: (
            columns.record_format > 1 and not columns.is_kitgens(each.row) and not each.is_doubtful
        ),
        "class.may_be_no_pupil": lambda each: each.is_doubtful,
        "class.preferred_name": lambda each: each.name_is_uncertain,
        "class.may_be_cut": lambda each: _may_be_cut(roster, each),
        "class.may_be_two": lambda each: _may_be_two(roster, each),
        "class.odd_status": lambda each: each.row.number in odd_statuses,
        "class.has_an_error": lambda each: _has_error(roster, each),
        "class.has_a_formula": lambda each: UNSAVED in map(each.row.raw, used),
    }
    for doubt, applies in doubts.items():
        if rows := [each.row.number for each in roster.entries if applies(each)]:
            more = Message("common.and_more") if len(rows) > MOST_LISTED else None
            yield Note("class.doubt", "class", rows=rows[:MOST_LISTED], more=more, doubt=Message(doubt))


def _passed_over(roster: Roster) -> list[str | int]:
    """Columns that a teacher may have meant as levels or large print, and that are not read."""
    columns = roster.columns
    return [
        columns.title(n)
        for n in columns.besides_weeks
        if n not in (columns.level, columns.fixed_level, columns.large_print, *roster.unread)
        and re.search(r"level|nivel|\bprint|letra", words(columns.heading(n)))
    ]


def _odd_statuses(roster: Roster) -> set[int]:
    """The rows with another status, such as a code, where some pupils are plainly still there."""
    odd: set[int] = set()
    for column in roster.columns.telling("status"):
        statuses = {each.row.number: cell for each in roster.entries if (cell := each.row.cell(column))}
        others = {number for number, status in statuses.items() if not says("present", status)}
        if len(others) < len(statuses) or roster.columns.record_format:
            odd |= others
    return odd


def _may_be_cut(roster: Roster, entry: Entry) -> bool:
    """Whether a name may have been cut at its comma, as an unquoted "Moreno, Ava" is under "Name,Notes"."""
    whole, headings = roster.columns.full, roster.columns.headings
    if whole is None or not headings or whole + 1 in (roster.columns.level, roster.columns.large_print):
        return False
    name, after = entry.row.raw(whole), entry.row.raw(whole + 1)
    is_spaced_as_headings = ", " in headings.typed and " " in name
    return (
        f"{name}, {after}" in entry.row.typed and after.istitle() and after[0].isalpha() and not is_spaced_as_headings
    )


def _may_be_two(roster: Roster, entry: Entry) -> bool:
    halves = entry.pupil.name.split(", ")
    return len(roster.entries) == 1 and len(halves) == 2 and all(" " in half for half in halves)


def _has_error(roster: Roster, entry: Entry) -> bool:
    return any(ERROR.fullmatch(cell) and cell != UNSAVED for cell in map(entry.row.raw, roster.columns.of_names))
