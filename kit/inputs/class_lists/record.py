"""The class record's scores and seed. Its other columns are those of any class list."""

import re

from kit import limits
from kit.errors import BadInput
from kit.inputs.class_lists.columns import RECORD_MARK
from kit.inputs.class_lists.roster import BLANKS, Roster
from kit.inputs.class_lists.vocabulary import says
from kit.inputs.pupils import Record
from kit.inputs.settings import SETTINGS
from kit.inputs.sources import InputFile

FORMAT = 1
DAY_HEADINGS = [f"Day {day}" for day in range(1, limits.DAYS + 1)]
HEADINGS = ["Name", "Level", "Large print", "Language", *DAY_HEADINGS]
SCORE = re.compile(r"([0-3])(?:[.,]0+| ?/ ?3)?")


def mark(seed: int) -> str:
    """It stands in the row of headings, where every program keeps it, and so does a CSV."""
    return f"kitgen record {FORMAT} seed {seed} (keep this cell)"


def record_in(file: InputFile, roster: Roster) -> Record | None:
    columns = [roster.columns.headed(heading) for heading in DAY_HEADINGS]
    if not roster.columns.is_record and all(column is None for column in columns):
        return None

    def score(cell: str, row: int, heading: str) -> int | None:
        if found := SCORE.fullmatch(cell):
            return int(found[1])
        if cell in BLANKS or cell == "—" or says("absent", cell):
            return None
        cause = f"{file}, row {row}: {heading} is not a ticket's score."
        raise BadInput(f"{cause} Type 0, 1, 2 or 3, or leave it blank for a pupil who was away.", option="class")

    scores = [
        [
            score(entry.row.cell(column), entry.row.number, heading)
            for heading, column in zip(DAY_HEADINGS, columns, strict=True)
        ]
        for entry in roster.entries
    ]
    return Record(_seed(file, roster), scores)


def _seed(file: InputFile, roster: Roster) -> int | None:
    cells = roster.columns.headings.cells if roster.columns.headings else ()
    if not (found := next(filter(None, map(RECORD_MARK.match, cells)), None)):
        return None
    if int(found["format"]) > FORMAT:
        raise BadInput(f"{file} was made by a newer kitgen. Upgrade kitgen to read it.", option="class")
    try:
        return int(SETTINGS["seed"].read(found["seed"]))
    except BadInput:
        remedy = "Mend it from the foot of an earlier day's page, or clear the cell."
        raise BadInput(
            f'In {file}, the seed in the cell "kitgen record" is too large. {remedy}', option="class"
        ) from None
