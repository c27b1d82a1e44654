"""Digits' pages under a formula, read back from the PDF and solved again with Python's own arithmetic."""

import re
from fractions import Fraction
from itertools import permutations, product

import pytest

import kit
from kit.maths.grids import NumberGrid
from kit.maths.numbers import Notation
from kit.page.shapes import digits_width
from kit.pictures import grids
from tests import pdfs
from tests.answers.test_practice_keys import numbered
from tests.drawn import boards, pieces, tags
from tests.printed import example_file, numbers

# Each has ordinary dice and whole numbers, with what two dice make in one order.
GAMES = {
    "mixed": ({"make": "a + b"}, lambda a, b: [a + b]),
    "in order": ({"make": "[1a] x b"}, lambda a, b: [(10 + a) * b]),
    "a choice": ({"make": "a x b or a - b", "highest": 20, "line": "gaps"}, lambda a, b: [a * b, a - b]),
}
WAYS = ((0, 1), (1, 0), (1, 1), (1, -1))
under_each_formula = pytest.mark.parametrize(("rules", "make"), GAMES.values(), ids=GAMES)


def printed(material, file=0, **options):
    return tags.read(getattr(kit, material)("digits", paper="a4", **options).files[file].path)


def problems(kind, level, rules):
    """Each one's JSON, its figures, and those of its answered copy."""
    made = kit.practice("digits", kind=kind, level=level, count=4, key="sheets", seed=1, **rules)
    data = made.as_json()["sheets"][0]["problems"]
    assert kit.check(*(example_file(n, each["example"]) for n, each in enumerate(data))).ok
    panels = ([panel.all("Figure") for _, panel in numbered(tags.read(file.path))] for file in made.files)
    return list(zip(data, *panels, strict=True))


def squares_of(figure):
    """A drawn board's numbers by place; and the places of its circles, its squares and its rings."""
    shown = boards.digits_board(figure).numbers
    places = dict(zip(sorted(figure.labels, key=lambda each: (round(each.y), each.x)), sorted(shown), strict=True))

    def under(form, filled):
        marks = [each for each in figure.outlines(form) if each.filled == filled]
        covered = ([place for label, place in places.items() if mark.covers(label)] for mark in marks)
        return {each[0] for each in covered if len(each) == 1}

    return shown, under("circle", True), under("rectangle", True), under("circle", False)


def wins(place, held, rules):
    """Whether it makes three in a line with some of these."""
    for down, across in WAYS:
        steps = {n for n in range(-9, 10) if (place[0] + n * down, place[1] + n * across) in {*held, place}}
        if len(steps) >= 3 if rules.get("line") else any({n, n + 1, n + 2} <= steps for n in (-2, -1, 0)):
            return True
    return False


def board_among(figures):
    return max(figures, key=lambda figure: len(figure.labels))


def worked_out(text):
    """Such as "13 × 4", by Python."""
    return eval(re.sub(r"\s", "", text).replace("×", "*").replace("−", "-"))


@under_each_formula
def test_every_square_that_shows_the_number_is_ringed(rules, make):
    for data, (sentence, board), (_, answered) in problems("ring-its-squares", 1, rules):
        (shown, *_), ringed = squares_of(board), squares_of(answered)[3]
        assert data["value"] in make(*pieces.dice(sentence))
        assert ringed == {place for place in shown if shown[place] == data["value"]} != set()


@under_each_formula
def test_a_roll_makes_just_one_square_that_wins_or_blocks(rules, make):
    for data, (dice, board, *_), answered in problems("use-the-roll", 2, rules):
        shown, mine, theirs, _ = squares_of(board)
        made = {number for order in permutations(pieces.dice(dice)) for number in make(*order)}
        free = [place for place in shown.keys() - mine - theirs if shown[place] in made]
        players = {"wins": mine, "blocks": theirs}
        ((place, does),) = [(at, does) for at in free for does, held in players.items() if wins(at, held, rules)]
        assert data["value"] == {"number": shown[place], "does": does}
        assert squares_of(board_among(answered))[3] == {place}


@under_each_formula
def test_each_winning_square_is_ringed_and_has_a_true_way(rules, make):
    for data, (board,), (answered,) in problems("make-it-win", 3, rules):
        shown, mine, theirs, _ = squares_of(board)
        winning = {place for place in shown.keys() - mine - theirs if wins(place, mine, rules)}
        assert squares_of(answered)[3] == winning
        ways = re.findall(r"One way is ([^.]*)", data["answer"])
        assert [*map(worked_out, ways)] == data["value"] == sorted(shown[place] for place in winning)


@under_each_formula
def test_the_round_on_paper_ends_as_its_key_says(rules, make):
    for data, figures, _ in problems("paper-round", 2, rules):
        *turns, board, _ = figures
        shown, held, taken = squares_of(board)[0], ([], []), []
        for turn, figure in enumerate(turns):
            taken.append(worked_out(re.search(r"\. (.*) =", figure.alt)[1]))
            free = [place for place in sorted(shown) if shown[place] == taken[-1] and place not in held[0] + held[1]]
            assert len(free) == 1 or "first free square" in data["question"]
            held[turn % 2].append(free[0])
            if wins(free[0], held[turn % 2], rules):
                break
        else:
            pytest.fail("Nobody wins.")
        assert (data["value"]["taken"], data["value"]["winner"]) == (taken, pieces.SHAPES[turn % 2])


def test_a_piece_of_a_board_of_hundredths_is_filled_in_its_own_steps():
    made = kit.practice("digits", make="0.ab", faces="0-9", kind="fill-the-board", level=1, count=3, seed=1)
    for data in made.as_json()["sheets"][0]["problems"]:
        middle = Fraction(re.search(r"0\.\d\d", data["shows"][0])[0])
        assert [Fraction(each) - middle for each in data["value"]] == [Fraction(n, 100) for n in (-10, -1, 1, 10)]
    assert "0.10 more" in pdfs.text(made.files[0].path)


def test_decimal_points_line_up_down_a_column():
    grid = NumberGrid.of([[Fraction(5, 2), Fraction(1, 2)], [Fraction(25, 2), Fraction(3)]], Notation(places=1).write)
    (short, _, long, _) = grids.labels(grid, 20).values()
    assert (short.align, long.align, short.x) == ("right", "right", long.x)
    assert long.x - digits_width(long.text) / 2 == pytest.approx(10)


def test_an_empty_square_of_a_mixed_board_has_dice_that_make_its_number():
    squares = kit.board("digits", make="a + b").as_json()["squares"]
    faces = pieces.rows_of_dice(
        max(printed("board", make="a + b", missing="all").all("Figure"), key=lambda f: len(f.marks))
    )
    assert [[a + b for a, b in zip(row[::2], row[1::2], strict=True)] for row in faces] == squares


def test_the_picture_rules_show_each_choice_and_a_roll_that_makes_nothing():
    figures = printed("rules", pictures=True, make="a x b or a + b", lowest=4, highest=9).all("Figure")
    (times, plus), (nothing,) = ([each for each in figures if words in each.alt] for words in ("formula", "no number"))
    (a, b), (c, d), (e, f) = map(pieces.dice, (times, plus, nothing))
    assert (numbers(times.text), numbers(plus.text)) == ([a * b], [c + d])
    assert not {e * f, e + f} & set(range(4, 10))


@pytest.mark.parametrize("material", ["rules", "scoresheet", "pieces", "example", "homework", "guide"])
def test_no_page_of_products_speaks_of_the_published_game(material):
    text = pdfs.text(getattr(kit, material)("digits", make="a x b", faces="1-10").files[0].path).lower()
    assert not re.search(r"\btens\b|\bones\b|\bsums?\b|two zeros|100-board", text)


def test_the_guides_counts_of_rolls_are_true():
    text = " ".join(pdfs.text(kit.guide("digits", make="a x b", highest=20).files[0].path).split())
    products = [a * b for a, b in product(range(1, 7), repeat=2)]
    most, likeliest, fewest, rarest = map(
        int, re.search(r"(\d+) can make (\d+), and only (\d+) can make (\d+)", text).groups()
    )
    assert (products.count(likeliest), products.count(rarest)) == (most, fewest) == (4, 1)
    assert f"no square for {sum(each > 20 for each in products)} of the 36 rolls" in text


def test_an_example_that_kitgen_writes_holds_its_board_in_place_of_its_layout():
    rules = {"make": "a/b", "highest": 1, "layout": 7, "size": 5, "bottom_up": True}
    (problem,) = kit.homework("digits", seed=1, **rules).as_json()["sheets"][0]["problems"]
    squares = kit.board("digits", **rules).as_json()["squares"]
    assert problem["example"]["rules"] == {"make": "a/b", "highest": 1, "grid": squares}


def test_a_board_with_no_room_for_a_game_on_paper_has_no_homework():
    with pytest.raises(kit.BadInput, match="a larger board"):
        kit.homework("digits", make="a + b", grid="6 7 8")


@pytest.mark.parametrize(
    ("rules", "dice"),
    [({"make": "a + b + c"}, "6 ordinary dice,"), ({"make": "a", "faces": "2,5,10"}, "2 dice (2, 5, 10),")],
)
def test_a_kits_plan_fetches_the_formulas_dice(rules, dice):
    plan = kit.kit("digits", parts=["board"], pupils=4, seed=1, **rules).files[0]
    assert dice in " ".join(pdfs.text(plan.path).split())


def test_the_footer_does_not_give_away_the_missing_numbers_of_her_own_board():
    board = kit.board("digits", make="a x b", grid="12 15 16; 18 20 24; 25 30 36", missing="all").files[0]
    assert "--grid …" in pdfs.text(board.path)
    assert "25" not in pdfs.text(board.path)


def test_a_kit_tells_how_to_make_a_lesson_with_its_formula():
    plans = [kit.kit("digits", pupils=1, seed=1, **rules).files[0] for rules in ({}, {"make": "a + b"})]
    assert [
        "kitgen lesson digits, with the same --make" in " ".join(pdfs.text(plan.path).split()) for plan in plans
    ] == [False, True]
