"""Who gets a sheet, and at which level."""

from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from kit.errors import BadInput, quoted
from kit.inputs.pupils import Pupil
from kit.materials.job import Job

LEVELS = (1, 2, 3)
CODE_LETTERS = "ACDEFHJKMNPRTUVWXY"  # None is taken for a digit or another letter.


class Handout(NamedTuple):
    name: str | None
    sheet: str  # Printed on the sheet and in the key, so that two Avas' sheets can be told apart.
    key: str  # With the seed, it settles the problems. It says nothing of who else is in the class.
    level: int
    large_print: bool = False


def class_of(job: Job) -> list[Pupil] | None:
    settings = job.settings
    given = {"--class": settings.class_, "--pupils": settings.pupils, "--versions": settings.versions}
    if len(ways := [name for name, value in given.items() if value]) > 1:
        raise BadInput(f"{ways[0]} and {ways[1]} both say how many sheets to make. Keep one of them.")
    if not settings.class_:
        return None
    from kit.inputs.class_lists import read_class_list

    found = read_class_list(settings.class_, settings.name_column)
    for note in found.notes:
        job.note(note)
    return found.pupils


def handouts(job: Job, pupils: Sequence[Pupil] | None = None) -> list[Handout]:
    settings = job.settings
    usual = (settings.level,) if isinstance(settings.level, int) else LEVELS
    if not (pupils := pupils or class_of(job)):
        sheets = [(n, level) for level in usual for n in range(settings.versions or settings.pupils or 1)]
        return [Handout(None, str(at), f"{level}/{n}", level) for at, (n, level) in enumerate(sheets, 1)]
    made, seen = [], Counter[str]()
    for pupil in pupils:
        for level in (pupil.level,) if pupil.level else usual:
            key = f"{level}/{pupil.name}"
            seen[key] += 1
            key += f"/{seen[key]}"
            made.append(Handout(pupil.name, _code(key), key, level, pupil.large_print))
    return made


def only(job: Job, everyone: Sequence[Handout]) -> Sequence[Handout]:
    """The sheets that --only names: by whole name, by sheet, or by a first name that only one pupil has."""
    name = job.settings.only
    if name is None:
        return everyone
    wanted = name.casefold()
    found = [each for each in everyone if each.name == name]
    found = found or [each for each in everyone if wanted in ((each.name or "").casefold(), each.sheet.casefold())]
    if not found:
        found = [each for each in everyone if (each.name or "").casefold().startswith(f"{wanted} ")]
        if len(names := list(dict.fromkeys(str(each.name) for each in found))) > 1:
            raise BadInput(f"{quoted(name)} could be {' or '.join(names[:5])}. Give --only the whole name.")
    if not found:
        raise BadInput(f"There is no sheet for {quoted(name)}. {_nearest(name, everyone)}")
    if job.settings.seed is None:
        job.note("With no --seed this is a new sheet. To reprint a lost one, add the seed from the key's footer.")
    return found


def _nearest(name: str, everyone: Sequence[Handout]) -> str:
    from difflib import get_close_matches

    near = get_close_matches(name, [each.name for each in everyone if each.name], n=1)
    return f"Did you mean {near[0]}?" if near else "Give a name from the --class list, or a sheet's number."


def _code(key: str) -> str:
    """A letter and two digits, which cannot spell anything."""
    rest, digits = divmod(int.from_bytes(sha256(key.encode()).digest()), 100)
    return f"{CODE_LETTERS[rest % len(CODE_LETTERS)]}{digits:02}"
