"""The problems that end a worksheet, for every skill's game: read from the PDF, and solved with no code of kitgen's."""

import io
import tomllib
from collections import Counter

import pytest

import kit
from kit.games import find_game
from kit.page.shapes import Size
from kit.pictures import pattern
from kit.teaching.dealer import why_left_out
from tests.answers.on_a_worksheet import Solved
from tests.answers.test_practice_keys import numbered, one_line
from tests.dealing import posed, topic_of
from tests.drawn import tags
from tests.formula_games import FORMULA_GAMES
from tests.printed import example_file
from tests.samples import ROOT
from tests.twin.dice import read_faces

GAMES = {
    **FORMULA_GAMES,
    **{f"times-{n}": ("race", {"make": f"{n} x (a + b)", "height": 4, "one_roll": True}) for n in (2, 12)},
    "tens-and-ones": ("digits", {}),
    "add-three": ("desk-jogging", {"after_miss": "reset", "target": 60}),
    "running-totals": ("desk-jogging", {"after_miss": "reset", "target": 70}),
}
YOUNGEST = ("count-to-6", "count-to-10", "one-more-one-less", "put-together", "make-10", "teens")
QUICK, IN_FULL = 2, 12  # Problems.


def lists_of(game):
    return tomllib.loads((ROOT / "templates" / "kinds" / f"{game}.toml").read_text(encoding="utf-8"))["worksheet"]


def kind_for(skill, level, is_youngest=False):
    name, options = GAMES[skill]
    game = find_game(name)
    topic = topic_of(game, game.rules_with({key.replace("_", "-"): value for key, value in options.items()}))
    kinds = map(topic.kind, lists_of(name)["youngest" if is_youngest else str(level)])
    return next(kind for kind in kinds if not why_left_out(kind, level))


def cases():
    """Each skill at one level in turn. Every level runs in full."""
    for n, skill in enumerate(GAMES):
        yield skill, n % 3 + 1, QUICK
        yield from (pytest.param(skill, level, IN_FULL, marks=pytest.mark.in_full) for level in (1, 2, 3))


@pytest.mark.parametrize(("skill", "level", "count"), list(cases()))
def test_each_is_solved_from_its_page_alone(skill, level, count):
    (game, rules), kind = GAMES[skill], kind_for(skill, level)
    count = min(count, len({each.identity for each in posed(kind, level, 4 * count)}))
    made = kit.render("practice", game, kind=kind.name, level=level, count=count, seed=count, **rules)
    problems, sheet = made.as_json()["sheets"][0]["problems"], tags.read(io.BytesIO(next(iter(made.files.values()))))
    faces = read_faces(rules.get("faces", "1-6" if rules else "0-9"))
    for problem, (over_it, panel) in zip(problems, numbered(sheet), strict=True):
        question = [over_it, *(each.text for each in panel.all("P")[1:])][-1]
        assert question == one_line(problem["question"])
        getattr(
            Solved(question, panel.all("Figure"), one_line(problem["answer"]), faces), kind.name.replace("-", "_")
        )()

    checked = kit.check(*(example_file(n, problem["example"]) for n, problem in enumerate(problems)))
    assert [list(example.problems) for example in checked.examples] == [[]] * count
    assert all(problem["example"]["step"] for problem in problems)


@pytest.mark.parametrize(("skill", "has_pips"), [("put-together", True), ("add-to-100", False)])
def test_dice_that_are_the_digits_of_a_number_have_no_pips(skill, has_pips):
    game, rules = GAMES[skill]
    made = kit.render("practice", game, kind="take-a-square", count=1, seed=1, **rules)
    ((_, panel),) = numbered(tags.read(io.BytesIO(next(iter(made.files.values())))))
    assert bool(panel.all("Figure")[0].outlines("circle")) == has_pips


def sizes_of(problem):
    (strip,) = problem.draw()
    widths, heights = zip(*((each.picture.width, each.picture.height) for each in strip.items), strict=True)
    assert len(widths) > 1 and max(widths) < 105
    return Size(sum(widths) + strip.gap * (len(widths) - 1), max(heights))


@pytest.mark.parametrize(
    "skill", [pytest.param(skill, marks=[pytest.mark.in_full] * bool(n % 5)) for n, skill in enumerate(GAMES)]
)
def test_each_is_a_low_strip_of_one_height_with_its_answer_in_mixed_places(skill):
    for level in (1, 2, 3):
        problems = posed(kind_for(skill, level), level, 20)
        widths, heights = zip(*map(sizes_of, problems), strict=True)
        assert max(widths) <= 155
        assert max(heights) - min(heights) < 0.01
        assert max(heights) <= (26 if "/" in GAMES[skill][1].get("make", "") else 22)
        places = Counter(each.place for each in problems if each.place is not None)
        assert max(places.values(), default=0) <= 15


@pytest.mark.parametrize("skill", YOUNGEST)
def test_the_youngest_have_one_short_line_and_a_narrow_strip(skill):
    for problem in posed(kind_for(skill, 1, is_youngest=True), 1, 10):
        assert len(problem.question) <= 40
        assert sizes_of(problem).width <= 110


def test_a_problem_names_its_number_facts_and_none_is_trivial():
    for problem in posed(kind_for("times-7", 1), 1, 20):
        total = problem.value // 7
        assert ("fact", tuple(sorted((7, total, 7 * total)))) in problem.uses
    for problem in posed(kind_for("make-10", 1), 1, 20):
        assert problem.uses == {("fact", tuple(sorted((problem.value, 10 - problem.value, 10))))}
    for problem in posed(kind_for("times-tables", 2), 2, 40):
        (
            (
                _,
                (low, high, product_),
            ),
        ) = problem.uses
        assert low > 1 and low * high == product_


@pytest.mark.parametrize("words_reach", [20, 90, 150, 185])
def test_the_band_of_tiles_keeps_clear_of_the_words(words_reach):
    _ground, *tiles = pattern.band(Size(190, 20), words_reach).shapes
    assert all(each.x > words_reach for each in tiles)
    assert bool(tiles) == (words_reach < 185)
