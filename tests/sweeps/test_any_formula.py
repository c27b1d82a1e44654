"""The engine against its twin, on random formulas, faces and variations. KITGEN_WIDER=20 tries twenty times as many."""

import os
from random import Random

import pytest

from tests.formula_games import FORMULA_GAMES
from tests.twin import keys
from tests.twin.comparing import COMPARE, compare_any
from tests.twin.fuzzing import FUZZERS
from tests.twin.refusals import TWINS, any_accepted_rules

WIDER = int(os.environ.get("KITGEN_WIDER", "1"))


def games_and_seeds(count):
    return pytest.mark.parametrize(("game", "seed"), [(game, seed) for seed in range(count * WIDER) for game in TWINS])


@pytest.mark.parametrize("fuzzer", FUZZERS)
@pytest.mark.parametrize("batch", range(WIDER))
def test_anything_typed_is_read_rightly_or_refused_clearly(fuzzer, batch):
    for seed in range(1500):
        fuzzer(Random(f"{batch} {seed}"))


@games_and_seeds(1)
def test_both_refuse_the_same_rules_and_each_remedy_does(game, seed):
    rng = Random(f"refusals {seed}")
    for _ in range(60):
        any_accepted_rules(game, rng)


@games_and_seeds(15)
def test_both_have_the_same_board_moves_and_odds(game, seed):
    compare_any(game, Random(f"{game} {seed}"))


@games_and_seeds(6)
def test_the_twin_finds_the_answers_in_the_keys(game, seed):
    keys.check_any_keys(game, Random(f"keys {seed}"))


@pytest.mark.parametrize(("game", "make"), [("digits", "a.b"), ("race", "0.a + 0.b"), ("desk-jogging", "0.a")])
def test_a_spanish_kit_of_decimals_has_no_point(game, make):
    keys.check_spanish_kit(game, {"make": make})


@games_and_seeds(1)
def test_a_spanish_kit_has_no_badly_written_number(game, seed):
    keys.check_spanish_kit(game, any_accepted_rules(game, Random(f"kit {seed}")))


@pytest.mark.parametrize("skill", FORMULA_GAMES)
def test_each_skills_game_and_keys(skill):
    game, rules = FORMULA_GAMES[skill]
    COMPARE[game](rules, Random(skill))
    keys.check_keys(game, rules, Random(skill))
