"""From what a caller asked for, to settings and rules. An option beats a variant, and both beat the settings file."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kit.engine.game import Game
from kit.engine.options import Option, option_name, options_of
from kit.engine.rules import BaseRules
from kit.errors import BadInput, suggestion, within
from kit.games import all_games
from kit.inputs.config import FILE_NAME, Config, read_config, variant_rules
from kit.inputs.settings import Location, Names, Settings

TIMING = ("minutes", "pace")
PRINTING = (
    *("output", "paper", "title", "ink", "large-print", "lang", "duplex", "seed"),
    *(*TIMING, "font", "templates", "png", "open"),
)
CLASS = ("class", "name-column", "pupils")
SHEETS = ("level", "kind", "count")

SETTINGS_OF: Mapping[str, tuple[str, ...]] = {
    "board": (*PRINTING, "square", "missing"),
    "scoresheet": (*PRINTING, "per-page"),
    "rules": (*PRINTING, "per-page"),
    "example": (*PRINTING, "slides"),
    "practice": (*PRINTING, *SHEETS, "versions", *CLASS, "only"),
    "pieces": (*PRINTING, "square"),
    "guide": PRINTING,
    "homework": (*PRINTING, "level", *CLASS, "only"),
    "kit": (*PRINTING, "square", "per-page", *SHEETS, *CLASS),
    "odds": TIMING,
    "simulate": (*TIMING, "games", "seed"),
}
# Three ways to say who the sheets are for. One on the command line replaces any in the settings file.
AUDIENCES = ("class", "pupils", "versions")

VARIANT = Option("variant", (), Names(), "A named variation; may be repeated. kitgen games lists them.")
CONFIG = Option("config", None, Location("FILE"), f"A settings file. [default: {FILE_NAME}, if there is one]")


def game_options(command: str, game: Game) -> Mapping[str, Option]:
    questions = options_of(game.odds_options) if command == "odds" and game.odds_options else {}
    return {**game.rules.options(), **questions}


@dataclass(frozen=True)
class Choices:
    command: str
    settings: Settings
    config: Config
    given: Mapping[str, Any]  # By the caller, under public names.

    @staticmethod
    def read(command: str, options: Mapping[str, object]) -> "Choices":
        given = {option_name(key): value for key, value in options.items() if value is not None}
        own = SETTINGS_OF[command]
        of_games = [name for game in all_games().values() for name in game_options(command, game)]
        for name in given:
            if name not in (known := [*own, *of_games, VARIANT.name, CONFIG.name]):
                raise BadInput(f"{command} has no option {name}. {suggestion(name, dict.fromkeys(known))}")
        config = _config(given.get(CONFIG.name))
        replaced = (*AUDIENCES, "name-column") if given.keys() & AUDIENCES else ()
        declared = options_of(Settings)
        values = {name: value for name, value in config.settings.items() if name in own and name not in replaced}
        values |= {name: declared[name].read(value) for name, value in given.items() if name in own}
        if "name-column" in given and "class" not in values:
            raise BadInput("--name-column is for a class list. Add --class FILE, or leave it out.")
        return Choices(command, Settings(**{declared[n].attribute: v for n, v in values.items()}), config, given)

    @property
    def rule_options(self) -> list[str]:
        """The names of the given options that belong to a game."""
        return [name for name in self.given if name not in (*SETTINGS_OF[self.command], CONFIG.name)]

    def rules(self, game: Game, *, among_others: bool = False) -> BaseRules:
        """`among_others` passes over other games' options, for a command that makes every game."""
        chosen = {**self.config.rules.get(game.name, {}), **self._given_rules(game, among_others)}
        with within(game.title):
            return game.rules_with(chosen)

    @contextmanager
    def owning_up(self) -> Iterator[None]:
        """A teacher who never typed an option should hear that the settings file is in use."""
        try:
            yield
        except BadInput as error:
            if not self.config.path:
                raise
            raise BadInput(f"{error} Settings also come from {self.config.path}.") from None

    def fitted_rules(self, game: Game, *, among_others: bool = False) -> tuple[BaseRules, list[str]]:
        """The rules, and what the teacher should be told of how they were chosen."""
        rules, notes, minutes = self.rules(game, among_others=among_others), self.first_notes(), self.settings.minutes
        if minutes:
            from kit.engine import timing
            from kit.engine.strategy import strategy_of

            sizes, pace, picked = strategy_of(game).SIZES, timing.pace_of(game, self.settings.pace), None
            if sizes and not self._is_fixed(game, sizes.option):
                rules, picked = timing.fitted(game, rules, sizes, minutes, pace), sizes.option
            notes.append(timing.report(game, rules, minutes, pace, picked))
        return rules, notes

    def first_notes(self) -> list[str]:
        return [f"Using the settings in {self.config.path}."] if self.config.path else []

    def _is_fixed(self, game: Game, name: str) -> bool:
        """Whether a rule was chosen at least as firmly as --minutes was, so that the time may not change it."""
        in_file = name in self.config.rules.get(game.name, {})
        return name in self._given_rules(game, True) or (in_file and "minutes" not in self.given)

    def odds_questions(self, game: Game) -> dict[str, Any]:
        options = options_of(game.odds_options) if game.odds_options else {}
        return {each.attribute: each.read(self.given[name]) for name, each in options.items() if name in self.given}

    def _given_rules(self, game: Game, among_others: bool) -> dict[str, Any]:
        variants = []
        for name in VARIANT.read(self.given.get(VARIANT.name, [])):
            owners = [each for each in all_games().values() if name in each.variants]
            if not owners or _is_ours(f"The variant {name}", owners, game, among_others):
                variants.append(name)
        chosen = variant_rules(game, variants)
        for name in self.rule_options:
            owners = [each for each in all_games().values() if name in game_options(self.command, each)]
            if owners and _is_ours(f"--{name}", owners, game, among_others) and name in game.rules.options():
                with within(game.title):
                    chosen[name] = game.rules.options()[name].read(self.given[name])
        return chosen


def _is_ours(what: str, owners: list[Game], game: Game, among_others: bool) -> bool:
    if game not in owners and not among_others:
        owner = owners[0]
        raise BadInput(
            f"{what} belongs to {owner.title} ({owner.name}), not {game.name}. Leave it out, or choose that game."
        )
    return game in owners


def _config(given: object) -> Config:
    """`False` means no settings file at all."""
    if given is False or (given is None and not Path(FILE_NAME).exists()):
        return Config()
    return read_config(CONFIG.read(FILE_NAME if given is None else given), all_games())
