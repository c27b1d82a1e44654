"""What a file says of where it came from. By this, kitgen knows what is its own to replace."""

import os
import re
from pathlib import Path
from typing import NamedTuple

PNG_MARK = b"tEXtSoftware\0kitgen"
PDF_MARK = re.compile(rb"<</Creator \(kitgen [^)]+\)/Producer \(kitgen\)/KitgenOrigin \(([a-z0-9 ]*)\)")
FIRST_RELEASES_MARK = b"/Creator (kitgen 1.0.0)"
FIRST_RELEASES_KEY = re.compile(rb"<rdf:li [^<]*: (answer key|soluciones)</rdf:li>")


class Marks(NamedTuple):
    is_key: bool = False
    inputs: frozenset[bytes] = frozenset()  # A few letters for each pupil, or each step of an example.

    def is_from_other_inputs(self, other: "Marks") -> bool:
        """Whether the files are of different classes. A list that grew, shrank or kept most pupils is the same."""
        mine, theirs = self.inputs, other.inputs
        only_grew_or_shrank = bool(mine and theirs) and (mine <= theirs or theirs <= mine)
        kept_most = 2 * len(mine & theirs) > max(len(mine), len(theirs))
        return mine != theirs and not (only_grew_or_shrank or kept_most)


def marks_in(data: bytes) -> Marks | None:
    """The marks in a PDF or an image, or None if kitgen did not make it or someone has since written on it."""
    if data.startswith(b"\x89PNG"):
        return Marks() if PNG_MARK in data[:200] else None
    endings = data.count(b"%%EOF")  # A program that adds notes to a PDF adds an ending too.
    if endings == 1 and (mark := PDF_MARK.search(data)):
        words = frozenset(mark[1].split())
        return Marks(b"key" in words, words - {b"key"})
    if endings == 2 and FIRST_RELEASES_MARK in data and b"/Annots" not in data:
        return Marks(is_key=bool(FIRST_RELEASES_KEY.search(data)))
    return None


def marks_of(path: Path) -> Marks | None:
    try:
        return marks_in(path.read_bytes()) if os.path.isfile(path) else None
    except OSError:
        return None
