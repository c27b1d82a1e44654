"""The structure tree and metadata that PDF/UA-1 asks for."""

from collections.abc import Sequence
from html import escape

from kit.pdf.file import File

METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""

# A tag, more entries for its dictionary, and the number of its marked content on the page or else its children.
Element = tuple[str, str, "int | list[Element]"]


def add_metadata(file: File, title: str) -> int:
    data = METADATA.format(title=escape(title)).encode(errors="replace")
    return file.add_plain(f"<</Type/Metadata/Subtype/XML/Length {len(data)}>>", data)


class StructureTree:
    def __init__(self, file: File) -> None:
        self._file = file
        self._root, self._document = file.new_number(), file.new_number()
        self._top: list[str] = []
        self._marks_by_page: list[str] = []

    def add_page(self, page: int, elements: Sequence[Element]) -> int:
        """Adds a page's elements, and gives the key by which the page finds them."""
        key, marks = len(self._marks_by_page), list[str]()
        self._top.append(self._add_all(elements, f"{self._document} 0 R", f"{page} 0 R", marks))
        in_order = self._file.add(f"[{' '.join(marks)}]")
        self._marks_by_page.append(f"{key} {in_order} 0 R")
        return key

    def finish(self) -> int:
        add = self._file.add
        add(f"<</Type/StructElem/S/Document/P {self._root} 0 R/K[{' '.join(self._top)}]>>", self._document)
        parents = add(f"<</Nums[{' '.join(self._marks_by_page)}]>>")
        return add(f"<</Type/StructTreeRoot/K {self._document} 0 R/ParentTree {parents} 0 R>>", self._root)

    def _add_all(self, elements: Sequence[Element], parent: str, page: str, marks: list[str]) -> str:
        """Adds these elements and their children, and gives references to them. `parent` and `page` are references."""
        file, references = self._file, []
        for tag, details, content in elements:
            number = file.new_number()
            references.append(reference := f"{number} 0 R")
            if type(content) is list:
                inside = f"/K[{self._add_all(content, reference, page, marks)}]"
            else:
                marks.append(reference)
                inside = f"/Pg {page}/K {content}"
            file.add(f"<</Type/StructElem/S/{tag}/P {parent}{details}{inside}>>", number)
        return " ".join(references)
