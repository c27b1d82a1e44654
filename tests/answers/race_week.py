"""Solves the problems of Race's lessons from the page."""

from collections import Counter
from itertools import product
from math import dist

from tests.answers.race import FACES, Race, splits
from tests.drawn import boards, pieces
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

    def use_a_double(self):
        (a, b), near = self.rolls
        assert (a, near) == (b, [a, a + 1])
        assert numbers(self.answer) == [a, a, 2 * a, *near, sum(near)]
        assert self.written == [[2 * a], [sum(near)]]

    def three_splits(self):
        (written,), given = self.written, self.printed
        sums = [each for split in zip(given, written, strict=True) for each in split] if given else written
        assert sorted(tuple(sorted(sums[n : n + 2])) for n in (0, 2, 4)) == splits(self.dice)
        assert numbers(self.answer) == sums

    def how_many_splits(self):
        count, *sums = numbers(self.answer)
        assert sorted(tuple(sorted(each)) for each in zip(sums[::2], sums[1::2], strict=True)) == splits(self.dice)
        assert self.written == [[count]] == [[len(splits(self.dice))]]

    @property
    def climbs(self):
        return [row - saved for row, saved in boards.race_climbs(self.figures[0])]

    def marked_word(self, *words):
        """The one of these that the answered sheet rings, or ticks the box of."""
        (blank,), (figure,) = self.figures, self.answered.all("Figure")
        printed = {(round(each.left), round(each.width)) for each in blank.outlines()}
        marks = [each for each in figure.outlines() if (round(each.left), round(each.width)) not in printed]
        labels = [each for each in figure.labels if each.text in words]
        return min(labels, key=lambda word: min(dist((word.x, word.y), (mark.x, mark.y)) for mark in marks)).text

    def stop_by_a_rule(self):
        (limit,), squares = numbers(self.question), sum(self.climbs)
        verdict = "stop" if squares >= limit else "roll"
        assert self.says(f"{squares}, so {verdict}.")
        assert (numbers(self.answer)[1:], self.written) == (self.climbs, [[squares]])
        assert self.marked_word("stop", "roll") == verdict

    def who_stops(self):
        half = len(self.climbs) // 2
        counts = {"Mia": sum(self.climbs[:half]), "Leo": sum(self.climbs[half:])}
        assert counts["Mia"] != counts["Leo"]
        assert self.says(f"{max(counts, key=counts.get)}.")
        assert self.says(self.marked_word(*counts))
        assert [numbers(self.answer)] == self.written == [[*counts.values()]]

    def fourth_die(self):
        faces = [face for face in FACES if tuple(numbers(self.question)) in splits([*self.dice, face])]
        assert [faces] == self.written == [numbers(self.answer)[:1]]

    def finish_the_ways(self):
        ways = ways_listed(*numbers(self.question))
        assert (self.dice, self.written, numbers(self.answer)) == (ways[::2], [ways[1::2]], ways[1::2])

    @property
    def sums_over_the_note(self):
        """Every count rests on the note."""
        *sums, a, b, _, _ = numbers(self.figures[0].text)
        assert a != b
        assert self.figures[0].text.endswith(f"{a} + {b} and {b} + {a} are two ways.")
        return sums

    def how_many_ways(self):
        (column,) = self.sums_over_the_note
        assert (self.written, numbers(self.answer)) == ([[WAYS[column]]], [WAYS[column], *ways_listed(column)])
        assert self.rolls in ([], [ways_listed(column)[:2]])

    def comes_up_more(self):
        columns = self.sums_over_the_note
        counts, winner = [WAYS[column] for column in columns], max(columns, key=WAYS.get)
        assert counts[0] != counts[1]
        assert (self.written, numbers(self.answer)) == ([counts], [winner, *counts])
        assert self.marked_word(*(f"{column}:" for column in columns)) == f"{winner}:"

    def twin_column(self):
        column, ways, _ = numbers(self.question)
        (twin,) = (each for each in WAYS if each != column and WAYS[each] == ways == WAYS[column])
        assert (self.written, numbers(self.answer)) == ([[twin]], [twin, ways])

    def more_ways(self):
        one, other = (WAYS[column] for column in self.sums_over_the_note)
        assert numbers(self.question) == self.sums_over_the_note
        assert self.written == [[one, other, one - other]] == [numbers(self.answer)]
