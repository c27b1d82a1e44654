"""A kit's short form."""

import re
from pathlib import Path

import pytest

import kit
from kit.web.catalogue import catalogue
from tests import pdfs
from tests.lessons.stations import check_every_hand, check_every_roll, station_and_card


def by_name(made):
    return {file.path.stem: file for file in made.files if file.pages}


def words(file):
    return [" ".join(page.split()) for page in pdfs.texts(file.path)]


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("race", {"make": "7 x (a + b)"}),
        ("race", {"make": "b - a", "lowest": -5}),
        ("race", {"make": "10 - a", "faces": "0-9"}),
        ("digits", {"make": "a/b", "highest": 1}),
        ("digits", {"make": "a + b or a - b"}),
        ("digits", {"make": "a + b x c"}),
        ("digits", {"make": "a/4 or a/5", "faces": "1-10", "highest": 1, "shown_as": "percent"}),
        ("digits", {"make": "a.bc to nearest 0.1", "faces": "0-9", "lowest": "0.1"}),
        ("digits", {"make": "abcd to nearest 1000"}),
    ],
)
def test_the_card_is_right_for_every_roll(game, rules):
    check_every_roll(station_and_card(game, pupils=2, **rules)[1], rules)


@pytest.mark.parametrize("rules", [{}, {"make": "0.a"}, {"make": "a/4", "faces": "2,3,5"}])
def test_desk_joggings_card_adds_any_dice(rules):
    check_every_hand(station_and_card("desk-jogging", pupils=2, **rules)[1], rules)


@pytest.mark.parametrize(("dice", "to_tens"), [("digits", 10), ("tens-ones", 1)])
def test_the_published_digits_card_has_two_zeros_as_100(dice, to_tens):
    _, ((top, *rows),) = station_and_card("digits", pupils=2, dice=dice)
    assert [[*map(int, row[1:])] for row in rows] == [
        [int(row[0]) * to_tens + int(ones) or 100 for ones in top[1:]] for row in rows
    ]
    assert (len(rows), len(top)) == (10, 11)


def test_a_class_takes_the_paper_that_the_teacher_is_told():
    made = kit.kit(skill="times-7", short=True, pupils=29, seed=1)
    files = by_name(made)
    assert {name: each.pages for name, each in files.items()} == {
        "1-for-you": 1,
        "2-station": 3,
        "3-recording-sheets": 15,
    }
    (hers,), (sign, game_sheet, card) = words(files["1-for-you"]), words(files["2-station"])
    assert "Station one-sided 3" in hers
    assert "Recording sheets one-sided 15 Cut in half." in hers
    assert "kitgen kit race --skill times-7 --short" in hers
    assert all(each in sign for each in ("The 7 times table", "I can", "4 dice", "Climb both", "Tidy up"))
    assert ("Climb both" in game_sheet, "Check card" in card) == (True, True)
    assert words(files["3-recording-sheets"])[0].count("Name:") == 2
    for name in ("2-station", "3-recording-sheets"):
        pdfs.check_geometry(files[name].path, most_pages=1)
        assert "--" not in pdfs.text(files[name].path)


@pytest.mark.parametrize(("skill", "inverse"), [("add-to-100", "−"), ("subtract-to-100", "+")])
def test_with_no_card_the_sign_checks_by_the_inverse(skill, inverse):
    made = kit.kit(skill=skill, short=True, pupils=2)
    files = by_name(made)
    sign, _game_sheet = words(files["2-station"])
    first, last, answer, *undone = re.search(
        r"For (\d+) . (\d+) = (\d+), see that (\d+) (.) (\d+) = (\d+)", sign
    ).groups()
    assert undone == [answer, inverse, last, first]
    assert int(first) == int(answer) + int(last) * (1 if inverse == "+" else -1)
    assert "card" not in sign
    assert "There is no check card" in words(files["1-for-you"])[0]
    assert any("no check card" in each for each in made.notes)


def test_another_formula_does_not_claim_the_skills_aim():
    sign = words(by_name(kit.kit(skill="times-7", make="a + b", short=True, pupils=2))["2-station"])[0]
    assert ("7 times" in sign, "I can work out what my dice make." in sign) == (False, True)


def test_large_print_pupils_have_twins():
    Path("c.csv").write_text("Name,Large print\nAva,yes\nBen,\nCleo,")
    files = by_name(kit.kit("race", class_="c.csv", short=True, lang="es", paper="letter", ink="bw"))
    assert files["3-recording-sheets"].pages == 1
    for name in ("2-station-large-print", "3-recording-sheets-large-print"):
        pdfs.check_geometry(files[name].path, 18)


@pytest.mark.parametrize(
    "option",
    ["per-page 2", "kind work-out", "count 3", "parts board", "home-lang pl", "level 1", "share 2", "key sheets"],
)
def test_options_for_other_pages_are_refused(kitgen, option):
    ran = kitgen(f"kit race --short --{option}")
    assert (ran.code, f"no use for --{option.split()[0]}" in ran.err) == (2, True)


def test_the_web_form_is_told_which_options_to_put_away():
    (form,) = (each for each in catalogue()["materials"] if each["name"] == "kit")
    put_away = {each["name"] for each in form["games"]["race"] if each.get("not_when_short")}
    assert put_away == {"per-page", "kind", "count", "parts", "home-lang", "level", "share", "key"}


def test_its_settings_make_it_again_and_a_files_level_is_passed_over():
    Path("kitgen.toml").write_text("level = 1")
    first = kit.kit("digits", short=True, pupils=2, seed=1)
    assert first.folder.name == "digits-kit-short-pupils-2-seed-1"
    again = kit.kit(config=first.folder / "kitgen.toml", output="again")
    assert [each.path.read_bytes() for each in by_name(again).values()] == [
        each.path.read_bytes() for each in by_name(first).values()
    ]
