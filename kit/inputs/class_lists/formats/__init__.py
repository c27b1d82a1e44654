"""Tells a class list's format by its content, whatever its name ends in. Each reader loads only when it is needed."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from kit import limits
from kit.errors import BadInput
from kit.inputs.class_lists.formats.text import text_rows
from kit.inputs.class_lists.table import Row, Sheet
from kit.inputs.sources import InputFile
from kit.inputs.text import decoded
from kit.messages import Message, Note

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"

BY_FIRST_BYTES = {
    b"%PDF": Message("formats.pdf"),
    b"{\\rtf": Message("formats.rtf"),
    b"\x89PNG": Message("formats.picture"),
    b"\xff\xd8\xff": Message("formats.picture"),
}
BY_ZIPPED_PART = {
    r"word/": Message("formats.word"),
    r"ppt/": Message("formats.slides"),
    r"(.*/)?index(/.*\.iwa|\.zip|\.xml)$": Message("formats.apple"),
    r"xl/workbook\.bin": Message("formats.xlsb"),
}
BY_OLD_STREAM = {"EncryptedPackage": Message("formats.locked"), "WordDocument": Message("formats.word")}
BY_TEXT = {
    r'\{.*("doc_id"|"resource_id"|docs\.google\.com)': Message("formats.shortcut"),
    r"\[InternetShortcut\].*docs\.google\.com": Message("formats.shortcut"),
    r"<.*<(\w+:)?Workbook\b[^>]*office:spreadsheet": Message("formats.excel_xml"),
    r"<.*(progid=.Word\.Document|<w:wordDocument)": Message("formats.word"),
    r"MIME-Version:.*multipart/related": Message("formats.mhtml"),
}
FLAT_OPEN_DOCUMENT = re.compile(r"<.*<office:document\b", re.DOTALL)
WEB_PAGE = re.compile(r"(?=<).*<(!doctype html|html|table|body)[\s>]", re.DOTALL | re.IGNORECASE)


def read_sheets(file: InputFile, data: bytes) -> tuple[list[Sheet], list[Note]]:
    """The file's sheets, and notes on how it was read."""
    for start, what in BY_FIRST_BYTES.items():
        if data.startswith(start):
            raise BadInput("formats.other", file=file, what=what)
    if not data.startswith((ZIP, OLD_OFFICE)):
        if not (found := decoded(data)):
            raise BadInput("text.not_a_list", file=file)
        notes = [Note("text.legacy_encoding", "class", file=file, encoding=found.encoding)] if found.is_a_guess else []
        return _from_text(file, found.text), notes
    with _or_damaged(file):
        sheets = _zipped(file, data) if data.startswith(ZIP) else _old_office(file, data)
    return [sheet._replace(rows=partial(_rows, file, sheet)) for sheet in sheets], []


def _rows(file: InputFile, sheet: Sheet) -> list[Row]:
    with _or_damaged(file):
        return sheet.rows()


@contextmanager
def _or_damaged(file: InputFile) -> Iterator[None]:
    try:
        yield
    except (BadInput, ImportError):
        raise
    except Exception:  # A damaged workbook fails in as many ways as it has parts.
        raise BadInput("formats.damaged", file=file) from None


def unzipped(file: InputFile, data: bytes, endings: tuple[str, ...] = ("",)) -> dict[str, bytes]:
    """The parts whose names have these endings, by their names in small letters."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.CLASS_LIST_UNPACKED_BYTES:
            most = limits.CLASS_LIST_UNPACKED_BYTES // limits.MB
            raise BadInput("formats.too_large", file=file, most=most)
        names = {part.filename.replace("\\", "/").lstrip("/").lower(): part for part in archive.infolist()}
        for pattern, what in BY_ZIPPED_PART.items():
            if any(re.match(pattern, name) for name in names):
                raise BadInput("formats.other", file=file, what=what)
        # With a size, a part that understates its own is never unpacked further.
        parts = {
            name: archive.open(part).read(part.file_size) for name, part in names.items() if name.endswith(endings)
        }
    for part in parts.values():
        _refuse_entities(file, part)
    return parts


def _zipped(file: InputFile, data: bytes) -> list[Sheet]:
    parts = unzipped(file, data, (".xml", ".rels"))
    if "content.xml" in parts:
        from kit.inputs.class_lists.formats import ods

        return ods.sheets(file, parts["content.xml"], parts.get("settings.xml", b""))
    if "[content_types].xml" not in parts:
        raise BadInput("formats.zip", file=file)
    from kit.inputs.class_lists.formats import xlsx

    return xlsx.sheets(file, parts)


def _old_office(file: InputFile, data: bytes) -> list[Sheet]:
    for stream, what in BY_OLD_STREAM.items():
        if stream.encode("utf-16-le") in data and "Workbook\0".encode("utf-16-le") not in data:
            raise BadInput("formats.other", file=file, what=what)
    from kit.inputs.class_lists.formats import xls

    return xls.sheets(file, data)


def _from_text(file: InputFile, text: str) -> list[Sheet]:
    start = text.lstrip()[:5_000]
    for pattern, what in BY_TEXT.items():
        if re.match(pattern, start, re.DOTALL):
            raise BadInput("formats.other", file=file, what=what)
    if FLAT_OPEN_DOCUMENT.match(start):
        from kit.inputs.class_lists.formats import ods

        content = text.lstrip().encode()
        _refuse_entities(file, content)
        with _or_damaged(file):
            return ods.sheets(file, content, content)
    if WEB_PAGE.match(start):
        from kit.inputs.class_lists.formats import html

        with _or_damaged(file):
            return html.sheets(file, text)
    if start.startswith("<?xml"):
        raise BadInput("formats.xml", file=file)
    return [Sheet("", partial(text_rows, file, text))]


def _refuse_entities(file: InputFile, xml: bytes) -> None:
    """Refuses XML that declares an entity. One can swell past any limit, and no spreadsheet writes one."""
    if b"<!ENTITY" in xml.replace(b"\0", b""):  # In UTF-16 too.
        raise BadInput("formats.entities", file=file)
