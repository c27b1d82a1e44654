"""Adds the wording in some folders of templates to templates/released.txt. With none, today's."""

import sys
from pathlib import Path

from kit.inputs.text import read_text
from kit.wording.copies import RELEASED, as_text, digests, released
from kit.wording.folders import BUILT_IN, templates_in


def main(folders: list[Path]) -> None:
    blocks = dict(released())
    for folder in folders:
        for name, file in templates_in(folder).files.items():
            for block, digest in digests(read_text(file)):
                key = name.partition("/")[2], block
                blocks[key] = blocks.get(key, frozenset()) | {digest}
    RELEASED.write_text(as_text(blocks), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main([*map(Path, sys.argv[1:])] or [BUILT_IN])
