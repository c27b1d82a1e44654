"""What a week's sheets show done, and what its tickets keep clear of."""

import pytest

from kit.games import find_game
from kit.games.race.rules import Rules
from kit.teaching.dealer import Dealer, identities
from kit.teaching.topic import Lineup
from tests.dealing import topic_of


def dealer_that_introduces_all(kinds):
    lineups = dict.fromkeys((1, 2, 3), Lineup(kinds))
    return Dealer(topic_of(find_game("race"), Rules()).kind, lineups, introduces=lambda able, level: able)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_an_example_is_on_no_sheet_as_a_problem(level):
    dealer = dealer_that_introduces_all(["missing-die"] * 3 + ["same-sum"] * 3)
    examples = dealer.examples(level)
    assert [each.kind.name for each in examples] == ["missing-die", "same-sum"]
    for key in "abcdefghij":
        assert identities(dealer.sheet(level, key)).isdisjoint(identities(examples))


def test_nothing_is_shown_done_that_is_a_whole_investigation_or_says_not():
    assert dealer_that_introduces_all(["tally-race", "read-the-chart", "dice-sum"]).examples(2) == []
