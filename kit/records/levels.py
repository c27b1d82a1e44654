"""How ticket scores move a pupil from level to level."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from kit import limits
from kit.teaching.levels import STRETCH, SUPPORT

FULL_MARKS = 3
HIGHEST_LOW_SCORE = 1
FULL_MARKS_TO_GO_UP = 2  # Running, at one level.


class Marks(NamedTuple):
    """What the record holds of one pupil's week. Both start at day 1, and may stop short or have gaps."""

    scores: Sequence[int | None] = ()
    levels: Sequence[int | None] = ()  # Those that are written down. A sixth is her level after day 5.

    @property
    def is_empty(self) -> bool:
        return all(each is None for each in (*self.scores, *self.levels))

    @property
    def days_scored(self) -> int:
        """The last day that has a score, or 0."""
        return max((day for day, score in enumerate(self.scores, 1) if score is not None), default=0)


def levels_through(marks: Marks, start: int, fixed: int | None = None) -> list[int]:
    """Her level on each day of a week, and then the one at which she ends it.

    A level that is written down beats the scores. A fixed one beats both, from the last that is written down.
    """
    fixed_from = max((day for day, level in enumerate(marks.levels) if level), default=0)
    levels, level, full_marks = [], start, 0
    for day, score, written in zip_longest(range(limits.DAYS + 1), marks.scores, marks.levels):
        if (told := fixed if fixed and day >= fixed_from else written) and told != level:
            level, full_marks = told, 0
        levels.append(level)
        if score is None:
            continue
        full_marks = full_marks + 1 if score == FULL_MARKS else 0
        if full_marks == FULL_MARKS_TO_GO_UP:
            level, full_marks = min(level + 1, STRETCH), 0
        elif score <= HIGHEST_LOW_SCORE:
            level = max(level - 1, SUPPORT)
    return levels
