"""Solves every kind of problem again from what the pupil sees, with the slow rules, and compares the key's answer."""

import re
from dataclasses import replace
from functools import cached_property
from itertools import pairwise, permutations, product
from random import Random

import pytest

import kit
from kit.engine.dealer import Dealer
from kit.engine.replay import problems_in, replay
from kit.games import all_games, find_game
from kit.inputs.examples import example_from
from kit.inputs.settings import Settings
from kit.materials import practice
from kit.materials.handouts import Handout
from kit.materials.job import Job
from tests.games.desk_jogging.test_odds import best_average, choices
from tests.games.race.test_odds import slow_values
from tests.games.twins import is_line, race_plays, race_step, rising_groupings
from tests.samples import GAMES, random_rules

SHAPES = ["circle", "square", "triangle", "diamond"]


def numbers(text):
    return [int(each) for each in re.findall(r"\d+", text)]


class Seen:
    def __init__(self, problem, rules):
        self.rules, self.question, self.answer, self.shows = rules, *map(problem.get, ("question", "answer", "shows"))

    def all(self, start):
        return [each for each in self.shows if each.startswith(start)]

    def one(self, start):
        return numbers(self.all(start)[0])

    @property
    def dice(self):
        return self.one("Dice")

    def says(self, start):
        return self.answer.startswith(start)


class Digits(Seen):
    def readings(self, roll):
        first, second = roll
        return (
            [first + second] if self.rules.dice == "tens-ones" else sorted({first * 10 + second, second * 10 + first})
        )

    def held(self, shape):
        found = re.search(rf"{shape} on ([^.]*)", self.all("Board")[0])
        return numbers(found[1]) if found else []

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

    @cached_property
    def any_line(self):
        return replace(self.rules, line="any")

    def winning(self):
        (top, left), (bottom, right) = (self.rules.cells[end] for end in self.one("Board")[:2])
        shown = [n for row in self.rules.grid[min(top, bottom) : max(top, bottom) + 1] for n in row[left : right + 1]]
        free = set(shown) - {*self.held("Circles"), *self.held("Squares")}
        return sorted(number for number in free if self.wins(number, self.held("Circles")))

    def both_numbers(self):
        assert numbers(self.answer)[:2] == self.readings(self.dice)

    def tens_and_ones(self):
        tens, ones = numbers(self.shows[0]) if "rod" in self.shows[0] else divmod(numbers(self.question)[0], 10)
        assert numbers(self.answer) == [tens, ones, tens * 10, ones, tens * 10 + ones]

    def find_the_square(self):
        number = self.readings(self.dice)[-1 if "larger" in self.question else 0]
        given = self.one("Part")
        top, left = (min(axis) for axis in zip(*map(self.rules.cells.get, [*given, number]), strict=True))
        row, column = self.rules.cells[number]
        assert number not in given
        assert numbers(self.answer) == [number, row - top + 1, column - left + 1]

    def fill_the_board(self):
        middle, missing = self.one("A piece")[0], numbers(self.answer.split("reading")[0])
        down = -10 if self.rules.bottom_up else 10
        shapes = [
            [-down, -1, 1, down],
            [-down - 1, -down, -1, 1, down, down + 1],
            [-down - 1, -down + 1, down - 1, down + 1],
        ]
        assert [number - middle for number in missing] in shapes

    def winning_squares(self):
        assert [numbers(part)[0] for part in self.answer.split(";")] == self.winning()

    def win_or_block(self):
        does = {
            n: "wins" if self.wins(n, self.held("Circles")) else "blocks" if self.wins(n, self.held("Squares")) else ""
            for n in self.readings(self.dice)
        }
        assert [self.says(f"{number}. It {what}") for number, what in does.items() if what] == [True]

    def is_it_a_line(self):
        assert self.says("Yes" if is_line(self.rules, numbers(self.question.split(".")[0])) else "No")

    def count_the_rolls(self):
        rolls, wins = list(product(*self.rules.start().dice)), set(self.winning())
        assert numbers(self.answer)[:2] == [sum(bool(wins & set(self.readings(roll))) for roll in rolls), len(rolls)]

    def paper_round(self):
        held, taken = ([], []), []
        for turn, line in enumerate(self.all("Turn")):
            free = [n for n in self.readings(numbers(line)[1:]) if n not in held[0] + held[1]]
            taken += free[-1:] if "larger" in self.question else free[:1]
            won = bool(free) and self.wins(taken[-1], held[turn % 2])
            assert won == (line == self.all("Turn")[-1])
            held[turn % 2].extend(taken[-1:] if free else [])
        assert numbers(self.answer.split(".")[0]) == taken
        assert f"The {SHAPES[turn % 2]} wins" in self.answer


class Race(Seen):
    @property
    def state(self):
        board = self.all("Board")[0]

        def levels(who):
            found = dict(map(numbers, re.findall(rf"{who} in column \d+ at level \d+", board)))
            return tuple(found.get(column, 0) for column in range(13))

        saved = tuple(levels(shape.title()) for shape in SHAPES[: self.rules.players])
        claimed = frozenset(numbers(board.partition("Claimed")[2]))
        return self.rules.start()._replace(markers=levels("Marker"), saved=saved, claimed=claimed)

    @property
    def markers(self):
        return {column: level for column, level in enumerate(self.state.markers) if level}

    def splits(self, roll):
        return {(a + b, c + d) for a, b, c, d in permutations(roll) if a + b <= c + d}

    def add_the_pairs(self):
        assert numbers(self.answer)[:2] == [sum(numbers(pair)) for pair in self.all("Dice")]

    def all_the_splits(self):
        assert sorted(tuple(numbers(part)[:2]) for part in self.answer.split(";")) == sorted(self.splits(self.dice))

    def hidden_die(self):
        sums = tuple(numbers(self.question))
        assert [face for face in range(1, 7) if sums in self.splits([*self.dice, face])] == numbers(self.answer)[:1]

    def count_the_ways(self):
        (column,) = numbers(self.question)
        faces = [face for face in range(1, 7) if any(column in split for split in self.splits([*self.dice, face]))]
        assert (numbers(self.answer)[0], numbers(self.answer)[2::2]) == (len(faces), faces)

    def move_the_markers(self):
        markers = self.markers
        for a, b, c, d in map(numbers, self.all("Dice in pairs")):
            markers = race_step(self.state, race_step(self.state, markers, a + b), c + d)
        moved = [n for place in sorted(markers.items() - self.markers.items()) for n in place]
        assert numbers(self.answer.split(".")[0]) == moved

    def bust_or_safe(self):
        assert self.says("Safe" if race_plays(self.state, self.dice) else "Bust")

    def which_splits(self):
        roll = numbers(self.question) or self.dice
        plays = race_plays(self.state, roll)
        playable = {split for split in self.splits(roll) if {split, split[:1], split[1:]} & plays.keys()}
        assert {tuple(numbers(part)[:2]) for part in self.answer.split(";") if "yes" in part} == playable
        assert playable < self.splits(roll)

    def find_the_mistake(self):
        plays, claimed = race_plays(self.state, self.dice), tuple(numbers(self.question))
        assert claimed not in plays if claimed else plays
        assert ("do not split" in self.answer) <= (claimed not in self.splits(self.dice))

    def stop_or_roll(self):
        stop, rolling = slow_values(self.state, rolls_ahead=2)(self.markers)
        assert self.says("Roll" if rolling > stop else "Stop")
        assert f"Stopping saves {stop}." in self.answer

    def paper_round(self):
        state, markers, played = self.rules.start(), {}, []
        for shape, dice, then in zip(*(self.shows[3 + n : -1 : 3] for n in range(3)), strict=True):
            assert shape == SHAPES[state.player]
            plays = race_plays(state, numbers(dice), markers)
            sums = max(plays, key=max, default=())
            markers = plays.get(sums, {})
            played += sums
            if then != "roll":
                mine = tuple(markers.get(column, level) for column, level in enumerate(state.saved[state.player]))
                saved = tuple(mine if n == state.player else each for n, each in enumerate(state.saved))
                claimed = state.claimed | {c for c in markers if markers[c] == self.rules.tops[c]}
                state, markers = state._replace(saved=saved, claimed=claimed, turns=state.turns + 1), {}
        places = [n for saved in state.saved for column, level in enumerate(saved) if level for n in (column, level)]
        assert numbers(self.answer) == played + places


class DeskJogging(Seen):
    @property
    def to_beat(self):
        return self.one("Number to beat")[0]

    @property
    def legal(self):
        return rising_groupings(self.dice, self.to_beat)

    @property
    def sums(self):
        return [sum(numbers(group)) for group in self.all("Dice in groups")[0].split(";")]

    @property
    def ways(self):
        return {tuple(tuple(numbers(g)) for g in way.split(";")) for way in re.findall(r"\((.*?)\)", self.answer)}

    def add_the_groups(self):
        assert (numbers(self.answer)[: len(self.sums)], numbers(self.answer)[-1]) == (self.sums, sum(self.sums))

    def do_they_rise(self):
        assert self.says("Yes" if self.sums == sorted(set(self.sums)) else "No")

    def make_groups(self):
        assert self.ways == {groups for groups in self.legal if len(groups) == 2}

    def can_it_score(self):
        assert self.says("Yes" if self.legal else "No")

    def best_grouping(self):
        lowest = min(sum(groups[-1]) for groups in self.legal)
        assert (numbers(self.answer)[0], self.ways) == (lowest, {g for g in self.legal if sum(g[-1]) == lowest})

    def every_grouping(self):
        assert self.ways == self.legal

    def keep_score(self, score, to_beat, turns):
        """Each turn is its dice, and its last group's sum, or None for the lowest."""
        standings = []
        for dice, last in turns:
            if legal := rising_groupings(dice, to_beat):
                score, to_beat = score + sum(dice), last or min(sum(groups[-1]) for groups in legal)
            elif self.rules.after_miss == "reset":
                to_beat = 0
            standings.append(f"total {score}, to beat {to_beat}")
        assert re.findall(r"total \d+, to beat \d+", self.answer) == standings

    def fill_the_scoresheet(self):
        turns = [(numbers(line), sum(numbers(line.split(";")[-1]))) for line in self.all("Dice in groups")]
        self.keep_score(*numbers(self.question), turns)

    def paper_round(self):
        self.keep_score(0, 0, [(numbers(line), None) for line in self.all("Dice:")])

    def find_the_mistake(self):
        points, to_beat = self.one("“")
        wrong = {
            "does not beat": self.sums[0] <= self.to_beat,
            "must go up": any(low >= high for low, high in pairwise(self.sums)),
            f"really the turn scores {sum(self.sums)}": points != sum(self.sums),
            f"really the number to beat is {self.sums[-1]}": to_beat != self.sums[-1],
        }
        assert [words in self.answer for words, is_wrong in wrong.items() if is_wrong] == [True]

    def which_to_keep(self):
        value = best_average(lambda dice: sum(dice) > self.to_beat)
        worth = {keep: value(keep) for keep in choices((), tuple(sorted(self.dice)))}
        kept = {tuple(numbers(part)) for part in self.answer.split(", and roll")[0].split(" or ")}
        assert kept == {keep for keep in worth if worth[keep] > max(worth.values()) - 1e-9}

    def count_the_faces(self):
        faces = [face for face in range(1, 7) if rising_groupings([*self.dice, face], self.to_beat)]
        assert numbers(self.answer.split(".")[0]) == [len(faces), 6, *faces]


SOLVERS = {"digits": Digits, "race": Race, "desk-jogging": DeskJogging}


def problems_of(job, kinds, level, count):
    dealer = Dealer(job.game, job.rules, job.say, kinds, count)
    dealt = practice.deal_with(job, dealer, [Handout(None, "1", "", level)], "test")
    return practice.as_json(job, dealt)[0]["problems"]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(12))
def test_every_kind_solved_again(name, seed):
    game = all_games()[name]
    rules = game.rules() if seed < 3 else random_rules(name, Random(seed))
    job, level, left_out = Job(game, rules, Settings(), seed=seed), seed % 3 + 1, []
    for kind in game.part("practice").KINDS:
        try:
            problems = problems_of(job, [kind.name], level, 3)
        except kit.BadInput:
            left_out.append(kind.name)
            continue
        for problem in problems:
            getattr(SOLVERS[name](problem, rules), kind.name.replace("-", "_"))()
            assert problems_in(replay(example_from(problem["example"], find_game))) == []
    assert "paper-round" not in left_out
    assert seed >= 3 or left_out == []


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(8))
def test_every_level_has_three_kinds_under_any_rules(name, seed):
    job = Job(all_games()[name], random_rules(name, Random(100 + seed)), Settings(), seed=seed)
    for level in (1, 2, 3):
        assert len({problem["kind"] for problem in problems_of(job, [], level, None)}) >= 3
