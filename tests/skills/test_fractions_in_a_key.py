"""A key accepts an equal fraction just where the question does."""

import pytest

from tests.skills.lineups import lineup_of


@pytest.mark.parametrize(
    ("skill", "year", "problem", "accepts"),
    [
        ("name-fractions", 3, "shaded", True),
        ("name-fractions", 3, "on-a-line", True),
        ("multiply-fractions", 5, "sums", True),
        ("name-fractions", 3, "shade", False),
        ("equal-fractions", 6, "simplify", False),
        ("equal-fractions", 6, "scale", False),
        ("equal-fractions", 6, "riddle", False),
        ("percent", 5, "decimals", False),
    ],
)
def test_only_a_whole_fraction_in_no_set_form_may_be_an_equal_one(skill, year, problem, accepts):
    for form in lineup_of(skill, 2, year).forms(problem):
        for draw in form.draws.sample[::5]:
            posed = form.posed(draw)
            assert posed.accepts_equal == ("or an equal number" in posed.answer) == accepts
