"""The words that class lists use, from the files in `languages/`."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from kit.inputs.text import without_accents

# Where two languages' headings compete in one file, these win.
MAIN_LANGUAGES = ("en", "es")
NEVER = "(?!)"


class Language(NamedTuple):
    code: str
    affixes: Mapping[str, str]
    headings: Mapping[str, str]  # From a spelling to its meaning.
    facts: Mapping[str, str]
    cells: Mapping[str, str]

    def affix(self, kind: str) -> str:
        return self.affixes.get(kind, NEVER)


@cache
def languages() -> list[Language]:
    found = []
    for file in (files(__package__) / "languages").iterdir():
        if file.name.endswith(".toml"):
            tables = tomllib.loads(file.read_text(encoding="utf-8"))
            headings, facts = _by_spelling(tables["headings"]), _by_spelling(tables["facts"])
            cells = {kind: pattern.replace("\n", "") for kind, pattern in tables["cells"].items()}
            found.append(Language(file.name.removesuffix(".toml"), tables["affixes"], headings, facts, cells))
    return sorted(found, key=lambda each: (each.code not in MAIN_LANGUAGES, each.code))


def _by_spelling(table: Mapping[str, str]) -> dict[str, str]:
    return {spelling: meaning for meaning, spellings in table.items() for spelling in spellings.split()}


@cache
def pattern(kind: str) -> re.Pattern[str]:
    """What matches a kind of cell, such as "yes", in any language. English has every kind."""
    english, *others = languages()
    return re.compile(
        "(?:" + "|".join([english.cells[kind], *(each.cells[kind] for each in others if kind in each.cells)]) + ")"
    )


def says(kind: str, text: str) -> bool:
    return bool(pattern(kind).fullmatch(words(text)))


def words(text: str) -> str:
    """The text in small letters, with no accents or signs."""
    return _words(text[:300])


@lru_cache(maxsize=4096)
def _words(text: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    return " ".join(re.findall(r"[^\W_]+", without_accents(spaced).casefold()))


def names_a_class(text: str) -> bool:
    """Whether this is a class's name, such as "Class 4B", "Class: Oak" or "4B"."""
    word = pattern("class").pattern
    numbered = rf"{word} (\w{{0,2}}\d\w*|[a-z])( .*)?|\d{{1,2}}(st|nd|rd|th) {word}( .*)?|\d{{1,2}}[a-z]|\w+ class"
    numbered += rf"|{pattern('room').pattern} \d\w*"
    return bool(re.fullmatch(numbered, words(text)) or re.match(rf"{word} ?: ?\w", text.lower()))
