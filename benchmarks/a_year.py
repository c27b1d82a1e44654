"""Writes class records of 35 pupils for `run.py`: one of a single week, and one of 40."""

import sys
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random

from kit.records.levels import Marks
from kit.records.record import Member, Record, Week
from kit.records.workbook import workbook

FIRST_NAMES = ("Ava", "Ben", "Cleo", "Dev", "Elif", "Finn", "Gia")
LAST_NAMES = ("Moreno", "Okafor", "Zhang", "Varga", "Marsh")


def record_of(weeks: int) -> Record:
    """Every week is Race's, and has every score. The newest has the seed 1."""
    rng, record = Random(1), Record([Member(f"{first} {last}") for last in LAST_NAMES for first in FIRST_NAMES])
    for number in range(1, weeks + 1):
        record = record.with_week(week := Week(number, "race", weeks - number + 1, date.today(), {"lang": "en"}))
        scored = [
            Marks(rng.choices(range(4), (1, 2, 6, 6), k=5), each.marks_in(week).levels) for each in record.members
        ]
        both = zip(record.members, scored, strict=True)
        record = replace(record, members=[replace(each, marks={**each.marks, number: its}) for each, its in both])
    return record


if __name__ == "__main__":
    for weeks, name in ((1, "1-week.xlsx"), (40, "40-weeks.xlsx")):
        Path(sys.argv[1], name).write_bytes(workbook(record_of(weeks), None, "")[0])
