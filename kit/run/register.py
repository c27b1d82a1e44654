"""Every command that takes a game. The API, the command line and forms all read this, and nothing else lists them."""

from kit.errors import BadInput, suggestion
from kit.games import DEFAULT_BOARD
from kit.inputs.region import usual_english
from kit.run.commands import Command, Material

CLASS = ("class", "class list", "pupils", "level", "share", "key")
NEED_A_WEEK = ("new-week", "homework", "home-lang", "share", "key")
FOR_LESSONS = {"level": "all", "share": 1, "key": "sheets"}

_MATERIALS = [
    Material(
        "lesson",
        "One 45-minute lesson: a plan, slides, game sheets, and a sheet and a ticket for each pupil.",
        label="Lesson",
        takes=["day", "short", "new-week", "homework", "home-lang", "square", *CLASS, "only"],
        examples=[
            "race --class my-class.csv",
            "race --day 2 --class class-record.xlsx",
            "--skill times-7 --class class-record.xlsx",
            "digits --pupils 24 --homework",
            "--skill make-10 --short",
        ],
        not_when_short=[*NEED_A_WEEK, "only"],
        defaults=FOR_LESSONS,
        regional={"lang": usual_english},
        is_set=True,
        by_day=True,
    ),
    Material(
        "unit",
        "All five lessons of a game or a skill, with an overview.",
        label="Week of lessons",
        takes=["short", "new-week", "homework", "home-lang", "square", *CLASS, "only"],
        not_when_short=NEED_A_WEEK,
        examples=[
            "race --class my-class.csv",
            "--skill equal-fractions --homework",
            "--skill add-to-20 --short --pupils 4",
        ],
        defaults=FOR_LESSONS,
        regional={"lang": usual_english},
        is_set=True,
        by_day=True,
    ),
    Material(
        "board",
        "The board.",
        label="Board",
        takes=["square", "missing", "with-rules"],
        examples=["--height 8", "race --with-rules", "digits --square 25mm", "digits --missing 20", "--skill times-7"],
        default_game=DEFAULT_BOARD,
    ),
    Material(
        "scoresheet",
        "The recording sheet.",
        label="Scoresheet",
        takes=["per-page"],
        examples=["desk-jogging --players 4", "race --per-page 2"],
    ),
    Material(
        "rules",
        "Rule cards for exactly the rules chosen.",
        label="Rule cards",
        takes=["per-page", "pictures"],
        examples=["race --pictures --variant one-roll", "digits --per-page 2"],
    ),
    Material(
        "example",
        "A worked example, replayed by the engine first.",
        label="Worked example",
        takes=["slides"],
        examples=["race --slides", "race --jump --seed 4", "my-example.toml"],
        reads_examples=True,
    ),
    Material(
        "practice",
        "Practice sheets, and their answer key.",
        label="Practice sheets",
        takes=["kind", "count", "versions", *CLASS, "only"],
        examples=[
            "digits --level all",
            "race --class my-class.csv",
            'race --class my-class.csv --seed 123456 --only "Ava Moreno"',
        ],
    ),
    Material(
        "worksheet",
        "A worksheet and its answer key: on skills, from a formula, or from your own file.",
        label="Worksheet",
        takes=["kind", "count", "regroup", "slides", "versions", *CLASS, "only"],
        examples=[
            "times-7 --level all",
            "times-7 make-100 --class my-class.csv",
            "add-to-20 --kind work-out --count 30",
            '--make "abc + def" --regroup all',
            "my-sheet.toml --slides",
        ],
        is_by_skill=True,
    ),
    Material(
        "pieces",
        "Counters, markers and stand-ins for dice, to cut out.",
        label="Pieces to cut out",
        takes=["square"],
        examples=["race --players 4"],
    ),
    Material(
        "guide",
        "The teacher's guide, written for the rules chosen.",
        label="Teacher's guide",
        examples=["race --minutes 15"],
    ),
    Material(
        "homework",
        "One two-sided sheet to take home, and its key.",
        label="Homework",
        takes=["home-lang", *CLASS, "only"],
        examples=["digits --variant six-sided", "race --home-lang pl"],
    ),
    Material(
        "kit",
        "The box of masters for a game, in a folder.",
        label="Kit",
        takes=["short", "square", "per-page", "with-rules", "pictures", "kind", "count", "parts", "home-lang", *CLASS],
        examples=[
            "race --class my-class.csv --minutes 15",
            "digits --pupils 24 --ink bw --duplex",
            "--skill times-7 --short",
        ],
        not_when_short=["per-page", "kind", "count", "parts", "home-lang", "level", "share", "key"],
        is_set=True,
        for_every_game=True,
    ),
]
MATERIALS = {each.name: each for each in _MATERIALS}

ODDS = Command(
    "odds",
    "Exact chances.",
    takes=["timing", "skill"],
    examples=["race --on 6,7,8", "desk-jogging --variant fresh-start"],
    asks_questions=True,
)
SIMULATE = Command(
    "simulate",
    "How long games last, and how they end.",
    takes=["timing", "skill", "games", "seed"],
    examples=["race --height 8", "digits --games 5000 --pace 20"],
)


def commands() -> dict[str, Command]:
    return {each.name: each for each in (*MATERIALS.values(), ODDS, SIMULATE)}


def find_material(name: object) -> Material:
    if not isinstance(name, str) or name not in MATERIALS:
        raise BadInput("terminal.no_material", name=name, remedy=suggestion(str(name), MATERIALS))
    return MATERIALS[name]
