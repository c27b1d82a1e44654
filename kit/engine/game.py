"""A game, as the rest of kitgen sees it: a folder of parts, each loaded when it is first needed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, cast

from kit.engine.rules import BaseRules
from kit.engine.steps import Steps
from kit.errors import BadInput


@dataclass(frozen=True, eq=False)
class Game:
    package: str
    title: str
    summary: str
    accent: str  # The one colour of its pages, as "#rrggbb".
    rules: type[BaseRules]
    variants: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    odds_options: type | None = None  # A dataclass of options that only `kitgen odds` takes.

    @property
    def name(self) -> str:
        return self.package.rpartition(".")[2].replace("_", "-")

    @property
    def steps(self) -> Steps:
        return cast(Steps, self.part("steps"))

    @property
    def own_templates(self) -> Path | None:
        """A game may keep its wording in a `templates` folder of its own."""
        folder = Path(import_module(self.package).__path__[0], "templates")
        return folder if folder.is_dir() else None

    def has(self, part: str) -> bool:
        return find_spec(f"{self.package}.{part}") is not None

    @cache  # noqa: B019  Games last as long as the program does.
    def part(self, name: str) -> Any:
        if not self.has(name):
            raise BadInput(f"{self.title} has no {name} part, which this needs. Choose another command or game.")
        return import_module(f"{self.package}.{name}")

    def rules_with(self, chosen: Mapping[str, object]) -> BaseRules:
        """Rules from options under their public names."""
        options = self.rules.options()
        values: dict[str, Any] = {options[name].attribute: value for name, value in chosen.items()}
        return self.rules(**values)
