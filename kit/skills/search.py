"""Finds skills by the words that teachers use, and by the codes of standards."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cache
from typing import NamedTuple

from kit.inputs.text import in_plain_letters
from kit.page.markup import plain
from kit.shipped import table_in
from kit.skills.skill import COMMON_CORE, INDEX, Skill
from kit.skills.words import Words
from kit.wording.language import Language, Wording

ENDING = re.compile(r"(?<=...)(?:ing|es|(?<!s)s|e)$")
BEFORE_A_CODE = re.compile(r"^\W*(?:CCSS\W*)?(?:MATH\W*)?(?:CONTENT\W*)?")
SURELY_A_CODE = re.compile(r"[K\d]\.[A-Z]{1,3}\b|\d[A-Z]{1,3}-\d")
SHORTEST_GUESSED = 4  # Letters. A shorter word is never taken for a slip, or for the start of another.
LIKE_A_SLIP = 0.79
IN_THE_AIM = 0.6  # What a word is worth there, since an aim is a sentence and not a name.

Likeness = Mapping[str, float]  # The words that a typed one may be, each with how surely.


class Phrase(NamedTuple):
    words: frozenset[str]
    worth: float = 1


class Found(NamedTuple):
    skills: Sequence[Skill]  # Best first.
    nearest: Sequence[Skill] = ()  # Where none has all the words.


def title_of(skill: Skill, language: Language) -> str:
    """Its title, or its name if it has none in this language or in English."""
    return _said(skill, language, "title") or skill.name


def by_words(text: str, skills: Sequence[Skill], languages: Sequence[Language]) -> Found:
    """The skills that have all the words, in the first language in which any has. Equals keep their order."""
    typed, nearest = list(dict.fromkeys(_words_in(text))), list[Skill]()
    for language in languages if typed else ():
        phrases = {skill: list(_phrases(skill, language)) for skill in skills}
        known = {skill: {word for each in its for word in each.words} for skill, its in phrases.items()}
        wanted = [_likeness(word, set().union(*known.values())) for word in typed]
        ranked = sorted(skills, key=lambda skill: _rank(wanted, phrases[skill]), reverse=True)
        has = {skill: [not known[skill].isdisjoint(each) for each in wanted] for skill in skills}
        if found := [skill for skill in ranked if all(has[skill])]:
            return Found(found)
        nearest = nearest or [skill for skill in ranked if any(has[skill])]
    return Found([], nearest)


def by_code(text: str, skills: Sequence[Skill]) -> Found:
    """The skills with a code that starts so. The nearest are those that share the most of its start."""
    typed = BEFORE_A_CODE.sub("", text.upper())
    parts, has_a_dot = _parts(typed), typed[1:2] == "."

    def having(start: Sequence[str]) -> list[Skill]:
        # 3.NF.2 is Common Core's and 3NF-2 is England's, so only codes that are written alike count, as a rule.
        pairs = [(skill, code) for skill in skills for code in skill.standards if _starts(code, start)]
        alike = [pair for pair in pairs if (pair[1][1:2] == ".") == has_a_dot]
        may_be_either = len(start) == 1 or not (alike or has_a_dot or "-" in typed)
        return list(dict.fromkeys(skill for skill, _ in (pairs if may_be_either else alike)))

    if parts and (found := having(parts)):
        return Found(found)
    return Found([], next(filter(None, (having(parts[:length]) for length in range(len(parts) - 1, 1, -1))), []))


def is_a_code(text: str, skills: Sequence[Skill]) -> bool:
    """Whether it starts as a standard's code does, such as 2.NBT or 3NF. A lone number is a word."""
    if SURELY_A_CODE.match(typed := BEFORE_A_CODE.sub("", text.upper())):
        return True
    parts = _parts(typed)[:2]
    return len(parts) > 1 and any(_parts(code.upper())[:2] == parts for skill in skills for code in skill.standards)


def _parts(code: str) -> list[str]:
    """A code's numbers and letters, less the letter of a Common Core standard's part, as in 4.NF.B.3a."""
    parts = re.findall(r"^K|[A-Z]+|\d+", code)
    return parts[:-1] if len(parts) > 3 and parts[-2].isdigit() and parts[-1].isalpha() else parts


def _starts(code: str, start: Sequence[str]) -> bool:
    whole = _parts(code.upper())
    without_cluster = [*whole[:2], *whole[3:]] if COMMON_CORE.fullmatch(code) else whole
    return list(start) in (whole[: len(start)], without_cluster[: len(start)])


def _phrases(skill: Skill, language: Language) -> Iterator[Phrase]:
    """All that it is called, from the most to the least usual."""
    names = [skill.name, _said(skill, language, "title"), *_said(skill, language, "also_called").split(", ")]
    yield from (Phrase(frozenset(_words_in(each))) for each in names)
    yield Phrase(frozenset(_words_in(_said(skill, language, "can"))), IN_THE_AIM)


def _said(skill: Skill, language: Language, block: str) -> str:
    words = Words(skill, Wording(language, "", {}))
    return plain(words.say(key)) if (key := words.key(block)) else ""


def _rank(wanted: Sequence[Likeness], phrases: Sequence[Phrase]) -> tuple[float, float, int]:
    """How well its best phrase does: by the words that it has, how little else it says, and how early it comes."""

    def of(place: int, phrase: Phrase) -> tuple[float, float, int]:
        had = sum(max((each.get(word, 0) for word in phrase.words), default=0) for each in wanted)
        return had * phrase.worth, had / (len(phrase.words) or 1), -place

    return max(of(*each) for each in enumerate(phrases))


def _likeness(typed: str, known: set[str]) -> Likeness:
    """A word that some skill has is just itself. Any other may be a slip, or cut short. A number never is."""
    if typed in known or len(typed) < SHORTEST_GUESSED or typed.isdigit():
        return {typed: 1}
    spellings = {word: word for word in known} | {each: word for each, word in _alike().items() if word in known}
    guesses: dict[str, float] = {}
    for spelling, word in spellings.items():
        is_jumbled = sorted(typed) == sorted(spelling) and typed[0] == spelling[0]
        ratio = SequenceMatcher(None, typed, spelling).ratio()
        if ratio >= LIKE_A_SLIP or is_jumbled or spelling.startswith(typed):
            guesses[word] = max(ratio, guesses.get(word, 0))
    return guesses


def _words_in(text: str) -> list[str]:
    """Its words in one form each, without those that tell no skill from another."""
    text = re.sub(r"(?<=\d)[,. ](?=000\b)|(?<=\d)'?s\b", "", in_plain_letters(text).replace("×", " x "))
    words = re.findall(r"\d+|[^\W\d_]+", text)
    passed_over = table_in(INDEX)["search"]["passed_over"].split()
    return [_alike().get(word) or ENDING.sub("", word) for word in words if word not in passed_over]


@cache
def _alike() -> Mapping[str, str]:
    lines = (line.split() for line in table_in(INDEX)["search"]["alike"])
    return {word: ENDING.sub("", line[0]) for line in lines for word in line}
