"""Plays for an example of Race that nobody wrote: a game that shows each idea, and a way to finish one."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from kit.engine.rules import Play
from kit.games.race.ideas import ideas, shown
from kit.games.race.rules import BUST, COLUMNS, DICE, Move, Rules, State, splits
from kit.games.race.types import RacePlay
from kit.maths.dice import Roll, ways

ATTEMPTS = 10
PATIENCE = 12  # Rolls spent on one idea, apart from a long climb.
SAVING = ("stop", "claim", "win")


class Promise(NamedTuple):
    """What makes a play the right one for an idea, the weightiest first."""

    shows_the_idea: bool
    keeps_the_game_going: bool
    claims_nothing_too_soon: bool
    stops_when_it_should: bool
    comes_nearer: bool
    uses_two_climbers: bool
    looks_like_a_real_roll: bool


def invent(rules: Rules, rng: Random) -> list[RacePlay]:
    """The first attempt that shows every idea, or else the shortest of those that show most."""
    usual = ideas(rules)
    # On the lowest boards the first stop can win the game, so every other attempt leaves the stops until last.
    stops_last = sorted(usual, key=lambda idea: idea in ("choice", *SAVING))
    attempts: dict[tuple[int, int], list[RacePlay]] = {}
    for order in islice(cycle((usual, stops_last)), ATTEMPTS):
        plays = _attempt(rules, order, rng)
        untaught = set(usual).difference(*map(shown, plays))
        if not untaught:
            return plays
        attempts.setdefault((len(untaught), len(plays)), plays)
    return attempts[min(attempts)]


def finish(plays: Sequence[RacePlay], rng: Random) -> list[RacePlay]:
    """On to a claim; or to a win, if these have shown a claim already."""
    if not plays or plays[-1].after.claimed != plays[-1].before.claimed:
        return []
    state = plays[-1].after
    needs_a_win, more = bool(state.claimed), list[RacePlay]()
    while not state.ending and (needs_a_win or not more) and (claim := _to_a_claim(state, rng)):
        more += claim
        state = claim[-1].after
    return more


def one_turn(rules: Rules) -> list[RacePlay]:
    """Two rolls and a stop, where the rules allow a second roll."""
    rng, start = Random(0), rules.start()
    first = _towards("choice", start, None, rng)
    if not first.move.stop and (second := _towards("stop", first.after, None, rng)).move.stop:
        return [first, second]
    return [_towards("stop", start, None, rng)]


def _to_a_claim(state: State, rng: Random) -> list[RacePlay]:
    """Up the column whose top is nearest, or no plays if that leads to no claim."""
    tops, plays, tries = state.rules.tops, list[RacePlay](), 0
    column = min(sorted(set(COLUMNS) - state.claimed), key=lambda each: tops[each] - state.row(each))
    while tries < PATIENCE:
        if not (play := _climb(state, column, rng)):
            play = _towards("claim", state, column, rng)
            tries += 1
        plays.append(play)
        if play.after.claimed != state.claimed:
            return plays
        state = play.after
    return []


def _attempt(rules: Rules, order: list[str], rng: Random) -> list[RacePlay]:
    # Four dice alike make an even sum twice and nothing else, so an even column is where a bust can be forced.
    evens = sorted(rng.sample(COLUMNS[::2], 6), key=lambda each: rules.tops[each])
    state, plays, taught = rules.start(), list[RacePlay](), set[str]()
    for idea in order:
        at_top = idea in ("claim", "win") or idea.endswith("_at_top")
        tries = 0
        while idea not in taught and not state.ending and tries < PATIENCE:
            column = next((each for each in evens if each not in state.claimed), evens[0])
            play = _climb(state, column, rng) if at_top else None
            if not play:
                play = _towards(idea, state, column if at_top else None, rng)
                tries += 1
            plays.append(play)
            taught |= shown(play)
            state = play.after
    return plays


def _climb(state: State, column: int, rng: Random) -> RacePlay | None:
    """Two squares at a time, until the top is near."""
    is_near_the_top = state.steps_left(column, 3) < 3
    if is_near_the_top or column in state.claimed or not state.plays_of(column, column):
        return None
    roll = rng.choice([roll for roll in ways(DICE) if (column, column) in splits(roll)])
    return Play.of(state, roll, Move(state.plays_of(column, column)[0], state.rules.one_roll))


def _towards(idea: str, state: State, column: int | None, rng: Random) -> RacePlay:
    """A play that shows the idea, or else one that brings it nearer."""
    is_stuck = column is not None and state.obstacle(column) == "no_marker"
    should_stop = state.rules.one_roll or is_stuck or idea in ("stop", "jump")

    def promise(play: RacePlay) -> Promise:
        _, roll, move, after = play
        climbers_used = state.free_climbers - state.climb(move.sums).free_climbers
        return Promise(
            shows_the_idea=idea in shown(play),
            keeps_the_game_going=idea == "win" or not after.ending,
            claims_nothing_too_soon=idea in SAVING or after.claimed == state.claimed,
            stops_when_it_should=move != BUST and move.stop == should_stop,
            comes_nearer=column in move.sums if column else climbers_used > 0,
            uses_two_climbers=climbers_used > 1,
            looks_like_a_real_roll=len(set(roll)) > 2,
        )

    tried: dict[Promise, RacePlay] = {}
    for play in _shuffled_plays(state, rng):
        if all(promised := promise(play)):
            return play
        tried.setdefault(promised, play)
    return tried[max(tried)]


def _shuffled_plays(state: State, rng: Random) -> Iterator[RacePlay]:
    rolls: list[Roll] = rng.sample(sorted(ways(DICE)), len(ways(DICE)))
    return (Play.of(state, roll, move) for roll in rolls for move in state.moves(roll))
