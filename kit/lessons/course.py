"""A course is what a week teaches: a game's own five days, or a skill's. The lesson around it is the same for both."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from kit.lessons.dealing import Handouts
from kit.materials.job import Job
from kit.materials.recipients import Seat
from kit.materials.sheets import Sheet
from kit.page.blocks import Block
from kit.page.document import Section
from kit.teaching.dealer import Problems
from kit.teaching.practice import Problem


class Script(NamedTuple):
    """What is said and asked on one day."""

    words: Callable[[str], str]  # Those of a block, such as "aim". It gives nothing for one that the day lacks.
    warm_up: Sequence[Problem]  # These three are questions for the whole class.
    launch: Problem
    wrap_up: Problem | None


class Course(Protocol):
    """Each method is given the job of one day."""

    years: Sequence[int]  # England's, with 0 for Reception.
    standards: Sequence[str]

    def handouts(self, job: Job, seats: Sequence[Seat]) -> Handouts: ...

    def script(self, job: Job) -> Script: ...

    def alike(self, job: Job, level: int, sets: int) -> list[Problems]:
        """So many sets of problems on the day's aim. They have the same kinds, place for place."""

    def to_work_together(self, job: Job, sheet: Sheet) -> Problem | None:
        """The problem of this sheet that the slides work with the class."""

    def problems(self, job: Job, sheet: Sheet) -> Block:
        """A homework's, set out under their instructions. The job's `say` may add a family's language."""

    def sheets(self, job: Job, sheets: Sequence[Sheet]) -> list[Section]: ...

    def keys(self, job: Job, sheets: Sequence[Sheet]) -> list[Section]: ...
