"""Gives each command its flags, from the declarations of the settings and of the games' rules."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import wraps
from inspect import Parameter, Signature, signature
from itertools import groupby
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from kit.choices import CONFIG, SETTINGS_OF, VARIANT, game_options
from kit.engine.options import Option, Switch, options_of
from kit.games import all_games
from kit.inputs.settings import Names, Settings

SHORT = {"output": ("-o",)}
EVERY_GAME = "Rules of every game"


def with_flags(command: Callable[..., None], wanted: bool) -> Callable[..., None]:
    """Replaces `**options` with the flags. Values are passed on as typed, and as None where they are not given."""
    parameters = [
        each for each in signature(command).parameters.values() if wanted and each.kind is not each.VAR_KEYWORD
    ]
    if wanted and command.__name__ in SETTINGS_OF:
        parameters += {option.attribute: _flag(option, group) for option, group in _options(command.__name__)}.values()

    @wraps(command)
    def flagged(**given: Any) -> None:
        command(**given)

    flagged.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    flagged.__annotations__ = {each.name: each.annotation for each in parameters}
    return flagged


class GroupedHelp(TyperCommand):
    """Lists each game's rules under its own heading."""

    def format_options(self, ctx: Any, formatter: Any) -> None:
        shown = [(each, record) for each in self.get_params(ctx) if (record := each.get_help_record(ctx))]
        rows = [(getattr(each, "rich_help_panel", None) or "Options", record) for each, record in shown]
        for heading, group in groupby(sorted(rows, key=lambda row: row[0] != "Options"), key=lambda row: row[0]):
            with formatter.section(heading):
                formatter.write_dl([record for _, record in group])


def _options(command: str) -> Iterator[tuple[Option, str]]:
    for name, option in options_of(Settings).items():
        if name in SETTINGS_OF[command]:
            yield option, "Options"
    yield CONFIG, "Options"
    yield VARIANT, EVERY_GAME
    games = all_games().values()
    for game in games:
        for name, option in game_options(command, game).items():
            shared = all(name in each.rules.options() for each in games)
            default = "" if option.default in (False, ()) else f" [default: {option.default}]"
            yield replace(option, help=option.help + default), EVERY_GAME if shared else f"{game.title} ({game.name})"


def _flag(option: Option, group: str) -> Parameter:
    kind: Any
    if isinstance(option.values, Switch):
        kind, names, metavar = bool | None, [f"--{option.name}/--no-{option.name}"], None
    else:
        kind = list[str] | None if isinstance(option.values, Names) else str | None
        names, metavar = [*SHORT.get(option.name, ()), f"--{option.name}"], option.values.metavar
    info = typer.Option(*names, help=option.help, metavar=metavar, show_default=False, rich_help_panel=group)
    return Parameter(option.attribute, Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind, info])
