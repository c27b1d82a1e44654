"""One function for each command. Each loads only what it needs.

Options have their command-line names, with `_` for `-`: `board("race", height=8, large_print=True)`.
`--class` is `class_`, and `config=False` ignores any `kitgen.toml`. An option that is None is not given.
With a `skill`, the game may be left out: `board(skill="times-7")`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from typing import TYPE_CHECKING, Any, TypeVar, Unpack

from kit import keywords
from kit.engine.odds import Odds
from kit.games import all_games
from kit.inputs.pupils import ClassList
from kit.inputs.settings import SETTINGS
from kit.inputs.sources import Source
from kit.results import Bundle, Checked, Made, Simulation
from kit.run import register
from kit.run.request import Request
from kit.run.subjects import game_of
from kit.teaching.game import AnyGame

if TYPE_CHECKING:
    from kit.run.listing import FoundSkills
    from kit.run.rewording import FoundWording

F = TypeVar("F", bound=Callable[..., object])


def _documented(function: F) -> F:
    """Adds the options of the command of its name to a function's docstring."""
    lines = [f"    {each.attribute}: {each.help}" for each in register.commands()[function.__name__].options().values()]
    function.__doc__ = "\n".join([function.__doc__ or "", "", "Keywords:", *lines])
    return function


def render(
    material: str,
    game: str | PathLike[str] | Source | Sequence[str] | None = None,
    **options: Unpack[keywords.RenderOptions],
) -> Bundle:
    """Makes the files of a printing command in memory: `render("board", height=8).files`.

    `material` is the command's name, and `game` and the options are as its own function takes them.
    A worksheet takes a skill, a list of them or a sheet's file in the game's place.
    No `kitgen.toml` is looked for, and nothing is written or opened.
    """
    from kit.run.printing import in_memory

    return in_memory(register.find_material(material), game, options)


@_documented
def board(game: str | None = None, **options: Unpack[keywords.BoardOptions]) -> Made:
    """Writes the board. With no game or skill, Race's."""
    return _print("board", game, options)


@_documented
def scoresheet(game: str | None = None, **options: Unpack[keywords.ScoresheetOptions]) -> Made:
    """Writes the recording sheet."""
    return _print("scoresheet", game, options)


@_documented
def rules(game: str | None = None, **options: Unpack[keywords.RulesOptions]) -> Made:
    """Writes rule cards for exactly the rules chosen."""
    return _print("rules", game, options)


@_documented
def example(game: str | PathLike[str] | Source | None = None, **options: Unpack[keywords.ExampleOptions]) -> Made:
    """Writes a worked example, for a game or from an example file. Raises WrongExample if the file is wrong."""
    return _print("example", game, options)


@_documented
def practice(game: str | None = None, **options: Unpack[keywords.PracticeOptions]) -> Made:
    """Writes practice sheets, and their key as a second file."""
    return _print("practice", game, options)


@_documented
def worksheet(*skills: str | PathLike[str] | Source, **options: Unpack[keywords.WorksheetOptions]) -> Made:
    """Writes a worksheet and its key: on some skills, from a sheet's file, or with neither from the formula `make`."""
    return _print("worksheet", skills, options)


@_documented
def pieces(game: str | None = None, **options: Unpack[keywords.PiecesOptions]) -> Made:
    """Writes counters, markers and stand-ins for dice, to cut out."""
    return _print("pieces", game, options)


@_documented
def guide(game: str | None = None, **options: Unpack[keywords.GuideOptions]) -> Made:
    """Writes the teacher's guide."""
    return _print("guide", game, options)


@_documented
def homework(game: str | None = None, **options: Unpack[keywords.HomeworkOptions]) -> Made:
    """Writes a two-sided sheet to take home, and its key."""
    return _print("homework", game, options)


@_documented
def kit(game: str | None = None, **options: Unpack[keywords.KitOptions]) -> Made:
    """Writes the masters for teaching a game into a folder. With no game, a folder for each."""
    return _print("kit", game, options)


@_documented
def lesson(game: str | None = None, **options: Unpack[keywords.LessonOptions]) -> Made:
    """Writes one lesson into a folder. The game may be left to the settings file."""
    return _print("lesson", game, options)


@_documented
def unit(game: str | None = None, **options: Unpack[keywords.UnitOptions]) -> Made:
    """Writes all five lessons, each into a folder, under an overview. The game may be left to the settings file."""
    return _print("unit", game, options)


def init(folder: str | PathLike[str] = ".", *, templates: bool = False) -> Made:
    """Writes settings, a class list and an example to start from into `folder`, and never overwrites.

    With `templates`, it also copies all the wording, to edit.
    """
    from kit.run import starter

    return starter.init(folder, templates)


def find_wording(
    words: str,
    *,
    copy: bool = False,
    game: str | None = None,
    lang: str | None = None,
    templates: str | PathLike[str] | None = None,
) -> "FoundWording":
    """The printed phrases that hold these words, in any language unless `lang` names one.

    `copy` also puts them into the folder `templates`, to edit. It never changes a block that has been edited.
    """
    from kit.run import rewording

    return rewording.find_wording(words, copy, game, lang, templates)


def check(*files: str | PathLike[str] | Source) -> Checked:
    """Replays example files; with none, the built-in ones."""
    from kit.run.checking import check_files

    return check_files(files)


def pupils(
    file: str | PathLike[str] | Source,
    *,
    name_column: str | None = None,
    group: str | None = None,
    group_column: str | None = None,
    sheet: str | None = None,
) -> ClassList:
    """Who is read from a class list, from which columns, and which rows are skipped and why.

    `name_column` and `group_column` are headings or numbers, `group` is one class of several, and `sheet` is one of
    a workbook's. No `kitgen.toml` is read, and nothing is written.
    """
    from kit.inputs.class_lists import Picks
    from kit.records.reading import class_list, read_class

    given = {"name-column": name_column, "group": group, "sheet": sheet, "group-column": group_column}
    choices = [None if value is None else SETTINGS[name].read(value) for name, value in given.items()]
    return class_list(read_class(SETTINGS["class"].read(file), Picks(*choices), needs_scores=False))


@_documented
def odds(game: str | None = None, **options: Unpack[keywords.OddsOptions]) -> Odds:
    """Exact chances."""
    request = Request.read(register.ODDS, options)
    found = game_of(request, game)
    chosen, notes = request.fitted_rules(found)
    report = found.report.report(chosen, request.questions(found))
    return replace(report, notes=[*request.notes, *notes])


@_documented
def simulate(game: str | None = None, **options: Unpack[keywords.SimulateOptions]) -> Simulation:
    """How long games last, and how they end."""
    from kit.engine import simulation
    from kit.engine.timing import pace_of

    request = Request.read(register.SIMULATE, options)
    found = game_of(request, game)
    (chosen, notes), settings = request.fitted_rules(found), request.settings
    seed, pace, strategy = settings.seed_or_fresh(), pace_of(found, settings.pace), found.strategy
    tally = simulation.simulate(found, chosen, settings.games, seed)
    return Simulation(
        games=tally.games,
        seed=seed,
        strategy=strategy.NAME,
        description=str(strategy.DESCRIPTION),
        pace=pace,
        turns=tally.turns,
        rolls=tally.rolls,
        minutes=tally.minutes(pace),
        first_player_wins=tally.first_player_wins / tally.games,
        draws=tally.draws / tally.games,
        endings={name: games / tally.games for name, games in sorted(tally.endings.items())},
        notes=[*request.notes, *notes],
    )


def list_games() -> list[dict[str, Any]]:
    """The games, with their variations and options."""
    return [
        {
            "name": game.name,
            "title": game.title,
            "summary": game.summary,
            "variants": {name: dict(chosen) for name, chosen in game.variants.items()},
            "kinds": _kinds(game) if game.has("practice") else {},
            "options": {
                name: {"default": each.default, "values": str(each.values), "help": each.help}
                for name, each in game.rules.options().items()
            },
        }
        for game in all_games().values()
    ]


def list_skills(
    words: str | None = None,
    *,
    year: int | str | None = None,
    grade: int | str | None = None,
    standard: str | None = None,
    lang: str | None = None,
    templates: str | PathLike[str] | Source | Sequence[Source] | None = None,
) -> "FoundSkills":
    """The skills in teaching order, or those that some words find, best first: "number bonds", "2.NBT.B.5".

    `year`, `grade` and `standard` keep only some. A standard may be the start of a code, such as "3NF".
    """
    from kit.run import listing

    return listing.list_skills(words, year, grade, standard, lang, templates)


def _kinds(game: AnyGame) -> dict[str, list[int]]:
    """Each kind of practice problem, and the levels whose sheets have it."""

    from kit.teaching.topic import kinds_of, practice_lineups

    levels = practice_lineups(game)
    return {name: [level for level, lineup in levels.items() if name in lineup.kinds] for name in kinds_of(game)}


def _print(material: str, game: object, options: Mapping[str, object]) -> Made:
    from kit.run.printing import to_files

    return to_files(register.MATERIALS[material], game, options)
