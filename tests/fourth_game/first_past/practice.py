from kit.engine.rules import Play
from kit.maths.dice import throw
from kit.pictures import elements
from kit.pictures.dice import dice_figure
from kit.teaching.practice import PAPER_ROUND, Kind, Problem


def count_on(deal):
    lead_up, state = deal.position()
    roll = throw(state.dice, deal.rng)
    play = Play.of(state, roll, *state.moves(roll))
    facts = {"start": state.squares[0], "square": play.move}
    return Problem(
        (state.squares[0], roll),
        facts,
        lambda: [dice_figure(roll, deal.say), elements.box_figure(deal.say, answer=play.move)],
        play.move,
        lead_up,
        [play],
    )


KINDS = (Kind(PAPER_ROUND, "count-on", count_on),)
LEVELS = dict.fromkeys((1, 2, 3), (PAPER_ROUND,) * 6)
STAND_INS = dict.fromkeys(LEVELS, ())


def instructions(rules, say, kinds):
    return []
