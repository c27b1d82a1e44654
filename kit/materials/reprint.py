"""The exact command that makes a job's pages again. Keys and plans print it."""

import re
import shlex
from pathlib import Path, PurePath

from kit.engine.options import spelled
from kit.inputs.settings import SETTINGS
from kit.inputs.sources import Source
from kit.materials.job import Job
from kit.page.blocks import Block, Text, Together
from kit.page.markup import escape

BARE = re.compile(r"[\w.,+-]+")
SPECIAL_IN_QUOTES = re.compile(r'["$`!\\]')


def how_to_reprint(job: Job, introduction: str = "common.reprint") -> Block:
    words = job.say(introduction, files=_files(job.to_make_again))
    return Together([Text(words, "soft"), Text(escape(command(job)))], gap=0.3)


def as_a_footnote(job: Job, introduction: str) -> Block:
    return Text(f"{job.say(introduction, files=_files(job.to_make_again))} {escape(command(job))}", "small")


def command(job: Job) -> str:
    """The command line. It names files without their folders, which may be private, and ignores any `kitgen.toml`."""
    if job.own_example:
        words = [PurePath(job.own_example.file_name).name]
    else:
        words = [*_subject(job), *(word for each in job.flags_beside_its_skills.items() for word in _flag(*each))]
    words += [word for each in _settings(job.to_make_again).items() for word in _flag(*each)]
    return " ".join(["kitgen", job.material, *map(_for_a_shell, words), "--no-config"])


def _subject(job: Job) -> list[str]:
    if job.own_sheet:
        return [PurePath(str(job.own_sheet.file)).name] if job.own_sheet.file else []
    skills = [each.name for each in job.skills]
    return skills if job.is_by_skill else [job.game.name, *(word for name in skills for word in _flag("skill", name))]


def _settings(job: Job) -> dict[str, object]:
    title = job.printable(job.settings.title) or None
    chosen = job.chosen_settings | {"title": title, "paper": job.paper.name, "seed": job.seed, "skill": None}
    return {
        name: _by_name(chosen[name])
        for name, setting in SETTINGS.items()
        if chosen.get(name) is not None and setting.reprints and setting.family != "saving"
    }


def _files(job: Job) -> list[str]:
    named = (value for name, value in job.settings.changes().items() if SETTINGS[name].family != "saving")
    files = [str(_by_name(value)) for value in named if isinstance(value, Path | Source)]
    if job.own_sheet:
        return [*_subject(job), *files]
    return [PurePath(job.own_example.file_name).name, *files] if job.own_example else files


def _by_name(value: object) -> object:
    match value:
        case Path() | Source():
            return PurePath(str(value)).name or "."
        case (Source(), *_):
            return SETTINGS["templates"].suggested
    return value


def _flag(name: str, value: object) -> list[str]:
    if name == "only" and isinstance(value, tuple):  # A pupil's name may have a comma in it.
        return [word for each in value for word in _flag(name, each)]
    return f"--{spelled(name, value)}".split(" ", 1)


def _for_a_shell(word: str) -> str:
    """Quotes a word if it needs that: in double quotes where they are safe, since those work on Windows too."""
    if BARE.fullmatch(word):
        return word
    return shlex.quote(word) if SPECIAL_IN_QUOTES.search(word) else f'"{word}"'
