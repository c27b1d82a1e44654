"""Letters for early readers. Outlines are read back from a PDF, and compared with those of the untouched font."""

import io
import struct
import textwrap
import unicodedata
from functools import cache

import pikepdf
import pymupdf_fonts
import pytest
import uharfbuzz

import kit
from kit.fonts.faces import CAPITAL_HEIGHT, FIRA_GO, NEEDS_SHAPING, NOTO_SANS, built_in, covers
from kit.fonts.fonts import Fonts
from kit.fonts.shaping import built_in_face
from kit.page.shapes import POINT, digits_width
from kit.pdf.file import File
from kit.pdf.subsets import Subsets
from tests import pdfs

ACCENTED = "àáâãäåāăąǎǟǡǻȁȃȧạảấầẩẫậắằẳẵặĝğġģǧǵ"
SINGLE_STOREY = {"a": "a.ss04", "g": "g.ss05"}
FIRST_GLYPH = 22  # Where a subset's cmap lists the glyph of each code.
upright = pytest.mark.parametrize("name", ["figo", "figbo"])
every_style = pytest.mark.parametrize(("bold", "italic"), FIRA_GO)


class Points(list):
    """A pen that keeps only the points of an outline."""

    def moveTo(self, *points):
        self.extend(points)

    lineTo = qCurveTo = curveTo = closePath = moveTo


def outline(font, glyph):
    points = Points()
    font.draw_glyph_with_pen(glyph, points)
    return points


@cache
def untouched(name):
    return uharfbuzz.Font(uharfbuzz.Face(pymupdf_fonts.myfont(name)))


def named(name, glyph_name):
    return outline(untouched(name), untouched(name).get_glyph_from_name(glyph_name))


def embedded(name, text):
    """The outline that a viewer draws for each character."""
    file, subsets = File(), Subsets()
    ((subset, codes),) = subsets.encode(built_in(name), text, text)
    pages = file.add("<</Type/Pages/Count 0/Kids[]>>")
    catalog = file.add(f"<</Type/Catalog/Pages {pages} 0 R/Fonts{subsets.embed(file)}>>")
    with pikepdf.open(io.BytesIO(file.finished(catalog, file.add("<<>>")))) as pdf:
        face = uharfbuzz.Face(pdf.Root.Fonts[subset].FontDescriptor.FontFile2.read_bytes())
    cmap = face.reference_table("cmap").data
    glyphs = [struct.unpack_from(">H", cmap, FIRST_GLYPH + 2 * code)[0] for code in bytes.fromhex(codes)]
    return {character: outline(uharfbuzz.Font(face), glyph) for character, glyph in zip(text, glyphs, strict=True)}


def base(character):
    return unicodedata.normalize("NFD", character)[0]


def middle(points):
    return (min(points)[0] + max(points)[0]) / 2


@upright
def test_a_and_g_have_one_storey(name):
    assert embedded(name, "ag") == {letter: named(name, glyph) for letter, glyph in SINGLE_STOREY.items()}


@upright
def test_accented_letters_are_the_same_letters_with_an_accent(name):
    for character, points in embedded(name, ACCENTED).items():
        letter = named(name, SINGLE_STOREY[base(character)])
        assert points[: len(letter)] == letter, character
        assert len(points) > len(letter), character
        assert built_in(name).stringWidth(character, 1) == built_in(name).stringWidth(base(character), 1)


@upright
def test_an_even_accent_is_over_the_middle_of_its_letter(name):
    for character, points in embedded(name, "âäåāăȧạĝğġ").items():
        letter = named(name, SINGLE_STOREY[base(character)])
        assert middle(points[len(letter) :]) == pytest.approx(middle(letter), abs=25), character


@upright
def test_the_ogonek_hangs_from_the_tail(name):
    letter = named(name, "a.ss04")
    ogonek = embedded(name, "ą")["ą"][len(letter) :]
    assert max(letter)[0] - 40 < max(ogonek)[0] < max(letter)[0]
    assert max(y for _, y in ogonek) > min(y for _, y in letter)


@pytest.mark.parametrize("name", FIRA_GO.values())
def test_harfbuzz_draws_the_letters_that_are_typed(name):
    for character, points in embedded(name, f"ag{ACCENTED}0123456789+=<").items():
        shaped = built_in_face(name).shape(unicodedata.normalize("NFD", character), backwards=False)
        assert shaped.width == pytest.approx(built_in(name).stringWidth(character, 1)), character
        assert shaped.outline.startswith("{:.0f} {:.0f} m".format(*points[0])), character


def test_accented_letters_are_copied_as_one_character():
    words = " ".join(textwrap.wrap(ACCENTED, 7))
    assert pdfs.text(kit.rules("race", title=words).files[0].path).startswith(words)


@every_style
def test_digits_and_signs_are_as_wide_as_pictures_expect(bold, italic):
    for character in "0123456789+\N{MINUS SIGN}\N{MULTIPLICATION SIGN}÷=<>":
        assert Fonts().width(character, bold, italic) * 20 * POINT == pytest.approx(digits_width(character, 20))


@pytest.mark.parametrize("name", FIRA_GO.values())
def test_capitals_are_as_tall_as_labels_expect(name):
    assert max(y for _, y in embedded(name, "H")["H"]) / 1000 == pytest.approx(CAPITAL_HEIGHT, abs=0.005)


@every_style
def test_noto_sans_sets_what_firago_lacks_in_the_same_style(bold, italic):
    fira = FIRA_GO[bold, italic]
    runs = Fonts().runs("Ḵai", bold, italic)
    assert [(run.text, run.font.fontName) for run in runs] == [("Ḵ", NOTO_SANS[fira]), ("ai", fira)]


def test_every_plain_letter_of_noto_sans_prints(monkeypatch):
    monkeypatch.setattr("kit.fonts.system.system_font_files", list)
    characters = map(chr, built_in("notos").face.charToGlyph)
    letters = [each for each in characters if each.isalpha() and not NEEDS_SHAPING.match(each)]
    beyond_firago = "".join(each for each in letters if not covers(built_in("figo"), each))
    assert beyond_firago
    assert Fonts().missing(beyond_firago) == ""


def test_a_board_needs_two_fonts():
    names = pdfs.font_names(kit.board("race", height=8).files[0].path)
    assert {name.split("+")[-1] for name in names} == {"FiraGO-Regular", "FiraGO-Bold"}
