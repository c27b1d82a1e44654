"""What stands round a board on its paper: the heading, and any strip of picture rules. Lengths are true millimetres."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kit.inputs.values import millimetres
from kit.materials import picture_rules
from kit.materials.furniture import band, name_and_date, ruler, section_of, title_line
from kit.materials.job import Job
from kit.materials.reprint import how_to_reprint
from kit.maths.numbers import Number
from kit.page.blocks import Block, Panels, Pinned, Text, Together
from kit.page.boards import Grid, Mat
from kit.page.document import Section
from kit.page.shapes import Size
from kit.teaching.equipment import BoardSetup

INSET = Size(4.0, 2.5)  # Of the heading, from the scenery's corner.
BESIDE_THE_RULES = 2.5
OVER_A_MAT = 3.0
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
    """One way to use a sheet of paper. Its `stage` is what the picture rules leave for the board, from the top left."""

    paper: Size
    whole: Size
    stage: Size
    rules: Sequence[Pinned] = ()


@dataclass(frozen=True)
class Surround:
    job: Job
    hidden: frozenset[Number] = frozenset()
    is_key: bool = False

    @property
    def square(self) -> float | None:
        """The size that the teacher asked for."""
        return millimetres(self.job.settings.square) if self.job.settings.square else None

    def board(self, frame: Frame) -> Grid | Mat:
        """The game's board for this frame. A mat comes with its heading, and fits the room under that."""
        job, (width, height) = self.job, frame.stage
        heading = [band(job, self.label(), self.reminder(frame)), *self.small_print()]
        room = Size(width, height - self.extent(heading, width).height - OVER_A_MAT * job.pupil_zoom)
        setup = BoardSetup(job.say, room, job.pupil_zoom, self.square, self.hidden, self.is_key)
        board = job.game.equipment.board(job.rules, setup)
        return replace(board, blocks=[*heading, *board.blocks]) if isinstance(board, Mat) else board

    def frames(self) -> Iterator[Frame]:
        """The whole paper: upright, and then turned."""
        for paper in (self.job.paper.size, self.job.paper.size.turned()):
            whole = self.job.paginator.room(self.section([], paper))
            yield Frame(paper, whole, whole)

    def frames_with_rules(self) -> Iterator[Frame]:
        """Each of those with the picture rules down its right edge, where they fit, and along its foot."""
        zoom, least = self.job.pupil_zoom, picture_rules.least_width(picture_rules.picture_rules(self.job))
        for frame in self.frames():
            width, height = frame.whole
            widths = (each * zoom for each in WIDTHS_OF_A_STRIP if each >= least)
            if strip := next(
                (each for each in widths if self.extent([self._strip(each)], each).height <= height), None
            ):
                beside = Pinned(width - strip, 0, strip, [replace(self._strip(strip), height=height / zoom)])
                yield frame._replace(stage=Size(width - strip - BESIDE_THE_RULES, height), rules=[beside])
            yield self.with_rules_below(frame)

    def with_rules_below(self, frame: Frame) -> Frame:
        width, height = frame.whole
        strip = [self._strip(width)]
        top = height - self.extent(strip, width).height
        return frame._replace(stage=Size(width, top - BESIDE_THE_RULES), rules=[Pinned(0, top, width, strip)])

    def room(self, frame: Frame, grid: Grid, place: TilePlace | None = None) -> Size:
        """The room that is left for the grid, with the heading over it."""
        words = self.extent([self.heading(frame, grid, place)], self.heading_width(frame, grid, place))
        return Size(frame.stage.width, frame.stage.height - INSET.height - words.height)

    def heading_width(self, frame: Frame, grid: Grid, place: TilePlace | None = None) -> float:
        whole = frame.stage.width - 2 * INSET.width
        beside_pieces = whole - grid.waiting_width * self.job.pupil_zoom
        has_room = beside_pieces >= NARROWEST_HEADING * self.job.pupil_zoom
        return beside_pieces if _is_first(place) and has_room else whole

    def heading(self, frame: Frame, grid: Grid, place: TilePlace | None = None, beside: float = 0) -> Block:
        """The title and the words under it. `beside` is their width, if they stand beside the grid."""
        job, is_first = self.job, _is_first(place)
        words: list[Block] = [title_line(job, self.label(place))]
        if beside >= POSTER_WIDTH * self.job.pupil_zoom and _suits_a_poster(job.title):
            words = [Text(job.title, "poster title"), Text(self.label(place), "soft")]
        if place and not is_first:
            words.append(Text(job.say("labels.join", **place._asdict(), bottom_first=grid.bottom_first)))
        else:
            words.append(Text(self.reminder(frame, "<br>" if beside else " ")))
        return Together([*words, *self.small_print(is_first)], gap=0.6)

    def reminder(self, frame: Frame, between: str = " ") -> str:
        if self.hidden:
            return self.job.say("board.fill_in")
        if not (frame.rules and self.job.settings.with_rules):
            return self.job.say("board.reminder")
        rules = picture_rules.picture_rules(self.job)
        return f"{rules.goal}{between}{picture_rules.to_say(self.job, rules)}"

    def small_print(self, is_first: bool = True) -> list[Block]:
        """The name line of a board to fill in, or its key's command; and a ruler, if the squares' size matters."""
        blocks: list[Block] = []
        if self.hidden and is_first:
            blocks.append(how_to_reprint(self.job) if self.is_key else name_and_date(self.job))
        return [*blocks, ruler(self.job)] if self.square else blocks

    def label(self, place: TilePlace | None = None) -> str:
        say = self.job.say
        label = say("labels.sheet", **place._asdict()) if place else say("labels.board")
        return say("common.key_of", label=label) if self.is_key else label

    def section(self, blocks: Sequence[Block], paper: Size, place: TilePlace | None = None) -> Section:
        return replace(section_of(self.job, blocks, self.label(place)), paper=paper)

    def extent(self, blocks: Sequence[Block], width: float) -> Size:
        return self.job.paginator.extent(section_of(self.job, blocks), width)

    def _strip(self, width: float) -> Panels:
        return picture_rules.steps(picture_rules.picture_rules(self.job), width / self.job.pupil_zoom)


def _suits_a_poster(title: str) -> bool:
    return len(title) <= POSTER_TITLE and all(len(word) <= POSTER_WORD for word in title.split())


def _is_first(place: TilePlace | None) -> bool:
    return not place or place.number == 1
