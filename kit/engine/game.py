"""A game as the engine sees it: rules that can be played, written down and worked out."""

from collections.abc import Mapping
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any, Generic, cast

from kit.engine.odds import Report
from kit.engine.options import Option, options_of
from kit.engine.rules import M, R, S
from kit.engine.steps import Steps
from kit.engine.strategy import Strategy
from kit.errors import BadInput
from kit.messages import Message

Changes = Mapping[str, object]  # To the rules, by their public names.


class Playable(Generic[R, S, M]):
    """A game, typed by its rules, its state and its move.

    Each other part is the module of that name in the game's folder, and is imported only when it is wanted.
    """

    title: str
    rules: type[R]
    variants: Mapping[str, Changes] = {}
    # For rules whose games are too "short" or "long", or whose goal is "out_of_reach".
    advice: Mapping[str, Message] = {}
    odds_options: type | None = None  # A dataclass of options that only `kitgen odds` takes.

    @property
    def name(self) -> str:
        """The name of the game's folder, with - for _."""
        return type(self).__module__.rpartition(".")[2].replace("_", "-")

    @cached_property
    def steps(self) -> Steps[S, M]:
        return cast("Steps[S, M]", self.part("steps"))

    @cached_property
    def strategy(self) -> Strategy[S, M]:
        return cast("Strategy[S, M]", self.part("strategy"))

    @cached_property
    def report(self) -> Report[R]:
        return cast("Report[R]", self.part("report"))

    def has(self, part: str) -> bool:
        return find_spec(f"{type(self).__module__}.{part}") is not None

    def part(self, name: str) -> ModuleType:
        if not self.has(name):
            raise BadInput("games.lacks", title=self.title, part=f"{name}.py")
        return import_module(f"{type(self).__module__}.{name}")

    def questions(self) -> Mapping[str, Option]:
        return options_of(self.odds_options) if self.odds_options else {}

    def rules_with(self, chosen: Mapping[str, object]) -> R:
        """Rules from options under their public names."""
        options = self.rules.options()
        values: dict[str, Any] = {options[name].attribute: value for name, value in chosen.items()}
        return self.rules(**values)


AnyPlayable = Playable[Any, Any, Any]
