from kit.engine.rules import Play
from kit.maths.dice import throw
from kit.pictures import elements
from kit.pictures.dice import dice_figure
from kit.teaching.practice import Problem, task


@task()
def paper_round(deal):
    lead_up, state = deal.position()
    roll = throw(state.dice, deal.rng)
    play = Play.of(state, roll, *state.moves(roll))
    facts = {"start": state.squares[0], "square": play.move}
    return Problem(
        deal,
        (state.squares[0], roll),
        facts,
        lambda: [dice_figure(roll, deal.say), elements.box_figure(deal.say, answer=play.move)],
        play.move,
        lead_up,
        [play],
    )
