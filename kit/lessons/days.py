"""Takes a class through the week. A day's sheets and partners depend on the days before it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from random import Random

from kit.errors import BadInput, within
from kit.lessons.dealing import Dealing, Handouts
from kit.lessons.levels import LevelMove, moves_on, seats_on
from kit.lessons.partners import Group, Groups, Rota, groups_of
from kit.lessons.games_course import Script
from kit.materials.job import Job
from kit.materials.recipients import Seat
from kit.materials.wording import under
from kit.messages import Flag, Note
from kit.page.markup import escape
from kit.progress import track
from kit.teaching.week import Day, days_of


@dataclass(frozen=True)
class Lesson:
    """One day, for one class."""

    job: Job  # Under the day's rules.
    day: Day
    seats: Sequence[Seat]
    groups: Groups
    rounds: Sequence[Sequence[Group]]  # One, or a tournament's.
    handouts: Handouts
    moves: Sequence[LevelMove]
    same_rules_as: int | None  # The first earlier day whose game sheets will do.
    notes: Sequence[Note]

    @cached_property
    def script(self) -> Script:
        return Script(self.job, self.day)

    @property
    def number(self) -> int:
        return self.job.settings.day

    @property
    def is_named(self) -> bool:
        return bool(self.job.pupils)

    @property
    def has_rota(self) -> bool:
        """Whether partners are listed. Pupils with no names are numbered only for a tournament."""
        return self.is_named or self.day.is_tournament

    def name_at(self, place: int) -> str:
        """The name of the pupil at this place, as markup; or her number, if there is no name to print."""
        name = self.job.printable(self.seats[place].pupil.name)
        return escape(name) if name else self.job.say("lesson.pupil", number=place + 1)


def lessons_on(job: Job, wanted: Sequence[int]) -> list[Lesson]:
    assert job.timetable
    groups, job_on = groups_of(len(seats_on(job, 1)), job.rules.players), cache(partial(_on_day, job))
    rota, dealing, lessons = Rota(groups, Random(f"partners/{job.seed}")), Dealing(job.game, job_on), []
    for number, day in enumerate(track(days_of(job.game)[: max(wanted)], "progress.choosing"), 1):
        seats = seats_on(job, number)
        levels = [seat.level for seat in seats]
        rounds = rota.tournament(levels) if day.is_tournament else [rota.next_round(levels)]
        if number in wanted:
            own, (_, notes) = job_on(number), job.timetable.rules_on(number)
            with within("place.day", day=number):
                handouts = dealing.handouts(number, seats)
            moves = [] if job.settings.only else moves_on(job, number)
            lessons.append(Lesson(own, day, seats, groups, rounds, handouts, moves, _same_rules_as(own), notes))
    return lessons


def _on_day(job: Job, number: int) -> Job:
    assert job.timetable
    rules, _ = job.timetable.rules_on(number)
    if unfit := days_of(job.game)[number - 1].unfit(rules):
        raise BadInput("lessons.unfit", unfit.option, day=number, why=unfit.why, rule=Flag(unfit.option))
    say, settings = under(rules, job.say.language, job.game), replace(job.settings, day=number)
    return replace(job, material="lesson", rules=rules, say=say, settings=settings)


def _same_rules_as(job: Job) -> int | None:
    """The first earlier day that was played by this day's rules. One that its rules did not suit was never taught."""
    assert job.timetable
    for number, day in enumerate(days_of(job.game)[: job.settings.day - 1], 1):
        with suppress(BadInput):
            if job.timetable.rules_as_begun(number) == job.rules and not day.unfit(job.rules):
                return number
    return None
