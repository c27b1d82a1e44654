"""Words each form of each skill without making a page, so that all the skills' phrases are given real facts."""

from random import Random

from kit.maths.expressions import expressions
from kit.page.shapes import Size
from kit.remembering import forgetting_afterwards
from kit.skills.library import Library
from kit.skills.writing import written
from kit.teaching.levels import LEVELS
from tests.skills.lineups import SKILLS, forms_of, lineup_of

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


def word_the_form(form, draw):
    form.phrase(form.question_key, draw.values)
    for place in draw.places or [0]:
        form.solution(draw.values, place)
    if form.table.get("explain"):
        form.phrase(form.needed_key("why"), draw.values)
    for sketch in form.sketches:
        sketch.figure(draw.values, BOX, form.say)
