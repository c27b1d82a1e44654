"""kitgen's own skills, as the page's form offers them."""

from collections.abc import Mapping, Sequence
from functools import cache

from kit.lessons.skills_script import SHARED
from kit.materials.wording import language_for
from kit.page.markup import plain
from kit.skills.library import Library
from kit.skills.search import title_of
from kit.skills.skill import YEARS, Skill
from kit.skills.words import Words
from kit.teaching.game import AnyGame
from kit.teaching.levels import DAYS
from kit.wording.language import Wording


def listed() -> list[dict[str, object]]:
    return [
        {
            "name": each.name,
            "years": [YEARS[year] for year in each.years],
            "game": each.game,
            "has_formula": "make" in each.rules,
        }
        for each in _skills()
    ]


def first_for(game: AnyGame) -> str:
    """The skill that a worksheet is on until she chooses one."""
    return next((each for each in _skills() if each.game == game.name), _skills()[0]).name


@cache
def titles(code: str) -> Mapping[str, str]:
    return {each.name: title_of(each, language_for(code, None)) for each in _skills()}


def days(code: str) -> dict[str, dict[str, list[str]]]:
    """The titles of each skill's five days, by year. Its first year is "", and stands for any that has the same."""

    def by_year(skill: Skill) -> dict[str, list[str]]:
        found = {YEARS[year]: _days_of(skill.in_year(year), code) for year in skill.years}
        first = found[YEARS[skill.years[0]]]
        return {"": first} | {year: each for year, each in found.items() if each != first}

    return {each.name: by_year(each) for each in _skills()}


def _days_of(skill: Skill, code: str) -> list[str]:
    words = Words(skill, Wording(language_for(code, None), "", {}))
    keys = (words.key(block := f"day_{number}_title") or f"{SHARED}.{block}" for number in DAYS)
    return [plain(words.say(key, **{**skill.facts, "year": skill.year})) for key in keys]


@cache
def _skills() -> Sequence[Skill]:
    return Library().in_order()
