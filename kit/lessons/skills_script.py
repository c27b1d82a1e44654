"""What is said and asked on one day of a skill's week, with this seed's numbers."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from random import Random

from kit.errors import BadInput
from kit.lessons.course import Script
from kit.materials.job import Job
from kit.page.markup import plain
from kit.skills.arc import days_in
from kit.skills.dealer import Chosen
from kit.skills.fresh import fresh
from kit.skills.reasoning import FALSE, TrueOrFalse
from kit.skills.week import WeeksLineup
from kit.skills.words import Words
from kit.teaching.levels import CORE
from kit.teaching.practice import Problem

SHORT_LIST = 70  # Letters.
SHARED = "skill_week"  # The template of the words that every skill's week has, unless the skill has its own.


class SkillsScript:
    def __init__(self, job: Job, words: Words, lineup_at: Callable[[int], WeeksLineup]) -> None:
        self._job, self._words, self._lineup_at, self._number = job, words, lineup_at, job.settings.day

    @property
    def script(self) -> Script:
        warm_up, launch, wrap_up = map(self._for_the_class, self.on_the_slides.values())
        return Script(self.words, [warm_up], launch, wrap_up if self._job.day.minutes.wrap_up else None)

    def words(self, block: str) -> str:
        """The skill's own for this day, or for every day, or else those that all skills share."""
        say, of_the_day = self._job.say, f"day_{self._number}_{block}"
        shared = (key for each in (of_the_day, block) if say.has(key := f"{SHARED}.{each}"))
        own = self._words.key(of_the_day) or (self._words.key(f"week_{block}") if self._is_usual(block) else None)
        key = own or next(shared, "")
        return key and say(key, **self._facts_for(key, self.on_the_slides.get(block.removesuffix("_answer"))))

    def with_advice(self, chosen: Chosen) -> Problem:
        """A ticket's problem, with what a wrong answer means and, in Reception, how to ask it."""
        to_watch = self._on_a_problem(chosen, "to_watch") if self._job.day.is_watched else ""
        return chosen.posed()._replace(if_wrong=self._on_a_problem(chosen, "if_wrong"), to_watch=to_watch)

    def way_to_think(self, chosen: Chosen) -> str:
        has_one = self._lineup_at(chosen.form.setting.level).has_a_way_to_think(chosen.form)
        return chosen.form.way_to_think(chosen.draw.values) if has_one else ""

    @cached_property
    def on_the_slides(self) -> dict[str, Chosen]:
        """By stage. The launch chooses first, since it has the most need of good numbers."""
        rng = Random(f"slides/{self._words.skill.name}/{self._job.seed}/{self._number}")
        slides, found = self._lineup_at(CORE).slides(self._number), dict[str, Chosen]()
        for stage in ("launch", "wrap_up", "warm_up"):
            forms = getattr(slides, stage)
            found[stage] = fresh(forms[:1] if stage == "launch" else forms, [*found.values()], rng)
        return {stage: found[stage] for stage in slides._fields}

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
        form, draw, _ = chosen or self.on_the_slides["launch"]
        known: dict[str, Callable[[], object]] = {
            "year": lambda: self._words.skill.year,
            "skill_title": lambda: self._words.title,
            "skill_can": lambda: self._words.can,
            "can": lambda: self.words("can"),
            "fetch": lambda: self.words("fetch"),
            "way_to_think": lambda: self.way_to_think(Chosen(form, draw)),
            "likeliest": lambda: self._job.rules.maths.likeliest,
        }
        with form.blamed():
            numbers = form.facts_for(key, draw.values)
        return {**numbers, **{name: known[name]() for name in self._job.say.facts_read(key) & known.keys()}}

    def _on_a_problem(self, chosen: Chosen, ending: str) -> str:
        """The skill's words for this problem, or for its kind, or for any; or else those that all skills share."""
        if own := chosen.form.own_key(ending):
            return self._job.say(own, **self._facts_for(own, chosen))
        for key in filter(None, map(self._words.key, (f"{chosen.form.table['kind']}_{ending}", ending))):
            with suppress(BadInput):  # Words for many problems may read a number that this one lacks.
                return self._job.say(key, **self._facts_for(key, chosen))
        return self._job.say(f"{SHARED}.{ending}")
