"""The teacher's tables by name: partners and what to watch for, and a tournament's rota and results."""

from collections.abc import Sequence
from dataclasses import replace

from kit.lessons.days import Lesson
from kit.lessons.partners import Group
from kit.materials.furniture import teachers_page
from kit.materials.job import Job
from kit.page.blocks import Blank, Block, Fitted, Table, Text, Together
from kit.page.document import Section
from kit.page.markup import plain
from kit.page.shapes import Size
from kit.pictures.art import WRITING_HEIGHT

SIGNS = ("watch_1", "watch_2", "watch_3")
# Columns' widths are in letters. The names' column grows, so that a class keeps to one page.
NARROWEST_NAMES, WIDEST_NAMES = 24, 64
FEW_PUPILS = 20  # Their rows grow, to give room to write in.
ROOM_FOR_ROWS, TALLEST_ROW = 190.0, 14.0
NOTES_HEADING = 8.0
ROWS_TO_A_BAND = 5  # Between heavier lines, which keep the eye on its row.
FEWEST_LINES = 3


def checklist(lesson: Lesson) -> Section:
    say, went_up = lesson.job.say, {each.place: each.is_up for each in lesson.moves}

    def known(place: int) -> list[str]:
        who = (lesson.handouts.sheets or lesson.handouts.tickets)[place].recipient
        moved = {"moved_up": went_up.get(place) is True, "moved_down": went_up.get(place) is False}
        sheet = say("lesson.sheet_and_level", sheet=who.code, level=who.level, large_print=who.large_print, **moved)
        return [lesson.name_at(place) if lesson.has_rota else "", sheet]

    headings = [say(f"lesson.column_{each}") for each in ("table", "name", "sheet")]
    tables = _tables(lesson, lesson.rounds[0] if lesson.has_rota else lesson.groups.in_order())
    # The order is the tickets' and the record's, so that marking is one pass.
    rows = [[tables[place], *known(place), *[""] * len(SIGNS), ""] for place in range(len(lesson.seats))]
    opening = say(
        "lesson.checklist_opening",
        named=lesson.is_named,
        tournament=lesson.day.is_tournament,
        odd_pupil=lesson.groups.odd_pupil,
        alone=lesson.groups.smaller == 1,
    )
    sheet_width = 20 if any(seat.pupil.large_print for seat in lesson.seats) else 12
    widths = [11 if lesson.groups.odd_pupil else 8, _names_width(lesson), sheet_width, *[15] * len(SIGNS), 9]
    table = Table([[*headings, *map(lesson.words, SIGNS), say("lesson.column_ticket")], *rows], widths)
    return _page(lesson, "checklist", opening, table, band=ROWS_TO_A_BAND if lesson.is_named else lesson.groups.size)


def tournament(lesson: Lesson) -> Section:
    say, rounds = lesson.job.say, range(1, len(lesson.rounds) + 1)
    headings = [say(f"lesson.column_{column}", round=n) for n in rounds for column in ("round", "points")]
    rows: list[list[str]] = [[say("lesson.column_name"), *headings, say("lesson.column_total")]]
    tables = [_tables(lesson, groups) for groups in lesson.rounds]
    for place in range(len(lesson.seats)):
        rows.append([lesson.name_at(place), *(cell for each in tables for cell in (each[place], "")), ""])
    opening = say(
        "lesson.tournament_opening",
        minutes=lesson.day.minutes_for_a_game,
        out_of_time=lesson.out_of_time,
        odd_pupil=lesson.groups.odd_pupil,
    )
    return _page(lesson, "tournament", opening, Table(rows, [_names_width(lesson), *[13, 9] * len(rounds), 8]))


def _tables(lesson: Lesson, groups: Sequence[Group]) -> dict[int, str]:
    """Where each pupil sits, table by table."""
    return {
        place: lesson.job.say("lesson.at_table", table=table, team=place in lesson.groups.team_in(group))
        for table, group in enumerate(groups, 1)
        for place in group
    }


def _names_width(lesson: Lesson) -> int:
    longest = max(len(plain(lesson.name_at(place))) for place in range(len(lesson.seats)))
    return min(max(round(longest * 1.25), NARROWEST_NAMES), WIDEST_NAMES)


def _page(lesson: Lesson, name: str, opening: str, table: Table, band: int = 0) -> Section:
    job, pupils = lesson.job.for_the_teacher, len(lesson.seats)
    row_height = min(ROOM_FOR_ROWS / pupils, TALLEST_ROW) if pupils <= FEW_PUPILS else 0
    table = replace(table, align="left", band=band, row_height=row_height)
    return teachers_page(job, job.say(f"lesson.{name}", day=lesson.number), [Text(opening), table, _notes(job)])


def _notes(job: Job) -> Fitted:
    """Lines to write on, in the room that a small class leaves."""

    def build(room: Size) -> list[Block]:
        lines = int((room.height - NOTES_HEADING) / WRITING_HEIGHT)
        ruled = Together([Text(job.say("lesson.notes"), "heading"), *[Blank()] * lines], gap=0)
        return [ruled] if lines >= FEWEST_LINES else []

    return Fitted(build)
