"""What a screen reader is given."""

import re
from pathlib import Path

import pikepdf
import pytest

from kit.fonts.fonts import usual_fonts
from kit.layout.paginator import Paginator
from kit.page.blocks import Items, PageBreak, Text
from kit.page.document import PAPERS, Document, Section
from kit.pdf.writer import write
from tests.drawn import tags


def written(*blocks):
    document = Document("Title", "en", None, [Section(blocks, PAPERS["a4"].size, "The footer")])
    Path("a.pdf").write_bytes(write(document, Paginator(usual_fonts()), lambda: None).pdf)
    return "a.pdf"


@pytest.mark.parametrize(
    "markup", ["dice to share " * 30, "dice <b>to</b> share " * 30, "a<br>b", "long" * 70 + " word"]
)
def test_a_line_ends_with_a_space_unless_it_ends_within_a_word(markup):
    (paragraph,) = tags.read(written(Text(markup))).all("P")
    assert len({label.y for label in paragraph.labels}) > 1
    assert "".join(label.text for label in paragraph.labels) == re.sub("</?b>", "", markup.replace("<br>", " ")).strip()


def test_footers_and_page_numbers_are_pagination():
    with pikepdf.open(written(Text("One"), PageBreak(), Text("Two"))) as pdf:
        for page in pdf.pages:
            marks = [each.operands for each in pikepdf.parse_content_stream(page, "BDC BMC")]
            artifacts = [(mark[1].Type, mark[1].Subtype) for mark in marks if mark[0] == "/Artifact"]
            assert artifacts == [("/Pagination", "/Footer")] * 2


def test_lists_say_how_they_are_numbered():
    with pikepdf.open(written(Items(["a", "b"], numbered=True), Items(["c"], numbered=False))) as pdf:
        lists = [(each.A.O, each.A.ListNumbering) for each in pdf.Root.StructTreeRoot.K.K]
    assert lists == [("/List", "/Decimal"), ("/List", "/Disc")]
