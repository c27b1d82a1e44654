"""The keywords of the public functions, for type checkers. Written by scripts/write_keywords.py."""

from collections.abc import Sequence
from os import PathLike
from typing import Literal, TypedDict

from kit.inputs.sources import Source


class GameOptions(TypedDict, total=False):
    skill: str | Sequence[str] | None
    """A skill, which brings its game and rules. kitgen skills lists them."""
    year: int | str | None
    """Which of the skill's years it is for. [default: its first]"""
    grade: int | str | None
    """A US grade, in place of the year."""
    minutes: float | None
    """Fit the game to this much playing time."""
    pace: float | None
    """The time that a roll is assumed to take."""
    players: int | None
    """How many play."""
    make: str | None
    """What the dice make, such as "7 x (a + b)"."""
    faces: str | Sequence[int] | None
    """Every die's faces, such as 0-9 or 2,4,6,8. [default: 1-6]"""
    lowest: float | str | None
    """No lower number is made. [default: 0]"""
    highest: float | str | None
    """No higher number is made."""
    shown_as: str | None
    """How the numbers are written."""
    target: float | str | None
    """The score that wins."""
    rounds: int | None
    """The most rounds in a game; 0 for no limit."""
    after_miss: str | None
    """Whether a miss puts the number to beat back to 0."""
    numbers: str | None
    """The board's numbering."""
    bottom_up: bool | None
    """Put the lowest numbers in the bottom row."""
    dice: str | None
    """Two 0-9 dice, a tens die and a ones die, or two ordinary dice."""
    length: int | None
    """Squares needed to win."""
    line: str | None
    """Side by side, with gaps, or of any slope."""
    size: int | None
    """Squares along each side, for a formula with under 25 numbers."""
    layout: int | None
    """Any whole number. Each mixes such a board in its own way."""
    grid: str | Sequence[Sequence[float | str]] | None
    """Rows of numbers that the formula makes: "2 4 6; 8 10 12; 6 4 2"."""
    height: int | str | Sequence[int] | None
    """Squares in each column: one number, one for each, or pyramid."""
    columns_to_win: int | None
    """Columns that a player must claim."""
    markers: int | None
    """Shared markers."""
    need: str | None
    """How many of a split's numbers must be playable."""
    one_roll: bool | None
    """A turn is one roll, saved at once."""
    jump: bool | None
    """Markers pass over other players' saved progress."""
    claimed: str | None
    """Whether a claimed column's number can still be played."""
    variant: str | Sequence[str] | None
    """A named variation; may be repeated. kitgen games lists them."""
    config: str | PathLike[str] | Source | Literal[False] | None
    """A settings file. [default: kitgen.toml, if there is one]"""


class OddsOptions(GameOptions, total=False):
    on: float | str | Sequence[float | str] | None
    """Only for markers on these columns."""
    taken: float | str | Sequence[float | str] | None
    """Columns that are already claimed."""


class SimulateOptions(GameOptions, total=False):
    seed: int | None
    """The same seed gives the same pages. [default: a new one]"""
    games: int | None
    """How many games to play."""


class PrintOptions(GameOptions, total=False):
    output: str | PathLike[str] | None
    """A .pdf file, or a folder. [default: output]"""
    paper: str | None
    """The paper. [default: your region's]"""
    title: str | None
    """Your own title, in place of the game's."""
    ink: str | None
    """Colour, or black and white."""
    large_print: bool | None
    """Lay the pages out again at 18 pt or more."""
    lang: str | None
    """The language of the pages: en, en-US or es. In the US, lessons and units are in en-US."""
    plain: bool | None
    """No scenery, for the least ink and for older pupils."""
    duplex: bool | None
    """Add blank sides, so that two-sided printing keeps handouts apart."""
    seed: int | None
    """The same seed gives the same pages. [default: a new one]"""
    font: str | PathLike[str] | Source | None
    """A font for names that kitgen's own fonts cannot print."""
    templates: str | PathLike[str] | Source | Sequence[Source] | None
    """Your own wording; see kitgen init --templates."""
    png: bool | None
    """Also write an image of each page."""
    open_: bool | None
    """Show the result when it is ready."""


class GuideOptions(PrintOptions, total=False):
    pass


class ScoresheetOptions(PrintOptions, total=False):
    per_page: int | None
    """Cards to a page, with cut lines."""


class ExampleOptions(PrintOptions, total=False):
    slides: bool | None
    """For a screen: an example's steps, or a worksheet's problems and then their answers, one to a slide."""


class PiecesOptions(PrintOptions, total=False):
    square: str | None
    """The exact size of a board's squares: 25mm, 2cm, 1in."""


class RulesOptions(ScoresheetOptions, total=False):
    pictures: bool | None
    """The picture card, in place of the full one."""


class BoardOptions(PiecesOptions, total=False):
    missing: int | str | None
    """Numbers to leave off a 100-board, to fill in."""
    with_rules: bool | None
    """The game sheet: the board and the picture rules on one page."""


class ClassOptions(PrintOptions, total=False):
    level: int | str | None
    """1 support, 2 core, 3 stretch, or all."""
    key: str | None
    """A compact list, or the pupil's page with the answers drawn in."""
    share: int | str | None
    """So many different sheets at each level, shared out; or each pupil their own."""
    class_: str | PathLike[str] | Source | None
    """A class list: a workbook, .csv or .txt."""
    name_column: str | None
    """The class list's column of names, by heading or number."""
    group: str | None
    """One class from a list that has several, such as 4B."""
    group_column: str | None
    """The class list's column of classes, by heading or number."""
    sheet: str | None
    """The class list's sheet in a workbook, by name or number."""
    pupils: int | None
    """The size of the class, if there is no list."""


class HomeworkOptions(ClassOptions, total=False):
    home_lang: str | None
    """A second language on homework, such as pl or Arabic, for pupils with none in the class list."""
    only: str | Sequence[str] | None
    """Reprint a pupil's sheet, with the same --seed; or name a small group's pupils, one to each --only."""


class PracticeOptions(ClassOptions, total=False):
    kind: str | Sequence[str] | None
    """A kind of problem; may be repeated. kitgen games lists them."""
    count: int | None
    """Problems on a sheet. [default: a page]"""
    versions: int | None
    """How many different sheets."""
    only: str | Sequence[str] | None
    """Reprint a pupil's sheet, with the same --seed; or name a small group's pupils, one to each --only."""


class UnitOptions(PiecesOptions, HomeworkOptions, total=False):
    short: bool | None
    """A lesson of 20 minutes; a week of five short sessions for a small group; a kit as a station that runs itself."""
    new_week: bool | None
    """Start another week in the class record."""
    homework: bool | None
    """Add a homework sheet for each pupil."""


class WorksheetOptions(ExampleOptions, PracticeOptions, total=False):
    regroup: str | None
    """With a formula: how many of the problems carry or borrow."""


class LessonOptions(UnitOptions, total=False):
    day: int | None
    """Which of the five lessons."""


class KitOptions(PiecesOptions, RulesOptions, ClassOptions, total=False):
    short: bool | None
    """A lesson of 20 minutes; a week of five short sessions for a small group; a kit as a station that runs itself."""
    home_lang: str | None
    """A second language on homework, such as pl or Arabic, for pupils with none in the class list."""
    with_rules: bool | None
    """The game sheet: the board and the picture rules on one page."""
    kind: str | Sequence[str] | None
    """A kind of problem; may be repeated. kitgen games lists them."""
    count: int | None
    """Problems on a sheet. [default: a page]"""
    parts: str | Sequence[str] | None
    """Only these files, such as board,rules."""


class RenderOptions(BoardOptions, WorksheetOptions, LessonOptions, KitOptions, total=False):
    pass
