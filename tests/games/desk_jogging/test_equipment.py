"""What is printed for the table: a whole mat, pictures that tell the truth, and room for every round."""

from itertools import groupby, product

import pytest

import kit
from kit.engine.simulation import simulate
from kit.games.desk_jogging import GAME
from kit.games.desk_jogging.rules import Rules
from kit.games.desk_jogging.scoresheet import rounds_needed
from tests import pdfs
from tests.drawn import pieces, tags


def path_of(material, **options):
    return getattr(kit, material)("desk-jogging", **options).files[0].path


def numbers_in(figure):
    return [int(label.text) for label in figure.labels if label.text.isdigit()]


def figures_in(path, opening):
    return [figure for figure in tags.read(path).all("Figure") if figure.alt.startswith(opening)]


def rounds_in(path):
    return [number for flags in figures_in(path, "Rounds ") for number in numbers_in(flags)]


def places_beside(label, lane):
    """Those that are large enough to write in."""
    boxes = [each for each in lane.outlines("rounded", "rectangle") if min(each.width, each.height) >= 9.99 * pdfs.MM]
    return [box for box in boxes if box.top < label.y < box.foot and box.left > label.x]


def check_lanes(path, players, lines):
    """Under each round's flag, every player has one empty place on each line."""
    lanes = figures_in(path, "The lane")
    flags = [each for each in figures_in(path, "Rounds ") for _ in range(players)]
    assert lanes
    for row, lane in zip(flags, lanes, strict=True):
        words = [label for label in lane.labels if not label.text.isdigit()]
        assert [label.text for label in words] == lines
        rounds = [label.x for label in row.labels if label.text.isdigit()]
        for label in words:
            empty = [box.x for box in places_beside(label, lane) if not any(map(box.covers, lane.labels))]
            assert empty == pytest.approx(rounds, abs=1)


@pytest.mark.parametrize(
    "options",
    [
        {"target": 10, "players": 4},
        {"target": 95, "with_rules": True},
        {"target": 300},
        {"large_print": True, "players": 4, "lang": "es"},
        {"square": "20mm"},
        {"square": "40mm", "target": 20},
    ],
)
def test_the_mat_has_every_number_to_beat_and_every_score_once(options):
    path = path_of("board", **options)
    squares = [n for figure in tags.read(path).all("Figure") if figure.outlines() for n in numbers_in(figure)]
    assert squares[: 25 + options.get("target", 100)] == [*range(25), *range(1, options.get("target", 100) + 1)]
    pdfs.check_geometry(path, 18 if "large_print" in options else 12)


def rows_of(labels):
    """As they are seen, from the top and from the left."""
    ordered = sorted(labels, key=lambda label: (round(label.y), label.x))
    return [[int(label.text) for label in row] for _, row in groupby(ordered, key=lambda label: round(label.y))]


def in_tens(last):
    return [list(range(first, min(first + 10, last + 1))) for first in range(1, last + 1, 10)]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"target": 35, "paper": "a3"},
        {"with_rules": True, "paper": "letter"},
        {"large_print": True},
        {"target": 250},
        {"square": "27mm", "target": 30},
    ],
)
def test_both_tracks_run_left_to_right_and_down_in_rows_of_ten(options):
    figures = figures_in(path_of("board", **options), "Squares ")
    rows = [row for each in figures for row in rows_of(label for label in each.labels if label.text != "0")]
    assert rows == [*in_tens(24), *in_tens(options.get("target", 100))]


def test_the_slides_mat_has_its_numbers_to_beat_in_the_same_rows():
    path = next(each.path for each in kit.lesson("desk-jogging", day=1, seed=1).files if "slides" in each.path.name)
    mat, *_ = figures_in(path, "Hurdles, the numbers to beat")
    numbers = [label for label in mat.labels if label.text.isdigit() and label.text != "0"]
    assert rows_of(numbers[:24]) == in_tens(24)


@pytest.mark.parametrize(("paper", "players", "rounds"), list(product(["a4", "letter"], [1, 4], [0, 15])))
def test_the_game_sheet_is_one_page_with_a_ring_for_each_round(paper, players, rounds):
    made = kit.board("desk-jogging", with_rules=True, paper=paper, players=players, rounds=rounds)
    assert made.files[0].pages == 1
    assert made.data["square_mm"] >= 12.5
    laps = [figure for figure in tags.read(made.files[0].path).all("Figure") if "each round" in figure.alt]
    assert sum(len(figure.outlines("circle")) for figure in laps) == rounds


def test_in_large_print_the_track_is_whole_on_its_own_sheet():
    _, second = pdfs.texts(path_of("board", large_print=True, paper="letter"))
    assert " ".join(map(str, range(1, 101))) in second


def test_the_paper_turns_to_keep_ten_counters_to_a_row():
    assert set(pdfs.sizes(path_of("board", square="20mm", paper="a4"))) == {(297, 210)}


@pytest.mark.parametrize("after_miss", ["keep", "reset"])
def test_the_pictures_are_one_true_turn_and_then_a_miss(after_miss):
    card = tags.read(path_of("rules", pictures=True, after_miss=after_miss, target=10))
    _, grouped, first, scored, last, missed = card.all("Figure")
    sums = [sum(group) for group in pieces.groups(grouped)]
    assert len(pieces.dice(grouped)) == 4
    assert numbers_in(grouped) == sums == sorted(set(sums))
    assert numbers_in(first) == [sums[0], 0]
    assert numbers_in(scored) == [*sums, sum(sums), 0, sum(sums)]
    assert numbers_in(last) == [*sums, sums[-1]]
    total, before, after = numbers_in(missed)
    assert total == sum(pieces.dice(missed)) <= before == sums[-1]
    assert after == (before if after_miss == "keep" else 0)


@pytest.mark.parametrize("options", [{}, {"after_miss": "reset"}, {"players": 1}, {"players": 4, "target": 200}])
def test_with_no_limit_the_scoresheet_holds_nine_games_in_ten(options):
    rules = Rules(rounds=0, **options)
    assert rounds_in(path_of("scoresheet", rounds=0, **options)) == list(range(1, rounds_needed(rules) + 1))
    assert simulate(GAME, rules, 100, seed=1).turns.p90 / rules.players <= rounds_needed(rules)


@pytest.mark.parametrize(("paper", "large", "pages"), [("a4", False, 1), ("letter", False, 1), ("letter", True, 2)])
def test_a_pairs_scoresheet_has_a_line_for_groups_in_every_round(paper, large, pages):
    path = path_of("scoresheet", paper=paper, large_print=large)
    assert len(pdfs.texts(path)) == pages
    assert rounds_in(path) == list(range(1, 16))
    check_lanes(path, 2, ["Groups", "Total", "To beat"])


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_each_lane_starts_at_nothing_and_the_example_stands_apart(players):
    path = path_of("scoresheet", players=players)
    assert [numbers for lane in figures_in(path, "The lane") if (numbers := numbers_in(lane))] == [[0, 0]] * players
    (dice,), (worked,) = figures_in(path, "Dice in groups"), figures_in(path, "Groups:")
    sums = [sum(group) for group in pieces.groups(dice)]
    assert [label.text for label in worked.labels] == [", ".join(map(str, sums)), str(sum(sums)), str(sums[-1])]


@pytest.mark.parametrize(("material", "options", "copies"), [("scoresheet", {"per_page": 2}, 2), ("homework", {}, 1)])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_pairs_cards_and_homework_keep_the_two_lines_for_every_round(material, options, copies, paper):
    path = path_of(material, paper=paper, **options)
    assert rounds_in(path) == [*range(1, 16)] * copies
    check_lanes(path, 2, ["Total", "To beat"])


@pytest.mark.parametrize(("players", "is_short"), [(1, False), (4, True)])
def test_homework_says_so_when_it_has_no_room_for_every_round(players, is_short):
    path = path_of("homework", players=players, paper="letter", seed=1)
    assert (15 not in rounds_in(path), "Use spare paper" in pdfs.text(path)) == (is_short, is_short)
