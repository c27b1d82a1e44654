"""A document, to the bytes of a PDF. The same document always gives the same bytes."""

import io
import re
import zlib
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from kit.page.document import Document, Section
from kit.page.markup import plain
from kit.page.shapes import POINT, Size
from kit.pdf.drawing import Drawing
from kit.pdf.fonts import Fonts, built_in
from kit.pdf.pages import Page, Paginator
from kit.pdf.painter import ROUND_ENDS, Painted, Painter
from kit.pdf.tags import StructureTree, packed
from kit.progress import track
from kit.version import VERSION

FORM = re.compile(r"/FormXob\.(\w+) Do")
FORM_BLEED = 2.0  # A form is clipped to its box, and its lines reach a little past the picture's edge.


class Written(NamedTuple):
    pdf: bytes
    pages: int


class Stored(NamedTuple):
    """A page whose drawing is already in the file, once for all its copies."""

    paper: Size
    contents: Any
    forms: list[str]
    tags: bytes


def sides(section: Section, paginator: Paginator, duplex: bool) -> list[Page]:
    """A section's pages, with the blank ones that two-sided printing needs."""
    pages = paginator.pages(section)
    if duplex and section.one_sided:
        return [side for page in pages for side in (page, Page(page.paper))]
    return [*pages, Page(pages[0].paper)] if duplex and len(pages) % 2 else pages


def write(document: Document, paginator: Paginator, fonts: Fonts, on_page: Callable[[], None]) -> Written:
    """A section is laid out, drawn and let go before the next, unless there are copies of it to come."""
    rl_config.useA85 = 0
    first_font: Any = built_in("notos").fontName  # Without one, an unembedded Helvetica gets in.
    canvas: Any = Canvas(io.BytesIO(), invariant=1, initialFontName=first_font, pdfVersion=(1, 7))
    drawing = Drawing(canvas._doc, fonts, document.accent)
    painter, tree = Painter(drawing), StructureTree(canvas._doc)
    copies = Counter(document.sections)
    repeated: dict[Section, list[Stored]] = {}
    for number, section in enumerate(track(document.sections, "Drawing pages")):
        pages = repeated.get(section) or [
            _stored(canvas, painter.paint(page)) for page in sides(section, paginator, document.duplex)
        ]
        if copies[section] > 1:
            repeated[section] = pages
        canvas.bookmarkPage(f"section-{number}")
        canvas.addOutlineEntry(plain(section.bookmark), f"section-{number}")
        for page in pages:
            on_page()
            tree.add_page(_show(canvas, page), page.tags)
    _define_forms(canvas, drawing)
    title = plain(document.title)
    tree.declare(title, document.language)
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator(f"kitgen {VERSION}")
    return Written(tree.added_to(canvas._doc.GetPDFData(canvas)), canvas.getPageNumber() - 1)


def _define_forms(canvas: Any, drawing: Drawing) -> None:
    for name, picture, zoom in drawing.forms:  # The list grows where one form places another.
        k = zoom / POINT
        bleed = FORM_BLEED * k
        canvas.beginForm(name, -bleed, -picture.height * k - bleed, picture.width * k + bleed, bleed)
        operators = f"{ROUND_ENDS} {drawing.shapes(picture.shapes, zoom)}"
        canvas.addLiteral(operators)
        canvas._formsinuse.extend(_forms_in(operators))
        canvas.endForm()


def _stored(canvas: Any, page: Painted) -> Stored:
    stream = pdfdoc.PDFStream(content=zlib.compress(page.operators.encode("ascii")))
    stream.dictionary["Filter"] = "/FlateDecode"
    return Stored(page.paper, canvas._doc.Reference(stream), _forms_in(page.operators), packed(page.elements))


def _show(canvas: Any, page: Stored) -> Any:
    canvas.setPageSize((page.paper.width / POINT, page.paper.height / POINT))
    canvas._formsinuse.extend(page.forms)
    canvas.showPage()
    shown = canvas._doc.Pages.pages[-1]
    shown.Contents = page.contents
    return shown


def _forms_in(operators: str) -> list[str]:
    return list(dict.fromkeys(FORM.findall(operators)))
