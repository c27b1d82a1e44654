"""The note on a formula that makes a poor game."""

import re

import pytest

from kit.engine.flaws import flaws
from kit.games import find_game
from tests.formula_games import FORMULA_GAMES


def notes_on(name, **options):
    game = find_game(name)
    return flaws(game, game.rules(**options), None)


def test_a_formula_that_half_of_the_rolls_cannot_make_loses_over_half_of_the_turns():
    """Only 2, 4 and 6 share out exactly."""
    (note,) = notes_on("digits", make="a ÷ 2")
    share = re.search(r"(\d+)% of turns are lost", note)
    assert 45 <= int(share[1]) <= 60
    assert note.option == "make"


@pytest.mark.parametrize("skill", FORMULA_GAMES)
def test_the_games_of_the_skills_are_good(skill):
    name, options = FORMULA_GAMES[skill]
    assert notes_on(name, **options) == []
