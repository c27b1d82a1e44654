"""Solves Desk-Jogging's problems from the page."""

import re
from collections import Counter
from itertools import combinations, pairwise

from tests.answers.seen import Seen
from tests.drawn import pieces
from tests.games.twins import rising_groupings
from tests.printed import in_words, listed, numbers

FACES = range(1, 7)


def ways_in(text):
    """Each way to group dice that is written as "3, 6 (1 + 2; 2 + 4)". Its sums must be right."""
    ways = []
    for sums, groups in re.findall(r"((?:\d+, )*\d+) \((.*?)\)", text):
        ways.append(tuple(tuple(numbers(group)) for group in groups.split(";")))
        assert numbers(sums) == [sum(group) for group in ways[-1]]
    return sorted(ways)


def lowest_last(ways):
    lowest = min((sum(groups[-1]) for groups in ways), default=None)
    return sorted(groups for groups in ways if sum(groups[-1]) == lowest)


def sums_of(groups):
    return [sum(group) for group in groups]


def different_sums(ways):
    return [list(sums) for sums in sorted({tuple(sums_of(groups)) for groups in ways})]


def after_a_move(groups):
    """The sums that any one die's move can leave, with the last of them lower, though the groups change places."""
    first, last = sums_of(groups)
    moves = [*groups[1], *(-face for face in groups[0])]
    left = {tuple(sorted([first + face, last - face])) for face in moves}
    return sorted([low, high] for low, high in left if low < high < last)


def commas(sums):
    return ", ".join(map(str, sums))


class DeskJogging(Seen):
    @property
    def to_beat(self):
        """In words, or else at the start of a row of hurdles."""
        (to_beat,) = numbers(self.words[0] if self.words else self.figures[1].text)
        return to_beat

    @property
    def legal(self):
        return sorted(rising_groupings(self.dice, self.to_beat))

    @property
    def groups(self):
        return tuple(map(tuple, pieces.groups(self.figures[0])))

    @property
    def sums(self):
        return sums_of(self.groups)

    @property
    def boxed(self):
        """The numbers that the answered sheet adds to the pictures, from the left in each."""
        found = []
        for blank, filled in zip(self.figures, self.answered.all("Figure"), strict=True):
            printed = Counter(label.text for label in blank.labels)
            for label in pieces.left_to_right(filled.labels):
                printed[label.text] -= 1
                found += [int(label.text)] if printed[label.text] < 0 else []
        return found

    @property
    def written(self):
        """The lines of words that the answered sheet adds."""
        asked, answered = (Counter(line.text for line in each.all("P")) for each in (self.panel, self.answered))
        return list((answered - asked).elements())

    @property
    def ticked(self):
        yes, no = (bool(box.outlines("line")) for box in self.answered.all("Figure")[-2:])
        assert yes != no
        return yes

    def ringed(self, place):
        return [face for (face,) in pieces.groups(self.answered.all("Figure")[place])]

    def add_the_groups(self):
        assert self.answer == f"{commas(self.sums)}. Altogether: {sum(self.dice)}"
        assert self.boxed == [*self.sums, sum(self.dice)]
        assert self.value == {"sums": self.sums, "total": sum(self.dice)}

    def do_they_rise(self):
        rise = self.sums == sorted(set(self.sums))
        assert self.answer == f"{'Yes' if rise else 'No'}. The sums are {commas(self.sums)}."
        assert (self.boxed, self.ticked, self.value) == (self.sums, rise, {"sums": self.sums, "rise": rise})

    def legal_in(self, count):
        return [groups for groups in self.legal if len(groups) == count]

    def make_groups(self):
        self.check_hurdles(self.legal_in(2))

    def three_groups(self):
        self.check_hurdles(self.legal_in(3))

    def two_groups_low(self):
        self.check_hurdles(lowest_last(self.legal_in(2)))
        assert self.boxed[-1] == sum(lowest_last(self.legal)[0][-1])
        assert len(different_sums(self.legal_in(2))) > 1

    def check_hurdles(self, right):
        assert ways_in(self.answer) == right != []
        self.check_sums(different_sums(right))
        self.check_dice_under_the_hurdles()

    def check_sums(self, right):
        beside = [numbers(each) for line in self.written for each in line.split("or ")[1:]]
        assert sorted([self.boxed, *beside]) == sorted(self.value) == right

    def check_dice_under_the_hurdles(self):
        drawn = pieces.groups(self.answered.all("Figure")[1])
        assert (sums_of(drawn), sorted(face for group in drawn for face in group)) == (self.boxed, sorted(self.dice))
        assert not pieces.dice(self.figures[1])

    def compare_groups(self):
        first, last = self.sums
        sign = "<" if first < last else ">" if first > last else "="
        (filled,) = self.answered.all("Figure")
        assert " ".join(label.text for label in pieces.left_to_right(filled.labels)) == f"{first} {sign} {last}"
        assert (self.answer, self.value) == (f"{first} {sign} {last}", {"sums": self.sums, "sign": sign})

    def sums_in_order(self):
        assert self.boxed == numbers(self.answer) == sorted(set(self.sums))
        self.check_sums([sorted(self.sums)])

    def move_a_die(self):
        right = after_a_move(self.groups)
        assert sorted(map(numbers, self.answer.split(" or "))) == right
        self.check_sums(right)
        self.check_dice_under_the_hurdles()

    def two_group_ways(self):
        two_groups = [groups for groups in rising_groupings(self.dice, 0) if len(groups) == 2]
        right = different_sums(two_groups)
        on_hurdles = [
            [int(label.text) for label in each.labels if label.text != "<"] for each in self.answered.all("Figure")[1:]
        ]
        assert [*map(sorted, on_hurdles)] == [*map(numbers, self.answer.split(";"))] == self.value == right
        assert len(two_groups) == len(right)

    def ten_first(self):
        before, points, start, hop = numbers(self.figures[0].text)
        assert (start, hop) == (before, 10)
        assert sorted(self.boxed) == sorted([before + 10, points - 10, before + points])
        assert numbers(self.answer) == [before, 10, before + 10, before + 10, points - 10, before + points]
        assert self.value == {"rest": points - 10, "totals": [before + 10, before + points]}

    def total_before(self):
        (after,) = numbers(self.figures[0].text)
        before = after - sum(self.dice)
        assert (numbers(self.answer), self.boxed) == ([before, before, sum(self.dice), after], [before])
        assert self.value == before

    def can_it_score(self):
        verdict, beats = ("Yes", "beats") if self.legal else ("No", "does not beat")
        adding, total = " + ".join(map(str, self.dice)), sum(self.dice)
        assert self.answer == f"{verdict}. {adding} = {total}, which {beats} {self.to_beat}."
        assert (self.boxed, self.ticked) == ([total], bool(self.legal))
        assert self.value == {"total": total, "scores": bool(self.legal)}

    def best_grouping(self):
        best = lowest_last(self.legal)
        last = sum(best[0][-1])
        assert self.says(f"Last sum: {last} ")
        assert (ways_in(self.answer), self.boxed, self.value) == (best, [last], last)
        assert sorted(map(numbers, " ".join(self.written).split(" or "))) == different_sums(best)

    def lower_last_group(self):
        ways = [tuple(map(tuple, pieces.groups(figure))) for figure in self.figures]
        assert set(ways) <= rising_groupings(self.dice, 0)
        lasts = [sum(groups[-1]) for groups in ways]
        assert (numbers(self.answer), self.boxed) == ([*lasts, min(lasts)], lasts)
        assert self.value == {"last_sums": lasts, "lower": min(lasts)}
        pairs = zip(self.figures, self.answered.all("Figure"), strict=True)
        ringed = [len(filled.outlines()) > len(blank.outlines()) for blank, filled in pairs]
        assert ringed == [last < max(lasts) for last in lasts] != [False, False]

    def do_better(self):
        best = lowest_last(self.legal)
        was, last = self.sums[-1], sum(best[0][-1])
        assert self.groups in set(self.legal) - set(best)
        assert self.answer.endswith(f"{was} − {last} = {was - last}")
        assert (ways_in(self.answer), self.boxed) == (best, [was - last])
        assert sorted(map(numbers, " ".join(self.written).split(" or "))) == different_sums(best)
        assert self.value == {"last": last, "lower_by": was - last}

    def hop_along(self):
        (start,), (first, second) = numbers(self.figures[1].text), self.sums
        hops = [first, start + first, second, start + first + second]
        assert (numbers(self.answer), self.boxed) == ([start, *hops], hops)
        assert self.value == {"sums": self.sums, "totals": hops[1::2]}

    def hidden_points(self):
        before, after = numbers(self.figures[0].text)
        (face,) = (face for face in FACES if before + sum(self.dice) + face == after)
        points = after - before
        assert numbers(self.answer) == [before, points, after, sum(self.dice), face, points]
        assert (self.boxed, self.value) == ([points, face], {"points": points, "die": face})

    def every_grouping(self):
        assert self.says(f"{in_words(len(self.legal)).title()} ways")
        assert ways_in(self.answer) == self.legal
        # So each way has a line to itself, and sums of its own.
        assert sorted(map(numbers, self.written)) == sorted(self.value) == sorted(map(sums_of, self.legal))
        assert len(different_sums(self.legal)) == len(self.legal)

    def after_a_miss(self, to_beat):
        return 0 if self.rules.after_miss == "reset" else to_beat

    def check_table(self, rows, columns):
        """Each row ends with a total and a number to beat."""
        assert [[cell.text for cell in row[-columns:]] for row in self.table] == [[""] * columns] * len(rows)
        filled = [[cell.text for cell in row.children[-columns:]] for row in self.answered.all("TR")[1:]]
        assert filled == [[*map(str, row)] for row in rows]
        assert self.value == [{"score": score, "to_beat": to_beat} for *_, score, to_beat in rows]

    def fill_the_scoresheet(self):
        (score, to_beat), lines, rows = numbers(self.question), [], []
        for figure in self.figures:
            groups = tuple(map(tuple, pieces.groups(figure)))
            sums = sums_of(groups)
            if legal := rising_groupings(pieces.dice(figure), to_beat):
                assert groups in legal
                score, to_beat, working = score + sum(sums), sums[-1], " + ".join(map(str, sums))
            else:
                to_beat, working = self.after_a_miss(to_beat), "miss"
            lines.append(f"Total {score}, to beat {to_beat} ({working})")
            rows.append([score, to_beat])
        assert self.answer == " ".join(lines)
        self.check_table(rows, 2)

    def paper_round(self):
        score, to_beat, lines, rows = 0, 0, [], []
        assert ("back to 0" in self.question) == (self.rules.after_miss == "reset")
        for number, dice in enumerate(self.rolls, 1):
            if best := lowest_last(rising_groupings(dice, to_beat)):
                (sums,) = different_sums(best)
                points, to_beat, working = sum(dice), sums[-1], commas(sums)
            else:
                points, to_beat, working = 0, self.after_a_miss(to_beat), "miss"
            score += points
            lines.append(f"Round {number}: total {score}, to beat {to_beat} ({working})")
            rows.append([working, points, score, to_beat])
        assert self.answer == " ".join(lines)
        self.check_table(rows, 4)

    def find_the_mistake(self):
        (points, to_beat), sums = numbers(self.words[1]), self.sums
        slips = [("not-rising", f"{a} to {b} does not go up.") for a, b in pairwise(sums) if b <= a]
        if sums[0] <= self.to_beat:
            slips.append(("too-low", f"{sums[0]} does not beat {self.to_beat}."))
        if points != sum(sums):
            slips.append(("points", f"Sam scores {sum(sums)}, not {points}."))
        if to_beat != sums[-1]:
            slips.append(("to-beat", f"Sam must beat {sums[-1]}, not {to_beat}."))
        assert slips == [(self.value, self.answer)]
        assert self.written == [self.answer]

    def which_to_keep(self):
        threes = sorted(set(combinations(sorted(self.dice), 3)), key=sum)
        keep = next(each for each in threes if all(rising_groupings([*each, n], self.to_beat) for n in FACES))
        kept, lower, worst = sum(keep), threes[: threes.index(keep)], min(FACES)
        why = "They are the lowest three."
        if lower:
            why = f"Any lower three make {sum(lower[-1])} or less, so a {worst} would miss."
        at_worst = f"{kept} + {worst} = {kept + worst}"
        assert self.answer == f"Keep {listed(keep)}. {at_worst}, which beats {self.to_beat}. {why}"
        assert (sorted(self.ringed(0)), self.value, self.boxed) == ([*keep], [*keep], [kept, kept + worst])

    def count_the_faces(self):
        faces = [face for face in FACES if rising_groupings([*self.dice, face], self.to_beat)]
        assert numbers(self.answer) == [len(faces), len(FACES), *faces, sum(self.dice), self.to_beat]
        assert (sorted(self.ringed(1)), self.boxed, self.value) == (faces, [len(faces)], len(faces))
