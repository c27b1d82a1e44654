"""Desk-Jogging under a formula. Dice are faces; sums, scores and the number to beat are what they are worth."""

from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise, product
from typing import NamedTuple

from tests.twin.dice import Dice, number, places_of
from tests.twin.formula import NoNumber, Refused, value


class DeskJogging:
    def __init__(self, players=2, target=None, rounds=15, after_miss="keep", **rules):
        self.dice = Dice(**rules)
        self.players, self.rounds, self.after_miss = players, rounds, after_miss
        self.scale = _scale(self.dice)
        if places_of(self.scale) is None and self.dice.shown_as != "fraction":
            raise Refused("shown-as")
        if not all(self.dice.makes((face,)) for face in self.dice.faces):
            raise Refused("limits")
        self.dice.alike = [self.scale]

        self.most = 4 * max(self.dice.faces) * self.scale
        self.target = 100 * self.scale if target is None else number(target)
        if self.target / self.scale not in range(10, 301):
            raise Refused("target")
        self.dice.check_lengths(n * self.scale for n in range(int(max(self.target, self.most) / self.scale) + 1))
        self.rolls = {count: self.dice.rolls(count) for count in range(1, 5)}

    def start(self):
        return Position(self, [0] * self.players, [0] * self.players)

    def worth(self, dice):
        return sum(dice) * self.scale

    def groupings(self, dice, to_beat):
        """Every way to put four dice in groups whose sums go up from the number to beat."""
        return {groups for groups in _rising(tuple(sorted(dice))) if self.worth(groups[0]) > to_beat}

    def to_beat_after_a_miss(self, to_beat):
        return 0 if self.after_miss == "reset" else to_beat

    def can_still_reach(self, score, to_beat):
        """Whether the score and every sum above the number to beat would come to the target."""
        above = [n * self.scale for n in range(4 * max(self.dice.faces) + 1) if n * self.scale > to_beat]
        return self.after_miss == "reset" or score + sum(above) >= self.target

    def best_turn(self, prize, kept=()):
        """The most that a turn brings on average, where `prize` says what each hand of four brings."""

        @cache
        def holding(kept):
            if len(kept) == 4:
                return prize(kept)
            rolls = self.rolls[4 - len(kept)]
            total = sum(ways * max(holding(hand) for hand in _hands(kept, roll)) for roll, ways in rolls.items())
            return total / rolls.total()

        return holding(tuple(sorted(kept)))

    def score_chance(self, to_beat, kept=()):
        return self.best_turn(lambda hand: Fraction(bool(self.groupings(hand, to_beat))), kept)

    def reach_within(self, rounds):
        """A lone player's best chance of the target in so many rounds."""

        @cache
        def chance(rounds, score, to_beat):
            if score >= self.target or rounds == 0:
                return float(score >= self.target)

            def prize(hand):
                lasts = {self.worth(groups[-1]) for groups in self.groupings(hand, to_beat)}
                if not lasts:
                    return chance(rounds - 1, score, self.to_beat_after_a_miss(to_beat))
                return max(chance(rounds - 1, score + self.worth(hand), last) for last in lasts)

            return self.best_turn(prize)

        return chance(rounds, 0, 0)


class Position(NamedTuple):
    game: DeskJogging
    scores: list
    numbers_to_beat: list
    kept: tuple = ()
    turns: int = 0

    @property
    def player(self):
        return self.turns % self.game.players

    @property
    def to_beat(self):
        return self.numbers_to_beat[self.player]

    @property
    def dice_to_roll(self):
        return 4 - len(self.kept)

    @property
    def winners(self):
        """None while the game goes on."""
        game, scores = self.game, self.scores
        leaders = [player for player, score in enumerate(scores) if score == max(scores)]
        if max(scores) >= game.target:
            return leaders
        if game.rounds:
            is_over = self.turns == game.rounds * game.players
        else:
            is_over = self.turns and not any(map(game.can_still_reach, scores, self.numbers_to_beat))
        if not is_over:
            return None
        return leaders if game.players > 1 else []

    def moves(self, roll):
        """A move is the dice that are kept and, with the last of them, the groups. A miss has none."""
        whole, endings = tuple(sorted(roll)), self.game.groupings(self.kept + roll, self.to_beat) or {()}
        return sorted([(some, ()) for some in keeps(roll) - {whole}] + [(whole, groups) for groups in endings])

    def after(self, _roll, move):
        (keep, groups), game = move, self.game
        if len(self.kept + keep) < 4:
            return self._replace(kept=self.kept + keep)
        scores, to_beat = list(self.scores), list(self.numbers_to_beat)
        scores[self.player] += sum(map(game.worth, groups))
        to_beat[self.player] = game.worth(groups[-1]) if groups else game.to_beat_after_a_miss(self.to_beat)
        return Position(game, scores, to_beat, (), self.turns + 1)


def _scale(dice):
    """The fixed number that the formula multiplies its die by. It must do so whatever the faces are."""
    if len(dice.letters) > 1 or len(dice.choices) > 1:
        raise Refused("scale")
    try:
        worths = [value(dice.choices[0], {dice.letters: face}) for face in range(10 if dice.side_by_side else 101)]
    except NoNumber:
        raise Refused("scale") from None
    if worths[1] <= 0 or any(worth != face * worths[1] for face, worth in enumerate(worths)):
        raise Refused("scale")
    return worths[1]


def keeps(roll):
    """The dice that may be kept from a roll: one or more."""
    return {kept for count in range(1, len(roll) + 1) for kept in combinations(sorted(roll), count)}


@cache
def _hands(kept, roll):
    return {tuple(sorted(kept + more)) for more in keeps(roll)}


@cache
def _rising(dice):
    found = set()
    for boxes in product(range(4), repeat=4):
        groups = [tuple(die for die, box in zip(dice, boxes, strict=True) if box == n) for n in sorted(set(boxes))]
        if all(sum(low) < sum(high) for low, high in pairwise(groups)):
            found.add(tuple(groups))
    return found
