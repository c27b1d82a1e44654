from kit.engine.game import Game
from kit.games.race.questions import Questions
from kit.games.race.rules import Rules

GAME = Game(
    package=__name__,
    title="Race to the Top",
    summary="Addition and judging risk, for two to four players.",
    accent="#b8431a",
    rules=Rules,
    variants={
        "first-column": {"columns-to-win": 1},
        "one-pair": {"need": "one", "markers": 2},
        "one-roll": {"one-roll": True},
        "jump": {"jump": True},
    },
    odds_options=Questions,
)
