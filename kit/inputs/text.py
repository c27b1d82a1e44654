"""Users' files as text, however they were saved, and users' words as one clean line."""

import codecs
import re
import unicodedata
from pathlib import Path

from kit import limits
from kit.errors import BadInput, quoted

BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Colour codes, controls, direction overrides and lone surrogates. Joiners stay: Persian and Hindi need them.
UNSEEN = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.is_dir():
            raise BadInput(f"{path} is a folder. Give the name of a file in it.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise BadInput(f"There is no file {path}. Check its name and folder.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadInput(f"Cannot read {path}: {cause}. Close it in other programs, or use a copy.") from None
    if len(data) > limit:
        raise BadInput(f"{path} is larger than the limit of {limit // limits.MB} MB. Use a smaller file.")
    return data


def unicode_encoding(data: bytes) -> str:
    """Which Unicode form this is, if it is one: by its byte-order mark, or by where its zero bytes fall."""
    for mark, encoding in BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[:4096:2].count(0), data[1:4096:2].count(0)
    # A stray zero is no sign: in UTF-16, at least every line end and space has one.
    if abs(even - odd) > max(1, min(len(data), 4096) / 40) and len(data) % 2 == 0:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def read_text(path: Path) -> str:
    """An example, settings or template file, with plain line ends."""
    data = read_bytes(path, limits.FILE_BYTES)
    encoding = unicode_encoding(data)
    # Notepad's "ANSI" is Windows-1252 where these files' languages are spoken.
    for attempt in (encoding, "cp1252") if encoding == "utf-8" else (encoding,):
        try:
            text = data.decode(attempt)
        except UnicodeError:
            continue
        if "\0" not in text:
            return unicodedata.normalize("NFC", re.sub("\r\n?", "\n", text)).lstrip("\ufeff").rstrip("\x1a")
    raise BadInput(f"{path} is not a text file. Save it as plain text, in UTF-8.")


def one_line(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(UNSEEN.sub("", " ".join(text.split())).split()))


def name_or_title(text: str, what: str) -> str:
    line = one_line(text)
    if len(line) > limits.NAME_LENGTH:
        raise BadInput(f"{what} {quoted(line)} is over the limit of {limits.NAME_LENGTH} characters. Shorten it.")
    return line
