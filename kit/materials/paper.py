"""The paper, and the size of type that goes with it. A zoom is a size of type, as a multiple of 12 pt."""

from typing import NamedTuple

from kit.inputs.settings import Settings
from kit.page.document import LARGE_PRINT, PAPERS
from kit.page.shapes import Size

BIG_PAPER_ZOOM = 1.3
TEACHER_ZOOM = 10.5 / 12


class Paper(NamedTuple):
    name: str

    @property
    def size(self) -> Size:
        return PAPERS[self.name]

    @property
    def is_big(self) -> bool:
        return self.name in ("a3", "tabloid")

    @property
    def is_in_inches(self) -> bool:
        return self.name in ("letter", "legal", "tabloid")

    @property
    def zoom(self) -> float:
        return BIG_PAPER_ZOOM if self.is_big else 1


def pupil_zoom(settings: Settings) -> float:
    """The least that a pupil's type may be."""
    return LARGE_PRINT if settings.large_print else 1


def handout_zoom(settings: Settings, paper: Paper) -> float:
    return max(pupil_zoom(settings), paper.zoom)
