"""Her class: from a file to the page's table, on through its weeks, and back to a class record."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from kit import limits
from kit.errors import BadInput
from kit.inputs.class_lists import Picks
from kit.inputs.class_lists.formats import read_sheets
from kit.inputs.class_lists.names import name_in
from kit.inputs.class_lists.outline import find_outline
from kit.inputs.class_lists.sheets import choose_sheet
from kit.inputs.settings import SETTINGS, Settings
from kit.inputs.sources import Source, read_bytes
from kit.inputs.text import one_line
from kit.records.reading import ClassFile, PagesClass, read_class
from kit.records.record import FILE_NAME, Member, Record
from kit.run.register import find_material
from kit.run.request import Request
from kit.run.weeks import options_to_keep, settled
from kit.teaching.levels import CORE
from kit.web.asked import Answer, Asked, as_file
from kit.web.held_class import as_json, from_json, with_names_checked
from kit.wording.folders import FALLBACK_LANGUAGE
from kit.wording.home import find_home_language, home_languages
from kit.wording.language import language

MOST_COLUMNS = 60
SCORE_HINT = "0, 1, 2, 3"


def pupils(asked: Asked) -> Answer:
    """A list that is refused still gives its sheets and columns, since choosing one may be the remedy."""
    file, picks = asked.part("file").source(), _picks(asked)
    choices = _choices(file, picks.sheet, picks.group)
    try:
        read = _read(file, picks)
    except BadInput as refusal:
        return {**choices, "refusal": asked.voice.told(refusal)}
    assert read.roster
    columns = read.roster.columns
    rows, leavers = {row.number: row for row in columns.rows}, {each.row.number for each in read.roster.leavers}
    skipped = [
        {
            "row": row,
            "why": asked.voice.say(why.message),
            "name": name_in(columns, rows[row]).text if row in rows else "",
        }
        for row, why in read.roster.skipped
        if row not in leavers
    ]
    # The page knows a week by its seed.
    weeks = [each._replace(seed=Settings(seed=each.seed).seed_or_fresh()) for each in read.record.weeks]
    return {
        **choices,
        "class": as_json(replace(read.record, weeks=weeks)),
        "is_record": read.is_carried,
        "skipped": skipped,
        "groups": list(read.roster.groups),
        "notes": list(map(asked.voice.told, read.notes)),
    }


def _picks(asked: Asked) -> Picks:
    names = ("name-column", "group", "sheet", "group-column")
    return Picks(*(SETTINGS[name].read(asked.get(name, str)) if asked.has(name) else None for name in names))


def _read(file: Source, picks: Picks) -> ClassFile:
    """With each family's language as the table's menu has it. One that kitgen lacks stays as it is spelled."""
    read, offered = read_class(file, picks, needs_scores=False), home_languages(language(FALLBACK_LANGUAGE, None))

    def in_the_menu(member: Member) -> Member:
        home = find_home_language(member.language, offered) if member.language else None
        return replace(member, language=home.code) if home else member

    return read._replace(record=replace(read.record, members=list(map(in_the_menu, read.record.members))))


def _choices(file: Source, sheet: str | None, group: str | None) -> Answer:
    choices: Answer = {"sheets": [], "all_columns": []}
    with suppress(BadInput):  # Reading the roster says what is wrong.
        sheets, _ = read_sheets(file, read_bytes(file, limits.CLASS_LIST_BYTES))
        choices["sheets"] = [one_line(each.name) for each in sheets if each.name and not each.hidden]
        if rows := choose_sheet(file, sheets, sheet, group)[1]:
            _, headings, _, is_guess = find_outline(rows, [])
            choices["all_columns"] = [
                {
                    "number": n + 1,
                    "heading": headings.cell(n) if headings and not is_guess else "",
                }
                for n in sorted({n for row in rows for n in row.filled})[:MOST_COLUMNS]
            ]
    return choices


def levels(asked: Asked) -> Answer:
    record = from_json(asked.part("class"))
    today = record.days_scored(record.weeks[-1]) if record.weeks else 0
    return {"levels": [record.present_level(each) or CORE for each in record.members], "today": today}


def week(asked: Asked) -> Answer:
    """The class with this week started. A week whose topic was never told takes this one's."""
    material, game, held = find_material(asked.get("material", str)), asked.game(), from_json(asked.part("class"))
    request = Request.read(material, asked.options(material), find_config=False)
    if not material.by_day or request.settings.short:
        raise BadInput("request.starts_no_week")
    request, game, record, found, *_ = settled(request, game, read_class(_as_source(held)))
    if not found.topic or not found.begun:
        found = found._replace(topic=request.topic(game), begun=date.today(), options=options_to_keep(request, game))
    started = record.with_week(found)
    # A row that is still empty gets its number from its name, later.
    members = [each if each.name else was for each, was in zip(started.members, held.members, strict=True)]
    return {"class": as_json(replace(started, members=members))}


def class_record(asked: Asked) -> Answer:
    from kit.records.workbook import workbook

    record = with_names_checked(from_json(asked.part("class")))
    hers = _read(asked.part("file").source(), _picks(asked)) if asked.has("file") else None
    record = replace(record, members=[replace(each, level=each.level or record.class_level) for each in record.members])
    data, notes = workbook(record, hers if hers and hers.is_carried else None, SCORE_HINT)
    return {"file": as_file(FILE_NAME, data), "notes": list(map(asked.voice.told, notes))}


def as_source(asked: Asked) -> Source:
    return _as_source(with_names_checked(from_json(asked.part("class"))))


def _as_source(record: Record) -> Source:
    return PagesClass(FILE_NAME, b"", record)
