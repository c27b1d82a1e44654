"""Users' files as text, however they were saved, and users' words as one clean line."""

import re
import unicodedata
from typing import NamedTuple

from kit import limits
from kit.errors import BadInput
from kit.inputs.sources import InputFile, read_bytes

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# Those that schools' computers save in. Given every encoding to choose from, chardet misreads more short lists.
LEGACY = (
    *("cp1250", "cp1251", "cp1252", "cp1254", "cp1255", "cp1256", "cp1257", "iso8859-9", "mac-roman"),
    *("cp874", "cp932", "cp949", "gb18030", "big5hkscs"),
)
# Colour codes, controls, direction overrides and lone surrogates. Joiners stay: Persian and Hindi need them.
UNSEEN = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
# Letters that are not a plain one with an accent.
PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "’": "'"}
)


class Decoded(NamedTuple):
    text: str
    encoding: str

    @property
    def is_a_guess(self) -> bool:
        """Whether the encoding is a legacy one. Those cannot be told apart for sure."""
        return not self.encoding.lower().startswith(("ascii", "utf"))


def decoded(data: bytes) -> Decoded | None:
    """The text in these bytes, or None if they are not text."""
    import chardet  # Its first call is slow, so kitgen's own files never come this way.

    found = chardet.detect(data.removesuffix(b"\x1a"), include_encodings=UNICODE + LEGACY, max_bytes=len(data) + 1)
    if not (encoding := found["encoding"]):
        return None
    try:
        text = data.decode(encoding).lstrip("\ufeff").rstrip("\x1a")  # Old exports end with a Ctrl-Z.
    except UnicodeError:
        return None
    return None if re.search("[\x00-\x08]", text) else Decoded(text, encoding)


def read_text(file: InputFile) -> str:
    """A user's example, settings or template file, with plain line ends."""
    if not (found := decoded(read_bytes(file, limits.FILE_BYTES))):
        raise BadInput("text.not_text", file=file)
    return unicodedata.normalize("NFC", re.sub("\r\n?", "\n", found.text))


def one_line(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(UNSEEN.sub("", " ".join(text.split())).split()))


def without_accents(text: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))


def in_plain_letters(name: str) -> str:
    """The name in small letters, as it is typed on a keyboard that lacks its accents and special letters."""
    return without_accents(name.casefold().translate(PLAIN_LETTERS))


def name_or_title(text: str) -> str:
    line = one_line(text)
    if len(line) > limits.NAME_LENGTH:
        raise BadInput("text.too_long", text=line, most=limits.NAME_LENGTH)
    return line
