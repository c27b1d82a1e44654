"""Solves Desk-Jogging's tickets and slides from their pictures, with the slow rules."""

from functools import cache
from itertools import pairwise, permutations

from kit.page.answers import with_answers
from kit.page.blocks import Strip, Text
from kit.page.shapes import Circle, Label, Picture, Place, Rect
from tests.answers.desk_jogging import after_a_move
from tests.games.twins import rising_groupings
from tests.printed import numbers


def parts(picture):
    return [shape.picture for shape in picture.shapes if isinstance(shape, Place)]


def is_a_die(picture):
    """An outline and its pips."""
    return {type(shape) for shape in picture.shapes[1:]} == {Circle} and isinstance(picture.shapes[0], Rect)


def dice_in(picture):
    """In the order of drawing."""
    return [len(picture.shapes) - 1] if is_a_die(picture) else [n for part in parts(picture) for n in dice_in(part)]


def groups_in(picture):
    """A ring is an outline round a row of dice."""
    match picture.shapes:
        case [Rect(), Place(picture=row)] if parts(row) and all(map(is_a_die, parts(row))):
            return [tuple(dice_in(row))]
    return [group for part in parts(picture) for group in groups_in(part)]


def labels_in(picture):
    for shape in picture.shapes:
        yield from [shape] if isinstance(shape, Label) else labels_in(shape.picture) if isinstance(shape, Place) else ()


def cards_in(picture):
    """Each lettered choice, by its letter."""
    match picture.shapes:
        case [Place(picture=card), Place(picture=Picture(shapes=[Circle(), Label(text=letter)]))]:
            return {letter: card}
    return {letter: card for part in parts(picture) for letter, card in cards_in(part).items()}


def printed_in(picture):
    return [number for label in labels_in(picture) for number in numbers(label.text)]


def filled_in(picture):
    """The numbers that only the answered picture has."""
    labels = labels_in(with_answers(picture))
    return [number for label in labels if label.ink == "answer" for number in numbers(label.text)]


def sums_in(picture):
    return [sum(group) for group in groups_in(picture)]


def rises(*sums):
    return all(low < high for low, high in pairwise(sums))


@cache
def _ways(dice, to_beat):
    return sorted({tuple(map(sum, groups)) for groups in rising_groupings(dice, to_beat)})


def ways(dice, to_beat=0, groups=None):
    """The sums of each."""
    return [list(sums) for sums in _ways(tuple(sorted(dice)), to_beat) if groups in (None, len(sums))]


def lowest(ways):
    return [sums for sums in ways if sums[-1] == min(each[-1] for each in ways)]


class Ticket:
    """Each method gives every right way to fill the boxes."""

    def __init__(self, blocks):
        items = [item for block in blocks for item in (block.items if isinstance(block, Strip) else [block])]
        self.pictures = [item.picture for item in items if not isinstance(item, Text)]
        self.listed = [numbers(line) for item in items if isinstance(item, Text) for line in item.markup.split("<br>")]
        self.dice, self.printed, self.filled, self.groups = (
            [each for picture in self.pictures for each in read(picture)]
            for read in (dice_in, printed_in, filled_in, groups_in)
        )
        self.sums = [*map(sum, self.groups)]

    def group_sums(self):
        first, last = self.sums
        (picture,) = self.pictures
        _, sign, _ = (label.text for label in labels_in(with_answers(picture)))
        assert {"<": first < last, "=": first == last, ">": first > last}[sign]
        return [self.sums]

    def sums_in_order(self):
        return [sorted(set(self.sums))]

    def move_a_die(self):
        return after_a_move(self.groups)

    def count_the_ways(self):
        """A child may count two ways that have the same sums as one or as two."""
        two_groups = [groups for groups in rising_groupings(self.dice, 0) if len(groups) == 2]
        (count,) = {len(two_groups), len(ways(self.dice, groups=2))}
        return [[count]]

    def two_groups(self):
        return ways(self.dice, *self.printed, groups=2)

    def three_groups(self):
        return ways(self.dice, *self.printed, groups=3)

    def add_points(self):
        return [[sum(self.printed)]]

    def new_total(self):
        return [[sum(self.printed + self.dice)]]

    def points_scored(self):
        before, after = self.printed
        return [[after - before]]

    def total_before(self):
        return [[self.printed[0] - sum(self.dice)]]

    def next_to_beat(self):
        assert self.sums in ways(self.dice)
        return [self.sums[-1:]]

    def low_pair(self):
        """A child who tries more groups finds nothing lower."""
        return [sums for sums in lowest(ways(self.dice, *self.printed)) if len(sums) == 2]

    def lowest_last(self):
        return [lowest(ways(self.dice, *self.printed))[0][-1:]]

    def finish_the_way(self):
        return [[last] for first, last in ways(self.dice, groups=2) if [first] == self.printed]

    def another_way(self):
        assert all(sums in ways(self.dice) for sums in self.listed)
        return [sums for sums in ways(self.dice, groups=2) if sums not in self.listed]

    def missing_way(self):
        (only,) = self.another_way()
        return [only]


class Slide:
    """Each method checks a question's reveal, its answer line, and the facts that the plan quotes."""

    def __init__(self, prompt):
        (figure,) = prompt.draw()
        self.picture, self.answer, self.facts = figure.picture, prompt.answer, prompt.facts
        self.dice, self.printed, self.filled = (read(self.picture) for read in (dice_in, printed_in, filled_in))
        self.cards, self.said = cards_in(self.picture), numbers(self.answer)
        self.sums = {letter: sums_in(card) for letter, card in self.cards.items()}

    def chosen(self, is_right):
        """The one card that is right, which the reveal frames and the line names."""
        (letter,) = (letter for letter, card in self.cards.items() if is_right(card))
        assert [each for each, card in self.cards.items() if card.answers] == [letter]
        assert f"{letter}:" in self.answer
        return self.cards[letter]

    def check_same_dice(self):
        assert len({tuple(sorted(dice_in(card))) for card in self.cards.values()}) == 1
        assert all(filled_in(card)[: len(sums_in(card))] == sums_in(card) for card in self.cards.values())

    def quick_look(self):
        total = sum(self.dice)
        assert self.filled == [sum(self.dice[:2]), sum(self.dice[2:]), total]
        assert self.said[:2] in (self.dice[:2], self.dice[2:])
        assert [sum(self.said[:2]), *self.said[2:]] == [10, 10, 10, total - 10, total]

    def which_scores(self):
        self.check_same_dice()
        (to_beat,) = self.printed
        first, second = sums_in(self.chosen(lambda card: rises(to_beat, *sums_in(card))))
        assert self.said == [first, to_beat, second, first]
        _, level, other = (self.sums[letter] for letter in self.facts["letters"])
        assert level[0] == level[1]
        assert other[0] <= to_beat if to_beat else other[0] > other[1]

    def same_points(self):
        self.check_same_dice()
        points = sum(self.dice) // 2
        assert all(rises(*sums) for sums in self.sums.values())
        assert self.said == self.filled == [*self.sums["A"], points, *self.sums["B"], points]

    def ten_and_more(self):
        starts, added = self.printed[::2], self.printed[1::2]
        assert self.filled == [start + each for start, each in zip(starts, added, strict=True)]
        assert self.said == [added[-1], 10, starts[0] + 10, added[-1] - 10, self.filled[-1]]

    def new_total(self):
        start, sums = self.printed[0], sums_in(self.picture)
        total = start + sum(self.dice)
        self.chosen(lambda card: printed_in(card) == [total])
        assert self.said == [start, *sums, total]
        assert [self.facts["last_only"], self.facts["one_short"]] == [start + sums[-1], total - 1]
        assert sorted(self.printed[1:]) == [start + sums[-1], total - 1, total]

    def count_up(self):
        before, after = self.printed[:2]
        ten = next(number for number in range(before + 1, after) if number % 10 == 0)
        assert self.said == [ten, ten - before, after - ten, after - before]
        assert self.filled == [after - before, ten - before, after - ten]

    def same_and_different(self):
        self.check_same_dice()
        lasts = [sums[-1] for sums in self.sums.values()]
        assert [filled_in(card)[-1] for card in self.cards.values()] == lasts
        assert self.said == [sum(self.dice) // 2, *lasts]

    def lowest_to_beat(self):
        self.check_same_dice()
        legal = ways(self.dice[:4], *self.printed)
        assert all(sums in legal for sums in self.sums.values())
        assert self.said == sums_in(self.chosen(lambda card: sums_in(card) in lowest(legal)))[-1:]

    def who_scores(self):
        roll = self.dice[-4:]
        assert self.printed == [sums[-1] for sums in self.sums.values()]
        self.chosen(lambda card: ways(roll, *printed_in(card)))
        assert (self.filled, self.said) == ([sum(roll)], [sum(roll), *sorted(self.printed)])

    def three_dice(self):
        cuts = ((), (1,), (2,), (1, 2))
        cut_up = {
            tuple(sum(order[start:stop]) for start, stop in pairwise([0, *cut, 3]))
            for order in permutations(self.dice)
            for cut in cuts
        }
        found = sorted((sums for sums in cut_up if rises(*sums)), key=lambda sums: (len(sums), sums))
        every_sum = [each for sums in found for each in sums]
        assert (self.said, self.filled) == ([len(found), *every_sum], [len(found)])
        assert sums_in(with_answers(self.picture)) == every_sum

    def new_way(self):
        self.check_same_dice()
        sams = sums_in(self.picture)[:2]
        assert self.printed == sams
        assert self.said == sums_in(self.chosen(lambda card: rises(*sums_in(card)) and sums_in(card) != sams))
        assert [self.sums[letter] for letter in self.facts["letters"][1:]] == [sams, sams[::-1]]

    def most_ways(self):
        counts = [len(ways(dice_in(card))) for card in self.cards.values()]
        most = self.chosen(lambda card: len(ways(dice_in(card))) == max(counts))
        assert (self.filled, self.said, len(set(dice_in(most)))) == (counts, [max(counts), min(counts)], 4)

    def true_or_false(self):
        assert self.answer.startswith(str(bool(ways(self.dice, *self.printed))))
        assert self.said == [*self.filled, *self.printed] == [sum(self.dice), *self.printed]

    def which_roll_scores(self):
        kept, to_beat = self.dice[:2], self.printed[0]
        rolled = sum(dice_in(self.chosen(lambda card: ways(kept + dice_in(card), to_beat))))
        assert self.said == [sum(kept), rolled, sum(kept) + rolled, to_beat]
        for card in self.cards.values():
            assert printed_in(card) + filled_in(card) == [sum(kept), sum(dice_in(card)), sum(kept + dice_in(card))]
        assert sum(kept + dice_in(self.cards[self.facts["letters"][1]])) == to_beat

    def whole_turn(self):
        before, to_beat = self.printed
        *sums, after, last = self.filled
        assert sums in lowest(ways(self.dice, to_beat))
        assert self.said == [before, *sums, after, last] == [before, *sums, before + sum(self.dice), sums[-1]]
