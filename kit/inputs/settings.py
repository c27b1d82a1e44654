"""Every option that is not a game's rule, declared once for the command line, the API and `kitgen.toml`."""

import re
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from random import SystemRandom

from kit import limits
from kit.engine.options import OneOf, Switch, Values, Whole, option
from kit.inputs.text import name_or_title, one_line

MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4}
SMALLEST_SQUARE = 10


class Words(Values):
    def __str__(self) -> str:
        return "text, and not empty"

    def accept(self, value: object) -> str:
        if not isinstance(value, str) or not one_line(value):
            raise ValueError
        return name_or_title(value, "The text")


class Names(Values):
    """An option that may be repeated."""

    metavar = "NAME"

    def __str__(self) -> str:
        return "a name, or a list of names"

    def accept(self, value: object) -> tuple[str, ...]:
        names = value if isinstance(value, list | tuple) else [value]
        return tuple(dict.fromkeys(part.strip().lower() for each in names for part in Words().accept(each).split(",")))


class Location(Values):
    def __init__(self, metavar: str) -> None:
        self.metavar = metavar

    def __str__(self) -> str:
        return "the name of a file or folder"

    def accept(self, value: object) -> Path:
        if not isinstance(value, str | PathLike) or not str(value).strip() or "\0" in str(value):
            raise ValueError
        try:
            return Path(value).expanduser()
        except RuntimeError:  # A name that only starts with ~.
            return Path(value)


class Length(Values):
    metavar = "SIZE"

    def __str__(self) -> str:
        return f"a size of at least {SMALLEST_SQUARE}mm with its unit, mm, cm or in, such as 25mm, 2cm or 0.75in"

    def accept(self, value: object) -> str:
        text = re.sub(r"\s", "", str(value).lower()).replace(",", ".")
        if millimetres(text) < SMALLEST_SQUARE:
            raise ValueError
        return text


class WholeOrAll(Whole):
    metavar = "N|all"

    def __str__(self) -> str:
        return f"{super().__str__()}, or all"

    def accept(self, value: object) -> int | str:
        return "all" if isinstance(value, str) and value.lower() == "all" else super().accept(value)


@dataclass(frozen=True)
class Amount(Values):
    low: float
    high: float
    metavar: str = "N"

    def __str__(self) -> str:
        return f"a number from {self.low:g} to {self.high:g}"

    def accept(self, value: object) -> float:
        if isinstance(value, bool) or not isinstance(value, int | float) or not self.low <= value <= self.high:
            raise ValueError
        return int(value) if value == int(value) else value

    def from_text(self, text: str) -> object:
        number = text.strip().replace(",", ".")
        return float(number) if re.fullmatch(r"[0-9]*\.?[0-9]+", number) else text


def millimetres(length: str) -> float:
    found = re.fullmatch(rf"([0-9]{{0,6}}\.?[0-9]{{1,6}})({'|'.join(MILLIMETRES)})", length)
    if not found:
        raise ValueError
    return round(float(found[1]) * MILLIMETRES[found[2]], 6)


@dataclass(frozen=True)
class Settings:
    output: Path | None = option(None, Location("PATH"), "A .pdf file, or a folder. [default: output]")
    paper: str | None = option(
        None, OneOf("a4", "letter", "a3", "tabloid", "legal"), "The paper. [default: your region's]"
    )
    title: str | None = option(None, Words(), "Your own title, in place of the game's.")
    ink: str = option("color", OneOf("color", "bw"), "Colour, or black and white.")
    large_print: bool = option(False, Switch(), "Lay the pages out again at 18 pt or more.")
    lang: str = option("en", Words(), "The language of the pages: en or es.")
    square: str | None = option(None, Length(), "The exact size of a board's squares: 25mm, 2cm, 1in.")
    missing: int | str | None = option(None, WholeOrAll(1, 100), "Numbers to leave off a 100-board, to fill in.")
    per_page: int | None = option(None, Whole(1, 1_000), "Cards to a page, with cut lines.")
    slides: bool = option(False, Switch(), "One step to a 16:9 page, for a screen.")
    duplex: bool = option(False, Switch(), "Add blank sides, so that two-sided printing keeps handouts apart.")
    level: int | str = option(2, WholeOrAll(1, 3), "1 support, 2 core, 3 stretch, or all.")
    kind: tuple[str, ...] = option((), Names(), "A kind of problem; may be repeated. kitgen games lists them.")
    count: int | None = option(None, Whole(1, limits.PROBLEMS_ON_A_SHEET), "Problems on a sheet. [default: a page]")
    versions: int | None = option(None, Whole(1, limits.PUPILS), "How many different sheets.")
    class_: Path | None = option(None, Location("FILE"), "A class list: .csv, .txt or .xlsx.")
    name_column: str | None = option(None, Words(), "The class list's column of names, by heading or number.")
    pupils: int | None = option(None, Whole(1, limits.PUPILS), "The size of the class, if there is no list.")
    only: str | None = option(None, Words(), "Reprint one pupil's sheet. Give the same --seed.")
    seed: int | None = option(None, Whole(0, 2**63 - 1), "The same seed gives the same pages. [default: a new one]")
    minutes: float | None = option(None, Amount(1, 600), "Fit the game to this much playing time.")
    pace: float | None = option(None, Amount(0.1, 600, "SECONDS"), "The time that a roll is assumed to take.")
    games: int = option(1_000, Whole(1, limits.GAMES), "How many games to play.")
    font: Path | None = option(None, Location("FILE"), "A font for names that kitgen's own fonts cannot print.")
    templates: Path | None = option(None, Location("DIR"), "Your own wording; see kitgen init --templates.")
    png: bool = option(False, Switch(), "Also write an image of each page.")
    open_: bool = option(False, Switch(), "Show the result when it is ready.")

    def seed_or_fresh(self) -> int:
        """A fresh one is short enough to type."""
        return SystemRandom().randrange(100_000, 1_000_000) if self.seed is None else self.seed
