"""One step of an example in its panel, whose words and picture grow into the room that a page or slide has."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import repeat
from typing import NamedTuple

from kit.materials.job import Job
from kit.page.blocks import Block, Columns, Figure, Fitted, Magnified, Panel, Panels, Text
from kit.page.document import SLIDE, Section
from kit.page.shapes import Size

GROWTHS = (1.5, 1.33, 1.17, 1.08)
WORD_GROWTHS = GROWTHS[1:]  # For words that grow while their picture does not.
SLIDE_GROWTHS = tuple(tenths / 10 for tenths in range(25, 10, -1))
LARGEST_SLIDE_WORDS = 1.8
LARGEST_WORKING = 1.4
LARGEST_WORDS_OVER_A_PICTURE = 1.17
NARROWEST_WORDS = 60.0
NARROWEST_SENTENCES = 50.0  # With no working among them.
NUMBER_AND_PADS = 13.7
BETWEEN = 5.01


class Shown(NamedTuple):
    """One step: its roll and words, and the picture of where it leaves the game."""

    number: int | None
    words: Sequence[Block]
    figure: Figure
    is_supposed: bool
    free_growth: Callable[[float], float]  # By their width: how far the words can grow at no cost in height.

    @property
    def picture_size(self) -> Size:
        return Size(self.figure.picture.width, self.figure.picture.height)

    def room_for_words(self, panel_width: float) -> float:
        return panel_width - NUMBER_AND_PADS - BETWEEN - self.figure.picture.width

    def on_paper(self, width: float, growth: float, least_words: float) -> Panel:
        inside, beside = width - NUMBER_AND_PADS, self.room_for_words(width)
        if beside < NARROWEST_WORDS:
            return self._panel([Magnified(self.words, min(growth, LARGEST_WORDS_OVER_A_PICTURE)), self._scaled(growth)])
        words = min(max(growth, least_words), beside / NARROWEST_WORDS)
        return self._panel([self._side_by_side(self.words, inside, words, growth)])

    def on_a_slide(self, width: float, words: float, picture: float) -> Panel:
        """The step's panel for a slide. Where there is working, the sentences go under it and the picture."""
        roll, *rest = self.words
        working = [block for block in rest if not isinstance(block, Text)]
        inside = width - NUMBER_AND_PADS
        narrowest = NARROWEST_WORDS if working else NARROWEST_SENTENCES
        beside = max(1, min(words, (inside - BETWEEN - self.figure.picture.width) / narrowest))
        if not working:
            return self._panel([self._side_by_side(self.words, inside, beside, picture, narrowest)])
        caption = Magnified([replace(block, align="centre") for block in rest if isinstance(block, Text)], words)
        return self._panel(
            [self._side_by_side([roll, *working], inside, min(beside, LARGEST_WORKING), picture), caption]
        )

    def _side_by_side(
        self, blocks: Sequence[Block], width: float, words: float, picture: float, narrowest: float = NARROWEST_WORDS
    ) -> Columns:
        own = self.figure.picture.width
        scale = max(1, min(picture, (width - BETWEEN - narrowest * words) / own))
        return Columns([[Magnified(blocks, words)], [self._scaled(scale)]], [0, own * scale], narrowest, centred=True)

    def _scaled(self, scale: float) -> Figure:
        return replace(self.figure, scale=scale, align="centre")

    def _panel(self, blocks: Sequence[Block]) -> Panel:
        return Panel(blocks, self.number, "supposed" if self.is_supposed else "plain", wide=True)


def shown(job: Job, number: int, words: Sequence[Block], figure: Figure, is_supposed: bool) -> Shown:
    @cache
    def free_growth(width: float) -> float:
        def fits(growth: float) -> bool:
            column = Section([Magnified(words, growth)], job.paper.size, "")
            return job.paginator.extent(column, width).height <= figure.picture.height

        return next((growth for growth in WORD_GROWTHS if width / growth >= NARROWEST_WORDS and fits(growth)), 1)

    return Shown(number, words, figure, is_supposed, free_growth)


def on_paper(steps: Sequence[Shown], growths: Iterable[float]) -> Fitted:
    each = list(zip(steps, growths, strict=False))

    def build(room: Size) -> list[Block]:
        free = cache(lambda picture: _free_growth(_alike(steps, picture), room.width))
        return [Panels([step.on_paper(room.width, growth, free(step.picture_size)) for step, growth in each])]

    return Fitted(build)


def _free_growth(alike: Sequence[Shown], width: float) -> float:
    """How far the words of all these steps can grow at no cost in height, so that they stay of one size."""
    return min(step.free_growth(step.room_for_words(width)) for step in alike)


def _alike(steps: Sequence[Shown], picture: Size) -> list[Shown]:
    return [step for step in steps if step.picture_size == picture]


def filling_pages(job: Job, steps: Sequence[Shown], pages_of: Callable[[Block], Section]) -> Section:
    """Grows the steps to fill their pages: all together, and then further on pages that have fewer."""

    def grown(growths: Iterable[float]) -> Section:
        return pages_of(on_paper(steps, growths))

    shared = most_growth(job, lambda growth: grown(repeat(growth)))
    together = grown(repeat(shared))
    on_its_page = [page.panel_rows for page in job.paginator.pages(together) for _ in range(page.panel_rows)]
    if len(on_its_page) != len(steps):  # A step with a very long note runs over several pages.
        return together
    growths = dict.fromkeys(on_its_page, shared)

    def with_growth(count: int, growth: float) -> Section:
        return grown(max(growth, shared) if each == count else growths[each] for each in on_its_page)

    for count in sorted(growths)[:-1]:
        growths[count] = max(shared, most_growth(job, partial(with_growth, count)))
    return grown(growths[each] for each in on_its_page) if len(growths) > 1 else together


def most_growth(job: Job, pages_at: Callable[[float], Section]) -> float:
    """The largest growth that takes no more pages."""
    fewest = len(job.paginator.pages(pages_at(1)))
    return next((growth for growth in GROWTHS if len(job.paginator.pages(pages_at(growth))) <= fewest), 1)


def on_slides(job: Job, steps: Sequence[Shown], room: Size) -> list[Panels]:
    """A slide's worth for each step. All words are of one size, and like pictures grow alike into the room left."""

    def all_fit(some: Sequence[Shown], words: float, picture: float) -> bool:
        slides = (Section([step.on_a_slide(room.width, words, picture)], SLIDE, "") for step in some)
        return all(job.paginator.extent(slide, room.width).height <= room.height for slide in slides)

    words = next((each for each in SLIDE_GROWTHS if each <= LARGEST_SLIDE_WORDS and all_fit(steps, each, 1)), 1)

    @cache
    def growth(picture: Size) -> float:
        return next((each for each in SLIDE_GROWTHS if all_fit(_alike(steps, picture), words, each)), 1)

    def filling(step: Shown) -> Panel:
        return step.on_a_slide(room.width, words, growth(step.picture_size))

    return [Panels([filling(step)], height=room.height) for step in steps]
