"""What many kinds of problem share. Each position is reached by legal play."""

from collections.abc import Sequence
from random import Random

from kit.engine.rules import Play
from kit.games.digits.plays import SPECIAL, roll_for
from kit.games.digits.rules import Rules
from kit.games.digits.types import DigitsDeal, DigitsPlay
from kit.page.blocks import Figure, Text
from kit.pictures import elements


def whose_shapes(deal: DigitsDeal) -> list[Text | Figure]:
    names = enumerate(("you", "other"))
    return [each for n, who in names for each in (elements.mark_figure(n, deal.say), Text(deal.words(who)))]


def what_wins(deal: DigitsDeal) -> list[Text | Figure]:
    return [Text(deal.words("goal"))]


BOTH_REMINDERS = (whose_shapes, what_wins)


def taking(rules: Rules, mine: Sequence[int], theirs: Sequence[int]) -> list[DigitsPlay]:
    """The players take these in turn. The plays stop short if one of them wins."""
    state, plays = rules.start(), list[DigitsPlay]()
    for turn in range(len(mine) + len(theirs)):
        number = (mine, theirs)[turn % 2][turn // 2]
        plays.append(Play.of(state, roll_for(rules, number), number))
        state = plays[-1].after
        if state.winners:
            break
    return plays


def line_within(rules: Rules, number: int, shown: Sequence[int], rng: Random) -> list[int]:
    """Some of the squares shown that would win with this one, or none."""
    others = frozenset(shown) - {number, SPECIAL}
    parts = [part for track in rules.tracks_through[number] if len(part := track & others) >= rules.length - 1]
    return rng.sample(sorted(rng.choice(parts)), rules.length - 1) if parts else []
