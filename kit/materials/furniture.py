"""What is the same on every material's pages: the title, the name line, the ruler, the paper and the footer."""

from collections.abc import Sequence
from dataclasses import replace

from kit.materials.job import Job
from kit.page.blocks import Banner, Blank, Block, Columns, Figure, Strip, Text, Together
from kit.page.document import Section
from kit.page.markup import escape
from kit.page.shapes import Line, Pen, Picture

LONG_TITLE = 60  # Characters. A longer one is set smaller, to leave room for the page.
TEACHER_ZOOM = 10.5 / 12
TEACHERS_ZOOMS = (1.0, 0.92, 0.85, 0.79, 0.75, 0.71)


def header(job: Job, label: str) -> Together:
    """The top of a teacher's page: the title over a line."""
    return Together([title_line(job, label)], ruled=True)


def band(job: Job, label: str, line: str = "", beside: Sequence[Text | Figure] = ()) -> Block:
    """The top of a pupil's page: the title, and perhaps a line under it, on a strip of the game's world."""
    return on_a_band(job, [title_line(job, label, beside), *([Text(line)] if line else [])])


def on_a_band(job: Job, blocks: Sequence[Block]) -> Block:
    """Sets the blocks on a strip of the game's world, or with --plain over a line."""
    if job.settings.plain:
        return Together(blocks, ruled=True)
    return Banner(blocks, job.game.band.draw)


def title_line(job: Job, label: str, beside: Sequence[Text | Figure] = ()) -> Strip:
    title = Text(job.title, "long title" if len(job.title) > LONG_TITLE else "title")
    return Strip([title, Text(label, "soft"), *beside], gap=2.5 if beside else 5)


def name_and_date(job: Job, name: str | None = None) -> Block:
    who = Blank(job.say("common.name"), escape(job.printable(name)))
    return Columns([[who], [Blank(job.say("common.date"))]], [0, 45], narrowest=40)


def name_again(job: Job, name: str | None = None) -> Block:
    """The pupil's name, or a line for it, to head a handout's later pages in case they come apart."""
    printed = job.printable(name)
    return Text(escape(printed), "subheading") if printed else Blank(job.say("common.name"))


def ruler(job: Job) -> Strip:
    """A line of 5 cm or 2 inches, for checking that the printer did not scale the page."""
    unit, units = (25.4, 2) if job.paper.is_in_inches else (10, 5)
    pen, height = Pen(width=0.25), 3.5
    ticks = [Line(((n * unit / 2, height / 2 * (n % 2)), (n * unit / 2, height)), pen) for n in range(2 * units + 1)]
    picture = Picture(unit * units, height, [Line(((0, height), (unit * units, height)), pen), *ticks])
    words = job.say("labels.ruler", inches=job.paper.is_in_inches)
    return Strip([Figure(picture, job.say("labels.ruler_alt"), exact=True), Text(words, "soft")])


def section_of(job: Job, blocks: Sequence[Block], label: str = "", footer: str = "") -> Section:
    """A section on the job's paper, in a pupil's type. It has the job's footer, unless it is given another."""
    zoom, italics = job.pupil_zoom, not job.settings.large_print
    return Section(
        blocks,
        job.paper.size,
        footer or job.footer,
        bookmark=label,
        zoom=zoom,
        italics=italics,
        plain=job.settings.plain,
    )


def teachers_page(job: Job, label: str, blocks: Sequence[Block]) -> Section:
    """A page under the teacher's header, in the largest type that keeps it to one side."""
    page = section_of(job, [header(job, label), *blocks], label)
    zooms = [each * job.paper.zoom for each in TEACHERS_ZOOMS]
    return replace(page, zoom=TEACHER_ZOOM * job.paper.zoom, one_page_zooms=zooms)


def handout(job: Job, blocks: Sequence[Block], name: str | None, code: str, label: str, footer: str = "") -> Section:
    """One pupil's pages. The footer has the sheet's code, in case they come apart."""
    footer = footer or job.say("practice.footer", footer=job.footer, sheet=code)
    section = section_of(job, blocks, escape(name) if name else label, footer)
    return replace(section, zoom=job.handout_zoom, running_head=name_again(job, name))
