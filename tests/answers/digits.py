"""Solves Digits' problems from the page."""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from itertools import pairwise, product

from tests.answers.seen import Seen
from tests.drawn import boards, pieces
from tests.games.twins import cells, is_line
from tests.printed import numbers


def readings(rules, roll):
    first, second = roll
    if rules.dice == "tens-ones":
        return [first + second]
    return sorted({first * 10 + second, second * 10 + first})


def corner_of(rules, squares):
    """The row and column of the whole board at which a drawn part starts. All of its numbers must agree."""
    written = {place: cells(rules)[number] for place, number in squares.items() if number is not None}
    corners = {(row - down, column - across) for (down, across), (row, column) in written.items()}
    assert len(corners) == 1, "the numbers stand as they do on the whole board"
    return corners.pop()


def without(answered, figure):
    """An answer is drawn after the part that it belongs to, so the pupil's marks come in the same order."""

    def look(mark):
        return getattr(mark, "text", None) or mark.form

    left, added = [*map(look, figure.marks)], []
    for mark in answered.marks:
        if left[:1] == [look(mark)]:
            left.pop(0)
        else:
            added.append(mark)
    assert left == [], "the answered sheet shows all that the pupil's does"
    return added


class Digits(Seen):
    @cached_property
    def board(self):
        board = boards.digits_board(self.board_figure)
        corner_of(self.rules, board.numbers)
        return board

    @cached_property
    def any_line(self):
        return replace(self.rules, line="any")

    def readings(self, roll):
        return readings(self.rules, roll)

    def wins(self, number, held):
        lines = [{number, other} for other in held]
        for _ in range(self.rules.length - 2):
            lines = [
                line | {n}
                for line in lines
                for n in held
                if n > max(line - {number}) and is_line(self.any_line, line | {n})
            ]
        return any(is_line(self.rules, line) for line in lines)

    def winning(self):
        held = self.board.held
        free = set(self.board.numbers.values()) - {*held["circle"], *held["square"]}
        return sorted(number for number in free if self.wins(number, held["circle"]))

    def check_line(self, line, number, held):
        assert set(line) - set(held) == {number}
        assert len(set(line)) >= self.rules.length
        assert is_line(self.rules, line)

    @property
    def added(self):
        """Each figure of the answered sheet, with only the marks that the pupil's lacks."""
        return [
            replace(answered, marks=marks)
            for figure, answered in zip(self.figures, self.answered.all("Figure"), strict=True)
            if (marks := without(answered, figure))
        ]

    @property
    def written(self):
        """What the answered sheet writes in the figures."""
        return [int(label.text) if label.text != "X" else "X" for figure in self.added for label in figure.labels]

    @property
    def ringed(self):
        board = max(self.answered.all("Figure"), key=lambda figure: len(figure.labels))
        rings = [ring for ring in board.outlines("circle") if not ring.filled]
        return sorted(pieces.number_in(ring, board) for ring in rings)

    @property
    def ticked(self):
        """The place of the ticked box, among the two."""
        boxes = self.answered.all("Figure")[-2:]
        (place,) = (place for place, box in enumerate(boxes) if box.outlines("line"))
        return place

    def both_numbers(self):
        low, high = self.readings(self.dice)
        first, second = self.dice
        on_the_mat = [first, second, second, first, 10 * first + second, 10 * second + first]
        assert numbers(self.answer) == [low, high, *divmod(low, 10), *divmod(high, 10)]
        assert self.written == ([low, high] if "smaller" in self.question else on_the_mat)
        assert self.value == [low, high]

    def tens_and_ones(self):
        if "Split" in self.question:
            number, again = (number for figure in self.figures for number in numbers(figure.text))
            tens, ones = divmod(number, 10)
            assert (again, self.written) == (number, [tens, ones, tens * 10, ones])
        else:
            tens, ones = pieces.rods_and_cubes(self.figures[0])
            assert self.written == [tens, ones, tens * 10 + ones]
        assert numbers(self.answer) == [tens, ones, tens * 10, ones, tens * 10 + ones]
        assert self.value == {"tens": tens, "ones": ones, "number": tens * 10 + ones}

    def find_the_square(self):
        made = self.readings(self.dice)
        assert (len(made) == 2) == ("larger" in self.question or "smaller" in self.question)
        number = made[-1 if "larger" in self.question else 0]
        squares = boards.digits_piece(self.figures[-1])
        (top, left), (row, column) = corner_of(self.rules, squares), cells(self.rules)[number]
        assert squares[row - top, column - left] is None
        assert numbers(self.answer) == [number, row - top + 1, column - left + 1]
        assert boards.digits_piece(self.answered.all("Figure")[-1]) == squares | {(row - top, column - left): number}
        assert self.value == {"number": number, "row": row - top + 1, "place": column - left + 1}

    def fill_the_board(self):
        squares = boards.digits_piece(self.figures[0])
        middle, down = squares.pop((1, 1)), -10 if self.rules.bottom_up else 10
        steps = [(row - 1) * down + column - 1 for row, column in squares]
        assert set(squares.values()) == {None}
        assert steps in [
            [-down, -1, 1, down],
            [-down - 1, -down, -1, 1, down, down + 1],
            [-down - 1, -down + 1, down - 1, down + 1],
        ]
        assert numbers(self.answer) == [*(middle + step for step in steps), middle, 1, 10]
        filled = boards.digits_piece(self.answered.all("Figure")[0])
        assert [filled[place] for place in squares] == self.value == [middle + step for step in steps]
        assert ("at the bottom" in self.question) == ("step up adds" in self.answer) == self.rules.bottom_up

    def winning_squares(self):
        parts = [part.split("makes") for part in self.answer.split(".")[:-1]]
        assert [numbers(square)[0] for square, _ in parts] == self.winning() == self.ringed == self.value
        for square, line in parts:
            number, *roll = numbers(square)
            assert number in self.readings(roll) if "Write the roll" in self.question else roll == []
            self.check_line(numbers(line), number, self.board.held["circle"])

    def win_or_block(self):
        mine, theirs = self.board.held["circle"], self.board.held["square"]
        does = {
            n: "wins" if self.wins(n, mine) else "blocks" if self.wins(n, theirs) else ""
            for n in self.readings(self.dice)
        }
        assert [self.says(f"{number}. It {what}") for number, what in does.items() if what] == [True]
        number, *line, other = numbers(self.answer)
        assert does[other] == ""
        assert {number, other} <= set(self.board.numbers.values()) - {*mine, *theirs}
        self.check_line(line, number, mine if does[number] == "wins" else theirs)
        assert self.written == self.ringed == [number]
        assert ("wins", "blocks")[self.ticked] == does[number]
        assert self.value == {"number": number, "does": does[number]}

    def is_it_a_line(self):
        held = numbers(self.figures[0].text)
        rows, columns = zip(*(cells(self.rules)[number] for number in held), strict=True)
        assert len(held) == self.rules.length
        assert self.value == (self.ticked == 0) == is_line(self.rules, held)
        if self.value:
            way = "row" if len(set(rows)) == 1 else "column" if len(set(columns)) == 1 else "diagonal"
            assert is_line(replace(self.rules, line="adjacent"), held)
            assert self.answer == f"Yes. They are side by side in one {way}."
        else:
            places = zip(held, rows, columns, strict=True)
            steps = {later - earlier for earlier, later in pairwise(held)}
            why = (
                "The line bends"
                if len(steps) > 1
                else "They do not touch"
                if steps <= {2, 12, 20}
                else "They run off the edge"
            )
            assert self.says(f"No. {why}")
            assert numbers(self.answer) == [n for number, row, column in places for n in (number, row + 1, column + 1)]

    def count_the_rolls(self):
        rolls, wins = list(product(*self.rules.start().dice)), self.winning()
        winning = Counter(tuple(sorted(roll)) for roll in rolls if set(wins) & set(self.readings(roll)))
        verdict, working = self.answer.split(":")
        assert len(self.board.numbers) == len(cells(self.rules))
        assert numbers(self.question)[0] == numbers(self.words[-1])[0] == len(rolls)
        assert numbers(verdict) == [winning.total(), len(rolls), *wins]
        counted = [(tuple(sorted(dice)), ways) for *dice, ways in map(numbers, working.split(";"))]
        assert sorted(counted) == sorted(winning.items())
        assert (self.written, self.ringed, self.value) == ([winning.total()], wins, winning.total())

    def paper_round(self):
        turns = [figure for figure in self.figures if pieces.dice(figure)]
        held, taken = {"circle": [], "square": []}, []
        for count, turn in enumerate(turns):
            (shape,) = pieces.players(turn)
            assert shape == pieces.SHAPES[count % 2]
            free = [n for n in self.readings(pieces.dice(turn)) if n not in taken]
            taken.append((max if "larger" in self.question else min)(free, default="X"))
            if won := bool(free) and self.wins(taken[-1], held[shape]):
                break
            held[shape] += taken[-1:] if free else []
        assert won
        assert set(taken) - {"X"} <= set(self.board.numbers.values())
        verdict, boxes = self.answer.split("Boxes: ")
        assert verdict.startswith(f"The {shape} wins with")
        assert (boxes, self.written) == (f"{', '.join(map(str, taken))}.", taken)
        self.check_line(numbers(verdict), taken[-1], held[shape])
        held[shape].append(taken[-1])
        *_, board, shapes = self.answered.all("Figure")
        assert boards.digits_board(board).held == {shape: sorted(each) for shape, each in held.items()}
        (ring,) = shapes.outlines("rounded")
        assert [pieces.SHAPE_OF_FORM[each.form] for each in shapes.outlines() if ring.surrounds(each)] == [shape]
        assert self.value == {
            "taken": [None if n == "X" else n for n in taken],
            "winner": shape,
            "line": numbers(verdict),
        }
