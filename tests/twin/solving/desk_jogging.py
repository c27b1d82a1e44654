"""Desk-Jogging's kinds of problem, solved from the dice and the numbers that each shows."""

import re
from itertools import accumulate, chain, combinations, pairwise

from tests.twin.dice import number
from tests.twin.solving.any_formula import AnyFormula
from tests.twin.solving.seen import NUMBER, numbers_in, wholes_in

COUNTS = {"two": 2, "2": 2, "three": 3, "3": 3}


def _sums(groups):
    """Of groups that are printed as "10 + 30; 50"."""
    return [sum(numbers_in(group)) for group in groups.split(";")]


class DeskJoggingProblem(AnyFormula):
    @property
    def rolls(self):
        """The faces in each picture of dice. What it says that they are worth must be so."""
        rolls = []
        for faces, worths in self.all_shown(r"Dice: ([0-9, ]+)(?:\. They are worth (.*)|and one that is not shown)?"):
            rolls.append(wholes_in(faces))
            assert not worths or numbers_in(worths) == [self.twin.worth([face]) for face in rolls[-1]]
        return rolls

    @property
    def to_beat(self):
        shown = self.all_shown(f"(?:Number to beat|Hurdles that go up): ({NUMBER})(?:, and then .*)?")
        (to_beat,) = {*map(number, shown)} or {0}
        assert not self.replayed or self.replayed[-1].before.to_beat == to_beat
        return to_beat

    @property
    def groups(self):
        """The sums in each picture of groups."""
        return [*map(_sums, self.all_shown("Dice in groups: (.*)"))]

    def ways(self, dice, to_beat, count=None):
        """The different lists of sums that score."""
        ways = {tuple(map(self.twin.worth, groups)) for groups in self.twin.groupings(dice, to_beat)}
        return sorted(list(sums) for sums in ways if count in (None, len(sums)))

    def has_these_ways(self, ways):
        assert ways and sorted(self.value) == ways
        assert all(", ".join(map(self.written, sums)) in self.answer for sums in ways)

    def add_the_groups(self):
        (sums,) = self.groups
        self.has_in_its_key({"sums": sums, "total": sum(sums)}, [*sums, sum(sums)])

    def do_they_rise(self):
        (sums,) = self.groups
        rise = all(low < high for low, high in pairwise(sums))
        self.is_answered({"sums": sums, "rise": rise}, "Yes" if rise else "No")

    def lower_last_group(self):
        lasts = [sums[-1] for sums in self.groups]
        self.has_in_its_key({"last_sums": lasts, "lower": min(lasts)}, lasts)

    def can_it_score(self):
        total, scores = self.twin.worth(self.rolls[0]), bool(self.ways(self.rolls[0], self.to_beat))
        self.is_answered({"total": total, "scores": scores}, "Yes" if scores else "No")
        self.has_in_its_key(self.value, [total, self.to_beat])

    def make_groups(self):
        self.has_these_ways(self.ways(self.rolls[0], self.to_beat, COUNTS[self.question.split()[1]]))

    three_groups = make_groups

    def two_groups_low(self):
        ways = self.ways(self.rolls[0], self.to_beat, 2)
        self.has_these_ways([min(ways, key=lambda sums: sums[-1])])

    def best_grouping(self):
        ways = self.ways(self.rolls[0], self.to_beat)
        lowest = min(sums[-1] for sums in ways)
        self.is_answered(lowest, f"Last sum: {self.written(lowest)}")
        assert all(", ".join(map(self.written, sums)) in self.answer for sums in ways if sums[-1] == lowest)

    def every_grouping(self):
        self.has_these_ways(self.ways(self.rolls[0], self.to_beat))

    all_the_ways = fill_the_ways = every_grouping

    def do_better(self):
        ((*_, sams),), worths = self.groups, numbers_in(self.shown("Dice in groups: (.*)"))
        lowest = min(sums[-1] for sums in self.ways([int(each / self.twin.scale) for each in worths], self.to_beat))
        self.has_in_its_key({"last": lowest, "lower_by": sams - lowest}, [lowest, sams - lowest])

    def hop_along(self):
        (sums,), start = self.groups, number(self.shown(f"Hops along the track from ({NUMBER}), .*"))
        totals = [*accumulate(sums, initial=start)][1:]
        self.has_in_its_key({"sums": sums, "totals": totals}, [*sums, *totals])

    def hidden_points(self):
        before, after = map(number, self.shown("(.*) and a box make (.*)"))
        (face,) = (face for face in self.dice.faces if self.twin.worth([*self.rolls[0], face]) == after - before)
        self.has_in_its_key({"points": after - before, "die": face}, [after - before])

    def which_to_keep(self):
        worst = min(self.dice.faces)
        safe = {three for three in combinations(sorted(self.rolls[0]), 3) if self.ways((*three, worst), self.to_beat)}
        (keep,) = (three for three in safe if sum(three) == min(map(sum, safe)))
        assert wholes_in(self.question) == (worst,)
        self.is_answered(list(keep), "Keep {}, {} and {}".format(*keep))

    def count_the_faces(self):
        faces = [face for face in self.dice.faces if self.ways((*self.rolls[0], face), self.to_beat)]
        self.is_answered(len(faces), f"{len(faces)} out of {len(self.dice.faces)}")

    def find_the_mistake(self):
        (sums,), (points, to_beat) = self.groups, numbers_in(self.shown("“(.*)”"))
        slips = [("not-rising", [low, high]) for low, high in pairwise(sums) if high <= low]
        slips += [("too-low", [sums[0], self.to_beat])] * (sums[0] <= self.to_beat)
        slips += [("points", [sum(sums), points])] * (points != sum(sums))
        slips += [("to-beat", [sums[-1], to_beat])] * (to_beat != sums[-1])
        assert slips == [(self.value, numbers_in(self.answer))]

    def has_these_turns(self, score, to_beat, turns):
        """Each turn is a function of the number to beat, which gives the sums that are scored."""
        rows = []
        for sums_over in turns:
            assert score < self.twin.target
            sums = sums_over(to_beat)
            score, to_beat = score + sum(sums), sums[-1] if sums else self.twin.to_beat_after_a_miss(to_beat)
            rows.append({"score": score, "to_beat": to_beat})
        assert self.value == rows
        said = re.findall(f"[Tt]otal ({NUMBER}), to beat ({NUMBER})", self.answer)
        assert said == [(self.written(row["score"]), self.written(row["to_beat"])) for row in rows]

    def fill_the_scoresheet(self):
        turns, dice = [], 0
        for group in self.all_shown("Dice in groups: (.*)"):
            turns += [[]] * (dice % 4 == 0)
            turns[-1] += _sums(group)
            dice += len(numbers_in(group))
        scored = [lambda to_beat, sums=sums: sums if sums[0] > to_beat else [] for sums in turns]
        self.has_these_turns(*numbers_in(self.question), scored)

    def paper_round(self):
        def lowest_last(dice):
            return lambda to_beat: min(self.ways(dice, to_beat), key=lambda sums: sums[-1], default=[])

        faces = [*chain(*self.rolls)]
        self.has_these_turns(0, 0, [lowest_last(faces[at : at + 4]) for at in range(0, len(faces), 4)])
