"""Paints a page's boxes. All that is drawn is either tagged, in reading order, or marked as decoration."""

from functools import lru_cache
from typing import NamedTuple

from kit.page.markup import plain
from kit.page.shapes import POINT, Rect, Size
from kit.pdf.boxes import Box
from kit.pdf.drawing import Drawing, moved, pdf_text
from kit.pdf.pages import Page
from kit.pdf.tags import Element

ROUND_ENDS = "1 J 1 j"


class Painted(NamedTuple):
    paper: Size
    operators: str
    elements: list[Element]


class Painter:
    def __init__(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self._operators: list[str] = []
        self._marks = 0
        self._words = lru_cache(maxsize=2048)(self._draw_words)
        self._frame = lru_cache(maxsize=256)(drawing.shape)

    def paint(self, page: Page) -> Painted:
        self._operators, self._marks = [ROUND_ENDS], 0
        elements: list[Element] = []
        for x, y, box, zoom in page.parts:
            self._paint(box, x / POINT, (page.paper.height - y) / POINT, zoom, elements)
        return Painted(page.paper, "\n".join(self._operators), elements)

    def _paint(self, box: Box, x: float, y: float, zoom: float, siblings: list[Element]) -> None:
        k = zoom / POINT
        if box.frame:
            self._decorate(x, y, self._frame(Rect(0, 0, box.width, box.height, box.frame, box.radius), zoom))
        if box.words:
            if box.words.lines:
                self._content(box, x, y, self._words(box, zoom), "", siblings)
        elif box.art:
            extent = f"{x:.0f} {y - box.height * k:.0f} {x + box.width * k:.0f} {y:.0f}"
            details = f"/Alt{pdf_text(plain(box.alt))}/A<</O/Layout/BBox[{extent}]>>"
            self._content(box, x, y, self._drawing.picture(box.art, zoom * box.scale), details, siblings)
        else:
            if box.tag:
                children: list[Element] = []
                siblings.append((box.tag, f"/A<</O/Table/Scope/{box.scope}>>" if box.scope else "", children))
                siblings = children
            for left, top, child in box.children:
                self._paint(child, x + left * k, y - top * k, zoom, siblings)

    def _content(self, box: Box, x: float, y: float, operators: str, details: str, siblings: list[Element]) -> None:
        if not box.tag:
            self._decorate(x, y, operators)
            return
        self._operators.append(f"/{box.tag} <</MCID {self._marks}>> BDC {moved(x, y, operators)} EMC")
        siblings.append((box.tag, details, self._marks))
        self._marks += 1

    def _decorate(self, x: float, y: float, operators: str) -> None:
        self._operators.append(f"/Artifact BMC {moved(x, y, operators)} EMC")

    def _draw_words(self, box: Box, zoom: float) -> str:
        assert box.words
        return self._drawing.words(box.words, box.width, zoom)
