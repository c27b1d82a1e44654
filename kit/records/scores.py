"""A week's cells as a teacher types them: her scores, and the levels that are written down."""

import re
from collections.abc import Sequence
from functools import lru_cache

from kit import limits
from kit.inputs.class_lists.table import UNSAVED
from kit.inputs.class_lists.vocabulary import says
from kit.inputs.text import one_line
from kit.messages import Message

SCORE = re.compile(r"([0-3])(?:[.,]0+| ?/ ?3)?")
DASHES = ("", "-", "–", "—")


@lru_cache(maxsize=256)
def score_in(cell: str) -> int | None:
    """A cell's score, or None for a pupil who was away. Raises ValueError with a message about the cell."""
    cell = one_line(cell)
    if found := SCORE.fullmatch(cell):
        return int(found[1])
    if cell in DASHES or says("absent", cell):
        return None
    if cell == UNSAVED:
        raise ValueError(Message("record.score_is_a_formula"))
    if re.fullmatch(r"[\d.,]{1,20} ?%", cell):
        raise ValueError(Message("record.score_is_a_percentage", cell=cell))
    if re.match(r"\d{4}-\d\d-\d\d", cell):
        raise ValueError(Message("record.score_is_a_date"))
    raise ValueError(Message("record.no_score"))


def is_score(cell: str) -> bool:
    return bool(SCORE.fullmatch(cell))


@lru_cache(maxsize=256)
def levels_in(cell: str) -> tuple[int | None, ...]:
    """The levels in a cell such as "L2 L2 L3" or "- - L1". A dash leaves that day's level to the scores."""
    days = cell.upper().split()
    if len(days) > limits.DAYS + 1 or not set(days) <= {"-", "L1", "L2", "L3"}:
        raise ValueError(Message("record.no_levels"))
    return tuple(None if each == "-" else int(each[1]) for each in days)


def as_cell(levels: Sequence[int | None]) -> str:
    """The levels as a cell's text, with a letter before each so that none is taken for a score."""
    return " ".join(f"L{level}" if level else "-" for level in levels).rstrip("- ")
