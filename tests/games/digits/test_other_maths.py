"""Digits with products. Its pages are read back, and solved again."""

from itertools import combinations_with_replacement, product

import pytest

import kit
from kit.games.digits import GAME
from kit.games.digits.rules import Rules
from kit.teaching.topic import kinds_of
from tests.answers.digits_week import DigitsWeek
from tests.answers.test_practice_keys import numbered, one_line
from tests.drawn import boards, pieces, tags
from tests.printed import example_file, numbers
from tests.samples import FIGURES

FACES = range(1, 11)
PRODUCTS = sorted({a * b for a, b in product(FACES, FACES)})
RULES = {"make": "a x b", "faces": "1-10"}
ON_ANY_BOARD = ["count-the-rolls", "winning-squares", "best-squares", "count-its-lines", "ring-the-best"]


class Solver(DigitsWeek):
    def made_of(self, first, second):
        return first * second

    def readings(self, roll):
        return [self.made_of(*roll)]

    def work_out(self):
        assert "×" in self.figures[0].text
        super().work_out()

    def missing_die(self):
        (shown,), made = self.dice, self.given[-1]
        (missing,) = (face for face in FACES if shown * face == made)
        self.has_one_answer(missing)

    def winning_squares(self):
        parts = [part.split("makes") for part in self.answer.split(".")[:-1]]
        assert [numbers(square)[0] for square, _ in parts] == self.winning() == self.ringed == self.value
        for square, line in parts:
            number, *faces = numbers(square)
            rolls = [roll for roll in combinations_with_replacement(FACES, 2) if roll[0] * roll[1] == number]
            assert faces == [face for roll in rolls for face in roll if "Write the roll" in self.question]
            self.check_line(numbers(line), number, self.board.held["circle"])


def solved(**options):
    """Solves a sheet from its pages, and gives the kinds on it."""
    made = kit.practice("digits", key="sheets", seed=1, **RULES, **options)
    sheet, key = (numbered(tags.read(file.path)) for file in made.files)
    problems = made.as_json()["sheets"][0]["problems"]
    for problem, (asks, panel), (_, drawn_in) in zip(problems, sheet, key, strict=True):
        question, answer = one_line(problem["question"]), one_line(problem["answer"])
        seen = Solver(panel, asks, question, answer, Rules(**RULES), drawn_in, problem["value"])
        getattr(seen, problem["kind"].replace("-", "_"))()
        with_dice = [figure for figure in seen.figures if figure.outlines("hexagon")]
        assert all(face in FACES for figure in with_dice for face in pieces.dice(figure))
    checked = kit.check(*(example_file(n, problem["example"]) for n, problem in enumerate(problems)))
    assert [list(example.problems) for example in checked.examples] == [[]] * len(problems)
    return [problem["kind"] for problem in problems]


def test_the_board_has_the_42_products_in_six_rows_of_seven():
    figures = tags.read(kit.board("digits", **RULES).files[0].path).all("Figure")
    board = boards.digits_board(max(figures, key=lambda figure: len(figure.labels)))
    assert board.numbers == dict(zip(product(range(6), range(7)), PRODUCTS, strict=True))


def test_the_chance_of_each_product_is_the_independent_count():
    counts = FIGURES["formulas"]["digits, make a x b, faces 1-10"]
    assert kit.odds("digits", **RULES).as_json()["offer_chance"] == {
        number: ways / 100 for number, ways in counts.items()
    }


@pytest.mark.parametrize("level", [1, 2, 3])
def test_each_level_has_a_sheet_of_three_kinds_or_more_that_ends_on_the_board(level):
    problems = kit.practice("digits", level=level, seed=1, **RULES).as_json()["sheets"][0]["problems"]
    kinds = [each["kind"] for each in problems]
    assert (len(kinds), kinds[-1]) == (6, "ring-its-squares" if level == 1 else "use-the-roll")
    assert len(set(kinds)) >= 3


@pytest.mark.parametrize("level", [1, 2, 3])
def test_products_are_worked_out_both_ways(level):
    assert len(solved(kind=["work-out", "missing-die"], count=4, level=level)) == 4


def test_the_problems_about_lines_follow_the_board():
    assert set(solved(kind=ON_ANY_BOARD, level=3)) == set(ON_ANY_BOARD)


def test_every_kind_about_tens_and_ones_says_that_it_does_not_suit():
    files = ("place_value", "comparing", "counting_on", "hundred_square", "practice.equal_steps")
    for kind in ("win-or-block", *(name for name, entry in kinds_of(GAME).items() if entry["file"] in files)):
        with pytest.raises(kit.BadInput, match="it is about reading dice as tens and ones"):
            kit.practice("digits", kind=kind, **RULES)
