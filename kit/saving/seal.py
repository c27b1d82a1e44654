"""A digest by which kitgen knows that its own settings file or class record has not been edited."""

import re
from collections.abc import Mapping
from hashlib import sha256
from io import BytesIO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from kit import limits

SEAL = "# kitgen replaces this file only while it is unedited, which it tells by: "
PROPERTIES = "docProps/core.xml"
IDENTIFIER = re.compile(rb"<dc:identifier\b.*?</dc:identifier>|(?=</(?:cp:)?coreProperties>)")


def sealed(text: str) -> bytes:
    """The text as bytes, with its digest as a last line."""
    data = text.encode(errors="replace")
    return data + f"{SEAL}{sha256(data).hexdigest()[:12]}\n".encode()


def sealed_workbook(data: bytes) -> bytes:
    """The workbook with its digest among its properties. Its zip has no dates, so it is the same each time."""
    parts, packed = _parts(data), BytesIO()
    parts[PROPERTIES] = IDENTIFIER.sub(_identifier(parts), parts[PROPERTIES], count=1)
    with ZipFile(packed, "w") as archive:
        for name, part in parts.items():
            entry = ZipInfo(name)
            entry.create_system = 0
            archive.writestr(entry, part, ZIP_DEFLATED, compresslevel=1)
    return packed.getvalue()


def is_sealed(data: bytes) -> bool:
    try:
        parts = _parts(data)
    except (BadZipFile, OSError, RuntimeError, ValueError):
        return data == sealed(data.decode(errors="replace").rpartition(SEAL)[0])
    return _identifier(parts) in parts.get(PROPERTIES, b"")


def _parts(data: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(data)) as archive:
        if sum(each.file_size for each in archive.infolist()) > limits.CLASS_LIST_UNPACKED_BYTES:
            raise ValueError
        return {name: archive.read(name) for name in archive.namelist()}


def _identifier(parts: Mapping[str, bytes]) -> bytes:
    digest = sha256(b"".join(part for name, part in parts.items() if name != PROPERTIES)).hexdigest()[:12]
    return f'<dc:identifier xmlns:dc="http://purl.org/dc/elements/1.1/">{digest}</dc:identifier>'.encode()
