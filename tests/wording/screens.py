"""Games on the screen, with stray touches, so that Play's phrases are given real facts."""

from random import Random

from kit.materials.wording import wording_for
from kit.teaching.screen import Screen
from tests.web.playing import Table

GAMES = [
    ("race", {"height": 3}),
    ("race", {"height": 2, "need": "one", "markers": 2, "claimed": "closed"}),
    ("digits", {}),
    ("digits", {"dice": "six", "length": 4}),
    ("desk-jogging", {"target": 70, "rounds": 6}),
    ("digits", {"make": "a - b or a + b", "size": 4}),
]
STRAY_TOUCHES = 8


def play_on_the_screen():
    rng = Random(0)
    for game, options in GAMES:
        table = Table(game, options, hint=True, chances=True, sums=True)
        for _ in table.rolls():
            rolled = table.shown
            for _ in range(STRAY_TOUCHES):
                if table.offered:
                    table.touch(rng.choice(table.offered)["key"])
            table.do("time-up")
            table.shown = rolled
    _what_those_games_miss()
    _what_a_game_may_leave_to_the_shared_wording()


def _what_those_games_miss():
    race = Table("race", {"height": 1, "one-roll": True})
    race.play([1, 1, 1, 1], "bust")
    one_chance = Table("race", {"height": 4, "columns-to-win": 1}, chances=True)
    one_chance.play([1, 1, 1, 1], "die-0", "die-1", "column-2", "column-2")
    Table("race", {"make": "a + b or a - b"}).play([1, 2, 3, 4], "die-0", "die-1")
    Table("race", {"make": "a ÷ b"}).play([2, 3, 4, 5], "die-0", "die-1")
    Table("race", {"make": "a ÷ 2"}, hint=True).play([1, 2])
    Table("race", {"need": "one"}).play([1, 2, 3, 4], "die-0", "die-1", "column-3", "only")
    digits = Table("digits", {"make": "a - b", "grid": "1 2 3; 2 1 4; 3 5 0"})
    digits.play([1, 3], "1@1,1", "die-0", "4", "die-0", "die-1", "4", "2@1,2")
    digits.play([3, 1], "die-0", "2@1,2")
    jogging = Table("desk-jogging", players=1)
    for _ in range(2):
        jogging.play([1, 1, 1, 1], "keep-all", "die-0", "die-1", "die-2", "die-3", "score")
    for rounds in (1, 2):
        Table("desk-jogging", {"target": 20 * rounds, "rounds": rounds}, players=1, hint=True).play([1, 1, 2, 6])


def _what_a_game_may_leave_to_the_shared_wording():
    table = Table("digits", computers=[0])
    for _ in range(2):
        table.do("computer")
    match = table.match
    Screen.told(match.game.screen, match.turn(wording_for(match.game, match.rules)), match.plays[-1])
