"""Gives each command its flags, from the declarations of the settings and of the games' rules."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial, wraps
from inspect import Parameter, Signature, signature
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from kit.engine.options import Option, Switch
from kit.games import all_games
from kit.inputs.settings import FILE_NAME, VARIANT, Setting
from kit.inputs.values import Names
from kit.run.commands import CONFIG, Command
from kit.run.register import commands

EVERY_GAME = "Rules of every game"
NO_CONFIG = Parameter(
    "no_config",
    Parameter.KEYWORD_ONLY,
    default=False,
    annotation=Annotated[bool, typer.Option("--no-config", help=f"Pass over any {FILE_NAME} in this folder.")],
)


def with_flags(command: Callable[..., None], wanted: bool) -> Callable[..., None]:
    """Replaces `**options` with the flags. Values are passed on as typed, and as None where they are not given."""
    parameters = [
        each for each in signature(command).parameters.values() if wanted and each.kind is not each.VAR_KEYWORD
    ]
    registered = commands().get(command.__name__)
    if wanted and registered:
        parameters += {option.attribute: _flag(option, group) for option, group in _options(registered)}.values()
        parameters.append(NO_CONFIG)

    @wraps(command)
    def flagged(**given: Any) -> None:
        if given.pop(NO_CONFIG.name, False):
            given[CONFIG.attribute] = given[CONFIG.attribute] or False
        command(**given)

    flagged.__doc__ = _help(registered) if registered else command.__doc__
    flagged.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    flagged.__annotations__ = {each.name: each.annotation for each in parameters}
    return flagged


class KitgenGroup(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _unchecked(super().get_params(ctx))


class KitgenCommand(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _unchecked(super().get_params(ctx))

    def format_options(self, ctx: Any, formatter: Any) -> None:
        """Lists each game's rules under its own heading."""
        shown = [(each, record) for each in self.get_params(ctx) if (record := each.get_help_record(ctx))]
        rows = [(getattr(each, "rich_help_panel", None) or "Options", record) for each, record in shown]
        for heading in dict.fromkeys(["Options", *(heading for heading, _ in rows)]):
            with formatter.section(heading):
                formatter.write_dl([record for under, record in rows if under == heading])


def _unchecked(parameters: list[Any]) -> list[Any]:
    """Makes typer pass values on as they were typed. kitgen checks them, and typer's checker is slow to load."""

    def process(parameter: Any, ctx: Any, value: Any) -> Any:
        if parameter.required and value is None:  # For typer's own error.
            return type(parameter).process_value(parameter, ctx, value)
        return parameter.callback(ctx, parameter, value) if parameter.callback else value

    for each in parameters:
        each.process_value = partial(process, each)
    return parameters


def _help(command: Command) -> str:
    heading = "Example:" if len(command.examples) == 1 else "Examples:"
    examples = [f"  kitgen {command.name} {example}" for example in command.examples]
    return "\n".join([command.summary, "", "\b", heading, *examples])  # The \b keeps those lines as they are.


def _options(command: Command) -> Iterator[tuple[Option, str]]:
    for setting in command.settings.values():
        default = f" [default: {setting.default}]" if setting.name in command.defaults else ""
        yield replace(setting, help=setting.help + default), "Options"
    yield CONFIG, "Options"
    yield VARIANT, EVERY_GAME
    options = command.options()
    for name, by_game in command.by_game().items():
        option, (default, *other_defaults) = options[name], {each.default for each in by_game.values()}
        shown = "" if other_defaults or default in (None, False, ()) else f" [default: {default}]"
        heading = ", ".join(f"{game.title} ({game.name})" for game in by_game)
        yield replace(option, help=option.help + shown), EVERY_GAME if len(by_game) == len(all_games()) else heading


def _flag(option: Option, group: str, hidden: bool = False) -> Parameter:
    kind: Any
    if isinstance(option.values, Switch):
        kind, names, metavar = bool | None, [f"--{option.name}/--no-{option.name}"], None
    else:
        kind = list[str] | None if isinstance(option.values, Names) else str | None
        letter = [option.letter] if isinstance(option, Setting) and option.letter else []
        names, metavar = [*letter, f"--{option.name}"], option.values.metavar
    info = typer.Option(
        *names, help=option.help, metavar=metavar, show_default=False, rich_help_panel=group, hidden=hidden
    )
    return Parameter(option.attribute, Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind, info])
