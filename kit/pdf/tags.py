"""The structure tree and metadata that PDF/UA-1 asks for. reportlab has no API for them.

A page has up to a hundred tags, and reportlab would hold each as an object until the end. So the tags are kept
packed, and are added to reportlab's finished file as a compressed update.
"""

import marshal
import zlib
from collections.abc import Sequence
from html import escape
from typing import Any

from reportlab.pdfbase import pdfdoc

from kit.pdf.update import Update

METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""

# A tag, more entries for its dictionary, and the number of its marked content on the page or else its children.
Element = tuple[str, str, "int | list[Element]"]


def packed(elements: Sequence[Element]) -> bytes:
    return zlib.compress(marshal.dumps(elements), 1)  # type: ignore[arg-type]


class StructureTree:
    def __init__(self, pdf: Any) -> None:
        self._pdf = pdf
        self._pages: list[tuple[Any, bytes]] = []

    def add_page(self, page: Any, packed_elements: bytes) -> None:
        page.__NoDefault__ = [*page.__NoDefault__, "StructParents", "Tabs"]
        page.StructParents, page.Tabs = len(self._pages), "/S"
        self._pages.append((page, packed_elements))

    def declare(self, title: str, language: str) -> None:
        """Before reportlab writes its file."""
        metadata = pdfdoc.PDFStream(content=METADATA.format(title=escape(title)).encode(), filters=[])
        metadata.dictionary["Type"], metadata.dictionary["Subtype"] = "/Metadata", "/XML"
        catalog = self._pdf.Catalog
        catalog.StructTreeRoot = self._pdf.Reference(pdfdoc.PDFDictionary({}))
        catalog.Metadata = self._pdf.Reference(metadata)
        catalog.MarkInfo = pdfdoc.PDFDictionary({"Marked": "true"})
        catalog.ViewerPreferences = pdfdoc.PDFDictionary({"DisplayDocTitle": "true", "PrintScaling": "/None"})
        catalog.Lang = pdfdoc.PDFString(language)

    def added_to(self, file: bytes) -> bytes:
        update = Update(file)
        root, document = self._number(self._pdf.Catalog.StructTreeRoot), update.new_number()
        top, marks_by_page = [], []
        for index, (page, elements) in enumerate(self._pages):
            marks: list[str] = []
            at = self._number(self._pdf.Reference(page))
            top.append(_add_all(update, marshal.loads(zlib.decompress(elements)), document, at, marks))
            in_order = update.add(f"[{' '.join(marks)}]")
            marks_by_page.append(f"{index} {in_order} 0 R")
        update.add(f"<</Type/StructElem/S/Document/P {root} 0 R/K[{' '.join(top)}]>>", document)
        parents = update.add(f"<</Nums[{' '.join(marks_by_page)}]>>")
        update.add(f"<</Type/StructTreeRoot/K {document} 0 R/ParentTree {parents} 0 R>>", root)
        return update.finished()

    def _number(self, reference: Any) -> int:
        return int(self._pdf.idToObjectNumberAndVersion[reference.name][0])


def _add_all(update: Update, elements: Sequence[Element], parent: int, page: int, marks: list[str]) -> str:
    references = []
    for tag, details, content in elements:
        number = update.new_number()
        references.append(f"{number} 0 R")
        if isinstance(content, int):
            marks.append(references[-1])
            inside = f"/Pg {page} 0 R/K {content}"
        else:
            inside = f"/K[{_add_all(update, content, number, page, marks)}]"
        update.add(f"<</Type/StructElem/S/{tag}/P {parent} 0 R{details}{inside}>>", number)
    return " ".join(references)
