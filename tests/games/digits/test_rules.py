import pytest

from kit.games.digits.rules import Rules
from kit.maths.grids import numbers_on
from tests.games.digits.positions import position, square, squares
from tests.games.twins import cells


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
    rules = Rules(**options)
    assert bool(rules.line_through(square(min(numbers), rules), frozenset(squares(numbers, rules)))) == wins


def test_the_board_as_printed():
    assert numbers_on(Rules(bottom_up=True).board.row(9)) == list(range(1, 11))
    assert numbers_on(Rules(dice="six", numbers="0-99").board.row(0)) == [11, 12, 13, 14, 15, 16]


def test_a_full_board_with_no_line_is_a_draw():
    rules = Rules(dice="six")
    mine = frozenset(n for n, (row, column) in cells(rules).items() if (row + column // 2) % 2 == 0)
    state = position(mine - {11}, cells(rules).keys() - mine, rules=rules).after((1, 1), square(11, rules))
    assert (state.ending, state.winners) == ("draw", ())


@pytest.mark.parametrize(
    ("first", "second", "turns", "winners"),
    [
        ({11, 12}, {}, 0, (0,)),
        ({}, {11, 12}, 1, (1,)),
        ({11}, {12}, 0, ()),
        ({}, {11, 12}, 0, ()),
        ({11, 12}, {}, 1, ()),
        ({11, 12, 14, 15}, {}, 0, (0,)),
    ],
)
def test_only_a_players_own_squares_make_their_line(first, second, turns, winners):
    after = position(first, second, turns).after((1, 3), square(13))
    assert (after.winners, after.ending) == (winners, "win" if winners else None)
    assert square(13) in after.held[turns] - after.held[1 - turns]


@pytest.mark.parametrize(
    ("first", "second", "moves"), [({}, {}, [13, 31]), ({13}, {}, [31]), ({}, {13}, [31]), ({13}, {31}, [None])]
)
def test_a_free_number_must_be_taken_and_nobodys_square_is_free(first, second, moves):
    assert position(first, second).moves((1, 3)) == [number and square(number) for number in moves]


def test_a_lost_turn_passes_the_dice_and_changes_no_square():
    assert position({13}, {31}).after((1, 3), None) == position({13}, {31}, turns=1)


def test_a_line_made_on_the_last_free_square_is_a_win():
    state = position({11, 12}, set(range(1, 101)) - {11, 12, 13})
    assert state.after((1, 3), square(13)).ending == "win"
