from itertools import islice

from kit.engine.strategy import play_out
from kit.page import art, parts
from kit.page.blocks import Figure, Text
from kit.page.shapes import row

from . import GAME


def lessons(rules):
    return []


def shown(play):
    return set()


def invent(rules, rng):
    return list(islice(play_out(GAME, rules, rng), 4))


def legend(story):
    return parts.players_legend(story.names, story.say)


def roll_figure(state, roll, say):
    return parts.dice_figure(roll, say)


def position(state, story):
    return Figure(row(art.writing_box(12, square) for square in state.squares), str(state.squares))


def explain(play, story):
    return [Text(story.say("example.lands", square=play.move))], position(play.after, story)
