"""What is said and asked in a lesson: the day's own words, and its questions for the whole class."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from kit.errors import within
from kit.lessons.days import Lesson
from kit.materials.job import Job
from kit.teaching.practice import CORE, Deal
from kit.teaching.week import Prompt


@dataclass(frozen=True)
class Script:
    job: Job
    warm_up: Sequence[Prompt]
    vote: Prompt
    wrap_up: Prompt
    facts: Mapping[str, object]

    def __call__(self, block: str) -> str:
        return self.job.say(f"day_{self.job.settings.day}.{block}", **self.facts)


def script_of(lesson: Lesson) -> Script:
    job, day = lesson.job, lesson.day
    rng = Random(f"slides/{job.seed}/{lesson.number}")

    def deal() -> Deal[Any, Any, Any]:
        return Deal(job.game, job.rules, job.say, rng, CORE, rng.random() < 0.5)

    with within("place.day", day=lesson.number):
        warm_up, vote, wrap_up = day.warm_up(deal()), day.vote(deal()), day.wrap_up(deal())
    facts = {
        **day.facts(job.rules, job.say),
        "warm_up": [dict(each.facts) for each in warm_up],
        "vote": dict(vote.facts),
        "wrap_up": dict(wrap_up.facts),
    }
    return Script(job, warm_up, vote, wrap_up, facts)
