"""The game on paper under a teacher's formula. Each turn's dice are already in the formula, so there is no choice."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.engine.rules import Play
from kit.games.digits.plays import line_within
from kit.games.digits.practice import DigitsDeal, window_shape
from kit.games.digits.rules import DigitsPlay, State
from kit.maths.grids import NumberGrid, Square
from kit.maths.making import Working
from kit.maths.numbers import Number

SIDE = 5  # Of the window that the game is played on,
SIDE_WITH_REPEATS = 4  # and on a board where a number may have to be looked for twice.
MOST_UNPLAYED = 3


class WorkedRound(NamedTuple):
    window: NumberGrid
    plays: Sequence[DigitsPlay]
    workings: Sequence[Working]  # Of those plays, and of the turns that are printed after the game has ended.


def worked_round(deal: DigitsDeal, turns: int) -> WorkedRound | None:
    """A game in part of the board, where each number takes the first free square that shows it."""
    rules, rng = deal.rules, deal.rng
    side, last = max(rules.length, SIDE_WITH_REPEATS if rules.board.has_repeats else SIDE), rng.choice(rules.in_order)
    window = rules.board.any_window_with(last, *window_shape(deal, side, side, least=rules.length), rng)
    if not (line := line_within(rules, last, window.squares, rng)):
        return None
    turns = min(turns, len(window.squares))
    shown, plays, state, winner = list[Working](), list[DigitsPlay](), rules.start(), rng.randrange(2)
    spare_turns = rng.randint(0, max(turns // 2 - rules.length, 0))  # On which the winner plays off the line.
    while not state.ending and len(plays) < turns:
        firsts = _first_free_squares(state, window)
        in_line = [each for each in firsts if each in (*line, last)]
        others = [each for each in firsts if each not in in_line]
        is_spare = state.player == winner and spare_turns > 0 and (len(in_line) == 1 or rng.random() < 0.5)
        spare_turns -= is_spare
        square = rng.choice((in_line if state.player == winner and not is_spare else others) or firsts)
        shown.append(_any_working(deal, square.number, shown))
        plays.append(Play.of(state, shown[-1].dice, square))
        state = plays[-1].after
    if not state.winners or turns - len(plays) > MOST_UNPLAYED:
        return None
    for square in rng.sample([each for each in window.squares if each not in state.taken], turns - len(plays)):
        shown.append(_any_working(deal, square.number, shown))
    return WorkedRound(window, plays, shown)


def _first_free_squares(state: State, window: NumberGrid) -> list[Square]:
    firsts: dict[Number, Square] = {}
    for square in window.squares:
        if square not in state.taken:
            firsts.setdefault(square.number, square)
    return list(firsts.values())


def _any_working(deal: DigitsDeal, number: Number, shown: Sequence[Working]) -> Working:
    """One that the round has not had, if there is one."""
    ways = deal.maths.ways_to_make(number)
    some = deal.rng.sample(ways, min(len(ways), len(shown) + 1))
    return next((each for each in some if each not in shown), some[0])
