"""An input file: one on disk, or one that is only in memory."""

from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path, PurePath

from kit import limits
from kit.errors import BadInput, quoted


@dataclass(frozen=True)
class Source:
    """A file's name and its bytes. It serves wherever the path of an input file does."""

    name: str
    data: bytes = field(repr=False)

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not self.name.strip():
            raise BadInput(f'A Source cannot be called {quoted(self.name)}. Give it a name such as "class.csv".')
        if not isinstance(self.data, bytes | bytearray | memoryview):
            raise BadInput(f"The data of {self.name} is {type(self.data).__name__}. Give bytes, such as text.encode().")
        object.__setattr__(self, "data", bytes(self.data))

    def __str__(self) -> str:
        return self.name

    @property
    def stem(self) -> str:
        return PurePath(self.name).stem


InputFile = Path | Source


def as_path(value: object) -> Path:
    """Raises ValueError for what cannot name a file."""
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
        raise BadInput(f"{quoted(value)} is no file. Give a file's name, or a kit.Source.") from None


def read_bytes(file: InputFile, limit: int) -> bytes:
    data = file.data if isinstance(file, Source) else _from_disk(file, limit + 1)
    if len(data) > limit:
        raise BadInput(f"{file} is larger than the limit of {limit // limits.MB} MB. Use a smaller file.")
    return data


def _from_disk(path: Path, most: int) -> bytes:
    try:
        if path.is_dir():
            raise BadInput(f"{path} is a folder. Give the name of a file in it.")
        with path.open("rb") as file:
            return file.read(most)
    except FileNotFoundError:
        raise BadInput(f"There is no file {path}. Check its name and folder.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadInput(f"Cannot read {path}: {cause}. Close it in other programs, or use a copy.") from None
