"""Whole games through the screen, in each form of the page. What is saved must pass `check`."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import kit
from tests import pdfs
from tests.browser.classroom import Classroom
from tests.browser.test_forms import KEPT_OFFLINE

CLASS, TEAMS, COMPUTER = "Teacher against class", "Teams", "A pupil against the computer"
NAMES = ["Zoë", "Owls", "Bears"]
# A game, its sides and how many play, and rules that keep it short.
GAMES = {
    "race": ("race", CLASS, 2, {"height": 2, "columns-to-win": 1}),
    "race-one-pair": ("race", TEAMS, 3, {"variant": "one-pair", "height": 1, "columns-to-win": 2}),
    "race-one-roll": ("race", COMPUTER, 2, {"variant": "one-roll", "height": 2, "columns-to-win": 1}),
    "digits-six-sided": ("digits", COMPUTER, 2, {"variant": "six-sided"}),
    "digits-any-line": ("digits", CLASS, 2, {"variant": "any-line", "numbers": "0-99"}),
    "jogging": ("desk-jogging", COMPUTER, 2, {"target": 20}),
    "jogging-fresh-start": ("desk-jogging", TEAMS, 3, {"variant": "fresh-start", "target": 10}),
    "race-either": ("race", COMPUTER, 2, {"formula": "a + b or a - b", "height": 1, "columns-to-win": 1}),
    "digits-mixed-fractions": ("digits", COMPUTER, 2, {"formula": "a/b", "highest": 1, "size": 4}),
    "jogging-tenths": ("desk-jogging", COMPUTER, 2, {"formula": "0.a", "target": 1}),
}


def play_and_check(page, address, name):
    game, sides, players, rules = GAMES[name]
    room = Classroom(page, address).sets_up(sides, NAMES[:players], game=game, **rules).starts()
    room.does("Show the chances", "Roll", "Hint")
    expect(room.screen.locator(".chances li").first).to_be_visible()
    expect(room.reply).to_have_attribute("data-kind", "hint")
    room.does("Show the chances")
    room.plays_to_the_end()
    match = room.match
    assert all(NAMES[winner] in room.prompt.text_content() for winner in match.state.winners)
    expect(room.button("Play again")).to_be_focused()
    room.presses("Print this game")
    Path("played.toml").write_bytes(room.downloads("Save the example file"))
    (checked,) = kit.check("played.toml").examples
    assert (checked.steps, list(checked.problems)) == (len(match.plays), [])
    return room


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_passes_check(page, served, name):
    play_and_check(page, served, name)


def test_the_site_plays_and_prints_offline(page, host):
    page.goto(f"{host.address}#game=race&make=board")
    page.evaluate(KEPT_OFFLINE)
    host.is_down = True
    page.goto("about:blank")
    room = play_and_check(page, host.address, "jogging")
    assert NAMES[0] in pdfs.text(room.downloads("Download the PDF"))


def test_the_one_file_carries_on_after_a_reload_and_no_other_file_can_read_its_names(page, one_file, tmp_path):
    room = play_and_check(page, one_file, "race")
    ending = room.prompt.text_content()
    page.reload()
    expect(room.prompt).to_have_text(ending)
    room.presses("Leave")
    room.presses("Digits Three in a Row")
    page.reload()
    for name in ("Race to the Top", "Play on the screen", "See the last game"):
        room.presses(name)
    expect(room.prompt).to_have_text(ending)
    other = tmp_path / "other.html"
    other.write_text("<title>Another file</title>", encoding="utf-8")
    page.goto(other.as_uri())
    assert NAMES[1] not in page.evaluate("JSON.stringify([localStorage, sessionStorage, history.state, window.name])")
