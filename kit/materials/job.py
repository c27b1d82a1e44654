"""Everything that one run's pages share, and the parts of a page that are the same on all of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, cast

from kit import limits
from kit.engine.game import Game
from kit.engine.options import options_of, spelled
from kit.engine.pages import Pages
from kit.engine.rules import BaseRules
from kit.errors import BadInput
from kit.inputs.region import usual_paper
from kit.inputs.settings import Settings, millimetres
from kit.inputs.text import one_line, read_text
from kit.materials.wording import wording_for
from kit.page.blocks import Blank, Block, Columns, Strip, Text, Together
from kit.page.document import LARGE_PRINT, PAPERS, Document, Section
from kit.page.markup import escape
from kit.page.shapes import Size
from kit.pdf.fonts import Fonts, fonts_with
from kit.pdf.pages import Paginator
from kit.pdf.writer import sides
from kit.version import VERSION
from kit.wording.language import Wording, own_files

FOOTER_SETTINGS = ("square", "missing", "per-page", "large-print", "ink", "kind", "count", "pace", "lang")
BIG_PAPER = 1.3  # Type grows by this on A3 and Tabloid.
LONG_TITLE = 60  # Characters. A longer one is set smaller, to leave room for the page.
TEACHER_TYPE = 10.5 / 12


class Output(NamedTuple):
    """One PDF. Its name is the run's name and this suffix."""

    document: Document
    suffix: str = ""


@dataclass(frozen=True)
class Printout:
    outputs: Sequence[Output]
    seed: int | None = None
    data: Mapping[str, Any] = field(default_factory=dict)  # More for the JSON.


@dataclass(frozen=True)
class Job:
    game: Game
    rules: BaseRules
    settings: Settings
    notes: list[str] = field(default_factory=list)  # What the teacher should be told.
    seed: int | None = None  # Set only where the pages depend on it.

    @cached_property
    def say(self) -> Wording:
        code, own = self.settings.lang.lower(), self.settings.templates
        wording = wording_for(self.game, self.rules, code, own)
        for path in own_files(own / code) if own else ():
            self._note_missing(one_line(read_text(path)), f"The template {path}", "That is left out.")
        return wording

    @cached_property
    def fonts(self) -> Fonts:
        return fonts_with(self.settings.font)

    @cached_property
    def paginator(self) -> Paginator:
        return Paginator(self.fonts)

    @cached_property
    def paper_name(self) -> str:
        return self.settings.paper or usual_paper()

    @property
    def paper(self) -> Size:
        return PAPERS[self.paper_name]

    @property
    def pages(self) -> Pages:
        return cast(Pages, self.game.part("pages"))

    @property
    def square(self) -> float | None:
        return millimetres(self.settings.square) if self.settings.square else None

    @property
    def zoom(self) -> float:
        """The size of a pupil's type, as a multiple of 12 pt."""
        return LARGE_PRINT if self.settings.large_print else 1

    @property
    def paper_zoom(self) -> float:
        return BIG_PAPER if self.paper.width > PAPERS["legal"].width else 1

    @property
    def inputs(self) -> list[Path]:
        return [path for path in (self.settings.class_, self.settings.font) if path]

    @cached_property
    def title(self) -> str:
        own = self.settings.title
        if own and self.can_print(own, "The title", "The game's title is printed instead."):
            return escape(own)
        return self.say("game.heading")

    @cached_property
    def footer(self) -> str:
        options = options_of(Settings)
        settings = {name: getattr(self.settings, options[name].attribute) for name in FOOTER_SETTINGS}
        changes = self.rules.changes() | {name: v for name, v in settings.items() if v != options[name].default}
        flags = " ".join(f"--{spelled(name, value)}" for name, value in changes.items())
        game, paper = self.say("game.title"), self.say("common.paper", paper=self.paper_name)
        seed = "" if self.seed is None else str(self.seed)
        return self.say("common.footer", game=game, options=flags, paper=paper, version=VERSION, seed=seed)

    def seeded(self) -> "Job":
        """The same job with a seed: the teacher's, or a fresh one."""
        if self.seed is not None:
            return self
        return replace(self, seed=self.settings.seed_or_fresh())

    def with_settings(self, **changes: Any) -> "Job":
        return replace(self, settings=replace(self.settings, **changes))

    def for_pupil(self, large_print: bool) -> "Job":
        return self._in_large_print if large_print else self

    @cached_property
    def _in_large_print(self) -> "Job":
        return self.with_settings(large_print=True)

    def note(self, message: str) -> None:
        if message not in self.notes:
            self.notes.append(message)

    def can_print(self, text: str, what: str, otherwise: str) -> bool:
        return not self._note_missing(text, f'{what} "{text[: limits.NAME_LENGTH]}"', otherwise)

    def _note_missing(self, text: str, whose: str, otherwise: str) -> str:
        if missing := self.fonts.missing(text):
            characters = ", ".join(f"{each} (U+{ord(each):04X})" for each in missing[:5])
            self.note(f"{whose} has {characters}, which no font here can print. {otherwise} Try --font FILE.")
        return missing

    def header(self, label: str) -> Together:
        return Together([self.title_line(label)], ruled=True)

    def title_line(self, label: str) -> Strip:
        title = Text(self.title, "long title" if len(self.title) > LONG_TITLE else "title")
        return Strip([title, Text(label, "soft")], gap=5)

    def printable(self, name: str | None) -> str:
        """A pupil's name, or nothing where no font can print it."""
        return name if name and self.can_print(name, "The name", "A blank name line is printed instead.") else ""

    def name_and_date(self, name: str | None = None) -> Block:
        who = Blank(self.say("common.name"), escape(self.printable(name)))
        return Columns([[who], [Blank(self.say("common.date"))]], [0, 45], narrowest=40)

    def handout(self, blocks: Sequence[Block], name: str | None, sheet: str, label: str) -> Section:
        """One pupil's pages. The footer has the sheet's code, in case they come apart."""
        bookmark = escape(name) if name else label
        footer = self.say("practice.footer", footer=self.footer, sheet=sheet)
        return self.section(blocks, bookmark, footer=footer, zoom=max(self.zoom, self.paper_zoom))

    def section(self, blocks: Sequence[Block], label: str, **layout: Any) -> Section:
        defaults: dict[str, Any] = {"paper": self.paper, "footer": self.footer, "zoom": self.zoom}
        return Section(blocks, bookmark=label, italics=not self.settings.large_print, **(defaults | layout))

    def sides(self, section: Section) -> int:
        return len(sides(section, self.paginator, self.settings.duplex))

    def document(self, label: str, sections: Sequence[Section]) -> Document:
        accent = self.game.accent if self.settings.ink == "color" else None
        title = self.say("common.document_title", title=self.title, label=label)
        return Document(title, self.settings.lang.lower(), accent, sections, self.settings.duplex)

    def printout(self, label: str, sections: Sequence[Section], keys: Sequence[Section] = (), **data: Any) -> Printout:
        outputs = [Output(self.document(label, sections))]
        if keys:
            outputs.append(Output(self.document(self.say("common.key_of", label=label), keys), "-key"))
        return Printout(outputs, self.seed, data)


def check_pages(pages: int) -> None:
    if pages > limits.PAGES:
        raise BadInput(f"That makes some {pages:,} pages, over the limit of {limits.PAGES:,}. Make it in parts.")
