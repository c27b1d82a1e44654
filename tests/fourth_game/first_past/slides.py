from kit.page.blocks import Figure
from kit.pictures import art


def board(rules, say, room):
    return Figure(art.sign(rules.post, 48), say("game.title"))
