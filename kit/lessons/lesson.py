"""A lesson: what a teacher needs for 45 minutes, and no more."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath

from kit.lessons import checklist, homework, lesson_plan
from kit.lessons.days import Lesson, lessons_on, with_its_title
from kit.lessons.game_sheets import game_sheets
from kit.lessons.parts import Part, Slot, documents_of
from kit.lessons.slides import deck_for
from kit.materials import tickets
from kit.materials.homework import on_languages
from kit.materials.job import Job
from kit.materials.printout import Printout, check_pages
from kit.materials.recipients import notes_on
from kit.materials.reprint import command
from kit.materials.sheets import Sheet, as_json
from kit.messages import Message, Note
from kit.page.blocks import Block
from kit.page.document import Section
from kit.page.markup import plain
from kit.teaching.levels import DAYS

FOR_YOU = Slot("1", "for-you", for_pupils=False, is_kept_together=True)
PRINT_ONCE = Slot("2", "print-once")
PRINT_TODAY = Slot("3", "print-today")
SLIDES = Slot("4", "slides", is_printed=False)
HOMEWORK = Slot("5", "homework")

PAGES_FOR_A_PUPIL = 1.25  # At the least: a sheet, and a quarter for a ticket.
MOST_MOVES_TOLD = 40


def make(job: Job) -> Printout:
    job = with_its_title(job.seeded())
    if job.settings.short:
        from kit.lessons import short_lesson

        return short_lesson.make(job)
    check_size(job, days=1)
    return planned(*lessons_on(job, [job.settings.day]))


def check_size(job: Job, days: int) -> None:
    """Refuses a class so large that even its fewest possible pages are over the limit."""
    settings = job.settings
    pupils = 1 if settings.only else len(job.pupils) or settings.pupils or 1
    on_one_side = PAGES_FOR_A_PUPIL + 1 / job.rules.players
    own_key = settings.share == "each" and settings.key == "sheets"
    check_pages(int(days * pupils * ((on_one_side + settings.homework) * (1 + settings.duplex) + own_key)))


def planned(lesson: Lesson) -> Printout:
    """The files of one day. With --only, they are just that pupil's pages."""
    job, aim = lesson.job, plain(lesson.words("aim"))
    sheets, slips, home = lesson.handouts
    today = Part(
        PRINT_TODAY,
        [*lesson.course.sheets(job, sheets), *([] if lesson.day.is_watched else tickets.sections(job, slips))],
    )
    parts = [today, *([_homework(lesson)] if home else [])]
    paper = {"teacher": 0, "once": 0, "today": today.sheets_of_paper(job)}
    paper |= {"homework": parts[-1].sheets_of_paper(job)} if home else {}
    notes = [*lesson.notes, *notes_on(job, (each.recipient for each in slips)), *_on_languages(job, home)]
    if not job.settings.only:
        boards, on_the_board = game_sheets(lesson)
        once = Part(PRINT_ONCE, boards, first_printed_on=lesson.same_rules_as)
        deck, keys = deck_for(lesson), _for_the_teacher(lesson)
        paper |= {"once": once.sheets_of_paper(job)}
        plan = lesson_plan.section(lesson, deck, paper)
        for_you = Part(FOR_YOU, [plan, *keys])
        parts += [for_you, once, Part(SLIDES, deck.sections)]
        paper["teacher"] = for_you.sheets_of_paper(job)
        notes += [*on_the_board, *_on_reuse(lesson, paper), *_on_minutes(lesson), *_on_moves(lesson)]
    data = {
        "day": lesson.number,
        "aim": aim,
        "sheets": as_json(job, sheets),
        "tickets": as_json(job, slips),
        **({"homework": as_json(job, home)} if home else {}),
        "paper": paper,
        "same_game_sheets_as": lesson.same_rules_as,
        "moved": [each.as_json() for each in lesson.moves],
        "record": _where_scores_go(job),
    }
    new_paper = sum(paper.values()) - (paper["once"] if lesson.same_rules_as else 0)
    return Printout(
        documents_of(job, [each for each in parts if each.sections]), job.seed, notes, data, sheets_of_paper=new_paper
    )


def _homework(lesson: Lesson) -> Part:
    job = lesson.job
    sections = homework.sections(job, lesson.handouts.homework, lesson.course.problems, lesson.words("can"))
    return Part(HOMEWORK._replace(is_two_sided=homework.has_the_game(job)), sections)


def _where_scores_go(job: Job) -> dict[str, str] | None:
    held = job.class_week
    if not held or not held.headings:
        return None
    return {"path": str(held.held_in), "column": held.headings[job.settings.day - 1]}


def _on_languages(job: Job, home: Sequence[Sheet]) -> list[Note]:
    if job.settings.home_lang and not job.settings.homework:
        return [Note("lessons.needs_homework", "home-lang")]
    return on_languages(job, home)


def _for_the_teacher(lesson: Lesson) -> list[Section]:
    job, (sheets, slips, home) = lesson.job.for_the_teacher, lesson.handouts
    return [
        checklist.checklist(lesson),
        *([checklist.tournament(lesson)] if lesson.day.is_tournament else []),
        *lesson.course.keys(job, sheets),
        (tickets.to_watch_section if lesson.day.is_watched else tickets.answers_section)(
            job, slips, _after_the_tickets(lesson)
        ),
        *(homework.key_sections(job, home, lesson.course.problems) if home else []),
    ]


def _after_the_tickets(lesson: Lesson) -> list[Block]:
    job, is_last = lesson.job, lesson.number == DAYS[-1]
    held = job.class_week
    tomorrow = job if is_last else job.with_settings(replace(job.settings, day=lesson.number + 1)).from_the_record()
    facts = {
        "named": lesson.is_named,
        "day": lesson.number,
        "last": is_last,
        "watched": lesson.day.is_watched,
        "command": command(tomorrow),
    }
    file, column = (PurePath(str(held.held_in)).name, held.headings[lesson.number - 1]) if held else ("", "")
    return job.say.prose("lesson.after_marking", {}, **facts, file=file, column=column)


def _on_reuse(lesson: Lesson, paper: Mapping[str, int]) -> list[Note]:
    if not (lesson.same_rules_as and paper["once"]):
        return []
    return [Note("lessons.reuse", "day", day=lesson.same_rules_as, sheets=sum(paper.values()) - paper["once"])]


def _on_minutes(lesson: Lesson) -> list[Note]:
    """A teacher who asks for more minutes than the day plays for may have meant the whole lesson's."""
    day, asked = lesson.day, lesson.job.settings.minutes or 0
    if asked <= day.minutes.play:
        return []
    return [Note("lessons.minutes_of_play", "minutes", lesson=sum(day.minutes))]


def _on_moves(lesson: Lesson) -> list[Note]:
    if not lesson.moves:
        return []
    told, others = lesson.moves[:MOST_MOVES_TOLD], lesson.moves[MOST_MOVES_TOLD:]
    moves = [Message("lessons.move", pupil=each.pupil, before=each.before, after=each.after) for each in told]
    moves += [Message("lessons.more_moves", count=len(others))] if others else []
    return [Note("lessons.moves", "class", day=lesson.number - 1, moves=moves)]
