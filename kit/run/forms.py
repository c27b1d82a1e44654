"""The register as plain data, from which a front end can build its forms."""

from typing import Any

from kit.engine.options import Option, choices
from kit.games import all_games
from kit.run.commands import VARIANT, Material
from kit.teaching.game import BUILT_IN, AnyGame
from kit.teaching.topic import kinds_of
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
    """Each option that the material takes with this game. Some choices are known only once the game is."""
    names = {
        VARIANT.name: list(game.variants),
        "kind": list(kinds_of(game)) if game.has("practice") else [],
    }
    labels = {option: {name: name.replace("-", " ").capitalize() for name in each} for option, each in names.items()}
    labels["lang"] = {code: LANGUAGE_NAMES.get(code, code) for code in languages_in(BUILT_IN)}
    in_view = (VARIANT.name, game.strategy.SIZES.option if game.strategy.SIZES else None)
    of_rules = {"private": False, "lasts_the_week": True}
    fields: list[dict[str, Any]] = [
        each.field() | {"family": "rules", "in_view": each.name in in_view and not material.by_day} | of_rules
        for each in (VARIANT, *material.game_options(game).values())
    ]
    for each in material.settings.values():
        traits = {"family": each.family, "in_view": each.in_view, "private": each.is_private}
        traits["lasts_the_week"] = each.lasts_the_week
        fields.append(each.field() | traits | ({"default": each.usual()} if each.usual else {}))
    for field in fields:
        if field["name"] in labels:
            field["choices"] = choices(labels[field["name"]])
        if field["name"] == VARIANT.name:
            field["choices"] = [each | {"help": _changes(game, each["value"])} for each in field["choices"]]
    return fields


def _changes(game: AnyGame, variant: str) -> str:
    """What a variant does, in the words of the rules that it sets."""

    def told(rule: Option, value: object) -> str:
        names = {each["value"]: each["label"] for each in rule.field().get("choices", [])}
        return rule.meaning if value is True else f"{rule.label}: {str(names.get(value, value)).lower()}."

    return " ".join(told(game.rules.options()[name], value) for name, value in game.variants[variant].items())
