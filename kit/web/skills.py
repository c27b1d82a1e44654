"""kitgen's own skills, as the page's form offers them."""

from collections.abc import Mapping, Sequence
from functools import cache

from kit.materials.wording import language_for
from kit.skills.library import Library
from kit.skills.search import title_of
from kit.skills.skill import YEARS, Skill
from kit.teaching.game import AnyGame


def listed() -> list[dict[str, object]]:
    return [{"name": each.name, "years": [YEARS[year] for year in each.years]} for each in _skills()]


def first_for(game: AnyGame) -> str:
    """The skill that is in view until she chooses one."""
    return next((each for each in _skills() if each.game == game.name), _skills()[0]).name


@cache
def titles(code: str) -> Mapping[str, str]:
    return {each.name: title_of(each, language_for(code, None)) for each in _skills()}


@cache
def _skills() -> Sequence[Skill]:
    return Library().in_order()
