"""`kitgen init`: files for a teacher to edit."""

import os
from collections.abc import Iterator
from pathlib import Path

import tomli_w

from kit.engine.options import Option
from kit.errors import BadInput
from kit.games import all_games
from kit.inputs.settings import FILE_NAME, SETTINGS
from kit.inputs.sources import as_path
from kit.inputs.values import Location, Words
from kit.messages import Note
from kit.results import File, Made
from kit.run.register import MATERIALS
from kit.saving.saving import save_as_named
from kit.shipped import BUILT_IN
from kit.wording.copies import stamped
from kit.wording.folders import templates_in

STARTERS = BUILT_IN / "starters"
TEMPLATES = str(SETTINGS["templates"].suggested)


def init(named: object, templates: bool) -> Made:
    try:
        folder = Path() if named == "" else as_path(named)
    except ValueError:
        raise BadInput("text.no_folder", name=named) from None
    contents = {folder / FILE_NAME: _settings_text(templates).encode()}
    contents |= {folder / path.name: path.read_bytes() for path in sorted(STARTERS.iterdir())}
    if templates:
        for name, file in templates_in(BUILT_IN).files.items():
            text = Path(str(file)).read_text(encoding="utf-8")
            contents[folder / TEMPLATES / name] = stamped(name.partition("/")[2], text).encode()
    there = [path for path in contents if os.path.lexists(path)]
    notes = [Note("text.there_already", file=path) for path in there[:5]]
    notes += [Note("text.more_there", count=len(there) - 5)] if len(there) > 5 else []
    if templates and folder / FILE_NAME in there:
        notes.append(Note("wording.to_use", folder=TEMPLATES, file=folder / FILE_NAME))
    new = {path: data for path, data in contents.items() if path not in there}
    save_as_named(folder, new, may_replace=False)
    return Made([File(path, 0) for path in new], notes, folder=folder)


def _settings_text(templates: bool) -> str:
    lines = [
        "# kitgen reads this file when it is run in this folder. The command line beats it.",
        "# To use a setting that starts with #, delete the #.",
        "",
    ]
    regional = {name for material in MATERIALS.values() for name in material.regional}
    for name, setting in SETTINGS.items():
        if suggested := setting.suggested or (setting.usual and setting.usual()):
            changes_nothing = suggested == setting.usual_value() and name not in regional
            lines += _entry(setting, suggested, in_use=changes_nothing or (name == "templates" and templates))
    for game in all_games().values():
        lines += [f"# ---- {game.title}", f"[{game.name}]", ""]
        for option in game.rules.options().values():
            if option.default is not None:  # A formula has no default to show.
                lines += _entry(option, option.default, in_use=False)
    return "\n".join(lines)


def _entry(option: Option, value: object, in_use: bool) -> Iterator[str]:
    values = f" It may be {option.values}." if not isinstance(option.values, Words | Location) else ""
    yield f"## {option.meaning}{values}"
    for line in tomli_w.dumps({option.name: value}).splitlines():
        yield line if in_use else f"# {line}"
    yield ""
