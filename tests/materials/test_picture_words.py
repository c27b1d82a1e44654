"""Picture rules stay short enough for a child who can hardly read."""

import re
from itertools import product
from random import Random

import pytest

import kit
from tests.drawn import tags
from tests.samples import GAMES, random_rules


def count(text):
    return len(re.findall(r"[^\W_]+(?:’\w+)?", text))


def some_rules(game):
    return [{}, *(random_rules(game, Random(seed)).chosen() for seed in range(1, 5))]


RACE_SWITCHES = {
    "need": ["both", "one"],
    "one_roll": [False, True],
    "jump": [False, True],
    "claimed": ["safe", "closed"],
}
CASES = [(game, options) for game in GAMES for options in some_rules(game)]
CASES += [("race", dict(zip(RACE_SWITCHES, each, strict=True))) for each in product(*RACE_SWITCHES.values())]


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize(("game", "options"), CASES)
def test_a_step_has_eight_words_at_most_and_the_card_sixty(game, options, lang):
    card = tags.read(kit.rules(game, pictures=True, lang=lang, **options).files[0].path)
    *steps, to_say = card.all("Div")
    in_steps = [sum(count(part.text) for part in step.children[1:] if part.name != "Figure") for step in steps]
    goal = card.all("P")[1]
    assert 3 <= min(in_steps) <= max(in_steps) <= 8
    assert count(goal.text) + sum(in_steps) + count(to_say.text) <= 60


@pytest.mark.parametrize("options", [options for game, options in CASES if game == "race"] + [{"height": 2}])
def test_races_card_shows_two_equal_sums_wherever_a_column_has_room_for_them(options):
    card = tags.read(kit.rules("race", pictures=True, **options).files[0].path)
    steps = [step for step in card.all("Div") if any("Same sums?" in part.text for part in step.all("P"))]
    assert len(steps) == (options.get("height") != 1)
    for (figure,) in (step.all("Figure") for step in steps):
        column, row = map(int, re.findall(r"\d+", figure.alt))
        assert [label.text for label in figure.labels].count(str(column)) == 3  # Both sums, and under the column.
        assert row in (2, 3)
