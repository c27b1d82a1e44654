"""Race's picture rules, scoresheet, pieces and place to play at home."""

from collections import Counter
from itertools import combinations_with_replacement, product
from random import Random

import pytest

import kit
from kit.engine.simulation import play_out
from kit.games.race import GAME, moments
from kit.games.race.equipment import world
from kit.games.race.peaks import GRASS
from kit.games.race.rules import Rules
from kit.maths.signs import ENGLISH
from kit.page.shapes import Area, Line, Place
from kit.teaching.equipment import RULE_PICTURE
from tests import pdfs
from tests.drawn import pieces, tags
from tests.printed import numbers

SWITCHES = {
    "need": ["both", "one"],
    "one_roll": [False, True],
    "jump": [False, True],
    "claimed": ["safe", "closed"],
    "columns_to_win": [1, 3],
}
EVERY_SWITCH = [dict(zip(SWITCHES, values, strict=True)) for values in product(*SWITCHES.values())]
HEIGHTS = [1, 2, 3, 6, "pyramid", (5, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2)]


class Keys:
    """Wording that says just its keys, which is quick."""

    signs = ENGLISH

    def __call__(self, key, **_):
        return key


def card(**options):
    return kit.rules("race", pictures=True, **options).files[0].path


def alts(path):
    return [figure.alt for figure in tags.read(path).all("Figure")]


@pytest.mark.parametrize(("height", "markers"), list(product(HEIGHTS, [2, 3, 4, 11])))
def test_any_rules_have_four_to_six_pictures_that_fit(height, markers):
    for switches in EVERY_SWITCH:
        steps = GAME.equipment.picture_rules(Rules(height=height, markers=markers, **switches), Keys()).steps
        assert 4 <= len(steps) <= 6
        for _, figure in steps:
            assert figure.picture.width <= RULE_PICTURE.width
            assert figure.picture.height <= RULE_PICTURE.height


@pytest.mark.parametrize("switches", EVERY_SWITCH)
def test_a_bust_is_pictured_unless_nobody_can_bust(switches):
    rules, rng = Rules(height=3, **switches), Random(1)
    positions = (play.before for _ in range(3) for play in play_out(GAME, rules, rng, whims=0.5))
    rolls = list(combinations_with_replacement(range(1, 7), 4))
    busts = any(not state.options(roll) for state in positions for roll in rolls)
    assert (moments.bust(rules) is not None) == busts


def test_the_pictures_show_a_climb_a_save_a_bust_and_a_flag():
    path = card()
    sums = tags.read(path).all("Figure")[0]
    assert sorted(pieces.dice(sums)) == [1, 2, 4, 6]
    assert alts(path) == [
        "1 + 4 = 5 and 2 + 6 = 8",
        "A climber goes up column 8, to row 3.",
        "In columns 5 and 8, a circle takes the climber’s place.",
        "The sums are 9 and 12. Blocked: 12.",
        "A circle goes on the top square of column 8, and its flag is planted.",
        "Column 8 is claimed. Its sum is safe. A climber goes up column 5, to row 1.",
    ]
    assert alts(card(claimed="closed"))[-1] == "Column 8 is claimed. Its sum is blocked."
    assert "column 8, to row 3" in alts(card(jump=True))[1]
    assert (
        alts(card(columns_to_win=1))[1] == "A climber goes up column 5, to row 1. A climber goes up column 8, to row 2."
    )


@pytest.mark.parametrize("options", [{"one_roll": True}, {"columns_to_win": 1}])
def test_a_card_with_a_picture_to_spare_shows_equal_sums(options):
    path = card(**options)
    assert "Climb twice." in " ".join(pdfs.text(path).split())
    assert alts(path)[2].endswith("goes up column 8, to row 2.")


@pytest.mark.parametrize("height", [1, 4])
def test_a_bust_without_climbers_shows_the_column_that_is_blocked(height):
    figures = tags.read(card(one_roll=True, height=height)).all("Figure")
    (bust,) = (figure for figure in figures if "Blocked" in figure.alt)
    assert set(numbers(bust.text)) == set(numbers(bust.alt))


@pytest.mark.parametrize("material", ["board", "rules", "pieces", "scoresheet"])
def test_one_roll_needs_no_climbers(material):
    options = {"with_rules": True} if material == "board" else {}
    path = getattr(kit, material)("race", one_roll=True, **options).files[0].path
    assert "climber" not in " ".join([pdfs.text(path), *alts(path)]).lower()


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_game_sheet_takes_common_counters(paper, lang):
    assert kit.board(with_rules=True, paper=paper, lang=lang).data["square_mm"] >= 19


@pytest.mark.parametrize("options", [{}, {"height": 8}, {"players": 4}, {"need": "one", "markers": 2}])
def test_the_scoresheet_has_room_for_nine_games_in_ten(options):
    rules, rng = Rules(**options), Random(7)
    longest = sorted(
        max(Counter(play.before.player for play in play_out(GAME, rules, rng)).values()) for _ in range(200)
    )
    path = kit.scoresheet("race", paper="letter", **options).files[0].path
    assert sum(alt == "A rock with room for two sums" for alt in alts(path)) >= longest[179]


@pytest.mark.parametrize(("paper", "lang"), list(product(["a4", "letter"], ["en", "es"])))
def test_the_usual_scoresheet_is_one_page(paper, lang):
    assert kit.scoresheet("race", paper=paper, lang=lang).files[0].pages == 1


def test_the_scoresheet_shows_one_roll_done():
    path = kit.scoresheet("race").files[0].path
    assert alts(path).count("1 + 4 = 5 and 2 + 6 = 8") == 1
    assert "Use one rock for each roll." in pdfs.text(path)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_usual_scoresheet_is_three_pages_at_most_in_large_print(paper):
    assert kit.scoresheet("race", paper=paper, large_print=True).files[0].pages <= 3


@pytest.mark.parametrize(("height", "has_board"), [(2, True), (6, True), (10, True), ("pyramid", True), (30, False)])
def test_homework_has_a_spinner_and_a_board_where_that_fits(height, has_board):
    (file, _) = kit.homework("race", height=height, paper="letter", seed=1).files
    found = alts(file.path)
    assert file.pages == 2
    assert "A spinner with the faces 1 to 6" in found
    assert any("A flag marks the top" in alt for alt in found) == has_board


@pytest.mark.parametrize(("paper", "lang", "with_rules"), list(product(["a4", "letter"], ["en", "es"], [False, True])))
def test_no_prop_stands_behind_the_words_or_the_camp(monkeypatch, paper, lang, with_rules):
    draw, hidden, props = world.scenery, [], []

    def checked(rules, least_type, stage):
        picture = draw(rules, least_type, stage)
        for x, y, prop, scale in (shape for shape in picture.shapes if isinstance(shape, Place)):
            props.append(Area(x, y, prop.width * scale, prop.height * scale))
            hidden.extend((rules.height, area) for area in stage.clear if area.meets(props[-1]))
        return picture

    monkeypatch.setattr(world, "scenery", checked)
    for height in (2, 6, 7, 8, 9, 12, 16, "pyramid"):
        kit.render("board", height=height, paper=paper, lang=lang, with_rules=with_rules)
    assert props
    assert hidden == []


def points_along(curve):
    for n in range(0, len(curve) - 1, 3):
        for t in (step / 50 for step in range(50)):
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
            yield [sum(w * point[axis] for w, point in zip(weights, curve[n:], strict=False)) for axis in (0, 1)]


@pytest.mark.parametrize(("paper", "one_roll", "with_rules"), list(product(["a4", "letter"], *[[False, True]] * 2)))
def test_the_hill_crosses_out_no_rows_number(monkeypatch, paper, one_roll, with_rules):
    draw, crossed = world.scenery, []

    def checked(rules, least_type, stage):
        picture = draw(rules, least_type, stage)
        (hill,) = (shape for shape in picture.shapes if isinstance(shape, Line) and shape.pen.fill == GRASS)
        middles = [stage.squares.y + (row + 0.5) * stage.square for row in range(rules.height)]
        under_the_numbers = [y for x, y in points_along(hill.points) if 1.6 < stage.squares.x - x < 4]
        crossed.append([rules.height for y in under_the_numbers if any(abs(y - each) < 1.8 for each in middles)])
        return picture

    monkeypatch.setattr(world, "scenery", checked)
    for height in range(3, 9):
        kit.render("board", height=height, paper=paper, one_roll=one_roll, with_rules=with_rules, ink="bw")
    assert crossed
    assert not any(crossed)
