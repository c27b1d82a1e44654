"""The commands. A docstring here is the command's help."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any

import typer

from kit import api
from kit.cli import reports, tables
from kit.cli.flags import GroupedHelp, with_flags
from kit.cli.terminal import tell
from kit.errors import WrongExample
from kit.games import DEFAULT_BOARD, all_games
from kit.version import VERSION

GAMES = f"{', '.join(all_games())}."

Game = Annotated[str, typer.Argument(metavar="GAME", help=GAMES, show_default=False)]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object, for scripts.")]

COMMANDS: list[Callable[..., None]] = []


def command(function: Callable[..., None]) -> Callable[..., None]:
    COMMANDS.append(function)
    return function


def app_for(arguments: Sequence[str]) -> typer.Typer:
    """Only a command that is named gets its flags: making them for all would double the time to start."""
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    app.callback()(kitgen)
    for each in COMMANDS:
        app.command(cls=GroupedHelp)(with_flags(each, wanted=each.__name__ in arguments))
    return app


def _version(wanted: bool) -> None:
    if wanted:
        tell(f"kitgen {VERSION}")
        raise typer.Exit


def kitgen(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Everything that a teacher prints for three classroom dice games. Files go into the folder "output".

    \b
    Try:
      kitgen kit race --pupils 28    a whole lesson
      kitgen board --height 8        a board for Race to the Top
      kitgen games                   the games and their variations
      kitgen board --help            more about one command
    """


@command
def board(game: Game = DEFAULT_BOARD, json: Json = False, **options: Any) -> None:
    """The board.

    \b
    Examples:
      kitgen board --height 8
      kitgen board digits --square 25mm
      kitgen board digits --missing 20
    """
    reports.made(api.board(game, **options), json)


@command
def scoresheet(game: Game, json: Json = False, **options: Any) -> None:
    """The recording sheet.

    \b
    Examples:
      kitgen scoresheet desk-jogging --players 4
      kitgen scoresheet race --per-page 2
    """
    reports.made(api.scoresheet(game, **options), json)


@command
def rules(game: Game, json: Json = False, **options: Any) -> None:
    """Rule cards for exactly the rules chosen.

    \b
    Examples:
      kitgen rules race --variant one-roll
      kitgen rules digits --per-page 2
    """
    reports.made(api.rules(game, **options), json)


@command
def example(
    game: Annotated[str, typer.Argument(metavar="GAME|FILE", help=f"An example file, or one of: {GAMES}")],
    json: Json = False,
    **options: Any,
) -> None:
    """A worked example, replayed by the engine first.

    \b
    Examples:
      kitgen example race --slides
      kitgen example race --jump --seed 4
      kitgen example my-example.toml
    """
    reports.made(api.example(game, **options), json)


@command
def practice(game: Game, json: Json = False, **options: Any) -> None:
    """Practice sheets, and their answer key.

    \b
    Examples:
      kitgen practice digits --level all
      kitgen practice race --class my-class.csv
      kitgen practice race --class my-class.csv --seed 123456 --only "Ava Moreno"
    """
    reports.made(api.practice(game, **options), json)


@command
def pieces(game: Game, json: Json = False, **options: Any) -> None:
    """Counters, markers and stand-ins for dice, to cut out.

    \b
    Example:
      kitgen pieces race --players 4
    """
    reports.made(api.pieces(game, **options), json)


@command
def guide(game: Game, json: Json = False, **options: Any) -> None:
    """The teacher's guide, written for the rules chosen.

    \b
    Example:
      kitgen guide race --minutes 15
    """
    reports.made(api.guide(game, **options), json)


@command
def homework(game: Game, json: Json = False, **options: Any) -> None:
    """One two-sided sheet to take home, and its key.

    \b
    Example:
      kitgen homework digits --variant six-sided
    """
    reports.made(api.homework(game, **options), json)


@command
def kit(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help=f"{GAMES} With none, a kit for each.")] = None,
    json: Json = False,
    **options: Any,
) -> None:
    """Everything for one lesson, in a folder.

    \b
    Examples:
      kitgen kit race --class my-class.csv --minutes 15
      kitgen kit digits --pupils 24 --ink bw --duplex
    """
    reports.made(api.kit(game, **options), json)


@command
def init(
    folder: Annotated[str, typer.Argument(metavar="[DIR]", help="Where to put them.")] = ".",
    templates: Annotated[bool, typer.Option("--templates", help="Also copy all the wording, to edit.")] = False,
    json: Json = False,
) -> None:
    """Settings, a class list and an example to start from.

    \b
    Example:
      kitgen init my-class --templates
    """
    reports.made(api.init(folder, templates=templates), json)


@command
def check(
    files: Annotated[
        list[str] | None, typer.Argument(metavar="[FILE]...", help="With none, the built-in ones.")
    ] = None,
    json: Json = False,
) -> None:
    """Replay example files, and report what is wrong.

    \b
    Example:
      kitgen check my-example.toml
    """
    checked = api.check(*files or ())
    reports.checked(checked, json)
    if not checked.ok:
        raise typer.Exit(WrongExample.exit_code)


@command
def odds(game: Game, json: Json = False, **options: Any) -> None:
    """Exact chances.

    \b
    Examples:
      kitgen odds race --on 6,7,8
      kitgen odds desk-jogging --variant fresh-start
    """
    tables.odds(api.odds(game, **options), json)


@command
def simulate(game: Game, json: Json = False, **options: Any) -> None:
    """How long games last, and how they end.

    \b
    Examples:
      kitgen simulate race --height 8
      kitgen simulate digits --games 5000 --pace 20
    """
    tables.simulation(api.simulate(game, **options), json)


@command
def games(json: Json = False) -> None:
    """The games, their variations and options."""
    reports.games(api.list_games(), json)
