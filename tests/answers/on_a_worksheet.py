"""Solves the problem from the game that ends a worksheet, from its page alone."""

import re
from fractions import Fraction
from itertools import combinations, permutations, product

from tests.drawn import pieces, strips
from tests.twin.solving.seen import filled, numbers_in, worked_out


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
        assert not any(each.has_a_circle for each in strips.rows(board)[0])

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
        assert ("Any order that makes" in self.answer) == (len(right) > 1)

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
        workings = re.fullmatch(r"(.*) = .* and (.*) = .*\. Any way to make them will do\.", self.answer).groups()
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
