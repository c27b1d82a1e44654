"""The strip of sea that heads a pupil's page."""

from kit.games.digits.sea import creatures, paints, things
from kit.games.digits.sea.arranging import Arrangement
from kit.games.digits.sea.paints import CORNER, FISH
from kit.page.curves import straight_on, through
from kit.page.shapes import Area, Line, Picture, Rect, Size
from kit.remembering import remembered

ROOM_FOR_WEED = 32.0  # A band with less room than this has only a fish.


@remembered
def draw(size: Size, words_reach: float) -> Picture:
    width, height = size
    strip = Arrangement(size, [Area(0, 0, words_reach + 2, height)], min(height, 22) / 20)
    if width - words_reach > ROOM_FOR_WEED:
        strip.put(things.weed(paints.GREEN), width - 5.5, height - 0.4, 0.6)
    strip.stand(creatures.fish(*FISH[0], faces_left=True), 1, height * 0.72, (0.9, 0.7, 0.55))
    strip.stand(things.bubbles(), 1, height * 0.55, (0.8,))
    strip.stand(creatures.crab(), 1, height - 0.8, (0.62,))
    strip.stand(creatures.fish(*FISH[1]), 1, height * 0.55, (0.6,))
    start = max(words_reach, width - 75)
    bank = through([(start, height + 1), (start + (width - start) * 0.35, height - 3.2), (width + 1, height - 4)])
    sand = Line(straight_on(bank, (width + 1, height + 1)), paints.FAR_SAND, closed=True, curved=True)
    shapes = [Rect(0, 0, *size, paints.SHALLOWS, CORNER), *([sand] if strip.shapes else []), *strip.shapes]
    return Picture(*size, shapes, shared=True, trimmed=CORNER)
