"""What became of earlier releases' blocks and facts. `templates/renames.toml` explains its own entries."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from kit.shipped import BUILT_IN

TABLE = BUILT_IN / "renames.toml"


class Rename(NamedTuple):
    to: str  # The key that is asked for now, such as "practice.add_the_dice".
    facts: Mapping[str, str] = {}  # Each old name, and its new one, such as "rows" or "wrap_up.best".


@cache
def renames() -> Mapping[tuple[str, str], list[Rename]]:
    """Where each renamed block went, by its old file and name."""
    table = tomllib.loads(TABLE.read_text(encoding="utf-8"))
    return {(file, block): _read(entry) for file, blocks in table.items() for block, entry in blocks.items()}


@cache
def released_facts() -> frozenset[str]:
    """The name of every fact that some release gave to some block."""
    return frozenset((BUILT_IN / "released-facts.txt").read_text(encoding="utf-8").split())


def _read(entry: Any) -> list[Rename]:
    places = entry if isinstance(entry, list) else [entry]
    return [Rename(each) if isinstance(each, str) else Rename(**each) for each in places]
