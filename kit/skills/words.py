"""A skill's own words: the blocks of its file in each language's folder `skills`."""

from kit.errors import BadInput
from kit.skills.skill import Skill
from kit.wording.language import Wording


class Words:
    def __init__(self, skill: Skill, say: Wording) -> None:
        self.skill, self.say = skill, say

    def key(self, *blocks: str) -> str | None:
        """The key of the first of these blocks that it has, or that a skill which it is like has."""
        keys = (f"{file}.{block.replace('-', '_')}" for block in blocks for file in self.skill.words_from)
        return next(filter(self.say.has, keys), None)

    def needed(self, *blocks: str) -> str:
        if not (key := self.key(*blocks)):
            file = f"{self.say.language.code}/{self.skill.words_from[0]}.j2"
            raise BadInput("skills.no_words", "templates", block=blocks[-1].replace("-", "_"), file=file)
        return key

    @property
    def title(self) -> str:
        return self.say(self.needed("title"), **self.skill.facts)

    @property
    def can(self) -> str:
        """Its aim, as a child would say it."""
        return self.say(self.needed("can"), **self.skill.facts)
