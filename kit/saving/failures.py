"""A failure to write, in a teacher's words."""

import errno
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kit.errors import CannotWrite
from kit.messages import Message

CAUSES = {
    errno.ENOSPC: "saving.disk_full",
    errno.EDQUOT: "saving.share_full",
    errno.ENAMETOOLONG: "saving.long_name",
    errno.ENOTDIR: "saving.not_a_folder",
    errno.EEXIST: "saving.file_or_broken_link",
    errno.ELOOP: "saving.looping_link",
}
ON_WINDOWS = sys.platform == "win32"
WINDOWS_LONGEST_PATH = 259
WINDOWS_LONGEST_FOLDER = 247
PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8)  # Seconds.


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CannotWrite("saving.cannot_write", "output", path=path, cause=_cause(path, error)) from None


def rename(source: Path, target: Path) -> None:
    """Renames a file. On Windows it tries again, since a virus scanner may hold a new file open for a moment."""
    for pause in PAUSES if ON_WINDOWS else ():
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    source.replace(target)


def _cause(path: Path, error: OSError) -> Message:
    whole = path.absolute()
    is_long = len(str(whole)) > WINDOWS_LONGEST_PATH or len(str(whole.parent)) > WINDOWS_LONGEST_FOLDER
    # Windows says only that such a path is not found, or is not valid.
    if ON_WINDOWS and is_long and error.errno in (errno.ENOENT, errno.EINVAL):
        return Message("saving.long_path", length=len(str(whole)))
    if isinstance(error, PermissionError):
        return Message("saving.locked")
    if error.errno in CAUSES:
        return Message(CAUSES[error.errno])
    return Message("saving.other_cause", cause=error.strerror or error)
