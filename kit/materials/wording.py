"""A game's wording, with its rules as facts."""

from pathlib import Path

from kit.engine.game import Game
from kit.engine.rules import BaseRules
from kit.games import all_games
from kit.wording.language import Wording, language


def wording_for(game: Game, rules: BaseRules, code: str = "en", own: Path | None = None) -> Wording:
    folders = tuple(filter(None, (each.own_templates for each in all_games().values())))
    chosen = {name.replace("-", "_"): value for name, value in rules.chosen().items()}
    return Wording(language(code, own, folders), game.name, {"rules": chosen})
