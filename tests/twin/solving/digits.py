"""Digits' own kinds of problem, solved from the dice and the part of the board that each shows."""

import re
from collections import Counter
from itertools import product

from tests.printed import in_words
from tests.twin.dice import number
from tests.twin.solving.any_formula import AnyFormula
from tests.twin.solving.seen import NUMBER, numbers_in, wholes_in, worked_out

SHAPES = ("circle", "square")


class DigitsProblem(AnyFormula):
    @property
    def place_of(self):
        """On a board that has each number once."""
        return {n: at for at, n in self.twin.squares.items()}

    @property
    def window(self):
        """Each square in the picture, with its number and its counter. Places are from the picture's top left."""
        board = self.shown(r"(Board\b.*)")
        if rows := re.split(r"Row \d+:", board)[1:]:
            cells = [re.findall(rf"({NUMBER})(?: \((\w+)\))?", row) for row in rows]
            return {(r, c): (number(n), shape) for r, row in enumerate(cells) for c, (n, shape) in enumerate(row)}

        span, *counters = re.split(r"\. ", board)
        shape_on = {n: each.split()[0].lower().rstrip("s") for each in counters for n in numbers_in(each)}
        rows, columns = zip(*(self.place_of[n] for n in [*numbers_in(span), *shape_on]), strict=True)
        places = product(range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1))
        squares = {at: self.twin.squares[at] for at in places if at in self.twin.squares}
        return {(r - min(rows), c - min(columns)): (n, shape_on.get(n, "")) for (r, c), n in squares.items()}

    def winning(self, shape):
        """The free squares in the picture that would make a line for this shape."""
        window = self.window
        held = {at for at, (_, counter) in window.items() if counter == shape}
        assert not self.twin.has_won(held)
        return {at: n for at, (n, counter) in window.items() if not counter and self.twin.has_won(held | {at})}

    def names(self, at):
        """Whether the key names this square, with its place if the picture has the number twice."""
        window = self.window
        n, place = window[at][0], f" (row {at[0] + 1}, column {at[1] + 1})"
        is_alone = [each for each, _ in window.values()].count(n) == 1
        return self.written(n) + ("" if is_alone else place) in self.answer

    def winning_squares(self):
        winning = self.winning("circle")
        self.has_in_its_key(sorted(winning.values()), winning.values())
        assert winning and all(map(self.names, winning))
        assert sorted(scene.step["take"] for scene in self.replayed if scene.after.winners) == self.value

    def make_it_win(self):
        self.winning_squares()
        ways = re.findall(r"One way is (.*?)\.(?= |$)", self.answer)
        assert [*map(worked_out, ways)] == self.value

    def use_the_roll(self):
        made = self.dice.makes(wholes_in(self.shown("Dice: (.*?)(?:\\. .*)?")))
        wins, blocks = ({at: n for at, n in self.winning(shape).items() if n in made} for shape in SHAPES)
        ((at, n),) = (wins | blocks).items()
        assert not (wins and blocks)
        self.is_answered({"number": n, "does": "wins" if wins else "blocks"}, self.written(n))
        assert self.names(at) and f"It {self.value['does']}" in self.answer
        assert worked_out(self.answer.partition("make it as ")[2].removesuffix(".")) == n

    def ring_its_squares(self):
        (made,) = self.puzzles
        self.is_answered(made, self.written(made))
        count = [n for n, _ in self.window.values()].count(made)
        assert count == len(self.replayed) and (count == 1 or f"on {count} squares" in self.answer)

    def count_the_rolls(self):
        winning, rolls = set(self.winning("circle").values()), self.dice.rolls(len(self.dice.letters))
        ways = sum(ways for roll, ways in rolls.items() if self.dice.makes(roll) & winning)
        self.is_answered(ways, f"{ways} out of {rolls.total()}")

    def tens_and_ones(self):
        if blocks := self.all_shown(r"(\d+) rods? of ten and (\d+) single cubes?"):
            tens, ones = map(int, *blocks)
        else:
            tens, ones = divmod(int(self.shows[0]), 10)
        self.has_in_its_key({"tens": tens, "ones": ones, "number": 10 * tens + ones}, [tens, ones, 10 * tens + ones])

    def find_the_square(self):
        which = {"smaller": min, "larger": max}.get(self.question.split()[2])
        (made,) = [which(self.dice.makes(self.roll))] if which else self.dice.in_order(self.roll)
        given = [self.place_of[n] for n in numbers_in(self.shown("Part of the board(.*)"))]
        top, left = map(min, zip(*given, strict=True))
        row, place = self.place_of[made][0] - top + 1, self.place_of[made][1] - left + 1
        where = f"{self.written(made)}, in row {row} of the picture, place {place}"
        self.is_answered({"number": made, "row": row, "place": place}, where)

    def fill_the_board(self):
        """Its words say only how many squares are empty, and not which."""
        middle, count = self.shown(rf"A piece of the board: ({NUMBER}) in the middle, and (\w+) empty.*")
        (row, column), places = self.place_of[number(middle)], [self.place_of[n] for n in self.value]
        assert places == sorted(set(places) - {(row, column)}) and in_words(len(places)) == count
        assert all(abs(r - row) <= 1 and abs(c - column) <= 1 for r, c in places)
        self.is_answered(self.value, ", ".join(map(self.written, self.value)))

    def paper_round(self):
        window, held, taken = self.window, {shape: set() for shape in SHAPES}, []
        for shape, working in self.all_shown(r"Turn \d+, (\w+)\. (.*) = a box to write in\."):
            taken.append(worked_out(working))
            free = [at for at in sorted(window) if at not in held["circle"] | held["square"]]
            held[shape].add(next(at for at in free if window[at][0] == taken[-1]))
            if self.twin.has_won(held[shape]):
                break
        lines = [Counter(window[at][0] for at in line) for line in self.twin.lines_among(held[shape])]
        assert (self.value["taken"], self.value["winner"]) == (taken, shape)
        assert any(line <= Counter(self.value["line"]) <= sum(lines, Counter()) for line in lines)
        assert self.answer.startswith(f"The {shape} wins") and ", ".join(map(self.written, taken)) in self.answer
