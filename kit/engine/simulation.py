"""How long games last and how they end, from whole games played through the real rules."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from random import Random

from kit import limits
from kit.engine.game import AnyPlayable, Playable
from kit.engine.rules import AnyRules, M, Play, R, S, State
from kit.errors import BadInput
from kit.maths.dice import throw
from kit.progress import track
from kit.results import Spread

# Guides and --minutes always play the same games, so that pages made separately agree.
FIXED_SEED = 0
BUDGET = 12_000  # Rolls.
MOST_GAMES = 1_000


@dataclass
class Tally:
    """Counts from the games that have been played so far."""

    games: int = 0
    all_rolls: int = 0
    first_player_wins: int = 0
    lengths_in_turns: Counter[int] = field(default_factory=Counter)
    lengths_in_rolls: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    draws: int = 0  # Games of two or more that no one player won.

    def add(self, last: State, rolls: int, players: int) -> None:
        self.games += 1
        self.all_rolls += rolls
        self.first_player_wins += last.winners == (0,)
        self.draws += players > 1 and bool(last.ending) and len(last.winners) != 1
        self.lengths_in_turns[last.turns] += 1
        self.lengths_in_rolls[rolls] += 1
        self.endings[last.ending or "unfinished"] += 1

    @property
    def turns(self) -> Spread:
        return _spread(self.lengths_in_turns)

    @property
    def rolls(self) -> Spread:
        return _spread(self.lengths_in_rolls)

    def minutes(self, pace: float) -> Spread:
        return Spread(*(round(rolls * (pace / 60), 6) for rolls in self.rolls))

    def share_within(self, minutes: float, pace: float) -> float:
        return sum(games for rolls, games in self.lengths_in_rolls.items() if rolls * pace <= minutes * 60) / self.games


def play_out(game: Playable[R, S, M], rules: R, rng: Random, whims: float = 0) -> Iterator[Play[S, M]]:
    """One game through the real rules, roll by roll. `whims` is the share of moves that are picked at random."""
    choose = game.strategy.choose
    state: S = rules.start()
    while not state.ending:
        roll = throw(state.dice, rng)
        move = rng.choice(state.moves(roll)) if whims and rng.random() < whims else choose(state, roll, rng)
        play = Play.of(state, roll, move)
        yield play
        state = play.after


def simulate(game: AnyPlayable, rules: AnyRules, games: int, seed: int) -> Tally:
    """Plays this many games. It refuses early if the first ones show that there would be too many rolls."""
    tally, estimated = Tally(), False
    played = games_of(game, rules, Random(seed), limits.ROLLS)
    for _ in track(range(games), "progress.playing"):
        tally.add(*next(played), rules.players)
        if tally.all_rolls > (limits.ROLLS if estimated else BUDGET):
            estimated, each = True, tally.all_rolls / tally.games
            if each * games > limits.ROLLS:
                most = max(1, int(0.9 * limits.ROLLS / each))
                raise BadInput(
                    "rules.too_many_rolls", rolls=each * games, limit=limits.ROLLS, most=most, option="games"
                )
    return tally


def estimate(game: AnyPlayable, rules: AnyRules, budget: int = BUDGET) -> Tally:
    """Plays as many games as the budget of rolls allows, always the same ones. A very long game is cut off."""
    return _estimate(game, rules, budget)  # The cache would tell a default from the same number given.


@lru_cache(maxsize=64)
def _estimate(game: AnyPlayable, rules: AnyRules, budget: int) -> Tally:
    tally, played = Tally(), games_of(game, rules, Random(FIXED_SEED), 4 * BUDGET)
    while tally.all_rolls * rules.effort < budget and tally.games < MOST_GAMES:
        tally.add(*next(played), rules.players)
    return tally


def games_of(game: AnyPlayable, rules: AnyRules, rng: Random, most_rolls: int) -> Iterator[tuple[State, int]]:
    """Each game's last state, and its length in rolls."""
    choose, rules = game.strategy.choose, rules.to_simulate
    while True:  # As play_out does, but with no plays kept: that is a good deal quicker.
        rolls, last = 0, rules.start()
        while rolls < most_rolls and not last.ending:
            roll = throw(last.dice, rng)
            rolls, last = rolls + 1, last.after(roll, choose(last, roll, rng))
        yield last, rolls


def _spread(lengths: Counter[int]) -> Spread:
    values = sorted(lengths)
    so_far = list(accumulate(lengths[value] for value in values))

    def tenth(n: int) -> int:
        return next(value for value, games in zip(values, so_far, strict=True) if games * 10 >= so_far[-1] * n)

    return Spread(tenth(5), tenth(9))
