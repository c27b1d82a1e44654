"""Tells a block that a teacher edited from one that she only copied.

Each copied block ends with a stamp, such as `{# as copied: 3f2a-1a2b3c4d #}`: digests of its name and of its words.
Copies made up to 1.3.0 have no stamps, so `released.txt` holds the digests of those releases' words.
"""

import re
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from typing import NamedTuple

from kit.shipped import BUILT_IN
from kit.wording.phrases import WHOLE_FILE

STAMP = re.compile(r"\s*\{# as copied: (?P<name_stamp>\w+)-(?P<words_stamp>\w+) #\}")
BLOCK = re.compile(r"\{%-?\s*block\s+(\w+)\s*-?%\}(.*?)\{%-?\s*endblock\b[^%]*%\}", re.DOTALL)
COMMENT_OR_BLOCK = re.compile(rf"\{{#.*?#\}}|{BLOCK.pattern}(?:{STAMP.pattern})?", re.DOTALL)


class Written(NamedTuple):
    """A block as it stands in a file."""

    name: str
    source: str  # With its tags, and any stamp.
    words: str  # What is between its tags.
    name_stamp: str | None
    words_stamp: str | None

    @property
    def digest(self) -> str:
        return _digest("\n".join(line.rstrip() for line in self.words.strip("\n").splitlines()))

    def was_copied_from(self, file: str) -> bool:
        return self.name_stamp == self._name_digest(file)

    def stamped(self, file: str) -> str:
        """Its source, for a teacher's copy of the file with this name."""
        stamp = f"{{# as copied: {self._name_digest(file)}-{self.digest} #}}"
        return f"{self.source}{stamp}\n" if self.name == WHOLE_FILE else f"{self.source} {stamp}"

    def _name_digest(self, file: str) -> str:
        return _digest(f"{file} {self.name}")[:4]


def blocks_in(text: str) -> dict[str, Written]:
    """A file's blocks, by their names. A file with none is one phrase."""
    found = (each for each in COMMENT_OR_BLOCK.finditer(text) if each[1])
    if blocks := {each[1]: Written(each[1], each[0], *each.groups()[1:]) for each in found}:
        return blocks
    stamp = STAMP.search(text)
    return {WHOLE_FILE: Written(WHOLE_FILE, text, STAMP.sub("", text), *(stamp.groups() if stamp else (None, None)))}


def stamped(file: str, text: str) -> str:
    """A file of kitgen's with a stamp on each block, for a teacher's copy. `file` is its name in its language."""
    for block in blocks_in(text).values():
        text = text.replace(block.source, block.stamped(file))
    return text


@cache
def released() -> Mapping[tuple[str, str], list[str]]:
    """For each file and block up to 1.3.0, the digests of all its wordings, in all languages."""
    lines = (line.split() for line in (BUILT_IN / "released.txt").read_text(encoding="utf-8").splitlines())
    return {(file, WHOLE_FILE if block == "-" else block): digests for file, block, *digests in lines}


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:8]
