"""The formulas that the page offers to start from. They are in `templates/formulas.toml`."""

from collections.abc import Mapping
from typing import NamedTuple

from kit.shipped import BUILT_IN, table_in
from kit.teaching.game import AnyGame


class Starter(NamedTuple):
    name: str
    label: str
    ages: list[int]  # The youngest and the oldest.
    rules: Mapping[str, object]


def starters_for(game: AnyGame) -> list[Starter]:
    written = table_in(BUILT_IN / "formulas.toml").get(game.name, {})
    return sorted((Starter(name, **entry) for name, entry in written.items()), key=lambda each: each.ages)
