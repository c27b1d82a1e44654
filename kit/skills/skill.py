"""A skill as its file gives it: who it is for, its game, and what its sheets hold at each level."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from kit.errors import BadInput
from kit.inputs.sources import InputFile
from kit.inputs.toml import check_keys
from kit.maths.reckoning import Values
from kit.shipped import BUILT_IN
from kit.skills.entries import FOR_SOME, Table, as_for, entry, texts

INDEX = BUILT_IN / "skills.toml"  # Their order, and the words that a search counts as one.
YEARS = ("R", "1", "2", "3", "4", "5", "6")  # England's. A year is held as its place here, so Reception is 0.
GRADES = ("K", "1", "2", "3", "4", "5", "6")
RECEPTION = 0
COMMON_CORE = re.compile(r"([K1-6])\.[A-Z]+\.[A-Z]\.\d+")
WEEK = "week"
KEYS = ("like", "years", "grades", "standards", "game", "numbers", "problems", "sheet", WEEK)


@dataclass(frozen=True, eq=False)
class Skill:
    """One thing that pupils learn, such as adding within 20."""

    name: str
    file: InputFile
    table: Table  # Its file's, laid over that of any skill that it is like.
    words_from: Sequence[str]  # The files that hold its words, its own first.
    asked_year: int | None = None
    facts: Mapping[str, object] = field(default_factory=dict)  # What its words may read, besides its numbers.
    pool: Sequence[Values] = ()  # The numbers that its problems keep to, where any would be slow to find.
    is_hers: bool = False  # Its file is a teacher's.

    def check(self) -> None:
        """Raises BadInput for a slip in what says who it is for. Its problems are checked as they are made."""
        check_keys({key: None for key in self.table if not FOR_SOME.fullmatch(key)}, KEYS)
        _ = self.years, self.grades, self.game

    @cached_property
    def years(self) -> list[int]:
        return places_in(YEARS, self.table, "years")

    @property
    def grades(self) -> list[int]:
        """Those of its Common Core codes, or else its years less one, unless its file says."""
        if "grades" in self.table:
            return places_in(GRADES, self.table, "grades")
        of_codes = {GRADES.index(found[1]) for found in map(COMMON_CORE.fullmatch, self.standards) if found}
        return sorted(of_codes or {max(year - 1, 0) for year in self.years})

    @property
    def standards(self) -> list[str]:
        return texts(self.table, "standards")

    @property
    def year(self) -> int:
        """The one that its numbers and its look are for: its first, or its nearest to one that was asked for."""
        return min(self.years, key=lambda year: abs(year - (self.asked_year or 0)))

    def in_year(self, year: int | None) -> "Skill":
        return replace(self, asked_year=year)

    @property
    def game(self) -> str:
        return entry(self._game, "name", str)

    @property
    def rules(self) -> dict[str, Any]:
        """Its game's, under their public names."""
        return {name: value for name, value in self._game.items() if name != "name"}

    def at(self, level: int) -> dict[str, Any]:
        """Its table as it is for this level, in its year."""
        return as_for(self.table, f"level-{level}", f"year-{YEARS[self.year]}")

    @cached_property
    def _game(self) -> dict[str, Any]:
        return entry(as_for(self.table, f"year-{YEARS[self.year]}"), "game", dict)


def year_for(year: str | None, grade: str | None) -> int | None:
    """The year that is asked for. Pupils of a US grade are as old as those of the next year: K is Year 1."""
    return YEARS.index(year) if year else GRADES.index(grade) + 1 if grade else None


def places_in(names: Sequence[str], table: Table, key: str) -> list[int]:
    """The years or grades that a key lists, lowest first."""
    listed = [each.upper() for each in texts(table, key)]
    if not listed or not set(listed) <= set(names):
        raise BadInput("skills.not_years", key=key, choices=list(names))
    return sorted({*map(names.index, listed)})
