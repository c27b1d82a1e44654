"""Sets out a sheet's problems. Like ones that ask the same thing stand together, under one instruction."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil
from typing import NamedTuple

from kit.materials.sheets import panel
from kit.page.answers import answered
from kit.page.blocks import Block, Figure, Panel, Panels, Say, Strip, Text
from kit.teaching.dealer import Dealer
from kit.teaching.levels import SUPPORT
from kit.teaching.practice import Problem

GAP = 2.5


class Numbered(NamedTuple):
    number: int
    problem: Problem
    question: str


def set_out(problems: Sequence[Problem], dealer: Dealer, level: int, width: float, say: Say | None) -> Iterator[Block]:
    """`say` replaces the kinds' own wording in questions and reminders, as when it adds a family's language."""

    def question(problem: Problem) -> str:
        return say(problem.kind.words, **problem.facts) if say else problem.question

    yield from _reminders(problems, level, say)
    asked = [Numbered(number, problem, question(problem)) for number, problem in enumerate(problems, 1)]
    alone: list[Numbered] = []  # Each with its own question. Neighbours share a row.
    instruction = None  # Over the last kind's problems. The next may ask the same, of other dice.
    for kind, group in groupby(asked, key=lambda each: each.problem.kind):
        alike, done = list(group), dealer.shown_done(kind, level)
        support = kind.task.support(kind.deal(level)) if kind.task.support and level == SUPPORT else ()
        questions = {each.question for each in alike} | ({question(done)} if done else set())
        shares_one = len(questions) == 1 and len(alike) + bool(done) > 1
        if not (shares_one or done or support):
            alone += alike
            instruction = None
            continue
        yield from _each_with_its_question(alone, level, width)
        alone = []
        panels = [panel(each.problem, each.number, "" if shares_one else each.question) for each in alike]
        if done:
            panels[:0] = answered([replace(panel(done, None, "" if shares_one else question(done)), look="tinted")])
        if shares_one and alike[0].question != instruction:
            yield Text(alike[0].question, "subheading")
        instruction = alike[0].question if shares_one else None
        yield _in_rows(panels, kind.width_at(level), width)
        yield from support
    yield from _each_with_its_question(alone, level, width)


def _reminders(problems: Sequence[Problem], level: int, say: Say | None) -> list[Block]:
    """What these problems need said over them, each thing once. A legend's words stay on the line of its pictures."""
    needed = {reminder: each.kind for each in problems for reminder in each.kind.task.reminders}
    said = (reminder(replace(kind, say=say or kind.say).deal(level)) for reminder, kind in needed.items())
    legends_first = sorted(said, key=len, reverse=True)
    items = [item for reminder in legends_first if not _is_a_formula(reminder) for item in reminder]
    formulas = [Strip(reminder, gap=1.5) for reminder in legends_first if _is_a_formula(reminder)]
    return (
        [Strip(items, gap=1.5), *formulas] if any(isinstance(item, Figure) for item in items) else [*items, *formulas]
    )


def _is_a_formula(reminder: Sequence[Text | Figure]) -> bool:
    """It ends in a picture, so it has a line of its own, or it would run into the next."""
    return bool(reminder) and isinstance(reminder[-1], Figure)


def _each_with_its_question(asked: Sequence[Numbered], level: int, width: float) -> Iterator[Block]:
    if asked:
        kinds = [each.problem.kind for each in asked]
        # A long formula takes a row to itself, so that its neighbours may still share theirs.
        wide = {kind for kind in kinds if kind.is_wide or (kind.task.widest and 2 * kind.width_at(level) + GAP > width)}
        panels = [
            replace(panel(each.problem, each.number, each.question), wide=each.problem.kind in wide) for each in asked
        ]
        yield _in_rows(panels, max((kind.width_at(level) for kind in kinds if kind not in wide), default=width), width)


def _in_rows(panels: Sequence[Panel], narrowest: float, width: float) -> Panels:
    """Sets panels in rows of even length: four go two and two, and not three and one."""
    across = ceil(len(panels) / rows_of(len(panels), narrowest, width))
    return Panels(panels, (width + GAP) / across - GAP - 0.01, GAP)


def rows_of(panels: int, narrowest: float, width: float) -> int:
    return ceil(panels / max(1, int((width + GAP) / (narrowest + GAP))))
