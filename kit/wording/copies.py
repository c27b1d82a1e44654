"""The wording of earlier releases, by digest. It tells a teacher's own words from a copy that she never touched."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from hashlib import sha256

from kit.wording.folders import BUILT_IN
from kit.wording.phrases import WHOLE_FILE

RELEASED = BUILT_IN / "released.txt"  # A line for each block: its file, its name, and a digest for each wording.
BLOCK = re.compile(r"\{%-?\s*block\s+(\w+)\s*-?%\}(.*?)\{%-?\s*endblock\b[^%]*%\}", re.DOTALL)
UNNAMED = "-"

Released = Mapping[tuple[str, str], frozenset[str]]


def digests(text: str) -> Iterator[tuple[str, str]]:
    """Each block of a template file, and its digest."""
    blocks = BLOCK.findall(text) or [(WHOLE_FILE, text)]
    for name, words in blocks:
        lines = "\n".join(line.rstrip() for line in words.strip("\n").splitlines())
        yield name, sha256(lines.encode()).hexdigest()[:8]


@cache
def released() -> Released:
    lines = (line.split() for line in RELEASED.read_text(encoding="utf-8").splitlines())
    return {(file, WHOLE_FILE if block == UNNAMED else block): frozenset(found) for file, block, *found in lines}


def as_text(blocks: Released) -> str:
    lines = (" ".join([file, block or UNNAMED, *sorted(found)]) for (file, block), found in sorted(blocks.items()))
    return "\n".join(lines) + "\n"
