"""Default file names, which tell different settings apart and are safe on every system."""

import re
import unicodedata
from hashlib import sha256
from pathlib import Path

from kit.engine.options import options_of, spelled
from kit.inputs.region import usual_paper
from kit.inputs.settings import Settings
from kit.materials.job import Job

UNNAMED = ("output", "seed", "minutes", "png", "open")
LONGEST = 100


def file_stem(job: Job, material: str, seed: int | None) -> str:
    parts = [job.game.name, material, *(spelled(name, value) for name, value in job.rules.changes().items())]
    for name, option in options_of(Settings).items():
        value = getattr(job.settings, option.attribute)
        if name in UNNAMED or value == option.default or (name == "paper" and value == usual_paper()):
            continue
        if isinstance(value, Path):
            value = value.stem
        parts.append(str(value) if name in ("paper", "ink", "lang", "title") else spelled(name, value))
    stem = "-".join(map(slug, parts))
    if len(stem) > LONGEST:
        stem = f"{stem[:LONGEST].rstrip('-')}-{_digest(stem)}"
    return stem if seed is None else f"{stem}-seed-{seed}"


def slug(text: str) -> str:
    """Plain letters and digits. Where that loses something, a few more characters stand for what was lost."""
    ascii_text = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    words = re.findall(r"[a-z0-9]+", ascii_text.lower())
    faithful = re.fullmatch(r"[A-Za-z0-9 ,_-]+", text)
    return "-".join(words if faithful and words else [*words, _digest(text)])


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:6]
