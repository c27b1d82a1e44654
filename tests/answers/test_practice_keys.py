"""Solves every kind of problem again from what is drawn and printed, with the slow rules, and compares the key."""

import re
from importlib import import_module
from random import Random

import pytest

import kit
from kit.games import find_game
from tests.answers.desk_jogging import DeskJogging
from tests.answers.digits_week import DigitsWeek
from tests.answers.race_week import RaceWeek
from tests.dealing import topic_of
from tests.drawn import tags
from tests.drawn.alts import check_alt
from tests.printed import example_file, options_of
from tests.samples import GAMES, NEED_OTHER_RULES, random_rules, usual_kinds

SOLVERS = {"digits": DigitsWeek, "race": RaceWeek, "desk-jogging": DeskJogging}
PROBLEMS_OF_EACH_KIND = 3
# These fill a page or have no numbers to read, and each game's test_week.py solves them from their pictures.
SOLVED_WITH_THE_WEEK = r"tally-race|grid-and-chart|read-the-chart|(all|fill)-the-ways|ticket-(?!safe-split).*"
# These are for any formula. tests/twin solves them, and tests/tasks counts what their pictures show.
SOLVED_BY_THE_TWIN = (
    "every-number|place-the-dice|true-or-false|compare|find-the-ways|how-much|show-it|on-the-line|in-order"
)
# tests/games/test_on_a_worksheet.py solves these.
END_A_WORKSHEET = {kind for name in GAMES for kind in find_game(name).data("kinds")["kinds"]["practice.on_a_worksheet"]}


def is_solved_here(kind):
    return kind not in END_A_WORKSHEET and not re.fullmatch(f"{SOLVED_WITH_THE_WEEK}|{SOLVED_BY_THE_TWIN}", kind)


def sheet_of_every_kind(name, **options):
    """One sheet with all the kinds that suit the rules, and the kinds that were refused."""
    (game,) = (game for game in kit.list_games() if game["name"] == name)
    kinds, left_out = [kind for kind in game["kinds"] if is_solved_here(kind)], []
    while True:
        try:
            return kit.practice(name, kind=kinds, count=PROBLEMS_OF_EACH_KIND * len(kinds), **options), kinds, left_out
        except kit.BadInput as error:
            refused = [kind for kind in kinds if f" {kind} " in str(error)]
            assert len(refused) == 1, error
            kinds.remove(*refused)
            left_out += refused


def numbered(page):
    """Each problem's panel, with the instruction that stands over its run. A problem shown done has no number."""
    found, instruction = [], ""
    for tag in page.children:
        if tag.name == "P":
            instruction = tag.text if tag.text not in ("Name:", "") and " · level " not in tag.text else instruction
        elif tag.name == "Div" and tag.children[0].name == "P" and tag.children[0].text == str(len(found) + 1):
            found.append((instruction, tag))
    return found


def one_line(text):
    return " ".join(text.split())


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(12))
def test_every_kind_solved_again(name, seed):
    usual_rules = import_module(f"kit.games.{name.replace('-', '_')}.rules").Rules()
    rules = usual_rules if seed < 3 else random_rules(name, Random(seed))
    options = {"level": seed % 3 + 1, "seed": seed, **options_of(rules)}
    made, kinds, left_out = sheet_of_every_kind(name, **options)
    assert "paper-round" not in left_out
    assert seed >= 3 or left_out == [*filter(is_solved_here, NEED_OTHER_RULES.get(name, []))]

    sheet, key = (tags.read(file.path) for file in made.files)
    options |= {"kind": kinds, "count": PROBLEMS_OF_EACH_KIND * len(kinds), "key": "sheets", "output": "answered.pdf"}
    answered = tags.read(kit.practice(name, **options).files[1].path)
    problems = made.as_json()["sheets"][0]["problems"]
    assert {problem["kind"] for problem in problems} == set(kinds)
    for problem, (asks, panel), (_, drawn_in), item in zip(
        problems, numbered(sheet), numbered(answered), key.all("LI"), strict=True
    ):
        number, answer = (part.text for part in item.children)
        seen = SOLVERS[name](panel, asks, one_line(problem["question"]), answer, rules, drawn_in, problem["value"])
        getattr(seen, problem["kind"].replace("-", "_"))()
        assert seen.number.rstrip(".") == number.rstrip(".")
        assert (seen.question, seen.answer) == (one_line(problem["question"]), one_line(problem["answer"]))
        assert {one_line(figure.alt) for figure in seen.figures} <= set(map(one_line, problem["shows"]))
    for figure in sheet.all("Figure"):
        check_alt(figure)

    checked = kit.check(*(example_file(n, problem["example"]) for n, problem in enumerate(problems)))
    assert [list(example.problems) for example in checked.examples] == [[]] * len(problems)


@pytest.mark.parametrize("name", GAMES)
def test_what_helps_at_level_1_is_drawn_as_it_is_described(name):
    """A number line, for one. It stands between the problems, so no solver reads it."""
    topic = topic_of(game := find_game(name), game.rules())
    helped = [kind for kind in usual_kinds(name) if topic.kind(kind).task.support]
    assert helped
    for kind in helped:
        sheet = tags.read(kit.practice(name, kind=kind, level=1, seed=1).files[0].path)
        for figure in sheet.all("Figure"):
            check_alt(figure)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(8))
def test_every_level_has_three_kinds_under_any_rules(name, seed):
    options = options_of(random_rules(name, Random(100 + seed)))
    for level in (1, 2, 3):
        (sheet,) = kit.practice(name, level=level, seed=seed, **options).as_json()["sheets"]
        assert len({problem["kind"] for problem in sheet["problems"]}) >= 3
