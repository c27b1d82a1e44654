"""Names in any script, and the tags and metadata that make a PDF accessible."""

import re
from pathlib import Path

import pikepdf
import pymupdf_fonts
import pytest

import kit
from kit.fonts import fonts, system
from tests import pdfs
from tests.drawn import tags
from tests.samples import DATA


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(system, "system_font_files", list)
    fonts.usual_fonts.cache_clear()


def runs(text):
    return fonts.usual_fonts().runs(text, False, False)


def test_every_script_prints_out_of_the_box(no_system_fonts):
    names = DATA / "class-lists" / "many-scripts.txt"
    made = kit.practice("race", class_=names)
    assert len(made.notes) == 1
    for name, page in zip(names.read_text(encoding="utf-8").splitlines(), pdfs.texts(made.files[0].path), strict=True):
        assert name in page
    pdfs.check_geometry(made.files[0].path, most_pages=9)
    with pikepdf.open(made.files[0].path) as pdf, pdf.open_outline() as outline:
        assert [item.title for item in outline.root] == names.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(
    ("name", "as_seen", "attached"),
    [("محمد علي", " يلع دمحم", True), ("נועה", " העונ", True), ("प्रिया शर्मा", "प्रिया शर्मा", False)],
)
def test_a_shaped_name_has_its_real_letters_under_it_and_reading_order_attached(name, as_seen, attached):
    path = kit.rules("race", title=name).files[0].path
    assert "".join(label.text for label in tags.read(path).all("H1")[0].labels).startswith(as_seen)
    with pikepdf.open(path) as pdf:
        page = pdf.pages[0]
        spans = [each.operands[1] for each in pikepdf.parse_content_stream(page, "BDC") if each.operands[0] == "/Span"]
        assert {str(page.Resources.Properties[span].ActualText) for span in spans} == ({name} if attached else set())


def test_only_scripts_that_need_it_are_outlines_and_mixed_names_run_the_right_way():
    assert all(run.font for run in runs("Łucja Ελένη Даша ≤"))
    assert [(run.text, bool(run.outline)) for run in runs("Noor نور")] == [("Noor ", False), ("نور", True)]
    assert [run.text for run in runs("نور Noor")] == ["Noor", " ", "نور"]


def test_letters_are_joined_and_reordered():
    (word,), (first,), (last,) = runs("لا"), runs("ل"), runs("ا")
    assert word.width < first.width + last.width
    (hebrew,), (left_most,) = runs("אב"), runs("ב")
    assert hebrew.outline.startswith(left_most.outline)


def test_a_name_that_no_font_has_gets_a_blank_line_and_the_class_is_kept(no_system_fonts):
    Path("c.txt").write_text("Ava\n王小明\nBen", encoding="utf-8")
    made = kit.practice("race", class_="c.txt")
    assert re.search(r'"王小明" has 王 \(U\+738B\)', made.notes[1])
    assert [page.split("Name:")[1].split("Date")[0].strip() for page in pdfs.texts(made.files[0].path)] == [
        "Ava",
        "",
        "Ben",
    ]
    pdfs.check_fonts(made.files[0].path)


def test_a_teachers_font_fills_the_gaps(no_system_fonts):
    Path("music.ttf").write_bytes(pymupdf_fonts.myfont("music"))
    assert "no font here can print" in kit.rules("race", title="Clef 𝄞").notes[0]
    assert kit.rules("race", title="Clef 𝄞", font="music.ttf").notes == []


def test_a_title_is_text_on_the_page_in_the_metadata_and_in_the_files_name():
    title = '../<b>a</b> & {{ 7 }} (x) \\ "q" &amp;'
    path = kit.rules("race", title=f"{title}\x1b\u202e").files[0].path
    assert path.parent == Path("output")
    assert re.fullmatch(r"[a-z0-9-]+\.pdf", path.name)
    assert pdfs.text(path).startswith(title)
    with pikepdf.open(path) as pdf:
        assert pdf.docinfo.Title == pdf.open_metadata()["dc:title"] == f"{title}: How to play"


def test_tags_are_in_reading_order_with_real_tables_and_alternatives():
    path = kit.scoresheet("race", per_page=2).files[0].path
    tags = pdfs.structure(path)
    assert [tag for tag, _ in tags[:2]] == ["Document", "H1"]
    assert {"Table", "TR", "TH", "TD"} <= {tag for tag, _ in tags}
    assert [alt for tag, alt in tags if tag == "Figure"] == ["The numbers 2 to 12", "Dice: 1, 2, 4, 6"] * 2
    with pikepdf.open(path) as pdf:
        assert (pdf.Root.Lang, pdf.Root.MarkInfo.Marked, pdf.Root.ViewerPreferences.PrintScaling) == (
            "en",
            True,
            "/None",
        )
        depth = 0
        for _, operator in pikepdf.parse_content_stream(pdf.pages[0]):
            depth += {"BDC": 1, "BMC": 1, "EMC": -1}.get(str(operator), 0)
            assert depth or str(operator) not in ("Tj", "Do", "S", "f", "B")


def test_a_character_in_a_template_that_no_font_has_is_named(no_system_fonts):
    Path("mine/en/race").mkdir(parents=True)
    Path("mine/en/race/rules.j2").write_text("Cafe\u0301 王", encoding="utf-8")
    made = kit.rules("race", templates="mine")
    assert "rules.j2 has 王 (U+738B)" in made.notes[0]
    assert b"3 Tr" not in b"".join(pdfs.streams(pikepdf.open(made.files[0].path)))
