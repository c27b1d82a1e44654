"""The stretch of track that heads a pupil's page."""

from kit.games.desk_jogging.athletes import RUNNER_HEIGHT, WHITE, cup, runner
from kit.games.desk_jogging.world import CORNER, FLAGS, GRASS, SKY, STEEL
from kit.page import curves
from kit.page.shapes import Line, Pen, Picture, Rect, Shape, Size, solid
from kit.pictures.track import CLAY
from kit.remembering import remembered

BAND_TRACK = 3.2
BAND_RUNNER = 17.0  # The tallest.


@remembered
def draw(size: Size, words_reach: float) -> Picture:
    """The strip behind a title: a cup, and as many runners and rising hurdles before it as there is room for."""
    width, height = size
    shapes: list[Shape] = [Rect(0, 0, width, height, solid(SKY), CORNER)]
    left, ground = words_reach + 3, height - BAND_TRACK / 2
    scale = min(height - 3, BAND_RUNNER) / RUNNER_HEIGHT
    race = [_hurdle(11), runner(0), _hurdle(8), runner(1), _hurdle(5), runner(2)]
    things = [(cup(), 0.9), *((each, 1.0) for each in race)]  # From the right, with their shares of the scale.
    x, standing = width - 3, list[Shape]()
    for picture, share in things:
        wide = picture.width * scale * share
        if x - wide < left + 4:
            break
        standing.append(picture.standing(x - wide / 2, ground, scale * share))
        x -= wide + 2.5
    if standing:
        start = max(left, x - 8)
        hill = curves.through(((start, height), (start + 9, height * 0.62), (width, height * 0.5)))
        shapes.append(Line(curves.straight_on(hill, (width, height)), solid(GRASS), closed=True, curved=True))
        shapes.append(Rect(start, height - BAND_TRACK, width, 2 * BAND_TRACK, solid(CLAY), BAND_TRACK))
    return Picture(width, height, [*shapes, *standing], shared=True, trimmed=CORNER)


@remembered
def _hurdle(height: float) -> Picture:
    posts = [Rect(x, 1, 0.9, height - 1, solid(STEEL)) for x in (1, 8.1)]
    stripes = [Rect(2 * n, 0, 2, 2.2, Pen(FLAGS[0], WHITE if n % 2 else FLAGS[0], 0.2)) for n in range(5)]
    return Picture(10, height, [*posts, *stripes], shared=True)
