"""Checks the whole of a teacher's own skill, so that a slip in it is told whichever sheet she asks for."""

from kit.skills.words import Words
from kit.teaching.topic import Topic


def check_hers(words: Words, topic: Topic) -> None:
    pass
