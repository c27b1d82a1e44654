import re
from itertools import product

import pytest

from kit.games.race import odds
from kit.games.race.rules import Rules
from kit.games.race.screen import advice
from kit.maths.dice import SIX_SIDED
from tests.drawn.svg import DARK, PLAYERS, inside, pips_in, shapes_in, texts
from tests.web.playing import Table

ACCENT, SOFT = "#b8431a", "#545454"
ON_6_7_AND_8 = [([3, 3, 3, 4], "column-6", "column-7"), ([4, 4, 4, 4], "column-8", "column-8")]


def climbing(rolls, options=None, **extras):
    table = Table("race", options, **extras)
    for faces, *columns in rolls:
        assert not table.play(faces, "die-0", "die-1", *columns, "go-on")["refusal"]
    return table


def pieces_on(board):
    """By the numbers printed under the columns and beside the rows."""
    shapes = shapes_in(board["svg"])
    numbers = [each for each in shapes if each.text and each.text.isdigit()]
    columns = {int(each.text): each.x for each in numbers if each.fill == ACCENT}
    half = (columns[3] - columns[2]) / 2
    rows = {int(each.text): each.y - 1.5 for each in numbers if each.fill == SOFT and each.x < columns[2] - half}
    owners = {fill: player for player, fill in enumerate(PLAYERS)} | {DARK: "climber"}
    pieces = [each for each in shapes if each.fill in owners and not each.text]
    squares = {(c, r): (x - half, y - half, 2 * half, 2 * half) for c, x in columns.items() for r, y in rows.items()}
    return {(owners[p.fill], *at) for p in pieces for at, area in squares.items() if inside(p, area)}, rows


@pytest.mark.parametrize(
    ("options", "players"), [({"height": 4}, 4), ({"height": "pyramid", "need": "one"}, 2), ({"height": 1000}, 3)]
)
def test_the_picture_shows_the_pieces_and_the_dice(options, players):
    table = Table("race", options, players)
    for n, match in enumerate(table.rolls(40)):
        if n % 10 == 9:
            state, (seen, rows), tray = match.state, pieces_on(table.shown["board"]), table.shown["tray"]
            everyone = [*enumerate(state.saved), ("climber", state.climbers)]
            standing = {(who, *place) for who, each in everyone for place in each.items() if place[1] in rows}
            assert seen == {(w, c, r) for w, c, r in standing if c not in state.claimed or r == state.rules.tops[c]}
            assert [pips_in(shapes_in(tray["svg"]), each["area"]) for each in tray["choices"]] == list(match.roll)


def test_a_column_is_touched_where_its_number_is():
    board = Table("race", {"height": "pyramid"}).play([1, 2, 3, 4], "die-0", "die-1")["board"]
    numbers = [each for each in shapes_in(board["svg"]) if each.text and each.fill == ACCENT]
    under = [[each.text for each in numbers if inside(each, choice["area"])] for choice in board["choices"]]
    assert under == [[choice["label"].split()[1]] for choice in board["choices"]] and len(under) == 11


@pytest.mark.parametrize(("height", "rows_drawn"), [(20, 20), (1000, 7)])
def test_a_tall_board_follows_the_climber(height, rows_drawn):
    board = climbing([([1, 1, 1, 1], "column-2", "column-2")] * 8, {"height": height}).shown["board"]
    seen, rows = pieces_on(board)
    assert seen == {("climber", 2, 16)} and len(rows) == rows_drawn
    _, top, _, tall = board["action"]
    assert top < rows[16] < top + tall
    assert Table("race").shown["board"]["action"] is None


def test_sums_are_hidden_until_they_are_found_or_asked_for():
    def sums_in(shown):
        words = [*texts(shown["tray"]), shown["tray"]["alt"], shown["prompt"], shown["refusal"] or ""]
        words += [each["label"] for each in (*shown["tray"]["choices"], *shown["buttons"])]
        return {int(each) for each in re.findall(r"\d+", " ".join(words))} - {4, 5, 6}

    table = Table("race")
    assert sums_in(table.play([4, 5, 6, 6], "bust")) == set()
    assert sums_in(table.do("look", sums=True)) == {9, 10, 11, 12}
    assert sums_in(table.touch("die-0", "die-1", "column-5")) == set()
    assert sums_in(table.do("look", sums=True)) == {9, 12}
    assert sums_in(table.touch("column-12")) == {12}


@pytest.mark.parametrize(
    ("options", "before", "faces", "keys", "reason"),
    [
        ({}, ON_6_7_AND_8, [1, 1, 3, 3], ["column-2"], "There is no free climber for 2."),
        ({}, ON_6_7_AND_8, [1, 1, 6, 6], ["bust"], "It is not a bust!"),
        ({}, ON_6_7_AND_8[:1], [1, 1, 6, 6], ["column-2", "column-12"], "That needs two new climbers"),
        ({}, [], [1, 1, 6, 6], ["column-7"], "7 is not the sum you need."),
        ({}, [], [1, 1, 6, 6], ["column-2", "column-2"], "2 is not the sum you need."),
        ({"height": 1}, [], [1, 1, 1, 1], ["column-2", "column-2"], "The first 2 takes you to the top."),
        ({"height": 2}, ON_6_7_AND_8, [4, 4, 3, 3], ["column-8"], "The climber on 8 is at the top."),
        ({"need": "one"}, [], [1, 1, 6, 6], ["column-2", "only"], "The other sum can be played too"),
    ],
)
def test_a_refusal_gives_its_reason(options, before, faces, keys, reason):
    assert climbing(before, options).play(faces, "die-0", "die-1", *keys)["refusal"].startswith(reason)


def test_the_chances_are_counts_of_rolls():
    table = climbing(ON_6_7_AND_8, chances=True)
    assert table.shown["chances"] == ["How often does a roll bust from here? About 3 in 5 (780 of 1,296 rolls)."]
    table, winners = Table("race", {"height": 3, "columns-to-win": 2, "jump": True}, chances=True), 0
    for match in table.rolls():
        state, rolls = match.state, list(product(SIX_SIDED, repeat=4))
        busts = sum(not state.options(roll) for roll in rolls)
        wins = sum(any(state.after(roll, move).winners for move in state.moves(roll)) for roll in rolls)
        counts = [int(n.replace(",", "")) for n in re.findall(r"\(([\d,]+) of", " ".join(table.shown["chances"]))]
        assert counts == [count for count in (busts, wins) if count]
        winners += wins
    assert winners


def test_the_hint_gives_the_solvers_best_plays_with_ties():
    table = climbing(ON_6_7_AND_8[:1], hint=True)
    state, roll = table.match.state, (3, 3, 4, 4)
    assert (state.options(roll), odds.Turn().best_plays(state, roll)) == ([(6, 8), (7, 7)], [(7, 7)])
    assert table.play(list(roll))["hint"] == "To save the most squares this turn, on average: play 7 and 7."
    tied = Table("race", {"one-roll": True}, hint=True).play([1, 2, 5, 6])["hint"]
    assert tied == "To save the most squares this turn: play 3 and 11, or 6 and 8, or 7 and 7. They are just as good."


def test_the_hint_says_when_to_stop_and_what_it_leaves_out():
    def hint(rolls, options=None):
        *before, (faces, *columns) = rolls
        return climbing(before, options, hint=True).play(faces, "die-0", "die-1", *columns)["hint"]

    assert hint(ON_6_7_AND_8).endswith("on average: stop.")
    assert hint(ON_6_7_AND_8[1:]).endswith("on average: roll again.")
    assert "stopping claims 8" in hint(ON_6_7_AND_8[1:], {"height": 2})
    assert hint(ON_6_7_AND_8[1:], {"height": 2, "columns-to-win": 1}) == "Stop, and you win!"
    assert climbing(ON_6_7_AND_8, hint=True).play([1, 1, 1, 1])["hint"] == "No pairs work. It is a bust."


def test_where_the_solver_is_too_slow_the_hint_names_its_simpler_measure():
    rules, roll = Rules(height=1000, markers=11), (1, 2, 5, 6)
    with pytest.raises(odds.TooSlow):
        odds.Turn(advice.MOST_POSITIONS).best_plays(rules.start(), roll)
    hint = Table("race", {"height": 1000, "markers": 11}, hint=True).play(list(roll))["hint"]
    assert "looking only one roll ahead: play 3 and 11, or 6 and 8, or 7 and 7." in hint


def test_looking_one_roll_ahead_agrees_with_trying_every_roll():
    state = climbing(ON_6_7_AND_8[:1], {"height": 3}).match.state
    rolls = product(SIX_SIDED, repeat=4)
    total = sum(max((state.climb(sums).gained for sums in state.options(roll)), default=0) for roll in rolls)
    assert odds.NextRoll().value(state) * 6**4 == max(total, state.gained * 6**4)


def test_a_tiny_chance_is_almost_never():
    table = climbing([([1, 1, 1, 1], "column-2", "column-2")], {"height": 4, "columns-to-win": 1}, chances=True)
    assert table.shown["chances"][1] == "How often can it win the game? Almost never (1 of 1,296 rolls)."


FLAG_ON_2, FOUR_SQUARES = [([1, 1, 1, 1], 2, 2)], [([2, 2, 3, 3], 4, 6), ([2, 2, 4, 4], 4, 8)]


@pytest.mark.parametrize(
    ("turns", "reason", "result"),
    [
        ([FLAG_ON_2, [([2, 2, 3, 3], 4, 6)]], "Most flags wins. Ava: 1. Ben <b>: 0.", "Ava won!"),
        (
            [FLAG_ON_2, FOUR_SQUARES],
            "The flags are equal. Most squares climbed and saved wins. Ava: 2. Ben <b>: 4.",
            "Ben <b> won!",
        ),
        ([], "Most squares climbed and saved wins. Ava: 0. Ben <b>: 0.", "Ava and Ben <b> share the win!"),
    ],
)
def test_out_of_time_flags_count_and_then_squares_but_not_a_turn_under_way(turns, reason, result):
    table = Table("race", {"height": 2})
    for rolls in turns:
        for n, (faces, *columns) in enumerate(rolls, 1):
            keys = [f"column-{column}" for column in columns]
            assert not table.play(faces, "die-0", "die-1", *keys, "go-on" if n < len(rolls) else "stop")["refusal"]
    table.play([6, 6, 6, 6], "die-0", "die-1", "column-12", "column-12", "go-on")
    shown = table.do("time-up")
    assert (shown["told"], shown["prompt"]) == (f"Time is up. {reason}", result)
    assert not [piece for piece in pieces_on(shown["board"])[0] if piece[1] == 12]
