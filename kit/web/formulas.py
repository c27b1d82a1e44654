"""What the page says of a formula: how it was read, and the kinds of problem that do not suit it or a skill."""

from collections.abc import Sequence

from kit.engine.arithmetic import faces_text
from kit.materials.wording import language_for, wording_for
from kit.run.register import find_material
from kit.run.request import Request
from kit.run.subjects import game_of
from kit.teaching.dealer import why_left_out
from kit.teaching.levels import LEVELS
from kit.teaching.topic import Topic, kinds_of
from kit.web.asked import Answer, Asked
from kit.web.making import settled


def reading(asked: Asked) -> Answer:
    """In the signs of the page's language. Its `make` is as a class's week spells it."""
    material, game = find_material(asked.get("material", str)), asked.game()
    request = Request.read(material, asked.options(material), find_config=False)
    maths = game.rules_with(request.chosen_rules(game)).maths
    example, with_signs = maths.example, language_for(asked.voice.labels.code, None).signs.put_in
    working, number = str(example), maths.written(example.number)
    return {
        "make": request.formula(game),
        "faces": faces_text(maths.die),
        "formula": with_signs(maths.formula.written),
        "dice": list(example.dice),
        "sentence": with_signs(number if working == number else f"{working} = {number}"),
        "count": len(maths.numbers),
        "lowest": with_signs(maths.written(maths.numbers[0])),
        "highest": with_signs(maths.written(maths.numbers[-1])),
    }


def kinds(asked: Asked) -> Answer:
    """Those that would be refused at the level in view, or at any of a mixed class's."""
    if (material := find_material(asked.get("material", str))).is_by_skill:
        return {"unfit": _lacked_by_skills(Request.read(material, asked.options(material), find_config=False))}
    game, (request, rules) = asked.game(), settled(asked)
    topic, levels = Topic(game, rules, wording_for(game, rules)), _levels(request)
    return {"unfit": [name for name in kinds_of(game) if any(why_left_out(topic.kind(name), n) for n in levels)]}


def _lacked_by_skills(request: Request) -> list[str]:
    from kit.skills.lineups import KINDS, Lineup
    from kit.skills.words import Words

    if not request.skills:
        return []
    game = game_of(request, None)
    rules = request.fitted_rules(game)[0]
    say = wording_for(game, rules)
    topic = Topic(game, rules, say)
    had = [
        {kind for skill in request.skills for kind in Lineup(Words(skill, say), level, topic).kinds}
        for level in _levels(request)
    ]
    return [kind for kind in KINDS if not all(kind in each for each in had)]


def _levels(request: Request) -> Sequence[int]:
    level = request.settings.level
    return [level] if isinstance(level, int) else LEVELS
