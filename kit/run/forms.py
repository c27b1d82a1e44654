"""The register as plain data, from which a front end can build its forms."""

from typing import Any

from kit.engine.options import Option, choices
from kit.games import all_games
from kit.inputs.settings import VARIANT
from kit.inputs.values import Names
from kit.run.commands import Material
from kit.shipped import BUILT_IN
from kit.teaching.game import AnyGame
from kit.teaching.topic import usual_first
from kit.wording.folders import LANGUAGE_NAMES, languages_in


def described(material: Material) -> dict[str, Any]:
    return {
        "name": material.name,
        "label": material.label,
        "summary": material.summary,
        "is_set": material.is_set,
        "by_day": material.by_day,
        "reads_examples": material.reads_examples,
        "games": {
            game.name: _fields(material, game)
            for game in all_games().values()
            if game.has("slides") or not material.by_day
        },
    }


def _fields(material: Material, game: AnyGame) -> list[dict[str, Any]]:
    """Each option that the material takes with this game."""
    in_view = (VARIANT.name, game.strategy.SIZES.option if game.strategy.SIZES else None)
    of_rules = {"private": False, "lasts_the_week": True}
    fields: list[dict[str, Any]] = [
        _field(game, each) | {"family": "rules", "in_view": each.name in in_view and not material.by_day} | of_rules
        for each in (VARIANT, *material.game_options(game).values())
    ]
    for each in material.settings.values():
        traits = {"family": each.family, "in_view": each.in_view, "private": each.is_private}
        traits["lasts_the_week"] = each.lasts_the_week
        fields.append(_field(game, each) | traits | ({"default": each.usual()} if each.usual else {}))
    return fields


def _field(game: AnyGame, option: Option) -> dict[str, Any]:
    labels = choices_of(game, option)
    return option.field() | ({"choices": choices(labels)} if labels or isinstance(option.values, Names) else {})


def choices_of(game: AnyGame, option: Option) -> dict[Any, str]:
    """An option's choices, with their labels. Some are known only once the game is."""
    match option.name:
        case "lang":
            return {code: LANGUAGE_NAMES.get(code, code) for code in languages_in(BUILT_IN)}
        case VARIANT.name:
            names = list(game.variants)
        case "kind":
            names = usual_first(game) if game.has("practice") else []
        case _:
            return {each["value"]: each["label"] for each in option.field().get("choices", [])}
    return {name: name.replace("-", " ").capitalize() for name in names}
