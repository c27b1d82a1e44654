"""Takes a class through the week. A day's sheets and partners depend on the days before it."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from kit.errors import BadInput, within
from kit.lessons.levels import LevelMove, moves_on, seats_on
from kit.lessons.partners import Group, Groups, Rota, groups_of
from kit.materials import homework
from kit.materials.job import Job
from kit.materials.printable import printable
from kit.materials.recipients import Seat, shared_out
from kit.materials.sheets import Sheet
from kit.materials.wording import under
from kit.page.markup import escape
from kit.progress import track
from kit.results import Note
from kit.teaching.dealer import Dealer, identities
from kit.teaching.week import AnyDay


class Handouts(NamedTuple):
    """Each has one sheet for each seat."""

    sheets: Sequence[Sheet]
    tickets: Sequence[Sheet]
    homework: Sequence[Sheet]


@dataclass(frozen=True)
class Lesson:
    """One day, for one class."""

    job: Job  # Under the day's rules.
    day: AnyDay
    seats: Sequence[Seat]
    groups: Groups
    rounds: Sequence[Sequence[Group]]  # One, or a tournament's.
    handouts: Handouts
    moves: Sequence[LevelMove]
    same_rules_as: int | None  # The first earlier day whose game sheets will do.
    notes: Sequence[Note]

    @property
    def number(self) -> int:
        return self.job.settings.day

    @property
    def is_named(self) -> bool:
        return bool(self.job.pupils)

    @property
    def has_rota(self) -> bool:
        """Pupils with no names are numbered only for a tournament."""
        return self.is_named or self.day.is_tournament

    def name_at(self, place: int) -> str:
        """As markup. A pupil's number, where there is no name to print."""
        name = printable(self.job.paginator.fonts, self.seats[place].name)
        return escape(name) if name else self.job.say("lesson.pupil", number=place + 1)


def lessons_on(job: Job, wanted: Sequence[int]) -> list[Lesson]:
    """An earlier day that the teacher's rules do not suit was never taught, and is passed over."""
    seats = seats_on(job, 1)
    groups = groups_of(len(seats), job.rules.players)
    rota, dealing, lessons = Rota(groups, Random(f"partners/{job.seed}")), _Dealing(len(seats)), list[Lesson]()
    for number, day in enumerate(track(job.game.week.DAYS[: max(wanted)], "Choosing problems"), 1):
        seats = seats_on(job, number)
        levels = [seat.level for seat in seats]
        rounds = rota.tournament(levels) if day.is_tournament else [rota.next_round(levels)]
        try:
            own, notes = _on_day(job, number, day)
            with within(f"Day {number}"):
                handouts = dealing.handouts(own, day, seats)
        except BadInput:
            if number in wanted:
                raise
            continue
        alike = next((each.number for each in lessons if each.job.rules == own.rules), None)
        lessons.append(Lesson(own, day, seats, groups, rounds, handouts, moves_on(job, number), alike, notes))
    return [each for each in lessons if each.number in wanted]


def _on_day(job: Job, number: int, day: AnyDay) -> tuple[Job, list[Note]]:
    assert job.timetable
    rules, notes = job.timetable.rules_on(number)
    if unfit := day.unfit(rules):
        remedy = f"Leave --{unfit.option} out, or make the other days with kitgen lesson --day."
        raise BadInput(f"Day {number} does not suit these rules: {unfit.why}. {remedy}", option=unfit.option)
    settings = replace(job.settings, day=number)
    return replace(job, material="lesson", rules=rules, say=under(rules, job.say), settings=settings), notes


class _Dealing:
    """Remembers the problems that each pupil has met."""

    def __init__(self, pupils: int) -> None:
        self._met = [set[tuple[str, Hashable]]() for _ in range(pupils)]

    def handouts(self, job: Job, day: AnyDay, seats: Sequence[Seat]) -> Handouts:
        share = job.settings.share if isinstance(job.settings.share, int) else len(seats)
        return Handouts(
            self._dealt(job, seats, "sheet", share, lambda: Dealer(job.game, job.rules, job.say, lineups=day.sheet)),
            self._dealt(job, seats, "ticket", 1, lambda: Dealer(job.game, job.rules, job.say, lineups=day.ticket)),
            homework.for_families(job, self._dealt(job, seats, "homework", share, lambda: homework.dealer_for(job)))
            if job.settings.homework
            else [],
        )

    def _dealt(
        self, job: Job, seats: Sequence[Seat], purpose: str, share: int, new_dealer: Callable[[], Dealer]
    ) -> list[Sheet]:
        # Each level has a dealer of its own, since two levels may be given the same investigation.
        at_level = Counter(seat.level for seat in seats)
        dealers = {level: new_dealer() for level in at_level}
        many = {level: min(share, dealers[level].most_sheets(level) or share) for level in at_level}
        everyone, holders = shared_out(job, seats, many), dict[str, list[int]]()
        for place, who in enumerate(everyone):
            holders.setdefault(who.key, []).append(place)
        problems = {}
        for key, places in holders.items():
            level, met = seats[places[0]].level, set().union(*(self._met[place] for place in places))
            problems[key] = dealers[level].sheet(level, f"{purpose}/{key}", met)
            for place in places:
                self._met[place] |= identities(problems[key])
        return [Sheet(who, problems[who.key], dealers[who.level]) for who in everyone]
