"""The simulated player of Digits."""

from random import Random

from kit.games.digits.rules import DigitsPlay, Move, State
from kit.maths.dice import Roll
from kit.maths.grids import Square
from kit.messages import Message

NAME = "line builder"
DESCRIPTION = Message("digits.strategy")
PACE = 15
SIZES = None


def choose(state: State, roll: Roll, rng: Random) -> Move:
    options = state.options(roll)
    if len(options) < 2:
        return options[0] if options else None
    needed, (bit_of, through) = state.rules.length - 1, state.rules.tracks_in_bits
    mine, theirs = (sum(map(bit_of.__getitem__, state.held[player])) for player in (state.player, 1 - state.player))

    def appeal(square: Square) -> tuple[bool, bool, int, float]:
        """`longest` is the most of my squares on any track through this one that I could still win on."""
        in_line, tracks = through[square]
        longest, most = 0, (in_line & mine).bit_count()
        for track, spare in tracks:
            if longest == most:  # No track can hold more.
                break
            if (count := (track & mine).bit_count()) > longest and (track & theirs).bit_count() <= spare:
                longest = count
        blocks = False
        if (in_line & theirs).bit_count() >= needed:
            for track, _ in tracks:
                blocks = blocks or (track & theirs).bit_count() >= needed
        return longest >= needed, blocks, longest, rng.random()

    return max(options, key=appeal)


def is_lost(play: DigitsPlay) -> bool:
    return play.move is None
