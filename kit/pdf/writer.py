"""A document, to the bytes of a PDF. The same document always gives the same bytes."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import NamedTuple

from kit.fonts.fonts import Fonts
from kit.layout.paginator import Page, Paginator
from kit.page.document import Document, Section
from kit.page.markup import plain
from kit.page.shapes import POINT, Size
from kit.pdf.drawing import Drawing
from kit.pdf.file import QUICKLY, TIGHTLY, File, pdf_text
from kit.pdf.painter import ROUND_ENDS, Painter
from kit.pdf.subsets import Subsets
from kit.pdf.tags import Element, StructureTree, add_metadata
from kit.progress import track
from kit.version import VERSION

FORM = re.compile(r"/(a\d+) Do")
FORM_BLEED = 2.0  # A form is clipped to its box, and its lines reach a little past the picture's edge.
TIGHT_PAGES = 50  # Later ones are compressed in half the time, to an eighth more bytes.


class Written(NamedTuple):
    pdf: bytes
    pages: int


class Stored(NamedTuple):
    """A page whose drawing is already in the file, once for all its copies."""

    paper: Size
    contents: int
    resources: str
    elements: list[Element]


def write(document: Document, paginator: Paginator, on_page: Callable[[], None]) -> Written:
    """Lays out and draws one section at a time. It keeps only those that have copies still to come."""
    writer = Writer(document, paginator.fonts)
    copies_to_come = Counter(document.sections)
    kept: dict[Section, list[Stored]] = {}
    for section in track(document.sections, "progress.drawing"):
        pages = kept.pop(section, None) or [
            writer.store(page) for page in paginator.sides(section, document.has_blank_sides, wanted_again=False)
        ]
        copies_to_come[section] -= 1
        if copies_to_come[section]:
            kept[section] = pages
        for index, page in enumerate(pages):
            on_page()
            writer.add_page(page, bookmark=None if index else plain(section.bookmark))
    return writer.finished()


class Writer:
    def __init__(self, document: Document, fonts: Fonts) -> None:
        self._document, self._subsets, title = document, Subsets(), plain(document.title)
        self._drawing = Drawing(self._subsets, fonts, document.accent)
        self._painter = Painter(self._drawing)
        file = self._file = File()
        # Saving knows kitgen's own files by these very bytes, which another program would write differently.
        marks = f"/Creator (kitgen {VERSION})/Producer (kitgen)/KitgenOrigin ({document.origin})"
        self._info = file.add_plain(f"<<{marks}/Title {pdf_text(title)}>>")
        self._metadata = add_metadata(file, title)
        self._tags = StructureTree(file)
        self._page_tree, self._fonts, self._properties = file.new_number(), file.new_number(), file.new_number()
        self._forms: dict[str, int] = defaultdict(file.new_number)
        self._pages: list[int] = []
        self._bookmarks: dict[int, str] = {}  # Each title, by its page.

    def store(self, page: Page) -> Stored:
        operators, elements = self._painter.paint(page)
        level = TIGHTLY if len(self._pages) < TIGHT_PAGES else QUICKLY
        contents = self._file.add_stream("", operators.encode("ascii"), level=level)
        return Stored(page.paper, contents, self._resources(operators), elements)

    def add_page(self, page: Stored, bookmark: str | None) -> None:
        number = self._file.new_number()
        size = f"{page.paper.width / POINT:.4f} {page.paper.height / POINT:.4f}"
        self._file.add(
            f"<</Type/Page/Parent {self._page_tree} 0 R/MediaBox[0 0 {size}]/Contents {page.contents} 0 R"
            f"{page.resources}/StructParents {self._tags.add_page(number, page.elements)}/Tabs/S>>",
            number,
        )
        self._pages.append(number)
        if bookmark is not None:
            self._bookmarks[number] = bookmark

    def finished(self) -> Written:
        file, document = self._file, self._document
        self._add_forms()
        texts = [f"{name}<</ActualText {pdf_text(text)}>>" for text, name in self._drawing.actual_texts.items()]
        file.add(f"<<{''.join(texts)}>>", self._properties)
        file.add(self._subsets.embed(file), self._fonts)
        pages = " ".join(f"{page} 0 R" for page in self._pages)
        file.add(f"<</Type/Pages/Count {len(self._pages)}/Kids[{pages}]>>", self._page_tree)
        sides = "DuplexFlipLongEdge" if document.two_sided else "Simplex"
        catalog = file.add(
            f"<</Type/Catalog/Pages {self._page_tree} 0 R/Outlines {self._add_bookmarks()} 0 R"
            f"/StructTreeRoot {self._tags.finish()} 0 R/MarkInfo<</Marked true>>"
            f"/Lang<{document.language.encode().hex()}>/Metadata {self._metadata} 0 R"
            f"/ViewerPreferences<</DisplayDocTitle true/PrintScaling/None/Duplex/{sides}>>>>"
        )
        return Written(file.finished(catalog, self._info), len(self._pages))

    def _add_forms(self) -> None:
        for name, picture, zoom in self._drawing.forms:  # The list grows where one form places another.
            k = zoom / POINT
            bleed = FORM_BLEED * k
            box = f"{-bleed:.2f} {-picture.height * k - bleed:.2f} {picture.width * k + bleed:.2f} {bleed:.2f}"
            operators = f"{ROUND_ENDS} {self._drawing.contents(picture, zoom)}"
            entries = f"/Type/XObject/Subtype/Form/BBox[{box}]{self._resources(operators)}"
            self._file.add_stream(entries, operators.encode("ascii"), self._forms[name])

    def _resources(self, operators: str) -> str:
        forms = "".join([f"/{name} {self._forms[name]} 0 R" for name in dict.fromkeys(FORM.findall(operators))])
        return f"/Resources<</Font {self._fonts} 0 R/Properties {self._properties} 0 R/XObject<<{forms}>>>>"

    def _add_bookmarks(self) -> int:
        root = self._file.new_number()
        numbers = [self._file.new_number() for _ in self._bookmarks]
        for index, (page, title) in enumerate(self._bookmarks.items()):
            before = f"/Prev {numbers[index - 1]} 0 R" if index else ""
            after = f"/Next {numbers[index + 1]} 0 R" if index + 1 < len(numbers) else ""
            entries = f"/Title {pdf_text(title)}/Parent {root} 0 R{before}{after}/Dest[{page} 0 R/Fit]"
            self._file.add(f"<<{entries}>>", numbers[index])
        ends = f"/First {numbers[0]} 0 R/Last {numbers[-1]} 0 R/Count {len(numbers)}" if numbers else ""
        return self._file.add(f"<</Type/Outlines{ends}>>", root)
