"""What the API gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from kit.engine.simulation import Spread


@dataclass(frozen=True)
class File:
    path: Path
    pages: int

    @property
    def is_pdf(self) -> bool:
        return self.path.suffix.lower() == ".pdf"


@dataclass(frozen=True)
class Made:
    """The files that a command wrote."""

    files: Sequence[File]
    notes: Sequence[str] = ()  # What the teacher should be told.
    seed: int | None = None
    data: Mapping[str, Any] = field(default_factory=dict)
    folder: Path | None = None  # Where the files belong together.

    def as_json(self) -> dict[str, Any]:
        files = [{"path": str(file.path), "pages": file.pages} for file in self.files]
        # A large class's problems are only written out for a caller who wants them.
        data = {key: value() if callable(value) else value for key, value in self.data.items()}
        return {"files": files, **({} if self.seed is None else {"seed": self.seed}), **data, "notes": list(self.notes)}


@dataclass(frozen=True)
class Problem:
    step: int
    key: str
    message: str


@dataclass(frozen=True)
class CheckedExample:
    name: str
    steps: int
    problems: Sequence[Problem]

    @property
    def ok(self) -> bool:
        return not self.problems


@dataclass(frozen=True)
class Checked:
    examples: Sequence[CheckedExample]

    @property
    def ok(self) -> bool:
        return all(example.ok for example in self.examples)

    def as_json(self) -> dict[str, Any]:
        examples = [{"name": e.name, "ok": e.ok, "problems": [vars(p) for p in e.problems]} for e in self.examples]
        return {"ok": self.ok, "examples": examples}


@dataclass(frozen=True)
class Simulation:
    games: int
    seed: int
    strategy: str
    description: str
    pace: float  # The seconds that a roll is assumed to take.
    turns: "Spread"
    rolls: "Spread"
    minutes: "Spread"
    first_player_wins: float
    draws: float
    endings: Mapping[str, float]
    notes: Sequence[str] = ()

    def as_json(self) -> dict[str, Any]:
        spreads = {name: getattr(self, name)._asdict() for name in ("turns", "rolls", "minutes")}
        return vars(self) | spreads | {"round_limit": self.endings.get("round_limit", 0.0)}
