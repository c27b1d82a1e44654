"""Replays example files, and says what is wrong with them."""

from collections.abc import Sequence

from kit.engine.replay import Example, Fault, replay, unmeant_faults
from kit.games import all_games, find_game
from kit.inputs.examples import read_built_in_example, read_example
from kit.inputs.sources import input_file
from kit.results import Checked, CheckedExample, WordedFault
from kit.wording.folders import FALLBACK_LANGUAGE, built_in_example


def check_files(files: Sequence[object], language: str = FALLBACK_LANGUAGE) -> Checked:
    """Checks these example files, or the built-in ones if none is given."""
    if files:
        named = [(file if isinstance(file, str) else str(input_file(file)), input_file(file)) for file in files]
        return Checked([_checked(name, read_example(file, find_game), language) for name, file in named])
    paths = {f"built-in {game.name}": built_in_example(game.name, game.own_templates) for game in all_games().values()}
    return Checked(
        [_checked(name, read_built_in_example(path, find_game), language) for name, path in paths.items() if path]
    )


def _checked(name: str, example: Example, language: str) -> CheckedExample:
    faults = unmeant_faults(replay(example))
    return CheckedExample(name, len(example.steps), _worded(example, faults, language) if faults else [])


def _worded(example: Example, faults: Sequence[Fault], language: str) -> list[WordedFault]:
    from kit.materials.wording import wording_for
    from kit.teaching.faults import worded

    return worded(wording_for(find_game(example.game.name), example.rules, language), faults)
