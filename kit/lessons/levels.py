"""Each pupil's level on a day: where they start, and how their tickets have moved them."""

from typing import NamedTuple

from kit.materials.job import Job
from kit.materials.recipients import Seat
from kit.teaching.levels import CORE, STRETCH, SUPPORT


class LevelMove(NamedTuple):
    place: int  # In the class list.
    pupil: str
    before: int
    after: int

    @property
    def is_up(self) -> bool:
        return self.after > self.before

    def as_json(self) -> dict[str, object]:
        return {"pupil": self.pupil, "from": self.before, "to": self.after}


def seats_on(job: Job, day: int) -> list[Seat]:
    if not job.class_week:  # A short form follows a class's levels, and uses no week.
        return [Seat(each.level or CORE, each) for each in job.pupils] or _unnamed_seats(job)
    record, week, *_ = job.class_week
    members = (each for each in record.members if not each.has_left)
    return [Seat(record.levels_of(each, week)[day - 1], pupil) for each, pupil in zip(members, job.pupils, strict=True)]


def moves_on(job: Job, day: int) -> list[LevelMove]:
    """The pupils whose level has changed since the day before."""
    both = zip(seats_on(job, max(day - 1, 1)), seats_on(job, day), strict=True)
    everyone = (LevelMove(place, now.pupil.name, then.level, now.level) for place, (then, now) in enumerate(both))
    return [each for each in everyone if each.before != each.after]


def _unnamed_seats(job: Job) -> list[Seat]:
    chosen = job.settings.level if isinstance(job.settings.level, int) else None
    pupils = job.settings.pupils or 1
    support, stretch = (pupils + 2) // 4, (pupils + 1) // 4
    mixed = [SUPPORT] * support + [CORE] * (pupils - support - stretch) + [STRETCH] * stretch
    return [Seat(chosen or level) for level in mixed]
