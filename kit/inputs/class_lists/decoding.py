"""The text of a class list. A guess from a few names is unreliable, so it comes last, and is owned up to."""

import re
from pathlib import Path

from kit.errors import BadInput
from kit.inputs.text import unicode_encoding

WESTERN = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman"}
WESTERN_SIGNS = "’“”–—•·°ºª´\xa0…€"
SAMPLE = 100_000  # Bytes that a guess looks at.
ADVICE = "If a name looks wrong, save the list as CSV UTF-8."


def decoded(path: Path, data: bytes) -> tuple[str, list[str]]:
    """The text, and what the teacher should be told of how it was read."""
    encoding = unicode_encoding(data)
    text, notes = _decode(data, encoding), []
    if text is None and encoding == "utf-8":
        encoding = next((name for name in WESTERN if _is_western(_decode(data[:SAMPLE], name))), "") or _guess(data)
        text = _decode(data, encoding)
        how = "is read as" if encoding == "cp1252" else "is, at a guess, in"
        notes.append(f"{path} {how} {WESTERN.get(encoding, encoding)}. {ADVICE}")
    if text is None or re.search("[\x00-\x08]", text):
        raise BadInput(f"{path} is not a list that kitgen can read. Save it as CSV UTF-8, or as an .xlsx workbook.")
    return text.lstrip("\ufeff").rstrip("\x1a"), notes


def _decode(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except (UnicodeError, LookupError):
        return None


def _is_western(text: str | None) -> bool:
    """Western names have an accent here and there. Another alphabet, misread, is all accents and odd signs."""
    if text is None or re.search("[a-z][À-ÖØ-ÞŽŒŠŸ]|[ƒˆ]", text):
        return False
    if any(not (each.isascii() or each.isalpha() or each in WESTERN_SIGNS) for each in set(text)):
        return False
    accented = "".join(word for word in re.findall(r"\w+", text) if not word.isascii())
    return sum(not each.isascii() for each in accented) <= len(accented) * 0.6 and not re.search(r"\w[–—•…]\w", text)


def _guess(data: bytes) -> str:
    from charset_normalizer import from_bytes

    sample = data if len(data) <= SAMPLE else data[:SAMPLE].rpartition(b"\n")[0]
    guesses = [each.encoding for each in from_bytes(sample) if not each.encoding.startswith("utf")]
    # Of code pages that fit, Windows's are by far the likeliest in a school.
    return next(
        (name for name in guesses if re.fullmatch(r"cp(125\d|932|949|950|874)|gb\w+", name)), "".join(guesses[:1])
    )
