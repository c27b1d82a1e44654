"""Plays for an example of Race that nobody wrote: a game that shows each idea, and a way to finish one."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from kit.engine.rules import Play
from kit.games.race.ideas import MOST_SPLITS_SHOWN, ideas, shown
from kit.games.race.rolls import has_a_choice, telling_rolls
from kit.games.race.rules import BUST, Move, RacePlay, Rules, State
from kit.maths.dice import Roll
from kit.maths.numbers import Number

ATTEMPTS, SLOW_ATTEMPTS = 10, 2  # The second is for dice that have many more plays to try.
MOST_MOVES, FEW_MOVES = 12, 4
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
    has_few_splits: bool
    looks_like_a_real_roll: bool


def invent(rules: Rules, rng: Random) -> list[RacePlay]:
    """The first attempt that shows every idea, or else the shortest of those that show most."""
    usual = ideas(rules)
    # On the lowest boards the first stop can win the game, so every other attempt leaves the stops until last.
    stops_last = sorted(usual, key=lambda idea: idea in ("choice", *SAVING))
    attempts: dict[tuple[int, int], list[RacePlay]] = {}
    for order in islice(cycle((usual, stops_last)), SLOW_ATTEMPTS if has_a_choice(rules.maths) else ATTEMPTS):
        plays = _attempt(rules, order, rng)
        untaught = set(usual).difference(*map(shown, plays))
        if not untaught:
            return plays
        attempts.setdefault((len(untaught), len(plays)), plays)
    return attempts[min(attempts)]


def finish(plays: Sequence[RacePlay], rng: Random) -> list[RacePlay]:
    """More plays that lead on to a claim; or to a win, if these have shown a claim already."""
    if not plays or "claim" in shown(plays[-1]):
        return []
    state = plays[-1].after
    needs_a_win, more = bool(state.claimed), list[RacePlay]()
    while not state.ending and (needs_a_win or not more):
        nearest_the_top = sorted(state.rules.columns, key=lambda each: state.rules.tops[each] - state.row(each))
        climb = _pursue("claim", state, nearest_the_top, rng)
        if "claim" not in shown(climb[-1]):
            break
        more, state = more + climb, climb[-1].after
    return more


def one_turn(rules: Rules) -> list[RacePlay]:
    """Two rolls and a stop, where the rules allow a second roll."""
    rng, start = Random(0), rules.start()
    first = _towards("choice", start, None, rng)
    if not first.move.stop and (second := _towards("stop", first.after, None, rng)).move.stop:
        return [first, second]
    return [_towards("stop", start, None, rng)]


def _attempt(rules: Rules, order: list[str], rng: Random) -> list[RacePlay]:
    """A game that goes for each idea in turn. Where an idea needs a top, it climbs a low column that can bust."""
    doubles = rules.doubles
    columns = [*sorted(rng.sample(doubles, len(doubles)), key=lambda each: rules.tops[each]), *rules.columns]
    plays: list[RacePlay] = []
    for idea in order:
        if not any(idea in shown(play) for play in plays):
            at_top = idea in ("claim", "win") or idea.endswith("_at_top")
            plays += _pursue(idea, plays[-1].after if plays else rules.start(), columns if at_top else [], rng)
    return plays


def _pursue(idea: str, state: State, columns: Sequence[Number], rng: Random) -> list[RacePlay]:
    """Plays until one shows the idea, or patience runs out. They climb the first of these columns that is open."""
    plays, tries = list[RacePlay](), 0
    while tries < PATIENCE and not state.ending and not (plays and idea in shown(plays[-1])):
        column = next((each for each in columns if each not in state.claimed), None)
        if column is None or not (play := _climb(state, column, rng)):
            play, tries = _towards(idea, state, column, rng), tries + 1
        plays.append(play)
        state = play.after
    return plays


def _climb(state: State, column: Number, rng: Random) -> RacePlay | None:
    """A play that climbs two squares of this column, or None if its top is near."""
    is_near_the_top = state.steps_left(column, 3) < 3
    if is_near_the_top or not state.plays_of(column, column):
        return None
    roll = rng.choice(
        [roll for roll in telling_rolls(state.rules.maths) if (column, column) in state.rules.splits(roll)]
    )
    return Play.of(state, roll, Move(state.plays_of(column, column)[0], state.rules.one_roll))


def _some_moves(state: State, roll: Roll, column: Number | None) -> list[Move]:
    """A roll with very many is tried with just a few, for which the column that is wanted comes first."""
    moves = state.moves(roll)
    return moves if len(moves) <= MOST_MOVES else sorted(moves, key=lambda move: column not in move.sums)[:FEW_MOVES]


def _towards(idea: str, state: State, column: Number | None, rng: Random) -> RacePlay:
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
            comes_nearer=column in move.sums if column is not None else climbers_used > 0,
            uses_two_climbers=climbers_used > 1,
            has_few_splits=len(state.rules.splits(roll)) <= MOST_SPLITS_SHOWN,
            looks_like_a_real_roll=len(set(roll)) > len(roll) // 2,
        )

    tried: dict[Promise, RacePlay] = {}
    every = telling_rolls(state.rules.maths)
    rolls = rng.sample(every, len(every))
    for play in (Play.of(state, roll, move) for roll in rolls for move in _some_moves(state, roll, column)):
        if all(promised := promise(play)):
            return play
        tried.setdefault(promised, play)
    return tried[max(tried)]
