"""A worksheet that is no skill's: one from a formula, or from a teacher's file."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from kit.games import DEFAULT_BOARD
from kit.inputs.sources import InputFile
from kit.messages import Note
from kit.skills.lineups import Slot
from kit.skills.skill import YEARS, Skill
from kit.teaching.topic import Topic
from kit.wording.language import Wording

AIM = "work-out"  # What its problems practise, as JSON names it.


class OwnSheet(ABC):
    skill: Skill  # It gives the title, the aim and the look.
    title: str = ""  # Hers, in place of that.
    flags: Mapping[str, Any] = {}  # The options that ask for it again,
    file: InputFile | None = None  # or else the file.

    @abstractmethod
    def slots(self, say: Wording, topic: Topic, kinds: Sequence[str], count: int | None, level: int) -> list[Slot]: ...

    @property
    def notes(self) -> list[Note]:
        return []


def bare_skill(file: InputFile, words: str, year: int) -> Skill:
    """One with no problems yet, whose words are in this template. Its game gives only the scenery."""
    return Skill(AIM, file, {"years": [YEARS[year]], "game": {"name": DEFAULT_BOARD}}, [words])
