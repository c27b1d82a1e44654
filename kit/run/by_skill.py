"""A request's skills, and their rules in a game. The skills themselves load only when one is named."""

from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any

from kit.engine.arithmetic import WithArithmetic
from kit.engine.options import Usual
from kit.engine.rules import AnyRules
from kit.errors import BadInput, within
from kit.games import find_game, known_game
from kit.inputs.settings import GRADES, YEARS, Settings
from kit.messages import Note, Value
from kit.run.commands import Command
from kit.teaching.game import AnyGame

if TYPE_CHECKING:
    from kit.skills.skill import Skill

FORMULA = ("make", *WithArithmetic.only_with_a_formula)


def named(settings: Settings, command: Command) -> "list[Skill]":
    """Each in the year that is asked for."""
    if not (names := settings.skill):
        return []
    from kit.skills.library import Library
    from kit.skills.skill import year_for

    library = Library(settings.templates)
    if command.is_by_skill and not library.has(names[0]) and (game := known_game(names[0])):
        raise BadInput("skills.is_a_game", "skill", title=_title(game), game=game.name)
    found = library.find_all(names)
    if len(found) > 1 and not command.is_by_skill:
        raise BadInput("skills.only_one", "skill", skills=[Value("skill", each.name) for each in found])
    return [each.in_year(year_for(settings.year, settings.grade)) for each in found]


def on_the_year(skills: "Sequence[Skill]", settings: Settings) -> Iterator[Note]:
    """A note on each skill that is not for the year, or the grade, that is asked for."""
    for skill in skills:
        if skill.asked_year in (None, *skill.years):
            continue
        name, grades = Value("skill", skill.name), [GRADES.choices[each] for each in skill.grades]
        if settings.year:
            asked, nearest = (_year(each) for each in (settings.year, YEARS.choices[skill.year]))
            yield Note("skills.other_year", "year", skill=name, asked=asked, nearest=nearest)
        elif settings.grade not in grades:
            yield Note("skills.other_grade", "grade", skill=name, asked=settings.grade, grades=grades)


def rules_under(skill: "Skill", game: AnyGame, hers: Mapping[str, Any], without: Set[str]) -> dict[str, Any]:
    """Her rules over the skill's. One of the skill's that cannot stand beside hers gives way."""
    its_own = {name: value for name, value in _in_game(skill, game).items() if name not in without}
    keeps_the_formula = hers.get("make", its_own.get("make")) == its_own.get("make")
    may_give_way = its_own.keys() - hers.keys() - set(FORMULA if keeps_the_formula else ())
    rules = {**its_own, **hers}
    while hers and (at_fault := _at_fault(game, rules)) in may_give_way & rules.keys():
        del rules[at_fault]
    return rules


def changes_to(skill: "Skill", game: AnyGame, rules: AnyRules) -> dict[str, Any]:
    """The rules that a command must be given beside the skill, to play by these."""
    its_own, changes = _in_game(skill, game), rules.changes()
    values = {name: getattr(rules, each.attribute) for name, each in rules.options().items()}
    return {
        name: value
        for name, value in values.items()
        if value is not None and not isinstance(value, Usual)
        if (value != its_own[name] if name in its_own else name in changes)
    }


def named_in_errors(skills: "Sequence[Skill]", game: AnyGame) -> AbstractContextManager[None]:
    """Adds the game to any bad input in the block, and the skill's own game too if that is another."""
    if not skills or (own := find_game(skills[0].game)) is game:
        return within("place.game", game=game.title)
    return within("skills.in_another_game", skill=Value("skill", skills[0].name), game=_title(game), own=_title(own))


def _in_game(skill: "Skill", game: AnyGame) -> dict[str, Any]:
    """All its rules in its own game, and just its formula in another."""
    own, options = find_game(skill.game), game.rules.options()
    if own is not game and not ("make" in skill.rules and "make" in options):
        raise BadInput(
            "skills.only_its_game", "skill", skill=Value("skill", skill.name), game=_title(game), own=_title(own)
        )
    return {name: options[name].read(value) for name, value in skill.rules.items() if own is game or name in FORMULA}


def _at_fault(game: AnyGame, rules: Mapping[str, Any]) -> str:
    """The name of the rule that the game refuses, if it refuses one."""
    try:
        game.rules_with(rules)
    except BadInput as error:
        return error.option or ""
    return ""


def _year(year: str) -> Value:
    return Value("year", year, YEARS.labels[year])


def _title(game: AnyGame) -> Value:
    return Value("game", game.name, game.title)
