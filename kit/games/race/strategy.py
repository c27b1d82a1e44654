"""The simulated player of Race."""

from random import Random

from kit import limits
from kit.engine.dice import Roll
from kit.engine.strategy import Sizes
from kit.games.race.rules import BUST, COLUMNS, Move, State, Sums

NAME = "careful climber"
DESCRIPTION = (
    "climbs the columns nearest their tops, and stops at a top, with six squares to lose, "
    "or when both sums are needed and the markers or the open columns run short"
)
PACE = 12
SIZES = Sizes("height", range(1, limits.HEIGHT + 1))

ENOUGH = 6  # Squares that a careful child will not risk.


def choose(state: State, roll: Roll, rng: Random) -> Move:
    options = state.options(roll)
    if not options:
        return BUST
    tops = state.rules.tops

    def appeal(sums: Sums) -> float:
        climbs = [1 + (state.level(column) + 1) / tops[column] for column in sums if column not in state.claimed]
        return sum(climbs) + rng.random() / 1e6

    sums = options[0] if len(options) == 1 else max(options, key=appeal)
    return Move(sums, state.rules.one_roll or _should_stop(state.climb(sums)))


def _should_stop(state: State) -> bool:
    rules = state.rules
    few_columns = rules.claimed == "closed" and len(state.claimed) > len(COLUMNS) / 3
    if rules.need == "both" and (not state.free_markers or few_columns):
        return True
    return state.gained >= ENOUGH or bool(state.topped)
