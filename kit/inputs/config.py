"""`kitgen.toml`: settings under their own names, and a table for each game's rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kit.engine.game import Game
from kit.engine.options import options_of
from kit.errors import BadInput, quoted, suggestion, within
from kit.inputs.settings import Names, Settings
from kit.inputs.toml import check_keys, read_toml

FILE_NAME = "kitgen.toml"


@dataclass(frozen=True)
class Config:
    path: Path | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)
    rules: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # By game.
    game: str | None = None  # What `kitgen kit` makes when no game is named.


def read_config(path: Path, games: Mapping[str, Game]) -> Config:
    data = read_toml(path)
    options = options_of(Settings)
    with within(path):
        for key in data:
            if key != "players" and (owner := next((g for g in games.values() if key in g.rules.options()), None)):
                raise BadInput(f"{key} is a rule of {owner.name}. Move it under a line [{owner.name}].")
        check_keys(data, [*options, *games, "game", "players"])
        settings = {key: options[key].read(value) for key, value in data.items() if key in options}
        rules = {name: _rules(game, data.get(name, {}), data.get("players")) for name, game in games.items()}
        if "game" in data and str(data["game"]) not in games:
            raise BadInput(f"game cannot be {quoted(data['game'])}. {suggestion(str(data['game']), games)}")
    # So that the file means the same from whichever folder it is used.
    located = {key: path.parent / value for key, value in settings.items() if isinstance(value, Path)}
    return Config(path, settings | located, rules, data.get("game"))


def variant_rules(game: Game, variants: object) -> dict[str, object]:
    try:
        names = Names().accept(variants)
    except ValueError:
        raise BadInput(f"variant cannot be {quoted(variants)}. It must be {Names()}.") from None
    chosen: dict[str, tuple[object, str]] = {}
    for name in names:
        if name not in game.variants:
            raise BadInput(f"{game.name} has no variant {quoted(name)}. {suggestion(name, game.variants)}")
        for key, value in game.variants[name].items():
            if chosen.setdefault(key, (value, name))[0] != value:
                raise BadInput(f"The variants {chosen[key][1]} and {name} both set {key}. Choose one of them.")
    return {key: value for key, (value, _) in chosen.items()}


def _rules(game: Game, table: object, players: object) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise BadInput(f"{game.name} must be a table: [{game.name}] on a line of its own, with its rules under it.")
    options = game.rules.options()
    for key in table:
        if key in options_of(Settings):
            raise BadInput(f"{key} is not a rule of {game.name}. Move it to the top, above every [table].")
    check_keys(table, [*options, "variant"])
    # A class's group size is checked when a game is chosen: it need not suit the others.
    rules = {} if players is None else {"players": players}
    rules |= variant_rules(game, table.get("variant", []))
    return rules | {key: options[key].read(value) for key, value in table.items() if key in options}
