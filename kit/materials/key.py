"""The answers to practice and homework."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from kit.materials.furniture import header, section_of
from kit.materials.job import Job
from kit.materials.reprint import how_to_reprint
from kit.materials.sheets import Sheet, panel
from kit.page.answers import answered
from kit.page.blocks import Block, Fitted, Items, Text, Together
from kit.page.document import Section
from kit.progress import track

ZOOM = 9.5 / 12
LARGEST_ZOOM = 1.25
MOST_NAMES = 3
FEW_SHEETS = 3  # Their answers go in one column, and in larger type.
PROBLEMS_IN_A_SECTION = 3_000
PANELS_IN_A_SECTION = 60
PROBLEMS_ON_A_PAGE = 60  # At most.


def listed(
    job: Job,
    sheets: Sequence[Sheet],
    label: str,
    opening: Sequence[Block] = (),
    answers_to: Callable[[Job, Sheet], Block] | None = None,
    footer: str = "",
) -> list[Section]:
    """The key as a numbered list of answers for each sheet."""
    answers = [(answers_to or _answers)(job, each) for each in track(sheets, "progress.writing_key")]
    if len(sheets) == len(sheets[0].problems) == 1:  # A lone answer has room to be drawn in.
        answers.insert(0, _drawn_in(sheets[0]))
    answers[:0] = [Together(opening)] if opening else []
    most = PROBLEMS_IN_A_SECTION // max(len(each.problems) for each in sheets)
    sections = _in_sections(job, label, answers, most, footer)
    if len(sheets) <= FEW_SHEETS:
        return [replace(each, most_zoom=LARGEST_ZOOM) for each in sections]
    return [replace(each, columns=2) for each in sections]


def drawn(job: Job, sheets: Sequence[Sheet], label: str) -> list[Section]:
    """The key for sheets of one problem: each panel with its answers drawn in, as many to a page as fit."""

    def answered_panel(sheet: Sheet) -> Block:
        return Fitted(lambda _: [Together([Text(heading(job, sheet), "heading"), _drawn_in(sheet)])])

    return _in_sections(job, label, list(map(answered_panel, sheets)), PANELS_IN_A_SECTION)


def _in_sections(job: Job, label: str, answers: list[Block], most: int, footer: str = "") -> list[Section]:
    """Cuts a school's key into several sections, since a section is laid out all at once."""
    label = job.say("common.key_of", label=label)
    shares = [answers[start : start + most] for start in range(0, len(answers), most)]
    shares[-1].append(how_to_reprint(job, "common.reprint" if job.settings.slides else "common.reprint_sheets"))
    return [replace(section_of(job, [header(job, label), *share], label, footer), zoom=ZOOM) for share in shares]


def heading(job: Job, sheet: Sheet) -> str:
    who = sheet.recipient
    names = [name for each in (who, *sheet.shared_with) if (name := job.printable(each.name))]
    if len(names) > 1:
        names = [job.say("practice.shared_by", names=names[:MOST_NAMES], others=len(names[MOST_NAMES:]))]
    return job.say("practice.key_heading", name=names[0] if names else "", sheet=who.code, level=who.level)


def _drawn_in(sheet: Sheet) -> Block:
    problem = sheet.problems[0]
    return answered([panel(problem, None, problem.question)])[0]


def _answers(job: Job, sheet: Sheet) -> Block:
    answers = Items([each.answer for each in sheet.problems], numbered=True)
    return Together([Text(heading(job, sheet), "heading"), answers])
