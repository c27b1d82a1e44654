import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest

from kit.games.desk_jogging import GAME, odds
from kit.games.desk_jogging.rules import Rules, State
from kit.games.desk_jogging.screen import backdrop
from kit.maths.dice import SIX_SIDED
from kit.page.shapes import Area
from kit.teaching.screen import Turn
from tests.drawn.svg import PLAYERS, inside, nearest, pips_in, shapes_in, texts
from tests.web.playing import NAMES, Table, say_for

EVERY_DIE = [f"die-{n}" for n in range(4)]


def having_scored(faces, options=None, **extras):
    """Alone, and in one group."""
    table = Table("desk-jogging", options, players=1, **extras)
    assert not table.play(faces, "keep-all", *EVERY_DIE, "score")["refusal"]
    return table


@pytest.mark.parametrize(("options", "players"), [({}, 4), ({"target": 300, "rounds": 0, "after-miss": "reset"}, 1)])
def test_counters_stand_on_their_numbers(options, players):
    table = Table("desk-jogging", options, players)
    for n, match in enumerate(table.rolls(70)):
        state = match.state
        if n % 6 == 5 and all(state.scores):
            shapes = shapes_in(table.shown["board"]["svg"])
            numbers = [each for each in shapes if each.text]
            for area, expected in ((backdrop.TRACK, state.scores), (backdrop.LADDER, state.numbers_to_beat)):
                counters = [each for each in shapes if each.fill in PLAYERS and inside(each, area)]
                seen = {PLAYERS.index(each.fill): int(nearest(each, numbers).text) for each in counters}
                assert seen == {player: number for player, number in enumerate(expected) if number}
            written = [int(each.text) for each in numbers if inside(each, backdrop.SCORES) and each.text.isdigit()]
            assert (tuple(written[::2]), tuple(written[1::2])) == (state.scores, state.numbers_to_beat)
    assert max(state.scores) > 50


def test_both_tracks_run_the_same_way_in_rows_of_ten():
    numbers = [each for each in shapes_in(Table("desk-jogging").shown["board"]["svg"]) if (each.text or "").isdigit()]
    for number in range(1, 25):
        down, along = divmod(number - 1, 10)
        for track in (backdrop.TRACK, backdrop.LADDER):
            square = Area(track.x + along * track.width / 10, track.y + down * track.width / 10, 10, 10)
            assert [each.text for each in numbers if inside(each, square)] == [str(number)]


def test_dice_go_from_the_tray_to_the_hurdles():
    table = Table("desk-jogging")
    table.play([6, 1, 2, 5], "die-0", "die-3", "roll-the-rest")
    tray = table.play([3, 4], "keep-all")["tray"]
    assert [pips_in(shapes_in(tray["svg"]), each["area"]) for each in tray["choices"]] == [5, 6, 3, 4]
    (hurdle,) = table.touch("die-2")["board"]["choices"]
    shown = table.touch(hurdle["key"], "die-0", "die-3")
    assert pips_in(shapes_in(shown["board"]["svg"]), hurdle["area"]) == 9
    assert [each["label"] for each in shown["tray"]["choices"]] == ["Die: 6"]


def test_sums_are_hidden_until_they_are_asked_for_even_in_a_refusal():
    def sums_in(shown):
        on_hurdles = [each.text or "" for each in shapes_in(shown["board"]["svg"]) if inside(each, backdrop.HURDLES)]
        words = [*on_hurdles, *texts(shown["tray"]), shown["board"]["alt"], shown["tray"]["alt"], shown["prompt"]]
        return {int(each) for each in re.findall(r"\d+", " ".join([*words, shown["refusal"] or ""]))} - {0, 4, 5, 6}

    table = Table("desk-jogging")
    assert sums_in(table.play([6, 6, 4, 5], "keep-all", "miss")) == set()
    assert table.shown["refusal"].startswith("It is not a miss!")
    assert sums_in(table.touch("die-0", "die-1", "next-group", "die-2", "die-3", "score")) == set()
    assert table.shown["refusal"].startswith("Each group must make more than the one before.")
    assert sums_in(table.do("look", sums=True)) == {9, 12, 21}


def test_dice_that_missed_stay_in_the_tray():
    shown = having_scored([6, 6, 6, 6]).play([1, 2, 3, 4], "keep-all", "miss")
    assert shown["tray"]["alt"] == "Kept: 1, 2, 3, 4."
    assert pips_in(shapes_in(shown["tray"]["svg"]), (0, 0, *shown["tray"]["size"])) == 10


def test_the_winning_dice_stay_in_the_tray():
    tray = having_scored([6, 6, 6, 6], {"target": 20}).shown["tray"]
    assert (tray["alt"], tray["choices"]) == ("Kept: 6, 6, 6, 6.", [])


def test_other_refusals_give_their_reasons():
    table = having_scored([1, 1, 1, 2])
    assert table.play([6, 6, 4, 5], "roll-the-rest")["refusal"].startswith("You must keep at least one die.")
    refused = table.touch("keep-all", "die-3", "next-group", *EVERY_DIE[:3], "score")
    assert refused["refusal"].startswith("Your first group must make more than 5.")


@cache
def by_trying_everything(state, goal):
    """The best chance that this turn ends with a score of at least `goal`."""

    def after(roll, move):
        later = state.after(roll, move)
        return by_trying_everything(later, goal) if later.kept else later.scores[0] >= goal

    rolls = [tuple(sorted(roll)) for roll in product(SIX_SIDED, repeat=len(state.dice))]
    best = {roll: max(after(roll, move) for move in state.moves(roll)) for roll in set(rolls)}
    return Fraction(sum(best[roll] for roll in rolls), len(rolls))


def test_the_chances_agree_with_trying_everything():
    table = having_scored([4, 4, 5, 5], {"target": 39}, chances=True)
    state = table.match.state
    for kept, shown in (((), table.shown), ((2, 6), table.play([6, 2, 1, 1], "die-0", "die-1"))):
        expected = [by_trying_everything(state._replace(kept=kept), goal) for goal in (19, 39)]
        assert [odds.score_chance(SIX_SIDED, 18, kept), odds.win_chance(state, kept)] == expected
        percents = re.findall(r"\((\d+)%\)", " ".join(shown["chances"]))
        assert list(map(int, percents)) == [round(100 * each) for each in expected if each]


@pytest.mark.parametrize("roll", [(1, 2, 5, 6), (4, 4, 4, 4), (1, 1, 2, 5)])
def test_the_best_keeps_agree_with_trying_everything(roll):
    state = State(Rules(players=1), (18,), (18,))
    rolling_on = {move.keep: state.after(roll, move) for move in state.moves(roll) if len(move.keep) < 4}
    chances = {keep: by_trying_everything(after, 19) for keep, after in rolling_on.items()}
    assert odds.best_keeps(state, roll) == [keep for keep, each in chances.items() if each == max(chances.values())]


@pytest.mark.parametrize(
    ("first", "faces", "keys", "hint"),
    [
        ([4, 4, 5, 5], [1, 2, 5, 6], [], "For the best chance of scoring this turn, keep 6."),
        ([4, 4, 5, 5], [1, 2, 5, 6], ["keep-all"], "All the dice together do not beat 18. It is a miss."),
        ([6, 6, 6, 6], [1, 2, 5, 6], [], "Whatever you keep, this turn cannot score."),
        ([4, 4, 5, 5], [6, 6, 6, 6], [], "Score with these dice, and you win!"),
        ([1, 1, 1, 1], [1, 2, 3, 5], ["keep-all"], "with them (6), make 2 + 3, then 1 + 5; or 5, then 1 + 2 + 3."),
    ],
)
def test_the_hint_says_what_it_is_best_for(first, faces, keys, hint):
    assert (
        having_scored(first, {"target": 40}, hint=True).play(faces, *keys)["hint"].replace("\xa0", " ").endswith(hint)
    )


@pytest.mark.parametrize(
    ("first", "english", "spanish"),
    [
        ([1, 1, 1, 1], "Almost always.", "Casi siempre."),
        ([1, 1, 2, 6], "Almost always.", "Casi siempre."),
        ([4, 4, 5, 5], "About 5 in 8 (64%).", "Aproximadamente 5 de cada 8 veces (64"),
    ],
)
def test_a_chance_is_in_numbers_that_a_child_can_read(first, english, spanish):
    table = having_scored(first, chances=True)
    assert table.shown["chances"] == [f"How often can this turn score? {english}"]
    assert spanish in table.do("look", lang="es")["chances"][0]


def hint_for(state, roll, picks=()):
    return str(GAME.screen.hint(Turn(state, roll, picks, None, NAMES, say_for(GAME, state.rules))))


def advised_keeps(hint, roll):
    if "keep " not in hint:  # It is to score, or to miss, with all the dice.
        return {roll}
    return {tuple(map(int, re.findall(r"\d", each))) for each in hint.split("keep ")[1].split(";")}


@cache
def shares_of_the_win(state):
    """By playing every move after every roll, to the end of the game. Each player takes the best for herself."""
    if state.ending:
        return [(n in state.winners) / max(len(state.winners), 1) for n in range(state.rules.players)]
    shares = [0] * state.rules.players
    for roll, count in every_roll(len(state.dice)).items():
        best = max((shares_after(state, roll, move) for move in state.moves(roll)), key=lambda each: each[state.player])
        shares = [sum_ + each * count / 6 ** len(roll) for sum_, each in zip(shares, best, strict=True)]
    return shares


def shares_after(state, roll, move):
    after = state.after(roll, move)
    done = state.player + (not after.kept)  # They will never need their numbers to beat again.
    return shares_of_the_win(after._replace(numbers_to_beat=(0,) * done + after.numbers_to_beat[done:]))


@cache
def every_roll(dice):
    return Counter(tuple(sorted(roll)) for roll in product(SIX_SIDED, repeat=dice))


@pytest.mark.parametrize(
    ("scores", "to_beat", "player", "target"),
    [
        ((70, 52), (9, 6), 1, 100),  # Only 18 ties, and only more wins.
        ((50, 52), (9, 21), 1, 100),  # She is ahead already.
        ((50, 48), (8, 17), 0, 100),  # The other is still to play.
        ((82,), (5,), 0, 100),
        ((40, 25, 26), (0, 12, 19), 1, 45),  # Between a leader, and one who may reach the target.
    ],
)
def test_the_last_turns_hint_is_best_for_winning(scores, to_beat, player, target):
    rules, rng = Rules(players=len(scores), target=target, rounds=5), Random(1)
    for kept in [(), (), (), (6,), (2,), (5, 6), (1, 4)] * 4:
        state = State(rules, scores, to_beat, kept, 4 * len(scores) + player)
        roll = tuple(sorted(rng.choices(SIX_SIDED, k=4 - len(kept))))
        shares = {move.keep: shares_after(state, roll, move)[player] for move in state.moves(roll)}
        best = {keep for keep, share in shares.items() if share == pytest.approx(max(shares.values()), abs=1e-12)}
        hint = hint_for(state, roll)
        if hint.startswith("For the best chance of winning"):
            assert advised_keeps(hint, roll) == best
        elif not hint.startswith("Whatever"):
            assert advised_keeps(hint, roll) <= best
        assert "you win" not in hint or shares[roll] == pytest.approx(1)


def test_a_hint_never_throws_away_the_last_way_to_win():
    last_turn = State(Rules(rounds=2), (20, 4), (12, 3), turns=3)
    assert hint_for(last_turn, (1, 1, 2, 6)) == "For the best chance of winning, keep 6."
    assert hint_for(last_turn, (1, 1, 2, 6), ("keep-all",)) == "For the best chance of winning, undo, and keep 6."
    # With one more turn, 60 takes at least 16 now.
    turn_before = State(Rules(rounds=5), (60, 20), (20, 3), turns=7)
    assert hint_for(turn_before, (1, 1, 2, 6)) == "To still have a way to win, keep 6."
    assert hint_for(turn_before, (2, 4, 4, 6)).startswith("These dice can score already.")


@pytest.mark.parametrize(
    ("players", "hands", "result"),
    [
        (2, [[1, 2, 3, 4], [1, 2, 3, 5]], "Ben <b> won!"),
        (3, [[2, 2, 3, 4], [1, 1, 1, 1], [1, 2, 3, 5]], "Ava and Cleo share the win!"),
        (1, [[6, 6, 6, 6]], "The game is over."),
    ],
)
def test_out_of_time_the_highest_total_wins_but_not_alone(players, hands, result):
    table = Table("desk-jogging", players=players)
    for faces in hands:
        table.play(faces, "keep-all", *EVERY_DIE, "score")
    assert table.do("time-up")["prompt"] == result
