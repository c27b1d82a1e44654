"""The headings by which a class record is known among class lists."""

import re
from collections.abc import Sequence

SHEET_NAME = "Class record"
MARK = re.compile(r"\s*kitgen record (?P<format>[0-9]{1,4})\b(?: seed (?P<seed>[0-9]+))?", re.IGNORECASE)
WEEK = re.compile(r"\s*week ?(?P<number>[0-9]{1,4}) levels\b", re.IGNORECASE)
DAY = re.compile(r"(?<![a-z])day[\s_.#-]*([0-9]{1,2}(?![0-9])|(?:one|two|three|four|five)\b)", re.IGNORECASE)
FIXED_LEVEL = re.compile(r"\s*fixed[\s_-]*level", re.IGNORECASE)
PUPILS_ID = re.compile(r"p([0-9]{1,9})", re.IGNORECASE)


def is_of_a_week(heading: str) -> bool:
    """Whether it stands over a week's scores or levels."""
    return bool(WEEK.match(heading) or DAY.search(heading))


def record_format(headings: Sequence[str]) -> int:
    """The format of the record that has this row of headings, or 0 if kitgen did not write it."""
    if mark := next(filter(None, map(MARK.match, headings)), None):
        return int(mark["format"])
    return 2 if any(WEEK.match(each) and " seed " in each.lower() for each in headings) else 0
