"""A part is one file of a set."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from kit.materials.job import Job
from kit.materials.printout import document, sides
from kit.page.document import Document, Section
from kit.wording.home import HomeLanguage

LARGE_PRINT = "-large-print"


class Slot(NamedTuple):
    """A part's place in its set."""

    number: str
    name: str  # Of its file, and of its wording.
    for_pupils: bool = True
    is_printed: bool = True
    is_kept_together: bool = False  # One reader has all its pages, so two-sided printing needs no blank ones.
    is_two_sided: bool = False  # Even without --duplex.

    @property
    def file_stem(self) -> str:
        return f"{self.number}-{self.name}"

    @property
    def key(self) -> str:
        return f"plan.{self.name.replace('-', '_')}"


class Part(NamedTuple):
    slot: Slot
    sections: Sequence[Section]
    copies: int = 1
    large_print: bool = False
    home: HomeLanguage | None = None  # The second language of a homework master.
    first_printed_on: int | None = None  # An earlier day, whose copies will do.

    @property
    def file_stem(self) -> str:
        language = f"-{self.home.code.lower()}" if self.home else ""
        return self.slot.file_stem + language + (LARGE_PRINT if self.large_print else "")

    def label(self, job: Job) -> str:
        label = job.say(self.slot.key)
        if self.first_printed_on:
            label = job.say("plan.used_again", label=label, day=self.first_printed_on)
        if self.home:
            name = job.printable(self.home.name)
            label = job.say("plan.bilingual", label=label, language=name, code=self.home.code)
        return job.say("plan.label", label=label, large_print=self.large_print)

    def document(self, job: Job) -> Document:
        whole = document(job, self.label(job), self.sections, is_key=self.slot.name.endswith("key"))
        whole = replace(whole, two_sided=self.is_two_sided(job), is_kept_together=self.slot.is_kept_together)
        return replace(whole, is_used_again=bool(self.first_printed_on))

    def is_two_sided(self, job: Job) -> bool:
        return self.slot.is_printed and (self.slot.is_two_sided or job.settings.duplex)

    def sheets_of_paper(self, job: Job) -> int:
        has_blank_sides = self.is_two_sided(job) and not self.slot.is_kept_together
        pages = sides(job, self.sections, has_blank_sides) * self.copies if self.slot.is_printed else 0
        return ceil(pages / 2) if self.is_two_sided(job) else pages


def documents_of(job: Job, parts: Sequence[Part]) -> dict[str, Document]:
    return {part.file_stem: part.document(job) for part in sorted(parts, key=lambda part: part.file_stem)}


def with_copies_made(parts: Sequence[Part]) -> list[Section]:
    """All that the pupils are handed, for the photocopier."""
    return [each for part in parts if part.slot.for_pupils for _ in range(part.copies) for each in part.sections]
