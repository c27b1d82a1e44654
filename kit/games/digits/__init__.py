from collections.abc import Mapping

from kit.engine.game import Changes
from kit.games.digits.rules import Move, Rules, State
from kit.messages import Message
from kit.teaching.game import Game


class Digits(Game[Rules, State, Move]):
    title = "Digits Three in a Row"
    summary = "Place value on a 100-board, for two players."
    accent = "#17639c"
    rules = Rules
    variants: Mapping[str, Changes] = {
        "tens-and-ones": {"dice": "tens-ones"},
        "four-in-a-row": {"length": 4},
        "any-line": {"line": "any"},
        "six-sided": {"dice": "six"},
    }
    advice: Mapping[str, Message] = dict.fromkeys(("long", "out_of_reach"), Message("digits.shorter_line"))


GAME = Digits()
