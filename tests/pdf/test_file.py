"""The file itself, read more strictly than viewers do: printers are less forgiving."""

import io
import re
import zlib
from struct import iter_unpack

import pikepdf
import pytest

import kit
from kit.fonts.faces import built_in
from kit.pdf.file import File
from kit.pdf.subsets import Subsets


@pytest.fixture(scope="module")
def sheets():
    """With enough tags to fill several object streams."""
    return kit.render("practice", "race", versions=12, seed=1, output="a.pdf").files["a.pdf"]


def test_one_cross_reference_stream_finds_every_object(sheets):
    assert re.findall(rb"\n(xref|trailer|startxref|%%EOF)\s", sheets) == [b"startxref", b"%%EOF"]
    head, _, rest = sheets[int(sheets.split()[-2]) :].partition(b"stream\n")
    assert b"/Type/XRef" in head
    assert b"/Prev" not in head
    entries = list(iter_unpack(">BIH", zlib.decompressobj().decompress(rest)))
    assert b"/Size %d/" % len(entries) in head
    assert [number for number, (kind, _, _) in enumerate(entries) if kind == 0] == [0]
    assert all(sheets.startswith(b"%d 0 obj" % n, at) for n, (kind, at, _) in enumerate(entries) if kind == 1)
    with pikepdf.open(io.BytesIO(sheets), attempt_recovery=False) as pdf:
        assert pdf.check_pdf_syntax() == []


def test_the_maker_can_be_read_in_the_bytes(sheets):
    assert b"/Creator (kitgen " in sheets[:100]


def test_every_code_maps_to_its_character_in_blocks_of_a_lawful_size():
    text = "".join(map(chr, (*range(0x20, 0x7F), *range(0xC0, 0x180)))) + "\U00020bb7"
    file, subsets = File(), Subsets()
    stretches = subsets.encode(built_in("figo"), text[:-1] + "x", text)
    pages = file.add("<</Type/Pages/Count 0/Kids[]>>")
    catalog = file.add(f"<</Type/Catalog/Pages {pages} 0 R/Fonts{subsets.embed(file)}>>")
    read = ""
    with pikepdf.open(io.BytesIO(file.finished(catalog, file.add("<<>>")))) as pdf:
        for name, codes in stretches:
            meanings, cmap = {}, pdf.Root.Fonts[name].ToUnicode.read_bytes().decode()
            for count, block in re.findall(r"(\d+) beginbfchar(.*?)endbfchar", cmap, re.DOTALL):
                pairs = re.findall(r"<(\w\w)> <(\w+)>", block)
                assert int(count) == len(pairs) <= 100
                meanings |= {int(code, 16): bytes.fromhex(letter).decode("utf-16-be") for code, letter in pairs}
            read += "".join(meanings[code] for code in bytes.fromhex(codes))
    assert read == text
