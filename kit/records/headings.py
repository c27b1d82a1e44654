"""The headings of a record's weeks: how they are written, and which columns they stand over."""

import re
import shlex
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from kit.errors import BadInput
from kit.inputs.class_lists.columns import Columns
from kit.inputs.class_lists.record_marks import DAY, MARK, WEEK
from kit.inputs.settings import SETTINGS
from kit.records.record import FORMAT, Week
from kit.teaching.levels import DAYS

IDS = f"kitgen record {FORMAT}: pupils' IDs (keep this column)"
UNTOLD = "unknown"
WEEK_IN_FULL = re.compile(
    rf"{WEEK.pattern}: (?P<topic>[\w-]+)(?:, begun (?P<begun>[0-9-]{{10}}))?, seed (?P<seed>[0-9]+|{UNTOLD})"
    r"(?:, with (?P<options>.*))? \W?keep this cell",
    re.IGNORECASE,
)
OF_WEEK = re.compile(r"(?<![a-z])(?:week|wk)[\s_.#-]*([0-9]{1,4})", re.IGNORECASE)
IN_WORDS = ("one", "two", "three", "four", "five")
TWO_DAYS = re.compile(r"(?! ?/ ?3) ?(?:[-–/&+]|and|to) ?(?:day ?)?[1-5]\b(?![./-]?\d| ?[a-z]{3})", re.IGNORECASE)


class WeekColumns(NamedTuple):
    week: Week
    days: Mapping[int, int]  # The column of each day's scores.
    levels: int | None = None


def day_heading(week: int, day: int) -> str:
    return f"Day {day}" if week == 1 else f"Week {week} Day {day}"


def week_heading(week: Week) -> str:
    """The heading over a week's levels. It holds all else about the week, since every program keeps headings."""
    begun = f", begun {week.begun}" if week.begun else ""
    options = f", with {shlex.join(f'{name}={value}' for name, value in week.options.items())}" if week.options else ""
    seed = UNTOLD if week.seed is None else week.seed
    return f"Week {week.number} levels: {week.topic or UNTOLD}{begun}, seed {seed}{options} (keep this cell)"


def cell_name(column: int, row: int) -> str:
    """A cell's name in a spreadsheet, such as E2 or AB14."""
    letters = ""
    while column >= 0:
        column, letter = divmod(column, 26)
        letters, column = chr(ord("A") + letter) + letters, column - 1
    return f"{letters}{row}"


def weeks_in(columns: Columns, passed_over: Sequence[int]) -> list[WeekColumns]:
    """A record's weeks and their columns, oldest first. `passed_over` only mention a day, as "Day 1 notes" does."""
    if not columns.headings:
        return []
    top, found = columns.headings.number, dict[int, WeekColumns]()
    headings = {n: columns.heading(n) for n in columns.headings.filled if n not in passed_over}
    for column, heading in headings.items():
        if week := _week(columns.record_format, heading, cell_name(column, top)):
            if week.number in found:
                cells = [cell_name(found[week.number].levels or 0, top), cell_name(column, top)]
                raise BadInput("record.week_twice", cells=cells, week=week.number)
            found[week.number] = WeekColumns(week, {}, column if columns.record_format > 1 else None)
    if columns.record_format < FORMAT and not found:
        found[1] = WeekColumns(Week(1), {})
    for column, heading in headings.items():
        if WEEK.match(heading) or not (place := day_of(heading)):
            continue
        number, day = place
        if number not in found or day not in DAYS:
            raise BadInput("record.unknown_day", heading=heading, cell=cell_name(column, top))
        if day in (days := found[number].days):
            cells = [cell_name(days[day], top), cell_name(column, top)]
            raise BadInput("record.day_twice", cells=cells, heading=day_heading(number, day), day=day)
        found[number] = found[number]._replace(days={**days, day: column})
    return [found[number] for number in sorted(found)]


def day_of(heading: str) -> tuple[int, int] | None:
    """The week and the day that a heading names, whatever words it has gained. Day 0 stands for several."""
    if not (day := DAY.search(heading)):
        return None
    week = int(found[1]) if (found := OF_WEEK.search(heading, 0, day.start())) else 1
    if TWO_DAYS.match(heading, day.end()):
        return week, 0
    return week, int(day[1]) if day[1].isdecimal() else IN_WORDS.index(day[1].lower()) + 1


def _week(record_format: int, heading: str, cell: str) -> Week | None:
    damaged = BadInput("record.heading_changed", cell=cell)
    try:
        if record_format == 1 and (mark := MARK.match(heading)):
            return Week(1, seed=_seed(mark["seed"]))
        if record_format < FORMAT or not WEEK.match(heading):
            return None
        if not (told := WEEK_IN_FULL.match(heading)):
            raise damaged
        options = (word.split("=", 1) for word in shlex.split(told["options"] or ""))
        return Week(
            int(told["number"]),
            None if told["topic"].lower() == UNTOLD else told["topic"].lower(),
            _seed(told["seed"]),
            date.fromisoformat(told["begun"]) if told["begun"] else None,
            {name.lower(): value for name, value in options},
        )
    except ValueError:
        raise damaged from None
    except BadInput as error:
        if error.option != "seed":
            raise
        raise BadInput("record.seed_too_large", cell=cell) from None


def _seed(digits: str | None) -> int | None:
    return int(SETTINGS["seed"].read(digits)) if digits and digits.isdecimal() else None
