"""The kinds of problem that any game may have, solved from their words and pictures."""

import re
from fractions import Fraction
from itertools import permutations

from tests.twin.dice import number
from tests.twin.solving.seen import NUMBER, Seen, filled, numbers_in, worked_out


class AnyFormula(Seen):
    def work_out(self):
        (total,) = self.puzzles
        assert total in self.dice.numbers
        self.is_answered(total, self.written(total))

    def missing_die(self):
        puzzle, total = self.shown("Puzzle: (.*) = (.*)")
        (face,) = (face for face in self.dice.faces if worked_out(puzzle.replace("?", str(face))) == number(total))
        self.is_answered(face, str(face))

    def every_number(self):
        if not (numbers := self.puzzles):
            numbers = sorted(self.dice.makes(self.roll))
            assert numbers_in(self.question) == [self.dice.numbers[0], self.dice.numbers[-1]]
            assert self.shows.count("Box to write in") == len(numbers)
        self.is_answered(numbers, self.listed(numbers))

    def place_the_dice(self):
        puzzle, total = self.shown("Puzzle: (.*) = (.*)")
        ways = {dice for dice in permutations(self.roll) if worked_out(filled(puzzle, dice)) == number(total)}
        assert self._as_they_stand(puzzle, " or |, ", self.answer.partition(" makes ")[0]) == sorted(ways)
        assert [sorted(dice) for dice in self.value] == [sorted(self.roll)] * len(ways)
        assert all(number(total) in self.dice.in_order(tuple(dice)) for dice in self.value)

    def _as_they_stand(self, puzzle, between, workings):
        """The dice that a key's workings put in the puzzle's gaps. A number's first zeros are not printed."""
        every = {_tidy(filled(puzzle, dice)): dice for dice in permutations(self.roll)}
        return sorted(every[_tidy(working)] for working in re.split(between, workings))

    def true_or_false(self):
        working, claimed = self.shown("To check: (.*) = (.*)")
        is_true = worked_out(working) == number(claimed)
        made = self.written(worked_out(working))
        said = f"True: {working} = {made}" if is_true else f"False. The dice make {made}, and not {claimed}"
        self.is_answered(is_true, said)

    def compare(self):
        left, right = self.shown(r"To compare: (.*) \? (.*)")
        apart = worked_out(left) - worked_out(right)
        sign = "<" if apart < 0 else ">" if apart else "="
        self.is_answered(sign, f"{left} {sign} {right}")

    def find_the_ways(self):
        count, total = re.match(f"Find ([0-9]+) different rolls that make ({NUMBER})", self.question).groups()
        puzzle = self.shown("Puzzles, each the same: (.*)")
        rolls = {tuple(sorted(dice)) for dice in self.ways_to_fill(puzzle, number(total))}
        assert sorted(tuple(sorted(dice)) for dice in self.value) == sorted(rolls)
        workings = self.answer.partition(". The same")[0].split("; ")
        assert [worked_out(each) for each in workings] == [number(total)] * int(count)
        assert len(set(workings)) == len(rolls)

    def how_much(self):
        if counters := self.all_shown("Counters in ten frames: (.*)"):
            amount = number(*counters)
        else:
            parts, shaded = self.shown(r"Wholes in (\d+) equal parts. Shaded parts: (\d+)")
            amount = Fraction(int(shaded), int(parts))
        self.is_answered(amount, self.written(amount))

    def show_it(self):
        amount = worked_out(self.shown("The dice make: (.*)"))
        parts = self.all_shown(r"Wholes in (\d+) equal parts, to shade")
        self.is_answered(amount, self.written(amount) + (f": shade {amount * int(*parts)} part" if parts else ""))

    def on_the_line(self):
        line = self.shown(r"Number line from (.*) to (.*) in (\d+) equal steps. The arrow is after step (\d+)")
        low, high, steps, along = map(number, line)
        step = (high - low) / steps
        self.is_answered(low + along * step, self.written(low + along * step))
        assert numbers_in(self.answer)[-1] == step

    def in_order(self):
        numbers = sorted(numbers_in(self.shows[0]))
        assert len(set(numbers)) == len(numbers) > 2
        self.is_answered(numbers, "; ".join(map(self.written, numbers)))


def _tidy(working):
    return re.sub(r"(?<![0-9.])0+(?=[0-9])", "", working)
