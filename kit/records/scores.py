"""A week's cells as a teacher types them: her scores, and the levels that are written down."""

import re
from collections.abc import Sequence
from functools import lru_cache

from kit import limits
from kit.inputs.class_lists.report import RECALCULATE
from kit.inputs.class_lists.table import UNSAVED
from kit.inputs.class_lists.vocabulary import says
from kit.inputs.text import one_line

SCORE = re.compile(r"([0-3])(?:[.,]0+| ?/ ?3)?")
DASHES = ("", "-", "–", "—")
HOW_TO_TYPE = "Type 0, 1, 2 or 3, or leave it blank for a pupil who was away."


@lru_cache(maxsize=256)
def score_in(cell: str) -> int | None:
    """None for a pupil who was away. Raises ValueError, with the rest of a sentence about the cell."""
    cell = one_line(cell)
    if found := SCORE.fullmatch(cell):
        return int(found[1])
    if cell in DASHES or says("absent", cell):
        return None
    if cell == UNSAVED:
        raise ValueError(f"is a formula with no saved value. {RECALCULATE} Or type the score there.")
    if re.fullmatch(r"[\d.,]{1,20} ?%", cell):
        raise ValueError(f"is {cell}, which could be a percentage or a score in that format. {HOW_TO_TYPE}")
    if re.match(r"\d{4}-\d\d-\d\d", cell):
        raise ValueError(f"is not a ticket's score. {HOW_TO_TYPE} A spreadsheet turns 2/3 into a date.")
    raise ValueError(f"is not a ticket's score. {HOW_TO_TYPE}")


def is_score(cell: str) -> bool:
    return bool(SCORE.fullmatch(cell))


@lru_cache(maxsize=256)
def levels_in(cell: str) -> tuple[int | None, ...]:
    """From "L2 L2 L3", or "- - L1", where a dash leaves that day's level to the scores."""
    days = cell.upper().split()
    if len(days) > limits.DAYS + 1 or not set(days) <= {"-", "L1", "L2", "L3"}:
        raise ValueError("is not that week's levels, such as L2 L2 L3. Put them back, and type scores under a day.")
    return tuple(None if each == "-" else int(each[1]) for each in days)


def as_cell(levels: Sequence[int | None]) -> str:
    """With a letter before each, so that none is taken for a score."""
    return " ".join(f"L{level}" if level else "-" for level in levels).rstrip("- ")
