"""A lesson's game sheets: a board with its rules, for each group."""

from dataclasses import replace

from kit.lessons.days import Lesson
from kit.materials import board
from kit.messages import Note
from kit.page.document import Section


def game_sheets(lesson: Lesson) -> tuple[list[Section], list[Note]]:
    """Each large-print pupil has a large one, whoever her partner is."""
    if not lesson.day.has_game:
        return [], []
    job = lesson.job.with_settings(replace(lesson.job.settings, with_rules=True))
    job = job if job.printable(job.settings.title) else replace(job, title=job.say("game.heading"))
    if job.rules not in lesson.boards:
        lesson.boards[job.rules] = board.laid_out(job.for_material("board"))
    usual, groups = lesson.boards[job.rules], lesson.groups.in_all
    large = 0 if job.settings.large_print else min(groups, sum(seat.pupil.large_print for seat in lesson.seats))
    enlarged = board.in_large_print(job).with_card * large if large else []
    return [*usual.with_card * (groups - large), *enlarged], board.notes(job, usual)
