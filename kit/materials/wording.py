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
    return under(rules, language_for(code, own), game)


def language_for(code: str, own: Path | Sequence[Source] | None) -> Language:
    """With the templates that any game brings."""
    return language(code, own, [each.own_templates for each in all_games().values() if each.own_templates])


def under(rules: AnyRules, found: Language, game: AnyGame) -> Wording:
    """The game's wording in a language that is already loaded."""
    facts = {name.replace("-", "_"): value for name, value in rules.chosen().items()}
    return Wording(found, game.name, {"rules": facts})
