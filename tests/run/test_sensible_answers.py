import json
from pathlib import Path

import pytest

import kit
from kit.inputs import region
from tests import pdfs
from tests.samples import DATA


def complaints(game, **options):
    return [note for note in kit.render("rules", game, **options).notes if "poor game" in note]


@pytest.mark.parametrize(
    ("game", "options", "words", "option"),
    [
        (
            "desk-jogging",
            {"target": 300, "rounds": 0},
            "reached the goal, and most games are over within 2 turns",
            "target",
        ),
        ("desk-jogging", {"target": 200}, "reached the goal. Choose a lower --target", "target"),
        ("desk-jogging", {"rounds": 4}, "none of", "rounds"),
        ("desk-jogging", {"target": 10}, "over within 1 turn. Choose a higher", "target"),
        ("race", {"height": 1}, "over within 3 turns", "height"),
        ("race", {"height": 1000}, "take over 45 minutes", "height"),
        ("digits", {"length": 5, "pace": 120}, "take over 45 minutes", "length"),
    ],
)
def test_rules_that_make_a_poor_game_are_called_so(game, options, words, option):
    (note,) = complaints(game, **options)
    assert (words in note, note.option) == (True, option)


def test_no_named_variation_and_no_usual_size_is():
    tried = [(game["name"], {"variant": name}) for game in kit.list_games() for name in game["variants"]]
    tried += [("race", {"height": height}) for height in (3, 8, 20, "pyramid")]
    tried += [("desk-jogging", each) for each in ({"players": 1}, {"players": 4}, {"target": 50})]
    assert [each for each in tried if complaints(each[0], **each[1])] == []


@pytest.mark.parametrize(
    ("options", "made", "left_out"),
    [
        ({"players": 3}, ["desk", "race"], ["Digits Three in a Row: players cannot be 3"]),
        ({"kind": "win-or-block"}, ["digits"], ["Desk-Jogging: It has no kind", "Race to the Top: It has no kind"]),
        ({"kind": ["win-or-block", "hidden-die"]}, ["digits", "race"], ["Desk-Jogging"]),
    ],
)
def test_the_kits_that_can_be_made_are_made(options, made, left_out):
    result = kit.kit(pupils=1, **options)
    assert [Path(folder).name.split("-")[0] for folder in result.data["folders"]] == made
    notes = [note.removeprefix("No kit is made for ") for note in result.notes if note.startswith("No kit")]
    assert [note[: len(start)] for note, start in zip(notes, left_out, strict=True)] == left_out


@pytest.mark.parametrize(
    "options", [{"players": 9}, {"kind": "nonsense"}, {"height": 0}, {"players": 3, "variant": "x"}]
)
def test_what_suits_no_game_is_still_refused(options):
    with pytest.raises(kit.BadInput):
        kit.kit(pupils=1, **options)
    assert not Path("output").exists()


def test_too_many_cards_in_a_kit_name_the_part_and_a_number_that_works():
    with pytest.raises(kit.BadInput, match=r"In 03-rule-cards.*4 to a page.*--per-page \d") as refusal:
        kit.kit("digits", per_page=4, pupils=1)
    assert kit.kit("digits", per_page=int(str(refusal.value).split("--per-page ")[1][0]), pupils=1).files


def template(name, text):
    Path("mine", name).parent.mkdir(parents=True, exist_ok=True)
    Path("mine", name).write_text(text, encoding="utf-8")
    return "mine"


@pytest.mark.parametrize("names", ["Ana,Luis", "Ana ;  Luis,"])
def test_players_may_be_listed_as_people_type_them(names):
    folder = template("en/common.j2", "{% block players %}" + names + "{% endblock %}")
    assert "Luis rolls" in pdfs.text(kit.example("race", seed=1, templates=folder).files[0].path)
    with pytest.raises(kit.BadInput, match=r"players in common\.j2 has too few names for 3"):
        kit.example("race", players=3, templates=folder)


def test_json_that_needs_more_names_than_the_wording_has_numbers_the_rest(kitgen):
    ran = kitgen("practice race --json --templates", template("en/common.j2", "{% block players %}Ana{% endblock %}"))
    assert json.loads(ran.out)["sheets"][0]["problems"][0]["example"]["players"] == ["Ana", "2"]


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("en/race/rules.j2.txt", "Rename it rules.j2"),
        ("en/race/rules.txt", "Rename it rules.j2"),
        ("en/race/rules.J2", "Rename it rules.j2"),
        ("rules.j2", "Move it"),
    ],
)
def test_a_file_that_was_meant_as_a_template_is_not_passed_over_in_silence(name, advice):
    with pytest.raises(kit.BadInput, match=advice):
        kit.rules("race", templates=template(name, "Our way"))
    template("en/readme.txt", "Notes")
    (note,) = kit.rules("race", templates=template("en/race/guide.j2", "Our guide")).notes
    assert note.startswith(f"{Path('mine', name)} is not used. {advice}")


def test_nor_are_settings_that_notepad_named():
    Path("kitgen.toml.txt").write_text('ink = "bw"')
    assert kit.rules("race").notes == ["kitgen.toml.txt is not read. To use it, rename it kitgen.toml."]


def test_json_is_written_a_sheet_at_a_time_and_is_the_same(kitgen, monkeypatch):
    whole = kit.practice("race", versions=3, seed=1).as_json()
    monkeypatch.delattr("kit.results.Deferred.__call__")
    assert kitgen("practice race --versions 3 --seed 1 --json").out == json.dumps(whole) + "\n"


def test_check_expands_a_pattern_that_the_shell_left(kitgen):
    assert len(kitgen("check --json", DATA / "examples" / "d*.toml").json["examples"]) == 2
    assert "There is no file *.toml" in kitgen("check *.toml").err


@pytest.mark.parametrize(("number", "paper"), [("1", "letter"), ("5", "letter"), ("9", "a4"), ("", "letter")])
def test_windows_is_asked_for_its_paper(monkeypatch, number, paper):
    monkeypatch.setattr(region, "_windows_paper", lambda: number)
    monkeypatch.setattr(region, "_system_locale", lambda: "en-GB" if number in ("1", "5") else "en-US")
    assert region.usual_paper() == paper
