"""Every Desk-Jogging page under awkward worths and faces."""

import pytest

import kit
from tests import pdfs

WORTHS = [
    {"make": "a/4"},
    {"make": "1000 x a"},
    {"make": "0.0a", "faces": "0-9"},
    {"make": "2/3 x a", "faces": "1-10"},
    {"make": "a ÷ 10", "shown_as": "percent", "target": "500%"},
    {"make": "a", "faces": "1-20", "target": 300},
    {"make": "a", "faces": "25,50,100", "target": 300},
]
PAGES = ["rules", "scoresheet", "pieces", "example", "homework"]


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("worth", WORTHS, ids=str)
def test_nothing_overlaps_or_shrinks(worth, large_print):
    options = {**worth, "paper": "letter", "large_print": large_print, "seed": 1}
    made = [getattr(kit, name)("desk-jogging", **options) for name in PAGES]
    made.append(kit.board("desk-jogging", with_rules=True, **options))
    for each in made:
        pdfs.check_geometry(each.files[0].path, 18 if large_print else 12)


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("worth", WORTHS, ids=str)
def test_every_pupil_has_one_page(worth, paper, level):
    path = kit.practice("desk-jogging", **worth, paper=paper, level=level, pupils=15, seed=1).files[0].path
    with pdfs.opened(path) as document:
        assert len(document) == 15
    pdfs.check_geometry(path, most_pages=2)
