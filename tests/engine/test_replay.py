from pathlib import Path

import pytest

import kit
from tests.samples import DATA


def problems(game, *steps, rules="", players='["Ava", "Ben"]'):
    tables = "".join(f"[[step]]\n{step.replace('; ', chr(10))}\n" for step in steps)
    Path("x.toml").write_text(f'game = "{game}"\nplayers = {players}\n[rules]\n{rules}\n{tables}')
    return [(problem.step, problem.key) for problem in kit.check("x.toml").examples[0].problems]


def test_the_published_mistake_is_found_and_nothing_else():
    checked = kit.check(*sorted((DATA / "examples").glob("*.toml")))
    assert [example.ok for example in checked.examples] == [True, True, False]
    (problem,) = checked.examples[2].problems
    assert (problem.step, problem.key) == (5, "options")
    assert problem.message == (
        "It says that the roll can only be played as 9 and 11, "
        "but really the roll can be played as 9 and 11, or as 10 and 10."
    )


def test_the_built_in_examples_are_right():
    checked = kit.check()
    assert checked.ok
    assert len(checked.examples) == 3


def test_every_false_claim_is_reported_and_an_illegal_action_ends_the_replay():
    steps = ['roll = [1, 2]; take = 12; options = [12]; player = "Ben"', "roll = [2, 1]; take = 12", "roll = [11, 1]"]
    assert problems("digits", *steps) == [(1, "options"), (1, "player"), (2, "take")]


@pytest.mark.parametrize(
    ("game", "step", "key"),
    [
        ("digits", "roll = [1, 10]; take = 11", "roll"),
        ("digits", "roll = [1]; take = 1", "roll"),
        ("digits", "roll = [1, 2]", "take"),
        ("digits", "roll = [1, 2]; take = 13", "take"),
        ("digits", 'roll = [1, 2]; take = 12; winner = "Ava"', "winner"),
        ("race", "roll = [1, 2, 3, 4]", "play"),
        ("race", "roll = [1, 2, 3, 4]; play = [3]", "play"),
        ("race", "roll = [1, 2, 3, 4]; play = [3, 8]", "play"),
        ("race", "roll = [1, 2, 3, 4]; play = [3, 7, 99]", "play"),
        ("race", "roll = [1, 2, 3, 4]; play = [7, 3]; bust = true", "bust"),
        ("race", "roll = [1, 2, 3, 4]; play = [7, 3]; saved = { 3 = 1, 7 = 1 }", "saved"),
        ("race", "roll = [1, 2, 3, 4]; play = [7, 3]; stop = true; markers = {}", "markers"),
        ("desk-jogging", "roll = [1, 2, 3, 4]", "groups"),
        ("desk-jogging", "roll = [1, 2, 3, 4]; keep = [5]", "keep"),
        ("desk-jogging", "roll = [1, 2, 3, 4]; keep = [4]; groups = [[4]]", "groups"),
        ("desk-jogging", "roll = [1, 2, 3, 4]; keep = [4]; score = 0", "score"),
        ("desk-jogging", "roll = [1, 2, 3, 4]; groups = [[1, 4], [2, 3]]", "groups"),
        ("desk-jogging", "roll = [1, 2, 3, 4]; groups = [[3, 4], [1, 2]]", "groups"),
        ("desk-jogging", "roll = [1, 2, 3, 4]; groups = [[1], [2], [3]]", "groups"),
        ("desk-jogging", "roll = [1, 2, 3, 4]; groups = [[2, 1], [4, 3]]; to-beat = 10", "to-beat"),
    ],
)
def test_a_problem_names_the_key_at_fault(game, step, key):
    assert problems(game, step) == [(1, key)]


def test_stopping_on_a_bust_is_illegal():
    assert problems("race", "roll = [1, 1, 1, 1]; stop = true", rules="height = 1") == [(1, "stop")]


def test_a_step_after_the_end_is_the_rolls_fault():
    win = 'roll = [6, 6, 6, 6]; groups = [[6, 6, 6, 6]]; winner = ["Ava"]'
    assert problems("desk-jogging", win, "roll = [1, 1, 1, 1]", rules="target = 10") == [(2, "roll")]


def test_tens_and_ones_are_written_in_order():
    assert problems("digits", "roll = [40, 7]; take = 47", "roll = [7, 40]", rules='dice = "tens-ones"') == [
        (2, "roll")
    ]


def test_the_game_goes_on_as_if_a_supposed_step_had_not_happened():
    assert (
        problems("digits", "roll = [1, 1]; take = 11; suppose = true", 'roll = [1, 1]; take = 11; player = "Ava"') == []
    )


def test_a_mistake_must_be_wrong():
    illegal = "roll = [1, 2]; take = 13; mistake = true"
    false_claim = 'roll = [1, 2]; take = 12; player = "Ava"; options = []; mistake = true'
    right = 'roll = [1, 2]; take = 21; player = "Ben"; mistake = true'
    assert problems("digits", illegal, false_claim, right) == [(3, "mistake")]


def test_an_example_with_no_steps_is_right_and_has_nothing_to_print():
    Path("x.toml").write_text('game = "race"\nplayers = ["A", "B"]\nstep = []', encoding="utf-8")
    assert kit.check("x.toml").ok
    with pytest.raises(kit.BadInput, match="has no steps to show"):
        kit.example("x.toml")
