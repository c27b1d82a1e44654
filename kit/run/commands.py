"""What the register holds: a command with the settings that it takes, and a material, which is one that prints."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import TYPE_CHECKING, cast

from kit.engine.options import Option
from kit.games import all_games
from kit.inputs.settings import FILE_NAME, SETTINGS, VARIANT, Setting
from kit.inputs.values import OneFile
from kit.teaching.game import AnyGame

if TYPE_CHECKING:
    from kit.materials.job import Job
    from kit.materials.printout import Printout


class SettingsFile(OneFile):
    annotation = f"{OneFile.annotation} | Literal[False]"


CONFIG = Option(
    "config", None, SettingsFile(), "Settings file", f"A settings file. [default: {FILE_NAME}, if there is one]"
)


@dataclass(frozen=True)
class Command:
    """One thing that a user can ask for, and the settings that it takes."""

    name: str
    summary: str
    takes: Sequence[str] = ()  # Settings, and whole families of them.
    examples: Sequence[str] = ()  # As they are typed after the command's name.
    asks_questions: bool = False  # It takes the games' own options for odds.
    is_by_skill: bool = False  # Skills stand in the game's place.
    defaults: Mapping[str, object] = field(default_factory=dict)  # Where they are not the settings' own.
    not_when_short: Sequence[str] = ()  # Settings that mean nothing in its short form.
    regional: Mapping[str, Callable[[], object]] = field(default_factory=dict)  # Defaults that depend on the computer.

    @property
    def always_takes(self) -> Sequence[str]:
        return ()

    @property
    def settings(self) -> Mapping[str, Setting]:
        taken = {*self.always_takes, *self.takes}
        return {name: self._as_taken(each) for name, each in SETTINGS.items() if name in taken or each.family in taken}

    def _as_taken(self, setting: Setting) -> Setting:
        if setting.name in self.regional:
            return replace(setting, usual=self.regional[setting.name])
        return replace(setting, default=self.defaults[setting.name]) if setting.name in self.defaults else setting

    def game_options(self, game: AnyGame) -> Mapping[str, Option]:
        return {**game.rules.options(), **(game.questions() if self.asks_questions else {})}

    def by_game(self) -> Mapping[str, Mapping[AnyGame, Option]]:
        """Each name of a game's option, with what it is in each game that has it."""
        found: dict[str, dict[AnyGame, Option]] = {}
        for game in all_games().values():
            for name, option in self.game_options(game).items():
                found.setdefault(name, {})[game] = option
        return found

    def options(self) -> Mapping[str, Option]:
        """Every option that it takes with any game. Each game reads its own rules, so two may share a name."""
        of_games = {name: _for_any_game(options) for name, options in self.by_game().items()}
        return {**self.settings, **of_games, VARIANT.name: VARIANT, CONFIG.name: CONFIG}


def _for_any_game(options: Mapping[AnyGame, Option]) -> Option:
    """One option for help and keywords. Where games mean different things by it, its help gives each."""
    first, *others = options.values()
    if all(each.help == first.help for each in others):
        return first
    return replace(first, help=" ".join(f"{game.name}: {each.help}" for game, each in options.items()))


@dataclass(frozen=True, kw_only=True)
class Material(Command):
    """A command that prints."""

    label: str  # What a teacher calls it.
    default_game: str | None = None
    reads_examples: bool = False  # An example file may stand in the game's place.
    is_set: bool = False  # Many files for a class, in a folder with their settings.
    for_every_game: bool = False  # Where none is named.
    by_day: bool = False  # Its rules are each day's own, and a class record's scores count.

    @property
    def always_takes(self) -> Sequence[str]:
        return ("print", "saving", "timing", "skill")

    def make(self, job: "Job") -> "Printout":
        """Calls `make` in the module of its name, which is imported only now so that kitgen starts quickly."""
        folder = "lessons" if self.is_set else "materials"
        return cast("Printout", import_module(f"kit.{folder}.{self.name}").make(job))
