from kit.page.blocks import Figure
from kit.pictures import art
from kit.teaching.practice import LEVELS, Lineup
from kit.teaching.week import Day, prompt_from

from .practice import KINDS


def count_on(deal):
    return prompt_from(deal, *KINDS)


def day(**traits):
    sheet, ticket = (dict.fromkeys(LEVELS, Lineup(KINDS * problems)) for problems in (6, 3))
    return Day(sheet, ticket, lambda deal: [count_on(deal)], count_on, count_on, **traits)


DAYS = (day(rules={"post": 10}), day(), day(), day(), day(is_tournament=True))


def board(rules, say, room):
    return Figure(art.sign(rules.post, 48), say("game.title"))
