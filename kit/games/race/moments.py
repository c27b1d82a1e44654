"""The positions and rolls that the picture rules show. The engine plays each, so they hold for any rules."""

from collections.abc import Iterator, Mapping
from itertools import product

from kit.engine.rules import Play
from kit.games.race.rules import BUST, Move, Pair, Rules, State, rows_of, splits
from kit.games.race.types import RacePlay
from kit.maths.dice import Roll

FAVOURITES = (8, 5, 9, 6, 7, 4, 10, 3, 11, 2, 12)  # The columns to show, where they are tall enough.
TALL_ENOUGH = 4  # To jump, and still be under the top.
TWO_PAST_A_SHAPE = 3  # Squares.
MOST_CLIMBERS = 3  # That fit in one picture.
EVEN_COLUMN = 8  # Four equal dice make only this sum.
FACES = range(6, 0, -1)


def pair_for(column: int) -> Pair:
    larger = min(column - 1, column // 2 + 2, max(FACES))
    return column - larger, larger


def climb(rules: Rules) -> RacePlay:
    """One sum starts at the bottom. The other starts above the roller's shape, and jumps if the rules do."""
    tall, other = _columns(rules)[:2]
    under_the_top = range(1, rules.tops[tall])
    jumped = under_the_top[:2][-1] if rules.jump and under_the_top else 0
    mine = 1 if under_the_top and jumped != 1 else 0
    return _played(_position(rules, {tall: mine}, {tall: jumped}), other, tall)


def twice(rules: Rules) -> RacePlay | None:
    tall = _columns(rules)[0]
    return _played(rules.start(), tall, tall) if rules.tops[tall] > 1 else None


def twice_past_a_shape(rules: Rules) -> RacePlay | None:
    """The shape is on the bottom square: the roller's own, or another player's where the rules jump it."""
    tall = _columns(rules)[0]
    saved = ({}, {tall: 1}) if rules.jump else ({tall: 1},)
    return _played(_position(rules, *saved), tall, tall) if rules.tops[tall] >= TWO_PAST_A_SHAPE else None


def at_the_top(rules: Rules) -> tuple[State, int]:
    """The roller has just climbed to the top of this column."""
    tall = _columns(rules)[0]
    return _position(rules, {tall: rules.tops[tall] - 1}).climb((tall,)), tall


def claimed(rules: Rules) -> tuple[State, int]:
    """The first player claimed this column, and it is their turn again."""
    climbed, column = at_the_top(rules)
    return climbed.stop()._replace(turns=0), column


def beside_a_claim(state: State, column: int) -> RacePlay:
    """A claimed column's safe sum, and another that starts at the bottom."""
    return _played(state, column, next(each for each in _columns(state.rules) if each != column))


def bust(rules: Rules) -> RacePlay | None:
    """By a roll that splits only one way, if these rules let anyone bust."""
    for state in _risky_positions(rules):
        rolls: list[Roll] = [(most, most, most, last) for most, last in product(FACES, FACES)]
        if busts := [roll for roll in rolls if not state.options(roll)]:
            roll = max(busts, key=lambda roll: (obstacles(state, *splits(roll)).count(None), len(set(roll))))
            return Play.of(state, roll, BUST)
    return None


def obstacles(state: State, sums: Pair) -> tuple[str | None, str | None]:
    """What blocks each sum, if they are played in turn."""
    first, second = sums
    why = state.obstacle(first)
    return why, (state if why else state.climb((first,))).obstacle(second)


def _risky_positions(rules: Rules) -> Iterator[State]:
    top = rules.tops[EVEN_COLUMN]
    nearly_there = _position(rules, {EVEN_COLUMN: top - 1})
    if not rules.one_roll:
        if rules.markers <= MOST_CLIMBERS:
            columns = _columns(rules)[: rules.markers]
            yield _position(rules, {columns[0]: min(1, rules.tops[columns[0]] - 1)}).climb(tuple(columns))
        yield nearly_there.climb((EVEN_COLUMN,))
    if rules.columns_to_win > 1:
        yield _position(rules, {}, {EVEN_COLUMN: top})._replace(claimed=frozenset({EVEN_COLUMN}))
    yield nearly_there


def _columns(rules: Rules) -> list[int]:
    return sorted(FAVOURITES, key=lambda column: -min(rules.tops[column], TALL_ENOUGH))


def _played(state: State, first: int, second: int) -> RacePlay:
    low, high = sorted((first, second))
    return Play.of(state, (*pair_for(low), *pair_for(high)), Move((low, high), stop=state.rules.one_roll))


def _position(rules: Rules, *saved: Mapping[int, int]) -> State:
    """With the first players' shapes at these rows."""
    return State(rules, (*map(rows_of, saved), *rules.start().saved[len(saved) :]))
