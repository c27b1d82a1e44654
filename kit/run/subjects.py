"""What a command is about: the game that is named, or else a skill's or the usual one; or an example file."""

import os
from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from kit.errors import BadInput
from kit.games import all_games, find_game, game_suggestion, known_game
from kit.inputs.sources import InputFile, Source, input_file
from kit.run.commands import Material
from kit.run.request import Request
from kit.teaching.game import AnyGame


def with_skills(material: Material, named: object, options: Mapping[str, object]) -> Mapping[str, object]:
    """The options, with any skills that stand in the game's place."""
    if not material.is_by_skill or named is None:
        return options
    skills = [*as_list(named), *as_list(options.get("skill"))]
    return {**options, "skill": skills or None}


def subject_of(material: Material, request: Request, named: object) -> list[AnyGame] | InputFile:
    if material.is_by_skill:
        if request.own_sheet:
            return [find_game(request.own_sheet.skill.game)]
        if not request.skills:
            raise BadInput("skills.needs_one", "skill")
        return [find_game(request.skills[0].game)]
    if named is None and not request.skills:
        if material.is_set and request.config.game:
            return [find_game(request.config.game)]
        if material.for_every_game:
            return list(all_games().values())
        named = material.default_game
    if material.reads_examples and isinstance(named, Source | PathLike):
        return input_file(named)
    if material.reads_examples and isinstance(named, str) and not known_game(named):
        if not Path(named).suffix and not os.path.isfile(named):
            _refuse_a_skill(request, named)
            raise BadInput("terminal.no_game_or_file", "game", name=named, remedy=game_suggestion(named))
        return input_file(named)
    return [game_of(request, named)]


def game_of(request: Request, named: object) -> AnyGame:
    if named is None and request.skills:
        return find_game(("skill" not in request.given and request.config.game) or request.skills[0].game)
    if named is None:
        name, games = request.command.name, list(all_games())
        if "skill" in request.command.settings:
            raise BadInput("terminal.needs_a_game_or_skill", "game", command=name, games=games)
        raise BadInput("terminal.needs_a_game", "game", material=name, games=games)
    if isinstance(named, str) and not known_game(named):
        _refuse_a_skill(request, named)
    return find_game(named)


def _refuse_a_skill(request: Request, name: str) -> None:
    from kit.skills.library import Library

    if "skill" in request.command.settings and Library(request.settings.templates).has(name):
        raise BadInput("terminal.skill_for_a_game", "game", name=name, command=request.command.name)


def as_list(names: object) -> list[object]:
    return [] if names is None else list(names) if isinstance(names, list | tuple) else [names]
