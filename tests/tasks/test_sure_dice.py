import pytest

import kit


@pytest.mark.parametrize("kind", ["missing-die", "place-the-dice"])
@pytest.mark.parametrize("make", ["ab ÷ c to nearest 10", "(a ÷ b) x c"])
def test_nobody_is_asked_for_dice_where_a_division_that_the_game_drops_would_do(make, kind):
    """On paper 55 ÷ 4 and 55 ÷ 6 both round to 10, as 55 ÷ 5 does, and (3 ÷ 2) × 4 is 6."""
    with pytest.raises(kit.BadInput, match="divides before its last step"):
        kit.render("practice", "digits", make=make, kind=kind, seed=1)


@pytest.mark.parametrize("make", ["24 ÷ a", "a ÷ 10 + b"])
def test_a_last_division_or_one_by_ten_leaves_no_doubt(make):
    (sheet,) = kit.render("practice", "digits", make=make, kind="missing-die", count=2, seed=1).as_json()["sheets"]
    assert len(sheet["problems"]) == 2
