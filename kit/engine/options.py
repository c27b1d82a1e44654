"""An option is declared once, as a dataclass field. Flags, forms, keywords, files and footers all read that."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, TypeVar

from kit.errors import BadInput
from kit.messages import Flag, Message, Value

T = TypeVar("T")


class Usual(int):
    """A default that other rules may move. It stays one through every copy of the rules, so it can move again."""


class Values(ABC):
    """The values that an option may have."""

    metavar = "TEXT"
    annotation = "str"  # The type of its keyword in Python.
    control = "text"  # The type of its field in a form.

    @abstractmethod
    def wanted(self, option: str) -> Message:
        """Completes the sentence "It must be ...", for the option of this name."""

    def __str__(self) -> str:
        return str(self.wanted(""))

    @abstractmethod
    def accept(self, value: object) -> Any:
        """The value in its one proper form. Raises ValueError if it is not allowed."""

    def from_text(self, text: str) -> object:
        """What typed text stands for."""
        return text

    def field(self) -> dict[str, Any]:
        """For a form: the type of control, with its range or choices. Any value may also be given as text."""
        return {"type": self.control}


@dataclass(frozen=True)
class Whole(Values):
    """A whole number from `low` to `high`, both included."""

    low: int
    high: int
    metavar = "N"
    annotation = "int"

    def wanted(self, option: str) -> Message:
        if self.low == self.high:
            return Message("value.exactly", value=self.low)
        return Message("value.whole", low=self.low, high=self.high)

    def accept(self, value: object) -> Any:
        if type(value) is not int or not self.low <= value <= self.high:
            raise ValueError
        return value

    def from_text(self, text: str) -> object:
        return int(text) if re.fullmatch(r"\s*[-+]?[0-9]{1,30}\s*", text) else text

    def field(self) -> dict[str, Any]:
        return {"type": "whole", "low": self.low, "high": self.high}


class OneOf(Values):
    def __init__(self, labels: Mapping[str, str]) -> None:
        """Each choice, with what a teacher calls it."""
        self.choices, self.labels = tuple(labels), labels
        self.metavar = "|".join(labels)

    def wanted(self, option: str) -> Message:
        return Message("value.one_of", choices=[Value(option, each) for each in self.choices])

    def accept(self, value: object) -> str:
        if not isinstance(value, str) or value.strip().lower() not in self.choices:
            raise ValueError
        return value.strip().lower()

    def field(self) -> dict[str, Any]:
        return {"type": "choice", "choices": choices(self.labels)}


class Switch(Values):
    annotation = "bool"
    control = "switch"

    def wanted(self, option: str) -> Message:
        return Message("value.switch")

    def accept(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise ValueError
        return value

    def from_text(self, text: str) -> object:
        return {"true": True, "false": False}.get(text.lower(), text)


def choices(labels: Mapping[Any, str]) -> list[dict[str, Any]]:
    return [{"value": value, "label": label} for value, label in labels.items()]


@dataclass(frozen=True)
class Option:
    """One choice that a user has: its usual value, what else it may be, and its words."""

    attribute: str
    default: Any
    values: Values
    label: str  # What a teacher calls it.
    help: str

    @property
    def name(self) -> str:
        """The name on the command line and in files."""
        return option_name(self.attribute)

    def accept(self, value: object) -> Any:
        if (value is None and self.default is None) or isinstance(value, Usual):
            return value
        try:
            return self.values.accept(value)
        except ValueError:
            wanted = self.values.wanted(self.name)
            raise BadInput("value.refused", self.name, name=Flag(self.name), value=value, wanted=wanted) from None
        except BadInput as error:
            error.option = self.name
            raise

    def read(self, value: object) -> Any:
        """Like `accept`, but for a value that may have been typed as text."""
        return self.accept(self.values.from_text(value) if isinstance(value, str) else value)

    @property
    def meaning(self) -> str:
        """Its help, less the note of a default that only the command line shows."""
        return self.help.partition(" [")[0]

    def field(self) -> dict[str, Any]:
        """All that a form needs, as plain data."""
        described = {"name": self.name, "label": self.label, "help": self.meaning, "default": as_data(self.default)}
        return described | self.values.field()


def option_name(attribute: str) -> str:
    return attribute.rstrip("_").replace("_", "-")


def option(default: T, values: Values, label: str, help: str) -> T:
    """Declares a dataclass field as an option."""
    return field(default=default, metadata={"values": values, "label": label, "help": help})


@cache
def options_of(declaration: type) -> Mapping[str, Option]:
    options = (Option(each.name, each.default, **each.metadata) for each in fields(declaration) if each.metadata)
    return {each.name: each for each in options}


def as_data(value: object) -> Any:
    """An option's value as JSON and TOML hold it."""
    return [as_data(each) for each in value] if isinstance(value, tuple) else value


def spelled(name: str, value: object) -> str:
    """An option as it is typed, less its dashes: "height 8", "jump"."""
    if isinstance(value, bool):
        return name if value else f"no-{name}"
    if isinstance(value, tuple) and all(isinstance(row, tuple) for row in value):
        return f"{name} {'; '.join(', '.join(map(str, row)) for row in value)}"
    return f"{name} {','.join(map(str, value)) if isinstance(value, tuple) else value}"
