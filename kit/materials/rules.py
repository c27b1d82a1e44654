"""Rule cards, for exactly the rules chosen: in full, or in pictures."""

from collections.abc import Sequence
from dataclasses import replace

from kit.materials.furniture import band, section_of
from kit.materials.job import Job
from kit.materials.picture_rules import picture_card
from kit.materials.printout import Printout, printout
from kit.page.blocks import Block
from kit.page.document import Section

LARGEST_ZOOM = 1.5  # Over a pupil's least.
LARGEST_ON_BIG_PAPER = 2.54


def make(job: Job) -> Printout:
    return printout(job, job.say("labels.rules"), [section(job)])


def section(job: Job) -> Section:
    card = picture_card(job) if job.settings.pictures else _full_card(job)
    return replace(card, cards=job.settings.per_page or 1)


def in_full(job: Job) -> Sequence[Block]:
    return job.say.prose("rules", {"picture": job.game.equipment.illustration(job.rules, job.say)})


def _full_card(job: Job) -> Section:
    label = job.say("labels.rules")
    growth = LARGEST_ON_BIG_PAPER if job.paper.zoom > 1 else LARGEST_ZOOM
    card = section_of(job, [band(job, label), *in_full(job)], label)
    return replace(card, most_zoom=card.zoom * growth)
