"""A game's week: its own, with its words in day_1.j2 to day_5.j2, or the one that any formula has."""

from collections.abc import Callable, Sequence
from random import Random

from kit.errors import within
from kit.lessons.course import Script
from kit.lessons.dealing import Dealing, Handouts
from kit.lessons.lineups import Pile, lineups_for
from kit.materials import practice
from kit.materials.job import Job
from kit.materials.recipients import Seat
from kit.materials.sheets import Sheet
from kit.maths.formulas import ROUNDED, Formula, letters_in
from kit.maths.making import Maths
from kit.page.blocks import Block
from kit.page.document import Section
from kit.teaching.dealer import Avoiding, Dealer, Problems, identities, number_facts
from kit.teaching.practice import Problem
from kit.teaching.week import prompt

FEW_PROBLEMS = 3  # A sheet with no more is an investigation, which a slide would give away.
WAYS_TO_THINK = {ROUNDED: "round", "rem": "remainder", "/": "parts"}  # By the first of these signs that a formula has.


class GamesCourse:
    def __init__(self, job: Job, job_on: Callable[[int], Job]) -> None:
        week = {} if job.rules.has_a_formula else job.game.data("weeks")  # A formula may be for any age.
        self._lineups = lineups_for(job, job_on)
        self._dealing = Dealing(self._lineups, job_on)
        self.years: Sequence[int] = week.get("years", ())
        self.standards: Sequence[str] = week.get("standards", ())

    def handouts(self, job: Job, seats: Sequence[Seat]) -> Handouts:
        return self._dealing.handouts(job.settings.day, seats)

    def script(self, job: Job) -> Script:
        day = self._lineups.days[(number := job.settings.day) - 1]

        def asked(stage: str, names: str) -> Problem:
            # A warm-up's questions start from the same random numbers, so that one can build on another.
            return prompt(self._lineups.topic(number), names, f"slides/{job.seed}/{number}/{stage}")

        with within("place.day", day=number):
            warm_up = [asked("warm-up", each) for each in day.warm_up]
            vote, wrap_up = asked("vote", day.vote), asked("wrap-up", day.wrap_up)
        facts: dict[str, object] = {
            "warm_up": [each.facts for each in warm_up],
            "vote": vote.facts,
            "wrap_up": wrap_up.facts,
        }
        facts |= _on_the_formula(job.rules.maths_to_teach) if job.rules.has_a_formula else {}

        def words(block: str) -> str:
            return job.say(key, **facts) if job.say.has(key := day.words + block) else ""

        return Script(words, warm_up, vote, wrap_up)

    def alike(self, job: Job, level: int, sets: int) -> list[Problems]:
        day, found = job.settings.day, list[Problems]()
        lineups, rng = {level: self._lineups.of(Pile("ticket", day, level))}, Random(f"alike/{job.seed}/{day}/{level}")
        dealer = Dealer(self._lineups.topic(day).kind, lineups, introduces=lambda kinds, level: ())
        for _ in range(sets):
            met = [each for some in found for each in some]
            found.append(dealer.sample(level, rng, Avoiding([identities(met)], number_facts(met))))
        return found

    def to_work_together(self, job: Job, sheet: Sheet) -> Problem | None:
        """One of the kind that the day names; or the sheet's first that is shown done, or else its first."""
        if together := self._lineups.days[job.settings.day - 1].together:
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


def _on_the_formula(maths: Maths) -> dict[str, object]:
    """What the general words may know of it."""
    return {
        "formula": maths.formula.written,
        "dice": len(maths.dice),
        "way": _way_to_think(maths.formula),
        "likeliest": maths.likeliest,
    }


def _way_to_think(formula: Formula) -> str:
    signs = formula.signs
    if way := next((way for sign, way in WAYS_TO_THINK.items() if sign in signs), None):
        return way
    if signs & {"x", "÷"} and signs & {"+", "-"} and any(len(letters_in(each)) > 1 for each in formula.recipes):
        return "steps"
    return "places" if formula.dice_as_digits else "facts" if signs else "count"
