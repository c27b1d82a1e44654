"""Where a fact comes back on a sheet, when its skill has too few for a page."""

import pytest

from tests.skills.lineups import SKILLS, years_of
from tests.skills.repeats import facts_of, faults_in, read, sheets_seen

# Five has two pairs for four frames, and ten has five for ten problems.
FORCED = {("make-10", "R", 1): {"shown done", "same form"}, ("make-10", "1", 1): {"shown done"}}


def check(name, year, **options):
    """Returns how many repeats there were."""
    repeats = 0
    for level, sheet in sheets_seen(name, year=year, level="all", **options):
        for one, other, faults in faults_in(sheet):
            assert {*faults} <= FORCED.get((name, year, level), set()), (level, one, other)
            repeats += 1
    return repeats


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(
    ("name", "year"), [("times-7", "4"), ("times-2", "2"), ("times-4", "3"), ("make-10", "1"), ("teens", "1")]
)
def test_a_fact_comes_back_apart_in_another_form_and_with_its_answer_untold(name, year, paper):
    assert check(name, year, versions=6, seed=2, paper=paper)


@pytest.mark.in_full
@pytest.mark.parametrize("name", SKILLS)
def test_so_it_does_in_every_skill_and_year(name):
    for year in years_of(name):
        for seed, paper in enumerate(["a4", "letter"], 5):
            check(name, year, versions=4, seed=seed, paper=paper)


def test_the_check_finds_a_story_that_prints_the_answer_to_the_slip_beside_it():
    slip = {"kind": "put-right", "question": "Sam says 7 × 11 = 57.", "shows": ["55 + ? = ?"], "value": [22, 77]}
    story = {"kind": "story", "question": "Mei puts 77 beads into 7 bags.", "shows": [], "value": 11}
    sheet = [read(1, slip | {"answer": "55 + 22 = 77. Sam added 2."}), read(2, story | {"answer": "77 ÷ 7 = 11"})]
    assert [faults for *_, faults in faults_in(sheet)] == [["beside", "both worded", "answer printed"]]
    assert facts_of("8 + 5 = 10 + 3 = 13") == facts_of("5 = 13 − 8") == {("13", "5", "8")}
    assert facts_of("2 4/8 − 5/8 = 1 7/8") == {("1 7/8", "2 4/8", "5/8")}
