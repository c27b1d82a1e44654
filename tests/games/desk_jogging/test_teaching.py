"""No rule of thumb answers a kind of problem, and an example always gets to the point."""

import re
from collections import Counter
from functools import cache
from random import Random

import pypdfium2 as pdfium
import pytest

import kit
from kit.games.desk_jogging import GAME
from kit.games.desk_jogging.rules import Rules
from kit.materials.wording import wording_for
from kit.page.blocks import words_in
from kit.teaching.picking import picked_example
from tests import pdfs
from tests.dealing import dealer_of
from tests.printed import numbers

SHEETS = 150
RULES = Rules()


@cache
def sheets(level, *kinds):
    dealer = dealer_of(GAME, RULES, kinds, 2 if kinds else None)
    return [dealer.sample(level, Random(seed)) for seed in range(SHEETS)]


def problems(kind, level):
    return [problem for sheet in sheets(level, kind) for problem in sheet]


def roll(problem):
    return numbers(next(words for words in words_in(problem.draw()) if words.startswith("Dice")))


def sizes(problem):
    return [len(group) for group in problem.identity]


def kept_without(problem, die):
    dice = roll(problem)
    dice.remove(die)
    return sorted(dice) == problem.value


def as_they_lie(problem, cut):
    return [sum(roll(problem)[:cut]), sum(roll(problem)[cut:])] in problem.value


# The kind, its level, whether a shortcut gets a problem right, and how often it may.
SHORTCUTS = {
    "always yes": ("do-they-rise", 1, lambda p: p.value["rise"], 0.6),
    "always no": ("do-they-rise", 1, lambda p: not p.value["rise"], 0.6),
    "more dice make more": ("do-they-rise", 1, lambda p: (sizes(p)[0] < sizes(p)[-1]) == p.value["rise"], 0.65),
    "it always scores": ("can-it-score", 1, lambda p: p.value["scores"], 0.6),
    "it never scores": ("can-it-score", 1, lambda p: not p.value["scores"], 0.6),
    "a low number is beaten": ("can-it-score", 2, lambda p: (p.facts["to_beat"] < 14) == p.value["scores"], 0.7),
    "a six scores": ("can-it-score", 2, lambda p: (6 in roll(p)) == p.value["scores"], 0.7),
    "two and two from the left": ("make-groups", 1, lambda p: as_they_lie(p, 2), 0.25),
    "one and three from the left": ("make-groups", 2, lambda p: as_they_lie(p, 1), 0.25),
    "the largest die is last": ("best-grouping", 2, lambda p: p.value == max(roll(p)), 0.25),
    "the right pair is last": ("best-grouping", 3, lambda p: p.value == sum(roll(p)[2:]), 0.35),
    "fill every line": ("every-grouping", 3, lambda p: len(p.value) == 4, 0.55),
    "there are two ways": ("every-grouping", 3, lambda p: len(p.value) == 2, 0.4),
    "keep the highest": ("which-to-keep", 3, lambda p: kept_without(p, min(roll(p))), 0.4),
    "keep the lowest": ("which-to-keep", 3, lambda p: kept_without(p, max(roll(p))), 0.4),
    "keep the first three": ("which-to-keep", 3, lambda p: kept_without(p, roll(p)[-1]), 0.4),
}


@pytest.mark.parametrize("shortcut", SHORTCUTS)
def test_a_shortcut_does_little_better_than_a_guess(shortcut):
    kind, level, is_right, most = SHORTCUTS[shortcut]
    posed = problems(kind, level)
    assert sum(map(is_right, posed)) / len(posed) <= most


@pytest.mark.parametrize("kind", ["add-the-groups", "best-grouping", "find-the-mistake", "count-the-faces"])
def test_no_one_answer_is_usually_right(kind):
    answers = Counter(str(problem.value) for problem in problems(kind, 3))
    assert max(answers.values()) / answers.total() <= 0.4


@pytest.mark.parametrize("kind", ["fill-the-scoresheet", "paper-round"])
def test_the_number_to_beat_is_not_usually_the_points(kind):
    turns = [turn for problem in problems(kind, 2) for turn in problem.facts["rounds"]]
    assert sum(len(turn["sums"]) == 1 for turn in turns) / len(turns) <= 0.45


def test_level_1_has_few_guesses_and_stays_on_its_number_line():
    for sheet in sheets(1):
        assert 3 * sum(each.kind.task.two_way for each in sheet) <= len(sheet)
        assert max(sum(roll(problem)) for problem in sheet) <= 20
        added = [group for problem in sheet for group in problem.uses if isinstance(group, tuple)]
        assert len(added) == len(set(added)) > 0


@pytest.mark.parametrize(
    "changes",
    [{}, {"players": 1}, {"players": 4, "rounds": 1}, {"target": 10}, {"rounds": 0, "after_miss": "reset"}],
    ids=str,
)
def test_an_example_ends_with_a_winner(changes):
    rules = Rules(**changes)
    for seed in range(3):
        scenes = picked_example(GAME, rules, wording_for(GAME, rules), None, seed).scenes
        assert scenes[-1].play.after.winners


@pytest.mark.parametrize("players", [2, 4])
def test_a_game_that_ends_by_comparing_totals_fits_its_slide(players):
    slides = pdfs.texts(kit.example("desk-jogging", players=players, rounds=1, slides=True).files[0].path)
    assert all("Worked example" in slide and "rolls" in slide for slide in slides)
    assert "last round" in slides[-1]


@pytest.mark.parametrize(("lang", "scores"), [("en", "Ava scores 2 + 3 + 4 = 9"), ("es", "Ava anota 2 + 3 + 4 = 9")])
@pytest.mark.parametrize("rules", [{"players": 4}, {"players": 1, "rounds": 1}, {"rounds": 0, "after_miss": "reset"}])
def test_homework_shows_a_turn_that_scores(lang, scores, rules):
    front, _ = pdfs.texts(kit.homework("desk-jogging", paper="letter", lang=lang, seed=1, **rules).files[0].path)
    assert scores in " ".join(front.split())
    assert ("Ava keeps" if lang == "en" else "Ava aparta") in front


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_so_does_homework_in_large_print(paper):
    pages = pdfs.texts(kit.homework("desk-jogging", paper=paper, large_print=True, seed=1).files[0].path)
    assert len(pages) == 4
    assert "Ava scores 2 + 3 + 4 = 9" in " ".join(pages[1].split())


@pytest.mark.parametrize(("material", "page"), [("example", 1), ("homework", 0)])
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("lang", ["en", "es"])
def test_an_examples_words_grow_into_the_room_beside_their_pictures(material, page, paper, lang):
    (pdf, *_) = kit.render(material, "desk-jogging", paper=paper, lang=lang).files.values()
    with pdfium.PdfDocument(pdf) as document:
        assert len(document) == 2
        letters = [each for each in pdfs.characters(document[page]) if each.text.isalpha()]
    names = [letters[found.start()] for found in re.finditer("Ava", "".join(each.text for each in letters))]
    assert names and min(each.size for each in names) >= 14
