from kit.engine.dice import throw
from kit.engine.practice import PAPER_ROUND, Kind, Problem
from kit.engine.rules import Play
from kit.page import parts


def count_on(deal):
    lead_up, state = deal.position()
    roll = throw(state.dice, deal.rng)
    play = Play.of(state, roll, *state.moves(roll))
    facts = {"start": state.squares[0], "square": play.move}
    return Problem((state.squares[0], roll), facts, [parts.dice_figure(roll, deal.say)], lead_up, [play])


KINDS = (Kind(PAPER_ROUND, count_on),)
LEVELS = dict.fromkeys((1, 2, 3), (PAPER_ROUND,))
STAND_INS = dict.fromkeys(LEVELS, ())


def instructions(rules, say):
    return []
