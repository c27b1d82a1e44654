"""Default file names, which tell different settings apart and are safe on every system."""

import re
import unicodedata
from hashlib import sha256
from pathlib import Path

from kit.engine.options import spelled
from kit.games import known_game
from kit.inputs.sources import Source
from kit.materials.codes import Which, code_of
from kit.materials.job import Job
from kit.teaching.levels import LEVELS

LONGEST = 100


def file_stem(job: Job, seed: int | None) -> str:
    declared = job.takes[job.material]
    always = [
        spelled(name, getattr(job.settings, each.attribute))
        for name, each in declared.items()
        if each.in_name == "always"
    ]
    example = [slug(Path(job.own_example.file_name).stem)] if job.own_example else []
    rules = [spelled(name, value) for name, value in job.flags_beside_its_skills.items()]
    game = [] if job.skills and known_game(job.skills[0].game) is job.game else [job.game.name]
    skills = [each.name for each in job.skills]
    if own := job.own_sheet:
        skills = [own.file.stem] if own.file else []
    parts = [*skills, *game, job.material, *example, *always, *rules]
    for name, value in job.chosen_settings.items():
        setting = declared[name]
        if name == "level" and value in LEVELS and (job.settings.only or job.material == "homework"):
            parts.append(f"set {code_of(Which(value, 0), seed, 0)}")  # The file may go home with a pupil.
        elif setting.in_name in ("spelled", "value") and value != setting.usual_value():
            parts.append(str(value) if setting.in_name == "value" else _named(name, value))
    stem = "-".join(map(slug, parts))
    if len(stem) > LONGEST:
        stem = f"{stem[:LONGEST].rstrip('-')}-{_digest(stem)}"
    return stem if seed is None else f"{stem}-seed-{seed}"


def slug(text: str) -> str:
    """The text as part of a file name, in plain letters and digits. A digest is added if that loses anything."""
    ascii_text = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    words = re.findall(r"[a-z0-9]+", ascii_text.lower())
    faithful = re.fullmatch(r"[A-Za-z0-9 ,_-]+", text) and " -" not in text  # That may be a minus sign.
    return "-".join(words if faithful and words else [*words, _digest(text)])


def _named(option: str, value: object) -> str:
    """An option and its value, where a file stands by its stem. The usual folder of templates needs no name."""
    match value:
        case Path(stem="templates") if option == "templates":
            return option
        case Path() | Source():
            return spelled(option, value.stem)
        case (Source(), *_):
            return spelled(option, "own")
    return spelled(option, value)


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:6]
