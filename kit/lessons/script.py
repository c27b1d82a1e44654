"""What is said and asked in a lesson: the day's own words, and its questions for the whole class."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kit.errors import within
from kit.lessons.days import Lesson
from kit.materials.job import Job
from kit.teaching.practice import Problem
from kit.teaching.week import prompt


@dataclass(frozen=True)
class Script:
    job: Job
    warm_up: Sequence[Problem]
    vote: Problem
    wrap_up: Problem
    facts: Mapping[str, object]

    def __call__(self, block: str) -> str:
        return self.job.say(f"day_{self.job.settings.day}.{block}", **self.facts)


def script_of(lesson: Lesson) -> Script:
    job, day = lesson.job, lesson.day

    def asked(stage: str, names: str) -> Problem:
        # A warm-up's questions start from the same random numbers, so that one can build on another.
        return prompt(job.topic, names, f"slides/{job.seed}/{lesson.number}/{stage}")

    with within("place.day", day=lesson.number):
        warm_up = [asked("warm-up", each) for each in day.warm_up]
        vote, wrap_up = asked("vote", day.vote), asked("wrap-up", day.wrap_up)
    facts = {"warm_up": [each.facts for each in warm_up], "vote": vote.facts, "wrap_up": wrap_up.facts}
    return Script(job, warm_up, vote, wrap_up, facts)
