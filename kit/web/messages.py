"""Errors and notes for the page, which names an option by its label and never as a flag."""

import re
from collections.abc import Mapping
from functools import cache

from kit.errors import KitgenError
from kit.games import all_games
from kit.messages import Note
from kit.run.register import commands
from kit.web.asked import Answer

NAME = r"[a-z][a-z-]*[a-z]"
FLAG = rf"--({NAME})"
PLACEHOLDER = r"(?: (?:FILE|NAME|DIR|N)\b)"
VALUE = r"([0-9][0-9a-z]*(?:[.,][0-9a-z]+)*|a[34])\b"

# In order. Each rewords what only a terminal can do, or a way of speaking that suits only a flag.
REWORDINGS = [
    (r", then run kitgen check on it", ""),
    (r"with kitgen lesson --day", "one lesson at a time"),
    (r"(?<=[.!?]) [^.!?]*\bkitgen (?:pupils|init|games)\b[^.!?]*[.!?]?", ""),
    (r"(?<=\. )Give a name from the --class list", "Give a name from your class"),
    (r"\bThe variants\b", "The variations"),
    (rf"\b([Tt]ry) --variant ({NAME})", r"\1 the variation \2"),
    (rf"\bLeave {FLAG} out\b", r"Clear --\1"),
    (rf"\bleave {FLAG} out\b", r"clear --\1"),
    (r"\bleave the option out\b", "clear it"),
    (rf"\b(?:Add|Use|Give|Choose) {FLAG} {VALUE}", r"Set --\1 to \2"),
    (rf"\b(?:add|use|give|choose) {FLAG} {VALUE}", r"set --\1 to \2"),
    (rf"\bor {FLAG} {VALUE}", r"or --\1 to \2"),
    (rf"\bGive {FLAG} one of\b", r"Set --\1 to one of"),
    (rf"\bgive {FLAG} one of\b", r"set --\1 to one of"),
    (rf"\badd {FLAG}{PLACEHOLDER}", r"choose it under --\1"),
    (rf"\b([Cc]hoose(?: one class)?) with {FLAG}", r"\1 under --\2"),
    (rf"\badd an? {FLAG}", r"add to --\1"),
    (rf"(?:^|(?<=: ))({NAME})(?= cannot be )", r"--\1"),
    (rf"({NAME}) (\S+) is picked", r"--\1 is set to \2"),
    (rf"(?<=players and )({NAME}) (?=[0-9])", r"--\1 at "),
    (rf"(?<=both set )({NAME})", r"--\1"),
]
ANY_FLAG = re.compile(rf"(?<![\w-]){FLAG}{PLACEHOLDER}?")
HER_OWN = re.compile(r'("[^"]*")')  # What she typed is quoted, and stays as it is.


def message(said: KitgenError | Note) -> Answer:
    text = str(said)
    for game in all_games().values():  # The page shows one game at a time.
        text = text.removeprefix(f"{game.title}: ")
    pieces = HER_OWN.split(text)
    pieces[::2] = map(_reworded, pieces[::2])
    return {"text": "".join(pieces), "option": said.option}


def _reworded(text: str) -> str:
    for pattern, better in REWORDINGS:
        text = re.sub(pattern, better, text)
    return ANY_FLAG.sub(lambda found: f"“{_labels()[found[1]]}”" if found[1] in _labels() else found[1], text)


@cache
def _labels() -> Mapping[str, str]:
    return {name: each.label for command in commands().values() for name, each in command.options().items()}
