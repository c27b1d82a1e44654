"""Writes a run's files all together or not at all, and never over a file that is not kitgen's to replace."""

import errno
import os
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from types import TracebackType
from typing import Self

from kit.errors import CannotWrite

SIGNATURES = {".pdf": b"%PDF-", ".png": b"\x89PNG"}
REMEDIES = {
    errno.ENOSPC: "the disk is full. Free some space, or choose another disk",
    errno.EDQUOT: "your share of the disk is full. Free some space, or choose another disk",
    errno.ENAMETOOLONG: "the name is too long. Choose a shorter one",
    errno.ENOTDIR: "part of that path is a file, not a folder. Choose another folder",
    errno.EEXIST: "part of that path is a file, not a folder. Choose another folder",
}
LOCKED = "it is open in another program, or protected. Close it, or choose another place"


class Staging:
    """Files wait under temporary names, and take their places when the `with` block ends without an error."""

    def __init__(self, inputs: Iterable[Path] = ()) -> None:
        self._inputs = [path for path in inputs if path.exists()]
        self._waiting: dict[Path, Path | None] = {}
        self._new_folders: list[Path] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        try:
            if error is None:
                with _alone_in({path.parent for path in self._waiting}), _uninterrupted():
                    self._commit()
        finally:
            with _uninterrupted():
                self._tidy()

    def add(self, path: Path, data: bytes, *, ours: bool = False) -> None:
        """`ours` vouches that a file already there is one that kitgen wrote, and that nobody has edited."""
        with _writing(path):
            with _alone_in({path.parent}):  # Another run may have the file moved aside for a moment.
                if path.exists():
                    self._check_replaceable(path, ours)
            self._make_folder(path.parent)
            self._waiting[path] = temporary = _beside(path)
            with temporary.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())

    def remove(self, path: Path) -> None:
        self._waiting.setdefault(path, None)

    def _check_replaceable(self, path: Path, ours: bool) -> None:
        remedy = "Move it, or choose another place."
        if any(path.samefile(each) for each in self._inputs):
            raise CannotWrite(f"{path} is one of this run's own inputs, so it is not replaced. {remedy}")
        if not path.is_file():
            raise CannotWrite(f"{path} is a folder or a device, not a file. {remedy}")
        with path.open("rb") as file:
            start = file.read(8)
        signature = SIGNATURES.get(path.suffix.lower())
        if not ours and not (signature and (not start or start.startswith(signature))):
            raise CannotWrite(f"{path} is there already, and is no PDF or page image, so it is not replaced. {remedy}")

    def _make_folder(self, folder: Path) -> None:
        self._new_folders += reversed([each for each in (folder, *folder.parents) if not each.exists()])
        folder.mkdir(parents=True, exist_ok=True)

    def _commit(self) -> None:
        earlier = []
        with ExitStack() as undo:
            for path, temporary in self._waiting.items():
                with _writing(path):
                    if os.path.lexists(path):
                        earlier.append(path.replace(_beside(path)))
                        undo.callback(earlier[-1].replace, path)
                    if temporary:
                        temporary.replace(path)
                        undo.callback(path.unlink)
            undo.pop_all()
        self._new_folders.clear()
        for path in earlier:
            with suppress(OSError):
                path.unlink()

    def _tidy(self) -> None:
        for temporary in filter(None, self._waiting.values()):
            with suppress(OSError):
                temporary.unlink()
        for folder in reversed(self._new_folders):
            with suppress(OSError):
                folder.rmdir()


def _beside(path: Path) -> Path:
    return path.with_name(f".kitgen-{token_hex(6)}.tmp")


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        other = f"{error.strerror or error}. Choose another place"
        cause = LOCKED if isinstance(error, PermissionError) else REMEDIES.get(error.errno or 0, other)
        raise CannotWrite(f"Cannot write {path}: {cause}.") from None


@contextmanager
def _alone_in(folders: set[Path]) -> Iterator[None]:
    """Two runs take turns, so that a folder never holds half of each. Locking the folder itself leaves no litter."""
    with ExitStack() as held:
        if sys.platform != "win32":
            import fcntl

            for folder in sorted({folder.resolve() for folder in folders}):
                with suppress(OSError):  # Some network drives have no locks.
                    descriptor = os.open(folder, os.O_RDONLY)
                    held.callback(os.close, descriptor)
                    fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C is ignored for the moment that the renaming takes."""
    with ExitStack() as restore:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                if (handler := signal.getsignal(number)) is not None:
                    restore.callback(signal.signal, number, handler)
                    signal.signal(number, signal.SIG_IGN)
        yield
