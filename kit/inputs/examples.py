"""Example files. This checks that a file is an example; only the replay says whether it is right."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from kit import limits
from kit.engine.game import AnyPlayable, Playable
from kit.engine.replay import Example, Step
from kit.engine.rules import M, R, S
from kit.engine.steps import Facts, Reader, flag, numbers
from kit.errors import BadInput, within
from kit.inputs.sources import InputFile
from kit.inputs.text import name_or_title, one_line, read_text
from kit.inputs.toml import check_keys, parsed_toml
from kit.messages import Message
from kit.shipped import table_in

FindGame = Callable[[str], AnyPlayable]


def read_example(file: InputFile, find_game: FindGame) -> Example:
    data = parsed_toml(file, read_text(file))
    with within("place.file", file=file):
        return example_from(data, find_game)


def read_built_in_example(path: Path, find_game: FindGame) -> Example:
    return example_from(table_in(path), find_game)


def example_from(data: Mapping[str, Any], find_game: FindGame) -> Example:
    check_keys(data, ("game", "title", "players", "print-from", "rules", "step"))
    game = find_game(_required(data, "game", _name, 'game = "..."'))
    players = _required(data, "players", _players, 'players = ["Ava", "Ben"]')
    rules = _rules(game, _value("rules", data.get("rules", {}), _table), len(players))
    tables = _required(data, "step", _tables, Message("example.a_step"))
    if len(tables) > limits.STEPS:
        raise BadInput("example.too_many_steps", steps=len(tables), limit=limits.STEPS)
    steps = []
    for number, table in enumerate(tables, 1):
        with within("place.step", step=number):
            steps.append(_step(game, table))
    first = _value("print-from", data.get("print-from", 1), partial(_step_number, max(len(steps), 1)))
    return Example(game, rules, players, tuple(steps), _value("title", data.get("title", ""), _name), first)


def example_text(example: Example) -> str:
    """The example as a TOML file."""
    import tomli_w

    # tomli-w gives each item of a list a line, which would make one step a screenful.
    text = re.sub(r",\n *]", "]", tomli_w.dumps(example.as_data()))
    return re.sub(r",\n +", ", ", re.sub(r"\[\n +", "[", text))


def _step_number(steps: int, value: object) -> int:
    if type(value) is not int or not 1 <= value <= steps:
        raise ValueError(Message("value.step", steps=steps))
    return value


def _rules(game: Playable[R, S, M], table: Facts, players: int) -> R:
    check_keys(table, [name for name in game.rules.options() if name != "players"])
    return game.rules_with({**table, "players": players})


def _step(game: AnyPlayable, table: Facts) -> Step:
    actions = game.steps.ACTIONS
    claims = {"player": _name, **game.steps.CLAIMS, "winner": _winners}
    extras: dict[str, Reader] = {"note": _text, "suppose": flag, "mistake": flag}
    check_keys(table, ["roll", *actions, *claims, *extras])

    def read(readers: Mapping[str, Reader]) -> Facts:
        return {key: _value(key, value, readers[key]) for key, value in table.items() if key in readers}

    return Step(tuple(_required(table, "roll", numbers, "roll = [3, 4]")), read(actions), read(claims), **read(extras))


def _required(table: Mapping[str, object], key: str, reader: Reader, sample: str | Message) -> Any:
    if key not in table:
        raise BadInput("example.missing", key=key, sample=sample)
    return _value(key, table[key], reader)


def _value(key: str, value: object, reader: Reader) -> Any:
    try:
        return reader(value)
    except ValueError as error:
        raise BadInput("value.refused", name=key, value=value, wanted=error.args[0]) from None


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(Message("value.in_quotes"))
    return one_line(value)


def _name(value: object) -> str:
    return name_or_title(_text(value))


def _players(value: object) -> tuple[str, ...]:
    names = tuple(map(_name, value)) if isinstance(value, list) else ()
    if not names or not all(names) or len(set(names)) < len(names):
        raise ValueError(Message("value.players"))
    return names


def _winners(value: object) -> list[str]:
    return sorted(set(map(_name, value if isinstance(value, list) else [value])))


def _table(value: object) -> Facts:
    if not isinstance(value, dict):
        raise ValueError(Message("value.table"))
    return value


def _tables(value: object) -> list[Facts]:
    """The steps' tables. There may be none, as in a problem of plain arithmetic."""
    if not isinstance(value, list) or not all(isinstance(each, dict) for each in value):
        raise ValueError(Message("value.tables"))
    return value
