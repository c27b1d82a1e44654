"""--share gives a class so many different sheets at each level."""

from collections import Counter
from pathlib import Path

import pytest

import kit
from tests import pdfs
from tests.lessons.classes import class_of, files_of, names

CLASS = class_of(names(12))


def different_at_each_level(sheets):
    """A code and its problems go together."""
    by_code = {(sheet["level"], sheet["sheet"]) for sheet in sheets}
    by_problems = {(sheet["level"], repr(sheet["problems"])) for sheet in sheets}
    assert len(by_code) == len(by_problems) == len({(sheet["sheet"], repr(sheet["problems"])) for sheet in sheets})
    return Counter(level for level, _ in by_problems)


@pytest.mark.parametrize(
    ("command", "share", "different"),
    [
        *((command, None, 4) for command in ("practice", "homework")),
        *((command, 1, 1) for command in ("practice", "homework")),
        ("practice", 3, 3),
        ("practice", 9, 4),
        ("lesson", None, 1),
        ("lesson", 2, 2),
        ("lesson", "each", 4),
    ],
)
def test_sheets_are_shared_within_each_level(command, share, different):
    sheets = kit.render(command, "digits", class_=CLASS, share=share, seed=1).as_json()["sheets"]
    assert [sheet["pupil"] for sheet in sheets] == names(12)
    assert different_at_each_level(sheets) == dict.fromkeys((1, 2, 3), different)


def test_a_unit_shares_sheets_and_homework_and_still_has_one_ticket_for_each_level():
    days = kit.render("unit", "desk-jogging", class_=class_of(names(6)), share=2, homework=True, seed=1).as_json()
    for day in days["days"]:
        assert set(different_at_each_level(day["tickets"]).values()) == {1}
        assert set(different_at_each_level(day["homework"]).values()) == {2}
        # An investigation may have only one sheet.
        assert set(different_at_each_level(day["sheets"]).values()) <= ({1, 2} if day["day"] == 4 else {2})


def test_a_kit_that_shares_has_one_answered_sheet_for_each_level():
    files = files_of(kit.render("kit", "race", class_=CLASS, share=1, key="sheets", parts="practice", seed=1))
    assert len(pdfs.texts(files["08-practice.pdf"])) == 12
    keys = pdfs.texts(files["10-practice-key.pdf"])
    assert [f"level {level}" in page for level, page in enumerate(keys, 1)] == [True] * 3
    assert "Pupils at one level share a sheet." in pdfs.text(files["01-print-plan.pdf"])


def test_a_shared_sheet_is_reprinted_for_one_pupil():
    options = {"class_": CLASS, "share": 2, "seed": 1}
    everyone = kit.render("practice", "race", **options).as_json()["sheets"]
    assert kit.render("practice", "race", only="Finn", **options).as_json()["sheets"] == [everyone[5]]


def test_versions_stay_different():
    bundle = kit.render("practice", "race", versions=3, share=1, seed=1)
    assert different_at_each_level(bundle.as_json()["sheets"]) == {2: 3}
    assert "--share is not used" in " ".join(bundle.notes)


@pytest.mark.parametrize("share", ["0", "all", "1.5"])
def test_a_share_is_a_number_or_each(kitgen, share):
    ran = kitgen(f"practice race --share {share}")
    assert (ran.code, "each" in ran.err, Path("output").exists()) == (2, True, False)
