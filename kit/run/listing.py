"""`kitgen skills`: lists the skills, or finds some."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from kit import limits
from kit.errors import BadInput
from kit.games import find_game
from kit.inputs.settings import SETTINGS, Settings
from kit.materials.wording import language_for
from kit.messages import Note
from kit.run.commands import Command
from kit.run.request import YEAR_OR_GRADE, Request
from kit.skills.library import MOST_SUGGESTED, Library, remedy
from kit.skills.search import Found, by_code, by_words, is_a_code, title_of
from kit.skills.skill import GRADES, YEARS, Skill, year_for
from kit.wording.language import Language

SKILLS = Command("skills", "", takes=["lang", "templates"])
YEAR_IN_WORDS = re.compile(
    r"(?i)\b(?:(?:year|grade|y)\s*[1-6RK]|[1-6](?:st|nd|rd|th)\s+grade|reception|kindergarten)\b(?![.-])"
)


class FoundSkills(list[dict[str, Any]]):
    """Skills, each as `kitgen skills --json` gives it. Where there is none, `nearest` may have some."""

    def __init__(
        self, skills: Iterable[dict[str, Any]], nearest: Iterable[dict[str, Any]] = (), notes: Iterable[Note] = ()
    ) -> None:
        super().__init__(skills)
        self.nearest, self.notes = list(nearest), list(notes)

    def as_json(self) -> dict[str, Any]:
        return {"skills": list(self), "nearest": self.nearest, "notes": list(map(str, self.notes))}


def list_skills(
    words: object, year: object, grade: object, standard: object, lang: object, templates: object
) -> FoundSkills:
    text, code = _typed(words), _typed(standard)
    text, year, grade = _with_year(text, SETTINGS["year"].read(year), SETTINGS["grade"].read(grade))
    return _listed(text, code, year, grade, Request.read(SKILLS, {"lang": lang, "templates": templates}).settings)


def _listed(text: str, code: str, year: str | None, grade: str | None, settings: Settings) -> FoundSkills:
    language, library = language_for(settings.lang, settings.templates), Library(settings.templates)
    everything = library.in_order() if year or grade else sorted(library.in_order(), key=lambda each: each.years[0])
    found = _found(text, code, everything, library.languages(language))

    def suits(skill: Skill) -> bool:
        return YEARS.index(year) in skill.years if year else not grade or GRADES.index(grade) in skill.grades

    def described(skills: Iterable[Skill]) -> list[dict[str, Any]]:
        return [_described(each.in_year(year_for(year, grade)), language) for each in skills]

    if suited := list(filter(suits, found.skills)):
        return FoundSkills(described(suited))
    nearest = (found.skills or sorted(found.nearest, key=suits, reverse=True))[:MOST_SUGGESTED]
    said = remedy([each.name for each in nearest])
    if found.skills or (text and code):
        return FoundSkills([], described(nearest), [Note("skills.none_there", remedy=said)])
    return FoundSkills([], described(nearest), [Note("skills.not_found", words=text or code, remedy=said)])


def _typed(words: object) -> str:
    if not isinstance(words, str | None) or len(words or "") > limits.NAME_LENGTH:
        raise BadInput("skills.not_words", most=limits.NAME_LENGTH)
    return (words or "").strip()


def _with_year(text: str, year: str | None, grade: str | None) -> tuple[str, str | None, str | None]:
    """The words, the year and the grade. Words such as "year 3" stand for that option, where neither is given."""
    if year and grade:
        raise BadInput("skills.year_and_grade", "grade")
    if (named := YEAR_IN_WORDS.search(text)) and not (year or grade):
        read: dict[str, str] = {}
        for name in YEAR_OR_GRADE:
            with suppress(BadInput):
                read[name] = SETTINGS[name].read(named[0])
        year, grade = map(read.get, YEAR_OR_GRADE)
    return " ".join(YEAR_IN_WORDS.sub(" ", text).split()), year, grade


def _found(text: str, code: str, skills: Sequence[Skill], languages: Sequence[Language]) -> Found:
    """Those with all the words and the standard. A code among the words counts as a standard."""
    is_all_one_code = is_a_code(text, skills) and not re.search(r"\s[^\W\d]{4}", text)
    typed = [text] if is_all_one_code else text.split()
    codes = [each for each in typed if is_a_code(each, skills)]
    words = " ".join(each for each in typed if each not in codes)
    found = by_words(words, skills, languages) if words else Found(skills)
    for each in filter(None, [code, *codes]):
        having = by_code(each, found.skills)
        found = (
            having if having.skills or having.nearest else Found([], (found.skills if words else ()) or found.nearest)
        )
    return found


def _described(skill: Skill, language: Language) -> dict[str, Any]:
    return {
        "name": skill.name,
        "title": title_of(skill, language),
        "years": [each or YEARS[each] for each in skill.years],
        "grades": [each or GRADES[each] for each in skill.grades],
        "standards": skill.standards,
        "game": find_game(skill.game).name,
        "rules": skill.rules,
    }
