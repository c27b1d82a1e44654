import pytest

from kit.games.digits.rules import Rules, State


@pytest.mark.parametrize(
    ("options", "roll", "numbers"),
    [
        ({}, (4, 7), [47, 74]),
        ({}, (0, 7), [7, 70]),
        ({}, (0, 0), [100]),
        ({"numbers": "0-99"}, (0, 0), [0]),
        ({"dice": "tens-ones"}, (40, 7), [47]),
        ({"dice": "tens-ones"}, (0, 0), [100]),
        ({"dice": "six"}, (6, 6), [66]),
    ],
)
def test_what_a_roll_makes(options, roll, numbers):
    assert Rules(**options).readings(roll) == numbers


@pytest.mark.parametrize(
    ("options", "numbers", "wins"),
    [
        ({}, {8, 9, 10}, True),
        ({}, {9, 10, 11}, False),
        ({"numbers": "0-99"}, {8, 9, 10}, False),
        ({"bottom_up": True}, {3, 12, 21}, True),
        ({}, {1, 3, 5}, False),
        ({"line": "gaps"}, {1, 3, 10}, True),
        ({"line": "gaps"}, {1, 13, 25}, False),
        ({"line": "any"}, {1, 13, 25}, True),
        ({"length": 4}, {1, 2, 3}, False),
        ({"dice": "six"}, {16, 25, 34}, True),
        ({"dice": "six"}, {15, 16, 21}, False),
    ],
)
def test_lines_follow_the_printed_grid(options, numbers, wins):
    assert bool(Rules(**options).line_through(min(numbers), frozenset(numbers))) == wins


def test_the_board_as_printed():
    assert Rules(bottom_up=True).grid[-1] == tuple(range(1, 11))
    assert Rules(dice="six", numbers="0-99").grid[0] == (11, 12, 13, 14, 15, 16)


def test_a_full_board_with_no_line_is_a_draw():
    rules = Rules(dice="six")
    mine = frozenset(n for n, (row, column) in rules.cells.items() if (row + column // 2) % 2 == 0)
    state = State(rules, (mine - {11}, frozenset(rules.cells) - mine)).after((1, 1), 11)
    assert (state.ending, state.winners) == ("draw", ())
