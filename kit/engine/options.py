"""An option is declared once, as a dataclass field. Flags, help, files and footers all read that declaration."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, TypeVar

from kit.errors import BadInput, quoted

T = TypeVar("T")


class Values(ABC):
    """The values that an option may have."""

    metavar = "TEXT"

    @abstractmethod
    def __str__(self) -> str:
        """Completes the sentence "It must be ..."."""

    @abstractmethod
    def accept(self, value: object) -> Any:
        """The value in its one proper form. Raises ValueError if it is not allowed."""

    def from_text(self, text: str) -> object:
        """What typed text stands for."""
        return text


@dataclass(frozen=True)
class Whole(Values):
    low: int
    high: int
    metavar = "N"

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"a whole number from {self.low:,} to {self.high:,}"

    def accept(self, value: object) -> Any:
        if type(value) is not int or not self.low <= value <= self.high:
            raise ValueError
        return value

    def from_text(self, text: str) -> object:
        return int(text) if re.fullmatch(r"\s*[-+]?[0-9]{1,30}\s*", text) else text


class OneOf(Values):
    def __init__(self, *choices: str) -> None:
        self.choices = choices
        self.metavar = "|".join(choices)

    def __str__(self) -> str:
        return f"{', '.join(self.choices[:-1])} or {self.choices[-1]}"

    def accept(self, value: object) -> str:
        if not isinstance(value, str) or value.strip().lower() not in self.choices:
            raise ValueError
        return value.strip().lower()


class Switch(Values):
    def __str__(self) -> str:
        return "true or false"

    def accept(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise ValueError
        return value

    def from_text(self, text: str) -> object:
        return {"true": True, "false": False}.get(text.lower(), text)


@dataclass(frozen=True)
class Option:
    attribute: str
    default: Any
    values: Values
    help: str

    @property
    def name(self) -> str:
        """The name on the command line and in files."""
        return option_name(self.attribute)

    def accept(self, value: object) -> Any:
        try:
            return self.values.accept(value)
        except ValueError as error:
            raise BadInput(f"{self.name} cannot be {quoted(value)}. It must be {str(error) or self.values}.") from None

    def read(self, value: object) -> Any:
        """Like `accept`, but for a value that may have been typed as text."""
        return self.accept(self.values.from_text(value) if isinstance(value, str) else value)


def option_name(attribute: str) -> str:
    return attribute.rstrip("_").replace("_", "-")


def option(default: T, values: Values, help: str) -> T:
    """Declares a dataclass field as an option."""
    return field(default=default, metadata={"values": values, "help": help})


@cache
def options_of(declaration: type) -> Mapping[str, Option]:
    options = (Option(each.name, each.default, **each.metadata) for each in fields(declaration) if each.metadata)
    return {each.name: each for each in options}


def plain(value: object) -> Any:
    """An option's value as JSON and TOML hold it."""
    return list(value) if isinstance(value, tuple) else value


def spelled(name: str, value: object) -> str:
    """An option as it is typed, less its dashes: "height 8", "jump"."""
    if isinstance(value, bool):
        return name if value else f"no-{name}"
    return f"{name} {','.join(map(str, value)) if isinstance(value, tuple) else value}"
