from kit.engine.strategy import Sizes

NAME = "counter"
DESCRIPTION = "counts on"
PACE = 10
SIZES = Sizes("post", range(10, 41))


def choose(state, roll, rng):
    return state.moves(roll)[0]


def is_lost(play):
    return False
