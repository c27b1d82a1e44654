"""Where each file of a bundle goes. What the user did not name, and kitgen did not make, is never replaced."""

import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import NamedTuple

from kit.errors import CannotWrite
from kit.messages import Note
from kit.results import Bundle
from kit.saving.marks import marks_in, marks_of
from kit.saving.seal import is_sealed

BESIDE = r"(_\d+)?"
IN_A_SET = re.compile(
    r"((?P<bilingual>09-homework-[a-z]{2}(-[a-z]{2})?)|\d\d?-[a-z-]+?|overview)(?P<twin>-large-print)?(-\d+)?(_\d+)?\.(?P<type>pdf|png)"
)


class Placing(NamedTuple):
    paths: dict[str, Path]  # By the bundle's names.
    folders: list[Path]
    stale: list[Path]
    notes: list[Note]


class Destination(NamedTuple):
    folder: Path
    named: str | None  # The file that -o names.
    inputs: Sequence[Path]

    def is_input(self, path: Path) -> bool:
        return os.path.exists(path) and any(os.path.exists(each) and path.samefile(each) for each in self.inputs)


def placed(bundle: Bundle, destination: Destination) -> Placing:
    paths: dict[str, Path] = {}
    folders, stale, notes = list[Path](), list[Path](), list[Note]()
    for stem, names in _families(bundle).items():
        own_stem = stem if destination.named else _stem_for_these_inputs(bundle, destination.folder, stem, names)
        if own_stem != stem:
            notes.append(Note("saving.other_inputs", "output", kept=destination.folder / stem, new=own_stem))
        for name, wanted, path in _paths(bundle, names, stem, own_stem, destination):
            paths[name] = path
            notes += [_kept(wanted, path)] if path != wanted else []
        if stem in bundle.folders:
            folders.append(destination.folder / own_stem)
            stale += (path for each in sorted({paths[name].parent for name in names}) for path in _stale_in_a_set(each))
        elif not _is_unchanged(paths[names[0]], bundle.files[names[0]]):
            stale += _stale_beside(destination.folder, own_stem)
    ours = set(paths.values())
    to_clear = [path for path in stale if path not in ours and not destination.is_input(path)]
    return Placing(paths, folders, to_clear, notes)


def records_in_the_way(bundle: Bundle, folder: Path, record_name: str) -> list[Path]:
    """The class records, newest first, in the folder to which this bundle would add one."""
    for stem, names in _families(bundle).items():
        if f"{stem}/{record_name}" in names:
            there = folder / _stem_for_these_inputs(bundle, folder, stem, names)
            return sorted(there.glob(f"{Path(record_name).stem}*"), key=lambda each: -each.lstat().st_mtime)
    return []


def _families(bundle: Bundle) -> Mapping[str, list[str]]:
    """Files that belong together, by how their names start: a set's folder, or else the first file's stem."""
    if bundle.folders:
        return {stem: [name for name in bundle.files if name.startswith(f"{stem}/")] for stem in bundle.folders}
    names = list(bundle.files)
    return {names[0].rpartition(".")[0]: names}


def _stem_for_these_inputs(bundle: Bundle, folder: Path, stem: str, names: Sequence[str]) -> str:
    """The stem, with a number after it if files of that name are there from another class list or example."""
    new = marks_in(bundle.files[names[0]])
    endings = [name.removeprefix(stem) for name in names if name.endswith(".pdf")]

    def is_free(candidate: str) -> bool:
        earlier = next(filter(None, (marks_of(folder / (candidate + ending)) for ending in endings)), None)
        return not (new and earlier and earlier.is_from_other_inputs(new))

    return next(filter(is_free, _numbered(stem)))


def _paths(
    bundle: Bundle, names: Sequence[str], stem: str, own_stem: str, destination: Destination
) -> Iterator[tuple[str, Path, Path]]:
    """Each file's name, the path that it should have, and the one that it gets. Images follow their PDF."""
    pdf_name, pdf = "", Path()
    for name in names:
        wanted = destination.folder / (own_stem + name.removeprefix(stem))
        if not bundle.pages.get(name):
            yield name, wanted, _path_for_data(wanted, bundle.files[name], destination)
        elif name.endswith(".png"):
            wanted = pdf.with_name(pdf.stem + name.removeprefix(pdf_name.rpartition(".")[0]))
            yield name, wanted, _path_for_image(wanted, pdf, destination)
        else:
            pdf_name, pdf = name, _path_for_pdf(name, wanted, destination)
            yield name, wanted, pdf


def _path_for_pdf(name: str, wanted: Path, destination: Destination) -> Path:
    if name == destination.named:
        _check_replaceable(wanted, destination)
        return wanted
    is_key = wanted.stem.endswith("-key")

    def is_its_earlier_form(path: Path) -> bool:
        earlier = marks_of(path)
        return bool(earlier and (earlier.is_key or not is_key) and not destination.is_input(path))

    return _first_free(wanted, is_its_earlier_form)


def _path_for_image(wanted: Path, pdf: Path, destination: Destination) -> Path:
    def is_its_earlier_form(path: Path) -> bool:
        # x-2.png may be the image of a file that the user chose to call x-2.pdf.
        is_anothers = path.stem != pdf.stem and _has_a_pdf(path)
        return bool(marks_of(path) and not is_anothers and not destination.is_input(path))

    return _first_free(wanted, is_its_earlier_form)


def _path_for_data(path: Path, data: bytes, destination: Destination) -> Path:
    """Where a class record or settings file goes: beside any earlier one that was edited or is in use."""
    if not os.path.lexists(path):
        return path
    earlier = path.read_bytes() if path.is_file() else b""
    if earlier == data or (is_sealed(earlier) and not destination.is_input(path)):
        return path
    beside = path.with_stem(f"{path.stem}-{sha256(data).hexdigest()[:6]}")
    return _first_free(beside, lambda each: _is_unchanged(each, data))


def _first_free(wanted: Path, may_replace: Callable[[Path], bool]) -> Path:
    """The first of x.pdf, x_2.pdf and so on that has nothing at it, or only a file that may be replaced."""
    paths = map(wanted.with_stem, _numbered(wanted.stem))
    return next(path for path in paths if not os.path.lexists(path) or may_replace(path))


def _has_a_pdf(image: Path) -> bool:
    return os.path.lexists(image.with_suffix(".pdf"))


def _check_replaceable(path: Path, destination: Destination) -> None:
    if not os.path.lexists(path):
        return
    if destination.is_input(path):
        raise CannotWrite("saving.is_an_input", "output", path=path)
    if not path.is_file():
        raise CannotWrite("saving.is_no_file", "output", path=path)
    with path.open("rb") as file:
        if file.read(5) not in (b"", b"%PDF-"):
            raise CannotWrite("saving.is_no_pdf", "output", path=path)


def _stale_beside(folder: Path, stem: str) -> Iterator[Path]:
    """The key and page images of an earlier file of this name."""
    other = marks_of(folder / f"{stem}-key.pdf")
    of_the_key = r"(-key_\d+)?" if other and not other.is_key else f"(-key{BESIDE})?"
    key = re.compile(rf"{re.escape(stem)}-key{BESIDE}\.(pdf|PDF)")
    image = re.compile(rf"{re.escape(stem)}{of_the_key}(?P<page>-\d+)?{BESIDE}\.png")
    for path in folder.iterdir():
        is_key = key.fullmatch(path.name) and (marks := marks_of(path)) and marks.is_key
        is_image = (found := image.fullmatch(path.name)) and not (found["page"] and _has_a_pdf(path)) and marks_of(path)
        if is_key or is_image:
            yield path


def _stale_in_a_set(folder: Path) -> Iterator[Path]:
    """An earlier set's bilingual homework, large-print twins and page images."""
    for path in folder.iterdir() if os.path.isdir(folder) else ():
        found = IN_A_SET.fullmatch(path.name)
        if found and (found["bilingual"] or found["twin"] or found["type"] == "png") and marks_of(path):
            yield path


def _is_unchanged(path: Path, data: bytes) -> bool:
    return os.path.isfile(path) and path.stat().st_size == len(data) and path.read_bytes() == data


def _numbered(stem: str) -> Iterator[str]:
    return (stem if number == 1 else f"{stem}_{number}" for number in count(1))


def _kept(wanted: Path, path: Path) -> Note:
    if wanted.suffix == ".toml":
        return Note("saving.settings_kept", "config", kept=wanted, new=path.name)
    return Note("saving.file_kept", "output", kept=wanted, new=path.name)
