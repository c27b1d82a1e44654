"""The problems that end a worksheet, for every skill's game: read from the PDF, and solved with no code of kitgen's."""

import io
import re
import tomllib
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product

import pytest

import kit
from kit.games import find_game
from kit.page.shapes import Size
from kit.pictures import pattern
from kit.teaching.dealer import why_left_out
from tests.answers.test_practice_keys import numbered, one_line
from tests.dealing import posed, topic_of
from tests.drawn import pieces, strips, tags
from tests.formula_games import FORMULA_GAMES
from tests.printed import example_file
from tests.samples import ROOT
from tests.twin.dice import read_faces
from tests.twin.solving.seen import filled, numbers_in, worked_out

GAMES = {
    **FORMULA_GAMES,
    **{f"times-{n}": ("race", {"make": f"{n} x (a + b)", "height": 4, "one_roll": True}) for n in (2, 12)},
    "tens-and-ones": ("digits", {}),
    "add-three": ("desk-jogging", {"after_miss": "reset", "target": 60}),
    "running-totals": ("desk-jogging", {"after_miss": "reset", "target": 70}),
}
YOUNGEST = ("count-to-6", "count-to-10", "one-more-one-less", "put-together", "make-10", "teens")
QUICK, IN_FULL = 2, 12  # Problems.


def lists_of(game):
    return tomllib.loads((ROOT / "templates" / "kinds" / f"{game}.toml").read_text(encoding="utf-8"))["worksheet"]


def kind_for(skill, level, is_youngest=False):
    name, options = GAMES[skill]
    game = find_game(name)
    topic = topic_of(game, game.rules_with({key.replace("_", "-"): value for key, value in options.items()}))
    kinds = map(topic.kind, lists_of(name)["youngest" if is_youngest else str(level)])
    return next(kind for kind in kinds if not why_left_out(kind, level))


class Solved:
    """Has a method for each kind, which solves the problem from its page and compares the key."""

    def __init__(self, question, figures, answer, faces):
        self.question, self.figures, self.answer, self.faces = question, figures, answer, faces
        self.in_the_key = numbers_in(answer)

    def ways(self, puzzle, total):
        """Every way to fill its gaps with dice."""
        gaps = puzzle.count("?")
        is_one_die = "same die" in self.question
        every = ((face,) * gaps for face in self.faces) if is_one_die else product(self.faces, repeat=gaps)
        return [faces for faces in every if worked_out(filled(puzzle, faces)) == total]

    def dice_in(self, puzzle, working, total):
        """The key's working is the puzzle filled in, and makes the total."""
        (faces,) = (each for each in self.ways(puzzle, total) if self.same(filled(puzzle, each), working))
        return faces

    @staticmethod
    def same(one, other):
        return one.replace(" ", "") == other.replace(" ", "")

    def rings_what_it_makes(self, made, squares):
        (square,) = (each for each in squares if each.number == made)
        assert not square.has_a_circle and len(squares) >= 5
        assert self.in_the_key[0] == made

    def finds_the_die(self, sentence, total):
        ((face, *_),) = self.ways(strips.formula(sentence).removesuffix("= ?"), total)
        assert (self.in_the_key[0], self.in_the_key[-1]) == (face, total)

    # Digits.

    def wins(self):
        """The numbers that would put enough circles side by side."""
        (row,), length = strips.rows(self.figures[0]), int(self.question[0])
        runs = (row[n : n + length] for n in range(len(row) - length + 1))
        gaps = ([each.number for each in run if not each.has_a_circle] for run in runs)
        return [each[0] for each in gaps if len(each) == 1]

    def take_a_square(self):
        sentence, board = self.figures
        self.rings_what_it_makes(worked_out(strips.formula(sentence).removesuffix("= ?")), *strips.rows(board))

    def take_the_larger(self):
        roll, blanks, *boards = self.figures
        smaller, larger = sorted(
            worked_out(filled(strips.formula(blanks), each)) for each in permutations(pieces.dice(roll))
        )
        squares = [each for board in boards for each in strips.rows(board)[0]]
        self.rings_what_it_makes(larger, squares)
        assert smaller < larger and smaller in (each.number for each in squares)

    def die_to_win(self):
        self.finds_the_die(self.figures[1], *self.wins())

    def star_to_win(self):
        board, blanks = self.figures
        across = sum(numbers_in(self.question))  # Only two rows need it.
        squares = [
            (row * across + n, each) for row, line in enumerate(strips.rows(board)) for n, each in enumerate(line)
        ]
        (start, first), (_, second) = ((place, each.number) for place, each in squares if each.number is not None)
        (star,) = (first + (place - start) * (second - first) for place, each in squares if each.has_a_star)
        assert self.in_the_key[0] == star
        assert len(self.ways(strips.formula(blanks), star)) == 1

    star_in_two_rows = star_to_win

    def place_to_win(self):
        (win,), roll, puzzle = self.wins(), pieces.dice(self.figures[1]), strips.formula(self.figures[2])
        right = {each for each in permutations(roll) if worked_out(filled(puzzle, each)) == win}
        assert any(self.same(filled(puzzle, each), self.answer.partition(" = ")[0]) for each in right)
        assert self.in_the_key[-1] == win
        assert ("Accept any order" in self.answer) == (len(right) > 1)

    def makes_both(self, wins):
        rule, _, examples = self.answer.removesuffix(".").partition(", such as ")
        assert rule.startswith("Any") and numbers_in(rule) == list(dict.fromkeys(wins))
        each = zip(strips.two_formulas(self.figures[1]), examples.split(" and "), wins, strict=True)
        return [sorted(self.dice_in(*way)) for way in each]

    def two_ways_to_win(self):
        (win,) = self.wins()
        one, other = self.makes_both([win, win])
        assert one != other
        assert numbers_in(self.question)[1:] == [self.faces[0], self.faces[-1]]

    def win_at_either_end(self):
        assert len({*self.wins()}) == 2
        self.makes_both(self.wins())

    # Race.

    def under_circles(self):
        return [each.number for each in strips.columns(self.figures[0]) if each.has_a_circle]

    def amount(self, figure):
        """Its dots, or the share of its parts that are shaded."""
        if dots := figure.outlines("circle"):
            return len(dots)
        parts = figure.outlines("rectangle")
        shaded = sum(any(each.surrounds(part) for each in parts) for part in parts)
        return Fraction(shaded, len(parts) - shaded)

    def climb_a_column(self):
        sentence, board = self.figures
        self.rings_what_it_makes(worked_out(strips.formula(sentence).removesuffix("= ?")), strips.columns(board))

    def count_and_climb(self):
        self.rings_what_it_makes(self.amount(self.figures[0]), strips.columns(self.figures[-1]))

    def die_to_the_flag(self):
        self.finds_the_die(self.figures[1], *self.under_circles())

    def show_the_flag(self):
        (column,), cells = self.under_circles(), len(self.figures[1].outlines())
        assert column <= cells
        assert self.in_the_key == ([column, column * cells] if "shade" in self.question else [column])

    def two_flags(self):
        workings = re.fullmatch(r"(.*) = .* and (.*) = .*\. Accept any way to make them\.", self.answer).groups()
        each = zip(strips.two_formulas(self.figures[-1]), workings, self.under_circles(), strict=True)
        used = [face for way in each for face in self.dice_in(*way)]
        assert (len(self.figures) == 3) == ("each die once" in self.question)
        assert len(self.figures) == 2 or sorted(used) == sorted(pieces.dice(self.figures[1]))

    def both_parts(self):
        shaded, shown = self.amount(self.figures[0]), {each.number for each in strips.columns(self.figures[1])}
        assert self.in_the_key == [shaded, 1 - shaded] and len(shown & {shaded, 1 - shaded}) == 2

    # Desk-Jogging.

    def worths(self, figure):
        """What is written under the dice, or else their pips."""
        faces, written = pieces.dice(figure), numbers_in(figure.text)
        assert not written or len({worth / face for worth, face in zip(written, faces, strict=True)}) == 1
        return written or faces

    def jog_on(self):
        worths, (before,) = self.worths(self.figures[0]), numbers_in(self.figures[1].text)
        assert self.in_the_key == [*worths, sum(worths), before, sum(worths), before + sum(worths)]

    def die_to_land(self):
        (before, after), seen = numbers_in(self.figures[0].text), self.worths(self.figures[1])
        points = after - before
        assert numbers_in(self.question) == [before, after]
        assert self.in_the_key == [before, points, after, *seen, points - sum(seen), points]

    def over_the_hurdles(self):
        dice, hurdles, track = self.figures
        worths, (to_beat,), (before,) = self.worths(dice), numbers_in(hurdles.text), numbers_in(track.text)
        firsts = {sum(group) for size in (1, 2, 3) for group in combinations(worths, size)}
        (first,) = (each for each in firsts if to_beat < each < sum(worths) - each)
        assert self.in_the_key[:2] == [first, sum(worths) - first]
        assert self.in_the_key[-1] == before + sum(worths)


def cases():
    """Each skill at one level in turn. Every level runs in full."""
    for n, skill in enumerate(GAMES):
        yield skill, n % 3 + 1, QUICK
        yield from (pytest.param(skill, level, IN_FULL, marks=pytest.mark.in_full) for level in (1, 2, 3))


@pytest.mark.parametrize(("skill", "level", "count"), list(cases()))
def test_each_is_solved_from_its_page_alone(skill, level, count):
    (game, rules), kind = GAMES[skill], kind_for(skill, level)
    count = min(count, len({each.identity for each in posed(kind, level, 4 * count)}))
    made = kit.render("practice", game, kind=kind.name, level=level, count=count, seed=count, **rules)
    problems, sheet = made.as_json()["sheets"][0]["problems"], tags.read(io.BytesIO(next(iter(made.files.values()))))
    faces = read_faces(rules.get("faces", "1-6" if rules else "0-9"))
    for problem, (over_it, panel) in zip(problems, numbered(sheet), strict=True):
        question = [over_it, *(each.text for each in panel.all("P")[1:])][-1]
        assert question == one_line(problem["question"])
        getattr(
            Solved(question, panel.all("Figure"), one_line(problem["answer"]), faces), kind.name.replace("-", "_")
        )()

    checked = kit.check(*(example_file(n, problem["example"]) for n, problem in enumerate(problems)))
    assert [list(example.problems) for example in checked.examples] == [[]] * count
    assert all(problem["example"]["step"] for problem in problems)


def sizes_of(problem):
    (strip,) = problem.draw()
    widths, heights = zip(*((each.picture.width, each.picture.height) for each in strip.items), strict=True)
    assert len(widths) > 1 and max(widths) < 105
    return Size(sum(widths) + strip.gap * (len(widths) - 1), max(heights))


@pytest.mark.parametrize(
    "skill", [pytest.param(skill, marks=[pytest.mark.in_full] * bool(n % 5)) for n, skill in enumerate(GAMES)]
)
def test_each_is_a_low_strip_of_one_height_with_its_answer_in_mixed_places(skill):
    for level in (1, 2, 3):
        problems = posed(kind_for(skill, level), level, 20)
        widths, heights = zip(*map(sizes_of, problems), strict=True)
        assert max(widths) <= 155
        assert max(heights) - min(heights) < 0.01
        assert max(heights) <= (26 if "/" in GAMES[skill][1].get("make", "") else 22)
        places = Counter(each.place for each in problems if each.place is not None)
        assert max(places.values(), default=0) <= 15


@pytest.mark.parametrize("skill", YOUNGEST)
def test_the_youngest_have_one_short_line_and_a_narrow_strip(skill):
    for problem in posed(kind_for(skill, 1, is_youngest=True), 1, 10):
        assert len(problem.question) <= 40
        assert sizes_of(problem).width <= 110


def test_a_problem_names_its_number_facts_and_none_is_trivial():
    for problem in posed(kind_for("times-7", 1), 1, 20):
        total = problem.value // 7
        assert ("fact", tuple(sorted((7, total, 7 * total)))) in problem.uses
    for problem in posed(kind_for("make-10", 1), 1, 20):
        assert problem.uses == {("fact", tuple(sorted((problem.value, 10 - problem.value, 10))))}
    for problem in posed(kind_for("times-tables", 2), 2, 40):
        (
            (
                _,
                (low, high, product_),
            ),
        ) = problem.uses
        assert low > 1 and low * high == product_


@pytest.mark.parametrize("words_reach", [20, 90, 150, 185])
def test_the_band_of_tiles_keeps_clear_of_the_words(words_reach):
    _ground, *tiles = pattern.band(Size(190, 20), words_reach).shapes
    assert all(each.x > words_reach for each in tiles)
    assert bool(tiles) == (words_reach < 185)
