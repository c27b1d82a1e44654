"""Every skill has a station with sound pages, a true check card and little paper."""

import pytest

from kit.skills.library import Library
from tests import pdfs
from tests.lessons.stations import check_every_hand, check_every_roll, station_and_card
from tests.lessons.test_paper import LEAST_TEACHERS_TYPE
from tests.skills.lineups import SKILLS

WITH_NO_CARD = {"add-ones-to-100", "add-to-100", "subtract-to-100", "subtract-to-1000", "order-of-operations"}
PRINTS = [{"paper": "letter", "lang": "es", "ink": "bw"}, {"large_print": True, "lang": "en-US"}]


def check_pages(made, least_type):
    hers, station, sheets = (file for file in made.files if file.pages)
    assert hers.pages == 1
    pdfs.check_geometry(hers.path, LEAST_TEACHERS_TYPE)
    for file in (station, sheets):
        pdfs.check_geometry(file.path, least_type)
    return station.pages, sheets.pages


@pytest.mark.parametrize("name", SKILLS)
def test_a_class_of_thirty_needs_twenty_sheets_at_most(name):
    made, card = station_and_card(skill=name)
    station, sheets = check_pages(made, 12)
    assert (station <= 4, sheets, bool(card)) == (True, 15, name not in WITH_NO_CARD)
    assert "Follow the picture rules" not in pdfs.text(made.files[1].path)  # The sign has room for them.
    (skill,) = Library(None).find_all([name])
    if skill.game == "desk-jogging":
        check_every_hand(card, skill.rules)
    elif card and "make" in skill.rules:
        check_every_roll(card, skill.rules)


@pytest.mark.parametrize("options", PRINTS, ids=["spanish", "large"])
@pytest.mark.parametrize("name", SKILLS)
def test_other_prints_are_sound(name, options):
    made, _ = station_and_card(skill=name, pupils=2, **options)
    station, sheets = check_pages(made, 18 if "large_print" in options else 12)
    assert (station <= 5, sheets <= 2) == (True, True)
