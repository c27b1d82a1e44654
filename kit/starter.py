"""`kitgen init`: files for a teacher to edit."""

import os
from collections.abc import Iterator
from pathlib import Path

from kit.engine.options import Option, options_of
from kit.files import Staging
from kit.games import all_games
from kit.inputs.config import FILE_NAME
from kit.inputs.region import usual_paper
from kit.inputs.settings import Location, Settings, Words
from kit.inputs.toml import toml_value
from kit.results import File, Made
from kit.wording.folders import BUILT_IN

STARTERS = BUILT_IN / "starters"
TEMPLATES = "templates"
SUGGESTED = {"large-print": True, "duplex": True, "class": "class.csv", "pupils": 30, "level": 2, "minutes": 15}


def init(folder: Path, templates: bool) -> Made:
    contents = {folder / FILE_NAME: _settings_text(templates).encode()}
    contents |= {folder / path.name: path.read_bytes() for path in sorted(STARTERS.iterdir())}
    if templates:
        contents |= {
            folder / TEMPLATES / p.relative_to(BUILT_IN): p.read_bytes() for p in sorted(BUILT_IN.rglob("*.j2"))
        }
    there = [path for path in contents if os.path.lexists(path)]
    notes = [f"{path} is there already, and is left as it is." for path in there[:5]]
    notes += [f"So are {len(there) - 5} more."] if len(there) > 5 else []
    if templates and folder / FILE_NAME in there:
        notes.append(f'To use the templates, put templates = "{TEMPLATES}" at the top of {folder / FILE_NAME}.')
    new = [path for path in contents if path not in there]
    with Staging() as staging:
        for path in new:
            staging.add(path, contents[path])
    return Made([File(path, 0) for path in new], notes, folder=folder)


def _settings_text(templates: bool) -> str:
    settings = options_of(Settings)
    lines = [
        "# kitgen reads this file when it is run in this folder. The command line beats it.",
        "# To use a setting that starts with #, delete the #.",
        "",
    ]
    for name, value in (("paper", usual_paper()), ("lang", "en"), ("ink", "color")):
        lines += _entry(settings[name], value, in_use=True)
    for name, suggested in SUGGESTED.items():
        lines += _entry(settings[name], suggested, in_use=False)
    lines += _entry(settings["templates"], TEMPLATES, in_use=templates)
    for game in all_games().values():
        lines += [f"# ---- {game.title}", f"[{game.name}]", ""]
        for option in game.rules.options().values():
            lines += _entry(option, option.default, in_use=False)
    return "\n".join(lines)


def _entry(option: Option, value: object, in_use: bool) -> Iterator[str]:
    values = f" It may be {option.values}." if not isinstance(option.values, Words | Location) else ""
    yield f"## {option.help.partition(' [')[0]}{values}"
    yield f"{'' if in_use else '# '}{option.name} = {toml_value(value)}"
    yield ""
