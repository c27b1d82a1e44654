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
from kit.messages import Note

MOST_LISTED = 5
RECALCULATE = "Open it in Excel or LibreOffice, and save it again."


def summary(file: InputFile, roster: Roster) -> Note:
    columns = roster.columns
    titles = list(map(columns.title, columns.of_names))
    source = "one to a line" if columns.is_plain_list else f"from the {_plural('column', titles)} {', '.join(titles)}"
    others = {"levels": columns.level, "large print": columns.large_print, "languages": roster.language_column}
    source += "".join(f", with {what} from {columns.title(n)}" for what, n in others.items() if n is not None)
    text = f"Read {len(roster.entries):,} {_plural('name', roster.entries)} from {file}, {source}."
    if roster.skipped:
        text += f" Skipped {len(roster.skipped):,} {_plural('row', roster.skipped)}: {reasons(roster.skipped)}."
    return Note(text, "class")


def reasons(skipped: Sequence[Skipped]) -> str:
    counts = Counter(re.sub(r"row \d+", "another", each.why) for each in skipped)
    return ", ".join(f"{why} ({count:,})" for why, count in counts.items())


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
        yield Note(
            f"{file} has {len(roster.groups):,} classes or groups in it, and all are read. "
            "For one, add --group NAME. kitgen pupils lists their names.",
            "group",
        )
    if columns.is_record:  # A pupil who is taken for a note would lose her pages.
        leavers = {each.row.number for each in roster.leavers}
        others = [each for each in roster.skipped if each.row not in leavers and each.why != ANOTHER_CLASS]
        yield from (Note(f"Row {row} is not read as a pupil: {why}.", "class") for row, why in others[:MOST_LISTED])
    for n in roster.unread:
        yield Note(f"Not read: {columns.title(n)}, which does not hold the levels 1, 2 and 3.", "class")
    if unread := _passed_over(roster):
        advice = 'For levels or large print, have one "Level" or "Large print" column.'
        yield Note(f"Not read: {', '.join(unread[:MOST_LISTED])}. {advice}", "class")
    used = [*columns.of_names, columns.level, columns.large_print]
    odd_statuses = _odd_statuses(roster)
    doubts: dict[str, Callable[[Entry], bool]] = {
        "new to the record, and read as a pupil": lambda each: (
            columns.record_format > 1 and not columns.is_kitgens(each.row) and not each.is_doubtful
        ),
        "read as a pupil, but may be an adult, a title or a note. If so, delete it": lambda each: each.is_doubtful,
        "it is uncertain how much of the name the preferred name replaces. To be sure, put the whole name there": (
            lambda each: each.name_is_uncertain
        ),
        'the name may be cut short at a comma. If so, put "quotes" round it': lambda each: _may_be_cut(roster, each),
        "one line may hold two names. If so, put each on its own": lambda each: _may_be_two(roster, each),
        "read as a pupil, with a status that kitgen does not know. If they have left, delete it": (
            lambda each: each.row.number in odd_statuses
        ),
        "part of the name is an error cell, and is left out": lambda each: _has_error(roster, each),
        f"a formula has no saved value, and is read as blank. {RECALCULATE[:-1]}": (
            lambda each: UNSAVED in map(each.row.raw, used)
        ),
    }
    for doubt, applies in doubts.items():
        if rows := [str(each.row.number) for each in roster.entries if applies(each)]:
            more = " and more" if len(rows) > MOST_LISTED else ""
            yield Note(f"{_plural('Row', rows)} {', '.join(rows[:MOST_LISTED])}{more}: {doubt}.", "class")


def _passed_over(roster: Roster) -> list[str]:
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
    """As an unquoted "Moreno, Ava" is, under "Name,Notes"."""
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


def _plural(noun: str, things: Sequence[object]) -> str:
    return noun if len(things) == 1 else f"{noun}s"
