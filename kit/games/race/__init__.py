from collections.abc import Mapping

from kit.engine.game import Changes
from kit.games.race.questions import Questions
from kit.games.race.rules import Move, Rules, State
from kit.teaching.game import Game


class Race(Game[Rules, State, Move]):
    title = "Race to the Top"
    summary = "Addition and judging risk, for two to four players."
    accent = "#b8431a"
    rules = Rules
    variants: Mapping[str, Changes] = {
        "first-column": {"columns-to-win": 1},
        "one-pair": {"need": "one", "markers": 2},
        "one-roll": {"one-roll": True},
        "jump": {"jump": True},
    }
    advice: Mapping[str, str] = {
        "short": "Choose a greater --height, or more --columns-to-win.",
        "long": "Choose a lower --height, or let --minutes pick one.",
    }
    odds_options = Questions


GAME = Race()
