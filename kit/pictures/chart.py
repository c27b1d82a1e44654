"""A bar chart. Each bar carries its value, so it needs no axis."""

from collections.abc import Mapping

from kit.page.shapes import Ink, Label, Line, Pen, Picture, Rect, Shape

WIDTH = 176.0
BARS_HEIGHT = 34.0
LABEL = 6.0


def bar_chart(bars: Mapping[str, tuple[float, str]] | Mapping[int, tuple[float, str]]) -> Picture:
    """Each bar's number, with its height and the words over it."""
    step, tallest, floor = WIDTH / len(bars), max(value for value, _ in bars.values()), LABEL + BARS_HEIGHT
    shapes: list[Shape] = []
    for n, (number, (value, words)) in enumerate(bars.items()):
        x, height = (n + 0.5) * step, BARS_HEIGHT * value / tallest
        shapes.append(Rect(x - step * 0.33, floor - height, step * 0.66, height, Pen(Ink.ACCENT, Ink.TINT, 0.4)))
        shapes += [Label(x, floor - height - LABEL / 2, words), Label(x, floor + LABEL / 2, str(number), bold=True)]
    return Picture(WIDTH, floor + LABEL, [*shapes, Line(((0, floor), (WIDTH, floor)), Pen(width=0.4))])
