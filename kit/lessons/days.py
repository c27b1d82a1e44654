"""Takes a class through the week. A day's sheets and partners depend on the days before it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from random import Random

from kit.engine.rules import AnyRules
from kit.errors import BadInput, within
from kit.lessons.course import Course, Script
from kit.lessons.dealing import Handouts
from kit.lessons.levels import LevelMove, moves_on, seats_on
from kit.lessons.partners import Group, Groups, Rota, groups_of
from kit.materials.board import Board
from kit.materials.job import Job
from kit.materials.picture_rules import picture_rules
from kit.materials.recipients import Seat
from kit.materials.wording import under
from kit.messages import Flag, Note
from kit.page.markup import escape
from kit.progress import track
from kit.teaching.equipment import PictureRules
from kit.teaching.levels import DAYS
from kit.teaching.week import DAYS_OF_TEACHING, Day
from kit.wording.language import Wording


@dataclass(frozen=True)
class Lesson:
    """One day, for one class."""

    job: Job  # Under the day's rules.
    course: Course
    seats: Sequence[Seat]
    groups: Groups
    rounds: Sequence[Sequence[Group]]  # One, or a tournament's.
    handouts: Handouts
    moves: Sequence[LevelMove]
    same_rules_as: int | None  # The first earlier day whose game sheets will do.
    rules_yesterday: PictureRules | None  # As the class last played.
    notes: Sequence[Note]
    boards: dict[AnyRules, Board]  # The week's game sheets, as far as they have been laid out.

    @cached_property
    def script(self) -> Script:
        if self._is_a_review and not self.day.minutes.task:  # With no sheet, there is nothing to investigate.
            return self.course.script(self.job.with_settings(replace(self.job.settings, day=DAYS[-1])))
        return self.course.script(self.job)

    def words(self, block: str) -> str:
        """A short form has general ones, where the day's own are for what it leaves out."""
        is_taught = self.day.minutes.task and self.number < DAYS[-1] and not block.startswith("play")
        if self._is_a_review and not is_taught and block != "fetch":
            return self.job.say(key) if self.job.say.has(key := f"short.review_{block}") else ""
        return self.script.words(block)

    @property
    def _is_a_review(self) -> bool:
        return self.job.settings.short and self.number > DAYS_OF_TEACHING

    @property
    def title(self) -> str:
        return self.job.say("lesson.title", day=self.number, title=self.words("title"))

    @property
    def out_of_time(self) -> str:
        """Who wins a game that is stopped."""
        return self.job.say("day_5.out_of_time")

    @property
    def day(self) -> Day:
        return self.job.day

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
    groups, boards = groups_of(len(seats_on(job, 1)), job.rules.players), dict[AnyRules, Board]()
    # Days with the same rules have the very same wording, and so share all that is remembered under it.
    say_under = cache(lambda rules: under(rules, job.say.language, job.game))
    job_on = cache(partial(_on_day, job, say_under))
    rota, course, lessons = Rota(groups, Random(f"partners/{job.seed}")), _course(job, job_on), []
    for number, day in enumerate(track(job.timetable.days[: max(wanted)], "progress.choosing"), 1):
        seats = seats_on(job, number)
        levels = [seat.level for seat in seats]
        rounds = rota.tournament(levels) if day.is_tournament else [rota.next_round(levels)]
        if number in wanted:
            own, (_, notes) = job_on(number), job.timetable.rules_on(number)
            with within("place.day", day=number):
                handouts = Handouts([], [], []) if job.settings.short else course.handouts(own, seats)
            moves = [] if job.settings.only else moves_on(job, number)
            earlier = _same_rules_as(own), _rules_yesterday(own, job_on, say_under)
            lessons.append(Lesson(own, course, seats, groups, rounds, handouts, moves, *earlier, notes, boards))
    return lessons


def with_its_title(job: Job) -> Job:
    """A skill's lessons go by its title, unless the teacher gave one."""
    if not job.skills or job.printable(job.settings.title):
        return job
    from kit.skills.words import Words

    return replace(job, title=Words(job.skills[0], job.say).title)


def _course(job: Job, job_on: Callable[[int], Job]) -> Course:
    """Only one sort is loaded, so that a lesson starts quickly."""
    if job.skills:
        from kit.lessons.skills_course import SkillsCourse

        return SkillsCourse(job, job_on)
    from kit.lessons.games_course import GamesCourse

    return GamesCourse(job, job_on)


def _on_day(job: Job, say_under: Callable[[AnyRules], Wording], number: int) -> Job:
    assert job.timetable
    rules, _ = job.timetable.rules_on(number)
    if unfit := job.timetable.days[number - 1].unfit(rules):
        raise BadInput("lessons.unfit", unfit.option, day=number, why=unfit.why, rule=Flag(unfit.option))
    say, settings = say_under(rules), replace(job.settings, day=number)
    return replace(job, material="lesson", rules=rules, say=say, settings=settings)


def _same_rules_as(job: Job) -> int | None:
    """The first earlier day that was played by this day's rules. One that its rules did not suit was never taught."""
    assert job.timetable
    for number, day in enumerate(job.timetable.days[: job.settings.day - 1], 1):
        with suppress(BadInput):
            if day.has_game and job.timetable.rules_as_begun(number) == job.rules and not day.unfit(job.rules):
                return number
    return None


def _rules_yesterday(
    job: Job, job_on: Callable[[int], Job], say_under: Callable[[AnyRules], Wording]
) -> PictureRules | None:
    """Those of the last day that was taught with the game."""
    assert job.timetable
    for number in range(job.settings.day - 1, 0, -1):
        with suppress(BadInput):
            if job_on(number).day.has_game:
                rules = job.timetable.rules_as_begun(number)
                return picture_rules(replace(job, rules=rules, say=say_under(rules)))
    return None
