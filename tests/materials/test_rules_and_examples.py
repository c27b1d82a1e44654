from itertools import product
from pathlib import Path
from random import Random

import pytest

import kit
from kit.games import all_games
from kit.games.digits import example as digits_example
from kit.games.digits import rules as digits
from tests import pdfs
from tests.samples import DATA, GAMES, ROOT, random_rules


def printed(material, game, **options):
    return pdfs.text(getattr(kit, material)(game, **options).files[0].path)


@pytest.mark.parametrize(
    ("game", "options", "said", "unsaid"),
    [
        ("race", {}, ["six squares", "three climbers", "both sums", "safe", "share a square"], ["jump", "closed"]),
        (
            "race",
            {"height": 8, "variant": "one-pair"},
            ["eight squares", "two climbers", "at least one"],
            ["six", "three climbers"],
        ),
        (
            "race",
            {"one_roll": True, "jump": True},
            ["jump", "Your turn is over"],
            ["Roll again", "climber", "share"],
        ),
        ("race", {"claimed": "closed", "columns_to_win": 2}, ["two flags", "closed"], ["safe"]),
        ("race", {"variant": "first-column", "height": 1}, ["one flag.", "one square high"], ["safe"]),
        ("digits", {}, ["three of", "side by side", "Special rule: two zeros make 100"], ["gaps"]),
        (
            "digits",
            {"variant": ["four-in-a-row", "any-line", "six-sided"]},
            ["four of", "any slope", "ordinary"],
            ["zeros"],
        ),
        (
            "digits",
            {"dice": "tens-ones", "numbers": "0-99", "line": "gaps"},
            ["Add the tens", "make 0", "gaps"],
            ["pick"],
        ),
        ("desk-jogging", {}, ["100 or more", "15 rounds", "stays the same", "last group low"], ["back to 0"]),
        ("desk-jogging", {"variant": "fresh-start", "rounds": 0, "target": 50}, ["50 or", "back to 0"], ["ends after"]),
        ("desk-jogging", {"players": 1}, ["You win only if"], ["highest"]),
    ],
)
def test_a_rule_card_states_the_chosen_rules_and_no_others(game, options, said, unsaid):
    text = printed("rules", game, **options).split("kitgen")[0].rpartition(all_games()[game].title)[0]
    assert [words for words in (*said, "time") if words not in text] == []
    assert [words for words in unsaid if words in text] == []


def test_the_built_in_race_example_is_the_published_play_corrected():
    alts = [alt for _, alt in pdfs.structure(kit.example("race").files[0].path)]
    assert [alt for alt in alts if alt.startswith("Dice")][:2] == ["Dice: 1, 1, 4, 4", "Dice: 1, 1, 4, 6"]
    assert "4 + 6 = 10 and 5 + 5 = 10" in alts


@pytest.mark.parametrize(
    ("game", "options", "shown"),
    [
        ("race", {"seed": 1}, ["stops", "busts"]),
        ("race", {"jump": True}, ["jumps over", "stops", "busts"]),
        ("race", {"variant": "one-pair"}, ["plays only", "busts"]),
        ("race", {"variant": "first-column", "height": 1000}, ["Later,", "wins!"]),
        ("race", {"claimed": "closed"}, ["That claims", "closed"]),
        ("race", {"one_roll": True}, ["saves", "busts"]),
        ("digits", {"variant": "four-in-a-row"}, ["loses the turn", "wins!"]),
        ("desk-jogging", {"variant": "fresh-start"}, ["keeps", "misses", "goes back to 0"]),
    ],
)
def test_the_engine_finds_an_example_that_shows_the_variation(game, options, shown):
    text = printed("example", game, **options)
    assert [words for words in shown if words not in text] == []
    assert text.count(" rolls") <= 12


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(15))
def test_an_invented_example_teaches_every_lesson_of_any_rules(name, seed):
    rules, examples = random_rules(name, Random(seed)), all_games()[name].example
    plays = examples.invent(rules, Random(seed))
    assert set(examples.ideas(rules)) - set().union(*map(examples.shown, plays)) == set()


@pytest.mark.parametrize(
    ("dice", "length", "line"), list(product(digits.SETS_OF_DICE.choices, (3, 4, 5), ("adjacent", "gaps", "any")))
)
def test_every_way_to_play_digits_has_an_example(dice, length, line):
    rules = digits.Rules(dice=dice, length=length, line=line)
    plays = digits_example.invent(rules, Random(1))
    assert set(digits_example.ideas(rules)) <= set().union(*map(digits_example.shown, plays))


def test_a_wrong_example_is_not_printed(kitgen):
    ran = kitgen("example", DATA / "examples" / "race-as-published.toml")
    assert (ran.code, list(Path().iterdir())) == (1, [])
    assert "Step 5" in ran.err


def test_a_file_prints_its_title_and_notes():
    text = printed("example", DATA / "examples" / "digits.toml")
    assert "A diagonal" in text
    assert "The only number is taken" in text


def test_a_mistake_is_printed_as_written_and_only_the_key_explains_it():
    sheet, key = (pdfs.text(file.path) for file in kit.example(ROOT / "templates/starters/example.toml").files)
    assert "Find the mistake The play is 7 and 9." in sheet
    assert "do not split" not in sheet
    assert "They make 4 and 11, or 7 and 8." in key


@pytest.mark.parametrize("roll", ["[9, 9, -1, 1234]", str([1] * 100), "[1]"])
@pytest.mark.parametrize("game", GAMES)
def test_an_impossible_roll_can_be_the_mistake(game, roll):
    Path("x.toml").write_text(f'game = "{game}"\nplayers = ["A", "B"]\n[[step]]\nroll = {roll}\nmistake = true')
    pdfs.check_geometry(kit.example("x.toml").files[1].path, least_type=0)


def test_a_note_longer_than_a_page_loses_nothing():
    Path("x.toml").write_text(
        f'game = "digits"\nplayers = ["A", "B"]\n[[step]]\nroll = [1, 1]\ntake = 11\nnote = "{"zebra " * 2000}"'
    )
    path = kit.example("x.toml").files[0].path
    assert pdfs.text(path).count("zebra") == 2000
    pdfs.check_geometry(path)


def test_a_guides_figures_follow_the_rules():
    assert "safe for 40% of rolls" in printed("guide", "race")
    assert "safe for 92% of rolls" in printed("guide", "race", need="one")
    assert "4,448 ways" in printed("guide", "digits", line="any")
    median = kit.simulate("race", height=12, seed=0, games=100).minutes.median
    assert any(
        f"about {round(median) + off} minutes a game" in printed("guide", "race", height=12) for off in (0, -1, 1)
    )
