"""A document, to the bytes of a PDF. The same document always gives the same bytes."""

import io
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from kit.page.document import Document, Section
from kit.page.markup import plain
from kit.page.shapes import POINT
from kit.pdf.drawing import Drawing
from kit.pdf.fonts import Fonts, built_in
from kit.pdf.pages import Page, Paginator
from kit.pdf.painter import ROUND_ENDS, Painted, Painter
from kit.pdf.tags import StructureTree
from kit.progress import track
from kit.version import VERSION

FORM = re.compile(r"/FormXob\.(\w+) Do")
FORM_BLEED = 2.0  # A form is clipped to its box, and its lines reach a little past the picture's edge.


class Leaf(NamedTuple):
    page: Page
    bookmark: str


def sides(section: Section, paginator: Paginator, duplex: bool) -> list[Page]:
    """A section's pages, with the blank ones that two-sided printing needs."""
    pages = paginator.pages(section)
    if duplex and section.one_sided:
        return [side for page in pages for side in (page, Page(page.paper))]
    return [*pages, Page(pages[0].paper)] if duplex and len(pages) % 2 else pages


def paginate(document: Document, paginator: Paginator) -> list[Leaf]:
    leaves = []
    for section in track(document.sections, "Laying out"):
        first, *rest = sides(section, paginator, document.duplex)
        leaves += [Leaf(first, section.bookmark), *(Leaf(page, "") for page in rest)]
    return leaves


def write(document: Document, leaves: Sequence[Leaf], fonts: Fonts) -> bytes:
    rl_config.useA85 = 0
    first_font: Any = built_in("notos").fontName  # Without one, an unembedded Helvetica gets in.
    canvas: Any = Canvas(io.BytesIO(), invariant=1, initialFontName=first_font, pdfVersion=(1, 7))
    drawing = Drawing(canvas._doc, fonts, document.accent)
    painter, tree = Painter(drawing), StructureTree(canvas._doc)
    copies = Counter(id(leaf.page) for leaf in leaves)
    repeated: dict[int, Painted] = {}
    for number, (page, bookmark) in enumerate(track(leaves, "Drawing pages")):
        painted = repeated.get(id(page)) or painter.paint(page)
        if copies[id(page)] > 1:
            repeated[id(page)] = painted
        canvas.setPageSize((page.paper.width / POINT, page.paper.height / POINT))
        _add(canvas, painted.operators)
        if bookmark:
            canvas.bookmarkPage(f"page-{number}")
            canvas.addOutlineEntry(plain(bookmark), f"page-{number}")
        canvas.showPage()
        tree.add_page(painted.elements)
    _define_forms(canvas, drawing)
    title = plain(document.title)
    tree.finish(title, document.language)
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator(f"kitgen {VERSION}")
    return bytes(canvas._doc.GetPDFData(canvas))


def _define_forms(canvas: Any, drawing: Drawing) -> None:
    for name, picture, zoom in drawing.forms:  # The list grows where one form places another.
        k = zoom / POINT
        bleed = FORM_BLEED * k
        canvas.beginForm(name, -bleed, -picture.height * k - bleed, picture.width * k + bleed, bleed)
        _add(canvas, f"{ROUND_ENDS} {drawing.shapes(picture.shapes, zoom)}")
        canvas.endForm()


def _add(canvas: Any, operators: str) -> None:
    canvas.addLiteral(operators)
    canvas._formsinuse.extend(dict.fromkeys(FORM.findall(operators)))
