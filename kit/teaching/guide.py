"""What a game's `guide.py` provides."""

from collections.abc import Mapping
from typing import Protocol

from kit.engine.game import Changes
from kit.engine.rules import R_contra
from kit.page.blocks import Figure, Say


class Guide(Protocol[R_contra]):
    def variations(self, rules: R_contra) -> Mapping[str, Changes]:
        """The changes to describe, each under the name of its wording."""

    def facts(self, rules: R_contra, say: Say) -> Mapping[str, object]: ...

    def chart(self, rules: R_contra, say: Say) -> Figure: ...
