"""Measures a paragraph into a box, with its passage in a family's language if it has one."""

from kit.fonts.fonts import Fonts
from kit.layout.boxes import NOTHING, Box, Style, Words, decoration, reach, widest_line
from kit.layout.paragraphs import break_lines
from kit.layout.styles import COLUMN_GAP, FRAMES, GAP, HEADING_GAP, STYLES
from kit.maths.signs import OVER
from kit.page.markup import Passage, parted
from kit.page.shapes import STACKED_HEIGHT, Align, Ink, Picture, Rect, solid

# A family's language is on a tint, and behind a bar that a photocopier cannot lose.
PASSAGE_BAR = 0.8
PASSAGE_INDENT = 2.2
PASSAGE_PADS = PASSAGE_INDENT + 0.8
ABOVE_A_PASSAGE = 0.5
ROUND_A_FRACTION = 0.4  # Between lines that hold fractions, as a share of the size of type.


class Typesetter:
    def __init__(self, fonts: Fonts, italics: bool) -> None:
        self.fonts, self.italics = fonts, italics

    def paragraph(self, markup: str, style: Style, width: float, align: Align = "left") -> Box:
        own, passage = parted(markup)
        first = self._words(own, style, width, align)
        return self._with_passage(first, passage, style) if passage else first

    def _with_passage(self, first: Box, passage: Passage, style: Style) -> Box:
        """Adds a passage under the words that it translates, or beside a heading that leaves it room."""
        width, taken = first.width, widest_line(first) + COLUMN_GAP
        light = STYLES["body"]._replace(ink=Ink.SOFT if style.ink == Ink.SOFT else Ink.DARK)
        second = self._passage(passage, light, width)
        snug = widest_line(second) + PASSAGE_PADS + NOTHING
        if style.tag.startswith("H") and reach(first) + COLUMN_GAP + snug <= width:
            second = self._passage(passage, light, snug)
            x, y = width - snug if passage.from_the_right else taken, (first.height - second.height) / 2
        else:
            x, y = 0, first.height and first.height + ABOVE_A_PASSAGE
        height = max(first.height, y + second.height)
        return Box(
            width, height, [(0, 0, first), (x, y, second)], above=first.above, keep_with_next=first.keep_with_next
        )

    def _passage(self, passage: Passage, style: Style, width: float) -> Box:
        words = self._words(passage.markup, style, width - PASSAGE_PADS, "left", passage)
        bar = decoration(Picture(PASSAGE_BAR, words.height, [Rect(0, 0, PASSAGE_BAR, words.height, solid(Ink.ACCENT))]))
        if passage.from_the_right:
            children = [(width - PASSAGE_BAR, 0, bar), (PASSAGE_PADS - PASSAGE_INDENT, 0, words)]
        else:
            children = [(0, 0, bar), (PASSAGE_INDENT, 0, words)]
        return Box(width, words.height, children, frame=FRAMES["tinted"])

    def _words(self, markup: str, style: Style, width: float, align: Align, passage: Passage | None = None) -> Box:
        language, from_the_right = (passage.language, passage.from_the_right) if passage else ("", None)
        if OVER in markup:
            style = style._replace(spacing=STACKED_HEIGHT + ROUND_A_FRACTION)
        lines = break_lines(markup, style.size, width, self.fonts, style.bold, self.italics, from_the_right)
        if align == "left" and lines and lines[0].from_the_right:
            align = "right"
        return Box(
            width,
            len(lines) * style.leading,
            tag=style.tag if lines else "",
            words=Words(lines, style, align, language),
            loose=True,
            above=HEADING_GAP if style.tag.startswith("H") else GAP,
            keep_with_next=style.bold and style.ink != Ink.ANSWER,
        )
