"""What each command says when it is done."""

import sys
from collections.abc import Mapping, Sequence
from json import dumps
from typing import Any

from kit.cli.terminal import tell
from kit.engine.options import spelled
from kit.results import Checked, Made

MOST_IMAGES_LISTED = 10


def as_json(data: Mapping[str, Any]) -> None:
    for note in data.get("notes", ()):
        tell(note, sys.stderr)
    tell(dumps(data))


def made(result: Made, json: bool) -> None:
    if json:
        return as_json(result.as_json())
    for note in result.notes:
        tell(note)
    images = [file for file in result.files if file.path.suffix == ".png"]
    unlisted = set(images[MOST_IMAGES_LISTED:])
    for file in result.files:
        if file not in unlisted:
            tell(f"Wrote {file.path}" + (f" ({counted(file.pages, 'page')})" if file.is_pdf else ""))
    if unlisted:
        tell(f"Wrote {counted(len(unlisted), 'more image')} beside them.")
    if result.seed is not None:
        tell(f"The seed is {result.seed}. Add --seed {result.seed} to make the same pages again.")
    return None


def checked(result: Checked, json: bool) -> None:
    if json:
        return as_json(result.as_json())
    for example in result.examples:
        verdict = (
            f"right, in {counted(example.steps, 'step')}" if example.ok else counted(len(example.problems), "problem")
        )
        tell(f"{example.name}: {verdict}")
        for problem in example.problems:
            tell(f"  Step {problem.step}, {problem.key}: {problem.message}")
    return None


def games(listed: Sequence[Mapping[str, Any]], json: bool) -> None:
    if json:
        return as_json({"games": listed})
    for game in listed:
        tell(f"{game['title']} ({game['name']})")
        tell(f"  {game['summary']}")
        for name, chosen in game["variants"].items():
            tell(f"  --variant {name:<15} the same as {' '.join(f'--{spelled(*each)}' for each in chosen.items())}")
        for name, option in game["options"].items():
            tell(f"  --{name:<23} {option['help']}")
            if not isinstance(option["default"], bool):
                tell(f"{'':<28}It may be {option['values']}. Default: {option['default']}.")
        for name, levels in game["kinds"].items():
            tell(
                f"  --kind {name:<18} " + (f"practice at level {', '.join(map(str, levels))}" if levels else "an extra")
            )
        tell()
    return None


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
