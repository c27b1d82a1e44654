"""Paints a page's boxes. All that is drawn is either tagged, in reading order, or marked as decoration."""

from functools import lru_cache

from kit.layout.boxes import Box, Words
from kit.layout.paginator import Page
from kit.page.markup import plain
from kit.page.shapes import POINT, Pen, Rect
from kit.pdf.drawing import Drawing, moved
from kit.pdf.file import pdf_text, short_pdf_text
from kit.pdf.tags import Element

ROUND_ENDS = "1 J 1 j"
DECORATION = "/Artifact BMC"
FOOTER = "/Artifact <</Type/Pagination/Subtype/Footer/Attached[/Bottom]>> BDC"


class Painter:
    def __init__(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self._operators: list[str] = []
        self._marks = 0
        # A class's sheets have much of the same in the same places.
        self._content = lru_cache(maxsize=2048)(self._draw_content)
        self._words = lru_cache(maxsize=2048)(self._draw_words)
        self._frame = lru_cache(maxsize=256)(self._draw_frame)
        self._alt = lru_cache(maxsize=2048)(lambda alt: short_pdf_text(plain(alt)))

    def paint(self, page: Page) -> tuple[str, list[Element]]:
        """The page's operators, and its part of the structure tree."""
        self._operators, self._marks = [ROUND_ENDS], 0
        elements: list[Element] = []
        for x, y, box, zoom in page.parts:
            self._paint(box, x / POINT, (page.paper.height - y) / POINT, zoom, elements)
        return "\n".join(self._operators), elements

    def _paint(self, box: Box, x: float, y: float, zoom: float, siblings: list[Element]) -> None:
        k = zoom / POINT
        if box.frame:
            self._operators.append(_decoration(x, y, self._frame(box.width, box.height, box.frame, box.radius, zoom)))
        if box.words or box.art:
            operators, element = self._content(box, x, y, zoom, self._marks)
            if operators:
                self._operators.append(operators)
            if element:
                siblings.append(element)
                self._marks += 1
            return
        if box.tag:
            children: list[Element] = []
            siblings.append((box.tag, _attributes(box), children))
            siblings = children
        for left, top, child in box.children:
            self._paint(child, x + left * k, y - top * k, zoom, siblings)

    def _draw_content(self, box: Box, x: float, y: float, zoom: float, mark: int) -> tuple[str, Element | None]:
        """Its words or its art, and their place in the structure if they have one."""
        if box.words:
            if not box.words.lines:
                return "", None
            operators, details = self._words(box, zoom), _how_to_read(box.words)
        else:
            assert box.art
            operators, k = self._drawing.picture(box.art, zoom * box.scale), zoom / POINT
            extent = f"{x:.0f} {y - box.height * k:.0f} {x + box.width * k:.0f} {y:.0f}"
            details = f"/Alt{self._alt(box.alt)}/A<</O/Layout/BBox[{extent}]>>"
        if not box.tag:
            return _decoration(x, y, operators, FOOTER if box.words and box.words.style.footer else DECORATION), None
        return f"/{box.tag} <</MCID {mark}>> BDC {moved(x, y, operators)} EMC", (box.tag, details, mark)

    def _draw_frame(self, width: float, height: float, pen: Pen, radius: float, zoom: float) -> str:
        return self._drawing.shape(Rect(0, 0, width, height, pen, radius), zoom)

    def _draw_words(self, box: Box, zoom: float) -> str:
        assert box.words
        return self._drawing.words(box.words, box.width, zoom)


def _decoration(x: float, y: float, operators: str, artifact: str = DECORATION) -> str:
    return f"{artifact} {moved(x, y, operators)} EMC"


def _how_to_read(words: Words) -> str:
    language = f"/Lang<{words.language.encode().hex()}>" if words.language else ""
    if not words.lines[0].as_read:
        return language
    text = "".join([line.as_read + " " * line.ends_word for line in words.lines]).rstrip()
    return f"{language}/ActualText{pdf_text(text)}{'/A<</O/Layout/WritingMode/RlTb>>' * words.lines[0].from_the_right}"


def _attributes(box: Box) -> str:
    if box.scope:
        return f"/A<</O/Table/Scope/{box.scope}>>"
    return f"/A<</O/List/ListNumbering/{box.numbering}>>" if box.numbering else ""
