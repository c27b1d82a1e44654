"""The pages of one day's sheets in a skill's week. They are a worksheet's, with the day's aim and more shown done."""

from collections.abc import Callable, Sequence

from kit.lessons import homework
from kit.materials.job import Job
from kit.materials.sheets import Sheet
from kit.materials.worksheet_pages import Pages
from kit.materials.worksheet_rows import Entry
from kit.page.blocks import Block, Fitted, Strip, Text
from kit.page.markup import parted
from kit.skills.dealer import Chosen
from kit.skills.lineups import KINDS
from kit.skills.skill import RECEPTION
from kit.skills.words import Words
from kit.teaching.practice import Problem, Stage


class DaysPages(Pages):
    def __init__(self, job: Job, words: Words, can: str, way_to_think: Callable[[Chosen], str]) -> None:
        self._can, self._way_to_think = can, way_to_think
        super().__init__(job, [words])

    @property
    def label(self) -> str:
        return self.job.say("lesson.day", day=self.job.settings.day)

    def entries(self, sheet: Sheet) -> list[Entry]:
        entries = [Entry(each, each.question, number) for number, each in enumerate(sheet.problems, 1)]
        for example in self.examples(sheet):
            kind = example.problem.kind
            places = [n for n, each in enumerate(entries) if each.problem.kind.family == kind.family]
            places += [n for n, each in enumerate(entries) if each.stage == Stage.STORY == example.stage]
            if places:
                entries.insert(min(places), example)
        return entries

    def _example(self, chosen: Chosen) -> Entry:
        problem = chosen.posed()
        return Entry(problem, problem.question, None, self._way_to_think(chosen))

    def _on_the_band(self, title: Text) -> list[Block]:
        return [Strip([title, Text(self.label, "soft")], gap=5), *([] if self.year == RECEPTION else [Text(self._can)])]


class HomeworkPages(DaysPages):
    """Its problems fit the front of a homework sheet, in ordinary type."""

    def in_its_language(self, sheet: Sheet) -> Sheet:
        """Only shared instructions are translated, so a family with another language gets no stories or puzzles."""
        plain = [each for each in sheet.problems if _shared_instruction(each)] if sheet.home else []
        return sheet._replace(problems=plain or sheet.problems)

    def problems_for(self, job: Job, sheet: Sheet) -> Fitted:
        """In the words of the job's `say`, which may add a family's language."""

        def translated(entry: Entry) -> Entry:
            key = _shared_instruction(entry.problem)
            _, passage = parted(job.say(key)) if key else ("", None)
            return entry._replace(question=passage.after(entry.question)) if passage else entry

        return Fitted(lambda room: self._set_out([*map(translated, self.entries(sheet))], room.width))

    def _width(self, job: Job, zoom: float) -> float:
        return homework.room_for_problems(job).width / job.handout_zoom

    def _fits(self, job: Job, entries: Sequence[Entry], zoom: float, pages: int, spare: float) -> bool:
        return homework.fits(job, Fitted(lambda room: self._set_out(entries, room.width)))


def _shared_instruction(problem: Problem) -> str:
    """The key of one that will do for it. There is none for a problem that cannot be done without its own words."""
    kind = KINDS[problem.kind.name]
    is_asked_as_usual = problem.kind.words == f"worksheet.{kind.instruction}" and "claim" not in problem.facts
    can_be_shared = is_asked_as_usual or kind.stage <= Stage.NUMERALS or kind.is_a_list
    return f"worksheet.{kind.instruction}" if can_be_shared else ""
