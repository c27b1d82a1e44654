"""Practice sheets."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import dropwhile
from typing import cast

from kit import limits
from kit.errors import BadInput
from kit.materials import key, reprint
from kit.materials.codes import Which
from kit.materials.furniture import band, handout, header, name_and_date
from kit.materials.job import Job
from kit.materials.printout import Printout, check_pages, printout, sides
from kit.materials.recipients import Recipient, notes_on, recipients
from kit.materials.setting_out import rows_of, set_out
from kit.materials.sheets import FEW_PROBLEMS, Sheet, as_json, choose_sheets, different, with_copies
from kit.page.answers import answered
from kit.page.blocks import Block, Fitted, Text, Together
from kit.page.document import Section
from kit.page.markup import escape
from kit.progress import track
from kit.teaching.dealer import Dealer, Problems
from kit.teaching.practice import Kind
from kit.teaching.topic import Lineup, practice_lineups
from kit.wording.bilingual import Bilingual

GROWTHS = (14 / 12, 13 / 12)
SHRUNK = 0.92
SPARE = 1.03  # A trial sheet must fit in type so much larger, since other sheets may be a little taller.
FEWEST_ON_A_PAGE, MOST_ON_A_PAGE = 3, 30
FEW_ON_A_PAGE, FEW_WIDE_ON_A_PAGE = 6, 2  # Type stays small if it can then hold so many.


def make(job: Job) -> Printout:
    job = job.seeded()
    sheets, label = class_sheets(job), job.say("labels.practice")
    notes, data = notes_on(job, (each.recipient for each in sheets)), {"sheets": as_json(job, sheets)}
    return printout(job, label, sections(job, sheets), key_sections(job, sheets), notes, data)


def class_sheets(job: Job, copies: int = 1, other_pages: int = 0) -> list[Sheet]:
    """Chooses everyone's sheets. `copies` of each, and the job's `other_pages`, count towards the limit on pages."""
    kinds, count = job.settings.kind, job.settings.count
    # Large print changes nobody's problems, so the page that they fill is one in ordinary type.
    to_a_page = partial(_to_a_page, job.for_the_teacher) if kinds and not count else None
    lineups, everyone = practice_lineups(job.game, job.rules), recipients(job)
    if may_be_cut := job.rules.has_a_formula and not (kinds or count):
        lineups |= {level: _on_one_page(job, lineups, level) for level in {each.level for each in everyone}}
    dealer = Dealer(job.topic.kind, lineups, kinds, count, to_a_page)
    problems = sum(dealer.count(each.level) for each in everyone)
    if problems > limits.PROBLEMS:
        raise BadInput("pages.too_many_problems", "count", problems=problems, limit=limits.PROBLEMS)
    if problems > FEW_PROBLEMS and not job.settings.only:
        copies += job.settings.key == "sheets"
        pupils_pages = copies * _likely_pages(job, dealer, everyone) + other_pages
        check_pages(job.jobs_in_run * pupils_pages + problems // key.PROBLEMS_ON_A_PAGE)
    sheets = choose_sheets(job, dealer, everyone, "practice")
    may_spill = may_be_cut and any(_is_tight(job, dealer, level) for level in {each.level for each in everyone})
    return cut_to_fit(job, sheets, _fits) if to_a_page or may_spill else sheets


def _is_tight(job: Job, dealer: Dealer, level: int) -> bool:
    """Whether a trial sheet leaves so little room that one with taller problems might not fit."""
    return not _fits(job.for_the_teacher, _trial(dealer, level, False), min(GROWTHS))


def _on_one_page(job: Job, lineups: Mapping[int, Lineup], level: int) -> Lineup:
    """A level's lineup, less its last problems where a formula's taller or wider pictures leave no room for them."""
    (kinds, stand_ins), dealer = lineups[level], Dealer(job.topic.kind, lineups)

    def fits(count: int) -> bool:
        return _fits(job.for_the_teacher, _trial(dealer, level, False, count), SPARE)

    count = next(filter(fits, range(len(kinds), FEWEST_ON_A_PAGE, -1)), FEWEST_ON_A_PAGE)
    return Lineup(kinds[:count], [*kinds[count:], *stand_ins])


def _to_a_page(job: Job, dealer: Dealer, level: int) -> int:
    """How many problems of the named kinds fill a page in the largest type. There is at least one of each."""
    trial = cache(partial(_trial, dealer, level, False))

    def most(fitting: int, limit: int, growth: float) -> int:
        def spills(count: int) -> bool:
            return not _fits(job, trial(count), growth)

        # Long sheets are slow to deal, so none is tried that is over twice as long as one that fits.
        while 2 * fitting <= limit and not spills(2 * fitting):
            fitting *= 2
        return fitting + bisect_left(range(fitting + 1, min(2 * fitting, limit + 1)), True, key=spills)

    least = len(job.settings.kind)
    few = FEW_WIDE_ON_A_PAGE if all(each.kind.is_wide for each in trial(least).problems) else FEW_ON_A_PAGE
    return len(trial(most(most(least, few, 1), MOST_ON_A_PAGE, max(GROWTHS))).problems)


def sized_to_a_page(job: Job, sheets: Sequence[Sheet]) -> list[Sheet]:
    """A lesson's sheets, each cut to one page and measured. They are few, so this is quicker than a trial sheet."""
    sheets, growths = cut_to_fit(job, sheets, _fits), dict[Which, Sequence[float]]()
    for sheet in sheets:
        if sheet.recipient.which not in growths:
            fits = partial(_fits, job.for_the_teacher, sheet._replace(recipient=sheet.recipient._replace(name=None)))
            growths[sheet.recipient.which] = next((GROWTHS[n:] for n, each in enumerate(GROWTHS) if fits(each)), ())
    return [each._replace(growths=growths[each.recipient.which]) for each in sheets]


def cut_to_fit(job: Job, sheets: Sequence[Sheet], fits: Callable[[Job, Sheet], bool]) -> list[Sheet]:
    """Drops problems from each sheet until it fits, in ordinary type."""
    job, kept = job.for_the_teacher, dict[Which, Problems]()
    for sheet in track(sheets, "progress.fitting"):
        if (who := sheet.recipient).which in kept:
            continue
        whose = who._replace(name=None) if isinstance(job.settings.share, int) else who
        problems = list(sheet.problems)
        while len(problems) > (len(job.settings.kind) or 1) and not fits(job, Sheet(whose, problems, sheet.dealer)):
            del problems[_least_missed(job, Sheet(whose, problems, sheet.dealer))]
        kept[who.which] = problems
    return [each._replace(problems=kept[each.recipient.which]) for each in sheets]


def _least_missed(job: Job, sheet: Sheet) -> int:
    """The place of the problem to drop: the last that its lineup could spare.

    If kinds were named, it is of the commonest. A lesson keeps each kind if it can, and looks to save a row.
    """
    level, counts = sheet.recipient.level, Counter(each.kind for each in sheet.problems)
    width = job.paginator.room(page := _pupils_page(job, sheet)).width / page.zoom

    def spare(kind: Kind) -> tuple[int, ...]:
        if not job.timetable:
            return (counts[kind] if job.settings.kind else 0,)
        is_shown = bool(_dealer_of(sheet).shown_done(kind, level))
        rows, fewer = (rows_of(counts[kind] + is_shown - gone, kind.width_at(level), width) for gone in (0, 1))
        return counts[kind] > 1, rows - fewer, counts[kind], not is_shown

    kinds = [each.kind for each in sheet.problems]
    return max(range(len(kinds)), key=lambda n: (spare(kinds[n]), not kinds[n].task.goes_last, n))


def _fits(job: Job, sheet: Sheet, growth: float = 1) -> bool:
    page = _pupils_page(job, sheet)
    return len(job.paginator.pages(replace(page, zoom=page.zoom * growth), wanted_again=False)) == 1


def sections(job: Job, sheets: Sequence[Sheet]) -> list[Section]:
    return _at_one_size(job, sheets, _pupils_page)


def key_sections(job: Job, sheets: Sequence[Sheet]) -> list[Section]:
    if job.settings.key == "list":
        return key.listed(job, different(sheets), _label(job))
    pages = _at_one_size(job, different(sheets), partial(_answered_page, command=reprint.command(job)))
    if not job.timetable or job.settings.large_print:
        return pages
    # A lesson's sheet fills its page, and its key has a heading too, which may be of long names.
    return [replace(each, one_page_zooms=[*each.one_page_zooms, each.zoom, each.zoom * SHRUNK]) for each in pages]


def _label(job: Job) -> str:
    return job.say("lesson.day", day=job.settings.day) if job.timetable else job.say("labels.practice")


def _at_one_size(job: Job, sheets: Sequence[Sheet], page: Callable[[Job, Sheet], Section]) -> list[Section]:
    """Makes each sheet's pages, in type as large as a trial sheet allows, so no pupil's page depends on another's."""

    @cache
    def zooms(dealer: Dealer, level: int, large_print: bool) -> list[float]:
        own = job.in_large_print if large_print else job
        trial = _pupils_page(own, _trial(dealer, level, large_print))
        larger = [trial.zoom * growth for growth in GROWTHS]
        return list(dropwhile(lambda zoom: len(job.paginator.pages(replace(trial, zoom=zoom))) > 1, larger))

    def sized(sheet: Sheet) -> Section:
        who = sheet.recipient
        may_grow = len(sheet.problems) <= MOST_ON_A_PAGE and not (who.large_print or job.settings.large_print)
        section = page(who.own(job), sheet)
        if not may_grow:
            return section
        if sheet.growths is None:
            return replace(section, one_page_zooms=zooms(_dealer_of(sheet), who.level, who.large_print))
        return replace(section, one_page_zooms=[job.handout_zoom * growth for growth in sheet.growths])

    return with_copies(sheets, sized)


def _pupils_page(job: Job, sheet: Sheet) -> Section:
    who, say = sheet.recipient, job.say
    label = say("practice.label", label=_label(job), sheet=who.code)
    heading = band(job, label, _i_can(job, sheet))
    return handout(job, [heading, name_and_date(job, who.name), problems_on(job, sheet)], who.name, who.code, label)


def _i_can(job: Job, sheet: Sheet) -> str:
    """The day's aim in a lesson, and otherwise the skill of most of the sheet's problems."""
    if job.timetable:
        return job.say(f"{job.day.words}can")
    skills = Counter(each.kind.skill for each in sheet.problems)
    kind = max((each.kind for each in sheet.problems), key=lambda kind: skills[kind.skill])
    return kind.say(f"practice.can_{kind.skill.replace('-', '_')}")


def _answered_page(job: Job, sheet: Sheet, command: str) -> Section:
    who, label = sheet.recipient, job.say("common.key_of", label=_label(job))
    whose = key.heading(job, sheet)
    blocks: list[Block] = [
        header(job, label),
        Together([Text(whose, "subheading"), Text(escape(command), "small")], gap=0),
    ]
    page = handout(job, [*blocks, *answered([problems_on(job, sheet)])], who.name, who.code, whose)
    return replace(page, running_head=Text(whose, "subheading"))


def problems_on(job: Job, sheet: Sheet) -> Fitted:
    """A sheet's problems, as a block that draws them only when its page is laid out."""
    dealer, level = _dealer_of(sheet), sheet.recipient.level
    say = replace(job.say, is_for_instructions=True) if isinstance(job.say, Bilingual) else None
    return Fitted(lambda room: [*set_out(sheet.problems, dealer, level, room.width, say)])


def _dealer_of(sheet: Sheet) -> Dealer:
    return cast("Dealer", sheet.dealer)


def _trial(dealer: Dealer, level: int, large_print: bool, count: int = 0) -> Sheet:
    """A sheet for no pupil, to measure with. It has the level's usual number of problems, unless given a count."""
    problems = dealer.trial(level, count or dealer.count(level))
    return Sheet(Recipient(None, "1", Which(level, 0), large_print), problems, dealer)


def _likely_pages(job: Job, dealer: Dealer, everyone: Sequence[Recipient]) -> int:
    """Estimates the class's pages, from one trial sheet for each level and size of type."""
    sorts = Counter((each.level, each.large_print) for each in everyone)
    duplex = job.settings.duplex
    return sum(count * sides(job, sections(job, [_trial(dealer, *sort)]), duplex) for sort, count in sorts.items())
