"""Boxes that break across pages."""

from dataclasses import replace

import pytest

from kit.layout.boxes import Box, pile, split
from kit.layout.breaks import filled_in_turn
from kit.page.shapes import Picture
from tests import laid_out


def heading(height=10):
    return Box(50, height, tag="H2", keep_with_next=True)


def picture(height, **how):
    return Box(50, height, tag="Figure", art=Picture(50, height), **how)


def tags_by_page(boxes):
    pages = filled_in_turn(boxes, 100)
    assert max(pile(page, 50).height for page in pages) <= 100
    return [[box.tag for _, _, box in laid_out.placed(pile(page, 50)) if box.tag] for page in pages]


def test_a_repeated_heading_pushes_down_what_follows_its_table():
    table = replace(pile([Box(50, 10)] * 5, 50, gap=0), heading_rows=1)
    _, rest = split(pile([table, Box(50, 10)], 50, gap=2), room=35, force=True)
    assert [(y, box.height) for _, y, box in rest.children] == [(0, 30), (32, 10)]


def test_a_heading_inside_a_box_goes_over_the_page_with_what_it_heads():
    assert tags_by_page([pile([picture(70), heading(), picture(60)], 50)]) == [["Figure"], ["H2", "Figure"]]


def test_a_group_that_fits_a_page_is_not_cut():
    group = pile([Box(50, 10, tag="P"), picture(60)], 50)
    assert tags_by_page([pile([picture(50), group], 50)]) == [["Figure"], ["P", "Figure"]]


@pytest.mark.parametrize("in_one_box", [False, True])
def test_a_picture_too_tall_to_share_a_page_with_its_heading_shrinks(in_one_box):
    boxes = [heading(20), picture(95)]
    assert tags_by_page([pile(boxes, 50)] if in_one_box else boxes) == [["H2", "Figure"]]


def test_a_picture_that_counters_stand_on_never_shrinks():
    *_, (last,) = filled_in_turn([heading(20), picture(95, true_size=True)], 100)
    assert last.height == 95


def test_a_title_and_a_name_are_not_left_as_a_page():
    problem = pile([picture(45), picture(45)], 50)
    assert tags_by_page([heading(), Box(50, 10, tag="P"), problem]) == [["H2", "P", "Figure"], ["Figure"]]


@pytest.mark.parametrize(("paper", "lang"), [("letter", "en"), ("a4", "es")])
def test_in_large_print_each_star_stays_with_its_boards_to_trace(paper, lang):
    options = {"kind": "best-squares", "level": 1, "large_print": True, "paper": paper, "lang": lang}
    for seed in range(3):
        (pages, _key), _ = laid_out.sections("practice", "digits", count=1, seed=seed, **options)
        widths = [[round(each.width) for each in laid_out.tagged(laid_out.content(page), "Figure")] for page in pages]
        boards = max(widths[0], key=widths[0].count)
        assert len(pages) > 1
        assert all(page[0] != boards for page in widths if page)
