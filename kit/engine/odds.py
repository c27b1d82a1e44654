"""What a game's `report.py` gives to `kitgen odds`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from kit.engine.rules import R_contra
from kit.messages import Note


class TooSlow(Exception):
    """An exact figure would take too long. The message says why."""


class Bar(NamedTuple):
    label: str
    chance: float


class Finding(NamedTuple):
    """A sentence, with a small table of chances or a grid of counts under it."""

    text: str
    bars: Sequence[Bar] = ()
    grid: Sequence[Sequence[int]] = ()


@dataclass(frozen=True)
class Odds:
    """A game's chances, as figures for a program and as findings for a teacher."""

    figures: Mapping[str, Any]
    findings: Sequence[Finding]
    notes: Sequence[Note] = ()

    def as_json(self) -> dict[str, Any]:
        return {**self.figures, "notes": list(self.notes)}


class Report(Protocol[R_contra]):
    def report(self, rules: R_contra, questions: Mapping[str, Any]) -> Odds:
        """`questions` are the values given for the game's `odds_options`."""
