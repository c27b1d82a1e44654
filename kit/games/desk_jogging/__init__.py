from collections.abc import Mapping

from kit.engine.game import Changes
from kit.games.desk_jogging.rules import Move, Rules, State
from kit.teaching.game import Game


class DeskJogging(Game[Rules, State, Move]):
    title = "Desk-Jogging"
    summary = "Addition, comparing and running totals, for one to four players."
    accent = "#1f7349"
    rules = Rules
    variants: Mapping[str, Changes] = {"fresh-start": {"after-miss": "reset"}}
    advice: Mapping[str, str] = {
        "short": "Choose a higher --target.",
        "long": "Choose a lower --target, or let --minutes pick one.",
        "out_of_reach": "Choose a lower --target, or try --variant fresh-start with more --rounds.",
    }


GAME = DeskJogging()
