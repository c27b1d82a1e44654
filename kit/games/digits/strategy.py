"""The simulated player of Digits."""

from random import Random

from kit.games.digits.rules import DigitsPlay, Move, Rules, State
from kit.maths.dice import Roll
from kit.maths.grids import Square, Squares
from kit.messages import Message

NAME = "line builder"
DESCRIPTION = Message("digits.strategy")
PACE = 15
SIZES = None


def choose(state: State, roll: Roll, rng: Random) -> Move:
    options = state.options(roll)
    if len(options) < 2:
        return options[0] if options else None
    rules, player = state.rules, state.player
    mine, theirs = state.held[player], state.held[1 - player]

    def appeal(square: Square) -> tuple[bool, bool, int, float]:
        longest = _longest_open_line(rules, square, mine, theirs)
        wins, blocks = longest + 1 >= rules.length, bool(rules.line_through(square, theirs))
        return wins, blocks, longest, rng.random()

    return max(options, key=appeal)


def is_lost(play: DigitsPlay) -> bool:
    return play.move is None


def _longest_open_line(rules: Rules, square: Square, mine: Squares, theirs: Squares) -> int:
    """The most of my squares on any track through this one that I could still win on."""
    near, longest = mine & rules.in_line_with[square], 0
    for track in rules.tracks_through[square]:
        if longest == len(near):  # No track can hold more.
            break
        if (count := len(track & near)) > longest and len(track - theirs) >= rules.length:
            longest = count
    return longest
