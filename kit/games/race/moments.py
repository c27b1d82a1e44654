"""The rolls and positions that the rule cards and the guide show. The engine plays each, so they suit any rules."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import product

from kit.engine.rules import Play
from kit.games.race.rolls import making_nothing, telling_rolls
from kit.games.race.rules import BUST, Move, RacePlay, Rows, Rules, State, Sums
from kit.maths.dice import Roll
from kit.maths.formulas import Term
from kit.maths.making import Split, Working
from kit.maths.numbers import Number
from kit.page.shapes import digits_width

FAVOURITES = (1, -2, 2, -1, 0)  # The columns to show, by their distance from the middle one: 8, 5, 9, 6 and 7.
APART = 3.5  # Dice that differ by about this much are easy to tell apart.
TALL_ENOUGH = 4  # To jump, and still be under the top.
TWO_PAST_A_SHAPE = 3  # Squares.
MOST_CLIMBERS = 3  # That fit in one picture.
FEW_SPLITS = 6  # So many can be listed.
SHORT = digits_width("100")  # Longer numbers leave little room for several columns in a picture.


def split_into(rules: Rules, sums: Sums) -> Split:
    """Dice that make these two sums: 1 + 4 and 2 + 6, for 5 and 8."""

    def unclear(working: Working) -> float:
        return abs(working.dice[-1] - working.dice[0] - APART) + (APART if 0 in working.dice else 0)

    low, high = (min(rules.maths.ways_to_make(column), key=unclear) for column in sorted(sums))
    return low, high


def each_choice(rules: Rules) -> list[Working]:
    """A working for each recipe that makes any number. As many as can be have the same dice."""
    maths = rules.maths
    by_telling = sorted(product(*maths.dice), key=lambda dice: (min(dice) < 2, len(set(dice)) < len(dice), sum(dice)))
    found: dict[Term, Working] = {}
    for workings in sorted(map(maths.as_they_lie, by_telling), key=lambda each: -len({one.number for one in each})):
        for working in workings:
            found.setdefault(working.recipe, working)
    return [found[recipe] for recipe in dict.fromkeys(maths.formula.recipes) if recipe in found]


def sample_split(rules: Rules) -> Split:
    """The split that the rule card, the scoresheet and the guide all begin with."""
    return split_into(rules, tuple(_favourites(rules)[:2]))


def sample_roll(rules: Rules) -> Roll:
    low, high = sample_split(rules)
    return tuple(sorted(low.dice + high.dice))


def easily_overlooked(rules: Rules) -> Roll:
    """A roll that makes two equal sums, though it is not two equal pairs: 4, 5, 5 and 6."""
    doubled = [roll for roll in telling_rolls(rules.maths) if any(low == high for low, high in rules.splits(roll))]
    return max(doubled, key=lambda roll: (len(rules.splits(roll)) <= FEW_SPLITS, len(set(roll)) > len(roll) // 2, roll))


def climb(rules: Rules) -> RacePlay:
    """Two sums: one from the bottom, and one from the roller's shape, which jumps if the rules do."""
    tall, other = _columns(rules)[:2]
    under_the_top = range(1, rules.tops[tall])
    jumped = under_the_top[:2][-1] if rules.jump and under_the_top else 0
    mine = 1 if under_the_top and jumped != 1 else 0
    return _played(_position(rules, {tall: mine}, {tall: jumped}), other, tall)


def twice(rules: Rules) -> RacePlay | None:
    """Two equal sums, from the bottom."""
    tall = _columns(rules)[0]
    return _played(rules.start(), tall, tall) if rules.tops[tall] > 1 else None


def twice_past_a_shape(rules: Rules) -> RacePlay | None:
    """Two equal sums, past a shape on the bottom square: the roller's own, or another's where the rules jump it."""
    tall = _columns(rules)[0]
    saved = ({}, {tall: 1}) if rules.jump else ({tall: 1},)
    return _played(_position(rules, *saved), tall, tall) if rules.tops[tall] >= TWO_PAST_A_SHAPE else None


def at_the_top(rules: Rules) -> tuple[State, Number]:
    """A position whose roller has just climbed to the top of a column; and that column."""
    tall = _columns(rules)[0]
    return _position(rules, {tall: rules.tops[tall] - 1}).climb((tall,)), tall


def claimed(rules: Rules) -> tuple[State, Number]:
    """A position in which the first player has claimed a column and rolls again; and that column."""
    climbed, column = at_the_top(rules)
    return climbed.stop()._replace(turns=0), column


def beside_a_claim(state: State, column: Number) -> RacePlay:
    """A claimed column's safe sum, and another that starts at the bottom."""
    return _played(state, column, next(each for each in _columns(state.rules) if each != column))


def bust(rules: Rules) -> RacePlay | None:
    """A bust, if these rules let anyone bust. Its roll splits only one way, or else as few as can be."""
    nothing = making_nothing(rules.maths)
    if not (nothing and rules.one_roll) and (blocked := _blocked(rules)):
        return blocked
    return Play.of(rules.start(), nothing, BUST) if nothing else None


def _blocked(rules: Rules) -> RacePlay | None:
    nearly_alike = product(reversed(rules.maths.die), repeat=2)
    rolls = [(*[most] * (len(rules.dice) - 1), last) for most, last in nearly_alike]
    for state in _risky_positions(rules):
        if busts := [roll for roll in rolls if rules.splits(roll) and not state.options(roll)]:
            return Play.of(state, max(busts, key=partial(_clearness, state)), BUST)
    return None


def _clearness(state: State, bust: Roll) -> tuple[int, ...]:
    """A bust is clearest with few splits, and where one of the two sums could have been played."""
    splits = state.rules.splits(bust)
    return -len(splits), obstacles(state, splits[0]).count(None), len(set(bust))


def obstacles(state: State, sums: Sums) -> tuple[str | None, str | None]:
    """What blocks each sum, if they are played in turn."""
    first, second = sums
    why = state.obstacle(first)
    return why, (state if why else state.climb((first,))).obstacle(second)


def _risky_positions(rules: Rules) -> Iterator[State]:
    """Positions from which a roll may bust, with the most usual first."""
    column = min(_favourites(rules), key=lambda each: each not in rules.doubles)
    top = rules.tops[column]
    nearly_there = _position(rules, {column: top - 1})
    if not rules.one_roll:
        if rules.markers <= MOST_CLIMBERS:
            columns = _columns(rules)[: rules.markers]
            yield _position(rules, {columns[0]: min(1, rules.tops[columns[0]] - 1)}).climb(tuple(columns))
        yield nearly_there.climb((column,))
    if rules.columns_to_win > 1:
        yield _position(rules, {}, {column: top})._replace(claimed=frozenset({column}))
    yield nearly_there


def _favourites(rules: Rules) -> list[Number]:
    """All the columns, the best to show first. After the favourites, they go outwards. Long numbers are last."""
    by_distance = {place - len(rules.columns) // 2: column for place, column in enumerate(rules.columns)}
    order = dict.fromkeys([*FAVOURITES, *sorted(by_distance, key=abs)])
    columns = [by_distance[distance] for distance in order if distance in by_distance]
    return sorted(columns, key=lambda column: max(digits_width(rules.maths.written(column)), SHORT))


def _columns(rules: Rules) -> list[Number]:
    """The favourites, with those that are tall enough first."""
    return sorted(_favourites(rules), key=lambda column: -min(rules.tops[column], TALL_ENOUGH))


def _played(state: State, *sums: Number) -> RacePlay:
    low, high = split_into(state.rules, sums)
    return Play.of(state, low.dice + high.dice, Move((low.number, high.number), stop=state.rules.one_roll))


def _position(rules: Rules, *saved: Mapping[Number, int]) -> State:
    """A position with the first players' shapes at these rows."""
    return State(rules, (*map(Rows.of, saved), *rules.start().saved[len(saved) :]))
