"""One slide: a heading on the game's band, a picture that fills the room, and perhaps a line under it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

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

    @property
    def room(self) -> Size:
        """The room between the heading and the line at the foot, in true millimetres."""
        width, height = self._whole
        return Size(width - 2 * INSET, height - self._height(self._head) - self._height(self._foot) - 2 * GAP)

    @property
    def _whole(self) -> Size:
        return self.job.paginator.room(self._section([]))

    @property
    def _head(self) -> list[Block]:
        return [on_a_band(self.job, [Text(self.heading, "long title")])]

    @property
    def _foot(self) -> list[Block]:
        return [Panel([Text(self.under, "subheading", "centre")], look="tinted")] if self.under else []

    def _staged(self, blocks: Sequence[Block], shows_line: bool) -> Section:
        whole, room, foot = self._whole, self.room, self._foot if shows_line else []
        if self._spare(GROWTHS[-1], room) < 0:
            if smaller := next((each for each in CROWDED_ZOOMS if each < self.zoom), None):
                return replace(self, zoom=smaller)._staged(blocks, shows_line)
            return self._section([*self._head, *centred(blocks), *foot])
        growth, spare = next((each, left) for each in GROWTHS if (left := self._spare(each, room)) >= 0)
        grown, top = enlarged(centred(blocks), growth), self._height(self._head) + GAP
        pinned = [Pinned(0, 0, whole.width, self._head), Pinned(INSET, top + spare / 2, room.width, grown)]
        return self._section([Poster(whole, [*pinned, Pinned(0, top + room.height + GAP, whole.width, foot)])])

    def _spare(self, growth: float, room: Size) -> float:
        section = self._section(enlarged(answered(self.blocks), growth))
        return room.height - self.job.paginator.extent(section, room.width).height

    def _height(self, blocks: Sequence[Block]) -> float:
        return self.job.paginator.extent(self._section(blocks), self._whole.width).height

    def _section(self, blocks: Sequence[Block]) -> Section:
        return replace(section_of(self.job, blocks, self.heading), paper=SLIDE, zoom=self.zoom)
