"""The text of a class list. A guess from a few names is unreliable, so it comes last, and is owned up to."""

import re
from typing import NamedTuple

from kit.errors import BadInput
from kit.inputs.sources import InputFile
from kit.inputs.text import unicode_encoding

WESTERN = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman"}
WESTERN_SIGNS = "’“”–—•·°ºª´\xa0…€"
SAMPLE = 100_000  # Bytes that a guess looks at.
ADVICE = "If a name looks wrong, save the list as CSV UTF-8."


class Lookalike(NamedTuple):
    """A language whose code page can pass for Windows-1252."""

    encoding: str
    letters: str  # All that its names use, beyond a to z.
    telltale: str  # What is common in its names, and would be very odd in the Western reading of the same bytes.


LOOKALIKES = (
    Lookalike("cp1254", "çğıİöşüâîû", r"[a-zçöüı]ş|ı[a-zşğ]|İ[a-z]|oğ(lu|an|uz)|ağ[lmrd]|uğ[bç]|Ş[aeiuü]"),
    Lookalike("cp1250", "áäčďéěíĺľňóôŕřšťúůýž", r"ř[áíi]|[eo]ř[ei]\w*[áí]|ě[a-zřš]|Č[a-z]|[áíý]č|č(ek|k|í|á)|ů[a-zž]"),
    Lookalike("cp1250", "ąćęłńóśźż", r"[łąŁ]|ńsk|ę[bcdkp]"),
    Lookalike("cp1250", "áéíóöőúüű", r"ő\b|ő[rz]i|űcs"),
    Lookalike("cp1250", "ăâîşţ", r"ă(?![eo])|Ş[a-z]|[a-z][şţ]"),
    Lookalike("cp1250", "čćđšž", r"ić\b"),
)


def decoded(file: InputFile, data: bytes) -> tuple[str, list[str]]:
    """The text, and what the teacher should be told of how it was read."""
    encoding = unicode_encoding(data)
    text, notes = _decode(data, encoding), []
    if text is None and encoding == "utf-8":
        encoding, is_guess = _code_page(data)
        text = _decode(data, encoding)
        how = "is, at a guess, in" if is_guess else "is read as"
        notes.append(f"{file} {how} {WESTERN.get(encoding, encoding.replace('cp125', 'Windows-125'))}. {ADVICE}")
    if text is None or re.search("[\x00-\x08]", text):
        raise BadInput(f"{file} is not a list that kitgen can read. Save it as CSV UTF-8, or as an .xlsx workbook.")
    return text.lstrip("\ufeff").rstrip("\x1a"), notes


def _code_page(data: bytes) -> tuple[str, bool]:
    """The likeliest one, and whether another might be right."""
    sample = data[:SAMPLE]
    fitting = [(each, text) for each in LOOKALIKES if (text := _decode(sample, each.encoding)) and _fits(each, text)]
    for language, text in fitting:
        if re.search(language.telltale, text) or (text.isupper() and re.search(language.telltale, text.title())):
            return language.encoding, True
    encoding = next((name for name in WESTERN if _is_western(_decode(sample, name))), "") or _guess(data)
    western = _decode(sample, "cp1252") or ""
    has_rival = any(text != western for _, text in fitting) or bool(re.search("[þðýÞÐÝ]|ø[áí]", western))
    return encoding, encoding != "cp1252" or has_rival


def _fits(language: Lookalike, text: str) -> bool:
    letters = {each for each in set(text) if not each.isascii() and each not in "’“”–—•\xa0…€"}
    has_stray_capital = any(each.isupper() for each in re.findall(r"(?<=[a-z])[^\x00-\x7f]", text))
    return letters <= set(language.letters + language.letters.upper()) and not has_stray_capital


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
