"""A document, to the bytes of a PDF. The same document always gives the same bytes."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import NamedTuple

from kit.layout.paginator import Paginator
from kit.page.document import Document, Section
from kit.page.markup import plain
from kit.page.shapes import POINT, Size
from kit.pdf.drawing import Drawing
from kit.pdf.file import QUICKLY, TIGHTLY, File, pdf_text
from kit.pdf.painter import ROUND_ENDS, Painted, Painter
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


class Bookmark(NamedTuple):
    title: str
    page: int


def write(document: Document, paginator: Paginator, on_page: Callable[[], None]) -> Written:
    """A section is laid out, drawn and let go before the next, unless there are copies of it to come."""
    writer, subsets = Writer(plain(document.title), document.origin), Subsets()
    drawing = Drawing(subsets, paginator.fonts, document.accent)
    painter = Painter(drawing)
    copies_to_come = Counter(document.sections)
    kept: dict[Section, list[Stored]] = {}
    for section in track(document.sections, "progress.drawing"):
        pages = kept.pop(section, None) or [
            writer.store(painter.paint(page))
            for page in paginator.sides(section, document.has_blank_sides, wanted_again=False)
        ]
        copies_to_come[section] -= 1
        if copies_to_come[section]:
            kept[section] = pages
        for index, page in enumerate(pages):
            on_page()
            writer.add_page(page, bookmark=None if index else plain(section.bookmark))
    writer.add_forms(drawing)
    writer.add_actual_texts(drawing)
    return writer.finished(subsets, document.language, document.two_sided)


class Writer:
    def __init__(self, title: str, origin: str) -> None:
        file = self._file = File()
        # Saving knows kitgen's own files by these very bytes, which another program would write differently.
        marks = f"/Creator (kitgen {VERSION})/Producer (kitgen)/KitgenOrigin ({origin})"
        self._info = file.add_plain(f"<<{marks}/Title {pdf_text(title)}>>")
        self._metadata = add_metadata(file, title)
        self._tags = StructureTree(file)
        self._page_tree, self._fonts, self._properties = file.new_number(), file.new_number(), file.new_number()
        self._forms: dict[str, int] = defaultdict(file.new_number)
        self._pages: list[int] = []
        self._bookmarks: list[Bookmark] = []

    def store(self, page: Painted) -> Stored:
        level = TIGHTLY if len(self._pages) < TIGHT_PAGES else QUICKLY
        contents = self._file.add_stream("", page.operators.encode("ascii"), level=level)
        return Stored(page.paper, contents, self._resources(page.operators), page.elements)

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
            self._bookmarks.append(Bookmark(bookmark, number))

    def add_forms(self, drawing: Drawing) -> None:
        for name, picture, zoom in drawing.forms:  # The list grows where one form places another.
            k = zoom / POINT
            bleed = FORM_BLEED * k
            box = f"{-bleed:.2f} {-picture.height * k - bleed:.2f} {picture.width * k + bleed:.2f} {bleed:.2f}"
            operators = f"{ROUND_ENDS} {drawing.contents(picture, zoom)}"
            entries = f"/Type/XObject/Subtype/Form/BBox[{box}]{self._resources(operators)}"
            self._file.add_stream(entries, operators.encode("ascii"), self._forms[name])

    def add_actual_texts(self, drawing: Drawing) -> None:
        entries = [f"{name}<</ActualText {pdf_text(text)}>>" for text, name in drawing.actual_texts.items()]
        self._file.add(f"<<{''.join(entries)}>>", self._properties)

    def finished(self, subsets: Subsets, language: str, two_sided: bool) -> Written:
        file = self._file
        file.add(subsets.embed(file), self._fonts)
        pages = " ".join(f"{page} 0 R" for page in self._pages)
        file.add(f"<</Type/Pages/Count {len(self._pages)}/Kids[{pages}]>>", self._page_tree)
        sides = "DuplexFlipLongEdge" if two_sided else "Simplex"
        catalog = file.add(
            f"<</Type/Catalog/Pages {self._page_tree} 0 R/Outlines {self._add_bookmarks()} 0 R"
            f"/StructTreeRoot {self._tags.finish()} 0 R/MarkInfo<</Marked true>>/Lang<{language.encode().hex()}>"
            f"/Metadata {self._metadata} 0 R"
            f"/ViewerPreferences<</DisplayDocTitle true/PrintScaling/None/Duplex/{sides}>>>>"
        )
        return Written(file.finished(catalog, self._info), len(self._pages))

    def _resources(self, operators: str) -> str:
        forms = "".join([f"/{name} {self._forms[name]} 0 R" for name in dict.fromkeys(FORM.findall(operators))])
        return f"/Resources<</Font {self._fonts} 0 R/Properties {self._properties} 0 R/XObject<<{forms}>>>>"

    def _add_bookmarks(self) -> int:
        root = self._file.new_number()
        numbers = [self._file.new_number() for _ in self._bookmarks]
        for index, (title, page) in enumerate(self._bookmarks):
            before = f"/Prev {numbers[index - 1]} 0 R" if index else ""
            after = f"/Next {numbers[index + 1]} 0 R" if index + 1 < len(numbers) else ""
            entries = f"/Title {pdf_text(title)}/Parent {root} 0 R{before}{after}/Dest[{page} 0 R/Fit]"
            self._file.add(f"<<{entries}>>", numbers[index])
        ends = f"/First {numbers[0]} 0 R/Last {numbers[-1]} 0 R/Count {len(numbers)}" if numbers else ""
        return self._file.add(f"<</Type/Outlines{ends}>>", root)
