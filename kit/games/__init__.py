"""Finds the games. Every folder here that declares a `GAME` is one."""

import re
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from kit.errors import BadInput, suggestion
from kit.messages import Message, Value
from kit.teaching.game import AnyGame

DEFAULT_BOARD = "race"


@cache
def all_games() -> Mapping[str, AnyGame]:
    games = (import_module(f"{__name__}.{folder.name}").GAME for folder in iter_modules(__path__) if folder.ispkg)
    return {game.name: game for game in sorted(games, key=lambda game: game.name)}


def known_game(text: str) -> AnyGame | None:
    """The game with this name or title, however it is spaced or capitalised."""
    return next((g for g in all_games().values() if _letters(text) in (_letters(g.name), _letters(g.title))), None)


def find_game(text: object) -> AnyGame:
    if not isinstance(text, str):
        raise BadInput("games.not_a_name", "game", given=text, games=[Value("game", name) for name in all_games()])
    if game := known_game(text):
        return game
    raise BadInput("games.unknown", "game", given=text, remedy=game_suggestion(text))


def game_suggestion(text: str) -> Message:
    from difflib import get_close_matches

    titles = {game.title.lower(): game.name for game in all_games().values()}
    near = get_close_matches(text[:60].lower(), titles, n=1) or [
        t for t in titles if text and text.lower() in t.split()
    ]
    return suggestion(titles[near[0]] if near else text, all_games())


def _letters(text: str) -> str:
    return re.sub(r"[\s_-]", "", text.lower())
