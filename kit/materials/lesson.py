"""A kit: everything for one lesson, under one set of rules and one seed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from kit.inputs.pupils import Pupil
from kit.materials import board, example, guide, homework, pieces, plan, practice, rules, scoresheet
from kit.materials.choosing import teaching_example
from kit.materials.handouts import handouts
from kit.materials.job import Job
from kit.materials.plan import Groups, Part
from kit.page.document import Document, Section

USUAL_CLASS = 30
CORE = 2
ENLARGED = ("03-rule-cards", "06-scoresheets", "09-homework")  # The files that may have a large-print twin.
CARDS_TO_A_PAGE = 2  # Where they fit.


def documents(job: Job, pupils: Sequence[Pupil] | None, kits: int) -> dict[str, Document]:
    """By the names of their files. `kits` is how many this run makes, which share the limit on pages."""
    groups = plan.groups_of(len(pupils) if pupils else job.settings.pupils or USUAL_CLASS, job.rules.players)
    enlarged = 0 if job.settings.large_print else sum(pupil.large_print for pupil in pupils or ())
    teachers = job.with_settings(large_print=False)
    worked, scenes = teaching_example(replace(job, seed=None))
    label = job.say("labels.example")
    # One sheet for the whole class: the one that `kitgen homework` makes with this seed.
    level = job.settings.level if isinstance(job.settings.level, int) else CORE
    home = homework.deal(job, handouts(job.with_settings(class_=None, pupils=None, level=level)))
    parts = [
        Part(4, "worked-example", [example.section(job, worked, scenes, label)], groups.in_all),
        *_game_parts(job, groups, enlarged),
        Part(9, "homework", homework.sections(job, home), groups.pupils - enlarged),
    ]
    if enlarged:
        parts.append(Part(9, "homework", homework.sections(job.for_pupil(True), home), enlarged, large_print=True))
    so_far = sum(part.copies * sum(map(job.sides, part.sections)) for part in parts)
    dealt = practice.deal(job, handouts(job, pupils), copies=2 * kits, other_pages=so_far * kits)
    parts += [
        Part(2, "guide", [guide.section(teachers)], 1, for_pupils=False),
        Part(8, "practice", practice.sections(job, dealt), 1),
        Part(10, "practice-key", practice.key(teachers, dealt, job.say("labels.practice")), 1, for_pupils=False),
        Part(11, "homework-key", practice.key(teachers, home, job.say("labels.homework")), 1, for_pupils=False),
    ]
    parts.sort(key=lambda part: part.number)
    on_screen = job.with_settings(slides=True, duplex=False)
    slides = Part(12, "example-slides", [example.section(on_screen, worked, scenes, label)], 0)
    print_job = Part(13, "all-pupil-pages", _copied(parts), 1)
    first = Part(1, "print-plan", [plan.section(teachers, groups, [*parts, slides], print_job)], 1)
    printed = {part.file_stem: job.document(plan.label(job, part), part.sections) for part in (*parts, print_job)}
    unpadded = {part.file_stem: on_screen.document(plan.label(job, part), part.sections) for part in (first, slides)}
    return dict(sorted((printed | unpadded).items()))


def _game_parts(job: Job, groups: Groups, enlarged: int) -> Iterator[Part]:
    card = rules.section(job)
    if not job.settings.per_page:
        card = replace(card, cards=job.paginator.most_cards(card, min(CARDS_TO_A_PAGE, groups.in_all)))
    yield Part(3, "rule-cards", [card], ceil(groups.in_all / card.cards))
    laid_out = board.laid_out(job)
    board.report(job, laid_out)
    yield Part(5, "board", laid_out.sections, groups.in_all)
    sheet = scoresheet.section(job)
    each_pupil = job.pages.scoresheet(job.rules, job.say).for_each_pupil
    yield Part(
        6, "scoresheets", [sheet], ceil((groups.pupils - enlarged if each_pupil else groups.in_all) / sheet.cards)
    )
    yield Part(7, "pieces", [pieces.section(job, laid_out.square)], groups.in_all)
    if enlarged:
        large, their_groups = job.with_settings(large_print=True, per_page=None), min(enlarged, groups.in_all)
        yield Part(3, "rule-cards", [rules.section(large)], their_groups, large_print=True)
        yield Part(
            6, "scoresheets", [scoresheet.section(large)], enlarged if each_pupil else their_groups, large_print=True
        )


def _copied(parts: Sequence[Part]) -> list[Section]:
    return [section for part in parts if part.for_pupils for _ in range(part.copies) for section in part.sections]
