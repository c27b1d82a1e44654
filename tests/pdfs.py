"""Reads PDFs back, as a printer and a reader would."""

import re
from collections import defaultdict
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
import pikepdf
import pypdfium2 as pdfium

from kit.pdf.images import PDFIUM_LOCK

MM = 72 / 25.4
FOOTER_SIZE = 7


class Character(NamedTuple):
    text: str
    size: float
    box: tuple


@contextmanager
def opened(path):
    """pdfium is not safe in threads, and the browser tests' server draws pages in this process."""
    with PDFIUM_LOCK, pdfium.PdfDocument(path) as document:
        yield document


def texts(path):
    with opened(path) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def text(path):
    return " ".join(texts(path))


def sizes(path):
    with opened(path) as document:
        return [tuple(round(side / MM, 1) for side in page.get_size()) for page in document]


def images(path, scale=1):
    with opened(path) as document:
        return [np.array(page.render(scale=scale).to_pil().convert("RGB")) for page in document]


def characters(page):
    words = page.get_textpage()
    found = []
    for index in range(words.count_chars()):
        letter = chr(pdfium.raw.FPDFText_GetUnicode(words, index))
        if not letter.isspace():
            found.append(Character(letter, pdfium.raw.FPDFText_GetFontSize(words, index), words.get_charbox(index)))
    return found


def smallest_type(path, page):
    """Apart from the footer's."""
    with opened(path) as document:
        found = characters(document[page % len(document)])
    return round(min(each.size for each in found if abs(each.size - FOOTER_SIZE) > 0.01), 1)


def check_geometry(path, least_type=12, most_pages=4):
    """Nothing in the margin, no text on other text or off the page, no small type, and every font embedded."""
    with opened(path) as document:
        for number in sorted({*range(min(most_pages - 1, len(document))), len(document) - 1}):
            page, where = document[number], f"{path}, page {number + 1}"
            ink = np.array(page.render(scale=1, grayscale=True).to_pil().convert("L")) < 250
            edge = int(10 * MM)
            assert ink.sum() == ink[edge:-edge, edge:-edge].sum(), f"ink in the margin of {where}"
            found = characters(page)
            width, height = page.get_size()
            assert [c for c in found if min(c.box) < edge or c.box[2] > width - edge or c.box[3] > height - edge] == []
            small = "".join(c.text for c in found if c.size < least_type - 0.02 and abs(c.size - FOOTER_SIZE) > 0.01)
            assert small == "", f"small type in {where}"
            assert overlaps(found) == [], where
    check_fonts(path)


def overlaps(found):
    near, clashes = defaultdict(list), set()
    for index, character in enumerate(found):
        left, bottom, right, top = character.box
        for cell in {(int(x // 24), int(y // 24)) for x in (left, right) for y in (bottom, top)}:
            # Neighbours in a word may lean on each other.
            clashes |= {(i, index) for i in near[cell] if index - i > 1 and _meet(found[i].box, character.box)}
            near[cell].append(index)
    return ["".join(c.text for c in found[max(0, i - 8) : i + 8]) for pair in sorted(clashes)[:3] for i in pair]


def _meet(one, other):
    return min(one[2], other[2]) - max(one[0], other[0]) > 0.6 and min(one[3], other[3]) - max(one[1], other[1]) > 0.6


def check_fonts(path):
    with pikepdf.open(path) as pdf:
        fonts = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary) and each.get("/Type") == "/Font"]
        assert fonts
        assert all("/FontFile2" in font.FontDescriptor for font in fonts)
        # Code 0 is the box that stands for a missing glyph.
        assert not any(re.search(rb"<(?:[0-9a-f]{2})*00(?:[0-9a-f]{2})*> Tj", each) for each in streams(pdf))


def font_names(path):
    with pikepdf.open(path) as pdf:
        return {
            str(each.BaseFont) for each in pdf.objects if isinstance(each, pikepdf.Dictionary) and "/BaseFont" in each
        }


def streams(pdf):
    forms = [each for each in pdf.objects if isinstance(each, pikepdf.Stream) and each.get("/Subtype") == "/Form"]
    return [stream.read_bytes() for stream in (*(page.Contents for page in pdf.pages), *forms)]


def structure(path):
    """Every tag in reading order, with its text alternative."""

    def walk(element):
        yield str(element.S)[1:], str(element.get("/Alt", ""))
        if isinstance(element.K, pikepdf.Array):
            for child in element.K:
                yield from walk(child)

    with pikepdf.open(path) as pdf:
        return list(walk(pdf.Root.StructTreeRoot.K))


def upright_lines(image, length, scale, inked=1.0, darker_than=190):
    """Where, in millimetres, there is an upright line so long. A dashed one is only partly inked."""
    pixels = int(length * MM * scale)
    so_far = np.cumsum(image.min(axis=2) < darker_than, axis=0)
    columns = np.flatnonzero((so_far[pixels:] - so_far[:-pixels]).max(axis=0) >= pixels * inked)
    assert columns.size, "There is no such line."
    return [float(run.mean()) / MM / scale for run in np.split(columns, np.flatnonzero(np.diff(columns) > 1) + 1)]
