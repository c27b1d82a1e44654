"""Finds the line of something in a TOML file that has been parsed already, since the parser does not say."""

import re
import tomllib
from collections.abc import Iterator
from functools import cached_property

from kit.inputs.text import one_line
from kit.inputs.toml import STRING_OR_COMMENT


class Lines:
    """Each method looks from the line `start`, and gives that line if it finds nothing."""

    def __init__(self, text: str) -> None:
        self._text = text

    def of_table(self, name: str, place: int) -> int:
        """Of one of the tables that are headed [[name]], counting from 0."""
        found = [n for n, line in enumerate(self._bare, 1) if re.match(rf"\s*\[\[\s*{name}\s*\]\]", line)]
        return found[place] if place < len(found) else self.of_key(name)

    def of_key(self, key: str, start: int = 1) -> int:
        is_there = re.compile(rf"(?:^|[{{,\[])\s*{re.escape(key)}\s*[=.\]]").search
        return next((n for n, line in enumerate(self._bare, 1) if n >= start and is_there(line)), start)

    def of_text(self, text: str, start: int = 1) -> int:
        """Of a value in quotes, or of one line of it."""
        return next((n for n, each in self._texts() if n >= start and one_line(each) == one_line(text)), start)

    @cached_property
    def _bare(self) -> list[str]:
        """Its lines, less their comments and all that is in quotes."""
        return STRING_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), self._text).split("\n")

    def _texts(self) -> Iterator[tuple[int, str]]:
        line, at = 1, 0
        for found in STRING_OR_COMMENT.finditer(self._text):
            line, at = line + self._text.count("\n", at, found.start()), found.start()
            if not found[0].startswith("#"):
                text = tomllib.loads(f"text = {found[0]}")["text"]
                yield line, text
                if "\n" in found[0]:  # A line end just after the opening quotes is no part of the text.
                    yield from enumerate(text.split("\n"), line + (found[0][3] == "\n"))
