"""Paragraphs with right-to-left words. They are broken in the order of reading, and then each line is turned."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

from kit.fonts import shaping
from kit.page.markup import ISOLATE, RIGHT_TO_LEFT, Span

ISOLATED = re.compile(f"{ISOLATE}[^{ISOLATE}]*{ISOLATE}")
UNSEEN = f"{ISOLATE}\u200e\u200f\u061c"  # They only steer the direction.
_TERM = r"(?:\(*−?\d+(?:[.,]\d+)?(?:\xa0\d+⁄\d+)?%?\)*|_+)"
# Unicode would turn "2 + 3 = 5" and "2, 3, 4", which must match the pictures beside them.
SUM_OR_LIST = re.compile(rf"{_TERM}(?:\s*[-+−×÷:⁄/=<>→,،]\s*{_TERM})*")


def has_own_words(text: str) -> bool:
    """Whether it has right-to-left words, other than a name or a title that is set into it."""
    return bool(RIGHT_TO_LEFT.search(ISOLATED.sub("", text)))


def reads_from_the_right(text: str) -> bool:
    """Whether its first letter runs right to left, or most do: a sentence may start with a name in Latin letters."""
    kinds = map(unicodedata.bidirectional, ISOLATED.sub("", text))
    backwards = [kind != "L" for kind in kinds if kind in ("L", "R", "AL")]
    return bool(backwards) and (backwards[0] or 2 * sum(backwards) > len(backwards))


def as_seen(whole: str, lines: Sequence[Sequence[Span]], from_the_right: bool) -> list[list[Span]]:
    """Each line's spans from left to right. A letter's direction depends on the whole text, and not on its line."""
    if not shaping.available():
        return [list(line) for line in lines]
    from kit.fonts.direction import order_of

    levels = zip(whole, _levels(whole, from_the_right), strict=True)
    seen = []
    for line in lines:
        letters = [(each, _next_level(levels, each), span) for span in line for each in span.text]
        shown = (letter for letter in letters if letter[0] not in UNSEEN)
        pieces = [
            (level, span._replace(text="".join([letter[0] for letter in group]), backwards=level % 2 == 1))
            for (level, span), group in groupby(shown, key=lambda letter: letter[1:])
        ]
        seen.append([pieces[n][1] for n in order_of([level for level, _ in pieces])])
    return seen


def _next_level(levels: Iterator[tuple[str, int]], character: str) -> int:
    """The level of this character's next use. It passes over the spaces that were dropped where lines broke."""
    return next(level for each, level in levels if each == character or (each.isspace() and character.isspace()))


def _levels(text: str, from_the_right: bool) -> list[int]:
    """Each character's level of direction. A sum counts as one long number, and an isolated name turns only itself."""
    from kit.fonts.direction import levels_of

    outer = ISOLATED.sub(lambda name: "*" * len(name[0]), text)
    levels = levels_of(SUM_OR_LIST.sub(lambda terms: "0" * len(terms[0]), outer), from_the_right)
    for name in ISOLATED.finditer(text):
        start, end = name.start() + 1, name.end() - 1
        inner, around = text[start:end], levels[start]
        above = around + around % 2  # Even, so that each letter keeps its direction.
        levels[start:end] = [above + level for level in _levels(inner, reads_from_the_right(inner))]
    return levels
