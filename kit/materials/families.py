"""Which second language each pupil's homework has, and what the teacher is told of that."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, cached_property

from kit.materials.job import Job
from kit.messages import Message, Note, Value
from kit.page.markup import plain
from kit.wording.home import HomeLanguage, find_home_language, home_languages

MOST_NAMED = 8


class Families:
    """Finds pupils' home languages. Each is given as the class list spells it, or as None where the list has none."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._found, self._obstacle = cache(self._find), cache(self._why_unprintable)

    def second_language(self, listed: str | None) -> HomeLanguage | None:
        """The language to print beside the class's, or None if the pupil gets the usual sheet."""
        found = self._found(listed)
        return found if found and not self._is_the_classes(found) and not self._obstacle(found) else None

    def notes(self, everyone: Iterable[str | None]) -> Iterator[Note]:
        listed = list(everyone)
        if any(listed):
            printed = Counter(filter(None, map(self.second_language, listed)))
            counts = [Message("common.counted", what=_named(home), count=count) for home, count in printed.items()]
            yield Note("sheets.bilingual", "class", counts=counts or Message("sheets.none_bilingual"))
        if lacking := [each for each in dict.fromkeys(listed) if each and not self._found(each)]:
            yield Note(self._on_lacking(lacking), "class")
        if self._job.settings.home_lang and not self._found(None):
            yield Note(self._on_lacking([self._job.settings.home_lang]), "home-lang")
        for home in dict.fromkeys(filter(None, map(self._found, listed))):
            if not self._is_the_classes(home) and (obstacle := self._obstacle(home)):
                yield obstacle

    @cached_property
    def _offered(self) -> list[HomeLanguage]:
        return home_languages(self._job.say.language)

    def _find(self, listed: str | None) -> HomeLanguage | None:
        spelling = listed or self._job.settings.home_lang
        return find_home_language(spelling, self._offered) if spelling else None

    def _is_the_classes(self, home: HomeLanguage) -> bool:
        return home.is_that_of(self._job.say.language)

    def _why_unprintable(self, home: HomeLanguage) -> Note | None:
        from kit.fonts import shaping

        if home.right_to_left and not shaping.available():
            return Note("terminal.no_bidi", language=_named(home))
        note = home.wording(self._job.say)("homework.families", is_on_the_back=False)
        if self._job.paginator.fonts.missing(plain(note)):
            return Note("sheets.language_without_font", "font", language=_named(home))
        return None

    def _on_lacking(self, spellings: list[str]) -> Message:
        from difflib import get_close_matches

        by_name = {home.called: home for home in map(_named, self._offered)}
        near = {
            name: by_name[name]
            for each in spellings[:MOST_NAMED]
            for name in get_close_matches(each.title(), by_name, 1, 0.8)
        }
        return Message(
            "sheets.no_such_language",
            named=spellings[:MOST_NAMED],
            more=Message("common.and_more") if len(spellings) > MOST_NAMED else None,
            guess=Message("sheets.meant_languages", languages=list(near.values())) if near else None,
            offered=[Message("sheets.language", language=_named(home), code=home.code) for home in self._offered],
        )


def _named(home: HomeLanguage) -> Value:
    return Value("home-lang", home.code, home.names[0] if home.names else home.name)
