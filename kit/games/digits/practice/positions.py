"""What many kinds of problem share. Each position is reached by legal play."""

from collections.abc import Callable, Hashable, Sequence
from random import Random

from kit.engine.rules import Play
from kit.engine.steps import Facts
from kit.games.digits.rules import Rules
from kit.games.digits.throws import SPECIAL, roll_for
from kit.games.digits.types import DigitsPlay
from kit.page.blocks import Block
from kit.remembering import remembered
from kit.teaching.practice import Problem


@remembered
def first_play(rules: Rules, number: int) -> DigitsPlay:
    return Play.of(rules.start(), roll_for(rules, number), number)


def about(rules: Rules, number: int, identity: Hashable, facts: Facts, draw: Callable[[], Sequence[Block]]) -> Problem:
    """A problem whose answer is one number of the board."""
    plays = [first_play(rules, number)]
    return Problem(identity, {"number": number, **facts}, draw, number, answers=plays, uses={number})


def no_choice(rules: Rules) -> str | None:
    """Why a kind that turns on a roll's two numbers is unfit, if it is."""
    return None if rules.has_choice else "tens-ones dice make only one number"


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
