"""What a column's heading means, and which row has the headings. Only one that is known to be the pupil's counts."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from kit.inputs.class_lists.record_marks import is_of_a_week
from kit.inputs.class_lists.vocabulary import MAIN_LANGUAGES, Language, languages, pattern, says, words

SEARCHED_ROWS = 30
NAME_MEANINGS = ("full", "name", "first", "last")


class Heading(NamedTuple):
    meaning: str
    says_pupil: bool = False
    preferred: bool = False
    in_main_language: bool = True


class Fact(NamedTuple):
    """The heading of a column that tells of a pupil, such as their class."""

    meaning: str
    rank: tuple[bool, int, int]  # The lowest is the surest.


def _stem(text: str, language: Language) -> tuple[str, bool, bool]:
    """What is left without affixes, and whether those said "pupil" and "preferred"."""
    spaced = words(re.sub(r"(?<=\w) ?\(.*", "", text))
    whole = re.sub(rf"\b(?:{language.affix('filler')})\b", "", spaced).replace(" ", "").removeprefix("legal")
    rest, says_pupil = re.subn(language.affix("pupil"), "", whole)
    rest, preferred = re.subn(language.affix("preferred"), "", rest)
    return rest, bool(says_pupil), bool(preferred)


def meaning_of(text: str) -> Heading | None:
    return _meaning_of(text[:300])


@lru_cache(maxsize=4096)
def _meaning_of(text: str) -> Heading | None:
    if is_of_a_week(text):  # A year's record has hundreds, and the search below is slow.
        return None
    stems = [(language, *_stem(text, language)) for language in languages()]
    for allow_slips in (False, True):
        for language, stem, says_pupil, preferred in stems:
            is_main = language.code in MAIN_LANGUAGES
            if allow_slips and is_main and 6 < len(stem) < 30:
                stem = "".join(get_close_matches(stem, language.headings, n=1, cutoff=0.88)) or stem
            if meaning := language.headings.get(stem, "name" if not stem and (says_pupil or preferred) else ""):
                part = meaning.removeprefix("preferred ")
                return Heading(part, says_pupil, preferred or part != meaning, is_main)
    return None


@lru_cache(maxsize=4096)
def fact_of(text: str) -> Fact | None:
    for place, language in enumerate(() if is_of_a_week(text) else languages()):
        stem, says_pupil, _ = _stem(text[:300], language)
        if stem in language.facts:
            return Fact(language.facts[stem], (not says_pupil, place, list(language.facts).index(stem)))
    return None


def mentions_pupil(text: str) -> bool:
    return any(re.search(language.affix("pupil"), words(text)) for language in languages())


def is_other_heading(text: str) -> bool:
    """Whether this is any known heading, even of a column that is not read."""
    known = f"(?:(?:{pattern('other heading').pattern}|{pattern('parent').pattern})\\b ?)+"
    return "@" not in text and bool(re.fullmatch(known, words(text)) or meaning_of(text))


def heading_row(rows: Sequence[Sequence[str]]) -> tuple[int, int]:
    """Which row has the headings of names, and how sure that is: 0 where none has."""
    top = rows[:SEARCHED_ROWS]
    scores = [_score(top, at) for at in range(len(top))]
    best = max(scores, default=0)
    at = scores.index(best) if best else 0
    # A title such as "Students" may stand over the real heading.
    while best and sum(bool(cell.strip()) for cell in rows[at]) == 1 and scores[at + 1 : at + 2] == [best]:
        at += 1
    # So may a little table about the class.
    for later in range(at + 1, len(scores)):
        if scores[later] and _is_all_headings(rows[later]) and not of_pupils(rows[at]):
            return (later, scores[later]) if of_pupils(rows[later]) else (at, best)
    # A later table may have more columns, and the first is no less a table for that.
    names = _name_headings(rows[at]) if best else set()
    tables = (n for n in range(at - 1) if scores[n] and _is_all_headings(rows[n]) and _name_headings(rows[n]) == names)
    return next(tables, at), best


def _name_headings(cells: Sequence[str]) -> set[Heading]:
    return {heading for heading in map(meaning_of, cells[:100]) if heading and heading.meaning in NAME_MEANINGS}


def _is_all_headings(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell.strip()]
    return len(filled) > 1 and all(map(is_other_heading, filled))


def of_pupils(cells: Sequence[str]) -> bool:
    return any(heading and heading.says_pupil for heading in map(meaning_of, cells))


def is_value(rows: Sequence[Sequence[str]], at: int, column: int) -> bool:
    """Whether a cell that spells a heading is one of its column's values, as "Student" is among roles."""
    cell = rows[at][column]
    beside = [row for row in rows if column < len(row) and row[column].strip() and list(row) != list(rows[at])]
    if sum(bool(each.strip()) for each in rows[at]) < 2 or sum(map(is_other_heading, rows[at][:100])) > 1:
        return False
    alike = sum(
        words(row[column]) == words(cell) or (says("pupil role", cell) and _is_role(row[column])) for row in beside
    )
    return 2 * alike > len(beside)


def _is_role(text: str) -> bool:
    return says("adult role", text) or (says("pupil role", text) and len(text.split()) == 1)


def _score(rows: Sequence[Sequence[str]], at: int) -> int:
    filled = {n: cell for n, cell in enumerate(rows[at][:100]) if cell.strip()}
    known = {n: heading for n, cell in filled.items() if (heading := meaning_of(cell))}
    if not any(heading.meaning in NAME_MEANINGS and not is_value(rows, at, n) for n, heading in known.items()):
        return 0
    if len({cell.rstrip().endswith(":") for cell in filled.values()}) > 1:  # Labels and values: "Name:", "Mrs Smith".
        return 0
    plain = "|".join(language.affix("plain") for language in languages())
    if not any(re.search(plain, unicodedata.normalize("NFC", filled[n]), re.IGNORECASE) for n in known):
        return 0
    return len(known) + sum(map(is_other_heading, filled.values()))
