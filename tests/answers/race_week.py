"""Solves the problems of Race's lessons from the page."""

from collections import Counter
from itertools import product

from tests.answers.race import FACES, Race, splits
from tests.drawn import pieces
from tests.printed import numbers

WAYS = Counter(a + b for a, b in product(FACES, FACES))


def ways_listed(column):
    return [die for pair in product(FACES, FACES) if sum(pair) == column for die in pair]


class RaceWeek(Race):
    three_ways = two_ways = Race.all_the_splits
    work_out = Race.add_two_dice
    ticket_safe_split = Race.safe_split

    def dice_sum(self):
        assert numbers(self.answer) == [*self.dice, sum(self.dice)]
        assert self.written == [[sum(self.dice)]]

    def ring_the_column(self):
        (figure,) = self.answered.all("Figure")
        assert self.printed == sorted(WAYS)
        assert pieces.number_in(figure.outlines()[-1], figure) == sum(self.dice) == numbers(self.answer)[0]

    def two_sums(self):
        a, b, c, d = self.dice
        assert self.written == [[a + b, c + d]] == [numbers(self.answer)[:2]]

    def three_splits(self):
        (sums,) = self.written
        assert sorted(tuple(sorted(sums[n : n + 2])) for n in (0, 2, 4)) == splits(self.dice)
        assert numbers(self.answer) == sums

    def fourth_die(self):
        faces = [face for face in FACES if tuple(numbers(self.question)) in splits([*self.dice, face])]
        assert [faces] == self.written == [numbers(self.answer)[:1]]

    def finish_the_ways(self):
        ways = ways_listed(*numbers(self.question))
        assert (self.dice, self.written, numbers(self.answer)) == (ways[::2], [ways[1::2]], ways[1::2])

    def how_many_ways(self):
        (column,) = numbers(self.question)
        assert (self.written, numbers(self.answer)) == ([[WAYS[column]]], [WAYS[column], *ways_listed(column)])
        if self.rolls:
            assert pieces.groups(*self.answered.all("Figure")) == [[die] for die in ways_listed(column)[::2]]

    def twin_column(self):
        (column,) = numbers(self.question)
        (twin,) = (each for each in WAYS if each != column and WAYS[each] == WAYS[column])
        assert (self.written, numbers(self.answer)) == ([[twin]], [twin, WAYS[column]])

    def more_ways(self):
        one, other = (WAYS[column] for column in numbers(self.question))
        assert self.written == [[one, other, one - other]] == [numbers(self.answer)]
