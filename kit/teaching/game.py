"""A game as the rest of kitgen sees it: one that can be played, and has what its pages need."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from kit.engine.game import Playable
from kit.engine.rules import AnyRules, M, R, S
from kit.errors import BadInput
from kit.shipped import BUILT_IN, table_in

if TYPE_CHECKING:  # A command that prints nothing loads no page.
    from kit.teaching.equipment import Band, Equipment, Slides
    from kit.teaching.examples import Examples
    from kit.teaching.guide import Guide
    from kit.teaching.screen import Screen


class Game(Playable[R, S, M]):
    summary: str
    accent: str  # The one colour of its pages, as "#rrggbb".

    @cached_property
    def band(self) -> Band:
        return cast("Band", self.part("band"))

    @cached_property
    def equipment(self) -> Equipment[R]:
        return cast("Equipment[R]", self.part("equipment"))

    @cached_property
    def example(self) -> Examples[R, S, M]:
        return cast("Examples[R, S, M]", self.part("example"))

    @cached_property
    def guide(self) -> Guide[R]:
        return cast("Guide[R]", self.part("guide"))

    @cached_property
    def slides(self) -> Slides[R]:
        return cast("Slides[R]", self.part("slides"))

    @cached_property
    def screen(self) -> Screen[R, S, M]:
        return cast("Screen[R, S, M]", self.part("screen").GameScreen(self))

    def data(self, folder: str) -> Mapping[str, Any]:
        """Its file in this folder of the templates: "kinds" or "weeks"."""
        path = (self.own_templates or BUILT_IN) / folder / f"{self.name}.toml"
        if not path.is_file():
            raise BadInput("games.lacks", title=self.title, part=f"{folder}/{path.name}")
        return table_in(path)

    @property
    def own_templates(self) -> Path | None:
        """A game may keep its wording in a `templates` folder of its own."""
        folder = Path(sys.modules[type(self).__module__].__path__[0], "templates")
        return folder if folder.is_dir() else None


AnyGame = Game[AnyRules, Any, Any]
