"""A quick seeded run of the engine against its twin, and of the fuzzers. tests/sweeps has a wider one."""

from random import Random

import pytest

from tests.twin import keys
from tests.twin.comparing import compare_any
from tests.twin.fuzzing import FUZZERS
from tests.twin.refusals import TWINS, any_accepted_rules


@pytest.mark.parametrize("fuzzer", FUZZERS)
def test_anything_typed_is_read_rightly_or_refused_clearly(fuzzer):
    accepted = [fuzzer(Random(seed)) for seed in range(300)]
    assert 50 < sum(accepted) < 250


@pytest.mark.parametrize("game", TWINS)
def test_both_refuse_the_same_rules_and_each_remedy_does(game):
    for seed in range(15):
        any_accepted_rules(game, Random(seed))


@pytest.mark.parametrize("game", TWINS)
@pytest.mark.parametrize("seed", range(3))
def test_both_have_the_same_board_moves_and_odds(game, seed):
    compare_any(game, Random(seed))


@pytest.mark.parametrize("game", TWINS)
def test_the_twin_finds_the_answers_in_the_keys(game):
    keys.check_any_keys(game, Random(1))


def test_a_spanish_kit_has_no_decimal_point():
    keys.check_spanish_kit("digits", {"make": "a x 0.b"})
