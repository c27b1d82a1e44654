from kit.pictures.dice import dice_figure

from . import GAME


def variations(rules):
    return GAME.variants


def facts(rules, say):
    return {}


def chart(rules, say):
    return dice_figure(range(1, 7), say)
