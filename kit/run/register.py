"""Every command that takes a game. The API, the command line and forms all read this, and nothing else lists them.

A material's docstring is its help. It imports its module only when it is made, so that kitgen starts quickly.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, TypedDict, Unpack

from kit.errors import BadInput, suggestion
from kit.games import DEFAULT_BOARD
from kit.inputs.region import usual_english
from kit.run.commands import Command, Material

if TYPE_CHECKING:
    from kit.materials.job import Job
    from kit.materials.printout import Printout

MATERIALS: dict[str, Material] = {}

PRINTING = ("print", "saving", "timing")
CLASS = ("class", "class list", "pupils", "level", "share", "key")
FOR_LESSONS = {"level": "all", "share": 1, "key": "sheets"}


class Traits(TypedDict, total=False):
    defaults: Mapping[str, object]
    regional: Mapping[str, Callable[[], object]]
    default_game: str
    reads_examples: bool
    is_set: bool
    for_every_game: bool
    by_day: bool


def material(
    label: str, *, examples: Sequence[str], takes: Sequence[str] = (), **traits: Unpack[Traits]
) -> Callable[[Callable[[Job], Printout]], Material]:
    def register(make: Callable[[Job], Printout]) -> Material:
        name, summary, settings = make.__name__, make.__doc__ or "", (*PRINTING, *takes)
        MATERIALS[name] = Material(
            name=name, summary=summary, takes=settings, examples=examples, label=label, make=make, **traits
        )
        return MATERIALS[name]

    return register


def find_material(name: object) -> Material:
    if not isinstance(name, str) or name not in MATERIALS:
        raise BadInput("terminal.no_material", name=name, remedy=suggestion(str(name), MATERIALS))
    return MATERIALS[name]


@material(
    "Lesson",
    takes=["day", "new-week", "homework", "home-lang", "square", *CLASS, "only"],
    defaults=FOR_LESSONS,
    regional={"lang": usual_english},
    examples=["race --class my-class.csv", "race --day 2 --class class-record.xlsx", "digits --pupils 24 --homework"],
    is_set=True,
    by_day=True,
)
def lesson(job: Job) -> Printout:
    """One 45-minute lesson: a plan, slides, game sheets, and a sheet and a ticket for each pupil."""
    from kit.lessons.lesson import make

    return make(job)


@material(
    "Week of lessons",
    takes=["new-week", "homework", "home-lang", "square", *CLASS],
    defaults=FOR_LESSONS,
    regional={"lang": usual_english},
    examples=["race --class my-class.csv", "desk-jogging --pupils 28 --homework"],
    is_set=True,
    by_day=True,
)
def unit(job: Job) -> Printout:
    """All five lessons of a game, with an overview."""
    from kit.lessons.unit import make

    return make(job)


@material(
    "Board",
    takes=["square", "missing", "with-rules"],
    examples=["--height 8", "race --with-rules", "digits --square 25mm", "digits --missing 20"],
    default_game=DEFAULT_BOARD,
)
def board(job: Job) -> Printout:
    """The board."""
    from kit.materials.board import make

    return make(job)


@material("Scoresheet", takes=["per-page"], examples=["desk-jogging --players 4", "race --per-page 2"])
def scoresheet(job: Job) -> Printout:
    """The recording sheet."""
    from kit.materials.scoresheet import make

    return make(job)


@material(
    "Rule cards", takes=["per-page", "pictures"], examples=["race --pictures --variant one-roll", "digits --per-page 2"]
)
def rules(job: Job) -> Printout:
    """Rule cards for exactly the rules chosen."""
    from kit.materials.rules import make

    return make(job)


@material(
    "Worked example",
    takes=["slides"],
    examples=["race --slides", "race --jump --seed 4", "my-example.toml"],
    reads_examples=True,
)
def example(job: Job) -> Printout:
    """A worked example, replayed by the engine first."""
    from kit.materials.example import make

    return make(job)


@material(
    "Practice sheets",
    takes=["kind", "count", "versions", *CLASS, "only"],
    examples=[
        "digits --level all",
        "race --class my-class.csv",
        'race --class my-class.csv --seed 123456 --only "Ava Moreno"',
    ],
)
def practice(job: Job) -> Printout:
    """Practice sheets, and their answer key."""
    from kit.materials.practice import make

    return make(job)


@material("Pieces to cut out", takes=["square"], examples=["race --players 4"])
def pieces(job: Job) -> Printout:
    """Counters, markers and stand-ins for dice, to cut out."""
    from kit.materials.pieces import make

    return make(job)


@material("Teacher's guide", examples=["race --minutes 15"])
def guide(job: Job) -> Printout:
    """The teacher's guide, written for the rules chosen."""
    from kit.materials.guide import make

    return make(job)


@material(
    "Homework", takes=["home-lang", *CLASS, "only"], examples=["digits --variant six-sided", "race --home-lang pl"]
)
def homework(job: Job) -> Printout:
    """One two-sided sheet to take home, and its key."""
    from kit.materials.homework import make

    return make(job)


@material(
    "Kit",
    takes=["square", "per-page", "with-rules", "pictures", "kind", "count", "parts", "home-lang", *CLASS],
    examples=["race --class my-class.csv --minutes 15", "digits --pupils 24 --ink bw --duplex"],
    is_set=True,
    for_every_game=True,
)
def kit(job: Job) -> Printout:
    """The box of masters for a game, in a folder."""
    from kit.lessons.kit import make

    return make(job)


ODDS = Command(
    name="odds",
    summary="Exact chances.",
    takes=["timing"],
    examples=["race --on 6,7,8", "desk-jogging --variant fresh-start"],
    asks_questions=True,
)
SIMULATE = Command(
    name="simulate",
    summary="How long games last, and how they end.",
    takes=["timing", "games", "seed"],
    examples=["race --height 8", "digits --games 5000 --pace 20"],
)


def commands() -> dict[str, Command]:
    return {each.name: each for each in (*MATERIALS.values(), ODDS, SIMULATE)}
