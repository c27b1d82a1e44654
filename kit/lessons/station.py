"""A kit's short form: a station that runs itself, with a sign, a game sheet, a check card and recording sheets."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from kit.lessons import station_card, station_record, station_sign
from kit.lessons.parts import Part, Slot, documents_of
from kit.materials import board
from kit.materials.furniture import teachers_page
from kit.materials.job import Job
from kit.materials.printout import Printout, check_pages
from kit.materials.reprint import how_to_reprint
from kit.materials.worksheet_key import who_it_is_for
from kit.messages import Note
from kit.page.blocks import Table, Text
from kit.page.document import Section
from kit.skills.words import Words
from kit.version import VERSION

FOR_YOU = Slot("1", "for-you", for_pupils=False, is_kept_together=True)
STATION = Slot("2", "station")
RECORDING_SHEETS = Slot("3", "recording-sheets")


def make(job: Job) -> Printout:
    job = job.seeded()
    pupils = job.settings.pupils or len(job.pupils)
    enlarged = 0 if job.settings.large_print else sum(each.large_print for each in job.pupils)
    # The game sheet keeps the game's title, and the other pages take the skill's.
    for_the_board = job.with_settings(replace(job.settings, with_rules=True)).for_material("board")
    if (skill := _skill(job)) and not job.settings.title:
        job = replace(job, title=skill.title)
    game_sheet, card = board.laid_out(for_the_board), station_card.section(job)
    parts = _parts(job, game_sheet, card, pupils - enlarged)
    notes = [*board.notes(job, game_sheet), *([] if card else [Note("lessons.no_check_card", "short")])]
    if enlarged:
        large, large_card = job.in_large_print, card and station_card.section(job.in_large_print)
        twins = _parts(large, board.in_large_print(for_the_board), large_card, enlarged)
        parts += [each._replace(large_print=True) for each in twins]
        notes += [Note("lessons.no_large_check_card", "class")] if card and not large_card else []
    parts.sort(key=lambda part: part.slot.number)
    parts.append(Part(FOR_YOU, [_for_you(job.for_the_teacher, parts, pupils, has_card=bool(card))]))
    paper = sum(part.sheets_of_paper(job) for part in parts)
    return Printout(documents_of(job, parts), job.seed, notes, {"has_check_card": bool(card)}, sheets_of_paper=paper)


def _skill(job: Job) -> Words | None:
    """The skill that is named, unless the teacher has changed its formula."""
    return Words(job.skills[0], job.say) if job.skills and "make" not in job.changes_to_the_skill else None


def _can(job: Job) -> str:
    if skill := _skill(job):
        return skill.can
    return job.say("day_1.can" if job.say.has("day_1.can") and not job.rules.has_a_formula else "station.can")


def _parts(job: Job, game_sheet: board.Board, card: Section | None, pupils: int) -> list[Part]:
    """What stays on the table, and a recording sheet for each of so many pupils."""
    if not pupils:
        return []
    footer = job.say("station.footer", title=job.title, version=VERSION)
    kept = [station_sign.section(job, _can(job), bool(card)), *game_sheet.with_card, *filter(None, [card])]
    sheet = replace(station_record.section(job), footer=footer)
    check_pages(copies := ceil(pupils / sheet.cards))
    return [Part(STATION, [replace(each, footer=footer) for each in kept]), Part(RECORDING_SHEETS, [sheet] * copies)]


def _for_you(job: Job, parts: Sequence[Part], pupils: int, has_card: bool) -> Section:
    say, skill = job.say, _skill(job)
    rows: list[list[str]] = [[say(f"plan.{column}") for column in ("file", "sides", "sheets", "then")]]
    for part in parts:
        then = "station.laminate" if part.slot == STATION else "station.hand_out"
        rows.append(
            [
                say("plan.numbered", number=part.slot.number, label=part.label(job)),
                say("plan.sides_of_a_file", two=part.is_two_sided(job)),
                str(part.sheets_of_paper(job)),
                say(then, is_cut=part.sections[0].cards > 1),
            ]
        )
    facts = {
        "can": _can(job),
        "pupils": pupils,
        "fetch": say("plan.fetch", **job.game.equipment.supplies(job.rules, 1)),
        "has_card": has_card,
    }
    page = say.prose("station.for_you", {"table": [Table(rows, [5, 2.6, 1.7, 9], align="left")]}, **facts)
    opening = [Text(who_it_is_for(skill), "soft")] if skill else []
    return teachers_page(job, say("plan.station"), [*opening, *page, how_to_reprint(job)])
