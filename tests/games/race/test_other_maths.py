"""Race with other dice and formulas, which the game's folder knows nothing about."""

import json
from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import islice, permutations, product
from random import Random

import pytest

import kit
from kit.engine.simulation import play_out
from kit.games.race import GAME, odds
from kit.games.race.rules import Rules
from kit.materials.wording import wording_for
from kit.maths.dice import throw
from kit.maths.making import Maths
from kit.maths.reading import formula
from kit.teaching.match import Match
from kit.teaching.picking import picked_example
from tests.answers import race as solver
from tests.answers.race_week import RaceWeek
from tests.answers.test_practice_keys import numbered, one_line
from tests.drawn import boards, pieces, tags
from tests.drawn.alts import check_alt
from tests.drawn.svg import texts
from tests.games.twins import race_plays, race_step
from tests.printed import numbers
from tests.samples import random_rules
from tests.web.playing import Table, every_way_on

# Each with the faces of its dice, and what each sum is multiplied by.
ON_PAPER = {
    "0 to 9": ("a + b", range(10), 1),
    "1 to 10": ("a + b", range(1, 11), 1),
    "seven times": ("7 x (a + b)", range(1, 7), 7),
}


def shared_out(a, b, c, d):
    return None if a % b or c % d else (a // b, c // d)


# Each with its two numbers, from four dice in one order.
ODD_COLUMNS = {
    "zero and below": (Maths(formula("a - b"), lowest=-5), lambda a, b, c, d: (a - b, c - d)),
    "quarters": (Maths(formula("(a + b)/4")), lambda a, b, c, d: (Fraction(a + b, 4), Fraction(c + d, 4))),
    "some pairs make nothing": (Maths(formula("a ÷ b")), shared_out),
}


def rules_with(maths):
    return type("OtherRules", (Rules,), {"maths": maths})


def some_rules(maths, seed):
    """Random options, on a board that is quick to climb."""
    chosen = random_rules("race", Random(seed)).changes() | {"height": 2 + seed % 3, "columns-to-win": 2}
    return rules_with(maths)(**{name.replace("-", "_"): value for name, value in chosen.items()})


@pytest.fixture(params=ON_PAPER)
def other_race(request, monkeypatch):
    """Makes the game, and the solver of its sheets, use these dice and this formula. Gives its faces and factor."""
    text, faces, times = ON_PAPER[request.param]

    def make(a, b, c, d):
        return times * (a + b), times * (c + d)

    monkeypatch.setattr(GAME, "rules", rules_with(Maths(formula(text), tuple(faces))))
    monkeypatch.setattr(solver, "FACES", list(faces))
    monkeypatch.setattr(solver, "race_plays", partial(race_plays, make=make))
    monkeypatch.setattr(
        solver, "splits", lambda roll: sorted({tuple(sorted(make(*each))) for each in permutations(roll)})
    )
    return faces, times


class SevenTimes(solver.Race):
    """Solves the problems that show the formula."""

    noun = "number"

    def worked_out(self):
        return [7 * sum(pair) for pair in self.rolls]

    def work_out(self):
        (made,) = self.worked_out()
        assert (self.printed, self.written, self.value) == ([7], [[made]], made)
        assert sorted(numbers(self.answer)) == sorted([7, *self.dice, made])

    def missing_die(self):
        (shown,), (seven, made) = self.dice, self.printed
        (missing,) = (face for face in solver.FACES if seven * (shown + face) == made)
        assert (numbers(self.answer), self.written) == ([missing, 7, shown, missing, made], [[missing]])

    def all_the_splits(self):
        said = numbers(self.answer)
        parts = [said[start : start + 8] for start in range(0, len(said), 8)]
        assert (
            sorted(tuple(sorted(part[:2])) for part in parts) == solver.splits(self.dice) == [*map(tuple, self.value)]
        )
        for (first, second, _, a, b, _, c, d), written in zip(parts, self.written, strict=True):
            assert (7 * (a + b), 7 * (c + d), sorted([a, b, c, d])) == (first, second, sorted(self.dice))
            assert written in ([b, first, c, d, second], [first, c, d, second])

    def find_and_climb(self):
        (column,), board = self.worked_out(), boards.race_board(solver.board_in(self.panel))
        row = board.rows["climber"][column] + 1
        assert (numbers(self.answer), self.written) == ([column, 7, *self.dice, column, row], [[column]])

    def move_the_markers(self):
        markers, columns = self.markers, self.worked_out()
        for column in columns:
            markers = race_step(self.state, markers, column)
        moved = dict(markers.items() - self.markers.items())
        assert boards.race_board(solver.board_in(self.answered)).rows["cross"] == moved
        assert numbers(self.answer)[-8:] == [7, *self.rolls[0], columns[0], 7, *self.rolls[1], columns[1]]
        assert (self.written, self.value) == ([[column] for column in columns], solver.places(moved))


def test_the_board_has_a_column_for_each_number(other_race):
    faces, times = other_race
    found = []
    for tile in tags.read(kit.board("race").files[0].path).all("Figure"):
        if tile.alt.startswith("Board"):
            floor = max(square.foot for square in tile.outlines("rounded"))
            rings = pieces.left_to_right(each for each in tile.outlines("circle") if each.y > floor)
            found += [number for ring in rings if (number := pieces.number_in(ring, tile)) is not None]
    assert found == sorted({times * (a + b) for a, b in product(faces, faces)})


KINDS = {
    1: ["find-and-climb", "all-the-splits"],
    2: ["work-out", "all-the-splits", "move-the-markers", "bust-or-safe"],
    3: ["which-splits", "find-the-mistake"],
}


@pytest.mark.parametrize("level", KINDS)
def test_a_sheet_is_solved_again_from_the_dice_that_it_shows(other_race, level):
    _, times = other_race
    kinds = [*KINDS[level], "missing-die" if times == 7 else "hidden-die"]
    options = {"level": level, "seed": level, "kind": kinds, "count": 3 * len(kinds)}
    made = kit.practice("race", **options)
    sheet, key = (tags.read(file.path) for file in made.files)
    answered = tags.read(kit.practice("race", **options, key="sheets", output="answered.pdf").files[1].path)
    problems = made.as_json()["sheets"][0]["problems"]
    assert len(problems) >= 6
    for problem, (asks, panel), (_, drawn_in), item in zip(
        problems, numbered(sheet), numbered(answered), key.all("LI"), strict=True
    ):
        facts = panel, asks, one_line(problem["question"]), item.children[1].text, GAME.rules(), drawn_in
        seen = (SevenTimes if times == 7 else RaceWeek)(*facts, problem["value"])
        getattr(seen, problem["kind"].replace("-", "_"))()
    for figure in sheet.all("Figure"):
        check_alt(figure)


def test_the_screen_shows_ten_sided_dice(monkeypatch):
    monkeypatch.setattr(GAME, "rules", rules_with(Maths(formula("a + b"), tuple(range(10)))))
    tray = Table("race").play([0, 0, 7, 9], "die-0", "die-1", "column-0")["tray"]
    assert " ".join(texts(tray)) == "0 0 7 9 0 + 0 = 0 7 + 9 = ?"


def test_the_page_keeps_a_play_of_fractions_as_they_are_printed(monkeypatch):
    monkeypatch.setattr(GAME, "rules", rules_with(ODD_COLUMNS["quarters"][0]))
    table = Table("race")
    table.play([1, 3, 3, 6], "die-0", "die-1", "column-1", "column-9/4", "go-on")
    assert '"play": [1, "2 1/4"]' in json.dumps(table.kept)
    assert table.match.state.climbers == {1: 1, Fraction(9, 4): 1}


def test_a_fraction_is_no_column_of_the_published_game():
    example = 'game = "race"\nplayers = ["Ava", "Ben"]\n[[step]]\nroll = [1, 2, 3, 4]\nplay = [3, "1/2"]'
    ((fault,),) = (each.problems for each in kit.check(kit.Source("a.toml", example.encode())).examples)
    assert fault.message.startswith("These dice do not split into 1/2 and 3.")


def positions(rules, rng, most):
    return [play.before for play in islice(play_out(GAME, rules, rng, whims=0.8), most)]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("name", ODD_COLUMNS)
def test_plays_and_chances_agree_with_the_slow_rules(name, seed):
    (maths, make), rng = ODD_COLUMNS[name], Random(seed)
    states = positions(some_rules(maths, seed), rng, 60)
    for state in states:
        roll = throw(state.dice, rng)
        slow = race_plays(state, roll, make=make)
        assert [(sums, state.climb(sums).climbers) for sums in state.options(roll)] == sorted(slow.items())
    rolls = Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=4))
    safe = sum(ways for roll, ways in rolls.items() if race_plays(states[-1], roll, make=make))
    assert odds.surviving_rolls(states[-1]) == safe


@pytest.mark.parametrize("name", ODD_COLUMNS)
def test_the_screen_offers_just_the_legal_moves(name):
    (maths, make), rng = ODD_COLUMNS[name], Random(1)
    rules = rules_with(maths)(height=2, markers=2, need="one")
    plays = tuple(islice(play_out(GAME, rules, rng), 3))
    match = Match(GAME, rules, ("Ava", "Ben"), frozenset(), 1, plays, roll=(1, 2, 2, 6))
    moves, _, _ = every_way_on(match)
    assert {move.sums for move in moves} == race_plays(match.state, match.roll, make=make).keys()


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("name", ODD_COLUMNS)
def test_an_example_is_invented_and_ends_on_a_claim(name, seed):
    rules = some_rules(ODD_COLUMNS[name][0], seed)
    last = picked_example(GAME, rules, wording_for(GAME, rules), None, seed).scenes[-1].play
    assert last.after.claimed > last.before.claimed


def test_odds_takes_and_gives_columns_as_they_are_printed(monkeypatch):
    monkeypatch.setattr(GAME, "rules", rules_with(ODD_COLUMNS["quarters"][0]))
    figures = kit.odds("race", height=2, on="1 2/4,1 3/4,2").figures
    assert (figures["columns"]["1 3/4"], [each["ways"] for each in figures["survive"]]) == (834, [516])


def test_the_limits_follow_the_number_of_columns():
    six_columns = rules_with(Maths(formula("a - b")))
    assert six_columns(height="pyramid").tops == {0: 3, 1: 5, 2: 7, 3: 7, 4: 5, 5: 3}
    with pytest.raises(kit.BadInput, match="Choose 3 or fewer"):
        six_columns(columns_to_win=4)
    with pytest.raises(kit.BadInput, match="has 11 numbers, and the board has 6 columns"):
        six_columns(height=[6] * 11)
