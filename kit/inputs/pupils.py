"""What kitgen keeps of a class list. Nothing else from the list gets past its reader."""

from typing import NamedTuple


class Pupil(NamedTuple):
    name: str
    level: int | None = None
    large_print: bool = False


class ClassList(NamedTuple):
    pupils: list[Pupil]
    notes: list[str]  # How it was read.
