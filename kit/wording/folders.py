"""Folders of templates. kitgen's own is inside the package once it is installed, and beside it in a clone."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kit.errors import BadInput
from kit.inputs.sources import InputFile, Source
from kit.messages import Message
from kit.shipped import BUILT_IN

FALLBACK_LANGUAGE = "en"
LANGUAGE_NAMES = {"en": "English", "en-US": "English (US)", "es": "Español"}
ABOUT_LANGUAGE = "language.j2"
GRAMMAR = "grammar.j2"
SHARED_INSTRUCTIONS = """fill_in use_the_picture draw_it place_it count_on written_method compare true_or_false
    put_right brackets all_the_ways pattern ring tick match smallest_first largest_first true false"""
# The files of a language that is only for homework, and the blocks that it needs of each, or else all.
# It also has the questions of the games' homework, some of which are in its folder `tasks`.
HOME_BLOCKS = {
    "labels": ["homework"],
    "common": ["say_it"],
    "practice": ["paper_round"],
    "worksheet": SHARED_INSTRUCTIONS.split(),
    "homework": None,
    "pictures": None,
}
HOME_FILES = {ABOUT_LANGUAGE, GRAMMAR, *(f"{stem}.j2" for stem in HOME_BLOCKS)}
DEEPEST = 3  # Folders. A template is in a language's, and perhaps in a game's inside that, and then in `tasks`.
MAY_BE_A_TEMPLATE = re.compile(r"\.[jJtT]")
A_SKILL = re.compile(r"skills/[^./][^/]*\.toml")
MEANT_AS_A_TEMPLATE = re.compile(r"(?i)\.(j2|jinja2?)(\.(txt|rtf|docx?|j2))?$|^(?!readme|notes|released)[a-z]+\.txt$")


class Files(Mapping[str, InputFile]):
    """Files by name. A run opens a dozen of several hundred, so each one's Path is made only when it is wanted."""

    def __init__(self, names: Iterable[str], find: Callable[[str], InputFile]) -> None:
        self._names, self._find = dict.fromkeys(names), find

    def __getitem__(self, name: str) -> InputFile:
        if name not in self._names:
            raise KeyError(name)
        return self._find(name)

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


class Templates(NamedTuple):
    name: str | Message
    files: Mapping[str, InputFile]  # By their names inside the folder, such as "en/race/rules.j2".
    passed_over: Sequence[Message] = ()  # On each file that was surely meant as a template.
    has_skills: bool = False  # A skill that is like another needs no words.

    @property
    def languages(self) -> list[str]:
        return sorted({name.partition("/")[0] for name in self.files})

    @property
    def page_languages(self) -> list[str]:
        """The languages that --lang offers: all but those that are only for homework."""
        return [code for code in self.languages if not self.is_only_for_homework(code)]

    def is_only_for_homework(self, code: str) -> bool:
        names = {name.rpartition("/")[2] for name in self.in_language(code) if not name.startswith("tasks/")}
        return ABOUT_LANGUAGE in names and names <= HOME_FILES

    def in_language(self, code: str) -> Files:
        """A language's files, by their names inside its folder."""
        start = f"{code.lower()}/"
        in_full = {name[len(start) :]: name for name in self.files if name.lower().startswith(start)}
        return Files(in_full, lambda name: self.files[in_full[name]])


def templates_in(folder: Path | Sequence[Source]) -> Templates:
    if not isinstance(folder, Path):
        return _sorted_out(
            Message("wording.chosen_files"), {source.name.replace("\\", "/"): source for source in folder}
        )
    if not os.path.isdir(folder):
        raise BadInput("wording.no_folder", folder=folder)
    found = sorted(_files_in(str(folder), DEEPEST), key=lambda name: name.split("/"))
    return _sorted_out(str(folder), Files(found, folder.joinpath))


def _files_in(folder: str, depth: int) -> Iterator[str]:
    """The names of the files that may be templates. Every run needs them, and Path.glob is several times slower."""
    with suppress(PermissionError), os.scandir(folder) as entries:
        for entry in entries:
            is_a_link = entry.is_symlink()  # Only a link needs a look at the disk, and os.path never fails on one.
            if depth and (os.path.isdir(entry) if is_a_link else entry.is_dir()):
                yield from (f"{entry.name}/{name}" for name in _files_in(entry.path, depth - 1))
            elif MAY_BE_A_TEMPLATE.search(entry.name) and (os.path.isfile(entry) if is_a_link else entry.is_file()):
                yield entry.name


def _sorted_out(folder: str | Message, found: Mapping[str, InputFile]) -> Templates:
    names, passed_over = [], []
    for name in found:
        *folders, last = name.split("/")
        if last.startswith(".") or not MEANT_AS_A_TEMPLATE.search(last):
            continue
        if not last.endswith(".j2"):
            passed_over.append(Message("wording.misnamed", file=found[name], name=f"{last.partition('.')[0]}.j2"))
        elif folders == ["skills"]:
            passed_over.append(Message("wording.misplaced", file=found[name], name=f"en/{name}"))
        elif not 0 < len([each for each in folders if each != "tasks"]) < DEEPEST:
            passed_over.append(Message("wording.misplaced", file=found[name], name=f"en/race/{last}"))
        else:
            names.append(name)
    return Templates(folder, Files(names, found.__getitem__), passed_over, any(map(A_SKILL.fullmatch, found)))


def languages_in(folder: Path) -> list[str]:
    return templates_in(folder).page_languages


def built_in_example(game: str, own_templates: Path | None) -> Path | None:
    path = (own_templates or BUILT_IN) / "examples" / f"{game}.toml"
    return path if path.is_file() else None
