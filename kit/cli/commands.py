"""The commands. Those that take a game get their help from the register, and the others from their docstrings."""

import os
from collections.abc import Callable, Sequence
from glob import glob
from typing import Annotated, Any

import typer

import kit
from kit.cli import reports, tables
from kit.cli.flags import KitgenCommand, KitgenGroup, with_flags
from kit.cli.reports import show
from kit.cli.terminal import tell
from kit.engine.options import Option, Whole
from kit.errors import WrongExample
from kit.games import all_games
from kit.inputs.settings import SETTINGS
from kit.run import register
from kit.run.commands import Material
from kit.version import VERSION

GAMES = f"{', '.join(all_games())}."
OR_A_SKILLS = " With --skill, it may be left out."

Game = Annotated[str | None, typer.Argument(metavar="[GAME]", help=GAMES + OR_A_SKILLS, show_default=False)]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object, for scripts.")]

PORT = Option("port", None, Whole(0, 65_535), "Port", "The port; 0 for any that is free.")


def app_for(arguments: Sequence[str]) -> typer.Typer:
    """The typer app. Only the command that is named gets its flags, since making them all is slow."""
    app = typer.Typer(
        cls=KitgenGroup,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    app.callback()(kitgen)
    others: list[Callable[..., None]] = [skills, web, init, wording, check, pupils, odds, simulate, games]
    commands = [*map(printing_command, register.MATERIALS.values()), *others]
    # The rest are needed only to list them, or to suggest one.
    for each in [each for each in commands if each.__name__ in arguments[:1]] or commands:
        app.command(cls=KitgenCommand)(with_flags(each, wanted=each.__name__ in arguments))
    return app


def _expanded(pattern: str) -> list[str]:
    """The files that a pattern such as *.toml matches. Windows leaves that to the program."""
    return [pattern] if os.path.lexists(pattern) else sorted(glob(pattern)) or [pattern]  # noqa: PTH207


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
      kitgen lesson race --pupils 28    a whole lesson
      kitgen skills number bonds        find a skill
      kitgen worksheet make-10          a worksheet on it
      kitgen board --height 8           a board for Race to the Top
      kitgen games                      the games and their variations
      kitgen board --help               more about one command
    """


def printing_command(material: Material) -> Callable[..., None]:
    def run(game: str | None = None, json: Json = False, **options: Any) -> None:
        from kit.fonts.head_start import head_start

        head_start(with_italics=material.is_set)
        from kit.run.printing import to_files

        show(to_files(material, game, options), reports.made, json)

    if material.reads_examples:
        metavar, help_text = "GAME|FILE", f"An example file, or one of: {GAMES}"
    elif material.for_every_game:
        metavar, help_text = "[GAME]", f"{GAMES} With none, a {material.name} for each."
    else:
        metavar, help_text = "GAME", GAMES
    help_text += "" if material.by_day else OR_A_SKILLS
    run.__annotations__["game"] = Annotated[
        str | None, typer.Argument(metavar=metavar, help=help_text, show_default=False)
    ]
    if material.is_by_skill:
        skills = typer.Argument(
            metavar="SKILL...|FILE", help="kitgen skills lists them. With --make, give none.", show_default=False
        )
        run.__annotations__["game"] = Annotated[list[str] | None, skills]
    run.__name__ = material.name
    return run


def web(
    port: Annotated[str | None, typer.Option("--port", metavar="N", help=PORT.help, show_default=False)] = None,
    opens: Annotated[bool, typer.Option("--open/--no-open", help="Show the page in your browser.")] = True,
) -> None:
    """The web page, served on this computer alone.

    \b
    Example:
      kitgen web --no-open
    """
    from kit.cli.serving import serve

    serve(None if port is None else PORT.read(port), opens)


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
    show(kit.init(folder, templates=templates), reports.made, json)


def wording(
    words: Annotated[list[str], typer.Argument(metavar="WORDS", help="As you see them on a page.", show_default=False)],
    copy: Annotated[bool, typer.Option("--copy", help="Copy those phrases into your templates, to edit.")] = False,
    game: Annotated[str | None, typer.Option("--game", metavar="GAME", help=f"Leave out other games: {GAMES}")] = None,
    lang: Annotated[str | None, typer.Option("--lang", metavar="TEXT", help="Only this language.")] = None,
    templates: Annotated[
        str | None, typer.Option("--templates", metavar="DIR", help="Your folder of wording. [default: templates]")
    ] = None,
    json: Json = False,
) -> None:
    """Find a printed phrase by its words, and copy it to edit.

    \b
    Example:
      kitgen wording "Claim three columns" --copy
    """
    found = kit.find_wording(" ".join(words), copy=copy, game=game, lang=lang, templates=templates)
    show(found, reports.wording, json)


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
    checked = kit.check(*(file for pattern in files or () for file in _expanded(pattern)))
    show(checked, reports.checked, json)
    if not checked.ok:
        raise typer.Exit(WrongExample.exit_code)


def _choice(setting: str) -> Any:
    return typer.Option(f"--{setting}", help=SETTINGS[setting].help, metavar="TEXT", show_default=False)


def pupils(
    file: Annotated[str, typer.Argument(metavar="FILE", help=SETTINGS["class"].help, show_default=False)],
    name_column: Annotated[str | None, _choice("name-column")] = None,
    group: Annotated[str | None, _choice("group")] = None,
    group_column: Annotated[str | None, _choice("group-column")] = None,
    sheet: Annotated[str | None, _choice("sheet")] = None,
    json: Json = False,
) -> None:
    """Who is read from a class list, and which rows are skipped.

    \b
    Example:
      kitgen pupils class.csv
    """
    listed = kit.pupils(file, name_column=name_column, group=group, group_column=group_column, sheet=sheet)
    show(listed, reports.pupils, json)


def odds(game: Game = None, json: Json = False, **options: Any) -> None:
    show(kit.odds(game, **options), tables.odds, json)


def simulate(game: Game = None, json: Json = False, **options: Any) -> None:
    show(kit.simulate(game, **options), tables.simulation, json)


def skills(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[WORDS]", help="What you call it, or a standard's code.")
    ] = None,
    year: Annotated[str | None, typer.Option("--year", metavar="N|R", help="Only this year's, in England.")] = None,
    grade: Annotated[str | None, typer.Option("--grade", metavar="N|K", help="Only this US grade's.")] = None,
    standard: Annotated[
        str | None, typer.Option("--standard", metavar="CODE", help="Only those that practise it: 2.NBT.B.5, 3NF.")
    ] = None,
    lang: Annotated[str | None, typer.Option("--lang", metavar="TEXT", help="The language of the titles.")] = None,
    templates: Annotated[
        str | None, typer.Option("--templates", metavar="DIR", help="Your folder, with any skills of your own.")
    ] = None,
    json: Json = False,
) -> None:
    """The skills by year, or find one by its words or its code.

    \b
    Examples:
      kitgen skills --year 3
      kitgen skills number bonds
      kitgen skills 2.NBT.B.5
    """
    typed = " ".join(words or ())
    found = kit.list_skills(typed, year=year, grade=grade, standard=standard, lang=lang, templates=templates)
    is_all = not (typed.strip() or year or grade or standard)
    show(found, tables.skills_by_year if is_all else tables.skills, json)


def games(json: Json = False) -> None:
    """The games, their variations and options."""
    if json:
        reports.as_json({"games": kit.list_games()})
    else:
        reports.games(kit.list_games())
