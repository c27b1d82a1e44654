"""The rules again, slowly and obviously, straight from their wording. These share no code with the engine."""

from functools import cache
from itertools import pairwise, permutations, product


@cache
def cells(rules):
    """The row and column of each number, lowest first, on a Digits board that has no number twice."""
    return {square.number: (square.row, square.column) for square in sorted(rules.board.squares)}


def is_line(rules, numbers):
    return are_in_line(rules, map(cells(rules).get, numbers))


def are_in_line(rules, places):
    steps = [(r2 - r1, c2 - c1) for (r1, c1), (r2, c2) in pairwise(sorted(places))]
    down, across = steps[0]
    if any(r * across != c * down for r, c in steps):
        return False
    square_on = 0 in (down, across) or abs(down) == abs(across)
    return {"any": True, "gaps": square_on, "adjacent": all(max(r, abs(c)) == 1 for r, c in steps)}[rules.line]


def race_step(state, markers, column):
    """The markers after one sum is played, or None if it is not playable."""
    rules, mine = state.rules, state.saved[state.player]
    if column in state.claimed:
        return markers if rules.claimed == "safe" else None
    if markers.get(column) == rules.tops[column] or (column not in markers and len(markers) == rules.markers):
        return None
    level = markers.get(column, mine[column]) + 1
    while rules.jump and level in [saved[column] for n, saved in enumerate(state.saved) if n != state.player]:
        level += 1
    return {**markers, column: level}


def added_in_pairs(a, b, c, d):
    return a + b, c + d


def race_plays(state, roll, markers=None, make=added_in_pairs):
    """Each legal play, and the markers after it. `make` gives the two numbers of the dice in one order."""
    markers = dict(state.climbers) if markers is None else markers
    plays = {}
    for first, second in {make(*dice) for dice in permutations(roll)} - {None}:
        once = race_step(state, markers, first)
        twice = None if once is None else race_step(state, once, second)
        if twice is not None:
            plays[tuple(sorted((first, second)))] = twice
        elif once is not None and state.rules.need == "one":
            plays[(first,)] = once
    return plays


def rising_groupings(dice, to_beat):
    found = set()
    for boxes in product(range(4), repeat=4):
        groups = [tuple(sorted(d for d, box in zip(dice, boxes, strict=True) if box == n)) for n in sorted(set(boxes))]
        if all(low < high for low, high in pairwise([to_beat, *map(sum, groups)])):
            found.add(tuple(groups))
    return found
