"""Pieces of the board with some numbers left out."""

from collections.abc import Mapping, Sequence, Set

from kit.games.digits.rules import Rules
from kit.games.digits.windows import Window
from kit.page.shapes import Ink, Label, Pen, Picture, Rect, Shape
from kit.pictures import art
from kit.remembering import remembered

TO_FILL_IN, GIVEN = Pen(Ink.DARK, Ink.PAPER), Pen(Ink.DARK, Ink.TINT)


def fragment(
    rules: Rules, window: Window, given: Set[int], blank: Set[int], size: float, answers: Sequence[int]
) -> Picture:
    """Some squares of the board, as a jigsaw piece: with their numbers, or empty to be filled in."""
    squares, shapes = _jigsaw_squares(rules, window, size), list[Shape]()
    for number in sorted(given | blank):
        empty, tinted, label = squares[number]
        shapes += (tinted, label) if number in given else (empty,)
    written = [art.answer_label(*window.centre(rules, each, size), each, 15) for each in answers]
    return Picture(len(window.columns) * size, len(window.rows) * size, shapes, answers=written)


@remembered
def _jigsaw_squares(rules: Rules, window: Window, size: float) -> Mapping[int, tuple[Rect, Rect, Label]]:
    """Each square as it is left empty, as it is given, and its number."""

    def square(number: int) -> tuple[Rect, Rect, Label]:
        row, column = rules.cells[number]
        x, y = (column - window.columns.start) * size, (row - window.rows.start) * size
        label = Label(x + size / 2, y + size / 2, str(number), 14 if number < 100 else 12, bold=True)
        return Rect(x, y, size, size, TO_FILL_IN), Rect(x, y, size, size, GIVEN), label

    return {number: square(number) for number in window.numbers(rules)}
