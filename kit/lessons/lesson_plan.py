"""A lesson's one-page plan, which can be taught from at a glance: what to do and say, beside the answers."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from markupsafe import Markup

from kit.engine.timing import minutes_in_a_lesson
from kit.lessons.days import Lesson
from kit.lessons.slides import Deck
from kit.materials.furniture import teachers_page
from kit.materials.job import Job
from kit.materials.reprint import as_a_footnote
from kit.page.blocks import Table
from kit.page.document import Section
from kit.teaching.levels import AGE_STARTING_RECEPTION

ROOM_FOR_NAMES = 500  # Characters.
COLUMNS = {"when": 3.1, "what": 10, "answers": 5.9}  # And their shares of the width.


def section(lesson: Lesson, deck: Deck, paper: Mapping[str, int]) -> Section:
    """`paper` has each part's sheets."""
    job = lesson.job.for_the_teacher
    facts = {
        **lesson.groups._asdict(),
        "groups": lesson.groups.in_all,
        "aim": lesson.words("aim"),
        "suits": who_it_suits(lesson),
        "fetch": what_a_group_needs(job, [lesson]),
        "paper": {"homework": 0, **paper},
        "duplex": job.settings.duplex,
        "same_rules_as": lesson.same_rules_as,
        "day": lesson.number,
        "named": lesson.is_named,
        "has_tickets": not lesson.day.is_watched,
        "large_print": sum(seat.pupil.large_print for seat in lesson.seats),
        "piles": _piles(lesson),
        **_moves(lesson),
    }
    prose = job.say.prose("lesson.plan", {"timeline": [timeline(lesson, deck)]}, **facts)
    return teachers_page(job, lesson.title, [*prose, as_a_footnote(job, "lesson.reprint")])


def who_it_suits(lesson: Lesson) -> str:
    """Its ages and standards."""
    years, standards = lesson.course.years, lesson.course.standards
    if not years:
        return ""
    youngest, oldest = AGE_STARTING_RECEPTION + min(years), AGE_STARTING_RECEPTION + max(years) + 1
    return lesson.job.say("lesson.suits", years=years, youngest=youngest, oldest=oldest, standards=standards)


def what_a_group_needs(job: Job, lessons: Sequence[Lesson], *, only_to_play: bool = False) -> str:
    """For all these days: their own things, unless only the game's are wanted, and those as it is last played."""
    last, own = lessons[-1].job, dict.fromkeys(filter(None, (each.words("fetch") for each in lessons)))
    supplies = last.game.equipment.supplies(last.rules, 1)
    dice = last.say("plan.dice", count=supplies["dice"])
    game = last.say("plan.for_a_group", its_dice=dice, **supplies) if lessons[-1].day.has_game else dice
    return job.say("lesson.fetch", size=lessons[0].groups.size, own=[] if only_to_play else [*own], game=game)


def _piles(lesson: Lesson) -> list[dict[str, object]]:
    codes = {each.recipient.code: each.recipient.level for each in lesson.handouts.sheets}
    levels = Counter(each.recipient.level for each in lesson.handouts.sheets)
    return [
        {"level": level, "pupils": levels[level], "codes": [code for code in codes if codes[code] == level]}
        for level in sorted(levels)
    ]


def _moves(lesson: Lesson) -> dict[str, object]:
    """The plan's facts on who changed level, with as many names as there is room for."""
    names = [lesson.name_at(each.place) for each in lesson.moves]
    told = sum(length <= ROOM_FOR_NAMES for length in accumulate(map(len, names)))
    alike: dict[tuple[bool, int], list[str]] = {}
    for move, name in zip(lesson.moves[:told], names, strict=False):
        alike.setdefault((move.is_up, move.after), []).append(name)
    moves = [{"up": up, "level": level, "names": alike[up, level]} for up, level in sorted(alike, reverse=True)]
    return {"moves": moves, "others": len(names) - told, "yesterday": lesson.number - 1}


def timeline(lesson: Lesson, deck: Deck) -> Table:
    """A row for each stage that takes any time."""
    say, minutes, facts = lesson.job.say, lesson.day.minutes, _facts_by_stage(lesson, deck)
    rows: list[list[str]] = [[say(f"lesson.column_{each}") for each in COLUMNS]]
    for stage, start, length in zip(minutes._fields, accumulate(minutes, initial=0), minutes, strict=False):
        if not length:
            continue
        name = say(f"lesson.{stage}", watched=lesson.day.is_watched)
        when = say("lesson.when", stage=name, start=start, end=start + length, slides=_span(lesson, deck.of(stage)))
        what = say(f"lesson.{stage}_row", words=lesson.words(stage), **facts.get(stage, {}))
        rows.append([when, what, "<br>".join(filter(None, _answers(lesson, deck, stage)))])
    return Table(rows, [*COLUMNS.values()], align="left")


def _answers(lesson: Lesson, deck: Deck, stage: str) -> Iterator[str]:
    """Those of the stage's slides, and then what to listen for."""
    for number, answer in deck.answers.items():
        if number in deck.of(stage):
            yield lesson.job.say("lesson.reveal", slide=number, answer=Markup(answer))
    yield lesson.words(f"{stage}_answer")


def _facts_by_stage(lesson: Lesson, deck: Deck) -> dict[str, dict[str, object]]:
    job, day = lesson.job, lesson.day
    rule_slides, board = (_span(lesson, deck.parts[each]) for each in ("rules", "board"))
    is_first = job.settings.short or lesson.rules_yesterday is None
    rules = rule_slides and job.say("lesson.read_the_rules", slides=rule_slides, first=is_first)
    turn = rules and board and job.say("lesson.play_a_turn", slide=board, has_screen=job.game.has("screen"))
    game = {stage: {"rules_first": "", "a_turn": ""} for stage in ("launch", "play")}
    game[day.rules_in] = {"rules_first": rules, "a_turn": turn}
    return {
        "launch": {**game["launch"]},
        "play": {**game["play"], **_on_the_time(lesson)},
        "task": {"together": _span(lesson, deck.parts["together"][:1]), "watched": day.is_watched},
        "ticket": {"homework": job.settings.homework, "named": lesson.is_named, "watched": day.is_watched},
    }


def _on_the_time(lesson: Lesson) -> dict[str, object]:
    job, day = lesson.job, lesson.day
    pace, minutes = job.settings.pace, job.settings.minutes
    return {
        "has_game": day.has_game,
        "game_minutes": minutes_in_a_lesson(job.game, job.rules, pace, minutes) if day.has_game else 0,
        "minutes": day.minutes_for_a_game,
        "half": day.minutes_for_a_game / 2,
        "rounds": len(lesson.rounds),
        "out_of_time": lesson.out_of_time,
    }


def _span(lesson: Lesson, slides: range) -> str:
    return lesson.job.say("lesson.span", first=slides[0], last=slides[-1]) if slides else ""
