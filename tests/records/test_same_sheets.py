"""A sheet never depends on other pupils or their scores, and what is made for one holds nothing of another."""

import re
from itertools import product

import pytest

import kit
from tests import pdfs
from tests.lessons.classes import class_of, files_of, names, record_of
from tests.records.teacher import Sheet, class_list, handouts, lesson
from tests.samples import DATA, GAMES

CLASS = {"Ava": (2, [2, 3, 2, 2]), "Ben": (1, [3, 3, 0, 2]), "Cy": (3, [1, 3, 3, 2]), "Di": (2, [0, 3, 3, 2])}


def made(game, pupils, command="lesson", **options):
    return kit.render(command, game, class_=record_of(pupils), seed=8, **options).as_json()


def test_a_late_score_leaves_another_pupils_ticket_alone():
    before, after = (lesson("race", DATA / f"records/edited/drift-{each}.csv", day=5) for each in ("before", "after"))
    assert handouts(before)["Ava Moreno"] == handouts(after)["Ava Moreno"]
    assert handouts(before)["Cara Li"] != handouts(after)["Cara Li"]


@pytest.mark.parametrize(("game", "share"), list(product(GAMES, (1, 2, "each"))))
def test_one_code_means_one_sheet_whoever_is_in_the_class(game, share):
    others = {"Eli": (2, [0, 0, 3, 3]), "Di": (2, [3, 3, 1, 2]), "Ava": (3, [2, 2, 2, 1])}
    days = [made(game, each, day=5, share=share, homework=True) for each in (CLASS, others, {"Ava": CLASS["Ava"]})]
    for sort in ("sheets", "tickets", "homework"):
        problems = {(sheet["sheet"], repr(sheet["problems"])) for day in days for sheet in day[sort]}
        assert len(problems) == len(dict(problems)) < sum(len(day[sort]) for day in days)
    if share != 2:
        assert handouts(days[0])["Ava"] == handouts(days[1])["Ava"] == handouts(days[2])["Ava"]


@pytest.mark.parametrize(("command", "share"), list(product(("lesson", "practice"), (1, 2, "each"))))
def test_a_code_reprints_its_sheet_though_its_pupil_has_moved_or_left(command, share):
    options = {"share": share, **({"day": 5} if command == "lesson" else {})}
    for sheet in made("race", CLASS, command, **options)["sheets"][:2]:
        for now in ({"Cy": CLASS["Cy"]}, {sheet["pupil"]: (3, [2])}):
            (again,) = made("race", now, command, only=sheet["sheet"], **options)["sheets"]
            assert again | {"pupil": sheet["pupil"]} == sheet
            assert again["pupil"] in (None, sheet["pupil"])


@pytest.mark.parametrize("share", [2, "each"])
def test_sorting_and_correcting_a_name_change_nobodys_sheet(share):
    first = lesson("digits", class_list(*names(5)), share=share)
    with Sheet(record := first["record"]["path"]) as sheet:
        sheet.sort(lambda name: name[::-1])
        sheet.fill("Name", {"Ben Moreno": "Benjamin Moreno"})
    again = handouts(lesson("digits", record))
    again["Ben Moreno"] = tuple(each | {"pupil": "Ben Moreno"} for each in again.pop("Benjamin Moreno"))
    assert again == handouts(first)


@pytest.mark.parametrize("game", GAMES)
def test_a_leaver_changes_nobodys_own_sheet_on_a_day_with_few_to_choose_from(game):
    everyone = {name: (2, []) for name in names(6)}
    before = handouts(made(game, everyone, day=4, share="each"))
    for leaver in names(3):
        del everyone[leaver], before[leaver]
        assert handouts(made(game, everyone, day=4, share="each")) == before


def test_two_pupils_of_one_name_are_told_apart_wherever_their_rows_go():
    first = lesson("race", class_list("Sam Lee", "Ava", "Sam Lee"))
    assert '"Sam Lee (1)", "Sam Lee (2)"' in " ".join(first["notes"])
    assert re.findall(r"Sam Lee \(\d", " ".join(pdfs.texts(first["files"][2]["path"])[:3])) == [
        "Sam Lee (1",
        "Sam Lee (2",
    ]
    with Sheet(record := first["record"]["path"]) as sheet:
        sheet.sheet["E4"] = 0
        sheet.sheet.move_range("A2:M2", rows=3)
    assert [each["level"] for each in lesson("race", record, day=2, only="Sam Lee (2)")["sheets"]] == [1]
    with pytest.raises(kit.BadInput, match=r"could be Sam Lee \(2\) or Sam Lee \(1\)"):
        lesson("race", record, day=2, only="Sam Lee")


@pytest.mark.parametrize(("command", "options"), [("lesson", {"day": 3, "homework": True}), ("homework", {})])
def test_what_is_made_for_one_pupil_holds_nothing_of_another(command, options):
    among, alone = (
        kit.render(command, "race", class_=record_of(each), seed=8, only="Ava", level=1, **options)
        for each in ({"Ava": CLASS["Ava"], "Quill": CLASS["Ben"], "Tolley": CLASS["Cy"]}, {"Ava": CLASS["Ava"]})
    )
    assert dict(among.files) == dict(alone.files)
    assert not re.search("Quill|Tolley", repr(among.as_json()))
    assert not [name for name in among.files if "level" in name or name.endswith(".xlsx")]


@pytest.mark.parametrize("pupils", [5, 30])
def test_tickets_cut_and_stacked_and_the_checklist_follow_the_rows(pupils):
    listed = names(pupils)[::-1]
    files = files_of(kit.render("lesson", "race", class_=class_of(listed), seed=1))
    anyone = "|".join(listed)
    pages = [re.findall(anyone, page) for page in pdfs.texts(files["3-print-today.pdf"])[pupils:]]
    assert [page[corner] for corner in range(4) for page in pages if corner < len(page)] == listed
    assert re.findall(anyone, pdfs.texts(files["1-for-you.pdf"])[1]) == listed
