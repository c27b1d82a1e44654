from kit.engine.game import Game
from kit.games.desk_jogging.rules import Rules

GAME = Game(
    package=__name__,
    title="Desk-Jogging",
    summary="Addition, comparing and running totals, for one to four players.",
    accent="#1f7349",
    rules=Rules,
    variants={"fresh-start": {"after-miss": "reset"}},
)
