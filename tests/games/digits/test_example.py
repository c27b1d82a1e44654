from random import Random

import pytest

from kit.games.digits import example
from kit.games.digits.rules import Rules

RULES = [
    Rules(),
    Rules(dice="six", length=5, line="gaps"),
    Rules(dice="tens-ones", numbers="0-99", length=4),
    Rules(line="any", bottom_up=True),
    Rules(line="any", length=5),
]


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("seed", range(3))
def test_an_invented_example_shows_every_idea_and_ends_with_a_win(rules, seed):
    plays = example.invent(rules, Random(seed))
    assert set(example.ideas(rules)) <= set().union(*map(example.shown, plays))
    assert plays[-1].after.winners
    assert example.finish(plays, Random(seed)) == []


@pytest.mark.parametrize("rules", RULES)
def test_a_first_turn_offers_a_choice_and_can_be_played_on_to_a_win(rules):
    (turn,) = example.one_turn(rules)
    assert ("choice" in example.shown(turn)) == (rules.dice != "tens-ones")
    more = example.finish([turn], Random(0))
    assert more[0].before == turn.after
    assert more[-1].after.winners
