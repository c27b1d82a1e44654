"""Every option that is not a game's rule, declared once for the command line, the API, forms and `kitgen.toml`."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from random import SystemRandom
from typing import Any, Literal, TypedDict, TypeVar, Unpack

from kit import limits
from kit.engine.options import OneOf, Option, Switch, Values, Whole
from kit.inputs.region import usual_paper
from kit.inputs.sources import InputFile, Source
from kit.inputs.values import Amount, Folder, Length, Location, Names, OneFile, Pupils, SchoolYear, WholeOrWord, Words

T = TypeVar("T")

FILE_NAME = "kitgen.toml"
VARIANT = Option("variant", (), Names(), "Variation", "A named variation; may be repeated. kitgen games lists them.")

# A command takes settings by their names, or a whole family at once.
Family = Literal["print", "saving", "timing", "skill", "audience", "class list"]
InName = Literal["spelled", "value", "always", "never"]


@dataclass(frozen=True)
class Setting(Option):
    """An option that is not a rule, and how it shows in footers and file names."""

    family: Family | None = None
    letter: str = ""  # Its one-letter flag.
    footer: int = 0  # Its place among the flags in a footer, or 0 for none.
    in_name: InName = "spelled"  # In a default file name: "level-3", or just "letter".
    reprints: bool = True  # Whether the command that prints the same pages again needs it.
    usual: Callable[[], Any] | None = None  # Finds a default that depends on the computer.
    suggested: object = None  # What `kitgen init` offers.
    in_view: bool = False  # A form shows it at once. The others fold away.
    is_private: bool = False  # It may hold a pupil's name, so it stays out of a link.
    lasts_the_week: bool = False  # A class record keeps it, for that week's later days.

    def usual_value(self) -> Any:
        return self.usual() if self.usual else self.default


class Traits(TypedDict, total=False):
    family: Family
    letter: str
    footer: int
    in_name: InName
    reprints: bool
    usual: Callable[[], Any]
    suggested: object
    in_view: bool
    is_private: bool
    lasts_the_week: bool


def setting(default: T, values: Values, label: str, help: str, **traits: Unpack[Traits]) -> T:
    """Declares a field of `Settings`."""
    return field(default=default, metadata={"values": values, "label": label, "help": help, **traits})


PAPERS = OneOf({"a4": "A4", "letter": "Letter", "a3": "A3", "tabloid": "Tabloid", "legal": "Legal"})
INKS = OneOf({"color": "Colour", "bw": "Black and white"})
LEVELS = WholeOrWord(1, 3, "all", {1: "Support", 2: "Core", 3: "Stretch", "all": "All three"})
KEYS = OneOf({"list": "As a list", "sheets": "Drawn on each sheet"})
REGROUPINGS = OneOf({"none": "None", "some": "Some", "all": "All"})
MISSING = WholeOrWord(1, 100, "all", {"all": "All of them"})
SHARES = WholeOrWord(1, limits.PUPILS, "each", {1: "One for each level", "each": "One for each pupil"})
YEARS, GRADES = SchoolYear("Year", "Reception"), SchoolYear("Grade", "Kindergarten")
CLASS_SIZE = Whole(1, limits.PUPILS)


@dataclass(frozen=True)
class Settings:
    """The value of every setting. File names list them in this order, so add one where it changes no name."""

    skill: tuple[str, ...] = setting(
        (),
        Names(),
        "Skill",
        "A skill, which brings its game and rules. kitgen skills lists them.",
        family="skill",
        in_name="never",
        in_view=True,
    )
    year: str | None = setting(
        None,
        YEARS,
        "Year",
        "Which of the skill's years it is for. [default: its first]",
        family="skill",
        in_view=True,
        lasts_the_week=True,
    )
    grade: str | None = setting(
        None, GRADES, "US grade", "A US grade, in place of the year.", family="skill", lasts_the_week=True
    )
    day: int = setting(1, Whole(1, limits.DAYS), "Day", "Which of the five lessons.", in_name="always", in_view=True)
    short: bool = setting(
        False,
        Switch(),
        "Short form",
        "A lesson of 20 minutes; a week of five short sessions for a small group; a kit as a station that runs itself.",
        in_view=True,
    )
    new_week: bool = setting(
        False, Switch(), "New week", "Start another week in the class record.", in_name="never", reprints=False
    )
    output: Path | None = setting(
        None,
        Location(),
        "Save to",
        "A .pdf file, or a folder. [default: output]",
        family="saving",
        letter="-o",
        in_name="never",
    )
    paper: str | None = setting(
        None,
        PAPERS,
        "Paper",
        "The paper. [default: your region's]",
        family="print",
        in_name="value",
        usual=usual_paper,
        in_view=True,
        lasts_the_week=True,
    )
    title: str | None = setting(
        None,
        Words(),
        "Title",
        "Your own title, in place of the game's.",
        family="print",
        in_name="value",
        lasts_the_week=True,
    )
    ink: str = setting(
        "color",
        INKS,
        "Ink",
        "Colour, or black and white.",
        family="print",
        footer=5,
        in_name="value",
        suggested="color",
        in_view=True,
        lasts_the_week=True,
    )
    large_print: bool = setting(
        False,
        Switch(),
        "Large print",
        "Lay the pages out again at 18 pt or more.",
        family="print",
        footer=4,
        suggested=True,
        lasts_the_week=True,
    )
    lang: str = setting(
        "en",
        Words(),
        "Language",
        "The language of the pages: en, en-US or es. In the US, lessons and units are in en-US.",
        family="print",
        footer=9,
        in_name="value",
        suggested="en",
        lasts_the_week=True,
    )
    home_lang: str | None = setting(
        None,
        Words(),
        "Families' language",
        "A second language on homework, such as pl or Arabic, for pupils with none in the class list.",
        lasts_the_week=True,
    )
    square: str | None = setting(
        None,
        Length(),
        "Size of squares",
        "The exact size of a board's squares: 25mm, 2cm, 1in.",
        footer=1,
        lasts_the_week=True,
    )
    missing: int | str | None = setting(
        None, MISSING, "Missing numbers", "Numbers to leave off a 100-board, to fill in.", footer=2
    )
    per_page: int | None = setting(
        None, Whole(1, 1_000), "Cards to a page", "Cards to a page, with cut lines.", footer=3
    )
    with_rules: bool = setting(
        False,
        Switch(),
        "With picture rules",
        "The game sheet: the board and the picture rules on one page.",
        footer=11,
        in_view=True,
    )
    pictures: bool = setting(
        False, Switch(), "In pictures", "The picture card, in place of the full one.", footer=12, in_view=True
    )
    plain: bool = setting(
        False,
        Switch(),
        "No scenery",
        "No scenery, for the least ink and for older pupils.",
        family="print",
        footer=13,
        lasts_the_week=True,
    )
    slides: bool = setting(
        False,
        Switch(),
        "Slides",
        "For a screen: an example's steps, or a worksheet's problems and then their answers, one to a slide.",
        footer=10,
        in_view=True,
    )
    duplex: bool = setting(
        False,
        Switch(),
        "Two-sided",
        "Add blank sides, so that two-sided printing keeps handouts apart.",
        family="print",
        suggested=True,
        lasts_the_week=True,
    )
    level: int | str = setting(
        2, LEVELS, "Level", "1 support, 2 core, 3 stretch, or all.", suggested=1, in_view=True, lasts_the_week=True
    )
    kind: tuple[str, ...] = setting(
        (), Names(), "Kinds of problem", "A kind of problem; may be repeated. kitgen games lists them.", footer=6
    )
    count: int | None = setting(
        None, Whole(1, limits.PROBLEMS_ON_A_SHEET), "Problems", "Problems on a sheet. [default: a page]", footer=7
    )
    regroup: str | None = setting(
        None, REGROUPINGS, "Regrouping", "With a formula: how many of the problems carry or borrow."
    )
    key: str = setting(
        "list", KEYS, "Answers", "A compact list, or the pupil's page with the answers drawn in.", lasts_the_week=True
    )
    share: int | str = setting(
        "each",
        SHARES,
        "Different sheets",
        "So many different sheets at each level, shared out; or each pupil their own.",
        lasts_the_week=True,
    )
    homework: bool = setting(
        False, Switch(), "With homework", "Add a homework sheet for each pupil.", in_view=True, lasts_the_week=True
    )
    parts: tuple[str, ...] = setting((), Names(), "Only these parts", "Only these files, such as board,rules.")
    versions: int | None = setting(None, CLASS_SIZE, "Versions", "How many different sheets.", family="audience")
    class_: InputFile | None = setting(
        None,
        OneFile(),
        "Class list",
        "A class list: a workbook, .csv or .txt.",
        family="audience",
        suggested="class.csv",
    )
    name_column: str | None = setting(
        None,
        Words(),
        "Column of names",
        "The class list's column of names, by heading or number.",
        family="class list",
        is_private=True,
    )
    group: str | None = setting(
        None,
        Words(),
        "Class",
        "One class from a list that has several, such as 4B.",
        family="class list",
        is_private=True,
    )
    group_column: str | None = setting(
        None,
        Words(),
        "Column of classes",
        "The class list's column of classes, by heading or number.",
        family="class list",
        is_private=True,
    )
    sheet: str | None = setting(
        None,
        Words(),
        "Sheet",
        "The class list's sheet in a workbook, by name or number.",
        family="class list",
        is_private=True,
    )
    pupils: int | None = setting(
        None,
        CLASS_SIZE,
        "Pupils",
        "The size of the class, if there is no list.",
        family="audience",
        suggested=30,
        in_view=True,
    )
    only: tuple[str, ...] | None = setting(
        None,
        Pupils(),
        "Only this pupil",
        "Reprint a pupil's sheet, with the same --seed; or name a small group's pupils, one to each --only.",
        is_private=True,
    )
    seed: int | None = setting(
        None,
        Whole(0, 2**63 - 1),
        "Seed",
        "The same seed gives the same pages. [default: a new one]",
        family="print",
        in_name="never",
    )
    minutes: float | None = setting(
        None,
        Amount(1, 600),
        "Minutes of play",
        "Fit the game to this much playing time.",
        family="timing",
        in_name="never",
        reprints=False,  # The rules that it settled stand in for it.
        suggested=15,
        in_view=True,
        lasts_the_week=True,
    )
    pace: float | None = setting(
        None,
        Amount(0.1, 600, "SECONDS"),
        "Seconds a roll",
        "The time that a roll is assumed to take.",
        family="timing",
        footer=8,
        lasts_the_week=True,
    )
    games: int = setting(1_000, Whole(1, limits.GAMES), "Games", "How many games to play.")
    font: InputFile | None = setting(
        None, OneFile(), "Extra font", "A font for names that kitgen's own fonts cannot print.", family="print"
    )
    templates: Path | tuple[Source, ...] | None = setting(
        None,
        Folder(),
        "Your own wording",
        "Your own wording; see kitgen init --templates.",
        family="print",
        suggested="templates",
    )
    png: bool = setting(
        False,
        Switch(),
        "Page images",
        "Also write an image of each page.",
        family="print",
        in_name="never",
        reprints=False,
    )
    open_: bool = setting(
        False, Switch(), "Open when ready", "Show the result when it is ready.", family="saving", in_name="never"
    )

    def seed_or_fresh(self) -> int:
        """The seed that was given, or else a random one that is short enough to type."""
        return SystemRandom().randrange(100_000, 1_000_000) if self.seed is None else self.seed

    def only_these(self, names: Collection[str]) -> "Settings":
        """The settings of these names, with every other at its default."""
        return Settings(**{SETTINGS[name].attribute: value for name, value in self.changes().items() if name in names})

    def changes(self, declared: Mapping[str, Setting] | None = None) -> dict[str, Any]:
        """The settings that differ from the default, by their public names. A command may declare its own defaults."""
        values = ((each, getattr(self, each.attribute)) for each in (declared or SETTINGS).values())
        # Another computer may have another usual value, so it has to be told even the default.
        return {each.name: value for each, value in values if value != each.default or (each.usual and value)}


SETTINGS: Mapping[str, Setting] = {
    each.name: each for each in (Setting(one.name, one.default, **one.metadata) for one in fields(Settings))
}


def names_in(*families: Family) -> list[str]:
    return [name for name, each in SETTINGS.items() if each.family in families]
