"""The `kitgen.toml` that a set keeps, to make it again."""

import os
from pathlib import Path

from kit.engine.options import Usual, as_data
from kit.inputs.settings import FILE_NAME, SETTINGS
from kit.inputs.sources import Source
from kit.materials.job import Job
from kit.saving.seal import sealed
from kit.version import VERSION


def settings_file(job: Job, folder: Path | None, depth: int = 0) -> bytes:
    """The settings that make this job again. Paths count from `folder`, or stay as given if there is none.

    `depth` is how many folders down the file is from the set's own, which has the class record.
    """
    chosen = job.to_make_again.chosen_settings | {"paper": job.paper.name}
    if job.class_week and job.class_week.takes_over:
        chosen["class"] = "../" * depth + str(job.class_week.held_in)
    kept = {"version": VERSION, "game": job.game.name} | {
        name: _stored(chosen[name], folder)
        for name, setting in job.takes[job.material].items()
        if name in chosen and setting.family != "saving"
    }
    import tomli_w

    opening = f"# To make this {job.material} again, run: kitgen {job.material} --config {FILE_NAME}"
    every_rule = job.chosen_rules if job.timetable else job.rules.chosen()
    rules = {name: as_data(value) for name, value in every_rule.items() if value is not None}
    if "make" in rules:  # A default that follows the formula must still do so for other players.
        rules = {name: value for name, value in rules.items() if not isinstance(value, Usual)}
    return sealed(f"{opening}\n{tomli_w.dumps(kept | {job.game.name: rules})}\n")


def _stored(value: object, folder: Path | None) -> object:
    match value:
        case Source():
            return value.name
        case (Source(), *_):  # Templates, under the name that `kitgen init` gives their folder.
            return SETTINGS["templates"].suggested
        case Path():
            return _seen_from(folder, value) if folder else value.as_posix()
    return value


def _seen_from(folder: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(os.path.realpath(path), os.path.realpath(folder))).as_posix()
    except ValueError:  # On another Windows drive.
        return Path(os.path.realpath(path)).as_posix()
