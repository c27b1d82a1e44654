"""Replays example files, and says what is wrong with them."""

from collections.abc import Sequence
from os import PathLike, fspath
from pathlib import Path

from kit.engine.faults import fault_sentence
from kit.engine.replay import Example, Fault, problems_in, replay
from kit.games import all_games, find_game
from kit.inputs.examples import read_example
from kit.results import Checked, CheckedExample, Problem
from kit.wording.folders import built_in_example


def check_files(files: Sequence[str | PathLike[str]]) -> Checked:
    named = [(fspath(file), Path(file)) for file in files] or [
        (f"built-in {game.name}", path)
        for game in all_games().values()
        if (path := built_in_example(game.name, game.own_templates))
    ]
    return Checked([_checked(name, read_example(path, find_game)) for name, path in named])


def _checked(name: str, example: Example) -> CheckedExample:
    faults = problems_in(replay(example))
    return CheckedExample(name, len(example.steps), worded(example, faults) if faults else [])


def worded(example: Example, faults: Sequence[Fault]) -> list[Problem]:
    from kit.materials.wording import wording_for
    from kit.page.markup import plain

    say = wording_for(example.game, example.rules)
    return [Problem(fault.step, fault.key, plain(fault_sentence(say, fault))) for fault in faults]
