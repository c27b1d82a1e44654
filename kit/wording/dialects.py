"""A variety of English, such as en-US, is kitgen's English with a table of words changed."""

import re
from collections.abc import Mapping

from kit.shipped import BUILT_IN, table_in

TABLE = "words.toml"
PART_OF_A_FILE = re.compile(r"(\{\{.*?\}\})|(\{%.*?%\}|\{#.*?#\})|[^{]+", re.DOTALL)  # A value, another tag, or text.
STRING = re.compile(r'([=!]= *)?"[^"]*"')  # With the sign, if it is only compared.


class Dialect:
    def __init__(self, words: Mapping[str, str]) -> None:
        self.words = {**{_capital(old): _capital(new) for old, new in words.items()}, **words}
        longest_first = sorted(self.words, key=len, reverse=True)
        entries = "|".join(r"\s+".join(map(re.escape, each.split())) for each in longest_first)
        self._entries = re.compile(rf"(?<![\w@-])(?:{entries})(?![\w-])")  # Not in a --flag or an @insert.

    def reworded(self, text: str) -> str:
        return self._entries.sub(lambda found: self.words[" ".join(found[0].split())], text)

    def reworded_file(self, source: str) -> str:
        """A template's source with changes to what it prints, and none to what it only compares."""

        def in_a_string(string: re.Match[str]) -> str:
            return string[0] if string[1] else self.reworded(string[0])

        def in_a_part(part: re.Match[str]) -> str:
            return STRING.sub(in_a_string, part[1]) if part[1] else part[2] or self.reworded(part[0])

        return PART_OF_A_FILE.sub(in_a_part, source)


def dialect_of(code: str) -> Dialect | None:
    path = BUILT_IN / code / TABLE
    return Dialect(table_in(path)) if path.is_file() else None


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]
