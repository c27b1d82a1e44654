from kit.engine.game import Game
from kit.games.digits.rules import Rules

GAME = Game(
    package=__name__,
    title="Digits Three in a Row",
    summary="Place value on a 100-board, for two players.",
    accent="#17639c",
    rules=Rules,
    variants={
        "tens-and-ones": {"dice": "tens-ones"},
        "four-in-a-row": {"length": 4},
        "any-line": {"line": "any"},
        "six-sided": {"dice": "six"},
    },
)
