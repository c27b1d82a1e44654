"""Writes kits: a folder for each game, which keeps the settings that make it again."""

import os
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from kit.choices import SETTINGS_OF, Choices
from kit.engine.game import Game
from kit.engine.options import options_of
from kit.errors import BadInput
from kit.files import Staging
from kit.inputs.config import FILE_NAME
from kit.inputs.settings import Settings
from kit.inputs.toml import toml_lines
from kit.materials import lesson
from kit.materials.handouts import class_of
from kit.materials.job import Job
from kit.materials.names import file_stem
from kit.publish import finished, folder_named, stage
from kit.results import File, Made

NOT_KEPT = ("output", "open")
SEAL = "# kitgen replaces this file only while it is unedited, which it tells by: "
MAKERS_MARKS = {".pdf": b"/Creator (kitgen ", ".png": b"tEXtSoftware\0kitgen"}


def write_kits(choices: Choices, games: Sequence[Game]) -> Made:
    output = choices.settings.output
    if output and output.suffix.lower() == ".pdf":
        raise BadInput("A kit is many files, not one PDF. Give -o a folder.")
    settings = replace(choices.settings, seed=choices.settings.seed_or_fresh())
    if not settings.class_:
        settings = replace(settings, pupils=settings.pupils or lesson.USUAL_CLASS)
    fitted = [choices.fitted_rules(game, among_others=len(games) > 1) for game in games]
    jobs = [Job(game, rules, settings, notes).seeded() for game, (rules, notes) in zip(games, fitted, strict=True)]
    whole_run = replace(jobs[0], notes=choices.first_notes())
    pupils = class_of(whole_run)
    folders = [folder_named(output) / file_stem(job, "kit", job.seed) for job in jobs]
    files: list[File] = []
    with Staging([*jobs[0].inputs, *filter(None, [choices.config.path])]) as staging:
        for job, folder in zip(jobs, folders, strict=True):
            documents = [
                (folder / f"{stem}.pdf", each) for stem, each in lesson.documents(job, pupils, len(jobs)).items()
            ]
            files += stage(job, documents, staging, pages_so_far=sum(file.pages for file in files if file.is_pdf))
            _remove_left_overs(folder, staging)
            _keep_settings(job, folder, staging, choices.config.path)
    folder = folders[0] if len(folders) == 1 else folders[0].parent
    for job in jobs:
        for note in job.notes:
            whole_run.note(note if all(note in each.notes for each in jobs) else f"{job.game.title}: {note}")
    return finished(whole_run, Made(files, whole_run.notes, settings.seed, {"folders": [*map(str, folders)]}, folder))


def _remove_left_overs(folder: Path, staging: Staging) -> None:
    """An earlier kit's large-print files and page images, which would not match this one."""
    enlarged = [folder / f"{stem}-large-print.pdf" for stem in lesson.ENLARGED]
    for path in (*enlarged, *folder.glob("[01][0-9]-*.png")):
        if path.is_file() and MAKERS_MARKS[path.suffix] in path.read_bytes():
            staging.remove(path)


def _keep_settings(job: Job, folder: Path, staging: Staging, in_use: Path | None) -> None:
    path, text = folder / FILE_NAME, _settings_text(job, folder).encode(errors="replace")
    earlier = path.read_bytes() if path.is_file() else None
    if earlier == text:
        return
    if earlier is None or (_is_sealed(earlier) and not (in_use and path.samefile(in_use))):
        staging.add(path, text, ours=earlier is not None)
        return
    other = path.with_stem(f"{path.stem}-{sha256(text).hexdigest()[:6]}")
    job.note(f"{path} is kept as it is. The settings of this kit are in {other.name} beside it.")
    if not other.exists():
        staging.add(other, text)


def _settings_text(job: Job, folder: Path) -> str:
    kept: dict[str, object] = {"game": job.game.name}
    for name, option in options_of(Settings).items():
        value = job.paper_name if name == "paper" else getattr(job.settings, option.attribute)
        if name in SETTINGS_OF["kit"] and name not in NOT_KEPT and value != option.default:
            kept[name] = _seen_from(folder, value) if isinstance(value, Path) else value
    opening = f"# To make this kit again, run: kitgen kit --config {FILE_NAME}"
    return _sealed(
        "\n".join([opening, *toml_lines(kept), "", f"[{job.game.name}]", *toml_lines(job.rules.chosen()), "", ""])
    )


def _seen_from(folder: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # On another Windows drive.
        return path.resolve().as_posix()


def _sealed(text: str) -> str:
    return f"{text}{SEAL}{sha256(text.encode(errors='replace')).hexdigest()[:12]}\n"


def _is_sealed(data: bytes) -> bool:
    text = data.decode(errors="replace")
    return text == _sealed(text.rpartition(SEAL)[0])
