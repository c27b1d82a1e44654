"""Race's own kinds of problem, solved from the dice and the part of the board that each shows."""

import re
from itertools import chain, combinations

from tests.twin.dice import number
from tests.twin.race import BUST, Position
from tests.twin.solving.any_formula import AnyFormula
from tests.twin.solving.seen import NUMBER, numbers_in, wholes_in, worked_out


def _places(levels):
    return [{"column": column, "row": row} for column, row in sorted(levels.items())]


class RaceProblem(AnyFormula):
    read_the_amount = AnyFormula.how_much

    @property
    def position(self):
        """As the picture has it. The roller is the circle, and is first."""
        game, board = self.twin, "".join(self.all_shown(r"(Board\. .*)"))
        pieces = {"Circle": {}, "Climber": {}}
        for shape, column, row in re.findall(rf"(\w+) in column ({NUMBER}), row (\d+)", board):
            pieces.setdefault(shape, {})[number(column)] = int(row)
        claims = {column: game.tops[column] for column in numbers_in(board.partition("Claimed:")[2])}
        markers = pieces.pop("Climber")
        for free in self.all_shown(r"(\w+) free"):
            elsewhere = game.markers - len(markers) - (0 if free == "none" else int(free))
            assert elsewhere >= 0
            markers |= {f"out of the picture {n}": 1 for n in range(elsewhere)}
        return Position(game, [*pieces.values(), claims], markers)

    def plays(self):
        """The roll's legal plays. What the picture leaves out of the example's position must make no difference."""
        plays, asked = self.position.plays(self.roll), self.replayed[-1]
        assert sorted(asked.roll) == sorted(self.roll)
        assert plays.keys() == asked.before.plays(self.roll).keys()
        return plays

    def climbed(self, columns):
        """The markers that these numbers move, or None if one cannot be played."""
        position = self.position
        markers = position.markers
        for column in columns:
            if (markers := self.twin.step(markers, column, position.mine, position.others)) is None:
                return None
        return {column: row for column, row in markers.items() if row != position.markers.get(column)}

    def find_and_climb(self):
        (place,) = _places(self.climbed(self.puzzles))
        self.is_answered(place, self.written(place["column"]))
        assert self.answer.endswith(f"row {place['row']}.")

    def move_the_markers(self):
        moved, asked = self.climbed(self.puzzles), self.replayed[-1]
        assert asked.before.plays(asked.roll)[asked.move[0]] == asked.before.markers | moved
        places = "; ".join(f"column {self.written(column)}, row {row}" for column, row in sorted(moved.items()))
        self.is_answered(_places(moved), places.capitalize())

    def splits_of(self, roll):
        return sorted({tuple(sorted(pair)) for pair in self.twin.splits(tuple(sorted(roll)))})

    def all_the_splits(self):
        splits = self.splits_of(wholes_in(self.shows[0]))
        self.has_in_its_key([list(each) for each in splits], chain(*splits))
        assert len(self.shows) == 1 + len(splits)

    def make_both(self):
        totals = [number(total) for total in self.all_shown("Puzzle: .* = (.*)")]
        assert sorted(chain(*self.value)) == sorted(self.roll)
        assert all(total in self.dice.in_order(tuple(dice)) for total, dice in zip(totals, self.value, strict=True))
        sentences = re.fullmatch(r"One way: (.*) = (.*) and (.*) = (.*)\.", self.answer).groups()
        assert [*map(worked_out, sentences[::2])] == [*map(number, sentences[1::2])] == totals

    def unseen_die(self):
        seen = wholes_in(self.shown("Dice: (.*), and one that is not shown"))
        made = tuple(sorted(numbers_in(self.shown("Numbers: (.*)"))))
        (face,) = (face for face in self.dice.faces if made in self.splits_of((*seen, face)))
        self.is_answered(face, str(face))

    def claim_a_flag(self):
        position, shown = self.position, numbers_in(self.shown(r"Board\. Columns (.*?)\. .*"))
        climbs = position.plays(self.roll).values()
        (column,) = {n for markers in climbs for n in shown if markers.get(n) == self.twin.tops[n]}
        self.is_answered(column, f"Column {self.written(column)}")

    def bust_or_safe(self):
        verdict = "safe" if self.plays() else "bust"
        self.is_answered(verdict, verdict.capitalize())
        self._check_verdicts()

    def which_splits(self):
        self.plays()
        assert self.value == [list(split) for split in self._check_verdicts()]

    def _check_verdicts(self):
        """The key says yes or no to each split. Returns those that can be played."""
        position, splits = self.position, self.splits_of(self.roll)
        pieces = position.markers, position.mine, position.others
        playable = [split for split in splits if self.twin.plays_among([split, split[::-1]], *pieces)]
        said = re.findall(rf"({NUMBER}) and ({NUMBER}): (yes|no)", self.answer)
        verdicts = sorted(((number(low), number(high)), verdict == "yes") for low, high, verdict in said)
        assert verdicts == [(split, split in playable) for split in splits]
        return playable

    def find_the_mistake(self):
        play, plays, splits = tuple(sorted(numbers_in(self.question))), self.plays(), self.splits_of(self.roll)
        assert play not in plays and (play or plays) and self.replayed[-1].move[0] == play
        if not play:
            self.has_in_its_key("no-bust", chain(*plays))
        elif not any(play in combinations(split, len(play)) for split in splits):
            self.has_in_its_key("wrong-sums", chain(play, *splits))
        elif len(play) == 1 and self.climbed(play) is not None:
            self.has_in_its_key("one-sum", play)
        else:
            self.has_in_its_key("blocked", play)

    def paper_round(self):
        position, plays = self.twin.start(), []
        for at, picture in enumerate(self.shows):
            if not picture.startswith("Dice: "):
                continue
            roll, shape, stops = wholes_in(picture), self.shows[at - 1], self.shows[at + 1] != "roll"
            assert position.winners is None and shape == ["circle", "square", "triangle", "diamond"][position.player]
            legal = position.plays(roll)
            assert len(legal) < 2 or "largest" in self.question
            play = max(legal, key=lambda play: play[::-1], default=())
            assert sum(other[-1] == play[-1] for other in legal) < 2 or "other number" in self.question
            position = position.after(roll, (play, stops) if play else BUST)
            plays.append(list(play))
        played = "; ".join(self.listed(play) if play else "bust" for play in plays)
        self.is_answered({"plays": plays, "saved": [*map(_places, position.saved)]}, played)
