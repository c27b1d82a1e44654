"""A failure to write, in a teacher's words."""

import errno
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kit.errors import CannotWrite

REMEDIES = {
    errno.ENOSPC: "the disk is full. Free some space, or choose another disk",
    errno.EDQUOT: "your share of the disk is full. Free some space, or choose another disk",
    errno.ENAMETOOLONG: "the name is too long. Choose a shorter one",
    errno.ENOTDIR: "part of that path is a file, not a folder. Choose another folder",
    errno.EEXIST: "part of that path is a file or a broken link, not a folder. Choose another folder",
    errno.ELOOP: "that path is a link that leads back to itself. Choose another place",
}
LOCKED = "it is open in another program, or protected. Close it, or choose another place"
ON_WINDOWS = sys.platform == "win32"
WINDOWS_LONGEST_PATH = 259
WINDOWS_LONGEST_FOLDER = 247
PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8)  # Seconds.


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CannotWrite(f"Cannot write {path}: {_cause(path, error)}.", option="output") from None


def rename(source: Path, target: Path) -> None:
    """On Windows, a virus scanner or an indexer holds a new file open for a moment."""
    for pause in PAUSES if ON_WINDOWS else ():
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    source.replace(target)


def _cause(path: Path, error: OSError) -> str:
    whole = path.absolute()
    is_long = len(str(whole)) > WINDOWS_LONGEST_PATH or len(str(whole.parent)) > WINDOWS_LONGEST_FOLDER
    # Windows says only that such a path is not found, or is not valid.
    if ON_WINDOWS and is_long and error.errno in (errno.ENOENT, errno.EINVAL):
        return f"its whole path has {len(str(whole))} characters, too many for Windows. Give -o a shorter one"
    if isinstance(error, PermissionError):
        return LOCKED
    return REMEDIES.get(error.errno or 0, f"{error.strerror or error}. Choose another place")
