"""A lesson's homework: the day's aim on one side. The game goes home once, on the back of the first day's."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from kit.materials import key
from kit.materials.furniture import header, name_and_date, section_of
from kit.materials.homework import NOBODY, as_pages, how_to_play, in_two_languages, title_band, unchecked
from kit.materials.job import Job
from kit.materials.practice import GROWTHS
from kit.materials.recipients import Recipient
from kit.materials.sheets import Sheet, different, with_copies
from kit.materials.tickets import ANSWERS_ZOOM, ANSWERS_ZOOMS
from kit.page.answers import answered
from kit.page.blocks import Block, PageBreak, Text
from kit.page.document import Section
from kit.page.shapes import Size
from kit.page.walking import without_passages
from kit.teaching.levels import DAYS, LEVELS
from kit.wording.home import HomeLanguage

SetOut = Callable[[Job, Sheet], Block]  # A sheet's problems, with any shown done, in the words of the job's `say`.

OVER_THE_PROBLEMS = 48.0  # The band, the name and the note for families.
FOR_A_SECOND_LANGUAGE = 36.0
FOR_THE_YOUNGEST = (18 / 12, 16 / 12)  # They touch what they count, and draw in its squares.


def has_the_game(job: Job) -> bool:
    """Whether today's homework has the game on its back, and so is two-sided."""
    return job.settings.day == DAYS[0]


def fits(job: Job, problems: Block) -> bool:
    """Whether these leave room on their side for any family's language, so that it changes nobody's problems."""
    page, room = _blank_side(job), room_for_problems(job)
    return job.paginator.extent(replace(page, blocks=[problems]), room.width).height <= room.height


def room_for_problems(job: Job) -> Size:
    """In true millimetres, and ordinary type."""
    page = _blank_side(job)
    width, height = job.paginator.room(page)
    return Size(width, height - (OVER_THE_PROBLEMS + FOR_A_SECOND_LANGUAGE) * page.zoom)


def _blank_side(job: Job) -> Section:
    ordinary = job.for_the_teacher
    return replace(section_of(ordinary, []), zoom=ordinary.handout_zoom)


def sections(job: Job, sheets: Sequence[Sheet], set_out: SetOut, i_can: str) -> list[Section]:
    growths = (*FOR_THE_YOUNGEST, *GROWTHS) if job.day.is_watched else GROWTHS

    @cache
    def job_for(large_print: bool, home: HomeLanguage | None) -> Job:
        return in_two_languages(job.in_large_print if large_print else job, home)

    @cache
    def back(large_print: bool, home: HomeLanguage | None) -> list[Block]:
        return [PageBreak(), *_the_game(job_for(large_print, home))]

    def section(sheet: Sheet) -> Section:
        who, sort = sheet.recipient, (sheet.recipient.large_print, sheet.home)
        own = job_for(*sort)
        front = _front(own, who, set_out(own, sheet), i_can)
        if has_the_game(job):
            return as_pages(own, who, [*front, *back(*sort)])
        page = as_pages(own, who, front)
        return page if own.settings.large_print else replace(page, one_page_zooms=[page.zoom * n for n in growths])

    return with_copies(sheets, section)


def _front(job: Job, who: Recipient, problems: Block, i_can: str) -> list[Block]:
    """If the side is too full, the problems lose their translations; and then an investigation loses the note."""
    head = [title_band(job, who, i_can), name_and_date(job, who.name)]
    note = Text(job.say("homework.tonight", has_the_game=has_the_game(job)))
    whole, untranslated = [*head, note, problems, *unchecked(job)], _untranslated([problems])
    shorter = [[*head, note, *untranslated, *unchecked(job)], [*head, *untranslated]]
    return whole if job.settings.large_print else _first_to_fit(job, who, [whole, *shorter])


def _the_game(job: Job) -> list[Block]:
    """Its rules over room to play. Large print gives each its own side, and a teacher's rule card may not fit."""
    title = Text(job.say("homework.with_dice"), "heading")
    note = Text(job.say("homework.families", is_on_the_back=True))
    rules, room = how_to_play(job), job.game.equipment.home_record(job.rules, job.say)
    if job.settings.large_print:
        return [note, *rules, PageBreak(), title, *room]
    pictured = how_to_play(job, in_pictures=True)
    backs: list[list[Block]] = [
        [note, *rules, title, *room],
        [note, *pictured, *room],
        [*pictured, *room],
        [*pictured, *_untranslated(room)],
    ]
    return _first_to_fit(job, None, backs)


def _untranslated(blocks: Sequence[Block]) -> list[Block]:
    return without_passages(blocks, lambda passage: None)


def _first_to_fit(job: Job, who: Recipient | None, sides: Sequence[list[Block]]) -> list[Block]:
    """The first of these that fits the pupil's front, or with no pupil, anyone's back. Failing that, the last."""
    before: list[Block] = [] if who else [name_and_date(job), PageBreak()]

    def has_room(side: list[Block]) -> bool:
        pages = job.paginator.pages(as_pages(job, who or NOBODY, [*before, *side]), wanted_again=False)
        return len(pages) == 1 + bool(before)

    return next(filter(has_room, sides[:-1]), sides[-1])


def key_sections(job: Job, sheets: Sequence[Sheet], set_out: SetOut) -> list[Section]:
    """The answers drawn in, if one page holds them, and otherwise as lists."""
    sheets, label = different(sheets), job.say("labels.homework")
    if job.settings.key == "sheets" and len(sheets) <= len(LEVELS):
        title = job.say("common.key_of", label=label)
        blocks: list[Block] = [header(job, title)]
        for sheet in sheets:
            blocks += [Text(key.heading(job, sheet), "heading"), *answered([set_out(job, sheet)])]
        page = replace(section_of(job, blocks, title), zoom=ANSWERS_ZOOM)
        if len(job.paginator.pages(page, wanted_again=False)) == 1:
            return [replace(page, one_page_zooms=[each * job.paper.zoom for each in ANSWERS_ZOOMS])]
    return key.listed(job, sheets, label)
