"""A worksheet's pages: their look for each age, and how much they hold."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from kit.materials.furniture import handout, name_and_date
from kit.materials.job import Job
from kit.materials.sheets import Sheet
from kit.materials.worksheet_rows import Entry, Group, groups_of, set_out, to_leave_off
from kit.page.blocks import Banner, Block, Fitted, Text, Together
from kit.page.document import Section
from kit.pictures import pattern
from kit.skills.dealer import Chosen, Plan
from kit.skills.skill import RECEPTION
from kit.skills.words import Words
from kit.teaching.levels import SUPPORT
from kit.version import VERSION

# The sizes of type that each year may have, in points, from the largest. Reception's makes a box 15 mm high.
TYPE_SIZES = {RECEPTION: (18,), 1: (16, 15, 14, 13), 2: (15, 14, 13, 12)}
LATER_TYPE_SIZES = (14, 13, 12)
OLDER_FROM_YEAR = 5
SPARE = 4.0  # Millimetres that a trial sheet must leave, since another's words may take a line more.
MOST_IN_RECEPTION, MOST_PROBLEMS = 8, 25
LONG_TITLE = 36
LARGE_PRINT_PAGES = 2


class Pages:
    def __init__(self, job: Job, words: Sequence[Words]) -> None:
        self.job, self.words = job, words
        self.year = min(skill.year for skill in job.skills)
        self._sizes = [size / 12 * job.paper.zoom for size in TYPE_SIZES.get(self.year, LATER_TYPE_SIZES)]
        self._zooms: dict[int, Sequence[float]] = {}
        self._examples: dict[int, list[Entry]] = {}
        self.keeps_all = bool(job.settings.count)  # However many pages that takes.
        self._heading = self._band()

    @property
    def label(self) -> str:
        return self.job.say("worksheet.label")

    def fitted(self, level: int, plan: Plan) -> Plan:
        """The plan less what a page cannot hold, unless the teacher gave a count. It also settles the size of type."""
        numbers, examples = count(1), map(self._example, plan.examples)
        entries = [
            next(examples) if slot.is_shown_done else Entry(each, each.question, next(numbers))
            for slot, each in zip(plan.slots, plan.trial(), strict=True)
        ]
        entries = [each._replace(run=slot.run) for slot, each in zip(plan.slots, entries, strict=True)]
        # A page of named kinds has as many as fit in the largest type, and any other keeps what it can.
        zoom, ordinary = self._sizes[0 if self.job.settings.kind else -1], self.job.for_the_teacher
        if self.keeps_all:
            kept = entries
        elif len(self.words) > 1 and not self.job.settings.kind:
            kept = self._built_up(ordinary, entries, zoom, level)
        else:
            kept = self._cut_down(ordinary, entries, zoom, 1, SPARE)
        fitting = (n for n, each in enumerate(self._sizes[:-1]) if self._fits(ordinary, kept, each, 1, SPARE / 2))
        self._zooms[level] = self._sizes[next(fitting, -1) :]
        self._examples[level] = [each for each in kept if not each.number]
        return plan.with_only(n for n, each in enumerate(entries) if any(each is one for one in kept))

    def in_its_print(self, sheet: Sheet) -> Sheet:
        """A sheet in large print has only those of its problems that two pages hold."""
        job = sheet.recipient.own(self.job)
        if not job.settings.large_print or self.keeps_all:
            return sheet
        kept = self._cut_down(job, self.entries(sheet), self._least_zoom(job), LARGE_PRINT_PAGES, SPARE)
        return sheet._replace(problems=[each.problem for each in kept if each.number])

    def pupils(self, sheet: Sheet) -> Section:
        who, job = sheet.recipient, sheet.recipient.own(self.job)
        page = self._page(job, self.problems(sheet), who.name, who.code)
        return page if job.settings.large_print else replace(page, one_page_zooms=self.zooms(who.level))

    def zooms(self, level: int) -> Sequence[float]:
        return self._zooms[level]

    def problems(self, sheet: Sheet) -> Fitted:
        """As a block that draws them only when its page is laid out."""
        return Fitted(lambda room: self._set_out(self.entries(sheet), room.width))

    def entries(self, sheet: Sheet) -> list[Entry]:
        """Its problems, with each that is shown done before the first that is like it."""
        entries = [Entry(each, each.question, number) for number, each in enumerate(sheet.problems, 1)]
        for example in self.examples(sheet):
            kind = example.problem.kind
            its_skills = [n for n, each in enumerate(entries) if each.problem.kind.skill == kind.skill]
            if its_skills and (len(self.words) == 1 or entries[its_skills[0]].problem.kind.words == kind.words):
                entries.insert(its_skills[0], example)
        return entries

    def examples(self, sheet: Sheet) -> list[Entry]:
        return self._examples[sheet.recipient.level]

    def asks(self, entry: Entry) -> str:
        """All that a problem must be told with, where it stands alone."""
        return entry.question

    def footer(self, code: str = "") -> str:
        job = self.job
        return job.say("worksheet.footer", title=job.title, version=VERSION, seed=str(job.seed), sheet=code)

    def _example(self, chosen: Chosen) -> Entry:
        problem = chosen.posed()
        return Entry(problem, problem.question, None, chosen.form.way_to_think(chosen.draw.values))

    def _set_out(self, entries: Sequence[Entry], width: float) -> list[Block]:
        return [*set_out(self._groups(entries, width), width, self.job.say)]

    def _groups(self, entries: Sequence[Entry], width: float) -> list[Group]:
        if self.year == RECEPTION:  # The key has the way to think, for the adult.
            entries = [each if each.number else each._replace(way_to_think="") for each in entries]
        return [*groups_of(entries, width, self.year == RECEPTION)]

    def _cut_down(self, job: Job, entries: list[Entry], zoom: float, pages: int, spare: float) -> list[Entry]:
        width = self._width(job, zoom)
        while not self._fits(job, entries, zoom, pages, spare) and (
            going := to_leave_off(self._groups(entries, width))
        ):
            entries = [
                each
                for each in entries
                if not any(each.problem is one.problem and each.number == one.number for one in going)
            ]
        return entries

    def _built_up(self, job: Job, entries: list[Entry], zoom: float, level: int) -> list[Entry]:
        from kit.materials.worksheet_mix import built_up

        width, spare = self._width(job, zoom), 2 * SPARE  # It fills the page more tightly than a skill's own sheet.
        most = MOST_IN_RECEPTION if self.year == RECEPTION else MOST_PROBLEMS
        return built_up(
            entries,
            lambda some: [*groups_of(some, width, self.year == RECEPTION)],
            lambda some: sum(bool(each.number) for each in some) <= most and self._fits(job, some, zoom, 1, spare),
            pictures_first=level == SUPPORT,
        )

    def _width(self, job: Job, zoom: float) -> float:
        return job.paginator.room(self._page(job, Text(""))).width / zoom

    def _fits(self, job: Job, entries: Sequence[Entry], zoom: float, pages: int, spare: float) -> bool:
        page = self._page(job, Fitted(lambda room: self._set_out(entries, room.width)))
        shorter = page.paper._replace(height=page.paper.height - spare)
        return len(job.paginator.pages(replace(page, paper=shorter, zoom=zoom), wanted_again=False)) <= pages

    def _least_zoom(self, job: Job) -> float:
        return max(self._sizes[-1], job.handout_zoom)

    def _page(self, job: Job, problems: Block, name: str | None = None, code: str = "A00") -> Section:
        label = job.say("practice.label", label=self.label, sheet=code)
        page = handout(job, [self._heading, name_and_date(job, name), problems], name, code, label, self.footer(code))
        return replace(page, zoom=self._least_zoom(job))

    def _band(self) -> Block:
        """The title and the aim. Those who cannot yet read get the title alone, and older pupils a plainer scene."""
        job = self.job
        title = Text(job.title, "long title" if len(job.title) > LONG_TITLE else "title")
        blocks = self._on_the_band(title)
        if job.settings.plain:
            return Together(blocks, ruled=True)
        return Banner(blocks, pattern.band if self.year >= OLDER_FROM_YEAR else job.game.band.draw)

    def _on_the_band(self, title: Text) -> list[Block]:
        has_an_aim = len(self.words) == 1 and (self.year != RECEPTION or self.job.own_sheet)
        return [title, *([Text(aim)] if has_an_aim and (aim := self.words[0].can) else [])]
