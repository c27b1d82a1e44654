"""Where pages break, and how a page's spare room is used."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from kit.errors import BadInput
from kit.layout.boxes import MOST_AIR, NOTHING, Box, magnified, may_shrink, pile, split, stretched

MOST_STRETCH = 1.7
SHRINKINGS = (0.9, 0.8, 0.7, 0.6, 0.5)
BARE = 0.3  # A page less full than this, with no row of panels, may hold only its title, a name and an instruction.
STRAY = 0.6  # A last page less full than this takes some of the others' load,
FEW_PAGES = 12  # if there are no more pages than this.


def filled_pages(boxes: list[Box], height: float) -> list[list[Box]]:
    runs = _between_page_breaks(boxes)
    return [_filled(page, height) for run in runs for page in _evenly(run, height)]


def _between_page_breaks(boxes: list[Box]) -> list[list[Box]]:
    runs: list[list[Box]] = [[]]
    for box in boxes:
        if box.starts_page:
            runs.append([])
        else:
            runs[-1].append(box)
    return runs


def filled_in_turn(boxes: Sequence[Box], height: float, force: bool = True) -> list[list[Box]]:
    """Fills each page in turn. Unless forced, gives up with no pages when a box would have to be cut."""
    pages: list[list[Box]] = [[]]
    waiting, used = deque(boxes), 0.0
    while waiting:
        box, page = waiting.popleft(), pages[-1]
        room = height - used - (box.above if page else 0)
        if box.height <= room + NOTHING:
            page.append(box)
            used = height - room + box.height
            continue
        alone = all(each.keep_with_next for each in page)
        is_bare = used < height * BARE and not any(each.stretchy for each in page)
        must_break = alone or is_bare or box.height > height
        if parts := split(box, room, force and must_break, height):
            page.append(parts[0])
            waiting.appendleft(parts[1])
        elif alone and force and (smaller := _shrunk_to_start(box, room, height)):
            waiting.appendleft(smaller)
            continue
        elif alone and not force:
            return []
        elif not page:
            raise BadInput("pages.too_large", "title")
        else:
            waiting.appendleft(box)
            while not alone and page[-1].keep_with_next:
                waiting.appendleft(page.pop())
        pages.append([])
        used = 0
        if heading := waiting[0].heading_again:
            waiting[0] = replace(waiting[0], heading_again=None)
            waiting.appendleft(heading)
    return pages


def _shrunk_to_start(box: Box, room: float, height: float) -> Box | None:
    """Shrinks a box until it can start in this room: the last resort, for a picture too tall to follow its heading."""
    sizes = (magnified(box, times) for times in SHRINKINGS if may_shrink(box))
    return next((each for each in sizes if each.height <= room or split(each, room, True, height)), None)


def _evenly(boxes: Sequence[Box], height: float) -> list[list[Box]]:
    """Breaks boxes into as few pages as can be, and evens them out if the last would be nearly empty."""
    pages = filled_in_turn(boxes, height)
    if not 1 < len(pages) <= FEW_PAGES or pile(pages[-1], 0).height > height * STRAY:
        return pages
    low, high = height / 2, height
    for _ in range(5):
        middle = (low + high) / 2
        shorter = filled_in_turn(boxes, middle, force=False)
        if len(shorter) == len(pages):
            pages, high = shorter, middle
        else:
            low = middle
    return pages


def _filled(boxes: list[Box], height: float) -> list[Box]:
    spare = height - pile(boxes, 0).height
    if stretchy := sum(box.stretchy for box in boxes):
        heights = [min(box.height + spare / stretchy, box.height * MOST_STRETCH) for box in boxes]
        return [stretched(box, height) if box.stretchy else box for box, height in zip(boxes, heights, strict=True)]
    air = min(spare / max(len(boxes), 1), MOST_AIR)
    return boxes[:1] + [
        box if before.words and before.keep_with_next else replace(box, above=box.above + air)
        for before, box in pairwise(boxes)
    ]
