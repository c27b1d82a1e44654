from collections.abc import Mapping

from kit.engine.game import Changes
from kit.games.desk_jogging.rules import Move, Rules, State
from kit.messages import Message
from kit.teaching.game import Game


class DeskJogging(Game[Rules, State, Move]):
    title = "Desk-Jogging"
    summary = "Addition, comparing and running totals, for one to four players."
    accent = "#1f7349"
    rules = Rules
    variants: Mapping[str, Changes] = {"fresh-start": {"after-miss": "reset"}}
    advice: Mapping[str, Message] = {
        "short": Message("desk_jogging.higher_target"),
        "long": Message("desk_jogging.lower_target"),
        "out_of_reach": Message("desk_jogging.within_reach"),
    }


GAME = DeskJogging()
