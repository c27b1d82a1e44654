"""Solves the problems of Digits' lessons from the page."""

import re
from dataclasses import replace
from functools import cache
from itertools import combinations, groupby, permutations

from tests.answers.digits import Digits, corner_of
from tests.drawn import boards, pieces
from tests.games.twins import cells, is_line
from tests.printed import numbers


@cache
def lines_through(rules, number):
    """With no gaps, by trying every set of squares that lie near it in one direction."""
    touching, (row, column) = replace(rules, line="adjacent"), cells(rules)[number]
    by_way = []
    for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
        in_line = [n for n, (r, c) in cells(rules).items() if (r - row) * across == (c - column) * down and n != number]
        by_way.append(sum(is_line(touching, {number, *rest}) for rest in combinations(in_line, rules.length - 1)))
    return by_way


def count_of_lines(rules, number):
    return sum(lines_through(rules, number))


def place_of(rules, number):
    edges = sum(place in (0, len(rules.board.columns) - 1) for place in cells(rules)[number])
    return ("away from the edges", "on an edge", "in a corner")[edges]


def sign_between(left, right):
    return "=<>"[(left < right) + 2 * (left > right)]


def lines_on_a_small_board(rows, columns, star, length):
    """Across, down and along each diagonal, by trying every place that a line through the star could start."""

    def fits(down, across, before):
        places = ((star[0] + n * down, star[1] + n * across) for n in range(-before, length - before))
        return all(0 <= row < rows and 0 <= column < columns for row, column in places)

    return [sum(fits(*way, before) for before in range(length)) for way in ((0, 1), (1, 0), (1, 1), (1, -1))]


class DigitsWeek(Digits):
    @property
    def given(self):
        """The numbers in the pictures."""
        return [number for figure in self.figures for label in figure.labels for number in numbers(label.text)]

    def has_one_answer(self, number):
        assert self.written == [number] == numbers(self.answer)[:1] == [self.value]

    def draw_the_number(self):
        (number,), (drawn,) = self.given, self.added
        sticks, dots = len(drawn.outlines("line")), len(drawn.outlines("circle"))
        assert [sticks, dots] == numbers(self.answer) == [*divmod(number, 10)]

    draw_it_small = draw_the_number

    def trade_a_ten(self):
        rods, cubes = pieces.rods_and_cubes(self.figures[0])
        self.has_one_answer(number := 10 * rods + cubes)
        assert numbers(self.answer) == [number, cubes, 10, cubes - 10, rods + 1]
        (ring,) = self.answered.all("Figure")[0].outlines("rounded")
        assert sum(map(ring.covers, self.answered.all("Figure")[0].outlines("rectangle"))) == 10

    def number_riddle(self):
        low, high, total = numbers(self.words[0])
        (number,) = (n for n in range(low, high + 1) if sum(map(int, str(n))) == total)
        self.has_one_answer(number)

    def ring_the_larger(self):
        both = [10 * rods + cubes for rods, cubes in map(pieces.rods_and_cubes, self.figures)]
        assert self.written == both
        assert [bool(each.outlines("rounded")) for each in self.added] == [each == max(both) for each in both]
        assert numbers(self.answer) == [max(both), min(both), max(both) // 10, min(both) // 10]

    def has_the_sentence(self, first, second):
        assert self.value == [first, sign_between(first, second), second]
        assert self.signs_written == [self.value[1]]
        assert " ".join(self.answer.split()).startswith(" ".join(map(str, self.value)))

    @property
    def signs_written(self):
        labels = (label for figure in self.answered.all("Figure") for label in figure.labels)
        return [label.text for label in labels if label.text in ("<", "=", ">")]

    def compare_the_blocks(self):
        left, _, right = self.figures
        self.has_the_sentence(*(10 * rods + cubes for rods, cubes in map(pieces.rods_and_cubes, (left, right))))
        assert numbers(" ".join(each.text for each in self.answered.all("Figure"))) == self.value[::2]

    def write_both(self):
        first, second = self.dice if self.rolls else self.given[:2]
        self.has_the_sentence(10 * first + second, 10 * second + first)
        assert numbers(self.answered.all("Figure")[-1].text) == self.value[::2]
        assert ("turned round" in self.answer) == (not self.figures[-1].labels)

    def write_the_signs(self):
        sides = [sum(numbers(label.text)) for label in self.figures[0].labels]
        signs = [sign_between(*pair) for pair in zip(sides[::2], sides[1::2], strict=True)]
        assert self.signs_written == signs == re.findall("[<=>]", self.answer) == self.value
        assert len(set(signs)) == len(signs)

    write_the_sign = write_the_signs

    def put_in_order(self):
        assert self.written == sorted(self.given) == numbers(self.answer) == self.value

    def pick_two(self):
        made = sorted(10 * tens + ones for tens, ones in permutations(self.given, 2))
        if "closest" not in self.question:
            self.has_one_answer(made[-1 if "largest" in self.question else 0])
            return
        target = numbers(self.question)[-1]
        best, *others = sorted(made, key=lambda number: abs(number - target))
        assert numbers(self.answer)[1] == abs(best - target) < abs(others[0] - target)
        self.has_one_answer(best)

    def missing_digit(self):
        low, ones, high = self.given
        (tens,) = (tens for tens in range(10) if low < 10 * tens + ones < high)
        assert self.written == [tens]
        assert numbers(self.answer) == [tens, 10 * tens + ones, low, high]

    def put_it_right(self):
        said_larger, other, *ones = numbers(self.words[0])
        assert said_larger < other
        assert ones == [said_larger % 10, other % 10] == sorted(set(ones), reverse=True)
        assert numbers(self.answer) == [other, said_larger, other // 10, said_larger // 10]

    def steps_of_one(self):
        start, *steps = (int(each.text.replace("−", "-")) for each in self.figures if each.labels)
        stops = [start + sum(steps[:n]) for n in range(1, len(steps) + 1)]
        assert self.written == stops == numbers(self.answer) == self.value
        assert numbers(self.question) in ([], [abs(steps[0])])

    steps_of_ten = steps_of_one

    def finish_the_line(self):
        touching, gap = replace(self.rules, line="adjacent"), [bool(each.labels) for each in self.figures].index(False)
        filled = ([*self.given[:gap], number, *self.given[gap:]] for number in cells(self.rules))
        (line,) = (each for each in filled if each == sorted(set(each)) and is_line(touching, each))
        self.has_one_answer(line[gap])
        assert (len(line), numbers(self.answer)[1]) == (self.rules.length, line[1] - line[0])

    def best_squares(self):
        counts = {number: count_of_lines(self.rules, number) for number in cells(self.rules)}
        most = max(counts.values())
        best = [number for number, count in counts.items() if count == most]
        starred = [int(each.text) for each in self.figures if each.alt.isdigit()]
        assert set(starred) & set(best)
        assert numbers(self.answer) == [*(n for each in starred for n in (each, counts[each])), most, best[0], best[-1]]
        if is_traced := "Trace" in self.question:
            runs = groupby(self.figures, key=lambda each: each.alt.startswith("A small board"))
            drawn = (
                [box for each in run for box in each.outlines("rectangle")] for are_boards, run in runs if are_boards
            )
            boards_drawn = [sum(box.stroked for box in boxes) for boxes in drawn]
            assert boards_drawn == [counts[each] for each in starred]
            places = re.findall("is (away from the edges|on an edge|in a corner)", " ".join(self.words))
            assert places == [place_of(self.rules, each) for each in starred]
        rows = [[*([] if is_traced else lines_through(self.rules, each)), counts[each]] for each in starred[1:]]
        assert self.written == [*(count for row in rows for count in row), most]
        (ring,) = (ring for figure in self.added for ring in figure.outlines("rounded"))
        if is_traced:
            stars = [each for each in self.answered.all("Figure") if each.labels and each.outlines("rounded")]
            (board,) = (each for each in stars if any(not box.filled for box in each.outlines("rounded")))
        else:
            board = max(self.answered.all("Figure"), key=lambda figure: len(figure.labels))
        ringed = sorted(int(label.text) for label in board.labels if ring.covers(label))
        assert ringed == [each for each in best if each in starred or not is_traced]

    def read_the_blocks(self):
        rods, cubes = pieces.rods_and_cubes(self.figures[0])
        self.has_one_answer(10 * rods + cubes)

    def missing_part(self):
        first, second = self.given
        is_the_sum_missing = not self.figures[-1].labels
        self.has_one_answer(first + second if is_the_sum_missing else second - first)

    def mark_the_square(self):
        (number,), squares = numbers(self.question), boards.digits_piece(self.figures[0])
        (top, left), (row, column) = corner_of(self.rules, squares), cells(self.rules)[number]
        answered = self.answered.all("Figure")[0]
        (ring,) = answered.outlines("circle")
        in_order = sorted(answered.outlines("rectangle"), key=lambda each: (round(each.y), each.x))
        assert [each.covers(ring) for each in in_order] == [at == (row - top, column - left) for at in sorted(squares)]
        assert squares[row - top, column - left] is None

    def lines_in_a_row(self):
        """Also for a row with a star, which every line must use."""
        (figure,), length = self.figures, numbers(self.question)[0]
        walls = sorted(each.x for each in figure.outlines("line"))
        held = [each for each in figure.outlines() if each.filled and each.form != "rounded"]
        places = {sum(wall < each.x for wall in walls) for each in held}
        lines = [set(range(start, start + length)) for start in range(len(walls) + 2 - length)]
        self.has_one_answer(sum(bool(line & places) == ("star" in self.question) for line in lines))

    star_in_a_row = lines_in_a_row

    def count_its_lines(self):
        rows, columns, (star,) = boards.stars_board(self.figures[0])
        ways = lines_on_a_small_board(rows, columns, star, *numbers(self.question))
        self.has_one_answer(sum(ways))
        assert numbers(self.answer)[1:] == ways
        assert len(self.added[0].outlines("line")) == sum(ways)

    draw_its_lines = count_its_lines

    def ring_the_best(self):
        rows, columns, stars = boards.stars_board(self.figures[0])
        counts = {each: sum(lines_on_a_small_board(rows, columns, each, *numbers(self.question))) for each in stars}
        (best,) = (each for each in stars if counts[each] == max(counts.values()))
        answered = self.answered.all("Figure")[0]
        assert boards.places_on(answered, answered.outlines("circle")) == [best]
        assert numbers(self.answer) == [*self.value, counts[best]] == [best[0] + 1, best[1] + 1, counts[best]]

    unlike_tens_and_ones = Digits.tens_and_ones

    def made_of(self, first, second):
        return first + second if self.rules.dice == "tens-ones" else 10 * first + second

    def work_out(self):
        self.has_one_answer(self.made_of(*self.dice))

    def missing_die(self):
        (shown,), made = self.dice, self.given[-1]
        (missing,) = (face for face in range(10) if self.made_of(shown, face) == made)
        self.has_one_answer(missing)
