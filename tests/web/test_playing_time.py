"""The playing time above the pages is the one that is printed on them."""

import re

import pytest

from tests import pdfs
from tests.web.asking import ask, files_in


@pytest.mark.parametrize(
    ("material", "game", "options"),
    [
        ("lesson", "digits", {"pupils": 2}),
        ("lesson", "digits", {"pupils": 2, "minutes": 15}),
        ("lesson", "race", {"pupils": 2, "day": 3}),
        ("guide", "desk-jogging", {"minutes": 30, "pace": 30}),
    ],
)
def test_the_page_the_pages_and_the_note_agree(material, game, options):
    asked = {"material": material, "game": game, "options": options}
    minutes, made = ask("timing", **asked)["answer"]["minutes"], ask("make", **asked)
    printed = " ".join(pdfs.text(next(iter(files_in(made).values()))).split())
    assert re.search(r"(?:game takes|Time: about) (\d+) min", printed)[1] == str(minutes)
    noted = re.findall(r"a typical game takes ([\d.]+) minutes", str(made["answer"]["notes"]))
    assert [round(float(each)) for each in noted] == [minutes] * ("minutes" in options)
