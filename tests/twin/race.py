"""Race to the Top under a formula. Markers and saved progress are tables of levels, by column."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from tests.twin.dice import Dice
from tests.twin.formula import Refused

BUST = (), False


class Race:
    def __init__(
        self,
        players=2,
        height=6,
        columns_to_win=None,
        markers=3,
        need="both",
        one_roll=False,
        jump=False,
        claimed="safe",
        **rules,
    ):
        self.dice = Dice(**rules)
        self.players, self.markers, self.need = players, markers, need
        self.one_roll, self.jump, self.claimed = one_roll, jump, claimed
        if len(self.dice.letters) > 2:
            raise Refused("letters")

        self.columns = self.dice.numbers
        count = len(self.columns)
        if not 3 <= count <= 21:
            raise Refused("few" if count < 3 else "many")
        self.dice.check_lengths(self.columns)
        if markers > count:
            raise Refused("markers")
        self.tops = dict(zip(self.columns, _heights(height, count), strict=True))

        claimable = count - 1 if (claimed, need) == ("closed", "both") else count
        allowed = [to_win for to_win in range(1, count + 1) if players * (to_win - 1) < claimable]
        self.to_win = columns_to_win or min(3, max(allowed))
        if self.to_win not in allowed:
            raise Refused("columns-to-win")

        self.rolls = self.dice.rolls(2 * len(self.dice.letters))
        self.splits = cache(self._splits)

    def _splits(self, roll):
        """Each pair of numbers that a roll's two groups make, both ways round. Each group must make one."""
        pairs = set()
        for chosen in combinations(range(len(roll)), len(roll) // 2):
            first = tuple(die for n, die in enumerate(roll) if n in chosen)
            second = tuple(die for n, die in enumerate(roll) if n not in chosen)
            pairs.update(product(self.dice.makes(first), self.dice.makes(second)))
        return pairs

    def start(self):
        return Position(self, [{}] * self.players, {})

    def claimed_by(self, saved):
        return [column for column in self.columns if saved.get(column) == self.tops[column]]

    def step(self, markers, column, mine, others):
        """The markers after one number is played, or None if it cannot be."""
        if any(saved.get(column) == self.tops[column] for saved in [mine, *others]):
            return markers if self.claimed == "safe" else None
        if markers.get(column) == self.tops[column] or (column not in markers and len(markers) == self.markers):
            return None
        level = markers.get(column, mine.get(column, 0)) + 1
        while self.jump and any(saved.get(column) == level for saved in others):
            level += 1
        return {**markers, column: level}

    def plays(self, roll, markers, mine, others):
        """Each legal play, and the markers after it."""
        return self.plays_among(self.splits(tuple(sorted(roll))), markers, mine, others)

    def plays_among(self, pairs, markers, mine, others):
        plays = {}
        for first, second in pairs:
            once = self.step(markers, first, mine, others)
            twice = None if once is None else self.step(once, second, mine, others)
            if twice is not None:
                plays[tuple(sorted([first, second]))] = twice
            elif once is not None and self.need == "one":
                plays[(first,)] = once
        return plays

    def offers(self):
        """How many rolls can make each column's number."""
        offers = Counter()
        for roll, ways in self.rolls.items():
            for column in {n for pair in self.splits(roll) for n in pair}:
                offers[column] += ways
        return offers

    def surviving(self, markers, mine, others):
        return sum(ways for roll, ways in self.rolls.items() if self.plays(roll, markers, mine, others))

    def surviving_low_down(self, on, taken=()):
        """The rolls that do not bust, with markers far below their tops and some columns claimed."""
        far_below, claims = dict.fromkeys(self.columns, -10), {column: self.tops[column] for column in taken}
        return self.surviving({column: far_below[column] for column in on}, far_below, [claims])

    def turn_value(self):
        """The squares that the best play saves on a game's first turn, on average."""

        @cache
        def rolling(held):
            total = 0
            for roll, ways in self.rolls.items():
                total += ways * max(map(best, self.plays(roll, dict(held), {}, []).values()), default=0)
            return Fraction(total, self.rolls.total())

        def best(markers):
            stopping = sum(markers.values())
            return stopping if self.one_roll else max(stopping, rolling(frozenset(markers.items())))

        return rolling(frozenset())


class Position(NamedTuple):
    game: Race
    saved: list
    markers: dict
    player: int = 0

    @property
    def dice_to_roll(self):
        return 2 * len(self.game.dice.letters)

    @property
    def winners(self):
        """None while the game goes on."""
        return [n for n, saved in enumerate(self.saved) if len(self.game.claimed_by(saved)) >= self.game.to_win] or None

    @property
    def mine(self):
        return self.saved[self.player]

    @property
    def others(self):
        return [saved for n, saved in enumerate(self.saved) if n != self.player]

    def plays(self, roll):
        return self.game.plays(roll, self.markers, self.mine, self.others)

    def moves(self, roll):
        """A move is the numbers that are played, and whether the player then stops. A bust plays none."""
        return [(play, stop) for play in sorted(self.plays(roll)) for stop in {True, self.game.one_roll}] or [BUST]

    def after(self, roll, move):
        (play, stop), saved, following = move, list(self.saved), (self.player + 1) % len(self.saved)
        if move == BUST:
            return Position(self.game, saved, {}, following)
        markers = self.plays(roll)[play]
        if not stop:
            return self._replace(markers=markers)
        saved[self.player] = self.mine | markers
        return Position(self.game, saved, {}, following)


def _heights(height, count):
    if height == "pyramid":
        return [3 + 2 * min(n, count - 1 - n) for n in range(count)]
    heights = [int(one) for one in str(height).split(",")]
    if len(heights) not in (1, count):
        raise Refused("height")
    return heights * count if len(heights) == 1 else heights
