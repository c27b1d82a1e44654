"""A game as the rest of kitgen sees it: one that can be played, and has what its pages need."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kit.engine.game import Playable
from kit.engine.rules import AnyRules, M, R, S

if TYPE_CHECKING:  # A command that prints nothing loads no page.
    from kit.teaching.equipment import Equipment
    from kit.teaching.examples import Examples
    from kit.teaching.guide import Guide
    from kit.teaching.practice import Practice
    from kit.teaching.screen import Screen
    from kit.teaching.week import Week


class Game(Playable[R, S, M]):
    summary: str
    accent: str  # The one colour of its pages, as "#rrggbb".

    @property
    def equipment(self) -> Equipment[R]:
        raise self._lacks("equipment")

    @property
    def examples(self) -> Examples[R, S, M]:
        raise self._lacks("worked examples")

    @property
    def practice(self) -> Practice[R, S, M]:
        raise self._lacks("practice")

    @property
    def guide(self) -> Guide[R]:
        raise self._lacks("guide")

    @property
    def week(self) -> Week[R, S, M]:
        raise self._lacks("lessons")

    @property
    def screen(self) -> Screen[R, S, M]:
        raise self._lacks("picture for a screen")

    @property
    def has_screen(self) -> bool:
        return type(self).screen is not Game.screen

    @property
    def has_practice(self) -> bool:
        return type(self).practice is not Game.practice

    @property
    def has_week(self) -> bool:
        return type(self).week is not Game.week

    @property
    def own_templates(self) -> Path | None:
        """A game may keep its wording in a `templates` folder of its own."""
        folder = Path(sys.modules[type(self).__module__].__path__[0], "templates")
        return folder if folder.is_dir() else None


AnyGame = Game[AnyRules, Any, Any]
