"""Practice sheets, and their key."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from kit import limits
from kit.engine.dealer import Dealer, Sheet
from kit.engine.practice import Kind, Problem, practice_of
from kit.errors import BadInput
from kit.materials.choosing import player_names
from kit.materials.handouts import Handout, handouts, only
from kit.materials.job import Job, Printout, check_pages
from kit.page.blocks import Block, Figure, Items, Panel, Panels, Strip, Text, Together, words_in
from kit.page.document import Section
from kit.page.markup import plain
from kit.progress import track

KEY_TYPE = 9.5 / 12
LARGEST_KEY_TYPE = 1.25
KEY_PROBLEMS_IN_A_SECTION = 3_000
KEY_PROBLEMS_ON_A_PAGE = 60  # At most.
FEW_PROBLEMS = 500  # So few come nowhere near the limit on pages.


class Dealt(NamedTuple):
    handout: Handout
    problems: Sheet


def make(job: Job) -> Printout:
    job = job.seeded()
    dealt = deal(job, handouts(job))
    label = job.say("labels.practice")
    return job.printout(label, sections(job, dealt), key(job, dealt, label), sheets=lambda: as_json(job, dealt))


def deal(job: Job, wanted: Sequence[Handout], copies: int = 1, other_pages: int = 0) -> list[Dealt]:
    """A run may print each sheet more than once, and other pages too. All count towards its limit."""
    dealer = Dealer(job.game, job.rules, job.say, job.settings.kind, job.settings.count)
    problems = len(wanted) * dealer.count
    if problems > limits.PROBLEMS:
        raise BadInput(f"That is {problems:,} problems, over the limit of {limits.PROBLEMS:,}. Lower --count.")
    if problems > FEW_PROBLEMS and not job.settings.only:
        check_pages(copies * _likely_pages(job, dealer, wanted) + problems // KEY_PROBLEMS_ON_A_PAGE + other_pages)
    return deal_with(job, dealer, wanted, "practice")


def deal_with(job: Job, dealer: Dealer, wanted: Sequence[Handout], purpose: str) -> list[Dealt]:
    chosen = only(job, wanted)
    for level, sheets in Counter(handout.level for handout in wanted).items():
        dealer.check_enough(level, sheets)
    # In an order of their own, so that a pupil's place in the list cannot matter.
    in_order = track(sorted(wanted, key=lambda handout: handout.key), "Choosing problems")
    sheets_by_key = {each.key: dealer.deal(each.level, f"{purpose}/{job.seed}/{each.key}") for each in in_order}
    return [Dealt(handout, sheets_by_key[handout.key]) for handout in chosen]


def sections(job: Job, dealt: Sequence[Dealt]) -> list[Section]:
    instructions = practice_of(job.game).instructions(job.rules, job.say)
    return [_section(job.for_pupil(each.handout.large_print), each, instructions) for each in track(dealt, "Writing")]


def panel(job: Job, kind: Kind, problem: Problem, number: int | None) -> Panel:
    centred = [replace(each, align="centre") if isinstance(each, Figure | Strip) else each for each in problem.blocks]
    return Panel([Text(job.say(kind.key, **problem.facts)), *centred], number, wide=kind.wide)


def key(job: Job, dealt: Sequence[Dealt], label: str) -> list[Section]:
    """In one section for a class. A school's is in several, since a section is laid out all at once."""
    label, few = job.say("common.key_of", label=label), len(dealt) < 4
    answers = [_answers(job, each) for each in track(dealt, "Writing the key")]
    if len(dealt) == len(dealt[0].problems) == 1:  # A lone answer has room for its question.
        answers.insert(0, panel(job, *dealt[0].problems[0], None))
    step = KEY_PROBLEMS_IN_A_SECTION // len(dealt[0].problems)
    layout = {"zoom": KEY_TYPE, "most_zoom": LARGEST_KEY_TYPE if few else 0, "columns": 1 if few else 2}
    return [
        job.section([job.header(label), *answers[n : n + step]], label, **layout) for n in range(0, len(dealt), step)
    ]


def _answers(job: Job, dealt: Dealt) -> Block:
    who = dealt.handout
    heading = job.say("practice.key_heading", name=job.printable(who.name), sheet=who.sheet, level=who.level)
    return Together([Text(heading, "heading"), Items([_answer(job, *each) for each in dealt.problems], numbered=True)])


def as_json(job: Job, dealt: Sequence[Dealt]) -> list[dict[str, Any]]:
    names = player_names(job, job.rules.players)

    def problem_json(kind: Kind, problem: Problem) -> dict[str, Any]:
        return {
            "kind": kind.name,
            "question": plain(job.say(kind.key, **problem.facts)),
            "shows": [plain(words) for words in words_in(problem.blocks) if words],
            "answer": plain(_answer(job, kind, problem)),
            "example": problem.example(job.game, job.rules, names).as_data(),
        }

    return [
        {"pupil": who.name, "sheet": who.sheet, "level": who.level, "problems": [problem_json(*p) for p in problems]}
        for who, problems in dealt
    ]


def _answer(job: Job, kind: Kind, problem: Problem) -> str:
    return job.say(f"{kind.key}_answer", **problem.facts)


def _section(job: Job, dealt: Dealt, instructions: Sequence[Block]) -> Section:
    name, say = dealt.handout.name, job.say
    label = say("practice.label", label=say("labels.practice"), sheet=dealt.handout.sheet)
    panels = Panels([panel(job, kind, problem, n) for n, (kind, problem) in enumerate(dealt.problems, 1)])
    blocks = [job.header(label), job.name_and_date(name), *instructions, panels]
    return job.handout(blocks, name, dealt.handout.sheet, label)


def _likely_pages(job: Job, dealer: Dealer, wanted: Sequence[Handout]) -> int:
    """From one trial sheet of each sort."""
    instructions, pages = practice_of(job.game).instructions(job.rules, job.say), 0
    for (level, large), sheets in Counter((each.level, each.large_print) for each in wanted).items():
        trial = Dealt(Handout(None, "1", "", level, large), dealer.sample(level, Random(0)))
        pages += sheets * job.sides(_section(job.for_pupil(large), trial, instructions))
    return pages
