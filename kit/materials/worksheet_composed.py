"""The pages of a worksheet that a teacher composed. It keeps her order, and takes as many pages as it needs."""

from collections.abc import Sequence
from itertools import groupby

from kit.materials.job import Job
from kit.materials.printable import unprintable, without_a_font
from kit.materials.sheets import Sheet
from kit.materials.worksheet_pages import Pages
from kit.materials.worksheet_rows import Entry, groups_of, set_out
from kit.messages import Message, Note
from kit.page.blocks import Block, Text
from kit.page.markup import escape
from kit.skills.dealer import SkillDealer
from kit.skills.sheet_file import SheetFile
from kit.skills.words import Words
from kit.teaching.practice import Stage

PLAIN_INSTRUCTIONS = ("worksheet.fill_in", "worksheet.written_method", "worksheet.compare")  # Hers replaces these.


class ComposedPages(Pages):
    def __init__(self, job: Job, words: Sequence[Words], sheet: SheetFile) -> None:
        super().__init__(job, words)
        self.keeps_all, self._runs = True, sheet.runs

    def entries(self, sheet: Sheet) -> list[Entry]:
        assert isinstance(sheet.dealer, SkillDealer)
        examples, numbered = iter(self.examples(sheet)), enumerate(sheet.problems, 1)
        to_do = (Entry(each, each.question, number) for number, each in numbered)
        slots = sheet.dealer.plan(sheet.recipient.level).slots
        return [next(examples if slot.is_shown_done else to_do)._replace(run=slot.run) for slot in slots]

    def asks(self, entry: Entry) -> str:
        hers = escape(self._runs[entry.run].instruction)
        if hers and entry.problem.kind.words in PLAIN_INSTRUCTIONS:
            return hers
        return f"{hers} {entry.question}".strip()

    def _set_out(self, entries: Sequence[Entry], width: float) -> list[Block]:
        blocks: list[Block] = []
        for place, run in groupby(entries, key=lambda each: each.run):
            groups = [
                group
                for is_a_sum, some in groupby(run, key=lambda each: each.stage == Stage.NUMERALS)
                for group in groups_of([*some], width, is_a_sum)
            ]
            first, hers = groups[0], escape(self._runs[place].instruction)
            if hers and first.entries[0].problem.kind.words in PLAIN_INSTRUCTIONS:
                groups[0] = first._replace(instruction=hers)
            elif hers:
                blocks.append(Text(hers, "subheading"))
            blocks += set_out(groups, width, self.job.say)
        return blocks


def notes_on_her_words(job: Job, sheet: SheetFile) -> list[Note]:
    fonts, title = job.paginator.fonts, None if job.settings.title else sheet.title
    whose = Message("own.the_file", file=sheet.file)
    return [
        *unprintable(fonts, title, "fonts.the_title", "fonts.left_out"),
        *without_a_font(fonts, " ".join(sheet.texts), whose, "fonts.that_left_out"),
    ]
