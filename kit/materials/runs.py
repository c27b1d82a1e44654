"""Sets out a sheet's problems. Like ones that ask the same thing go in a run, under one instruction."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil
from typing import NamedTuple

from kit.materials.job import Job
from kit.materials.sheets import Sheet, panel, question
from kit.page.answers import answered
from kit.page.blocks import Block, Panel, Panels, Text
from kit.teaching.practice import SUPPORT, AnyKind, Problem

GAP = 2.5


class Numbered(NamedTuple):
    number: int
    kind: AnyKind
    problem: Problem
    question: str


def set_out(job: Job, sheet: Sheet, width: float) -> Iterator[Block]:
    asked = [
        Numbered(n, kind, problem, question(job, kind, problem)) for n, (kind, problem) in enumerate(sheet.problems, 1)
    ]
    level = sheet.recipient.level
    alone: list[Numbered] = []  # Each with its own question. Neighbours share a row.
    instruction = None  # Over the last run. The next may ask the same, of other dice.
    for kind, group in groupby(asked, key=lambda each: each.kind):
        run, model = list(group), sheet.dealer.model(kind, level)
        support = kind.support(job.rules, job.say) if kind.support and level == SUPPORT else ()
        questions = {each.question for each in run} | ({question(job, kind, model)} if model else set())
        shares_one = len(questions) == 1 and len(run) + bool(model) > 1
        if not (shares_one or model or support):
            alone += run
            instruction = None
            continue
        yield from _each_with_its_question(alone, level, width)
        alone = []
        panels = [panel(kind, each.problem, each.number, "" if shares_one else each.question) for each in run]
        if model:
            done = panel(kind, model, None, "" if shares_one else question(job, kind, model))
            panels = [*answered([replace(done, look="tinted")]), *panels]
        if shares_one and run[0].question != instruction:
            yield Text(run[0].question, "subheading")
        instruction = run[0].question if shares_one else None
        yield _in_rows(panels, kind.narrowest_at(level), width)
        yield from support
    yield from _each_with_its_question(alone, level, width)


def _each_with_its_question(asked: Sequence[Numbered], level: int, width: float) -> Iterator[Block]:
    if asked:
        panels = [panel(each.kind, each.problem, each.number, each.question) for each in asked]
        widths = (each.kind.narrowest_at(level) for each in asked if not each.kind.wide)
        yield _in_rows(panels, max(widths, default=width), width)


def _in_rows(panels: Sequence[Panel], narrowest: float, width: float) -> Panels:
    """Of even length: four panels go two and two, and not three and one."""
    most = max(1, int((width + GAP) / (narrowest + GAP)))
    across = ceil(len(panels) / ceil(len(panels) / most))
    return Panels(panels, (width + GAP) / across - GAP - 0.01, GAP)
