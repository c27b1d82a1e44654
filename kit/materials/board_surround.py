"""What stands round a board on its paper: the heading, and any strip of picture rules. Lengths are true millimetres."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kit.materials import picture_rules
from kit.materials.furniture import name_and_date, ruler, section_of, title_line
from kit.materials.job import Job
from kit.materials.reprint import how_to_reprint
from kit.page.blocks import Block, Pinned, Text, Together
from kit.page.boards import Grid
from kit.page.document import Section
from kit.page.shapes import Size
from kit.teaching.equipment import BoardSetup

INSET = Size(4.0, 2.5)  # Of the heading, from the scenery's corner.
BESIDE_THE_RULES = 2.5
NARROWEST_HEADING = 60.0  # Beside the pieces that wait.
POSTER_WIDTH = 44.0
POSTER_TITLE = 24  # The most characters in a title that is set large beside the grid,
POSTER_WORD = 7  # and in any word of it.
WIDTHS_OF_A_STRIP = (44, 50, 56, 64)


class TilePlace(NamedTuple):
    """Where a tile goes in a board of several."""

    number: int
    of: int
    row: int
    column: int
    across: int


class Frame(NamedTuple):
    """One way to use a sheet of paper. The stage is all of it that the rules leave, from the top left."""

    paper: Size
    whole: Size
    stage: Size
    rules: Sequence[Pinned] = ()


@dataclass(frozen=True)
class Surround:
    job: Job
    setup: BoardSetup

    def frames(self) -> Iterator[Frame]:
        for paper in (self.job.paper.size, self.job.paper.size.turned()):
            whole = self.job.paginator.room(self.section([], paper))
            yield Frame(paper, whole, whole)

    def frames_with_rules(self) -> Iterator[Frame]:
        """With the strip down the right edge, where it fits, and along the foot."""
        for frame in self.frames():
            width, height = frame.whole
            widths = (each * self.setup.zoom for each in WIDTHS_OF_A_STRIP)
            if strip := next((each for each in widths if self.extent(self._strip(each), each).height <= height), None):
                beside = self._spread(strip, height, width - strip)
                yield frame._replace(stage=Size(width - strip - BESIDE_THE_RULES, height), rules=beside)
            yield self.with_rules_below(frame)

    def with_rules_below(self, frame: Frame) -> Frame:
        width, height = frame.whole
        top = height - self.extent(self._strip(width), width).height
        return frame._replace(
            stage=Size(width, top - BESIDE_THE_RULES), rules=[Pinned(0, top, width, self._strip(width))]
        )

    def room(self, frame: Frame, grid: Grid, place: TilePlace | None = None) -> Size:
        """For the grid, with the heading over it."""
        words = self.extent([self.heading(frame, grid, place)], self.heading_width(frame, grid, place))
        return Size(frame.stage.width, frame.stage.height - INSET.height - words.height)

    def heading_width(self, frame: Frame, grid: Grid, place: TilePlace | None = None) -> float:
        whole = frame.stage.width - 2 * INSET.width
        beside_pieces = whole - grid.waiting_width * self.setup.zoom
        return beside_pieces if _is_first(place) and beside_pieces >= NARROWEST_HEADING * self.setup.zoom else whole

    def heading(self, frame: Frame, grid: Grid, place: TilePlace | None = None, beside: float = 0) -> Block:
        """`beside` is its width, if it stands beside the grid."""
        job, is_first = self.job, _is_first(place)
        words: list[Block] = [title_line(job, self.label(place))]
        if beside >= POSTER_WIDTH * self.setup.zoom and _suits_a_poster(job.title):
            words = [Text(job.title, "poster title"), Text(self.label(place), "soft")]
        if place and not is_first:
            words.append(Text(job.say("labels.join", **place._asdict(), bottom_first=grid.bottom_first)))
        else:
            words.append(Text(self.reminder(frame, "<br>" if beside else " ")))
        return Together([*words, *self.small_print(is_first)], gap=0.6)

    def reminder(self, frame: Frame, between: str = " ") -> str:
        if self.setup.hidden:
            return self.job.say("board.fill_in")
        if not (frame.rules and self.job.settings.with_rules):
            return self.job.say("board.reminder")
        rules = picture_rules.picture_rules(self.job)
        return f"{rules.goal}{between}{picture_rules.to_say(self.job, rules)}"

    def small_print(self, is_first: bool = True) -> list[Block]:
        job, setup, blocks = self.job, self.setup, list[Block]()
        if setup.hidden and is_first:
            blocks.append(how_to_reprint(job) if setup.is_key else name_and_date(job))
        return [*blocks, ruler(job)] if setup.square else blocks

    def label(self, place: TilePlace | None = None) -> str:
        say = self.job.say
        label = say("labels.sheet", **place._asdict()) if place else say("labels.board")
        return say("common.key_of", label=label) if self.setup.is_key else label

    def section(self, blocks: Sequence[Block], paper: Size, place: TilePlace | None = None) -> Section:
        return replace(section_of(self.job, blocks, self.label(place)), paper=paper)

    def extent(self, blocks: Sequence[Block], width: float) -> Size:
        return self.job.paginator.extent(section_of(self.job, blocks), width)

    def _strip(self, width: float) -> list[Block]:
        return [picture_rules.steps(picture_rules.picture_rules(self.job), width / self.setup.zoom)]

    def _spread(self, width: float, height: float, left: float) -> list[Pinned]:
        """One step under another, as tall as the board."""
        steps = picture_rules.steps(picture_rules.picture_rules(self.job), width / self.setup.zoom)
        return [Pinned(left, 0, width, [replace(steps, height=height / self.setup.zoom)])]


def _suits_a_poster(title: str) -> bool:
    return len(title) <= POSTER_TITLE and all(len(word) <= POSTER_WORD for word in title.split())


def _is_first(place: TilePlace | None) -> bool:
    return not place or place.number == 1
