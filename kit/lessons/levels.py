"""Each pupil's level on a day: where they start, and how their tickets have moved them."""

from collections.abc import Sequence
from typing import NamedTuple

from kit.materials.job import Job
from kit.materials.recipients import Seat
from kit.teaching.practice import CORE, STRETCH, SUPPORT

STEPS = {0: -1, 1: -1, 2: 0, 3: 1, None: 0}  # By a ticket's score.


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
    seats, record = _starting_seats(job), job.timetable and job.timetable.record
    if not record:
        return seats
    return [
        seat._replace(level=level_after(seat.level, scores[: day - 1]))
        for seat, scores in zip(seats, record.scores, strict=True)
    ]


def level_after(level: int, scores: Sequence[int | None]) -> int:
    for score in scores:
        level = min(max(level + STEPS[score], SUPPORT), STRETCH)
    return level


def moves_on(job: Job, day: int) -> list[LevelMove]:
    """Since the day before."""
    both = zip(seats_on(job, max(day - 1, 1)), seats_on(job, day), strict=True)
    everyone = (LevelMove(place, now.name or "", then.level, now.level) for place, (then, now) in enumerate(both))
    return [each for each in everyone if each.before != each.after]


def _starting_seats(job: Job) -> list[Seat]:
    chosen = job.settings.level if isinstance(job.settings.level, int) else None
    if job.pupils:
        return [Seat(each.name, each.level or chosen or CORE, each.large_print, each.language) for each in job.pupils]
    pupils = job.settings.pupils or 1
    support, stretch = (pupils + 2) // 4, (pupils + 1) // 4
    mixed = [SUPPORT] * support + [CORE] * (pupils - support - stretch) + [STRETCH] * stretch
    return [Seat(None, chosen or level) for level in mixed]
