"""A sheet is one pupil's problems. This chooses them, and gives them as panels and as JSON."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from kit.materials.codes import Which
from kit.materials.job import Job
from kit.materials.recipients import Recipient, only
from kit.page.blocks import Panel, Text, words_in
from kit.page.document import Section
from kit.page.markup import plain
from kit.page.walking import centred
from kit.progress import track
from kit.results import Deferred
from kit.teaching.dealer import Deals, Problems
from kit.teaching.picking import listed_players
from kit.teaching.practice import Problem
from kit.wording.home import HomeLanguage

FEW_PROBLEMS = 500  # So few come nowhere near the limit on pages.


class Sheet(NamedTuple):
    recipient: Recipient
    problems: Problems
    dealer: Deals | None  # That chose them.
    shared_with: Sequence[Recipient] = ()  # In a key: the others who have it.
    growths: Sequence[float] | None = None  # The larger sizes of type that fit its page, if it has been measured.
    home: HomeLanguage | None = None  # The second language of bilingual homework.


def choose_sheets(job: Job, dealer: Deals, everyone: Sequence[Recipient], purpose: str) -> list[Sheet]:
    wanted = only(job, everyone)
    needed = {each.which for each in (*everyone, *wanted)}
    for level, sheets in Counter(each.level for each in needed).items():
        dealer.check_enough(level, sheets)
    # In an order of their own, so that a pupil's place in the list cannot matter.
    in_order = track(sorted(needed), "progress.choosing")
    dealt = {each: dealer.sheet(each.level, f"{purpose}/{job.seed}/{each.level}/{each.number}") for each in in_order}
    return [Sheet(each, dealt[each.which], dealer) for each in wanted]


def different(sheets: Sequence[Sheet]) -> list[Sheet]:
    """Each different sheet once, for a key. Shared ones go in the order of their levels."""
    holders: dict[tuple[Which, int], list[Sheet]] = {}
    for sheet in sheets:
        holders.setdefault((sheet.recipient.which, len(sheet.problems)), []).append(sheet)
    if len(holders) == len(sheets):
        return list(sheets)
    shared = (
        first._replace(
            recipient=first.recipient._replace(large_print=False), shared_with=[each.recipient for each in others]
        )
        for first, *others in holders.values()
    )
    return sorted(shared, key=lambda sheet: sheet.recipient.level)


def with_copies(sheets: Sequence[Sheet], section: Callable[[Sheet], Section]) -> list[Section]:
    """Makes a section for each sheet. Identical sheets get the same object, which is laid out and stored once."""
    alike = {each.recipient: each for each in sheets}
    made = {each.recipient: section(each) for each in track(list(alike.values()), "progress.writing")}
    return [made[each.recipient] for each in sheets]


def panel(problem: Problem, number: int | None, asks: str = "") -> Panel:
    """A problem in its frame. `asks` is its question, unless an instruction over the panel gives that."""
    return Panel([*([Text(asks)] if asks else []), *centred(problem.draw())], number, wide=problem.kind.is_wide)


def as_json(job: Job, sheets: Sequence[Sheet]) -> Deferred:
    return Deferred(partial(_each_as_json, job, sheets))


def _each_as_json(job: Job, sheets: Sequence[Sheet]) -> Iterator[dict[str, Any]]:
    # The files are written by now, and no page shows these names, so too few of them is no error here.
    named = listed_players(job.say)
    names = (*named, *map(str, range(len(named) + 1, job.rules.players + 1)))[: job.rules.players]

    def problem_json(problem: Problem) -> dict[str, Any]:
        return {
            "kind": problem.kind.name,
            "skill": problem.kind.skill,
            "question": plain(problem.question),
            "shows": [plain(words) for words in words_in(problem.draw()) if words],
            "sentence": problem.sentence(),
            "answer": plain(problem.answer),
            "value": problem.deal.maths.notation.as_data(problem.value),
            "example": problem.example(names).as_data(),
        }

    for who, problems, *_, home in sheets:
        yield {
            "pupil": who.listed_as,
            "sheet": who.code,
            "level": who.level,
            "language": home.code if home else None,
            "problems": [*map(problem_json, problems)],
        }
