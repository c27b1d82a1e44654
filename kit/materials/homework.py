"""One two-sided sheet to take home, and its key."""

from collections.abc import Sequence
from dataclasses import replace

from kit.engine.dealer import Dealer
from kit.engine.practice import PAPER_ROUND
from kit.materials import example, practice
from kit.materials.choosing import teaching_example
from kit.materials.handouts import Handout, handouts
from kit.materials.job import Job, Printout, check_pages
from kit.materials.practice import Dealt
from kit.page.blocks import Block, PageBreak, Panel, Text
from kit.page.document import Section
from kit.progress import track


def make(job: Job) -> Printout:
    job, label = job.seeded(), job.say("labels.homework")
    wanted = handouts(job)
    if len(wanted) > practice.FEW_PROBLEMS and not job.settings.only:
        check_pages(sum(job.sides(each) for each in sections(job, deal(job, wanted[:1]))) * len(wanted))
    dealt = deal(job, wanted)
    key = practice.key(job, dealt, label)
    return job.printout(label, sections(job, dealt), key, sheets=lambda: practice.as_json(job, dealt))


def deal(job: Job, wanted: Sequence[Handout]) -> list[Dealt]:
    return practice.deal_with(job, Dealer(job.game, job.rules, job.say, [PAPER_ROUND], 1), wanted, "homework")


def sections(job: Job, dealt: Sequence[Dealt]) -> list[Section]:
    # The usual example, whatever the seed: it is the one that the class has seen.
    worked, scenes = teaching_example(replace(job, seed=None))
    shown = [example.panels(job, example.story_of(job, worked, scenes[:n]), scenes[:n]) for n in (2, 1)]
    rules = job.say.prose("rules", {"picture": []})
    return [_section(job.for_pupil(each.handout.large_print), each, rules, shown) for each in track(dealt, "Writing")]


def _section(job: Job, dealt: Dealt, rules: Sequence[Block], shown: Sequence[Sequence[Panel]]) -> Section:
    """`shown` is the example, and then a shorter form of it."""
    say, handout = job.say, dealt.handout
    label = say("practice.label", label=say("labels.homework"), sheet=handout.sheet)

    def sheet(blocks: Sequence[Block]) -> Section:
        return job.handout(blocks, handout.name, handout.sheet, label)

    front = [job.header(label), job.name_and_date(handout.name), Text(say("homework.families")), *rules]
    on_paper: list[Block] = [Text(say("homework.on_paper"), "heading"), practice.panel(job, *dealt.problems[0], None)]
    with_dice = [Text(say("homework.with_dice"), "heading"), *job.pages.home_record(job.rules, say)]
    # In large print, the front and the back take two sides each.
    large = job.settings.large_print
    back: list[Block] = [*on_paper, *([PageBreak()] if large else []), *with_dice]
    heading = Text(say("homework.example"), "heading")
    for panels in shown:
        if len(job.paginator.pages(sheet([*front, heading, *panels]))) <= 1 + large:
            return sheet([*front, heading, *panels, PageBreak(), *back])
    return sheet([*front, PageBreak(), heading, *shown[-1], *back])
