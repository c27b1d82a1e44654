from kit.pictures import elements

from . import GAME


def variations(rules):
    return GAME.variants


def facts(rules, say):
    return {}


def chart(rules, say):
    return elements.dice_figure(range(1, 7), say)
