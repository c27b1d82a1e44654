"""The print plan: how many of each thing this class needs."""

from collections.abc import Sequence

from kit.lessons.partners import Groups
from kit.lessons.parts import Part
from kit.materials.furniture import teachers_page
from kit.materials.job import Job
from kit.materials.reprint import how_to_reprint
from kit.page.blocks import Block, Table, Text
from kit.page.document import Section


def section(job: Job, groups: Groups, parts: Sequence[Part], print_job: Part, lightest: Sequence[Part]) -> Section:
    """The plan's page. `lightest` are the fewest parts that will teach the game, or none if some are not made."""
    say, names = job.say, {part.slot.name for part in parts}
    rows: list[list[str]] = [[say(f"plan.{column}") for column in ("file", "copies", "sides", "sheets", "then")]]
    for part in parts:
        then = say(_then(job, part), cards=part.sections[0].cards, sheets=len(part.sections))
        what = say("plan.numbered", number=part.slot.number, label=part.label(job))
        sides = say("plan.sides_of_a_file", two=part.is_two_sided(job)) if part.slot.is_printed else ""
        rows.append([what, str(part.copies), sides, str(part.sheets_of_paper(job)), then])
    pupils_sheets = print_job.sheets_of_paper(job)
    facts = {
        **groups._asdict(),
        "groups": groups.in_all,
        "duplex": job.settings.duplex,
        "has_pieces": "pieces" in names,
        "has_guide_and_keys": names >= {"guide", "practice-key"},
        "print_job": print_job.slot.number,
        "has_homework": "homework" in names,
        "pupils_sheets": pupils_sheets,
        "all_sheets": sum(part.sheets_of_paper(job) for part in parts),
        "fetch": say("plan.fetch", **job.game.equipment.supplies(job.rules, groups.in_all)),
    }
    page = "plan.page" if pupils_sheets else "plan.page_for_the_teacher"
    table: list[Block] = [Table(rows, [6.2, 1.8, 3.1, 1.7, 7.2], align="left")]
    if "homework" in names:
        table.append(Text(say("plan.named_homework", game=job.game.name)))
    prose = [*_lightest(job, groups, lightest), *say.prose(page, {"table": table}, **facts)]
    title = say("plan.print_plan")
    return teachers_page(job, title, [*prose, how_to_reprint(job)])


def _then(job: Job, part: Part) -> str:
    is_shared = part.slot.name == "practice" and job.settings.share != "each"
    return "plan.shared_practice_then" if is_shared else f"{part.slot.key}_then"


def _lightest(job: Job, groups: Groups, parts: Sequence[Part]) -> list[Block]:
    if not parts:
        return []
    files = [
        job.say("plan.file_and_copies", number=part.slot.number, label=part.label(job), copies=part.copies)
        for part in parts
    ]
    sheets = sum(part.sheets_of_paper(job) for part in parts)
    facts = {"game": job.game.name, "pupils": groups.pupils, "has_a_formula": "make" in job.rules.changes()}
    return job.say.prose("plan.lightest", {}, files=files, sheets=sheets, **facts)
