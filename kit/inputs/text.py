"""Users' files as text, however they were saved, and users' words as one clean line."""

import codecs
import re
import unicodedata

from kit import limits
from kit.errors import BadInput, quoted
from kit.inputs.sources import InputFile, read_bytes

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
# Letters that are not a plain one with an accent.
PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "’": "'"}
)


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


def read_text(file: InputFile) -> str:
    """An example, settings or template file, with plain line ends."""
    data = read_bytes(file, limits.FILE_BYTES)
    encoding = unicode_encoding(data)
    # Notepad's "ANSI" is Windows-1252 where these files' languages are spoken.
    for attempt in (encoding, "cp1252") if encoding == "utf-8" else (encoding,):
        try:
            text = data.decode(attempt)
        except UnicodeError:
            continue
        if "\0" not in text:
            return unicodedata.normalize("NFC", re.sub("\r\n?", "\n", text)).lstrip("\ufeff").rstrip("\x1a")
    raise BadInput(f"{file} is not a text file. Save it as plain text, in UTF-8.")


def one_line(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(UNSEEN.sub("", " ".join(text.split())).split()))


def without_accents(text: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))


def in_plain_letters(name: str) -> str:
    """As it is typed in small letters, on a keyboard that lacks its own."""
    return without_accents(name.casefold().translate(PLAIN_LETTERS))


def name_or_title(text: str, what: str) -> str:
    line = one_line(text)
    if len(line) > limits.NAME_LENGTH:
        raise BadInput(f"{what} {quoted(line)} is over the limit of {limits.NAME_LENGTH} characters. Shorten it.")
    return line
