"""What is in the files that the page hands out."""

from io import BytesIO
from zipfile import ZipFile

from openpyxl import load_workbook


def unzipped(data):
    with ZipFile(BytesIO(data)) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def rows_of(record, *headings):
    """Each pupil's cells under those headings."""
    top, *rows = load_workbook(BytesIO(record)).worksheets[0].values
    return [[row[top.index(heading)] for heading in headings] for row in rows if any(row)]
