"""One day of a skill's week: its problems for the slides, the sheets and the tickets, and its words."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from random import Random

from kit.errors import BadInput
from kit.lessons.course import Script
from kit.lessons.skills_pages import DaysPages, HomeworkPages
from kit.materials import tickets
from kit.materials.job import Job
from kit.page.markup import plain
from kit.records.numbers import NUMBERS
from kit.skills.arc import days_in
from kit.skills.dealer import Chosen, SkillDealer, posed
from kit.skills.forms import Form
from kit.skills.fresh import REPEATED, THE_SAME, cost, fresh, give_aways
from kit.skills.lineups import Slot
from kit.skills.mixing import game_kind
from kit.skills.reasoning import FALSE, TrueOrFalse
from kit.skills.week import WeeksLineup
from kit.skills.words import Words
from kit.teaching.dealer import Problems, why_left_out
from kit.teaching.formula_week import INVESTIGATIONS, topic_of_the_week
from kit.teaching.levels import CORE
from kit.teaching.practice import Kind, Problem

SHORT_LIST = 70  # Letters.
SHARED = "skill_week"  # The template of the words that every skill's week has, unless the skill has its own.


class SkillsDay:
    def __init__(self, job: Job, words: Words, lineup_at: Callable[[int], WeeksLineup]) -> None:
        self._job, self._words, self._lineup_at, self._number = job, words, lineup_at, job.settings.day
        self._seed = f"{words.skill.name}/{job.seed}/{self._number}"
        self.pages = DaysPages(job, words, self.words("can"), self._way_to_think)
        self.dealer = SkillDealer(
            lambda level: lineup_at(level).sheet(self._number), self._from_the_game, self.pages.fitted, self._seed
        )
        self._shared: dict[int, list[Sequence[Chosen | Problem]]] = {}
        self._ticket = cache(self._deal_a_ticket)

    @property
    def script(self) -> Script:
        warm_up, launch, wrap_up = map(self._for_the_class, self._on_the_slides.values())
        return Script(self.words, [warm_up], launch, wrap_up if self._job.day.minutes.wrap_up else None)

    def words(self, block: str) -> str:
        """The skill's own for this day, or for every day, or else those that all skills share."""
        say, of_the_day = self._job.say, f"day_{self._number}_{block}"
        shared = (key for each in (of_the_day, block) if say.has(key := f"{SHARED}.{each}"))
        own = self._words.key(of_the_day) or (self._words.key(f"week_{block}") if self._is_usual(block) else None)
        key = own or next(shared, "")
        return key and say(key, **self._facts_for(key, self._on_the_slides.get(block.removesuffix("_answer"))))

    def sheet(self, level: int, number: int) -> Problems:
        """The first is dealt before the ticket, and any other keeps clear of it."""
        chosen = self._dealt(level, number)
        if number:
            chosen = self._clear_of(self._ticket(level), chosen, Random(f"{self._seed}/{level}/{number}"))
        return [*map(posed, chosen)]

    def ticket(self, level: int) -> Problems:
        return [
            each.posed()._replace(if_wrong=self.if_wrong(each), to_watch=self.to_watch(each))
            for each in self._ticket(level)
        ]

    def homework(self, level: int, number: int) -> Problems:
        return [*map(posed, self.at_home.chosen(level, f"homework/{self._seed}/{level}/{number}", unlike_others=False))]

    @cached_property
    def homework_pages(self) -> HomeworkPages:
        return HomeworkPages(self._job, self._words, "", self._way_to_think)

    @cached_property
    def at_home(self) -> SkillDealer:
        def slots(level: int) -> list[Slot]:
            return self._lineup_at(level).homework(self._number)

        return SkillDealer(slots, lambda level: None, self.homework_pages.fitted, f"homework/{self._seed}")

    def alike(self, level: int, sets: int) -> list[Problems]:
        """Sets of the ticket's forms. A lone one is asked twice."""
        rng, wanted = Random(f"alike/{self._seed}/{level}"), self._lineup_at(level).ticket(self._number)
        forms, met = [*map(rng.choice, wanted)] * (1 if len(wanted) > 1 else 2), [self._on_the_slides["launch"]]
        for form in forms * sets:
            met.append(fresh([form], met, rng, met[-2 * len(forms) :]))
        problems = [each.posed()._replace(if_wrong=self.if_wrong(each)) for each in met[1:]]
        return [problems[n : n + len(forms)] for n in range(0, len(problems), len(forms))]

    @cached_property
    def _on_the_slides(self) -> dict[str, Chosen]:
        """The launch chooses first, since it has the most need of good numbers."""
        rng, slides, found = (
            Random(f"slides/{self._seed}"),
            self._lineup_at(CORE).slides(self._number),
            dict[str, Chosen](),
        )
        for stage in ("launch", "wrap_up", "warm_up"):
            forms = getattr(slides, stage)
            found[stage] = fresh(forms[:1] if stage == "launch" else forms, [*found.values()], rng)
        return {stage: found[stage] for stage in slides._fields}

    def _from_the_game(self, level: int) -> Kind | None:
        job, skill = self._job, self._words.skill
        if not self._lineup_at(level).investigates_the_dice(self._number):
            return game_kind(job.topic, skill, level)
        kinds = map(topic_of_the_week(job.game, job.rules, job.say).kind, INVESTIGATIONS)
        return next((replace(each, skill=skill.name) for each in kinds if not why_left_out(each, level)), None)

    def _is_usual(self, block: str) -> bool:
        """What is said in a game does not suit a day with only its dice, or with free play."""
        day = days_in(self._words.skill.year)[self._number - 1]
        return block.removesuffix("_answer") != "play" or (day.has_game and bool(day.minutes.task))

    def _for_the_class(self, chosen: Chosen) -> Problem:
        """A claim to judge is always its slip, which is what there is to talk about. The plan needs no long list."""
        form, draw, place = chosen
        problem = form.posed(draw, FALSE if isinstance(form, TrueOrFalse) else place)
        if not form.is_a_list:
            return problem
        if len(plain(problem.answer)) <= SHORT_LIST:
            return problem._replace(for_pupils="")
        return problem._replace(
            solution=self._job.say(f"{SHARED}.whole_list", why=form.why(draw.values)), for_pupils=""
        )

    def _facts_for(self, key: str, chosen: Chosen | None) -> dict[str, object]:
        """A block reads the numbers of its stage's slide, or else the launch's. It may quote a few other blocks too."""
        form, draw, _ = chosen or self._on_the_slides["launch"]
        known: dict[str, Callable[[], object]] = {
            "year": lambda: self._words.skill.year,
            "skill_title": lambda: self._words.title,
            "skill_can": lambda: self._words.can,
            "can": lambda: self.words("can"),
            "fetch": lambda: self.words("fetch"),
            "way_to_think": lambda: self._way_to_think(Chosen(form, draw)),
            "likeliest": lambda: self._job.rules.maths.likeliest,
        }
        with form.blamed():
            numbers = form.facts_for(key, draw.values)
        return {**numbers, **{name: known[name]() for name in self._job.say.facts_read(key) & known.keys()}}

    def _way_to_think(self, chosen: Chosen) -> str:
        has_one = self._lineup_at(chosen.form.setting.level).has_a_way_to_think(chosen.form)
        return chosen.form.way_to_think(chosen.draw.values) if has_one else ""

    def if_wrong(self, chosen: Chosen) -> str:
        return self._on_a_problem(chosen, "if_wrong")

    def to_watch(self, chosen: Chosen) -> str:
        return self._on_a_problem(chosen, "to_watch") if self._job.day.is_watched else ""

    def _on_a_problem(self, chosen: Chosen, ending: str) -> str:
        """The skill's words for this problem, or for its kind, or for any; or else those that all skills share."""
        if own := chosen.form.own_key(ending):
            return self._job.say(own, **self._facts_for(own, chosen))
        for key in filter(None, map(self._words.key, (f"{chosen.form.table['kind']}_{ending}", ending))):
            with suppress(BadInput):  # Words for many problems may read a number that this one lacks.
                return self._job.say(key, **self._facts_for(key, chosen))
        return self._job.say(f"{SHARED}.{ending}")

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
        hers = [each for each in on_the_sheet if isinstance(each, Chosen)]
        met = [*hers, *hers, *self._on_the_slides.values()]  # It is better to repeat a slide than her sheet.
        spare, ticket = lineup.spare(self._number), list[Chosen]()

        def choices(first: Sequence[Form], beside: Sequence[Chosen]) -> list[tuple[int, Chosen]]:
            """One in each form, with how badly it repeats. Twice on the ticket is as bad as it can be."""
            found = (fresh(forms, met, rng, beside) for forms in (first, *spare))
            return [(cost(each, met) // REPEATED + THE_SAME * give_aways(each, beside), each) for each in found]

        for forms in lineup.ticket(self._number):
            chosen = fresh(forms, met, rng, ticket)
            if cost(chosen, [*hers, *ticket]) >= THE_SAME and not job.day.is_watched:
                _, chosen = min(choices(forms, ticket), key=lambda each: each[0])
            ticket.append(chosen)
        return ticket if job.day.is_watched else _fitted(job, ticket, lambda beside: choices(spare[0], beside))

    def _clear_of(
        self, ticket: Sequence[Chosen], sheet: Sequence[Chosen | Problem], rng: Random
    ) -> list[Chosen | Problem]:
        found = [*sheet]
        for n, each in enumerate(sheet):
            if isinstance(each, Chosen) and cost(each, ticket) >= REPEATED:
                others = [other for other in found if isinstance(other, Chosen) and other is not each]
                found[n] = fresh([each.form], [*ticket, *ticket, *others], rng)
        return found


def _fitted(
    job: Job, ticket: list[Chosen], choices: Callable[[Sequence[Chosen]], list[tuple[int, Chosen]]]
) -> list[Chosen]:
    """Lower problems take the place of the tallest, until it fits its quarter of a page. The first goes last."""
    room = tickets.Room(job)
    for n in [*sorted(range(1, len(ticket)), key=lambda n: -room.height_of(ticket[n].posed())), 0]:
        if (over := room.overflow([each.posed() for each in ticket])) <= 0:
            break
        height, others = room.height_of(ticket[n].posed()), [*ticket[:n], *ticket[n + 1 :]]
        lower = [(repeats, room.height_of(each.posed()), each) for repeats, each in choices(others)]
        if lower := [each for each in lower if each[1] < height]:
            *_, ticket[n] = min(lower, key=lambda each: (each[0] >= THE_SAME // REPEATED, max(each[1], height - over)))
    return ticket
