"""One declaration gives the command line, the API and a form."""

import json
import runpy
import sys
from types import SimpleNamespace

import pytest

import kit
from kit.inputs.settings import SETTINGS
from kit.run import register
from kit.run.commands import Material
from kit.run.forms import described
from kit.run.request import Request
from tests.samples import GAMES, ROOT

FORMS = {name: json.loads(json.dumps(described(material))) for name, material in register.MATERIALS.items()}


def test_every_command_takes_only_settings_that_exist_and_every_setting_is_taken():
    known = {*SETTINGS, *(each.family for each in SETTINGS.values())}
    assert {
        name for command in register.commands().values() for name in (*command.always_takes, *command.takes)
    } <= known
    assert {name for command in register.commands().values() for name in command.settings} == set(SETTINGS)


@pytest.mark.parametrize("name", register.commands())
def test_every_command_has_a_public_function_that_documents_its_keywords(name):
    assert name in kit.__all__
    keywords = [each.attribute for each in register.commands()[name].options().values()]
    assert [each for each in keywords if f"\n    {each}: " not in getattr(kit, name).__doc__] == []


def test_the_typed_keywords_are_the_registers():
    script = runpy.run_path(ROOT / "scripts" / "write_keywords.py")
    assert script["KEYWORDS"].read_text(encoding="utf-8") == script["keywords"](), "Run scripts/write_keywords.py"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("material", register.MATERIALS)
def test_whatever_a_form_offers_is_accepted_and_what_is_past_its_range_is_not(material, game):
    def read(field, value):
        option = register.MATERIALS[material].game_options(kit.games.find_game(game)).get(field["name"])
        if field["name"] == "target":  # A formula moves its range, so only the whole rules can refuse one.
            return kit.games.find_game(game).rules_with({"target": option.read(value)})
        given = {field["name"]: value} | ({"class": "c.csv"} if field["family"] == "class list" else {})
        given |= {"skill": "add-to-20"} if field["name"] in ("year", "grade") else {}
        return option.read(value) if option else Request.read(register.MATERIALS[material], given)

    for field in FORMS[material]["games"][game]:
        assert field["label"][0].isupper()
        assert "--" not in field["label"]
        for choice in field.get("choices", ()):
            assert choice["label"]
            read(field, choice["value"])
        if "high" in field:
            read(field, str(field["low"])), read(field, field["high"])
            with pytest.raises(kit.BadInput):
                read(field, field["high"] + 1)


def test_a_form_has_all_that_a_field_needs():
    fields = {field["name"]: field for field in FORMS["practice"]["games"]["desk-jogging"]}
    assert fields["target"] == {
        "name": "target",
        "label": "Target",
        "help": "The score that wins.",
        "default": 100,
        "in_view": True,
        "private": False,
        "lasts_the_week": True,
        "type": "whole",
        "low": 10,
        "high": 300,
        "family": "rules",
        "follows_formula": True,
        "scales": True,
    }
    assert (fields["paper"]["default"], fields["class"]["type"]) == ("a4", "file")
    assert {"value": "which-to-keep", "label": "Which to keep"} in fields["kind"]["choices"]
    assert "height" not in fields


def test_a_new_material_is_one_registration(kitgen, monkeypatch):
    from kit.materials.furniture import header, section_of
    from kit.materials.printout import printout

    def make(job):
        return printout(job, "Sign", [section_of(job, [header(job, "Sign")], "Sign")])

    monkeypatch.setitem(sys.modules, "kit.materials.sign", SimpleNamespace(make=make))
    sign = Material("sign", "A sign for the door.", label="Door sign", examples=["race"])
    monkeypatch.setitem(register.MATERIALS, "sign", sign)

    assert list(kit.render("sign", "race", paper="a3").files) == ["race-sign-a3.pdf"]
    assert kitgen("sign digits --ink bw --json").json["files"][0]["pages"] == 1
    assert "A sign for the door." in kitgen("--help").out
    assert described([*register.MATERIALS.values()][-1])["label"] == "Door sign"
