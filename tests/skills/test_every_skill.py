"""What skills.md asks of every skill's sheets."""

from collections import Counter
from pathlib import Path

import pytest

import kit
from kit.page.answers import answered
from kit.shipped import BUILT_IN
from kit.skills.library import Library
from kit.skills.lineups import KINDS
from kit.teaching.practice import Stage
from kit.wording.copies import blocks_in
from tests import pdfs
from tests.skills.lineups import SKILLS, forms_of, lineup_of, years_of

WITHOUT_PICTURES = {"order-of-operations"}
LEVELS = (1, 2, 3)


def stages_in(sheet):
    return Counter(KINDS[each["kind"]].stage if each["kind"] in KINDS else Stage.GAME for each in sheet["problems"])


def saved(made):
    Path("sheets.pdf").write_bytes(next(iter(made.files.values())))
    return "sheets.pdf"


def check_sheets(name, year, versions, **options):
    made = kit.render("worksheet", name, year=year, level="all", versions=versions, **options)
    sheets = made.as_json()["sheets"]
    assert next(iter(made.pages.values())) == len(sheets), "A sheet is one page."
    for sheet in sheets:
        stages, count, where = stages_in(sheet), len(sheet["problems"]), f"year {year}, level {sheet['level']}"
        assert stages[Stage.GAME] == 1, where
        if year == "R":
            assert 5 <= count <= 8, where
            assert not stages[Stage.STORY], where
            continue
        assert 6 <= count <= 25, where
        assert stages[Stage.STORY], where
        assert stages[Stage.REASONING] >= (0, 1, 2)[sheet["level"] - 1], where
    return saved(made)


@pytest.mark.parametrize("name", SKILLS)
def test_a_sheet_is_one_tidy_page_with_the_stages_of_its_age(name):
    pdfs.check_geometry(check_sheets(name, years_of(name)[0], 1, seed=1, paper="a4"))


@pytest.mark.in_full
@pytest.mark.parametrize("name", SKILLS)
def test_so_is_every_version_in_any_year_and_in_the_least_room(name):
    for year in years_of(name):
        pdfs.check_geometry(check_sheets(name, year, 8, seed=2, paper="letter", lang="es"), most_pages=2)
        check_sheets(name, year, 4, seed=3, paper="letter", lang="en-US")


@pytest.mark.in_full
@pytest.mark.parametrize("name", SKILLS)
def test_large_print_is_two_pages_at_most(name):
    made = kit.render("worksheet", name, level="all", large_print=True, seed=1, paper="letter")
    assert next(iter(made.pages.values())) <= 2 * len(LEVELS)
    pdfs.check_geometry(saved(made), least_type=18, most_pages=6)


@pytest.mark.in_full
@pytest.mark.parametrize("name", SKILLS)
def test_every_form_can_be_worded_and_drawn_with_any_of_its_numbers(name):
    for year in Library().find(name).years:
        for level, lang in zip((*LEVELS, 2), ("en", "en", "en", "es"), strict=True):
            for form in forms_of(lineup_of(name, level, year, lang)):
                for draw in form.draws.sample[:: 1 + len(form.draws.sample) // 24]:
                    problem = form.posed(draw, form.places and max(draw.places, default=0))
                    assert problem.question and problem.answer and answered(problem.draw())


@pytest.mark.parametrize("name", SKILLS)
def test_it_has_four_stories_of_different_shapes_a_slip_and_pictures_for_level_1(name):
    lineups = [lineup_of(name, level, year) for year in Library().find(name).years for level in LEVELS]
    forms = [form for lineup in lineups for form in forms_of(lineup)]
    stories = {form.name: (tuple(form.lines), form.table.get("picture")) for form in forms if form.stage == Stage.STORY}
    assert len(stories) >= 4
    assert len(set(stories.values())) >= 3
    assert any("claim" in form.table for form in forms)
    for lineup in [] if name in WITHOUT_PICTURES else lineups:
        done, *slots = (slot.forms for slot in lineup.usual() if slot.forms)
        assert done[0].has_a_picture
        if done[0].setting.level == 1:
            assert 2 * sum(all(form.has_a_picture for form in forms) for forms in slots) > len(slots)


@pytest.mark.parametrize("path", sorted((BUILT_IN / "en" / "skills").iterdir()), ids=lambda path: path.stem)
def test_spanish_has_the_same_blocks(path):
    english, spanish = (each.read_text(encoding="utf-8") for each in (path, BUILT_IN / "es" / "skills" / path.name))
    assert blocks_in(spanish).keys() == blocks_in(english).keys()
