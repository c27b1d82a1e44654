"""Race's pages and its screen under a teacher's formula."""

import re
from fractions import Fraction
from itertools import permutations

import pytest

import kit
from kit.games.race import GAME
from kit.games.race.rules import BUST, Rules
from kit.teaching.match import Match
from tests import pdfs
from tests.drawn import tags
from tests.drawn.svg import texts
from tests.twin.dice import number
from tests.twin.race import Race
from tests.web.playing import Table, every_way_on

OF_SUMS = {"en": r"\b(sums?|add|adds|adding)\b", "es": r"\b(sumas?|sumar|sumó)\b"}


def words_of(material, **options):
    return pdfs.text(getattr(kit, material)("race", **options).files[0].path)


@pytest.mark.parametrize("lang", OF_SUMS)
@pytest.mark.parametrize("material", ["board", "rules", "scoresheet", "homework", "practice", "guide"])
def test_no_page_calls_a_product_a_sum(material, lang):
    options = {"level": "all"} if material == "practice" else {}
    words = words_of(material, make="a x b", faces="1-4", height=2, lang=lang, seed=1, **options)
    assert re.findall(OF_SUMS[lang], words.lower()) == []


@pytest.mark.parametrize("material", ["rules", "homework", "pieces", "guide"])
def test_one_letter_has_two_dice_and_no_pairs(material):
    words = words_of(material, make="10 - a", height=2, seed=1)
    assert re.findall(r"\b(?:pairs?|(?:four|4) (?:dice|piles|times))\b", words.lower().replace("one-pair", "")) == []


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"make": "a + a", "faces": "1-10"}, ["Roll 2 dice", "Ten-sided dice: 0 is 10.", "“__ and __ make __.”"]),
        ({"make": "7 x (a + b)"}, ["Roll 4 dice", "“7 × (__ + __) = __.”"]),
        ({"make": "a", "faces": "2,4,8"}, ["Dice: 2, 4, 8.", "Claim 2 flags"]),
        ({"make": "a x b", "highest": 12}, ["Only board numbers count."]),
    ],
)
def test_the_picture_rules_say_what_is_special(options, says):
    words = words_of("rules", pictures=True, **options)
    assert [each for each in says if each not in words] == []


def test_the_picture_rules_show_each_choice():
    card = tags.read(kit.rules("race", pictures=True, make="a + b or a - b or a x b", highest=12).files[0].path)
    assert card.all("Figure")[0].alt == "3 + 2 = 5 or 3 − 2 = 1 or 3 × 2 = 6"


def test_a_square_too_small_for_the_numbers_is_refused():
    with pytest.raises(kit.BadInput, match="21"):
        kit.board("race", make="111111 x (a + b)", square="15mm")


@pytest.mark.parametrize("make", ["a + b or a - b", "a ÷ b", "a/4 + b/4", "a + 1 or a - 1"])
def test_a_printed_round_has_the_plays_that_its_instruction_asks_for(make):
    twin, markers, mine = Race(make=make, one_roll=True), {}, [{}, {}]
    (problem,) = kit.homework("race", make=make, one_roll=True, seed=1).as_json()["sheets"][0]["problems"]
    for turn, (step, said) in enumerate(zip(problem["example"]["step"], problem["value"]["plays"], strict=True)):
        plays = twin.plays(tuple(step["roll"]), markers, mine[turn % 2], [mine[1 - turn % 2]])
        best = max(plays, key=lambda play: (max(play), min(play)), default=())
        assert tuple(map(number, said)) == best
        mine[turn % 2] |= plays.get(best, {})


@pytest.mark.parametrize(("make", "level"), [("a/4 + b/4", 2), ("ab rem 7", 1)])
def test_a_sheet_with_taller_problems_than_most_keeps_to_its_page(make, level):
    made = kit.practice("race", make=make, height=4, one_roll=True, level=level, paper="letter", versions=8, seed=3)
    assert made.files[0].pages == 8


def dice_shown(problem):
    return tuple(map(int, re.findall(r"\d+", next(each for each in problem["shows"] if each.startswith("Dice")))))


@pytest.mark.parametrize("options", [{"make": "a - b", "lowest": -5}, {"make": "a x b"}, {"make": "a + 1 or 2 x a"}])
def test_just_one_flag_or_hidden_face_is_right(options):
    made = kit.practice("race", kind=["claim-a-flag", "unseen-die"], count=8, level=3, seed=1, **options)
    twin = Race(**options)
    for problem in made.as_json()["sheets"][0]["problems"]:
        shows, dice = " ".join(problem["shows"]), dice_shown(problem)
        if problem["kind"] == "claim-a-flag":
            near_the_top = set(map(number, re.findall(r"Circle in column (\S+),", shows)))
            made_by_it = {column for split in twin.splits(dice) for column in split}
            assert (len(near_the_top), near_the_top & made_by_it) == (3, {problem["value"]})
        else:
            both = tuple(map(number, re.search(r"Numbers: (\S+) and (\S+)", shows).groups()))
            assert [face for face in range(1, 7) if both in twin.splits((*dice, face))] == [problem["value"]]


def test_the_guide_does_not_call_one_of_equally_likely_columns_the_likeliest():
    words = words_of("guide", make="a", height=2)
    assert "They are all alike" in words
    assert "Each column can be played from 11 of them" in words


def test_the_guide_counts_the_rolls_that_make_nothing():
    def splits(roll):
        return any(a % b == c % d == 0 for a, b, c, d in permutations(roll))

    count = sum(ways for roll, ways in Race(make="a ÷ b").rolls.items() if not splits(roll))
    assert f"In {count} of them the dice do not make two numbers" in words_of("guide", make="a ÷ b", height=2)


def test_the_class_chooses_each_pairs_order_and_recipe_before_its_column():
    table = Table("race", {"make": "a + b or a - b", "lowest": -5})
    shown = table.play([1, 2, 4, 6], "die-0", "die-2")
    assert [each["label"] for each in shown["buttons"]][:3] == ["1 + 4", "1 − 4", "4 − 1"]
    assert not shown["board"]["choices"]
    tray = table.touch("way-0-1", "way-1-0")["tray"]
    assert " ".join(texts(tray)) == "− = ? + = ?"
    assert table.touch("column-5")["refusal"]
    table.touch("column--3", "column-8", "go-on")
    assert table.match.state.climbers == {-3: 1, 8: 1}


def test_one_letter_needs_no_pairing():
    table = Table("race", {"make": "a/4", "one-roll": True})
    assert not table.play([1, 6])["tray"]["choices"]
    table.touch("column-1/4", "column-3/2")
    assert table.match.state.saved[0] == {Fraction(1, 4): 1, Fraction(3, 2): 1}


@pytest.mark.parametrize(
    ("make", "roll"),
    [("a + b or a - b", (1, 2, 2, 6)), ("a + 1 or a - 1", (3, 5))],
)
@pytest.mark.parametrize("need", ["both", "one"])
def test_the_screen_offers_just_the_legal_moves(make, roll, need):
    match = Match(GAME, Rules(make=make, need=need), ("Ava", "Ben"), frozenset(), 1, (), roll=roll)
    moves, _, _ = every_way_on(match)
    assert {move.sums for move in moves} == (Race(make=make, need=need).plays(roll, {}, {}, []).keys())


@pytest.mark.parametrize(("make", "roll"), [("a ÷ 2", (3, 4)), ("a ÷ b", (2, 3, 4, 5))])
def test_a_roll_is_a_bust_unless_both_groups_make_a_number(make, roll):
    match = Match(GAME, Rules(make=make, need="one"), ("Ava", "Ben"), frozenset(), 1, (), roll=roll)
    assert every_way_on(match)[0] == {BUST}
