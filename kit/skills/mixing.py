"""What a worksheet holds, from what a teacher asks for: one skill or several, some kinds, and so many problems."""

from collections.abc import Sequence
from dataclasses import replace

from kit.errors import BadInput, suggestion
from kit.messages import Value
from kit.skills.lineups import GAME, KINDS, Lineup, Slot
from kit.skills.skill import RECEPTION, Skill
from kit.skills.words import Words
from kit.teaching.dealer import why_left_out
from kit.teaching.practice import Kind, Stage
from kit.teaching.topic import Topic

MORE_THAN_A_PAGE = {Stage.NUMERALS: 48, Stage.GAME: 8}
MORE_THAN_A_PAGE_OF_PANELS = 16


def slots_for(skills: Sequence[Words], topic: Topic, kinds: Sequence[str], count: int | None, level: int) -> list[Slot]:
    """With no count there may be more than a page holds, for the page to cut down."""
    lineups = [Lineup(each, level, topic) for each in skills]
    if kinds:
        return _of_kinds(lineups, kinds, count)
    slots = _mixed([each.usual() for each in lineups])
    return stretched(slots, count) if count else slots


def game_kind(topic: Topic, skill: Skill, level: int) -> Kind | None:
    """The first of the game's kinds for worksheets that suits its rules."""
    names = topic.game.data("kinds").get("worksheet", {}).get("youngest" if skill.year == RECEPTION else str(level), ())
    kinds = (replace(kind, skill=skill.name) for kind in map(topic.kind, names))
    return next((kind for kind in kinds if not why_left_out(kind, level)), None)


def _mixed(sheets: Sequence[Sequence[Slot]]) -> list[Slot]:
    """Each skill's opening run, and then each stage with all the skills in it. The game is the first skill's."""
    if len(sheets) == 1:
        return list(sheets[0])
    openings, rest = list[Slot](), list[Slot]()
    for sheet in sheets:
        names = [slot.forms[0].name if slot.forms else GAME for slot in sheet]
        end = next((n for n, name in enumerate(names) if name != names[0]), len(names))
        openings += sheet[:end]
        rest += [slot for slot in sheet[end:] if slot.forms or sheet is sheets[0]]
    return [
        *openings,
        *sorted(
            rest, key=lambda slot: (slot.stage, slot.forms[0].question_key if slot.stage == Stage.NUMERALS else "")
        ),
    ]


def stretched(slots: Sequence[Slot], count: int) -> list[Slot]:
    """So many problems, in the same order and proportions. The one that is shown done stays before its run."""
    places = [n for n, slot in enumerate(slots) if not slot.is_shown_done]
    taken = [places[n * len(places) // count] for n in range(count)]
    examples = [n for n, slot in enumerate(slots) if slot.is_shown_done and n + 1 in taken]
    return [slots[n] for n in sorted([*taken, *examples])]


def _of_kinds(lineups: Sequence[Lineup], kinds: Sequence[str], count: int | None) -> list[Slot]:
    for kind in kinds:
        if kind not in (*KINDS, GAME):
            raise BadInput("skills.no_kind", "kind", name=kind, remedy=suggestion(kind, [*KINDS, GAME], of="kind"))
        if not any(kind in each.kinds for each in lineups):
            its_own = dict.fromkeys(Value("kind", name) for each in lineups for name in each.kinds)
            skills = [Value("skill", each.skill.name) for each in lineups]
            raise BadInput("skills.lacks_kind", "kind", skills=skills, kind=Value("kind", kind), kinds=list(its_own))
    runs = [(each, kind) for kind in kinds for each in (lineups[:1] if kind == GAME else lineups) if kind in each.kinds]
    if count:
        shares = [len(range(n, count, len(runs))) for n in range(len(runs))]
    else:
        stages = (KINDS[kind].stage if kind in KINDS else Stage.GAME for _, kind in runs)
        shares = [max(1, MORE_THAN_A_PAGE.get(stage, MORE_THAN_A_PAGE_OF_PANELS) // len(runs)) for stage in stages]
    return [slot for (lineup, kind), share in zip(runs, shares, strict=True) for slot in lineup.of_kind(kind, share)]
