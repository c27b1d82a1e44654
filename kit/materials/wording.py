"""A game's wording, with its rules as facts."""

from collections.abc import Sequence
from pathlib import Path

from kit.engine.rules import AnyRules
from kit.games import all_games
from kit.inputs.sources import Source
from kit.teaching.game import AnyGame
from kit.wording.language import Language, Wording, language


def wording_for(
    game: AnyGame, rules: AnyRules, code: str = "en", own: Path | Sequence[Source] | None = None
) -> Wording:
    folders = tuple(filter(None, (each.own_templates for each in all_games().values())))
    return _with_rules(language(code, own, folders), game.name, rules)


def under(rules: AnyRules, say: Wording) -> Wording:
    """The same wording, for other rules."""
    return _with_rules(say.language, say.game, rules)


def _with_rules(found: Language, game: str, rules: AnyRules) -> Wording:
    return Wording(found, game, {"rules": {name.replace("-", "_"): value for name, value in rules.chosen().items()}})
