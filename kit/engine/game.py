"""A game as the engine sees it: rules that can be played, written down and worked out."""

from collections.abc import Mapping
from typing import Any, Generic

from kit.engine.odds import Odds
from kit.engine.options import Option, options_of
from kit.engine.rules import M, R, S
from kit.engine.steps import Steps
from kit.engine.strategy import Strategy
from kit.errors import BadInput

Changes = Mapping[str, object]  # To the rules, by their public names.


class Playable(Generic[R, S, M]):
    """Typed by its rules, its state and its move. A game overrides each loader, and imports its module only there."""

    title: str
    rules: type[R]
    variants: Mapping[str, Changes] = {}
    advice: Mapping[str, str] = {}  # For rules whose games are too "short" or "long", or whose goal is "out_of_reach".
    odds_options: type | None = None  # A dataclass of options that only `kitgen odds` takes.

    @property
    def name(self) -> str:
        """That of the folder which declares it."""
        return type(self).__module__.rpartition(".")[2].replace("_", "-")

    @property
    def steps(self) -> Steps[S, M]:
        raise self._lacks("steps")

    @property
    def strategy(self) -> Strategy[S, M]:
        raise self._lacks("strategy")

    def odds(self, rules: R, questions: Mapping[str, Any]) -> Odds:
        """`questions` are the values given for `odds_options`."""
        raise self._lacks("odds")

    def questions(self) -> Mapping[str, Option]:
        return options_of(self.odds_options) if self.odds_options else {}

    def rules_with(self, chosen: Mapping[str, object]) -> R:
        """Rules from options under their public names."""
        options = self.rules.options()
        values: dict[str, Any] = {options[name].attribute: value for name, value in chosen.items()}
        return self.rules(**values)

    def _lacks(self, what: str) -> BadInput:
        return BadInput(f"{self.title} has no {what}, which this needs. Choose another command or game.")


AnyPlayable = Playable[Any, Any, Any]
