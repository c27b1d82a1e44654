"""What the API gives back."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from kit.messages import Note


@dataclass(frozen=True)
class Deferred:
    """A list that is long to make. Call it for the whole, or go through it one item at a time."""

    items: Callable[[], Iterator[Any]]

    def __call__(self) -> list[Any]:
        return list(self)

    def __iter__(self) -> Iterator[Any]:
        return self.items()


@dataclass(frozen=True)
class SetWithin:
    """The results of a set that is in a folder of another, as each day of a unit is."""

    folder: str
    notes: Sequence[Note]
    seed: int | None
    data: Mapping[str, Any]


@dataclass(frozen=True)
class File:
    """One file that was written."""

    path: Path
    pages: int
    two_sided: bool = False

    @property
    def is_pdf(self) -> bool:
        return self.path.suffix.lower() == ".pdf"


@dataclass(frozen=True)
class Made:
    """The files that a command wrote."""

    files: Sequence[File]
    notes: Sequence[Note] = ()
    seed: int | None = None
    data: Mapping[str, Any] = field(default_factory=dict)
    folder: Path | None = None  # Where the files belong together.

    def as_json(self) -> dict[str, Any]:
        return _whole(self.deferred_json())

    def deferred_json(self) -> dict[str, Any]:
        """Like `as_json`, but long lists stay Deferred, so that they can be printed an item at a time."""
        return _deferred_json({str(file.path): file.pages for file in self.files}, self)


@dataclass(frozen=True)
class Bundle:
    """The files that a command would write, in memory."""

    files: Mapping[str, bytes]  # By their names inside the output folder. A page image is made when it is asked for.
    pages: Mapping[str, int]  # Of each PDF and page image. A class record has none: 0.
    notes: Sequence[Note] = ()
    seed: int | None = None
    data: Mapping[str, Any] = field(default_factory=dict)
    folders: Sequence[str] = ()  # Those whose files belong together, as a kit's do.
    labels: Mapping[str, str] = field(default_factory=dict)  # What a teacher calls each PDF.
    sheets_of_paper: int = 0  # That printing it takes.
    two_sided: Set[str] = frozenset()  # The PDFs that are to be printed on both sides.
    used_again: Set[str] = frozenset()  # Those that an earlier day printed. Their paper is not counted.

    def as_json(self) -> dict[str, Any]:
        return _whole(_deferred_json(self.pages, self))


def with_record_at(data: Mapping[str, Any], moved: Callable[[str], str]) -> Mapping[str, Any]:
    """A lesson's or a unit's data, with its class record's path changed."""
    if "days" in data:
        return {**data, "days": [replace(day, data=with_record_at(day.data, moved)) for day in data["days"]]}
    if record := data.get("record"):
        return {**data, "record": {**record, "path": moved(record["path"])}}
    return data


def _whole(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value() if isinstance(value, Deferred) else value for key, value in data.items()}


def _deferred_json(pages: Mapping[str, int], result: Made | Bundle | SetWithin) -> dict[str, Any]:
    def as_json(within: SetWithin) -> dict[str, Any]:
        own = {path: count for path, count in pages.items() if Path(path).parent.name == within.folder}
        return _whole(_deferred_json(own, within))

    files = [{"path": path, "pages": count} for path, count in pages.items()]
    seed = {} if result.seed is None else {"seed": result.seed}
    days = {"days": Deferred(lambda: map(as_json, result.data["days"]))} if "days" in result.data else {}
    return {"files": files, **seed, **result.data, **days, "notes": list(map(str, result.notes))}


@dataclass(frozen=True)
class WordedFault:
    """What is wrong at one step of an example, in a sentence."""

    step: int
    key: str
    message: str


@dataclass(frozen=True)
class CheckedExample:
    """One example file, once it has been replayed."""

    name: str
    steps: int
    problems: Sequence[WordedFault]

    @property
    def ok(self) -> bool:
        return not self.problems


@dataclass(frozen=True)
class Checked:
    """What `check` found, file by file."""

    examples: Sequence[CheckedExample]

    @property
    def ok(self) -> bool:
        return all(example.ok for example in self.examples)

    def as_json(self) -> dict[str, Any]:
        examples = [{"name": e.name, "ok": e.ok, "problems": [vars(p) for p in e.problems]} for e in self.examples]
        return {"ok": self.ok, "examples": examples}


class Spread(NamedTuple):
    median: float
    p90: float  # Nine games in ten are no longer.


@dataclass(frozen=True)
class Simulation:
    """How long many games lasted, and how they ended."""

    games: int
    seed: int
    strategy: str
    description: str
    pace: float  # The seconds that a roll is assumed to take.
    turns: Spread
    rolls: Spread
    minutes: Spread
    first_player_wins: float
    draws: float
    endings: Mapping[str, float]
    notes: Sequence[Note] = ()

    def as_json(self) -> dict[str, Any]:
        spreads = {name: getattr(self, name)._asdict() for name in ("turns", "rolls", "minutes")}
        return vars(self) | spreads | {"round_limit": self.endings.get("round_limit", 0.0)}
