"""What a teacher adds to a name for herself, such as "(EAL)". It is never printed."""

import re
from collections import Counter
from collections.abc import Sequence

from kit.inputs.class_lists.vocabulary import says

IN_BRACKETS = re.compile(r"[(\[（【]([^()\[\]（）【】]*)(?:[)\]）】]|$)\**")
IN_BRACES = re.compile(r"(?<!\{)\{([^{}]*)\}(?!\})")
AFTER_A_DASH = re.compile(r" [-–—] (.+)$")
INITIALS = re.compile(r"[^\W\d_]\.?|[A-Z][a-z]\.?|(?:[^\W\d_]\. ?){2}|\d")
LONGEST_CODE = 5  # Such as EAL and EHCP.


def parted(text: str) -> tuple[str, list[str]]:
    """The name alone, and the remarks that stood with it."""
    first, rest, remarks = text[:1], text[1:], list[str]()
    if text.startswith("="):  # Its brackets are no remark.
        return text, remarks
    if (leading := IN_BRACKETS.match(text)) and text[leading.end() :].strip():
        first, rest = "", text
    while found := IN_BRACKETS.findall(rest):
        remarks += map(str.strip, found)
        rest = IN_BRACKETS.sub(" ", rest)
    remarks += IN_BRACES.findall(rest)
    name = " ".join((first + IN_BRACES.sub(" ", rest)).split()).replace(" ,", ",")
    if (dashed := AFTER_A_DASH.search(name)) and _is_remark(dashed[1], name[: dashed.start()]):
        return name[: dashed.start()], [*remarks, dashed[1]]
    return name, remarks


def _is_remark(text: str, name: str) -> bool:
    """Whether what follows a dash is a remark, unlike the second half of "Anne - Marie"."""
    is_code = text.isupper() and len(text) <= LONGEST_CODE and not name.isupper()
    has_small_word = not name.islower() and any(word.islower() and not says("particle", word) for word in text.split())
    return is_code or has_small_word or any(says(kind, text) for kind in ("left", "adult role", "need"))


def with_initials(names: Sequence[tuple[str, Sequence[str]]]) -> list[str]:
    """Each name, with the remark that is an initial where that tells two pupils apart, as in "Sam (B)".

    After a whole name that nobody shares, a letter is more likely to be a code for a pupil's needs.
    """
    alike = Counter(name.casefold() for name, _ in names)

    def told_apart(name: str, remarks: Sequence[str]) -> str:
        initial = next(filter(INITIALS.fullmatch, remarks), "")
        is_needed = alike[name.casefold()] > 1 or (" " not in name and len(initial.rstrip(".")) == 1)
        return f"{name} ({initial})" if initial and is_needed else name

    return [told_apart(*each) for each in names]
