"""`kitgen.toml`: settings under their own names, and a table for each game's rules."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kit.engine.game import AnyPlayable
from kit.errors import BadInput, concerning, suggestion, within
from kit.inputs.settings import SETTINGS, VARIANT
from kit.inputs.sources import InputFile
from kit.inputs.text import read_text
from kit.inputs.toml import check_keys, parsed_toml
from kit.messages import Flag, Value

FIRST_RELEASES_OPENING = "# To make this kit again, run: kitgen kit"  # Its kits' settings name no version.


@dataclass(frozen=True)
class Config:
    """What a settings file holds. With no file, it is empty."""

    file: InputFile | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)
    rules: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # By game.
    game: str | None = None  # What `kitgen kit` makes when no game is named.
    version: str | None = None  # Of the kitgen that wrote it, to make the same pages again.
    passed_over: Path | None = None  # A file that was surely meant as this one.

    def named_in_errors(self) -> AbstractContextManager[None]:
        """Adds to any bad input in the block that this file is in use, since the option at fault may be there."""
        return within("terminal.settings_also", file=self.file) if self.file else nullcontext()


def read_config(file: InputFile, games: Mapping[str, AnyPlayable]) -> Config:
    text = read_text(file)
    data = parsed_toml(file, text)
    with within("place.file", file=file):
        for key in data:
            if key != "players" and (owner := next((g for g in games.values() if key in g.rules.options()), None)):
                raise BadInput("terminal.rule_at_the_top", key=key, game=owner.name)
        check_keys(data, [*SETTINGS, *games, "game", "players", "version"])
        settings = {key: SETTINGS[key].read(value) for key, value in data.items() if key in SETTINGS}
        rules = {name: _rules(game, data.get(name, {}), data.get("players")) for name, game in games.items()}
        if "game" in data and str(data["game"]) not in games:
            raise BadInput("terminal.no_such_game", name=data["game"], remedy=suggestion(str(data["game"]), games))
    # So that the file means the same from whichever folder it is used.
    located = {key: Path(str(file)).parent / value for key, value in settings.items() if isinstance(value, Path)}
    return Config(file, settings | located, rules, data.get("game"), _version(data, text))


@concerning("variant")
def variant_rules(game: AnyPlayable, variants: object) -> dict[str, object]:
    """The rules that these variants set together."""
    chosen: dict[str, tuple[object, str]] = {}
    for name in VARIANT.read(variants):
        if name not in game.variants:
            raise BadInput(
                "options.no_such_variant",
                game=Value("game", game.name),
                name=name,
                remedy=suggestion(name, game.variants, of="variant"),
            )
        for key, value in game.variants[name].items():
            if chosen.setdefault(key, (value, name))[0] != value:
                both = [Value("variant", chosen[key][1]), Value("variant", name)]
                raise BadInput("options.variants_clash", variants=both, rule=Flag(key))
    return {key: value for key, (value, _) in chosen.items()}


def _version(data: Mapping[str, Any], text: str) -> str | None:
    if "version" in data:
        return str(data["version"])[:20]
    return "1.0.0" if FIRST_RELEASES_OPENING in text else None


def _rules(game: AnyPlayable, table: object, players: object) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise BadInput("terminal.no_table", game=game.name)
    options = game.rules.options()
    for key in table:
        if key in SETTINGS:
            raise BadInput("terminal.setting_in_a_table", key=key, game=game.name)
    check_keys(table, [*options, "variant"])
    # A class's group size is checked when a game is chosen: it need not suit the others.
    rules = {} if players is None else {"players": players}
    rules |= variant_rules(game, table.get("variant", []))
    return rules | {key: options[key].read(value) for key, value in table.items() if key in options}
