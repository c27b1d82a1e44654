"""A kit: the masters for teaching one game, under one set of rules and one seed."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from math import ceil

from kit.errors import BadInput, suggestion
from kit.inputs.settings import SETTINGS, names_in
from kit.lessons import print_plan
from kit.lessons.partners import groups_of
from kit.lessons.parts import Part, Slot, documents_of, with_copies_made
from kit.materials import board, example, guide, homework, pieces, practice, rules, scoresheet
from kit.materials.families import Families
from kit.materials.job import Job
from kit.materials.printout import Printout, sides
from kit.materials.recipients import notes_on, recipients
from kit.messages import Message, Note
from kit.page.document import Section
from kit.records.record import InClass
from kit.teaching.levels import CORE
from kit.teaching.picking import Worked

PRINT_PLAN = Slot("01", "print-plan", for_pupils=False, is_kept_together=True)
GUIDE = Slot("02", "guide", for_pupils=False)
RULE_CARDS = Slot("03", "rule-cards")
WORKED_EXAMPLE = Slot("04", "worked-example")
BOARD = Slot("05", "board")
SCORESHEETS = Slot("06", "scoresheets")
PIECES = Slot("07", "pieces")
PRACTICE = Slot("08", "practice")
HOMEWORK = Slot("09", "homework", is_two_sided=True)
PRACTICE_KEY = Slot("10", "practice-key", for_pupils=False)
HOMEWORK_KEY = Slot("11", "homework-key", for_pupils=False)
EXAMPLE_SLIDES = Slot("12", "example-slides", is_printed=False)
ALL_PUPIL_PAGES = Slot("13", "all-pupil-pages")

# What --parts calls them: by the command that makes each. Their files' names do as well.
PARTS = {
    "guide": [GUIDE],
    "rules": [RULE_CARDS],
    "example": [WORKED_EXAMPLE],
    "board": [BOARD],
    "scoresheet": [SCORESHEETS],
    "pieces": [PIECES],
    "practice": [PRACTICE, PRACTICE_KEY],
    "homework": [HOMEWORK, HOMEWORK_KEY],
    "slides": [EXAMPLE_SLIDES],
}
LIGHTEST = (GUIDE, BOARD, PRACTICE, PRACTICE_KEY)  # With the slides in place of cards and examples.
CARDS_TO_A_PAGE = 2  # Where they fit.


def make(job: Job) -> Printout:
    if job.settings.short:
        from kit.lessons import station

        return station.make(job)
    job, wanted = job.seeded(), _wanted(job.settings.parts)
    masters = _Masters(job)
    parts = [part for slot, make_part in masters.makers().items() if slot in wanted for part in make_part()]
    if PRACTICE in wanted:
        parts += masters.practice(sum(part.copies * sides(job, part.sections, job.settings.duplex) for part in parts))
    parts.sort(key=lambda part: (part.slot.number, part.home.code if part.home else "", part.large_print))
    lightest = [part for part in parts if part.slot in LIGHTEST] if wanted >= {*LIGHTEST, EXAMPLE_SLIDES} else []
    print_job = Part(ALL_PUPIL_PAGES, with_copies_made(parts))
    plan = print_plan.section(job.for_the_teacher, masters.groups, parts, print_job, lightest)
    documents = documents_of(job, [Part(PRINT_PLAN, [plan]), *parts, *([print_job] if print_job.sections else [])])
    return Printout(
        documents, job.seed, masters.notes, sheets_of_paper=sum(part.sheets_of_paper(job) for part in parts)
    )


def _wanted(names: tuple[str, ...]) -> set[Slot]:
    known = {slot.name: slots for slots in PARTS.values() for slot in slots} | PARTS
    for name in names:
        if name not in known:
            raise BadInput("options.no_such_part", "parts", name=name, remedy=suggestion(name, PARTS, of="parts"))
    return {slot for name in names or PARTS for slot in known[name]}


class _Masters:
    """Makes each part with the copies that this class needs, and its twin for any large-print pupils."""

    def __init__(self, job: Job) -> None:
        self.job, self.notes = job, list[Note]()
        self.groups = groups_of(job.settings.pupils or len(job.pupils), job.rules.players)
        self._large = job.with_settings(replace(job.settings, large_print=True, per_page=None))
        self._enlarged = 0 if job.settings.large_print else sum(pupil.large_print for pupil in job.pupils)
        self._their_groups = min(self._enlarged, self.groups.in_all)

    def makers(self) -> Mapping[Slot, Callable[[], Iterator[Part]]]:
        return {
            GUIDE: self._guide,
            RULE_CARDS: self._rule_cards,
            WORKED_EXAMPLE: self._worked_example,
            BOARD: self._boards,
            SCORESHEETS: self._scoresheets,
            PIECES: self._pieces,
            HOMEWORK: self._homework,
            EXAMPLE_SLIDES: self._slides,
        }

    def practice(self, other_pages: int) -> Iterator[Part]:
        job = self.job.for_material("practice").seeded()
        # Each sheet is printed twice: in its own file, and in the one for the photocopier.
        sheets = practice.class_sheets(job, copies=2, other_pages=other_pages)
        self.notes += notes_on(self.job, (sheet.recipient for sheet in sheets))
        yield Part(PRACTICE, practice.sections(job, sheets))
        yield Part(PRACTICE_KEY, practice.key_sections(job, sheets))

    @cached_property
    def _board(self) -> board.Board:
        return board.laid_out(self.job.for_material("board"))

    @cached_property
    def _worked(self) -> Worked:
        return example.teaching_example(self.job)

    def _twin(self, slot: Slot, copies: int, sections: Callable[[Job], list[Section]]) -> Iterator[Part]:
        if copies:
            yield Part(slot, sections(self._large), copies, large_print=True)

    def _guide(self) -> Iterator[Part]:
        yield Part(GUIDE, [guide.section(self.job.for_the_teacher.for_material("guide"))])

    def _rule_cards(self) -> Iterator[Part]:
        job, groups = self.job.for_material("rules"), self.groups.in_all
        card = rules.section(job)
        if job.settings.per_page:
            _check_cards_fit(self.job, job.settings.per_page)
        elif groups > 1:
            shared = rules.section(job.with_settings(replace(job.settings, per_page=CARDS_TO_A_PAGE)))
            card = shared if _fit(job, shared, CARDS_TO_A_PAGE) else card
        yield Part(RULE_CARDS, [card], ceil(groups / card.cards))
        yield from self._twin(
            RULE_CARDS, self._their_groups, lambda large: [rules.section(large.for_material("rules"))]
        )

    def _example(self, job: Job) -> list[Section]:
        return [example.section(job.for_material("example"), self._worked, job.say("labels.example"))]

    def _worked_example(self) -> Iterator[Part]:
        yield Part(WORKED_EXAMPLE, self._example(self.job), self.groups.in_all)
        yield from self._twin(WORKED_EXAMPLE, self._their_groups, self._example)

    def _slides(self) -> Iterator[Part]:
        on_screen = self.job.with_settings(replace(self.job.settings, slides=True, duplex=False))
        yield Part(EXAMPLE_SLIDES, self._example(on_screen), copies=0)

    def _boards(self) -> Iterator[Part]:
        self.notes += board.notes(self.job, self._board)
        yield Part(BOARD, self._board.with_card, self.groups.in_all)
        yield from self._twin(BOARD, self._their_groups, lambda large: board.in_large_print(large).with_card)

    def _scoresheets(self) -> Iterator[Part]:
        job, sheet = self.job, scoresheet.section(self.job.for_material("scoresheet"))
        needed, large = self.groups.in_all, self._their_groups
        if job.game.equipment.scoresheet(job.rules, job.say).for_each_pupil:
            needed, large = self.groups.pupils - self._enlarged, self._enlarged
        yield Part(SCORESHEETS, [sheet], ceil(needed / sheet.cards))
        yield from self._twin(SCORESHEETS, large, lambda own: [scoresheet.section(own.for_material("scoresheet"))])

    def _pieces(self) -> Iterator[Part]:
        yield Part(PIECES, [pieces.section(self.job.for_material("pieces"), self._board.square)], self.groups.in_all)

    def _homework(self) -> Iterator[Part]:
        """The usual master, and one with the same problems for each second language and size of type."""
        job, families = _for_one_master(self.job), Families(self.job)
        (sheet,) = homework.sheets_for(job, recipients(job))
        pupils = self.job.pupils or [InClass("")] * self.groups.pupils
        self.notes += families.notes(pupil.language for pupil in pupils)
        others = Counter(
            (families.second_language(each.language), each.large_print and bool(self._enlarged)) for each in pupils
        )
        del others[None, False]
        yield Part(HOMEWORK, homework.sections(job, [sheet]), self.groups.pupils - others.total())
        yield Part(HOMEWORK_KEY, homework.key_sections(job, [sheet]))
        for (home, is_large), copies in others.items():
            own = _for_one_master(self._large) if is_large else job
            yield Part(HOMEWORK, homework.sections(own, [sheet._replace(home=home)]), copies, is_large, home)


def _for_one_master(job: Job) -> Job:
    """The job for the class's one homework master: what `kitgen homework` makes for one pupil with this seed."""
    level = job.settings.level if isinstance(job.settings.level, int) else CORE
    without_a_class = job.settings.only_these(SETTINGS.keys() - names_in("audience", "class list"))
    return (
        job.with_settings(replace(without_a_class, level=level, share="each", home_lang=None))
        .for_material("homework")
        .seeded()
    )


def _fit(job: Job, card: Section, cards: int) -> bool:
    return job.paginator.most_cards(card, cards) == cards


def _check_cards_fit(job: Job, cards: int) -> None:
    both = {
        RULE_CARDS: rules.section(job.for_material("rules")),
        SCORESHEETS: scoresheet.section(job.for_material("scoresheet")),
    }
    sections = {slot: each for slot, each in both.items() if slot in _wanted(job.settings.parts)}

    def too_full(count: int) -> list[str]:
        return [slot.file_stem for slot, each in sections.items() if not _fit(job, each, count)]

    if parts := too_full(cards):
        most = next(count for count in range(cards - 1, 0, -1) if not too_full(count))
        said = Message("pages.too_many_cards", cards=cards, most=most)
        raise BadInput("place.parts", "per-page", parts=parts, said=said)
