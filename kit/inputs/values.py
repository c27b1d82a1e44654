"""The sorts of value that settings have."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kit.engine.options import OneOf, Values, Whole, choices
from kit.inputs.sources import InputFile, Source, as_path
from kit.inputs.text import name_or_title, one_line
from kit.messages import Message, Value

MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4}
SMALLEST_SQUARE = 10
LAST_YEAR = 6


class Words(Values):
    def wanted(self, option: str) -> Message:
        return Message("value.text")

    def accept(self, value: object) -> str:
        if not isinstance(value, str) or not one_line(value):
            raise ValueError
        return name_or_title(value)


class Names(Values):
    """An option that may be repeated."""

    metavar = "NAME"
    annotation = "str | Sequence[str]"
    control = "names"

    def wanted(self, option: str) -> Message:
        return Message("value.names")

    def accept(self, value: object) -> tuple[str, ...]:
        names = value if isinstance(value, list | tuple) else [value]
        return tuple(dict.fromkeys(part.strip().lower() for each in names for part in Words().accept(each).split(",")))


class Pupils(Names):
    """Pupils' names, which are kept as they are typed, commas and all."""

    control = Words.control

    def wanted(self, option: str) -> Message:
        return Message("value.text")

    def accept(self, value: object) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(Words().accept, value if isinstance(value, list | tuple) else [value])))


class SchoolYear(OneOf):
    """A year or a grade, as people type it: 3, Y3, "Year 3", "3rd grade", R or Reception."""

    annotation = "int | str"

    def __init__(self, word: str, first: str) -> None:
        """`first` is the name of the one that comes before 1."""
        super().__init__({first[0]: first} | {str(number): f"{word} {number}" for number in range(1, LAST_YEAR + 1)})
        self.metavar, self._first = f"N|{first[0]}", first
        self._beside_the_number = re.compile(rf"(?i){word}|^(?:yr|gr|{word[0]})|(?<=\d)(?:st|nd|rd|th)|[\s.-]")

    def accept(self, value: object) -> str:
        if type(value) is int and 0 < value <= LAST_YEAR:
            return str(value)
        typed = value.strip() if isinstance(value, str) else ""
        if typed.upper() == f"Y{self._first[0]}" or typed.title() == self._first:
            return self._first[0]
        if (bare := self._beside_the_number.sub("", typed).upper()) not in self.choices:
            raise ValueError
        return bare


class Location(Values):
    """A place on disk."""

    metavar = "PATH"
    annotation = "str | PathLike[str]"
    control = "path"

    def wanted(self, option: str) -> Message:
        return Message("value.path")

    def accept(self, value: object) -> Any:
        return as_path(value)


class OneFile(Location):
    metavar = "FILE"
    annotation = "str | PathLike[str] | Source"
    control = "file"

    def accept(self, value: object) -> InputFile:
        return value if isinstance(value, Source) else as_path(value)


class Folder(Location):
    """A folder, or its files as Sources, each named from that folder."""

    metavar = "DIR"
    annotation = "str | PathLike[str] | Source | Sequence[Source]"
    control = "files"

    def accept(self, value: object) -> Path | tuple[Source, ...]:
        given = value if isinstance(value, list | tuple) else [value]
        sources = tuple(each for each in given if isinstance(each, Source))
        return sources if sources and len(sources) == len(given) else as_path(value)


class Length(Values):
    metavar = "SIZE"

    def wanted(self, option: str) -> Message:
        return Message("value.length", least=SMALLEST_SQUARE)

    def accept(self, value: object) -> str:
        text = re.sub(r"\s", "", str(value).lower()).replace(",", ".")
        if millimetres(text) < SMALLEST_SQUARE:
            raise ValueError
        return text

    def field(self) -> dict[str, Any]:
        return {"type": "length", "low": SMALLEST_SQUARE, "units": list(MILLIMETRES)}


@dataclass(frozen=True)
class WholeOrWord(Whole):
    """A whole number, or one word in its place."""

    word: str  # Such as "all".
    labels: Mapping[int | str, str]  # For the word, and for any number that has a name.
    annotation = "int | str"

    @property
    def metavar(self) -> str:  # type: ignore[override]
        return f"N|{self.word}"

    def wanted(self, option: str) -> Message:
        return Message("value.whole_or_word", whole=super().wanted(option), word=Value(option, self.word))

    def accept(self, value: object) -> int | str:
        return self.word if isinstance(value, str) and value.lower() == self.word else super().accept(value)

    def field(self) -> dict[str, Any]:
        return super().field() | {"choices": choices(self.labels)}


@dataclass(frozen=True)
class Amount(Values):
    """A number within a range, which need not be whole."""

    low: float
    high: float
    metavar: str = "N"
    annotation = "float"

    def wanted(self, option: str) -> Message:
        return Message("value.amount", low=self.low, high=self.high)

    def accept(self, value: object) -> float:
        if isinstance(value, bool) or not isinstance(value, int | float) or not self.low <= value <= self.high:
            raise ValueError
        return int(value) if value == int(value) else value

    def from_text(self, text: str) -> object:
        number = text.strip().replace(",", ".")
        if not re.fullmatch(r"[0-9]{0,30}\.?[0-9]{1,30}", number):
            return text
        return float(number) if "." in number else int(number)

    def field(self) -> dict[str, Any]:
        return {"type": "number", "low": self.low, "high": self.high}


def millimetres(length: str) -> float:
    found = re.fullmatch(rf"([0-9]{{0,6}}\.?[0-9]{{1,6}})({'|'.join(MILLIMETRES)})", length)
    if not found:
        raise ValueError
    return round(float(found[1]) * MILLIMETRES[found[2]], 6)
