"""A class as the page holds it, in JSON. docs/web.md describes it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from kit import limits
from kit.errors import BadInput, concerning, within
from kit.inputs.class_lists.remarks import parted, with_initials
from kit.inputs.settings import SETTINGS
from kit.inputs.text import name_or_title
from kit.messages import Message
from kit.records.levels import Marks
from kit.records.record import Member, Record, Week
from kit.teaching.levels import LEVELS
from kit.web.asked import Answer, Asked

MOST_WEEKS = 300  # A workbook's columns would run out soon after.
WORD = re.compile(r"[a-z][a-z0-9-]{0,60}")


def as_json(record: Record) -> Answer:
    weeks = [
        # JavaScript would round a long seed.
        each._asdict()
        | {"seed": None if each.seed is None else str(each.seed), "begun": each.begun and str(each.begun)}
        for each in record.weeks
    ]
    pupils = [
        {name: value for name, value in vars(each).items() if name != "marks"}
        | {"weeks": {str(number): marks._asdict() for number, marks in each.marks.items()}}
        for each in record.members
    ]
    return {"level": record.class_level, "weeks": weeks, "pupils": pupils}


@concerning("class")
def from_json(held: Asked) -> Record:
    """Every row, even one whose name is still empty, so that an answer has the table's order."""
    pupils, weeks = held.parts("pupils"), list(map(_week, held.parts("weeks")[: MOST_WEEKS + 1]))
    if len(pupils) > limits.PUPILS:
        raise BadInput("class.table_too_long", limit=limits.PUPILS)
    if len(weeks) > MOST_WEEKS:
        raise BadInput("class.too_many_weeks", limit=MOST_WEEKS)
    if [each.number for each in weeks] != sorted({each.number for each in weeks if 0 < each.number < 10_000}):
        raise BadInput("request.weeks_out_of_order")
    members = [_member(each, place, weeks) for place, each in enumerate(pupils, 1)]
    return Record(members, weeks, _level(held, "level"))


@concerning("class")
def with_names_checked(record: Record) -> Record:
    """Less its empty rows. A name is printed without any remark that she typed after it."""
    for place, each in enumerate((each for each in record.members if not each.has_left), 1):  # As the table counts.
        is_a_letter = str.isalnum if each.number else str.isalpha  # A record's pupil may be called 007.
        if each.name and not any(map(is_a_letter, parted(each.name)[0])):
            raise BadInput("class.name_without_letters", pupil=place)
        if not each.name and not all(marks.days_scored == 0 for marks in each.marks.values()):
            raise BadInput("class.scores_without_name", pupil=place)
    named = [each for each in record.members if each.name]
    if all(each.has_left for each in named):
        raise BadInput("class.empty")
    names = with_initials([parted(each.name) for each in named])
    return replace(record, members=[replace(each, name=name) for each, name in zip(named, names, strict=True)])


def _week(week: Asked) -> Week:
    topic = week.get("topic", str) if week.has("topic") else None
    names, options = week.get("options", dict, {}), week.part("options") if week.has("options") else Asked({})
    try:
        begun = date.fromisoformat(week.get("begun", str)) if week.has("begun") else None
        if not all(map(WORD.fullmatch, [*names, *([] if topic is None else [topic])])):
            raise ValueError
    except ValueError:
        raise BadInput("request.unreadable_week") from None
    seed = SETTINGS["seed"].read(week.get("seed", str)) if week.has("seed") else None
    typed = {name: name_or_title(options.get(name, str)) for name in names}
    return Week(week.get("number", int), topic, seed, begun, typed)


def _member(pupil: Asked, place: int, weeks: Sequence[Week]) -> Member:
    with within("place.pupil", pupil=place):
        name, spoken = (name_or_title(pupil.get(key, str, "")) for key in ("name", "language"))
        by_week = Asked(pupil.get("weeks", dict, {}))
        return Member(
            name,
            _level(pupil, "level"),
            pupil.get("large_print", bool, False),
            spoken or None,
            _level(pupil, "fixed_level"),
            pupil.get("has_left", bool, False),
            pupil.get("number", int, 0) or None,
            pupil.get("row", int, 0) or None,
            {each.number: _marks(by_week.part(str(each.number))) for each in weeks if by_week.has(str(each.number))},
        )


def _marks(marks: Asked) -> Marks:
    scores = _among(marks.get("scores", list, [])[: limits.DAYS], range(4), "class.a_score")
    return Marks(scores, _among(marks.get("levels", list, [])[: limits.DAYS + 1], LEVELS, "class.a_level"))


def _level(asked: Asked, key: str) -> int | None:
    return _among([asked.get(key, int) if asked.has(key) else None], LEVELS, "class.a_level")[0]


def _among(values: Sequence[object], allowed: Sequence[int], what: str) -> list[int | None]:
    numbers = [each for each in values if each is None or (type(each) is int and each in allowed)]
    if len(numbers) < len(values):
        raise BadInput("class.out_of_range", what=Message(what), low=allowed[0], high=allowed[-1])
    return numbers
