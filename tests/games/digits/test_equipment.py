"""What is printed for the table: pictures that tell the truth, and room to write and play."""

from itertools import pairwise, product

import pytest

import kit
from kit.engine.simulation import simulate
from kit.games.digits import GAME, winning_lines
from kit.games.digits.rules import Rules
from kit.games.digits.scoresheet import turns_needed
from tests import pdfs
from tests.drawn import pieces, tags
from tests.games.twins import cells

DICE = {"digits": range(10), "tens-ones": range(10), "six": range(1, 7)}  # With the faces of the ones die.
LENGTHS, LINES = (3, 4, 5), ("adjacent", "gaps", "any")


def printed(material, **options):
    return tags.read(getattr(kit, material)("digits", **options).files[0].path)


def numbers_in(figure):
    return [int(label.text) for label in figure.labels]


@pytest.mark.parametrize(("dice", "numbers"), list(product(DICE, ["1-100", "0-99"])))
def test_each_pictured_roll_points_to_the_numbers_that_it_makes(dice, numbers):
    figures = printed("rules", pictures=True, dice=dice, numbers=numbers).all("Figure")
    rolls = [figure for figure in figures if "They make" in figure.alt]
    assert len(rolls) == (1 if dice == "six" else 2)
    for figure in rolls:
        a, b = pieces.dice(figure)
        made = {a + b} if dice == "tens-ones" else {10 * a + b, 10 * b + a}
        tags_shown = numbers_in(figure)[0 if dice == "six" else 2 :]
        assert set(tags_shown) == ({100} if made == {0} and numbers == "1-100" else made)


@pytest.mark.parametrize(("dice", "length", "line"), list(product(DICE, LENGTHS, LINES)))
def test_the_pictured_lines_win_in_three_directions_with_gaps_only_where_allowed(dice, length, line):
    rules = Rules(dice=dice, length=length, line=line)
    lines = [sorted((each.row, each.column) for each in game.held[0]) for game in winning_lines.wins(rules)]
    assert [len(each) for each in lines] == [length] * 3
    across, down, sloping = ({(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(each)} for each in lines)
    apart = {1} if line == "adjacent" else {1, 2}
    assert (across, down) == ({(0, n) for n in apart}, {(n, 0) for n in apart})
    assert sloping == {(1, 1)} or (line, sloping) == ("any", {(1, 2)})


@pytest.mark.parametrize(("dice", "length", "line"), list(product(DICE, LENGTHS, ["adjacent", "gaps"])))
def test_nine_games_in_ten_take_no_more_turns_than_the_scoresheet_allows_for(dice, length, line):
    rules = Rules(dice=dice, length=length, line=line)
    assert simulate(GAME, rules, 100, seed=1).turns.p90 / rules.players <= turns_needed(rules)


@pytest.mark.parametrize("layout", [{}, {"large_print": True}, {"lang": "es"}, {"lang": "es", "large_print": True}])
@pytest.mark.parametrize("options", [{}, {"dice": "tens-ones"}, {"length": 4}, {"dice": "tens-ones", "length": 5}])
def test_the_scoresheet_has_a_blank_row_for_each_of_those_turns(options, layout):
    figures = printed("scoresheet", paper="letter", **options, **layout).all("Figure")
    assert len(list(filter(is_a_blank_row, figures))) >= turns_needed(Rules(**options))


def is_a_blank_row(figure):
    return figure.alt.startswith(("A row to write in", "Una fila para anotar"))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_scoresheet_that_shares_its_page_still_has_those_rows(paper):
    figures = printed("scoresheet", paper=paper, per_page=2).all("Figure")
    assert len(list(filter(is_a_blank_row, figures))) >= 2 * turns_needed(Rules())


@pytest.mark.parametrize("dice", DICE)
def test_the_scoresheet_is_one_page_and_its_first_row_is_true(dice):
    (file,) = kit.scoresheet("digits", dice=dice, paper="letter").files
    (done,) = (figure for figure in tags.read(file.path).all("Figure") if "filled in" in figure.alt)
    *roll, tens, ones, number = (int(label.text) for label in done.labels if label.text != "=")
    assert number == 10 * tens + ones in Rules(dice=dice).readings(tuple(roll))
    assert file.pages == 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_round_in_large_print_has_two_turns_to_a_row(paper):
    made = kit.practice("digits", kind="paper-round", count=2, large_print=True, paper=paper, seed=1)
    turns = [figure for figure in tags.read(made.files[0].path).all("Figure") if figure.alt.startswith("Turn")]
    heights = [round(turn.labels[0].y) for turn in turns]
    assert len(turns) == 20
    assert heights[::2] == heights[1::2]


@pytest.mark.parametrize(("dice", "lang", "large"), list(product(["digits", "six"], ["en", "es"], [False, True])))
def test_homework_ends_with_the_whole_board_and_a_spinner_on_one_side(dice, lang, large):
    path = kit.homework("digits", dice=dice, lang=lang, large_print=large, paper="letter", seed=1).files[0].path
    *_, spinner, _, _, board = tags.read(path).all("Figure")
    assert sorted(numbers_in(board)) == list(cells(Rules(dice=dice)))
    assert sorted(pieces.dice(spinner) if dice == "six" else numbers_in(spinner)) == list(DICE[dice])
    last_side = pdfs.texts(path)[-1]
    assert "clip" in last_side
    assert "61 62 63 64 65 66" in last_side


@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_full_card_is_one_page_in_large_print(lang):
    assert kit.rules("digits", large_print=True, paper="letter", lang=lang).files[0].pages == 1


def test_a_class_fetches_counters_for_nine_games_in_ten_and_never_more_than_a_board_holds():
    assert GAME.equipment.supplies(Rules(), 15)["counters"] == 15 * turns_needed(Rules())
    assert GAME.equipment.supplies(Rules(dice="six", length=5), 1)["counters"] == 6 * 6 // 2
