"""What kitgen keeps of a class list. Nothing else from the list gets past its reader."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from kit.messages import Note


class Pupil(NamedTuple):
    name: str
    level: int | None = None
    large_print: bool = False
    language: str | None = None  # Their family's, as the list spells it.


class Skipped(NamedTuple):
    row: int
    why: Note

    @property
    def reason(self) -> str:
        """The ID of its message."""
        return self.why.message.id


class ClassList(NamedTuple):
    pupils: list[Pupil]
    notes: list[Note]  # How it was read.
    skipped: Sequence[Skipped] = ()
    columns: Mapping[str, Sequence[str]] = MappingProxyType({})  # Headings, by what is read from them.
    groups: Sequence[str] = ()  # Every class in the file.

    def as_json(self) -> dict[str, Any]:
        return {
            "pupils": [pupil._asdict() for pupil in self.pupils],
            "skipped": [each._asdict() for each in self.skipped],
            "columns": dict(self.columns),
            "groups": list(self.groups),
            "notes": list(map(str, self.notes)),
        }
