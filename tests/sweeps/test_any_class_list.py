"""Class lists and records that are damaged inside their format, where tests/inputs damages only their bytes."""

import io
import re
from random import Random
from zipfile import ZipFile, is_zipfile

import pytest

import kit
from kit.records.reading import read_class
from kit.records.workbook import workbook
from tests.samples import DATA

LISTS = ["workbook.xlsx", "strict-open-xml.xlsx", "libreoffice.ods", "old-excel.xls", "html-as.xls", "sims.csv"]
SAMPLES = [
    *(DATA / "class-lists" / name for name in LISTS),
    *sorted((DATA / "stored/1.2.0/saved-again").iterdir()),
    DATA / "stored" / "1.3.0" / "class-record.xlsx",
    DATA / "stored" / "1.2.0" / "class-record.xlsx",
]
TRIES = 100
PIECE = re.compile(rb'(?<==")[^"]*|(?<=>)[^<]+|<[^<>]*>|\w+')  # An attribute's value, some text, a tag or a word.
ODD = ["", "0", "-1", "4", "1.5", "1e999", "nan", "9" * 5000, "²", "٣", "A0", "ZZZZ9", '"', "\n", "\0", "&#0;", "<a>"]


def damaged(data, rng):
    if rng.random() < 0.2:
        at = rng.randrange(len(data))
        return data[:at] + rng.choice([b"", rng.randbytes(4) + data[at + 4 :]])
    values = [*re.finditer(rb'(?<==")[^"]*', data)]
    piece = rng.choice(values if values and rng.random() < 0.5 else [*PIECE.finditer(data)])
    return data[: piece.start()] + rng.choice(ODD).encode() + data[piece.end() :]


def damaged_inside(data, rng):
    """An archive stays sound, so that the damage reaches the reader of its part."""
    if not is_zipfile(io.BytesIO(data)):
        return damaged(data, rng)
    with ZipFile(io.BytesIO(data)) as given, ZipFile(packed := io.BytesIO(), "w") as archive:
        parts = [name for name in given.namelist() if re.search(r"sheet|book|[Ss]trings|styles|content", name)]
        victim = rng.choice([name for name in parts if given.read(name)])
        for name in given.namelist():
            archive.writestr(name, damaged(given.read(name), rng) if name == victim else given.read(name))
    return packed.getvalue()


def is_read(data):
    file = kit.Source("given", data)
    try:
        read = read_class(file)
        workbook(read.record, read if read.is_carried else None, "")
    except kit.BadInput as refusal:
        assert "given" in str(refusal)
        assert len(str(refusal)) < 1000
        return False
    assert read.record.in_class()
    marks = [each for member in read.record.members for each in member.marks.values()]
    assert {score for each in marks for score in each.scores} <= {None, 0, 1, 2, 3}
    return True


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_damaged_file_is_read_or_refused_by_name(sample):
    data, rng = sample.read_bytes(), Random(sample.name)
    assert is_read(data)
    for _ in range(TRIES):
        is_read(damaged_inside(data, rng))
