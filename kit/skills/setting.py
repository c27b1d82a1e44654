"""What all the forms of one skill share, at one level."""

from typing import NamedTuple

from kit.skills.entries import Table
from kit.skills.words import Words
from kit.teaching.practice import Kind, Task
from kit.teaching.topic import Topic


class Setting(NamedTuple):
    words: Words
    level: int
    numbers: Table
    topic: Topic  # The sheet's game.

    def kind(self, name: str, task: Task, question: str, problem: str = "") -> Kind:
        """The forms of one `problem` are a family."""
        return Kind(
            name,
            self.words.skill.name,
            task,
            question,
            problem or name,
            self.topic.game,
            self.topic.rules,
            self.words.say,
        )
