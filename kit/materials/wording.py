"""A game's wording, with its rules and its maths as facts."""

from collections.abc import Sequence
from pathlib import Path

from kit.engine.rules import AnyRules
from kit.games import all_games
from kit.inputs.sources import Source
from kit.maths.dice import sort_of
from kit.maths.making import Maths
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
    return Wording(found, game.name, {"rules": rules.as_facts(), "maths": _about(rules.maths)}, rules.maths.notation)


def _about(maths: Maths) -> dict[str, object]:
    """What any phrase may know of the dice, and of what they make."""
    example = maths.example
    return {
        "formula": maths.formula.written,
        "letters": list(maths.formula.letters),
        "choices": len(maths.formula.recipes),
        "is_sum": maths.is_written("a + b"),
        "die": sort_of(maths.die),
        "faces": list(maths.die),
        "faces_are_a_run": maths.die[-1] - maths.die[0] == len(maths.die) - 1,
        "count": len(maths.numbers),
        "lowest": maths.numbers[0],
        "highest": maths.numbers[-1],
        "example": {"dice": list(example.dice), "working": str(example), "number": example.number},
    }
