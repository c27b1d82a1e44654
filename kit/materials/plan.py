"""The print plan: how many of each thing this class needs."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from kit.materials.job import TEACHER_TYPE, Job
from kit.page.blocks import Table
from kit.page.document import Section


class Groups(NamedTuple):
    pupils: int
    size: int
    full: int  # Groups of that size.
    smaller: int  # Pupils in one smaller group, or 0.
    odd_pupil: bool  # One is left over, and shares a side with a partner.

    @property
    def in_all(self) -> int:
        return self.full + bool(self.smaller)


class Part(NamedTuple):
    """One file of a kit."""

    number: int
    name: str  # Of its file, and of its wording.
    sections: Sequence[Section]
    copies: int
    for_pupils: bool = True
    large_print: bool = False

    @property
    def file_stem(self) -> str:
        return f"{self.number:02}-{self.name}{'-large-print' if self.large_print else ''}"


def groups_of(pupils: int, size: int) -> Groups:
    full, left = divmod(pupils, size)
    joins = left == 1 and full > 0
    return Groups(pupils, size, full, 0 if joins else left, joins)


def label(job: Job, part: Part) -> str:
    return job.say("plan.label", label=job.say(f"plan.{part.name.replace('-', '_')}"), large_print=part.large_print)


def section(job: Job, groups: Groups, parts: Sequence[Part], print_job: Part) -> Section:
    say = job.say
    rows: list[list[str]] = [[say(f"plan.{column}") for column in ("file", "copies", "sheets", "then")]]
    for part in parts:
        then = say(f"plan.{part.name.replace('-', '_')}_then", cards=part.sections[0].cards, sheets=len(part.sections))
        what = say("plan.numbered", number=f"{part.number:02}", label=label(job, part))
        rows.append([what, str(part.copies), str(_sheets(job, part)), then])
    pupils_sheets = sum(_sheets(job, part) for part in parts if part.for_pupils)
    facts = {
        **groups._asdict(),
        "groups": groups.in_all,
        "duplex": job.settings.duplex,
        "print_job": f"{print_job.number:02}",
        "pupils_sheets": pupils_sheets,
        "all_sheets": sum(_sheets(job, part) for part in parts),
        "fetch": say("plan.fetch", **job.pages.supplies(job.rules, groups.in_all)),
    }
    prose = say.prose("plan.page", {"table": [Table(rows, [6.4, 2, 2, 8.6], align="left")]}, **facts)
    title = say("plan.print_plan")
    return job.section([job.header(title), *prose], title, zoom=TEACHER_TYPE * 0.95, most_zoom=1.1 * job.paper_zoom)


def _sheets(job: Job, part: Part) -> int:
    sides = sum(map(job.sides, part.sections)) * part.copies
    return ceil(sides / 2) if job.settings.duplex else sides
