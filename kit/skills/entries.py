"""Reads the entries of a skill's file, and says what is wrong with one in a teacher's words."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

from kit.errors import BadInput
from kit.messages import Message

T = TypeVar("T")
Table = Mapping[str, Any]

FOR_SOME = re.compile("level-[123]|year-[R1-6]")
SORTS: Mapping[type, str] = {
    str: "skills.text",
    int: "skills.whole",
    bool: "value.switch",
    list: "skills.list",
    dict: "skills.table",
}


def entry(table: Table, key: str, sort: type[T], default: T | None = None) -> T:
    """The value of a key, which must be there unless it has a default."""
    if key not in table and default is None:
        raise BadInput("skills.lacks", key=key, wanted=Message(SORTS[sort]))
    if type(value := table.get(key, default)) is not sort:
        raise BadInput("skills.wrong_sort", key=key, wanted=Message(SORTS[sort]))
    return value


def texts(table: Table, key: str) -> list[str]:
    """The value of a key that is a text, a whole number or a list of them. One that is missing is an empty list."""
    values = value if isinstance(value := table.get(key, []), list) else [value]
    return [str(each) if type(each) is int else entry({key: each}, key, str) for each in values]


def merged(under: Table, over: Table) -> dict[str, Any]:
    """One table laid over another, and likewise each table inside it."""
    both = {key: merged(under[key], over[key]) for key in over if {type(under.get(key)), type(over[key])} == {dict}}
    return {**under, **over, **both}


def as_for(table: Table, *keys: str) -> dict[str, Any]:
    """A table as it is for a level and a year: with the tables of these keys, at any depth, laid over it in turn."""
    found = {
        key: as_for(value, *keys) if type(value) is dict else value
        for key, value in table.items()
        if not FOR_SOME.fullmatch(key)
    }
    for key in keys:
        if key in table:
            found = merged(found, as_for(entry(table, key, dict), *keys))
    return found
