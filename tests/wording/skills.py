"""Words each skill's forms and days without making a page, so that all the skills' phrases are given real facts."""

from functools import cache
from random import Random

from kit.fonts.fonts import usual_fonts
from kit.inputs.settings import Settings
from kit.layout.paginator import Paginator
from kit.lessons.skills_script import SkillsScript
from kit.materials.job import Job, Timetable
from kit.maths.expressions import expressions
from kit.page.document import PAPERS
from kit.page.shapes import Size
from kit.remembering import forgetting_afterwards
from kit.skills.arc import days_in
from kit.skills.dealer import Chosen
from kit.skills.library import Library
from kit.skills.week import WeeksLineup
from kit.skills.writing import written
from kit.teaching.levels import CORE, DAYS, LEVELS
from kit.teaching.week import DAYS_BLOCKS
from tests.skills.lineups import SKILLS, forms_of, lineup_of, words_and_topic

BOX = Size(12, 10)
OF_A_TEACHERS_SKILL = "2 thousands > 5 hundredths"  # None of kitgen's own has these words.


@forgetting_afterwards()
def word_the_skills():
    rng = Random(0)
    for name in SKILLS:
        for year in Library().find(name).years:
            for level in LEVELS:
                word_the_lineup(lineup_of(name, level, year), rng)
    written(expressions(OF_A_TEACHERS_SKILL)[0], {}, forms_of(lineup_of("tenths", 1))[0].say)


@forgetting_afterwards()
def word_the_weeks():
    rng = Random(0)
    for name in SKILLS:
        for year in Library().find(name).years:
            word_the_week(*words_and_topic(name, year), rng)


def word_the_lineup(lineup, rng):
    """Only a problem that a sheet shows done has its way to think printed."""
    forms = forms_of(lineup)
    shown_done = [slot.forms[0] for slot in lineup.usual() if slot.is_shown_done]
    for form in forms:
        draw = form.draws.any(rng)
        word_the_form(form, draw)
        if form in shown_done:
            form.way_to_think(draw.values)
    words = forms[0].setting.words
    _ = words.title, words.can


def word_the_week(words, topic, rng):
    lineup_at, forms = cache(lambda level: WeeksLineup(words, level, topic)), {}
    for number in DAYS:
        job = job_on(number, words, topic)
        day = SkillsScript(job, words, lineup_at)
        for block in DAYS_BLOCKS:
            day.words(block)
        _ = day.script
        forms |= dict.fromkeys(form for some in lineup_at(CORE).slides(number) for form in some)
        for lineup in map(lineup_at, LEVELS):
            forms |= dict.fromkeys(form for slot in lineup.sheet(number) for form in slot.forms)
            word_what_is_shown_done(lineup, number, rng)
            word_the_tickets(day, lineup, number, rng, is_watched=job.day.is_watched)
    for form in forms:
        word_the_form(form, form.draws.any(rng))


def word_what_is_shown_done(lineup, number, rng):
    for slot in (*lineup.sheet(number), *lineup.homework(number)):
        if slot.is_shown_done and lineup.has_a_way_to_think(form := slot.forms[0]):
            form.way_to_think(form.draws.any(rng).values)


def word_the_tickets(day, lineup, number, rng, *, is_watched):
    """A spare problem may take the place of any on a ticket, but not of one that is watched."""
    choices = [*lineup.ticket(number), *([] if is_watched else lineup.spare(number))]
    for form in dict.fromkeys(form for some in choices for form in some):
        chosen = Chosen(form, form.draws.any(rng))
        day.with_advice(chosen)


def job_on(day, words, topic):
    """Its rules are not fitted to the day, which is slow and changes none of a skill's words."""
    timetable = Timetable(days_in(words.skill.year), {}, lambda _: (topic.rules, []), lambda _: topic.rules, None)
    pages = PAPERS["a4"], words.say, Paginator(usual_fonts()), words.title, "lesson", {}
    return Job(topic.game, topic.rules, Settings(day=day), *pages, skills=[words.skill], seed=1, timetable=timetable)


def word_the_form(form, draw):
    form.phrase(form.question_key, draw.values)
    for place in draw.places or [0]:
        form.solution(draw.values, place)
    if form.table.get("explain"):
        form.phrase(form.needed_key("why"), draw.values)
    for sketch in form.sketches:
        sketch.figure(draw.values, BOX, form.say)
