"""The rules on repeats, give-aways and equally hard versions, read from what the sheets ask."""

import re
from collections import Counter

import pytest

import kit
from tests import pdfs
from tests.skills.lineups import SKILLS

NUMBER = re.compile(r"\d+(?:[./]\d+)?")


def sheets_of(*skills, **options):
    made = kit.render("worksheet", list(skills), **{"seed": 5, "paper": "a4", **options})
    return [sheet["problems"] for sheet in made.as_json()["sheets"]]


def numbers_in(problem):
    return NUMBER.findall(problem["sentence"].replace("?", str(problem["value"])))


def facts_in(sheet):
    """The numbers of each sentence, in any order, so that 3 + 4 = 7, 4 + 3 = 7 and 7 − 4 = 3 are one fact."""
    sentences = [each for each in sheet if "=" in (each["sentence"] or "")]
    return [tuple(sorted(numbers_in(each))) for each in sentences]


def carries(one, other):
    return sum(one % 10**place + other % 10**place >= 10**place for place in range(1, 6))


def check_versions(sheets):
    assert len({tuple(each["kind"] for each in sheet) for sheet in sheets}) == 1
    assert len({repr(sheet) for sheet in sheets}) == len(sheets)
    facts = {fact for sheet in sheets for fact in facts_in(sheet)}
    for sheet in sheets:
        if len(facts) > 2 * len(sheet):  # So it surely has unused ones.
            assert [fact for fact, count in Counter(facts_in(sheet)).items() if count > 1] == []


@pytest.mark.parametrize("name", ["make-10", "add-to-20", "times-tables", "add-to-100", "equal-fractions"])
def test_versions_differ_but_have_the_same_kinds_and_no_fact_twice(name):
    check_versions(sheets_of(name, versions=12))


@pytest.mark.in_full
@pytest.mark.parametrize("name", SKILLS)
def test_so_do_those_of_every_skill_at_every_level(name):
    sheets = sheets_of(name, level="all", versions=8)
    for first in range(0, len(sheets), 8):
        check_versions(sheets[first : first + 8])


def test_a_table_repeats_a_fact_only_once_it_has_used_them_all():
    for sheet in sheets_of("times-7", kind="work-out", count=40, versions=5):
        counts = Counter(fact for fact in facts_in(sheet) if "7" in fact and max(map(int, fact)) <= 7 * 12)
        assert len(counts) >= 11
        assert max(counts.values()) - min(counts.values()) <= 1


def test_no_problem_asks_the_fact_that_is_shown_done(tmp_path):
    made = kit.render("worksheet", "add-to-20", versions=20, seed=3, paper="a4")
    (tmp_path / "sheets.pdf").write_bytes(next(iter(made.files.values())))
    shown = {re.search(r"(\d+) \+ (\d+) =", page).groups() for page in pdfs.texts(tmp_path / "sheets.pdf")}
    ((one, other),) = shown
    fact = tuple(sorted([one, other, str(int(one) + int(other))]))
    assert not any(fact in facts_in(sheet["problems"]) for sheet in made.as_json()["sheets"])


@pytest.mark.parametrize("name", ["add-ones-to-100", "add-to-100", "add-to-1000", "subtract-to-1000"])
def test_each_place_has_as_many_regroupings_in_every_version(name):
    def regroupings(sheet):
        sums = [each for each in sheet if each["kind"] in ("work-out", "written-method") and each["sentence"]]
        return tuple(carries(*sorted(map(int, numbers_in(each)))[:2]) for each in sums)

    (ladder,) = set(map(regroupings, sheets_of(name, versions=15)))
    assert len(set(ladder)) > 1


def test_every_version_has_as_many_hard_facts():
    def hard_facts(sheet):
        factors = [sorted(map(int, numbers_in(each)))[:2] for each in sheet if each["kind"] == "work-out"]
        return sum(min(each) > 5 and 10 not in each for each in factors)

    (count,) = set(map(hard_facts, sheets_of("times-tables", year=4, versions=15)))
    assert count > 0


def test_a_run_goes_from_easy_to_hard():
    (sheet,) = sheets_of("add-to-1000", kind="written-method", count=12)
    ladder = [carries(*sorted(map(int, numbers_in(each)))[:2]) for each in sheet]
    assert ladder == sorted(ladder)
    assert ladder[0] < ladder[-1]


def test_trivial_facts_are_rare():
    facts = [fact for sheet in sheets_of("times-7", versions=20) for fact in facts_in(sheet)]
    assert sum("1" in fact or "0" in fact for fact in facts) < len(facts) / 8


@pytest.mark.parametrize(
    ("name", "kind", "answers"), [("times-7", "true-or-false", [True, False]), ("add-to-20", "compare", "<=>")]
)
def test_each_answer_to_choose_is_right_as_often_and_in_no_fixed_order(name, kind, answers):
    sheets = [[each["value"] for each in sheet] for sheet in sheets_of(name, level=3, kind=kind, count=6, versions=8)]
    assert all(Counter(sheet) == dict.fromkeys(answers, 6 // len(answers)) for sheet in sheets)
    assert len({sheet[0] for sheet in sheets}) == len(answers)


def test_a_mixed_sheet_is_one_page_with_each_skill_on_it():
    for skills in (["times-7", "make-100"], ["add-to-1000", "equal-fractions", "round-to-10", "divide", "tenths"]):
        made = kit.render("worksheet", skills, level="all", seed=1, paper="letter")
        assert next(iter(made.pages.values())) == 3
        assert all({each["skill"] for each in sheet["problems"]} == {*skills} for sheet in made.as_json()["sheets"])


def test_one_pupils_sheet_is_printed_again_alone():
    pupils = kit.Source("class.csv", b"Name,Level\nAva,1\nBen,2\nCleo,2")
    assert sheets_of("make-100", class_=pupils, only="Cleo") == sheets_of("make-100", class_=pupils)[2:]


def test_large_print_asks_nothing_that_the_ordinary_sheet_does_not():
    (ordinary,), (large,) = sheets_of("times-tables"), sheets_of("times-tables", large_print=True)
    assert [each for each in ordinary if each in large] == large
    assert len(large) >= len(ordinary) / 2


def test_a_run_that_goes_on_to_another_page_has_its_instruction_there_too(tmp_path):
    made = kit.render("worksheet", "times-7", kind="work-out", count=120, seed=1, paper="a4")
    (tmp_path / "sheet.pdf").write_bytes(next(iter(made.files.values())))
    pages = pdfs.texts(tmp_path / "sheet.pdf")
    assert len(pages) > 1
    assert [page.count("Fill in each box.") for page in pages] == [1] * len(pages)
