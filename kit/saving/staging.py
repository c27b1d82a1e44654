"""Writes a run's files all together or not at all, and clears away what a killed run left."""

import os
import re
import time
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from secrets import token_hex
from typing import Self

from kit.saving.failures import rename, writing
from kit.saving.locks import alone_in, lock, uninterrupted

TEMPORARY = re.compile(r"\.kitgen-([0-9a-f]+)(-\d+)?\.tmp")
ABANDONED_AFTER = 3_600  # Seconds, where no lock can tell whether a run is still going.


class Staging:
    """Files wait in the folder under hidden names. A run holds a lock on its first, for as long as it lives."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._run, self._numbers = folder, token_hex(6), count()
        self._new_folders: list[Path] = []
        self._held = ExitStack()

    def __enter__(self) -> Self:
        try:
            with writing(self._folder):
                self._make_folder(self._folder)
                with alone_in(self._folder):
                    _clear_abandoned(self._folder)
                    first = self._held.enter_context(self._next_name().open("xb"))
                    with suppress(OSError):
                        lock(first.fileno())
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        with uninterrupted():
            self._held.close()
            for number in range(next(self._numbers)):
                with suppress(OSError):
                    _temporary(self._folder, self._run, number).unlink()
            for folder in reversed(self._new_folders):
                with suppress(OSError):
                    folder.rmdir()

    def hold(self, name: str, data: bytes) -> Path:
        """Writes the data under a hidden name, and gives that path."""
        temporary = self._next_name()
        with writing(self._folder / name), temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        return temporary

    def commit(self, changes: Mapping[Path, Path | None]) -> None:
        """Gives each path its waiting file, or takes it away. After a failure, all is as it was.

        Call it inside `alone_in`, so that no other run changes what was found in the folder.
        """
        with uninterrupted(), ExitStack() as undo:
            for path, waiting in changes.items():
                with writing(path):
                    self._make_folder(path.parent)
                    if os.path.lexists(path):
                        aside = self._next_name()
                        rename(path, aside)
                        undo.callback(self._put_back, aside, path)
                    if waiting:
                        rename(waiting, path)
                        undo.callback(path.unlink)
            undo.pop_all()
            self._new_folders.clear()

    def _put_back(self, aside: Path, path: Path) -> None:
        """Undoes setting a file aside. If even that fails, the file gets a name that no tidying touches."""
        with writing(path):
            try:
                rename(aside, path)
            except OSError:
                rename(aside, self._folder / f"earlier-{self._run}-{path.name}")

    def _next_name(self) -> Path:
        return _temporary(self._folder, self._run, next(self._numbers))

    def _make_folder(self, folder: Path) -> None:
        self._new_folders += reversed([each for each in (folder, *folder.parents) if not os.path.lexists(each)])
        folder.mkdir(parents=True, exist_ok=True)


def _temporary(folder: Path, run: str, number: int) -> Path:
    return folder / f".kitgen-{run}-{number}.tmp"


def _clear_abandoned(folder: Path) -> None:
    runs: dict[str, list[Path]] = {}
    for path in folder.glob(".kitgen-*.tmp"):
        if found := TEMPORARY.fullmatch(path.name):
            runs.setdefault(found[1], []).append(path)
    for run, paths in runs.items():
        with suppress(OSError):
            if _is_abandoned(_temporary(folder, run, 0), paths):
                for path in paths:
                    path.unlink()


def _is_abandoned(first: Path, paths: list[Path]) -> bool:
    try:
        with first.open("rb") as file:
            lock(file.fileno(), wait=False)
    except BlockingIOError:
        return False
    except OSError:
        return time.time() - max(path.lstat().st_mtime for path in paths) > ABANDONED_AFTER
    return True
