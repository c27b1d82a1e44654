"""Sheets of kinds that are asked for by name: one full page, whole sums, and answers in mixed places."""

from collections import Counter
from itertools import groupby, product
from pathlib import Path

import pytest

import kit
from kit.layout import measuring
from kit.page.blocks import Strip
from tests import laid_out, pdfs
from tests.drawn import tags
from tests.samples import GAMES, usual_kinds

KINDS = [(game, kind) for game in sorted(GAMES) for kind in usual_kinds(game)]
EVERY_WAY = list(product((1, 2, 3), ("a4", "letter")))
NO_SUM_OR_PAIR = ("A small board with a line", "Board from", "circle", "Hurdles to")  # How rows that may wrap begin.
MARGINS_AND_FOOTER = 28


@pytest.fixture
def wrapped(monkeypatch):
    """The boxes of all strips that take more than one line."""
    found, measure = [], measuring.Layout.box

    def watched(layout, block, width):
        box = measure(layout, block, width)
        if isinstance(block, Strip) and len(block.items) > 1:
            tallest = max(layout._snug(item, width).height for item in block.items)
            found.extend([box] * (box.height > tallest + 0.01))
        return box

    monkeypatch.setattr(measuring.Layout, "box", watched)
    return found


def cases():
    """Each kind once, at a level and paper in turn. The other five ways run in full."""
    for n, (game, kind) in enumerate(KINDS):
        for way, (level, paper) in enumerate(EVERY_WAY):
            is_quick = way == n % len(EVERY_WAY) and n % 3 != 2
            yield pytest.param(game, kind, level, paper, marks=() if is_quick else pytest.mark.in_full)


@pytest.mark.parametrize(("game", "kind", "level", "paper"), list(cases()))
def test_one_kind_fills_one_page_and_wraps_no_sum_or_pair(wrapped, game, kind, level, paper):
    """Only a kind that has no more problems may leave room."""
    (pages, _key), _ = laid_out.sections("practice", game, kind=kind, level=level, paper=paper, seed=1)
    (page,) = pages
    box, zoom = laid_out.content(page), page.parts[0].zoom
    if box.height * zoom <= 0.9 * (page.paper.height - MARGINS_AND_FOOTER):
        (sheet,) = kit.render("practice", game, kind=kind, level=level, paper=paper, seed=1).as_json()["sheets"]
        with pytest.raises(kit.BadInput, match=f"only {len(sheet['problems'])} different problem"):
            kit.render("practice", game, kind=kind, level=level, count=len(sheet["problems"]) + 1, seed=1)
    on_the_page = (each for _, _, each in laid_out.placed(box) if each in wrapped)
    openings = [next((each.alt for each in laid_out.tagged(strip, "Figure")), "") for strip in on_the_page]
    assert [each for each in openings if not each.startswith(NO_SUM_OR_PAIR)] == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_longer_words_do_not_wrap_a_number_split_into_tens_and_ones(paper):
    ((page,), _key), _ = laid_out.sections("practice", "digits", kind="tens-and-ones", lang="es", paper=paper, seed=1)
    for panel in laid_out.tagged(laid_out.content(page), "Div"):
        tops = {laid_out.lines(each)[0]: y for _, y, each in laid_out.placed(panel) if each.words}
        assert tops["decenas"] == tops["unidades"]


def test_each_pair_stands_side_by_side_and_the_larger_is_on_either_side():
    for seed in range(1, 4):
        sheet = tags.read(kit.practice("digits", kind="ring-the-larger", count=6, seed=seed).files[0].path)
        pairs = [[each for each in panel.all("Figure") if "of ten" in each.alt] for panel in sheet.all("Div")]
        feet = [[max(shape.foot for shape in each.outlines()) for each in pair] for pair in pairs]
        assert all(abs(left - right) < pdfs.MM for left, right in feet)
        assert sum(left.alt > right.alt for left, right in pairs) in (2, 3, 4)


def lower_is_first(problem):
    return problem["value"]["last_sums"][0] == problem["value"]["lower"]


def larger_is_first(problem):
    return problem["shows"][0].startswith(str(problem["value"] // 10))


@pytest.mark.parametrize(
    ("game", "kind", "place"),
    [("digits", "ring-the-larger", larger_is_first), ("desk-jogging", "lower-last-group", lower_is_first)],
)
@pytest.mark.parametrize("count", [3, 6])
def test_no_place_has_the_answer_much_over_half_the_time(game, kind, place, count):
    sheets = kit.render("practice", game, kind=kind, count=count, versions=20, seed=1).as_json()["sheets"]
    assert max(max(Counter(map(place, each["problems"])).values()) for each in sheets) == count // 2 + 1


def test_no_place_has_the_answer_four_times_running():
    sheets = kit.render("practice", "digits", kind="ring-the-larger", versions=20, seed=1).as_json()["sheets"]
    assert max(len(list(run)) for each in sheets for _, run in groupby(map(larger_is_first, each["problems"]))) == 3


def test_the_best_star_to_trace_is_not_always_the_last():
    sheets = kit.render("practice", "digits", kind="best-squares", level=1, versions=8, seed=1).as_json()["sheets"]
    found = [each["problems"][0]["value"] for each in sheets]
    assert {each["stars"][-1]["number"] in each["best"] for each in found} == {True, False}


def test_a_few_kinds_share_one_full_page():
    made = kit.practice("race", kind=["missing-die", "same-sum"], seed=1)
    counts = Counter(each["kind"] for each in made.as_json()["sheets"][0]["problems"])
    assert made.files[0].pages == 1
    assert min(counts.values()) >= 9


def test_a_class_can_each_have_every_problem_of_a_small_kind():
    sheets = kit.render("practice", "digits", kind="both-numbers", dice="six", pupils=30, seed=1).as_json()["sheets"]
    answers = [tuple(problem["answer"] for problem in each["problems"]) for each in sheets]
    assert {len(set(each)) for each in answers} == {15}
    assert len(set(answers)) == 30


def test_a_full_page_depends_on_no_other_pupil_nor_on_large_print():
    def bens(*rows):
        Path("class.csv").write_text("\n".join(["Name,Level,Large print", *rows]), encoding="utf-8")
        return kit.render("practice", "digits", kind="pick-two", class_="class.csv", seed=1).as_json()["sheets"][0]

    assert bens("Ben,2,") == bens("Ben,2,", "Ava,3,yes", "Cleo,2,") == bens("Ben,2,yes")


def test_a_sheet_with_no_room_for_its_last_problems_loses_them():
    Path("class.csv").write_text(f"Name\nBen\n{'Maximiliana Wolfe ' * 10}", encoding="utf-8")
    made = kit.practice("desk-jogging", kind="fill-the-scoresheet", paper="letter", class_="class.csv", seed=1)
    bens, hers = (len(each["problems"]) for each in made.as_json()["sheets"])
    assert made.files[0].pages == 2
    assert hers < bens == 6


@pytest.mark.parametrize("asked", [["read-the-chart"], ["read-the-chart", "grid-and-chart"]])
def test_questions_on_a_chart_come_after_that_chart(asked):
    (sheet,) = kit.render("practice", "race", kind=asked, seed=1).as_json()["sheets"]
    first, *others = (problem["kind"] for problem in sheet["problems"])
    assert (first, set(others)) == ("grid-and-chart", {"read-the-chart"})


@pytest.mark.parametrize("kind", ["work-out", "missing-die"])
def test_dice_that_are_only_read_give_nothing_to_work_out(kind):
    with pytest.raises(kit.BadInput, match="nothing to work out"):
        kit.render("practice", "digits", kind=kind)
    (sheet,) = kit.render("practice", "digits", kind=kind, dice="tens-ones", count=4).as_json()["sheets"]
    assert [problem["kind"] for problem in sheet["problems"]] == [kind] * 4
