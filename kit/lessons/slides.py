"""A lesson's slides: the plan on screen."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from math import ceil
from typing import NamedTuple

from kit.lessons.days import Lesson
from kit.lessons.partners import Group
from kit.materials.job import Job
from kit.materials.picture_rules import picture_rules, steps, to_say
from kit.materials.slide import Slide
from kit.page.blocks import Block, Columns, Figure, Fitted, Text, Together
from kit.page.document import LARGE_PRINT, Section
from kit.page.shapes import Circle, Ink, Line, Pen, Picture, Rect, Shape, Size, solid
from kit.teaching.equipment import PictureRules
from kit.teaching.practice import Problem

GROUPS_ON_A_SLIDE = 18
PUPILS_ON_A_SLIDE = 36
IN_ONE_COLUMN = 7
NUMBER_WIDTH = 6.0


class Deck(NamedTuple):
    sections: Sequence[Section]
    numbers: Mapping[str, range]  # Of each stage's slides.


def deck_for(lesson: Lesson) -> Deck:
    job = lesson.job
    say, rules = job.say, picture_rules(job)
    title = say("lesson.title", day=lesson.number, title=lesson.script("title"))
    ticket = Figure(_outline(len(lesson.handouts.tickets[0].problems), 1), "")
    stages: dict[str, Sequence[Section]] = {
        "aim": [_notice(job, title, lesson.script("can"), rules.steps[0].figure)],
        "warm_up": [each for prompt in lesson.script.warm_up for each in _asked(job, prompt)],
        "rules": [
            Slide(job, say("lesson.rule", number=number, words=words), [figure]).section()
            for number, (words, figure) in enumerate(rules.steps, 1)
        ],
        "vote": _asked(job, lesson.script.vote),
        "board": [_board(job, rules.goal)],
        "play": [*_tables(lesson), _while_playing(job, rules)],
        "task": [_notice(job, say("lesson.task_slide"), lesson.script("on_the_sheet"), Figure(_outline(3, 2), ""))],
        "wrap_up": _asked(job, lesson.script.wrap_up),
        "ticket": [_notice(job, say("lesson.ticket"), say("lesson.ticket_slide"), ticket)],
    }
    sections, numbers, first = [], {}, 1
    for stage, slides in stages.items():
        start = first
        for slide in slides:
            sections.append(replace(slide, footer=say("lesson.slide_footer", footer=slide.footer, slide=first)))
            first += len(job.paginator.pages(sections[-1]))
        numbers[stage] = range(start, first)
    return Deck(sections, numbers)


def _asked(job: Job, prompt: Problem) -> list[Section]:
    return Slide(job, prompt.question, prompt.draw(), prompt.answer).question_and_reveal()


def _notice(job: Job, heading: str, words: str, figure: Figure) -> Section:
    return Slide(job, heading, [Text(words, "title", "centre"), figure]).section()


def _outline(down: int, across: int) -> Picture:
    """A sketch of a sheet or a ticket, with its problems in rows and columns."""
    cell, pad = Size(20, 6), 2
    width, height = cell.width * across + 2 * pad, cell.height * (down + 1) + 1
    shapes: list[Shape] = [Rect(0, 0, width, height, Pen(Ink.ACCENT, Ink.PAPER, 0.5), 2)]
    shapes.append(Rect(pad, pad, width - 2 * pad, cell.height - 3, solid(Ink.TINT), 1))
    for row, column in product(range(down), range(across)):
        x, y = pad + column * cell.width, cell.height * (row + 1.5)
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


def _while_playing(job: Job, rules: PictureRules) -> Section:
    """All the rules at once, to leave on the screen."""
    panels = Fitted(lambda room: [steps(rules, room.width)])
    return Slide(job, job.say("lesson.time_to_play"), [panels], to_say(job, rules), LARGE_PRINT).section()
