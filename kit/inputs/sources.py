"""An input file: one on disk, or one that is only in memory."""

from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path, PurePath

from kit import limits
from kit.errors import BadInput


@dataclass(frozen=True)
class Source:
    """A file's name and its bytes. It serves wherever the path of an input file does."""

    name: str
    data: bytes = field(repr=False)

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not self.name.strip():
            raise BadInput("terminal.source_name", name=self.name)
        if not isinstance(self.data, bytes | bytearray | memoryview):
            raise BadInput("terminal.source_data", name=self.name, type=type(self.data).__name__)
        object.__setattr__(self, "data", bytes(self.data))

    def __str__(self) -> str:
        return self.name

    @property
    def stem(self) -> str:
        return PurePath(self.name).stem


InputFile = Path | Source


def as_path(value: object) -> Path:
    """The value as a path, with ~ expanded. Raises ValueError for what cannot name a file."""
    name = value.__fspath__() if isinstance(value, PathLike) else value
    if not isinstance(name, str) or not name.strip() or "\0" in name:
        raise ValueError
    try:
        return Path(name).expanduser()
    except RuntimeError:  # A name that only starts with ~.
        return Path(name)


def input_file(value: object) -> InputFile:
    try:
        return value if isinstance(value, Source) else as_path(value)
    except ValueError:
        raise BadInput("terminal.no_source", value=value) from None


def read_bytes(file: InputFile, limit: int) -> bytes:
    data = file.data if isinstance(file, Source) else _from_disk(file, limit + 1)
    if len(data) > limit:
        raise BadInput("files.too_large", file=file, limit=limit // limits.MB)
    return data


def _from_disk(path: Path, most: int) -> bytes:
    try:
        if path.is_dir():
            raise BadInput("files.is_a_folder", path=path)
        with path.open("rb") as file:
            return file.read(most)
    except FileNotFoundError:
        raise BadInput("files.missing", path=path) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadInput("files.unreadable", path=path, cause=cause) from None
