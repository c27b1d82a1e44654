"""A game's own week, whose problems are the game's kinds, and whose words are in its day_1.j2 to day_5.j2."""

from collections.abc import Callable, Sequence
from random import Random

from kit.errors import within
from kit.lessons.course import Script
from kit.lessons.dealing import Dealing, Handouts
from kit.materials import practice
from kit.materials.job import Job
from kit.materials.recipients import Seat
from kit.materials.sheets import Sheet
from kit.page.blocks import Block
from kit.page.document import Section
from kit.teaching.dealer import Avoiding, Dealer, Problems, identities, number_facts
from kit.teaching.practice import Problem
from kit.teaching.week import days_of, prompt

FEW_PROBLEMS = 3  # A sheet with no more is an investigation, which a slide would give away.


class GamesCourse:
    def __init__(self, job: Job, job_on: Callable[[int], Job]) -> None:
        week, self._dealing = job.game.data("weeks"), Dealing(job.game, job_on)
        self.years: Sequence[int] = week.get("years", ())
        self.standards: Sequence[str] = week.get("standards", ())

    def handouts(self, job: Job, seats: Sequence[Seat]) -> Handouts:
        return self._dealing.handouts(job.settings.day, seats)

    def script(self, job: Job) -> Script:
        day = days_of(job.game)[(number := job.settings.day) - 1]

        def asked(stage: str, names: str) -> Problem:
            # A warm-up's questions start from the same random numbers, so that one can build on another.
            return prompt(job.topic, names, f"slides/{job.seed}/{number}/{stage}")

        with within("place.day", day=number):
            warm_up = [asked("warm-up", each) for each in day.warm_up]
            vote, wrap_up = asked("vote", day.vote), asked("wrap-up", day.wrap_up)
        facts = {"warm_up": [each.facts for each in warm_up], "vote": vote.facts, "wrap_up": wrap_up.facts}

        def words(block: str) -> str:
            return job.say(key, **facts) if job.say.has(key := f"day_{number}.{block}") else ""

        return Script(words, warm_up, vote, wrap_up)

    def alike(self, job: Job, level: int, sets: int) -> list[Problems]:
        lineups, rng = (
            days_of(job.game)[job.settings.day - 1].ticket,
            Random(f"alike/{job.seed}/{job.settings.day}/{level}"),
        )
        dealer, found = Dealer(job.topic.kind, lineups, introduces=lambda kinds, level: ()), list[Problems]()
        for _ in range(sets):
            met = [each for some in found for each in some]
            found.append(dealer.sample(level, rng, Avoiding([identities(met)], number_facts(met))))
        return found

    def to_work_together(self, job: Job, sheet: Sheet) -> Problem | None:
        """One of the kind that the day names; or the sheet's first that is shown done, or else its first."""
        if together := days_of(job.game)[job.settings.day - 1].together:
            return prompt(job.topic, together, f"slides/{job.seed}/{job.settings.day}/together")
        assert isinstance(sheet.dealer, Dealer)
        to_do = sheet.problems if len(sheet.problems) > FEW_PROBLEMS else []
        return next(iter([*sheet.dealer.examples(sheet.recipient.level), *to_do]), None)

    def problems(self, job: Job, sheet: Sheet) -> Block:
        return practice.problems_on(job, sheet)

    def sheets(self, job: Job, sheets: Sequence[Sheet]) -> list[Section]:
        return practice.sections(job, sheets)

    def keys(self, job: Job, sheets: Sequence[Sheet]) -> list[Section]:
        return practice.key_sections(job, sheets)
