"""What each command says when it is done."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from json import dumps
from typing import TYPE_CHECKING, Any

from kit.cli.terminal import tell, tell_in_pieces
from kit.engine.options import spelled

if TYPE_CHECKING:  # --help loads none of these.
    from kit.inputs.pupils import ClassList
    from kit.results import Checked, Made
    from kit.run.rewording import FoundWording

MOST_IMAGES_LISTED = 10
MOST_PHRASES_LISTED = 20


def show(result: Any, in_words: Callable[[Any], None], json: bool) -> None:
    if json:
        as_json(getattr(result, "deferred_json", result.as_json)())
    else:
        in_words(result)


def as_json(data: Mapping[str, Any]) -> None:
    for note in data.get("notes", ()):
        tell(note, sys.stderr)
    tell_in_pieces(_json_pieces(data))


def _json_pieces(data: Mapping[str, Any]) -> Iterator[str]:
    """The data as JSON, with each long list an item at a time, since the whole may not fit in memory."""
    from kit.results import Deferred

    for number, (key, value) in enumerate(data.items()):
        yield f"{', ' if number else '{'}{dumps(key)}: "
        if isinstance(value, Deferred):
            yield "["
            yield from (f"{', ' if index else ''}{dumps(item)}" for index, item in enumerate(value))
            yield "]"
        else:
            yield dumps(value)
    yield "}"


def made(result: Made) -> None:
    for note in result.notes:
        tell(note)
    images = [file for file in result.files if file.path.suffix == ".png"]
    unlisted = set(images[MOST_IMAGES_LISTED:])
    for file in result.files:
        if file not in unlisted:
            pages = f" ({counted(file.pages, 'page')})" if file.is_pdf else ""
            tell(f"Wrote {file.path}{pages}{', to print two-sided' if file.two_sided else ''}")
    if unlisted:
        tell(f"Wrote {counted(len(unlisted), 'more image')} beside them.")
    if result.seed is not None:
        tell(f"The seed is {result.seed}. Add --seed {result.seed} to make the same pages again.")


def checked(result: Checked) -> None:
    for example in result.examples:
        verdict = (
            f"right, in {counted(example.steps, 'step')}" if example.ok else counted(len(example.problems), "problem")
        )
        tell(f"{example.name}: {verdict}")
        for fault in example.problems:
            tell(f"  Step {fault.step}, {fault.key}: {fault.message}")


def pupils(result: ClassList) -> None:
    for number, pupil in enumerate(result.pupils, 1):
        facts = [pupil.level and f"level {pupil.level}", pupil.large_print and "large print", pupil.language]
        known = ", ".join(str(fact) for fact in facts if fact)
        tell(f"{number:>4}  {pupil.name}" + (f"  ({known})" if known else ""))
    tell()
    # Rows that follow each other, and are skipped for one reason, share a line.
    for (why, _), run in groupby(enumerate(result.skipped), key=lambda each: (each[1].why, each[1].row - each[0])):
        rows = [skipped.row for _, skipped in run]
        tell(f"Skipped row {rows[0]}: {why}." if len(rows) == 1 else f"Skipped rows {rows[0]} to {rows[-1]}: {why}.")
    if result.groups:
        tell(f"Classes: {', '.join(result.groups)}")
    for note in result.notes:
        tell(note)


def wording(result: FoundWording) -> None:
    for phrase in (*result.phrases[:MOST_PHRASES_LISTED], *result.nearest):
        part = f"block {phrase.block}" if phrase.block else "a whole page"
        tell(f"{phrase.file}, {part} ({phrase.game or 'all games'})")
        tell(f"  {phrase.text}")
        tell(f"  Facts: {', '.join(phrase.facts)}" + (f". Yours, in {phrase.edited_in}" if phrase.edited_in else ""))
        tell()
    if (unlisted := len(result.phrases) - MOST_PHRASES_LISTED) > 0:
        tell(f"And {unlisted} more.")
    for file in result.files:
        tell(f"Wrote {file.path}")
    for note in result.notes:
        tell(note)


def games(listed: Sequence[Mapping[str, Any]]) -> None:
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


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
