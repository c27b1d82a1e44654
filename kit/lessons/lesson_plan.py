"""A lesson's one-page plan, which a substitute can teach from."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate

from kit.engine.timing import minutes_in_a_lesson
from kit.lessons.days import Lesson
from kit.materials.furniture import teachers_page
from kit.materials.picture_rules import picture_rules
from kit.materials.reprint import how_to_reprint
from kit.page.blocks import Table
from kit.page.document import Section
from kit.teaching.practice import Problem

ROOM_FOR_NAMES = 500  # Characters.
EASY_ZOOM = 0.79  # 9.5 pt. The rules and the slides' questions are added only where they leave type this large.
# The first and last of a stage's slides, where those are not simply under its own name.
SLIDES_OF = {"warm_up": ("aim", "warm_up"), "launch": ("rules", "board")}


def section(lesson: Lesson, slides: Mapping[str, range], paper: Mapping[str, int]) -> Section:
    """The fullest plan that is easy to read. `slides` has each stage's numbers, and `paper` each part's sheets."""
    job = lesson.job.for_the_teacher
    say, rules, levels = job.say, picture_rules(job), Counter(seat.level for seat in lesson.seats)
    codes = {each.recipient.code: each.recipient.level for each in lesson.handouts.sheets}
    facts = {
        **lesson.groups._asdict(),
        "groups": lesson.groups.in_all,
        "aim": lesson.script("aim"),
        "fetch": say("plan.fetch", **job.game.equipment.supplies(job.rules, lesson.groups.in_all)),
        "paper": {"homework": 0, **paper},
        "duplex": job.settings.duplex,
        "same_rules_as": lesson.same_rules_as,
        "day": lesson.number,
        "named": lesson.is_named,
        "large_print": sum(seat.pupil.large_print for seat in lesson.seats),
        "piles": [
            {"level": level, "pupils": levels[level], "codes": [code for code in codes if codes[code] == level]}
            for level in sorted(levels)
        ],
        "goal": rules.goal,
        **_moves(lesson),
    }
    title = say("lesson.title", day=lesson.number, title=lesson.script("title"))
    game_minutes = minutes_in_a_lesson(job.game, job.rules, job.settings.pace, job.settings.minutes)

    def page(steps: Sequence[str], with_questions: bool) -> Section:
        timeline = _timeline(lesson, slides, game_minutes, with_questions)
        prose = say.prose("lesson.plan", {"timeline": [timeline]}, steps=steps, **facts)
        return teachers_page(job, title, [*prose, how_to_reprint(job, "lesson.reprint")])

    def is_easy_to_read(plan: Section) -> bool:
        return len(job.paginator.pages(replace(plan, zoom=EASY_ZOOM * job.paper.zoom, one_page_zooms=()))) == 1

    steps = [step.words for step in rules.steps]
    fullest_first = (page(steps, with_questions) for with_questions in (True, False))
    return next(filter(is_easy_to_read, fullest_first), None) or page([], with_questions=False)


def _moves(lesson: Lesson) -> dict[str, object]:
    """The plan's facts on who changed level, with as many names as there is room for."""
    names = [lesson.name_at(each.place) for each in lesson.moves]
    told = sum(length <= ROOM_FOR_NAMES for length in accumulate(map(len, names)))
    alike: dict[tuple[bool, int], list[str]] = {}
    for move, name in zip(lesson.moves[:told], names, strict=False):
        alike.setdefault((move.is_up, move.after), []).append(name)
    moves = [{"up": up, "level": level, "names": alike[up, level]} for up, level in sorted(alike, reverse=True)]
    return {"moves": moves, "others": len(names) - told, "yesterday": lesson.number - 1}


def _timeline(lesson: Lesson, slides: Mapping[str, range], game_minutes: int, with_questions: bool) -> Table:
    job, minutes = lesson.job, lesson.day.minutes
    say = job.say

    def answers(stage: str, prompts: Sequence[Problem]) -> list[str]:
        reveals = slides[stage][1::2]
        return [
            say(
                "lesson.reveal",
                asked_on=n - 1,
                question=each.question if with_questions else "",
                slide=n,
                answer=each.answer,
            )
            for n, each in zip(reveals, prompts, strict=False)
        ]

    facts: dict[str, dict[str, object]] = {
        "warm_up": {"answers": answers("warm_up", lesson.script.warm_up)},
        "launch": {
            "answers": answers("vote", [lesson.script.vote]),
            "rule_slides": [slides["rules"][0], slides["rules"][-1]],
            "vote_slide": slides["vote"][0],
            "board_slide": slides["board"][0],
            "has_screen": lesson.job.game.has("screen"),
            "known": bool(lesson.same_rules_as),
        },
        "play": {
            "game_minutes": game_minutes,
            "minutes": minutes.play,
            "rounds": len(lesson.rounds),
        },
        "task": {},
        "wrap_up": {"answers": answers("wrap_up", [lesson.script.wrap_up])},
        "ticket": {"homework": job.settings.homework, "named": lesson.is_named},
    }
    rows = [[say(f"lesson.column_{each}") for each in ("when", "slides", "what")]]
    for stage, start, length in zip(minutes._fields, accumulate(minutes, initial=0), minutes, strict=False):
        opening, closing = SLIDES_OF.get(stage, (stage, stage))
        span = say("lesson.span", first=slides[opening][0], last=slides[closing][-1])
        words = "" if stage == "ticket" else lesson.script(stage)
        when = say("lesson.when", stage=say(f"lesson.{stage}"), start=start, end=start + length)
        rows.append([when, span, say(f"lesson.{stage}_row", words=words, **facts[stage])])
    return Table(rows, [2.3, 1.5, 15], align="left")
