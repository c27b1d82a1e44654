"""Whatever comes through the one door gets a result or a clear refusal, and reaches no file."""

import builtins
import io
import json
import os
from base64 import b64decode
from collections import namedtuple
from functools import cache
from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kit
from kit import limits
from kit.games import all_games
from kit.run.register import MATERIALS
from kit.web.answers import REQUESTS, answer
from kit.web.catalogue import catalogue
from tests.web.asking import as_file, ask, files_in

TEXT = st.text(st.characters(exclude_categories=()), max_size=12)  # With lone surrogates, which JSON can hold.
ODD = st.sampled_from([-1, 0, 1, 2, 3, 2**31, 10**30, 1e308, "", " ", "\0", "\ud800", "1", "all", "../x", [], {}])
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | TEXT | ODD,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT | st.sampled_from(["name", "text"]), inner),
    max_leaves=5,
)
NAMES = {"name": "class.csv", "text": "Name,Level\nAva,1\nBen,2\n"}
MARKS = {"scores": [1, None], "levels": [None, 2]}
PUPILS = [{"name": "Ava", "level": 1, "large_print": False, "language": "es", "weeks": {"1": MARKS}}]
WEEK = {"number": 1, "topic": "digits", "seed": "1", "begun": "2026-01-05", "options": {"dice": "six"}}
CLASS = {"level": 1, "weeks": [WEEK], "pupils": [PUPILS[0] | {"number": 12_345, "row": 2, "fixed_level": 3}]}


Bait = namedtuple("Bait", "names was_taken")


@cache
def good_requests():
    example = {"name": "mine.toml", "text": next(game["example"] for game in catalogue()["games"] if game["example"])}
    (pdf,) = kit.render("scoresheet", "race").files.values()
    practice = {"material": "practice", "game": "digits", "options": {"count": 1, "seed": "1"}}
    start = {
        "ask": "play",
        "material": "board",
        "game": "digits",
        "options": {},
        "players": [{"name": "A"}, {"name": "B"}],
    }
    match = json.loads(answer(json.dumps(start)))["answer"]["match"] | {"seed": 1, "computers": [0]}
    for _ in range(2):
        match = json.loads(answer(json.dumps({"ask": "play", "match": match, "do": "computer"})))["answer"]["match"]
    return [
        start,
        {"ask": "play", "match": match, "do": "dice", "faces": [1, 2], "chances": True, "hint": True},
        {"ask": "played", "match": match, "last_turns": 1},
        {"ask": "make", **practice, "class": CLASS},
        {"ask": "make", "material": "example", "example": example, "options": {}},
        {"ask": "timing", "material": "board", "game": "digits", "options": {"players": 2}},
        {"ask": "formula", "material": "board", "game": "race", "options": {"make": "a/4", "faces": "1-8"}},
        {"ask": "kinds", "material": "practice", "game": "race", "options": {"make": "7 x a", "level": 1}},
        {"ask": "kinds", "material": "worksheet", "options": {"skill": "times-7", "year": "4"}},
        {"ask": "page", "file": as_file("a.pdf", pdf), "page": 1, "width": 50},
        {"ask": "zip", "files": [NAMES, as_file("a/b.pdf", b"1")]},
        {"ask": "check", "example": example},
        {"ask": "pupils", "file": NAMES, "name-column": "Name", "group": None, "sheet": None},
        {"ask": "record", "class": CLASS, "file": {"name": "r.csv", "text": "Name,Day 1\nAva,3"}},
        {"ask": "levels", "class": CLASS},
        {"ask": "week", "class": CLASS, "material": "lesson", "game": "race", "options": {"seed": "2"}},
    ]


def check_reply(text):
    reply = json.loads(text, parse_constant=pytest.fail)  # A browser cannot read NaN.
    assert list(reply) in (["answer"], ["error"])
    if "error" in reply:
        is_unreadable = "goes wrong" in reply["error"]["text"]
        assert set(reply["error"]) == {"text", "option", *["marked"] * is_unreadable}
        assert len(reply["error"]["text"].split()) > 3
        assert len(reply["error"]["text"]) < 1000


def places(value):
    """Each list or object inside this, with each of its keys."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def test_each_request_has_a_good_one_here():
    assert {each["ask"] for each in good_requests()} == set(REQUESTS)
    assert all("answer" in json.loads(answer(json.dumps(each))) for each in good_requests())


@given(st.binary() | TEXT | ANY_JSON.map(json.dumps) | st.sampled_from(["[" * 100_000, "9" * 5000]))
def test_any_bytes(request_):
    check_reply(answer(request_))


@settings(max_examples=400)
@given(st.data())
def test_a_good_request_with_any_one_value_changed(data):
    request = json.loads(json.dumps(data.draw(st.sampled_from(good_requests()))))
    holder, key = data.draw(st.sampled_from(list(places(request))))
    holder[key] = data.draw(ODD | ANY_JSON)
    check_reply(answer(json.dumps(request)))


def every_option():
    """Each once, with the first material that takes it."""
    found = {}
    for material in MATERIALS.values():
        for name in material.options():
            found.setdefault(name, "practice" if name in MATERIALS["practice"].options() else material.name)
    return sorted(found.items())


@settings(max_examples=300)
@given(st.sampled_from(every_option()), st.sampled_from(sorted(all_games())), ODD | ANY_JSON)
def test_any_value_for_any_option(option, game, value):
    name, material = option
    check_reply(answer(json.dumps({"ask": "make", "material": material, "game": game, "options": {name: value}})))


@given(st.sampled_from(["a.csv", "a.xlsx", "a.toml"]), st.sampled_from([b"", b"PK\3\4", b"%PDF"]), st.binary())
def test_any_bytes_as_a_file(name, start, rest):
    file = as_file(name, start + rest)
    for request in (
        {"ask": "pupils", "file": file},
        {"ask": "check", "example": file},
        {"ask": "page", "file": file, "page": 1, "width": 50},
        {"ask": "make", "material": "scoresheet", "game": "race", "options": {"font": file, "templates": [file]}},
    ):
        check_reply(answer(json.dumps(request)))


@pytest.fixture
def bait(monkeypatch):
    """A file of the test's own, by each name that could reach it. It is taken by any look at it."""
    path = Path("bait.toml").resolve()
    path.write_text("[race]\nheight = 3\n")
    Path("kitgen.toml").write_text("not even TOML")

    looked_at = []

    def watch(real):
        def watched(file, *rest, **more):
            looked_at.append(str(file))
            return real(file, *rest, **more)

        return watched

    for module, name in ((builtins, "open"), (io, "open"), *((os, each) for each in ("open", "stat", "scandir"))):
        monkeypatch.setattr(module, name, watch(getattr(module, name)))
    yield Bait([str(path), path.name], lambda: any("bait" in each for each in looked_at))
    assert sorted(os.listdir()) == ["bait.toml", "kitgen.toml"]  # noqa: PTH208


def test_the_bait_is_taken_where_a_path_is_allowed(bait):
    kit.render("board", "race", config=bait.names[0])
    assert bait.was_taken()


def test_no_field_can_name_a_file(bait):
    for good in good_requests():
        for at in range(len(list(places(good)))):
            for path in bait.names:
                request = json.loads(json.dumps(good))
                holder, key = list(places(request))[at]
                holder[key] = path
                check_reply(answer(json.dumps(request)))
    assert not bait.was_taken()


@pytest.mark.parametrize(("name", "material"), every_option())
def test_no_option_can_name_a_file(bait, name, material):
    for spelling in {name, name.replace("-", "_"), f"{name}_", f"--{name}", name.upper()}:
        for value in (*bait.names, bait.names, {"name": bait.names[0]}):
            check_reply(json.dumps(ask("make", material=material, game="race", options={spelling: value})))
    assert not bait.was_taken()


def test_a_settings_file_beside_the_server_is_not_read(bait):
    assert files_in(ask("make", material="board", game="race"))


@pytest.mark.parametrize("name", ["../up.pdf", "/root.pdf", "a/../../up.pdf", "..\\up.pdf", "C:\\up.pdf", "", "a/"])
def test_a_zip_holds_no_name_that_leads_out_of_it(name):
    assert "error" in ask("zip", files=[as_file(name, b"1")])


def test_a_zip_holds_the_files():
    files = {"race/board.pdf": b"1", "Zoë.pdf": b"2"}
    reply = ask("zip", files=[as_file(*each) for each in files.items()])
    with ZipFile(io.BytesIO(b64decode(reply["answer"]["file"]["data"]))) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files


@pytest.mark.parametrize(
    "request_",
    [
        lambda: {"ask": "zip", "files": [{"name": "a", "text": "a" * limits.REQUEST_BYTES}]},
        lambda: {"ask": "check", "example": {"name": "a.toml", "text": "#" * (limits.FILE_BYTES + 1)}},
        lambda: {"ask": "pupils", "file": {"name": "a.csv", "text": "a" * (limits.CLASS_LIST_BYTES + 1)}},
        lambda: {"ask": "record", "class": {"pupils": PUPILS * (limits.PUPILS + 1)}},
        lambda: {"ask": "make", "material": "board", "game": "race", "options": {"height": limits.HEIGHT + 1}},
        lambda: {"ask": "make", "material": "practice", "game": "race", "options": {"versions": 5000, "count": 200}},
    ],
)
def test_the_limits_hold(request_):
    reply = json.loads(answer(json.dumps(request_())))
    said = (reply.get("error") or reply["answer"]["refusal"])["text"]
    assert "limit" in said or "1,000" in said


@pytest.mark.parametrize("game", all_games())
def test_missing_numbers_are_offered_only_where_they_are_taken(game):
    board = next(each for each in catalogue()["materials"] if each["name"] == "board")
    is_offered = any(field["name"] == "missing" for field in board["games"][game])
    assert is_offered == ("answer" in ask("make", material="board", game=game, options={"missing": "1"}))
