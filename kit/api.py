"""One function for each command. Each loads only what it needs.

Options have their command-line names, with `_` for `-`: `board("race", height=8, large_print=True)`.
`--class` is `class_`, and `config=False` ignores any `kitgen.toml`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from kit.choices import Choices
from kit.engine.game import Game
from kit.engine.odds import Odds
from kit.errors import BadInput, quoted
from kit.games import DEFAULT_BOARD, all_games, find_game, game_suggestion, known_game
from kit.results import Checked, Made, Simulation

Value = bool | int | float | str | PathLike[str] | Sequence[int] | Sequence[str] | None


def board(game: str = DEFAULT_BOARD, **options: Value) -> Made:
    """Writes the board."""
    return _print("board", game, options)


def scoresheet(game: str, **options: Value) -> Made:
    """Writes the recording sheet."""
    return _print("scoresheet", game, options)


def rules(game: str, **options: Value) -> Made:
    """Writes rule cards for exactly the rules chosen."""
    return _print("rules", game, options)


def example(game: str | PathLike[str], **options: Value) -> Made:
    """Writes a worked example, for a game or from an example file. Raises WrongExample if the file is wrong."""
    name = fspath(game)
    if isinstance(game, str) and known_game(game):
        return _print("example", game, options)
    if isinstance(game, str) and not Path(name).suffix and not Path(name[:255]).is_file():
        raise BadInput(f"There is no game or file called {quoted(name)}. {game_suggestion(name)}")
    from kit.printing import print_example_file

    return print_example_file(Choices.read("example", options), Path(name))


def practice(game: str, **options: Value) -> Made:
    """Writes practice sheets, and their key as a second file."""
    return _print("practice", game, options)


def pieces(game: str, **options: Value) -> Made:
    """Writes counters, markers and stand-ins for dice, to cut out."""
    return _print("pieces", game, options)


def guide(game: str, **options: Value) -> Made:
    """Writes the teacher's guide."""
    return _print("guide", game, options)


def homework(game: str, **options: Value) -> Made:
    """Writes a two-sided sheet to take home, and its key."""
    return _print("homework", game, options)


def kit(game: str | None = None, **options: Value) -> Made:
    """Writes everything for one lesson into a folder. With no game, a folder for each."""
    choices = Choices.read("kit", options)
    named = choices.config.game if game is None else game
    games = list(all_games().values()) if named is None else [find_game(named)]
    from kit.kits import write_kits

    with choices.owning_up():
        return write_kits(choices, games)


def init(folder: str | PathLike[str] = ".", *, templates: bool = False) -> Made:
    """Writes settings, a class list and an example to start from, and never overwrites."""
    from kit import starter

    return starter.init(Path(folder), templates)


def check(*files: str | PathLike[str]) -> Checked:
    """Replays example files; with none, the built-in ones."""
    from kit.materials.checking import check_files

    return check_files(files)


def odds(game: str, **options: Value) -> Odds:
    """Exact chances."""
    found, choices = find_game(game), Choices.read("odds", options)
    chosen, notes = choices.fitted_rules(found)
    report: Odds = found.part("report").report(chosen, **choices.odds_questions(found))
    return replace(report, notes=notes)


def simulate(game: str, **options: Value) -> Simulation:
    """How long games last, and how they end."""
    from kit.engine import simulation
    from kit.engine.strategy import strategy_of
    from kit.engine.timing import pace_of

    found, choices = find_game(game), Choices.read("simulate", options)
    (chosen, notes), settings = choices.fitted_rules(found), choices.settings
    seed, pace, strategy = settings.seed_or_fresh(), pace_of(found, settings.pace), strategy_of(found)
    tally = simulation.simulate(found, chosen, settings.games, seed)
    return Simulation(
        games=tally.games,
        seed=seed,
        strategy=strategy.NAME,
        description=strategy.DESCRIPTION,
        pace=pace,
        turns=tally.turns,
        rolls=tally.rolls,
        minutes=tally.minutes(pace),
        first_player_wins=tally.first_player_wins / tally.games,
        draws=tally.draws / tally.games,
        endings={name: games / tally.games for name, games in sorted(tally.endings.items())},
        notes=notes,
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


def _kinds(game: Game) -> dict[str, list[int]]:
    """Each kind of practice problem, and the levels whose sheets have it."""
    from kit.engine.practice import practice_of

    levels = practice_of(game).LEVELS
    return {kind.name: [n for n in levels if kind.name in levels[n]] for kind in practice_of(game).KINDS}


def _print(command: str, game: str, options: Mapping[str, Value]) -> Made:
    found, choices = find_game(game), Choices.read(command, options)
    from kit.printing import print_material

    with choices.owning_up():
        return print_material(choices, found)
