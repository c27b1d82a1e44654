"""Exit tickets: three short problems for each pupil, several to a page, and one page of their answers."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from kit.layout.paginator import CARD_MARGIN
from kit.materials import key
from kit.materials.furniture import header, on_a_band, section_of
from kit.materials.job import Job
from kit.materials.recipients import Recipient
from kit.materials.sheets import Sheet, different, panel
from kit.page.answers import answered
from kit.page.blocks import Blank, Block, Columns, Figure, Panel, Panels, Pinned, Poster, Strip, Text, Together
from kit.page.document import Section
from kit.page.markup import escape
from kit.page.shapes import Line, Picture, Size
from kit.pictures import art
from kit.teaching.practice import Problem
from kit.teaching.week import ON_A_TICKET

GAP = 1.5
SPARE = 1.0
BESIDE = 4.0
NARROWEST = 84.0
SCORE_WIDTH = 16.0
ANSWERS_ZOOMS = (0.9, 0.82, 0.75)
ANSWERS_ZOOM = 0.7
NARROWEST_ANSWER = 60.0
WIDE_PICTURE = 80.0  # Its numbers would be too small to read, three to a row.


class Cut(NamedTuple):
    """A way to cut a page into tickets."""

    is_turned: bool
    across: int
    down: int
    is_tight: bool = False  # A short question stands beside its sentence, to save a line.


CUTS = (Cut(False, 2, 2), Cut(False, 2, 2, is_tight=True), Cut(True, 2, 1))


class Room:
    """What a quarter of a page holds."""

    def __init__(self, job: Job) -> None:
        self._job, self._page = job, _blank(job)
        self._size = _size_of_one(job.paginator.room(self._page), CUTS[0])
        head = _head(job, "A00", Blank())
        self._height = self._size.height - self._measured(head) - (GAP + SPARE) * self._page.zoom
        self._heights: dict[Hashable, float] = {}

    def height_of(self, problem: Problem) -> float:
        if (which := (problem.kind.name, problem.identity)) not in self._heights:
            self._heights[which] = self._measured(_panels([problem], is_tight=True))
        return self._heights[which]

    def is_too_wide(self, problem: Problem) -> bool:
        """Whether a picture of it would be shrunk, and its numbers with it."""
        return max(_widths_in(problem.draw()), default=0) * self._page.zoom > self._size.width

    def overflow(self, heights: Sequence[float]) -> float:
        """How much too tall a ticket of problems so high would be."""
        return sum(heights) + GAP * self._page.zoom * (len(heights) - 1) - self._height

    def holds(self, heights: Sequence[float]) -> bool:
        return self.overflow(heights) <= 0

    def _measured(self, block: Block) -> float:
        return self._job.paginator.extent(replace(self._page, blocks=[block]), self._size.width).height


def sections(job: Job, tickets: Sequence[Sheet]) -> list[Section]:
    """The pages of tickets to cut up. Large-print ones come last, and each leaves a slip in its place in the pile."""
    large = [each for each in tickets if each.recipient.large_print]
    usual = _pages(job, tickets) if len(large) < len(tickets) else ()
    return [*usual, *(_pages(job.in_large_print, large) if large else ())]


def _pages(job: Job, tickets: Sequence[Sheet]) -> Iterator[Section]:
    blank = _blank(job)
    for cut in CUTS:
        is_turned, across, down, is_tight = cut
        page = replace(blank, paper=blank.paper.turned() if is_turned else blank.paper)
        whole = job.paginator.room(page)
        size = _size_of_one(whole, cut)
        step = Size(size.width + 2 * CARD_MARGIN, size.height + 2 * CARD_MARGIN)
        if size.width >= NARROWEST * page.zoom and (filled := _filling(job, page, tickets, size, is_tight)):
            made: dict[tuple[Recipient, ...], Section] = {}  # A pile's pages are copies.
            for places in _by_page(len(tickets), across * down):
                pinned = [
                    Pinned(n % across * step.width, n // across * step.height, size.width, filled[place])
                    for n, place in enumerate(places)
                ]
                cuts = Pinned(0, 0, whole.width, [Figure(_cut_lines(whole, across, down), "", exact=True)])
                whose = tuple(tickets[place].recipient for place in places)
                yield made.setdefault(whose, replace(page, blocks=[Poster(whole, [*pinned, cuts])]))
            return
    alone = (each for each in tickets if not _is_elsewhere(job, each))
    yield from (
        replace(blank, blocks=[_head(job, each.recipient.code, _name(job, each)), _panels(each.problems)])
        for each in alone
    )


def _blank(job: Job) -> Section:
    return replace(section_of(job, [], job.say("lesson.tickets")), zoom=job.handout_zoom, one_sided=True)


def _size_of_one(whole: Size, cut: Cut) -> Size:
    margins = 2 * CARD_MARGIN
    return Size((whole.width + margins) / cut.across - margins, (whole.height + margins) / cut.down - margins)


def _is_elsewhere(job: Job, ticket: Sheet) -> bool:
    return ticket.recipient.large_print and not job.settings.large_print


def _by_page(tickets: int, to_a_page: int) -> list[range]:
    """Which tickets each page has. They run down the pile: cut and stacked, they are in the checklist's order."""
    pages = ceil(tickets / to_a_page)
    return [range(page, tickets, pages) for page in range(pages)]


def _filling(job: Job, page: Section, tickets: Sequence[Sheet], size: Size, is_tight: bool) -> list[list[Block]] | None:
    """Each ticket's blocks, stretched to this size. None if any is too tall for it."""

    def height(*blocks: Block) -> float:
        return job.paginator.extent(replace(page, blocks=blocks), size.width).height

    problems = {each.recipient.which: _panels(each.problems, is_tight) for each in different(tickets)}
    needed = {code: height(each) for code, each in problems.items()}
    filled: dict[Recipient, list[Block]] = {}
    usual = height(_head(job, tickets[0].recipient.code, Blank()))
    for ticket in {each.recipient: each for each in tickets}.values():  # Those with no names are copies.
        head = _head(job, ticket.recipient.code, whose := _name(job, ticket))
        if whose.filled and height(head) > usual + 1:  # A long name goes in smaller type.
            head = _head(job, ticket.recipient.code, Text(whose.filled, "subheading"))
        room = size.height - height(head) - GAP * page.zoom
        if needed[ticket.recipient.which] > room:
            return None
        stretched = replace(problems[ticket.recipient.which], height=room / page.zoom)
        body = Text(job.say("lesson.large_ticket"), "soft") if _is_elsewhere(job, ticket) else stretched
        filled[ticket.recipient] = [head, body]
    return [filled[each.recipient] for each in tickets]


def _name(job: Job, ticket: Sheet) -> Blank:
    name = escape(job.printable(ticket.recipient.name))
    return Blank("", name) if name else Blank(job.say("common.name"))


def _head(job: Job, code: str, whose: Block) -> Together:
    say = job.say
    label = say("lesson.ticket_label", day=job.settings.day, sheet=code)
    title = Strip([Text(say("lesson.ticket", watched=False), "heading"), Text(label, "soft")], gap=3)
    score = Text(say("lesson.out_of", problems=ON_A_TICKET), "soft", "right")
    heading = on_a_band(job, [title])
    return Together([heading, Columns([[whose], [score]], [0, SCORE_WIDTH], narrowest=0, centred=True)], gap=0)


def _panels(problems: Sequence[Problem], is_tight: bool = False) -> Panels:
    panels = [panel(each, number, each.question) for number, each in enumerate(problems, 1)]
    panels = [*map(_on_one_line, panels)] if is_tight else panels
    return Panels([replace(each, look="rule", wide=True) for each in panels], gap=GAP)


def _on_one_line(problem: Panel) -> Panel:
    """A question and its one figure, side by side if there is room."""
    match problem.blocks:
        case [Text() as question, Strip([Figure() as figure])]:
            return replace(problem, blocks=[Strip([question, figure], BESIDE)])
    return problem


def _cut_lines(whole: Size, across: int, down: int) -> Picture:
    width, height = whole
    upright = [Line(((width * n / across, 0), (width * n / across, height)), art.CUT) for n in range(1, across)]
    level = [Line(((0, height * n / down), (width, height * n / down)), art.CUT) for n in range(1, down)]
    return Picture(width, height, [*upright, *level])


def answers_section(job: Job, tickets: Sequence[Sheet], advice: Sequence[Block]) -> Section:
    """Each problem answered, over what a likely wrong answer means and what to do about it."""
    label = job.say("lesson.ticket_answers", day=job.settings.day)
    blocks: list[Block] = [header(job, label)]
    for ticket in sorted(different(tickets), key=lambda each: each.recipient.level):
        panels: list[Panel] = []
        for number, problem in enumerate(ticket.problems, 1):
            (done,) = answered([panel(problem, number, problem.question)])
            words = [Text(problem.for_pupils or problem.answer, "answer"), Text(problem.slip)]
            panels.append(replace(done, blocks=[*done.blocks, *words], wide=False))
        widest = max((width for each in ticket.problems for width in _widths_in(each.draw())), default=0)
        narrowest = widest if widest > WIDE_PICTURE else NARROWEST_ANSWER
        blocks += [Text(key.heading(job, ticket), "heading"), Panels(panels, narrowest, gap=2)]
    page = section_of(job, [*blocks, *advice], label)
    return replace(page, zoom=ANSWERS_ZOOM, one_page_zooms=[each * job.paper.zoom for each in ANSWERS_ZOOMS])


def _widths_in(blocks: Sequence[Block]) -> Iterator[float]:
    for block in blocks:
        if isinstance(block, Strip):
            yield from _widths_in(block.items)
        elif isinstance(block, Figure):
            yield block.picture.width


def to_watch_section(job: Job, tickets: Sequence[Sheet], advice: Sequence[Block]) -> Section:
    """In place of tickets for children who cannot yet read: one thing to ask at each level, and what to look for."""
    label = job.say("lesson.to_watch", day=job.settings.day)
    blocks: list[Block] = [header(job, label), Text(job.say("lesson.how_to_watch"))]
    for ticket in sorted(different(tickets), key=lambda each: each.recipient.level):
        (problem,) = ticket.problems
        words: list[Block] = [Text(problem.to_watch), Text(problem.answer, "answer"), Text(problem.slip)]
        shown = answered([panel(problem, None, problem.question)])
        blocks += [Text(key.heading(job, ticket), "heading"), Columns([shown, words], [0, 0])]
    page = section_of(job, [*blocks, *advice], label)
    return replace(page, zoom=ANSWERS_ZOOM, one_page_zooms=[each * job.paper.zoom for each in (1, *ANSWERS_ZOOMS)])
