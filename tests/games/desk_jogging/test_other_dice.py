"""Desk-Jogging with other dice, which the game's folder knows nothing about."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest

import kit
from kit.games.desk_jogging import GAME, endgame, odds, solver
from kit.games.desk_jogging.rules import Rules, State
from kit.games.desk_jogging.screen import backdrop
from kit.maths.making import Maths
from kit.maths.reading import formula
from tests import pdfs
from tests.answers import desk_jogging as by_eye
from tests.answers.test_practice_keys import numbered, one_line
from tests.drawn import pieces, tags
from tests.drawn.svg import PLAYERS, inside, nearest, shapes_in
from tests.games.desk_jogging.test_equipment import figures_in, in_tens, numbers_in, path_of, rows_of
from tests.web.playing import Table

FOUR_TO_THIRTEEN = tuple(range(4, 14))
ONE_TO_TEN = tuple(range(1, 11))
KINDS = ["can-it-score", "make-groups", "best-grouping", "do-better", "find-the-mistake", "count-the-faces"]
KINDS += ["which-to-keep", "fill-the-scoresheet"]


def rules_with(die):
    return type("OtherRules", (Rules,), {"chosen_maths": Maths(formula("a"), die)})


@pytest.fixture(params=[FOUR_TO_THIRTEEN, ONE_TO_TEN], ids=["4 to 13", "1 to 10"])
def die(request, monkeypatch):
    monkeypatch.setattr(GAME, "rules", rules_with(request.param))
    monkeypatch.setattr(by_eye, "FACES", request.param)
    return request.param


@pytest.mark.parametrize("options", [{}, {"large_print": True}, {"square": "20mm"}])
def test_the_numbers_to_beat_go_up_to_what_four_dice_make(die, options):
    path = path_of("board", **options)
    rows = [row for each in figures_in(path, "Squares ") for row in rows_of(x for x in each.labels if x.text != "0")]
    assert rows == [*in_tens(4 * max(die)), *in_tens(100)]
    pdfs.check_geometry(path, 18 if "large_print" in options else 12)


def test_the_picture_rules_are_true_of_the_dice_that_they_show(die):
    _, grouped, *_, missed = tags.read(path_of("rules", pictures=True)).all("Figure")
    sums = [sum(group) for group in pieces.groups(grouped)]
    assert set(pieces.dice(grouped)) <= set(die)
    assert len(sums) > 1 and sums == sorted(set(sums))
    total, before, after = numbers_in(missed)[-3:]
    assert total == sum(pieces.dice(missed)) <= before == after


def test_there_is_a_pile_of_cards_for_each_die(die):
    assert f"four piles of {die[0]} to {die[-1]}." in pdfs.text(path_of("pieces"))


class WithOtherDice(by_eye.DeskJogging):
    def check_dice_under_the_hurdles(self):
        """Only ordinary dice can be read when they are so small."""
        assert not pieces.dice(self.answered.all("Figure")[1])


@pytest.mark.parametrize("level", [1, 3])
def test_a_sheet_is_solved_again_from_the_dice_that_it_shows(die, level):
    options = {"kind": KINDS, "count": len(KINDS), "level": level, "seed": level}
    made = kit.practice("desk-jogging", **options)
    sheet, key = (tags.read(file.path) for file in made.files)
    answered = tags.read(kit.practice("desk-jogging", key="sheets", output="answered.pdf", **options).files[1].path)
    problems = made.as_json()["sheets"][0]["problems"]
    assert {problem["kind"] for problem in problems} == set(KINDS)
    for problem, (asks, panel), (_, drawn_in), item in zip(
        problems, numbered(sheet), numbered(answered), key.all("LI"), strict=True
    ):
        facts = panel, asks, one_line(problem["question"]), item.children[1].text, GAME.rules(), drawn_in
        getattr(WithOtherDice(*facts, problem["value"]), problem["kind"].replace("-", "_"))()


def test_on_the_screen_a_counter_is_seen_on_a_high_number_to_beat(die):
    table = Table("desk-jogging", players=1)
    shown = table.play([9, 9, 9, 8], "keep-all", "die-0", "die-1", "die-2", "die-3", "score")
    shapes = [each for each in shapes_in(shown["board"]["svg"]) if inside(each, backdrop.LADDER)]
    (counter,) = (each for each in shapes if each.fill in PLAYERS)
    assert nearest(counter, [each for each in shapes if each.text]).text == "35"
    assert {int(each.text) for each in shapes if each.text} == set(range(31, 4 * max(die) + 1))


@pytest.mark.parametrize(("faces", "to_beat"), [((4, 5, 9), 16), ((2, 5, 9), 27), ((1, 2, 3, 4), 13)])
def test_chances_agree_with_trying_every_keep(faces, to_beat):
    @cache
    def chance(kept):
        if len(kept) == 4:
            return Fraction(sum(kept) > to_beat)
        rolls = Counter(tuple(sorted(roll)) for roll in product(faces, repeat=4 - len(kept)))
        return sum(count * best(kept, roll) for roll, count in rolls.items()) / rolls.total()

    def best(kept, roll):
        return max(chance(kept + keep) for n in range(len(roll)) for keep in combinations(roll, n + 1))

    rules, roll = rules_with(faces)(players=1, rounds=1, target=to_beat + 1), (*faces[:3], faces[0])
    assert odds.score_chance(faces, to_beat) == chance(())
    assert solver.reach_within(rules, 1) == pytest.approx({1: float(chance(()))})
    by_keep = endgame.chances_of_winning(State(rules, (0,), (to_beat,)), roll)
    assert by_keep == {keep: chance(keep) for keep in by_keep}
