from itertools import islice
from random import Random

from kit.engine.simulation import play_out
from kit.page.blocks import Figure, Text
from kit.page.shapes import side_by_side
from kit.pictures import art, elements
from kit.pictures.dice import dice_figure

from . import GAME


def ideas(rules):
    return []


def shown(play):
    return set()


def invent(rules, rng):
    return list(islice(play_out(GAME, rules, rng), 4))


def finish(plays, rng):
    return []


def one_turn(rules):
    return invent(rules, Random(0))[:1]


def legend(story):
    return elements.players_legend(story.names, story.say)


def roll_figure(state, roll, say):
    return dice_figure(roll, say)


def position(state, story):
    return Figure(side_by_side(art.writing_box(12, square) for square in state.squares), str(state.squares))


def explain(play, story):
    return [Text(story.say("example.lands", square=play.move))], position(play.after, story)
