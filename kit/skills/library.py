"""Finds skills by name: kitgen's own, and any in the folder `skills` of a teacher's templates."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path, PurePosixPath

from kit.errors import BadInput, within
from kit.inputs.sources import InputFile, Source
from kit.inputs.text import read_text
from kit.inputs.toml import parsed_toml
from kit.messages import Message, Value
from kit.shipped import BUILT_IN, table_in
from kit.skills.entries import entry, merged
from kit.skills.skill import Skill

FOLDER = "skills"
SHARED = "_"  # Starts the name of a file that is no skill itself, but which skills may be like.
MOST_SUGGESTED = 3


class Library:
    def __init__(self, templates: Path | Sequence[Source] | None = None) -> None:
        self._kitgens, self._hers = _files_in(BUILT_IN), _files_in(templates) if templates else {}

    @cached_property
    def names(self) -> list[str]:
        return sorted(name for name in {*self._kitgens, *self._hers} if not name.startswith(SHARED))

    def find(self, name: str) -> Skill:
        name = "-".join(name.lower().replace("_", " ").split())
        if name not in self.names:
            raise BadInput("skills.unknown", "skill", name=name, remedy=self._nearest(name))
        skill = self._read(name)
        with within("place.file", file=skill.file):
            skill.check()
        return skill

    def _read(self, name: str, liked_by: tuple[str, ...] = ()) -> Skill:
        """Her file comes before kitgen's of the same name, and may be like it."""
        is_hers = name in self._hers and name not in liked_by
        file = self._hers[name] if is_hers else self._kitgens[name]
        table = parsed_toml(file, read_text(file)) if is_hers else table_in(Path(str(file)))
        if "like" not in table:
            return Skill(name, file, table, [f"{FOLDER}/{name}"])
        with within("place.file", file=file):
            like, liked_by = entry(table, "like", str), (*liked_by, name)
            if like not in self._kitgens and (like not in self._hers or like in liked_by):
                raise BadInput("skills.unknown", name=like, remedy=self._nearest(like))
        model = self._read(like, liked_by)
        return Skill(name, file, merged(model.table, table), [f"{FOLDER}/{name}", *model.words_from])

    def _nearest(self, name: str) -> Message:
        from difflib import get_close_matches

        near = get_close_matches(name[:60], self.names, MOST_SUGGESTED, cutoff=0.5)
        return (
            Message("skills.nearest", names=[Value("skill", each) for each in near])
            if near
            else Message("skills.list_them")
        )


def _files_in(templates: Path | Sequence[Source]) -> Mapping[str, InputFile]:
    if isinstance(templates, Path):
        return {path.stem.lower(): path for path in (templates / FOLDER).glob("*.toml")}
    paths = {PurePosixPath(each.name.replace("\\", "/")): each for each in templates}
    return {path.stem.lower(): each for path, each in paths.items() if path.match(f"{FOLDER}/*.toml")}
