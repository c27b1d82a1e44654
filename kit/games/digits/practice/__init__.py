"""Digits' problems about its lines, and the reminders that stand over them. Those about numbers are in kit/tasks/."""

from kit.games.digits.rules import Move, Rules, State
from kit.page.blocks import Figure, Text
from kit.pictures import elements
from kit.teaching.practice import Deal

DigitsDeal = Deal[Rules, State, Move]


def whose_shapes(deal: DigitsDeal) -> list[Text | Figure]:
    names = enumerate(("you", "other"))
    return [each for n, who in names for each in (elements.mark_figure(n, deal.say), Text(deal.words(who)))]


def what_wins(deal: DigitsDeal) -> list[Text | Figure]:
    return [Text(deal.words("goal"))]
