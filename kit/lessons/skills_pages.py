"""The pages of one day's sheets in a skill's week. They are a worksheet's, with the day's aim and more shown done."""

from collections.abc import Callable

from kit.materials.job import Job
from kit.materials.sheets import Sheet
from kit.materials.worksheet_pages import Pages
from kit.materials.worksheet_rows import Entry
from kit.page.blocks import Block, Strip, Text
from kit.skills.dealer import Chosen
from kit.skills.skill import RECEPTION
from kit.skills.words import Words
from kit.teaching.practice import Stage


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
