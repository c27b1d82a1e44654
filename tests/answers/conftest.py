import pytest

pytest.register_assert_rewrite(
    "tests.answers.desk_jogging",
    "tests.answers.digits",
    "tests.answers.digits_week",
    "tests.answers.race",
    "tests.drawn.alts",
)
