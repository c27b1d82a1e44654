"""Her class: from a file to the page's table, and from that table to a class record."""

import csv
import io
from collections.abc import Sequence
from contextlib import suppress

from kit import limits
from kit.errors import BadInput, concerning, within
from kit.inputs.class_lists import Picks, listed, read_roster
from kit.inputs.class_lists.formats import read_sheets
from kit.inputs.class_lists.names import name_in
from kit.inputs.class_lists.outline import find_outline, kind_of
from kit.inputs.class_lists.record import HEADINGS, mark, record_in
from kit.inputs.class_lists.sheets import choose_sheet
from kit.inputs.settings import SETTINGS
from kit.inputs.sources import Source, read_bytes
from kit.inputs.text import name_or_title, one_line
from kit.lessons.record import FILE_NAME, workbook
from kit.web.asked import Answer, Asked, as_file
from kit.web.messages import message
from kit.wording.folders import FALLBACK_LANGUAGE
from kit.wording.home import find_home_language, home_languages
from kit.wording.language import language

Row = list[str | int | None]

MOST_COLUMNS = 60
SCORE_HINT = "0, 1, 2, 3"


def read_class(asked: Asked) -> Answer:
    """A list that is refused still gives its sheets and columns, since choosing one may be the remedy."""
    file = asked.part("file").source()
    name_column, group, sheet = (
        SETTINGS[name].read(asked.get(name, str)) if asked.has(name) else None
        for name in ("name-column", "group", "sheet")
    )
    choices = _choices(file, sheet, group)
    try:
        roster, notes = read_roster(file, Picks(name_column, group, sheet))
        record = record_in(file, roster)
    except BadInput as refusal:
        return {**choices, "refusal": message(refusal)}
    read = listed(roster, notes).as_json()
    offered = home_languages(language(FALLBACK_LANGUAGE, None))
    for place, pupil in enumerate(read["pupils"]):
        if pupil["language"] and (home := find_home_language(pupil["language"], offered)):
            pupil["language"] = home.code  # As the table's menu has it. One that kitgen lacks stays as it is spelled.
        pupil["row"] = roster.entries[place].row.number
        pupil["scores"] = record.scores[place] if record else [None] * limits.DAYS
    rows = {row.number: row for row in roster.columns.rows}
    for skipped in read["skipped"]:
        skipped["name"] = name_in(roster.columns, rows[skipped["row"]]).text if skipped["row"] in rows else ""
    seed = str(record.seed) if record and record.seed is not None else None  # JavaScript would round a long one.
    return {**read, **choices, "notes": list(map(message, notes)), "seed": seed}


def _choices(file: Source, sheet: str | None, group: str | None) -> Answer:
    choices: Answer = {"sheets": [], "all_columns": []}
    with suppress(BadInput):  # Reading the roster says what is wrong.
        sheets, _ = read_sheets(file, read_bytes(file, limits.CLASS_LIST_BYTES))
        choices["sheets"] = [one_line(each.name) for each in sheets if each.name and not each.hidden]
        if rows := choose_sheet(file, sheets, sheet, group)[1]:
            _, headings, under, is_guess = find_outline(rows, [])
            choices["all_columns"] = [
                {
                    "number": n + 1,
                    "heading": headings.cell(n) if headings and not is_guess else "",
                    "holds": kind_of(under, n),
                }
                for n in sorted({n for row in rows for n in row.filled})[:MOST_COLUMNS]
            ]
    return choices


def class_record(asked: Asked) -> Answer:
    if not (rows := _rows(asked)):
        raise BadInput("The class has no pupils. Add their names first.", option="class")
    return {"file": as_file(FILE_NAME, workbook(rows, _seed(asked.get("seed", str)), SCORE_HINT))}


def as_source(asked: Asked, seed: int) -> Source:
    """It reads just as the workbook of that name would, and needs no library to be fetched."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([[*HEADINGS, mark(seed)], *_rows(asked)])
    return Source(FILE_NAME, text.getvalue().encode("utf-8-sig"))


def _seed(typed: str) -> int:
    return int(SETTINGS["seed"].read(typed))


@concerning("class")
def _rows(asked: Asked) -> list[Row]:
    """A row that is still empty is passed over, but counted, so that an error has the table's number."""
    pupils = asked.parts("pupils")
    if len(pupils) > limits.PUPILS:
        raise BadInput(f"That is more than the limit of {limits.PUPILS:,} pupils. Choose one class.")
    return [_row(pupil, number) for number, pupil in enumerate(pupils, 1) if pupil.get("name", str, "").strip()]


def _row(pupil: Asked, number: int) -> Row:
    with within(f"Pupil {number}"):
        name, spoken = (name_or_title(pupil.get(key, str, ""), f"The {key}") for key in ("name", "language"))
        if not any(each.isalpha() for each in name):
            raise BadInput("The name has no letters. Type it, or remove the row.")
        (level,) = _among([pupil.get("level", int) if pupil.has("level") else None], range(1, 4), "A level")
        scores = _among(pupil.get("scores", list, [])[: limits.DAYS], range(4), "A ticket's score")
        return [name, level, "yes" if pupil.get("large_print", bool, False) else None, spoken or None, *scores]


def _among(values: Sequence[object], allowed: range, what: str) -> list[int | None]:
    numbers = [each for each in values if each is None or (type(each) is int and each in allowed)]
    if len(numbers) < len(values):
        raise BadInput(f"{what} is from {allowed[0]} to {allowed[-1]}. Correct it, or leave it blank.")
    return numbers
