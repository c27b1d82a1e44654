"""The band of mountains that heads a pupil's page."""

from kit.games.race import props
from kit.games.race.peaks import CORNER, ROCK, SKY, Peak
from kit.games.race.props import polygon
from kit.page.shapes import Picture, Rect, Shape, Size, solid
from kit.remembering import remembered

WIDEST_MOTIF = 4.6  # Times the band's height.


@remembered
def draw(size: Size, words_reach: float) -> Picture:
    width, height = size
    shapes: list[Shape] = [Rect(0, 0, width, height, solid(SKY), CORNER)]
    room = min((width - words_reach) / height, WIDEST_MOTIF)
    unit = height / 20  # The props are drawn for a band of this height.

    def peak(from_right: float, rise: float, reach: float) -> Peak:
        x = width - from_right * height
        return Peak((x - reach * height, height), (x, height * (1 - rise)), (x + reach * height, height))

    if room >= WIDEST_MOTIF:
        shapes += [props.cloud().centred(width - 4 * height, height * 0.34, unit * 0.7)]
    if room >= 3.5:
        shapes += [props.sun().centred(width - 2.95 * height, height * 0.33, unit * 0.55)]
        shapes += peak(2.4, 0.62, 0.9).in_the_distance()
    near = [peak(0.75, 0.68, 0.7)] if room >= 1.5 else []
    if room >= 2.4:
        shapes += [*peak(1.3, 0.85, 1).in_the_distance(), *peak(0.15, 0.7, 0.8).in_the_distance()]
        near.insert(0, peak(1.65, 0.5, 0.6))
    for each in near:
        shapes += [polygon(ROCK, *each), *each.face(), props.pennant().standing(*each.tip, unit * 0.72)]
    trees = [(0.16, 0.5), (2.2, 0.42), (3.2, 0.36), (3.45, 0.48)]
    shapes += [props.pine().standing(width - x * height, height, unit * k) for x, k in trees if x + 0.2 < room]
    if room >= 3.5:
        shapes.append(props.tent().standing(width - 2.7 * height, height, unit * 0.42))
    return Picture(width, height, shapes, shared=True, trimmed=CORNER)
