"""Reads a request for a worksheet that is no skill's: one from a formula, or from a teacher's file."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import PurePath

from kit.engine.options import option_name
from kit.errors import BadInput
from kit.inputs.settings import SETTINGS, names_in
from kit.inputs.sources import Source, input_file
from kit.messages import Flag
from kit.run.by_skill import FORMULA
from kit.run.commands import CONFIG, Material
from kit.run.request import Request
from kit.run.subjects import as_list, with_skills

IN_A_FILE = ("kind", "count", "regroup")  # Each of a file's runs has its own.


def request_for(material: Material, named: object, options: Mapping[str, object], find_config: bool) -> Request:
    """Beside a skill, a formula is only its game's."""
    given = {option_name(name): value for name, value in options.items() if value is not None}
    names = [each for each in (*as_list(named), *as_list(given.get("skill"))) if each is not None]
    if material.is_by_skill and any(map(_is_a_file, names)):
        return _for_a_file(material, names, given, find_config)
    if material.is_by_skill and "make" in given and not names:
        return _for_a_formula(material, given, find_config)
    if material.is_by_skill and "regroup" in given:
        raise BadInput("own.regroup_needs_a_formula", "regroup")
    request = Request.read(material, with_skills(material, named, options), find_config=find_config)
    request = _without_a_stored_skill(request, is_a_game_named=named is not None) if material.by_day else request
    return _without(request, "regroup") if request.settings.regroup else request


def _without_a_stored_skill(request: Request, *, is_a_game_named: bool) -> Request:
    """An earlier lesson's settings are found in its folder. Its skill and year are not those of another topic."""
    config, given = request.config, request.given
    is_another = request.settings.skill != config.settings.get("skill") if "skill" in given else is_a_game_named
    if not (config.version and is_another) or given.get(CONFIG.name):
        return request
    settings = {name: value for name, value in config.settings.items() if name not in names_in("skill")}
    return replace(request, config=replace(config, settings=settings)).with_given(given)


def _for_a_formula(material: Material, given: Mapping[str, object], find_config: bool) -> Request:
    from kit.skills.formula_sheet import FormulaSheet
    from kit.skills.skill import year_for

    others = {name: value for name, value in given.items() if name not in FORMULA}
    request = _without(Request.read(material, others, find_config=find_config), "skill")
    for name in request.rule_options:
        raise BadInput("own.has_no_game", name, name=Flag(name))
    settings, options = request.settings, {name: given[name] for name in FORMULA if name in given}
    return replace(request, own_sheet=FormulaSheet(options, settings.regroup, year_for(settings.year, settings.grade)))


def _for_a_file(material: Material, names: Sequence[object], given: Mapping[str, object], find_config: bool) -> Request:
    from kit.skills.library import Library
    from kit.skills.sheet_file import SheetFile
    from kit.skills.skill import year_for

    file = input_file(next(filter(_is_a_file, names)))
    if len(names) > 1:
        raise BadInput("own.file_alone", file=file)
    request = Request.read(material, {**given, "skill": None}, find_config=find_config)
    for name in (name for name in request.given if name in (*IN_A_FILE, *request.rule_options)):
        raise BadInput("own.set_in_the_file", name, name=Flag(name), file=file)
    settings = (request := _without(request, "skill", *IN_A_FILE)).settings
    sheet = SheetFile(file, Library(settings.templates), year_for(settings.year, settings.grade))
    return replace(request, own_sheet=sheet)


def _is_a_file(name: object) -> bool:
    if not isinstance(name, str):
        return isinstance(name, Source | PathLike)
    return ".toml" in name.lower() or (bool(PurePath(name).suffix) and os.path.isfile(name))


def _without(request: Request, *names: str) -> Request:
    """Less some settings, which a settings file gives for other pages."""
    return replace(request, settings=request.settings.only_these(SETTINGS.keys() - names))
