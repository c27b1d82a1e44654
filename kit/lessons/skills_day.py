"""One day of a skill's week: the problems of its sheets, tickets and homework."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, cached_property
from random import Random

from kit.lessons.skills_pages import DaysPages, HomeworkPages
from kit.lessons.skills_script import SkillsScript
from kit.lessons.skills_ticket import TicketDealer
from kit.materials import tickets
from kit.materials.job import Job
from kit.records.numbers import NUMBERS
from kit.skills.dealer import Chosen, SkillDealer, posed
from kit.skills.fresh import REPEATED, THE_SAME, cost, fresh
from kit.skills.lineups import Slot
from kit.skills.mixing import game_kind
from kit.skills.week import WeeksLineup
from kit.skills.words import Words
from kit.teaching.dealer import Problems, why_left_out
from kit.teaching.formula_week import INVESTIGATIONS, topic_of_the_week
from kit.teaching.practice import Kind, Problem


class SkillsDay:
    def __init__(self, job: Job, words: Words, lineup_at: Callable[[int], WeeksLineup]) -> None:
        self._job, self._words, self._lineup_at, self._number = job, words, lineup_at, job.settings.day
        self._seed = f"{words.skill.name}/{job.seed}/{self._number}"
        self.said = SkillsScript(job, words, lineup_at)
        self.pages = DaysPages(job, words, self.said.words("can"), self.said.way_to_think)
        self.dealer = SkillDealer(
            lambda level: lineup_at(level).sheet(self._number), self._from_the_game, self.pages.fitted, self._seed
        )
        self._shared: dict[int, list[Sequence[Chosen | Problem]]] = {}
        self._ticket, self._sheet = cache(self._deal_a_ticket), cache(self._deal_a_sheet)

    def sheet(self, level: int, number: int) -> Problems:
        return [*map(posed, self._sheet(level, number))]

    def ticket(self, level: int) -> Problems:
        return [*map(self.said.with_advice, self._ticket(level))]

    def homework(self, level: int, number: int) -> Problems:
        """It keeps clear of her sheet, and leaves out an investigation that has no other numbers."""
        key = f"homework/{self._seed}/{level}/{number}"
        in_class = _of_the_skill(self._sheet(level, number)) if self._job.day.minutes.task else []
        chosen = _of_the_skill(_clear_of(in_class, self.at_home.chosen(level, key, unlike_others=False), Random(key)))
        new = [each for each in chosen if not (each.form.is_a_list and cost(each, in_class) >= THE_SAME)]
        return [*map(posed, new or chosen)]

    @cached_property
    def homework_pages(self) -> HomeworkPages:
        return HomeworkPages(self._job, self._words, "", self.said.way_to_think)

    @cached_property
    def at_home(self) -> SkillDealer:
        def slots(level: int) -> list[Slot]:
            return self._lineup_at(level).homework(self._number)

        return SkillDealer(slots, lambda level: None, self.homework_pages.fitted, f"homework/{self._seed}")

    def alike(self, level: int, sets: int) -> list[Problems]:
        """Sets of the ticket's forms. A lone one is asked twice."""
        rng, wanted = Random(f"alike/{self._seed}/{level}"), self._lineup_at(level).ticket(self._number)
        forms, met = [*map(rng.choice, wanted)] * (1 if len(wanted) > 1 else 2), [self.said.on_the_slides["launch"]]
        for form in forms * sets:
            met.append(fresh([form], met, rng, met[-2 * len(forms) :]))
        problems = [*map(self.said.with_advice, met[1:])]
        return [problems[n : n + len(forms)] for n in range(0, len(problems), len(forms))]

    def _from_the_game(self, level: int) -> Kind | None:
        job, skill = self._job, self._words.skill
        if not self._lineup_at(level).investigates_the_dice(self._number):
            return game_kind(job.topic, skill, level)
        kinds = map(topic_of_the_week(job.game, job.rules, job.say).kind, INVESTIGATIONS)
        return next((replace(each, skill=skill.name) for each in kinds if not why_left_out(each, level)), None)

    def _deal_a_sheet(self, level: int, number: int) -> Sequence[Chosen | Problem]:
        """The first is dealt before the ticket, and any other keeps clear of it."""
        chosen = self._dealt(level, number)
        return _clear_of(self._ticket(level), chosen, Random(f"{self._seed}/{level}/{number}")) if number else chosen

    def _dealt(self, level: int, number: int) -> Sequence[Chosen | Problem]:
        if number in NUMBERS:  # A pupil's own, which nobody else's may change.
            return self.dealer.chosen(level, f"{self._seed}/{level}/{number}", unlike_others=False)
        dealt = self._shared.setdefault(level, [])
        while len(dealt) <= number:  # In order, since each must differ from those before it.
            dealt.append(self.dealer.chosen(level, f"{self._seed}/{level}/{len(dealt)}"))
        return dealt[number]

    def _deal_a_ticket(self, level: int) -> list[Chosen]:
        job, lineup, rng = self._job.for_the_teacher, self._lineup_at(level), Random(f"ticket/{self._seed}/{level}")
        on_the_sheet = [*self.dealer.plan(level).examples, *self._dealt(level, 0)] if job.day.minutes.task else []
        on_the_slides, wanted = [*self.said.on_the_slides.values()], lineup.ticket(self._number)
        dealer = TicketDealer(_of_the_skill(on_the_sheet), on_the_slides, lineup.spare(self._number), rng)
        return dealer.to_watch(wanted) if job.day.is_watched else dealer.to_print(wanted, tickets.Room(job))


def _of_the_skill(chosen: Sequence[Chosen | Problem]) -> list[Chosen]:
    """Less any from the game."""
    return [each for each in chosen if isinstance(each, Chosen)]


def _clear_of(met: Sequence[Chosen], sheet: Sequence[Chosen | Problem], rng: Random) -> list[Chosen | Problem]:
    """The sheet, with other numbers in any problem that repeats one of those met."""
    found = [*sheet]
    for n, each in enumerate(sheet):
        if isinstance(each, Chosen) and cost(each, met) >= REPEATED:
            others = _of_the_skill([*found[:n], *found[n + 1 :]])
            other = fresh([each.form], [*met, *others], rng)
            found[n] = other if cost(other, others) < THE_SAME else each  # Its own page must not have it twice.
    return found
