"""A bar chart. Each bar carries its value, so it needs no axis."""

import re
from collections.abc import Mapping, Sequence
from math import ceil

from kit.maths.signs import MARKS
from kit.page.shapes import Ink, Label, Line, Pen, Picture, Rect, Shape, digits_height, digits_width, stack

WIDTH = 176.0
BARS_HEIGHT, LOW_BARS_HEIGHT = 34.0, 20.0
LABEL = 6.0
BETWEEN_LABELS = 1.5

Bar = tuple[str, float, str]  # Its number, its height as a share of the tallest, and the words over it.


def bar_chart(bars: Mapping[str, tuple[float, str]] | Mapping[int, tuple[float, str]]) -> Picture:
    """Each bar's number, with its height and the words over it. Bars go on to more rows if their labels need that."""
    tallest = max(value for value, _ in bars.values())
    every = [(str(number), value / tallest, words) for number, (value, words) in bars.items()]
    labels = (re.sub("[.,]", MARKS.decimal_point, text) for number, _, words in every for text in (number, words))
    widest = max(map(digits_width, labels)) + BETWEEN_LABELS
    across = ceil(len(every) / ceil(len(every) / max(1, int(WIDTH / widest))))
    rows = [every[first : first + across] for first in range(0, len(every), across)]
    drawn = [_row(row, WIDTH / across, BARS_HEIGHT if len(rows) == 1 else LOW_BARS_HEIGHT) for row in rows]
    return stack(drawn, gap=2) if len(drawn) > 1 else drawn[0]


def _row(bars: Sequence[Bar], step: float, tallest: float) -> Picture:
    floor, foot = LABEL + tallest, LABEL + max(digits_height(number) for number, *_ in bars) - digits_height("0")
    shapes: list[Shape] = []
    for n, (number, share, words) in enumerate(bars):
        x, height = (n + 0.5) * step, tallest * share
        shapes.append(Rect(x - step * 0.33, floor - height, step * 0.66, height, Pen(Ink.ACCENT, Ink.TINT, 0.4)))
        shapes += [Label(x, floor - height - LABEL / 2, words), Label(x, floor + foot / 2, number, bold=True)]
    return Picture(WIDTH, floor + foot, [*shapes, Line(((0, floor), (WIDTH, floor)), Pen(width=0.4))])
