"""The structure tree and metadata that PDF/UA-1 asks for. reportlab has no API for them."""

from html import escape
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc

METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""


class Element(NamedTuple):
    tag: str
    details: str  # More entries for its dictionary.
    content: "int | list[Element]"  # The number of its marked content on the page, or its children.


class _Written(pdfdoc.PDFObject):
    """An object that is already in PDF's syntax. Thousands of pages' tags are too many for reportlab's dictionaries."""

    def __init__(self, text: str = "") -> None:
        self.text = text

    def format(self, document: Any) -> bytes:
        return self.text.encode("ascii")


class StructureTree:
    def __init__(self, pdf: Any) -> None:
        self._pdf = pdf
        self._root, self._root_reference = self._new()
        self._document, self._document_reference = self._new()
        self._top: list[str] = []
        self._marks_by_page: list[str] = []

    def add_page(self, elements: list[Element]) -> None:
        """Tags the page that was last finished."""
        page = self._pdf.Pages.pages[-1]
        page.__NoDefault__ = [*page.__NoDefault__, "StructParents", "Tabs"]
        page.StructParents, page.Tabs = len(self._marks_by_page), "/S"
        marks: list[str] = []
        reference = self._reference(page)
        self._top += [self._add(element, self._document_reference, reference, marks) for element in elements]
        self._marks_by_page.append(f"{page.StructParents} [{' '.join(marks)}]")

    def finish(self, title: str, language: str) -> None:
        self._document.text = f"<</S/Document/P {self._root_reference}/K[{' '.join(self._top)}]>>"
        parents, parents_reference = self._new()
        parents.text = f"<</Nums[{' '.join(self._marks_by_page)}]>>"
        self._root.text = f"<</Type/StructTreeRoot/K {self._document_reference}/ParentTree {parents_reference}>>"
        metadata = pdfdoc.PDFStream(content=METADATA.format(title=escape(title)).encode(), filters=[])
        metadata.dictionary["Type"], metadata.dictionary["Subtype"] = "/Metadata", "/XML"
        catalog = self._pdf.Catalog
        catalog.StructTreeRoot = self._pdf.Reference(self._root)
        catalog.Metadata = self._pdf.Reference(metadata)
        catalog.MarkInfo = _Written("<</Marked true>>")
        catalog.ViewerPreferences = _Written("<</DisplayDocTitle true/PrintScaling/None>>")
        catalog.Lang = pdfdoc.PDFString(language)

    def _add(self, element: Element, parent: str, page: str, marks: list[str]) -> str:
        written, reference = self._new()
        if isinstance(element.content, int):
            marks.append(reference)
            content = f"/Pg {page}/K {element.content}"
        else:
            content = f"/K[{' '.join([self._add(child, reference, page, marks) for child in element.content])}]"
        written.text = f"<</Type/StructElem/S/{element.tag}/P {parent}{element.details}{content}>>"
        return reference

    def _new(self) -> tuple[_Written, str]:
        written = _Written()
        return written, self._reference(written)

    def _reference(self, item: pdfdoc.PDFObject) -> str:
        return f"{self._pdf.idToObjectNumberAndVersion[self._pdf.Reference(item).name][0]} 0 R"
