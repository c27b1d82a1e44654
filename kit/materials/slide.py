"""One slide: a heading on the game's band, a picture that fills the room, and perhaps a line under it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from kit.materials.furniture import on_a_band, section_of
from kit.materials.job import Job
from kit.page.answers import answered
from kit.page.blocks import Block, Panel, Pinned, Poster, Text
from kit.page.document import SLIDE, Section
from kit.page.shapes import Size
from kit.page.walking import centred, enlarged

ZOOM = 2.25  # 27 pt, under headings of 31 pt.
CROWDED_ZOOMS = (2.0, 1.8, 1.6)  # Down to 19 pt.
GAP = 4.0
INSET = 2.0  # A line at the edge of an enlarged picture is thick.
GROWTHS = (3.0, 2.6, 2.25, 2.0, 1.75, 1.5, 1.3, 1.15, 1.0, 0.9, 0.8)


@dataclass(frozen=True)
class Slide:
    job: Job
    heading: str
    blocks: Sequence[Block] = ()
    under: str = ""
    zoom: float = ZOOM

    def section(self) -> Section:
        return self._staged(self.blocks, shows_line=True)

    def question_and_reveal(self) -> list[Section]:
        """Two slides, of which the second adds the answers and the line under them. Nothing moves between the two."""
        return [self._staged(self.blocks, shows_line=False), self._staged(answered(self.blocks), shows_line=True)]

    @cached_property
    def room(self) -> Size:
        """The room between the heading and the line at the foot, in true millimetres."""
        width, height = self._whole
        return Size(width - 2 * INSET, height - self._head_height - self._height(self._foot) - 2 * GAP)

    @cached_property
    def _whole(self) -> Size:
        return self.job.paginator.room(self._section([]))

    @cached_property
    def _head(self) -> list[Block]:
        return [on_a_band(self.job, [Text(self.heading, "long title")])]

    @cached_property
    def _foot(self) -> list[Block]:
        return [Panel([Text(self.under, "subheading", "centre")], look="tinted")] if self.under else []

    def _staged(self, blocks: Sequence[Block], shows_line: bool) -> Section:
        whole, room, foot = self._whole, self.room, self._foot if shows_line else []
        if not self._fit:
            if self._in_smaller_type:
                return self._in_smaller_type._staged(blocks, shows_line)
            return self._section([*self._head, *centred(blocks), *foot])
        growth, spare = self._fit
        grown, top = enlarged(centred(blocks), growth), self._head_height + GAP
        pinned = [Pinned(0, 0, whole.width, self._head), Pinned(INSET, top + spare / 2, room.width, grown)]
        return self._section([Poster(whole, [*pinned, Pinned(0, top + room.height + GAP, whole.width, foot)])])

    @cached_property
    def _fit(self) -> tuple[float, float] | None:
        """The most that its pictures can grow, with their answers in, and the height that is then to spare."""
        room, done = self.room, answered(self.blocks)
        for growth in GROWTHS:
            section = self._section(enlarged(done, growth))
            if (spare := room.height - self.job.paginator.extent(section, room.width).height) >= 0:
                return growth, spare
        return None

    @cached_property
    def _in_smaller_type(self) -> "Slide | None":
        return next((replace(self, zoom=each) for each in CROWDED_ZOOMS if each < self.zoom), None)

    @cached_property
    def _head_height(self) -> float:
        return self._height(self._head)

    def _height(self, blocks: Sequence[Block]) -> float:
        return self.job.paginator.extent(self._section(blocks), self._whole.width).height

    def _section(self, blocks: Sequence[Block]) -> Section:
        return replace(section_of(self.job, blocks, self.heading), paper=SLIDE, zoom=self.zoom)
