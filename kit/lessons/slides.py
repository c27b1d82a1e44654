"""A lesson's slides: the plan on screen."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from kit.lessons.days import Lesson
from kit.lessons.partners import Group
from kit.materials.job import Job
from kit.materials.picture_rules import picture_rules, steps, to_say
from kit.materials.slide import Slide
from kit.page.answers import answered
from kit.page.blocks import Block, Columns, Figure, Fitted, Strip, Text, Together
from kit.page.document import LARGE_PRINT, Section
from kit.page.markup import plain
from kit.page.shapes import Circle, Ink, Line, Pen, Picture, Rect, Shape, Size, solid
from kit.teaching.equipment import PictureRules
from kit.teaching.levels import CORE
from kit.teaching.practice import Problem
from kit.teaching.week import Day

GROUPS_ON_A_SLIDE = 18
PUPILS_ON_A_SLIDE = 36
IN_ONE_COLUMN = 7
NUMBER_WIDTH = 6.0
IN_A_HEADING = 50  # Letters.


class Deck(NamedTuple):
    sections: Sequence[Section]
    parts: Mapping[str, range]  # The numbers of each part's slides.
    stages: Mapping[str, Sequence[str]]  # Each stage's parts.
    answers: Mapping[int, str]  # By the slide that shows each.

    def of(self, stage: str) -> range:
        """The numbers of a stage's slides."""
        first, last = self.stages[stage][0], self.stages[stage][-1]
        return range(self.parts[first].start, self.parts[last].stop)


class Shown(NamedTuple):
    """A slide, and the answer that it reveals."""

    section: Section
    answer: str = ""


def deck_for(lesson: Lesson) -> Deck:
    return _numbered(lesson.job, _stages(lesson.day), _parts(lesson))


def short_deck_for(lesson: Lesson) -> Deck:
    """The day's question, all the rules on one slide, and a question to end on."""
    job, script, rules = lesson.job, lesson.script, picture_rules(lesson.job)
    slides = {
        "launch": _asked(job, script.launch),
        "rules": [Shown(_all_the_rules(job, job.say("short.how_to_play"), rules))],
        "play": [*map(Shown, _tables(lesson))],
        "wrap_up": _asked(job, script.wrap_up) if script.wrap_up else [],
        **{part: [] for part in ("board", "together")},
    }
    return _numbered(job, {**_stages(lesson.day), "warm_up": [], "task": ["together"], "ticket": []}, slides)


def _numbered(job: Job, stages: Mapping[str, Sequence[str]], slides: Mapping[str, Sequence[Shown]]) -> Deck:
    sections, parts, answers, number = [], {}, dict[int, str](), 1
    for part in (part for each in stages.values() for part in each):
        start = number
        for slide, answer in slides[part]:
            sections.append(replace(slide, footer=job.say("lesson.slide_footer", footer=slide.footer, slide=number)))
            answers |= {number: answer} if answer else {}
            number += len(job.paginator.pages(sections[-1]))
        parts[part] = range(start, number)
    return Deck(sections, parts, stages, answers)


def _stages(day: Day) -> dict[str, list[str]]:
    """A question on the game needs its rules first. One on the maths alone comes before them."""
    is_on_the_game = day.rules_in == "launch"
    return {
        "warm_up": ["aim", "warm_up"],
        "launch": ["rules", "launch", "board"] if is_on_the_game else ["launch"],
        "play": ["play"] if is_on_the_game else ["rules", "board", "play"],
        "task": ["together", "task"],
        "wrap_up": ["wrap_up"],
        "ticket": ["ticket"],
    }


def _parts(lesson: Lesson) -> dict[str, Sequence[Shown]]:
    job, day, script = lesson.job, lesson.day, lesson.script
    say, rules, together = job.say, picture_rules(job), _to_work_together(lesson)
    tip = lesson.words("on_the_sheet")
    told: dict[str, Iterable[Section]] = {
        "aim": [_notice(job, lesson.title, lesson.words("can"), *([] if job.skills else [rules.steps[0].figure]))],
        "rules": _new_rules(lesson, rules) if day.has_game else [],
        "board": [_board(job, rules.goal)] if day.has_game else [],
        "play": [*_tables(lesson), _while_playing(lesson, rules)],
        "task": [_notice(job, say("lesson.task_slide"), tip)] if day.minutes.task and not together else [],
        "ticket": [_ticket(lesson)] if day.minutes.ticket and not day.is_watched else [],
    }
    return {
        **{part: [*map(Shown, each)] for part, each in told.items()},
        "warm_up": [each for prompt in script.warm_up for each in _asked(job, prompt)],
        "launch": _asked(job, script.launch),
        "together": _together(job, together, tip) if together else [],
        "wrap_up": _asked(job, script.wrap_up) if script.wrap_up else [],
    }


def _to_work_together(lesson: Lesson) -> Problem | None:
    sheet = min(lesson.handouts.sheets, key=lambda each: abs(each.recipient.level - CORE), default=None)
    return lesson.course.to_work_together(lesson.job, sheet) if sheet else None


def _asked(job: Job, prompt: Problem) -> list[Shown]:
    if job.skills:  # Its answer may hold notes that are for the teacher.
        from kit.materials.worksheet_slides import question_and_answer

        question, reveal = question_and_answer(job, prompt)
    else:
        question, reveal = Slide(job, prompt.question, prompt.draw(), prompt.answer).question_and_reveal()
    return [Shown(question), Shown(reveal, prompt.answer)]


def _together(job: Job, problem: Problem, tip: str) -> list[Shown]:
    """One of the sheet's problems, over the day's tip; and then done, to stay up while pupils work."""
    is_short = len(plain(problem.question)) <= IN_A_HEADING
    heading = job.say("lesson.together", question=problem.question if is_short else "")
    blocks = [*([] if is_short else [Text(problem.question, align="centre")]), *problem.draw()]
    question, done = (Slide(job, heading, each, tip).section() for each in (blocks, answered(blocks)))
    return [Shown(question), Shown(done, problem.answer)]


def _new_rules(lesson: Lesson, rules: PictureRules) -> Iterator[Section]:
    """A slide for each step that yesterday's game did not have."""
    job, before = lesson.job, lesson.rules_yesterday
    known = [words for words, _ in _steps(before)] if before else []
    for number, (words, block) in enumerate(_steps(rules), 1):
        if words not in known:
            yield Slide(job, job.say("lesson.rule", number=number, words=words, new=bool(known)), [block]).section()


def _steps(rules: PictureRules) -> list[tuple[str, Block]]:
    first = [(rules.first.words, Strip(rules.first.items))] if rules.first else []
    return [*first, *rules.steps]


def _ticket(lesson: Lesson) -> Section:
    job, outline = lesson.job, _outline(len(lesson.handouts.tickets[0].problems))
    return _notice(job, job.say("lesson.ticket", watched=False), job.say("lesson.ticket_slide"), Figure(outline, ""))


def _notice(job: Job, heading: str, words: str, *figures: Figure) -> Section:
    return Slide(job, heading, [Text(words, "title", "centre"), *figures]).section()


def _outline(problems: int) -> Picture:
    """A sketch of a ticket."""
    cell, pad = Size(20, 6), 2
    width, height = cell.width + 2 * pad, cell.height * (problems + 1) + 1
    shapes: list[Shape] = [Rect(0, 0, width, height, Pen(Ink.ACCENT, Ink.PAPER, 0.5), 2)]
    shapes.append(Rect(pad, pad, width - 2 * pad, cell.height - 3, solid(Ink.TINT), 1))
    for row in range(problems):
        x, y = pad, cell.height * (row + 1.5)
        shapes += [
            Circle(x + 2.5, y, 1.6, solid(Ink.ACCENT)),
            Line(((x + 6, y), (x + 12, y)), Pen(Ink.FAINT, width=0.8)),
            Rect(x + 14, y - 2, 5, 4, Pen(Ink.SOFT), 1),
        ]
    return Picture(width, height, shapes)


def _board(job: Job, goal: str) -> Section:
    slide = Slide(job, goal, zoom=LARGE_PRINT)
    room = Size(*(each / slide.zoom for each in slide.room))
    return replace(slide, blocks=[job.game.slides.board(job.rules, job.say, room)]).section()


def _tables(lesson: Lesson) -> Iterator[Section]:
    """Slides of who sits at which table. A round is on one slide if it fits, to stay up while pupils find places."""
    job, say = lesson.job, lesson.job.say
    most = min(GROUPS_ON_A_SLIDE, PUPILS_ON_A_SLIDE // lesson.groups.size)
    for number, groups in enumerate(lesson.rounds if lesson.has_rota else (), 1):
        heading = say("lesson.round", round=number) if lesson.day.is_tournament else say("lesson.partners")
        lines = [_table(lesson, table, group) for table, group in enumerate(groups, 1)]
        step = ceil(len(lines) / ceil(len(lines) / most))
        for start in range(0, len(lines), step):
            yield from _on_whole_slides(job, heading, lines[start : start + step])


def _on_whole_slides(job: Job, heading: str, lines: Sequence[Block]) -> Iterator[Section]:
    """One slide of these lines; or, if long names overflow it, slides of each half."""
    slide, half = Slide(job, heading, [_in_columns(lines)]).section(), ceil(len(lines) / 2)
    if len(lines) == 1 or len(job.paginator.pages(slide)) == 1:
        yield slide
    else:
        yield from _on_whole_slides(job, heading, lines[:half])
        yield from _on_whole_slides(job, heading, lines[half:])


def _table(lesson: Lesson, table: int, group: Group) -> Block:
    team = lesson.groups.team_in(group)
    names = [lesson.name_at(place) for place in group if place not in team]
    words = lesson.job.say("lesson.group", names=names, team=list(map(lesson.name_at, team)))
    return Columns([[Text(str(table), "subheading", "right")], [Text(words)]], [NUMBER_WIDTH, 0], 0, centred=True)


def _in_columns(lines: Sequence[Block]) -> Block:
    down = len(lines) if len(lines) <= IN_ONE_COLUMN else ceil(len(lines) / 2)
    cells = [[Together(each, gap=1.2)] for each in (lines[:down], lines[down:]) if each]
    return Columns(cells, [0] * len(cells), narrowest=0)


def _while_playing(lesson: Lesson, rules: PictureRules) -> Section:
    """All the rules at once, or what to do with the dice, to leave on the screen."""
    job = lesson.job
    if not lesson.day.has_game:
        return _notice(job, job.say("lesson.with_the_dice"), lesson.words("with_the_dice"))
    return _all_the_rules(job, job.say("lesson.time_to_play"), rules)


def _all_the_rules(job: Job, heading: str, rules: PictureRules) -> Section:
    """A tall formula leaves no room for the line under them, or even for its own step, which the game sheets have."""

    def slide(shown: PictureRules, under: str) -> Section:
        return Slide(job, heading, [Fitted(lambda room: [steps(shown, room.width)])], under, LARGE_PRINT).section()

    fullest_first = (slide(rules, under) for under in (to_say(job, rules), ""))
    fitting = (each for each in fullest_first if len(job.paginator.pages(each, wanted_again=False)) == 1)
    return next(fitting, None) or slide(rules._replace(first=None), "")
