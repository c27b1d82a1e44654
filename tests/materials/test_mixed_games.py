"""A problem carries its own game, rules and words, so one sheet can hold two games' problems."""

import kit
from kit.games import find_game
from kit.teaching.dealer import Dealer
from kit.teaching.topic import Lineup
from tests import pdfs
from tests.answers.digits_week import DigitsWeek
from tests.answers.race_week import RaceWeek
from tests.answers.test_practice_keys import numbered, one_line
from tests.dealing import topic_of
from tests.drawn import tags

RACE, DIGITS = find_game("race"), find_game("digits")
MIXED = {"add-the-pairs": RACE, "bust-or-safe": RACE, "put-in-order": DIGITS, "winning-squares": DIGITS}
SOLVERS = {RACE: RaceWeek, DIGITS: DigitsWeek}


def test_one_sheet_mixes_two_games_problems(monkeypatch):
    topics = {game: topic_of(game, game.rules()) for game in SOLVERS}
    dealer = Dealer(lambda name: topics[MIXED[name]].kind(name), {2: Lineup([*MIXED])})
    monkeypatch.setattr("kit.materials.practice.Dealer", lambda *_: dealer)
    made = kit.practice("race", level=2, seed=1, key="sheets")
    sheet, key = (numbered(tags.read(file.path)) for file in made.files)
    problems = made.as_json()["sheets"][0]["problems"]
    assert {each["kind"]: each["example"]["game"] for each in problems} == {k: game.name for k, game in MIXED.items()}
    for problem, (asks, panel), (_, done) in zip(problems, sheet, key, strict=True):
        game, words = MIXED[problem["kind"]], (one_line(problem[each]) for each in ("question", "answer"))
        seen = SOLVERS[game](panel, asks, *words, game.rules(), done, problem["value"])
        getattr(seen, problem["kind"].replace("-", "_"))()
    (page,) = map(one_line, pdfs.texts(made.files[0].path))
    assert "is a climber. There are three." in page and "Three side by side wins." in page
