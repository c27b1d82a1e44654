"""A lesson of 20 minutes, from one file: half a page of plan, and the game sheets. It has a few slides."""

from dataclasses import replace

from kit.lessons import lesson_plan
from kit.lessons.days import Lesson, lessons_on
from kit.lessons.game_sheets import game_sheets
from kit.lessons.parts import Part, Slot, documents_of
from kit.lessons.slides import Deck, short_deck_for
from kit.materials.furniture import TEACHERS_ZOOMS, teachers_page
from kit.materials.job import Job
from kit.materials.printout import Printout, check_pages
from kit.materials.reprint import as_a_footnote
from kit.page.document import Section
from kit.page.markup import plain
from kit.teaching.week import DAYS_OF_TEACHING

TO_PRINT = Slot("1", "plan-and-game")
SLIDES = Slot("2", "slides", is_printed=False)


def make(job: Job) -> Printout:
    check_pages((len(job.pupils) or job.settings.pupils or 1) // job.rules.players)
    (lesson,) = lessons_on(job, [job.settings.day])
    job, deck, (boards, on_the_board) = lesson.job, short_deck_for(lesson), game_sheets(lesson)
    to_print = Part(TO_PRINT, [_plan(lesson, deck), *boards])
    sheets = to_print.sheets_of_paper(job)
    once = Part(TO_PRINT, boards).sheets_of_paper(job)
    data = {"day": lesson.number, "aim": plain(lesson.words("aim")), "paper": {"teacher": sheets - once, "once": once}}
    documents = documents_of(job, [to_print, Part(SLIDES, deck.sections)])
    return Printout(documents, job.seed, [*lesson.notes, *on_the_board], data, sheets_of_paper=sheets)


def _plan(lesson: Lesson, deck: Deck) -> Section:
    """In the largest type that keeps it to the top half of its page."""
    job = lesson.job.for_the_teacher
    facts = {
        "aim": lesson.words("aim"),
        "suits": lesson_plan.who_it_suits(lesson),
        "fetch": lesson_plan.what_a_group_needs(job, [lesson], only_to_play=lesson.number > DAYS_OF_TEACHING),
    }
    prose = job.say.prose("short.lesson_plan", {"timeline": [lesson_plan.timeline(lesson, deck)]}, **facts)
    page = teachers_page(job, lesson.title, [*prose, as_a_footnote(job, "common.reprint")])
    width, height = job.paginator.room(page)
    sizes = (replace(page, zoom=each * job.paper.zoom, one_page_zooms=()) for each in TEACHERS_ZOOMS[:4])
    *larger, smallest = sizes
    return next((each for each in larger if job.paginator.extent(each, width).height <= height / 2), smallest)
