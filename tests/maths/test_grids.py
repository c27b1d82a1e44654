from random import Random

import pytest

from kit.maths.grids import NumberGrid, in_rows, numbers_on

HUNDRED = NumberGrid.of(in_rows(range(1, 101)))


@pytest.mark.parametrize(
    ("count", "lengths"),
    [(25, [5] * 5), (26, [6] * 4 + [2]), (42, [7] * 6), (59, [8] * 7 + [3]), (60, [10] * 6), (144, [10] * 14 + [4])],
)
def test_many_numbers_stand_in_tens_and_fewer_in_a_square(count, lengths):
    rows = in_rows(range(count))
    assert [len(row) for row in rows] == lengths
    assert [number for row in rows for number in row] == list(range(count))


@pytest.mark.parametrize(
    ("numbers", "size", "shown"),
    [
        ([45], (1, 3), [44, 45, 46]),
        ([100], (2, 2), [89, 90, 99, 100]),
        ([12, 24], (1, 1), [12, 13, 14, 22, 23, 24]),
        ([5], (1, 12), list(range(1, 11))),
    ],
)
def test_a_window_grows_to_hold_its_squares_and_stops_at_the_edge(numbers, size, shown):
    squares = [HUNDRED.squares[number - 1] for number in numbers]
    assert numbers_on(HUNDRED.window_round(squares, *size).squares) == shown


def test_squares_may_be_anywhere_in_a_window_that_can_hold_them():
    rng, squares = Random(0), [*HUNDRED.showing(12), *HUNDRED.showing(23)]
    assert {HUNDRED.any_window_over(squares, 3, 3, rng).squares[0].number for _ in range(50)} == {1, 2, 11, 12}
    assert HUNDRED.any_window_over(squares, 3, 1, rng) is None


def test_a_grid_may_have_empty_places_and_a_number_twice():
    grid = NumberGrid.of([[4, None, 6], [6]], "{}p".format)
    assert (len(grid.rows), len(grid.columns)) == (2, 3)
    assert grid.showing(6) == [(6, 0, 2, "6p"), (6, 1, 0, "6p")]
    assert grid.window(range(2), range(1, 2)).squares == ()
