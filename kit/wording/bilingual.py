"""The wording of a bilingual sheet. Games call it as they do any other, and know nothing of it."""

from collections.abc import Callable
from dataclasses import dataclass

from markupsafe import Markup

from kit.page.markup import Passage, parted
from kit.wording.home import HomeLanguage, is_home_phrase
from kit.wording.language import Wording


@dataclass(frozen=True, eq=False, kw_only=True)
class Bilingual(Wording):
    """Gives the school's phrase, and after each home phrase the family's."""

    home: HomeLanguage
    at_home: Wording
    is_for_instructions: bool = False  # It is asked only for those, and translates any that the language has.

    def __call__(self, key: str, /, **facts: object) -> Markup:
        school = super().__call__(key, **{name: _each_phrase(fact, _at_school) for name, fact in facts.items()})
        is_wanted = not key.endswith("_alt") if self.is_for_instructions else is_home_phrase(key)
        if not (is_wanted and self.at_home.language.has_translated(self.game, key)):
            return school
        family = self.at_home(key, **{name: _each_phrase(fact, _at_home) for name, fact in facts.items()})
        return passage(family, self.home).after(school) if family else school

    def word_list(self, key: str) -> Markup:
        """A passage that pairs the lines of a phrase with their translations. Nothing, unless each has one."""
        if not self.at_home.language.has_translated(self.game, key):
            return Markup()
        school, family = parted(self(key))
        words, meanings = _lines(school), _lines(family.markup if family else "")
        if not words or len(words) != len(meanings):
            return Markup()
        pairs = (f"<b>{word}</b> = {meaning}" for word, meaning in zip(words, meanings, strict=True))
        return passage("<br>" + " · ".join(pair.replace(" ", "\xa0") for pair in pairs), self.home).after("")


def bilingual(say: Wording, home: HomeLanguage) -> Bilingual:
    return Bilingual(say.language, say.game, say.facts, say.notation, home=home, at_home=home.wording(say))


def passage(markup: str, home: HomeLanguage) -> Passage:
    return Passage(markup, home.code, home.right_to_left)


def _lines(markup: str) -> list[str]:
    return [line.strip() for line in markup.split("<br>") if line.strip()]


def _each_phrase(fact: object, in_one_language: Callable[[Markup], Markup]) -> object:
    """A fact in one language alone, since it may be a phrase in both, or hold some."""
    match fact:
        case Markup():
            return in_one_language(fact)
        case list():
            return [_each_phrase(each, in_one_language) for each in fact]
        case dict():
            return {name: _each_phrase(each, in_one_language) for name, each in fact.items()}
    return fact


def _at_school(phrase: Markup) -> Markup:
    return Markup(parted(phrase)[0])


def _at_home(phrase: Markup) -> Markup:
    translated = parted(phrase)[1]
    return Markup(translated.markup) if translated else phrase
