"""What Race's worked example tells, as a story."""

from random import Random

import pytest

import kit
from kit.engine.rules import Play
from kit.games import find_game
from kit.games.race import changes
from kit.games.race.example import one_turn
from kit.games.race.rules import BUST, Rules
from kit.games.race.small_board import NUMBERS
from kit.materials.wording import wording_for
from kit.page.shapes import Line
from kit.teaching.picking import picked_example
from tests import pdfs
from tests.samples import random_rules


def test_the_built_in_one_has_the_overlooked_split_one_bust_and_a_claim():
    text = pdfs.text(kit.example("race").files[0].path)
    assert "plays 9 and 11. The other choice is 10 and 10." in text
    assert text.count("busts") == text.count("That claims column") == 1
    assert text.index("busts") < text.index("That claims column")


@pytest.mark.parametrize("seed", range(12))
def test_an_invented_one_ends_on_a_claim(seed):
    game, rules = find_game("race"), random_rules("race", Random(seed))
    last = picked_example(game, rules, wording_for(game, rules), None, seed).scenes[-1].play
    assert last.after.claimed > last.before.claimed


@pytest.mark.parametrize("seed", range(12))
def test_homeworks_turn_is_whole_and_saves_something(seed):
    plays = one_turn(random_rules("race", Random(seed)))
    assert [play.after.turns for play in plays] in ([1], [0, 1])
    assert any(plays[-1].after.saved[0])


def test_falling_climbers_arrows_stop_above_the_columns_numbers():
    rules = Rules()
    bust = Play.of(rules.start().climb((5, 9, 11)), (1, 1, 1, 1), BUST)
    board = changes.change(bust, wording_for(find_game("race"), rules)).picture.shapes[-1].picture
    lowest = max(y for shape in board.shapes if isinstance(shape, Line) for _, y in shape.points)
    assert board.height - NUMBERS < lowest <= board.height - NUMBERS + 1
