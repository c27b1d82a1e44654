"""What is said and asked in a lesson: the day's own words, and its questions for the whole class."""

from kit.errors import within
from kit.materials.job import Job
from kit.teaching.practice import Problem
from kit.teaching.week import Day, prompt


class Script:
    """Holds the day's questions. Call it with a block's name, such as "aim", for the day's words."""

    def __init__(self, job: Job, day: Day) -> None:
        self._say, self._number = job.say, job.settings.day

        def asked(stage: str, names: str) -> Problem:
            # A warm-up's questions start from the same random numbers, so that one can build on another.
            return prompt(job.topic, names, f"slides/{job.seed}/{self._number}/{stage}")

        with within("place.day", day=self._number):
            self.warm_up = [asked("warm-up", each) for each in day.warm_up]
            self.vote, self.wrap_up = asked("vote", day.vote), asked("wrap-up", day.wrap_up)

    def __call__(self, block: str) -> str:
        warm_up = [each.facts for each in self.warm_up]
        key = f"day_{self._number}.{block}"
        return self._say(key, warm_up=warm_up, vote=self.vote.facts, wrap_up=self.wrap_up.facts)
