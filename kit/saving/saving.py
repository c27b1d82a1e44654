"""Writes a bundle into a folder."""

import os
from collections.abc import Mapping
from pathlib import Path

from kit.errors import BadInput
from kit.progress import track
from kit.results import Bundle, File, Made, with_record_at
from kit.saving.failures import writing
from kit.saving.locks import alone_in
from kit.saving.placing import Destination, placed
from kit.saving.staging import Staging

DEFAULT_FOLDER = Path("output")


def folder_named(output: Path | None) -> Path:
    if output and output.suffix.lower() == ".png" and not os.path.isdir(output):
        raise BadInput("saving.png_named", option="output")
    if output and os.path.isfile(output):
        raise BadInput("saving.file_named", "output", path=output)
    return output or DEFAULT_FOLDER


def save_as_named(folder: Path, contents: Mapping[Path, bytes], *, may_replace: bool) -> None:
    """Writes each file at its path, which is inside the folder."""
    with Staging(folder) as staging:
        waiting = {path: staging.hold(str(path.relative_to(folder)), data) for path, data in contents.items()}
        with alone_in(folder):
            staging.commit({path: file for path, file in waiting.items() if may_replace or not os.path.lexists(path)})


def save(bundle: Bundle, destination: Destination) -> Made:
    with Staging(destination.folder) as staging:
        waiting = {
            name: staging.hold(name, bundle.files[name]) for name in track(list(bundle.files), "progress.saving")
        }
        with alone_in(destination.folder), writing(destination.folder / (destination.named or "")):
            paths, folders, stale, notes = placed(bundle, destination)
            staging.commit({**dict.fromkeys(stale), **{path: waiting[name] for name, path in paths.items()}})
    files = [File(paths[name], pages, name in bundle.two_sided) for name, pages in bundle.pages.items()]
    notes = [*bundle.notes, *notes]
    if not folders:
        return Made(files, notes, bundle.seed, bundle.data)

    def on_disk(name: str) -> str:
        """A record that the teacher gave is in none of the bundle's folders."""
        stem, _, rest = name.partition("/")
        if name in paths or stem not in bundle.folders:
            return str(paths.get(name, name))
        return str(folders[bundle.folders.index(stem)] / rest)

    data = {**with_record_at(bundle.data, on_disk), "folders": list(map(str, folders))}
    return Made(files, notes, bundle.seed, data, folders[0] if len(folders) == 1 else destination.folder)
