"""The way through, for a command that prints: options, rules, page data, files."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from kit.choices import Choices
from kit.engine.game import Game
from kit.errors import BadInput
from kit.files import Staging
from kit.games import find_game
from kit.inputs.examples import read_example
from kit.materials.job import Job, Printout
from kit.materials.names import file_stem, slug
from kit.publish import destination, finished, placed, stage
from kit.results import File, Made


def print_material(choices: Choices, game: Game) -> Made:
    rules, notes = choices.fitted_rules(game)
    job = Job(game, rules, choices.settings, notes)
    printout = import_module(f"kit.materials.{choices.command}").make(job)
    return _publish(choices, job, printout, choices.command)


def print_example_file(choices: Choices, path: Path) -> Made:
    from kit.materials.example import make_own

    example = read_example(path, find_game)
    if extra := choices.rule_options or [name for name in ("minutes",) if name in choices.given]:
        raise BadInput(f"An example file has its own rules. Leave --{extra[0]} out, and set them in {path}.")
    job = Job(example.game, example.rules, choices.settings, choices.first_notes())
    return _publish(choices, job, make_own(job, example, str(path)), f"example {slug(path.stem)}", [path])


def _publish(choices: Choices, job: Job, printout: Printout, material: str, inputs: Sequence[Path] = ()) -> Made:
    first = destination(job.settings.output, file_stem(job, material, printout.seed))
    with Staging([*inputs, *job.inputs, *filter(None, [choices.config.path])]) as staging:
        files: list[File] = stage(job, placed(printout, first), staging)
    return finished(job, Made(files, job.notes, printout.seed, printout.data))
