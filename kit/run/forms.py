"""The register as plain data, from which a front end can build its forms."""

from collections.abc import Iterable
from typing import Any

from kit.engine.arithmetic import WithArithmetic, faces_text
from kit.engine.options import Option, Usual, choices
from kit.games import all_games
from kit.inputs.settings import VARIANT
from kit.inputs.values import Names
from kit.maths.making import Maths
from kit.run.commands import Material
from kit.shipped import BUILT_IN
from kit.teaching.game import AnyGame
from kit.teaching.topic import usual_first
from kit.wording.folders import LANGUAGE_NAMES, languages_in

LEFT_ALONE = {"faces": faces_text(Maths.die), "lowest": Maths.lowest}  # What counts while these rules are not set.


def described(material: Material) -> dict[str, Any]:
    return {
        "name": material.name,
        "label": material.label,
        "summary": material.summary,
        "is_set": material.is_set,
        "by_day": material.by_day,
        "reads_examples": material.reads_examples,
        "is_by_skill": material.is_by_skill,
        "games": {
            game.name: _fields(material, game)
            for game in all_games().values()
            if game.has("slides") or not material.by_day
        },
    }


def _fields(material: Material, game: AnyGame) -> list[dict[str, Any]]:
    """Each option that the material takes with this game."""
    in_view = ("make", VARIANT.name, game.strategy.SIZES.option if game.strategy.SIZES else None)
    of_rules = {"family": "rules", "private": False, "lasts_the_week": True}
    fields: list[dict[str, Any]] = [
        _field(game, each)
        | of_rules
        | {"in_view": each.name in in_view and not material.by_day}
        | beside_a_formula(game, each.name)
        for each in (VARIANT, *material.game_options(game).values())
    ]
    for each in material.settings.values():
        traits: dict[str, Any] = {"family": each.family, "in_view": each.in_view, "private": each.is_private}
        traits["lasts_the_week"] = each.lasts_the_week
        if material.is_by_skill and each.name == "kind":
            traits["choices"] = choices(worksheet_kinds())
        fields.append(_field(game, each) | traits | ({"default": each.usual()} if each.usual else {}))
    return fields


def beside_a_formula(game: AnyGame, name: str) -> dict[str, Any]:
    """How a rule stands to the formula. A formula's own rules say which week is meant, so a form keeps them itself."""
    rules = game.rules
    if not issubclass(rules, WithArithmetic) or name not in rules.options():
        return {}
    if name == "make":
        return {"lasts_the_week": False}
    if name in rules.only_with_a_formula:
        unset = {"default": LEFT_ALONE[name]} if name in LEFT_ALONE else {}
        return {"with_formula": True, "lasts_the_week": False} | unset
    if name in rules.only_without_a_formula:
        return {"with_formula": False}
    return {"follows_formula": True} if isinstance(rules.options()[name].default, Usual) else {}


def _field(game: AnyGame, option: Option) -> dict[str, Any]:
    labels = choices_of(game, option)
    return option.field() | ({"choices": choices(labels)} if labels or option.values.control == Names.control else {})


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
    return _labelled(names)


def worksheet_kinds() -> dict[Any, str]:
    from kit.skills.lineups import GAME, KINDS

    return _labelled([*KINDS, GAME])


def _labelled(names: Iterable[str]) -> dict[Any, str]:
    return {name: name.replace("-", " ").capitalize() for name in names}
