"""Play, for every game alike. Each game's test_screen.py has its pictures, reasons, chances and hints."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import kit
from kit.games import find_game
from kit.maths.dice import throw
from kit.teaching.match import Match
from kit.teaching.week import days_of
from tests import pdfs
from tests.samples import GAMES, random_rules
from tests.web.asking import ask, files_in
from tests.web.playing import NAMES, Table, every_way_on, say_for

WHOLE_GAMES = [
    ("race", {"height": 3}, 2),
    ("race", {"height": 2, "variant": "one-pair", "claimed": "closed"}, 3),
    ("race", {"height": 3, "one-roll": True, "jump": True, "columns-to-win": 1}, 4),
    ("digits", {}, 2),
    ("digits", {"dice": "six", "length": 4, "line": "gaps", "bottom-up": True}, 2),
    ("digits", {"dice": "tens-ones", "numbers": "0-99", "line": "any"}, 2),
    ("desk-jogging", {"rounds": 0, "target": 60}, 1),
    ("desk-jogging", {"after-miss": "reset", "target": 40}, 3),
    ("desk-jogging", {"rounds": 2}, 4),
]


def saved(table, **more):
    return ask("played", match=table.kept, **more)["answer"]["example"]


def panels(example):
    (pdf,) = files_in(ask("make", material="example", example=example, options={"paper": "a4"})).values()
    Path("example.pdf").write_bytes(pdf)
    return pdfs.text("example.pdf").count(" rolls")


@pytest.mark.parametrize(("game", "options", "players"), WHOLE_GAMES)
def test_a_whole_game_is_played_by_touch_and_is_saved_checked_and_printed(game, options, players):
    table = Table(game, options, players)
    rolls = sum(1 for _ in table.rolls())
    state, example = table.match.state, saved(table)
    assert state.ending and not table.offered and not table.shown["dice"]
    assert all(NAMES[winner] in table.shown["prompt"] for winner in state.winners)
    assert table.do("roll")["refusal"] == "The game is over. Start again!"

    Path("game.toml").write_text(example["text"], encoding="utf-8")
    (checked,) = kit.check("game.toml").examples
    assert (checked.steps, list(checked.problems)) == (rolls, [])
    assert panels(example) >= rolls

    ending, in_the_last_two = (
        saved(table, last_turns=2),
        sum(p.before.turns >= state.turns - 2 for p in table.match.plays),
    )
    assert tomllib.loads(ending["text"])["print-from"] == rolls - in_the_last_two + 1
    assert ask("check", example=ending)["answer"] == {"steps": rolls, "problems": []}
    assert in_the_last_two <= panels(ending) < panels(example)
    assert saved(table, last_turns=1_000) == example


def positions(name, seed, count):
    """From a game of random moves under random rules."""
    game, rng = find_game(name), Random(seed)
    rules = random_rules(name, rng)
    match, found = Match(game, rules, NAMES[: rules.players], frozenset(), seed), []
    while not match.state.ending and len(found) < 60:
        found.append(match := match.rolled(throw(match.state.dice, rng)))
        match = match.after_the_computer()
    return rng.sample(found, min(count, len(found)))


@pytest.mark.parametrize(("name", "games", "each"), [("race", 12, 4), ("digits", 8, 5), ("desk-jogging", 4, 3)])
def test_choices_reach_every_legal_move_and_no_other(name, games, each):
    reasons = set()
    for match in (match for seed in range(games) for match in positions(name, seed, each)):
        moves, refusals, on_the_way = every_way_on(match)
        assert moves == set(match.state.moves(match.roll))
        for code in ("en", "es"):
            say = say_for(match.game, match.rules, code)
            for before, illegal in {illegal.reason: (before, illegal) for before, illegal in refusals}.values():
                assert match.game.screen.refusal(before.turn(say), illegal)
                reasons.add(illegal.reason)
        for later in on_the_way:
            again = match
            for key in later.picks:
                again = again.picked(key, say)
            assert again == later
    assert len(reasons) >= 3


@pytest.mark.parametrize("game", GAMES)
def test_a_refused_touch_costs_nothing_and_every_area_is_in_its_picture(game):
    table, rng, refused = Table(game), Random(1), 0
    for _ in range(60):
        before = table.shown if table.offered else table.do("roll")
        for picture in (before["board"], before["tray"]):
            for x, y, width, height in (choice["area"] for choice in picture["choices"]):
                assert min(x, y, picture["size"][0] - x - width, picture["size"][1] - y - height) >= 0
        if table.touch(rng.choice(table.offered)["key"])["refusal"]:
            assert table.shown | {"refusal": None} == before | {"refusal": None}
            refused += 1
    assert refused


@pytest.mark.parametrize("game", GAMES)
def test_chances_and_hints_are_given_only_when_asked_for(game):
    table = Table(game)
    assert (table.do("roll")["chances"], table.shown["hint"]) == ([], None)
    english, spanish = (table.do("look", chances=True, hint=True, lang=code) for code in ("en", "es"))
    assert all(english[key] and english[key] != spanish[key] for key in ("chances", "hint", "prompt"))
    assert (english["lang"], spanish["lang"]) == ("en", "es")


@pytest.mark.parametrize("game", GAMES)
def test_the_last_move_is_told_only_until_the_next_roll(game):
    table = Table(game)
    for _ in table.rolls(6):
        assert table.shown["told"] is None
    assert NAMES[table.match.plays[-1].before.player] in table.shown["told"]


@pytest.mark.parametrize(("game", "options", "players"), [WHOLE_GAMES[0], WHOLE_GAMES[4], WHOLE_GAMES[7]])
def test_no_verb_has_to_agree_with_a_name_which_may_be_a_teams(game, options, players):
    table = Table(game, options, players)
    list(table.rolls())
    whole, said = table.match, {"en": set(), "es": set()}
    for count, play in enumerate(whole.plays, 1):
        for code, sentences in said.items():
            turn = replace(whole, plays=whole.plays[:count], names=("Owls",) * players).turn(
                say_for(whole.game, whole.rules, code)
            )
            sentences.add(str(whole.game.screen.told(turn, play)))
    assert not re.search(r"Owls (\w+s|has|is)\b", " ".join(said["en"]))
    assert not re.search(r"(^|[.!] )Owls \w", "\n".join(said["es"]), re.MULTILINE)
    winner = NAMES[whole.state.winners[0]]
    assert [table.do("look", lang=code)["prompt"] for code in said] == [f"{winner} won!", f"¡Victoria para {winner}!"]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_is_ended_on_time_stays_ended_until_that_is_undone(game):
    table = Table(game, hint=True, chances=True)
    list(table.rolls(5))
    table.do("roll")
    before = table.touch(table.offered[0]["key"]) | {"refusal": None}
    ended = table.do("time-up")
    assert ended["is_over"] and ended["told"].startswith("Time is up.")
    assert not (table.offered or ended["dice"] or ended["hint"] or ended["chances"])
    assert not any(each["is_next"] for each in ended["players"])
    assert table.do("look") == ended
    for action in ("roll", "time-up"):
        assert table.do(action)["refusal"] == "The game is over. Start again!"
    assert table.do("undo") == before


def test_undo_goes_back_one_touch_at_a_time_and_cannot_fish_for_a_roll():
    table = Table("race")
    roll = table.do("roll")["match"]["roll"]
    table.do("undo")
    assert not table.shown["can_undo"] and table.do("roll")["match"]["roll"] == roll
    rolled = table.play([1, 2, 3, 4])
    one_die = table.touch("die-0")
    table.touch("die-1")
    assert table.do("undo") == one_die
    table.touch("die-1", "column-3", "column-7", "stop")
    assert table.do("undo") == rolled


@pytest.mark.parametrize("game", GAMES)
def test_the_computer_shows_its_roll_before_it_moves_and_undo_passes_over_it(game):
    table = Table(game, computers=[1])
    for _ in table.rolls():
        if table.match.state.turns:
            break
        before_my_last_move = table.shown
    assert table.shown["is_computers_turn"] and table.shown["tray"] and not table.offered
    assert "not on offer" in ask("play", match=table.kept, do="pick", key="die-0")["error"]["text"]
    while table.shown["is_computers_turn"]:
        table.do("computer")
    assert NAMES[1] in table.shown["told"]
    assert "cannot do" in ask("play", match=table.kept, do="computer")["error"]["text"]
    assert table.do("undo") == before_my_last_move


@pytest.mark.parametrize("faces", [[1, 2, 3], [1, 2, 3, 7], [1, 2, 3, "4"], [1, 2, 3, True], []])
def test_real_dice_must_be_these_dice(faces):
    table = Table("race")
    assert table.do("dice", faces=faces)["refusal"] == "These dice cannot show that. Look again."
    assert table.kept["roll"] == []


def test_a_lesson_opens_it_under_that_days_rules():
    days, players = days_of(find_game("race")), [{"name": "Ava"}, {"name": "Ben"}]
    day, rules = next((n, each.rules) for n, each in enumerate(days, 1) if each.rules)
    shown = ask("play", game="race", material="lesson", options={"day": day}, players=players)["answer"]
    assert rules.items() <= shown["match"]["example"]["rules"].items()


STEP = {"roll": [1, 2, 3, 4], "play": [3, 7]}
EXAMPLE = {"game": "race", "players": ["Ava", "Ben"], "step": [STEP]}


@pytest.mark.parametrize(
    "damage",
    [
        {"example": None},
        {"example": {}},
        {"example": EXAMPLE | {"game": "chess"}},
        {"example": EXAMPLE | {"rules": {"height": 0}}},
        {"example": EXAMPLE | {"step": [STEP | {"play": [2, 12]}]}},
        {"example": EXAMPLE | {"step": [STEP | {"suppose": True}]}},
        {"seed": "1"},
        {"roll": [9, 9, 9, 9]},
        {"roll": [[1], 2, 3, 4]},
        {"computers": [{}]},
        {"is_time_up": 1},
        {"picks": "die-0"},
        {"picks": [["die-0"]]},
        {"picks": ["stop"]},
        {"picks": ["die-0", "die-1", "column-12"]},
        {"picks": ["die-0", "die-1", "column-3", "column-7", "stop"]},
        {"picks": ["die-0"] * 1_001},
        {"picks": ["die-0"], "roll": []},
    ],
)
def test_a_damaged_match_is_refused(damage):
    whole = {"example": EXAMPLE, "seed": 1, "roll": [1, 2, 3, 4], "picks": ["die-0"], "computers": []}
    assert "answer" in ask("play", match=whole)
    assert ask("play", match=whole | damage)["error"]["text"] == "This game cannot be carried on. Start again."


def test_what_cannot_be_played_or_printed_says_why():
    def error(*names):
        return ask("play", game="digits", material="board", players=[{"name": name} for name in names])["error"]

    assert error("Ava", "Ava")["option"] == error("Ava", "")["option"] == error("A", "B", "C")["option"] == "players"
    assert "Play a turn first" in ask("played", match=Table("digits").kept)["error"]["text"]
