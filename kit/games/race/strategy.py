"""The simulated player of Race."""

from random import Random

from kit import limits
from kit.engine.strategy import Sizes
from kit.games.race.rolls import making_nothing
from kit.games.race.rules import BUST, USUAL_COLUMNS, Move, RacePlay, Rules, State, Sums
from kit.maths.dice import Roll
from kit.messages import Message

NAME = "careful climber"
DESCRIPTION = Message("race.strategy")
PACE = 12
SIZES = Sizes("height", range(1, limits.HEIGHT + 1))

ENOUGH = 6  # Squares that a careful child will not risk.


def choose(state: State, roll: Roll, rng: Random) -> Move:
    options = state.options(roll)
    if not options:
        return BUST
    sums = options[0] if len(options) == 1 else _most_appealing(state, options, rng)
    return Move(sums, state.rules.one_roll or _should_stop(state.climb(sums)))


def is_lost(play: RacePlay) -> bool:
    """Whether a turn is lost through no gamble of the player's: a bust before any climber is out."""
    return play.move == BUST and not play.before.climbers


def _most_appealing(state: State, options: list[Sums], rng: Random) -> Sums:
    """The play whose columns are nearest to their tops. Chance breaks a tie."""
    tops, claimed, climbers, mine = state.rules.tops, state.claimed, state.climbers, state.saved[state.player]
    best, most = options[0], -1.0
    for sums in options:
        appeal = 0.0
        for column in sums:
            if column not in claimed:
                appeal += 1 + ((climbers.get(column) or mine.get(column, 0)) + 1) / tops[column]
        appeal += rng.random() / 1e6
        if appeal > most:
            best, most = sums, appeal
    return best


def _are_hard_to_hit(rules: Rules) -> bool:
    """Whether even one sum is too much to hope for: a roll offers few of these columns, or may offer none."""
    return len(rules.dice) == 2 or len(rules.columns) > USUAL_COLUMNS or making_nothing(rules.maths) is not None


def _should_stop(state: State) -> bool:
    rules, climbers = state.rules, state.climbers
    few_columns = rules.claimed == "closed" and len(state.claimed) > len(rules.columns) / 3
    if rules.need == "both" and (len(climbers) == rules.markers or few_columns):
        return True
    if len(climbers) == rules.markers and _are_hard_to_hit(rules):
        return True
    return state.gained >= ENOUGH or not climbers.items().isdisjoint(rules.tops.items())
