"""Families' languages. Each is a folder with a `language.j2`, and needs only the phrases that homework prints."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from markupsafe import Markup

from kit.inputs.text import in_plain_letters
from kit.messages import Message
from kit.page.markup import plain
from kit.wording.folders import ABOUT_LANGUAGE, HOME_BLOCKS
from kit.wording.language import Language, Wording
from kit.wording.phrases import broken

NOT_ON_HOMEWORK = ("pictures.your_shape", "pictures.flag")
DIRECTIONS = ("ltr", "rtl")
BEFORE_A_REGION = re.compile(r"[-_(,/;:–]")  # As in pt-BR, or Portuguese (Brazil).


class HomeLanguage(NamedTuple):
    code: str  # Its folder's name, and its tag in a PDF.
    name: str  # In itself.
    names: tuple[str, ...]  # Other spellings. The first is its name in English.
    right_to_left: bool
    unchecked: Markup  # The line that says how it was translated. It may be empty.

    def wording(self, say: Wording) -> Wording:
        """The same game and rules, in this language."""
        return Wording(say.language.at_home(self.code), say.game, say.facts, say.notation)

    def is_that_of(self, language: Language) -> bool:
        """Whether the pages are in this language already. English counts for American English too."""
        return self.code.lower() in (language.code.lower(), language.code.lower().partition("-")[0])


def is_home_phrase(key: str) -> bool:
    """Whether homework prints this phrase in the family's language too. Descriptions of pictures it does not."""
    stem, _, block = key.partition(".")
    if stem not in HOME_BLOCKS or block.endswith("_alt") or key in NOT_ON_HOMEWORK:
        return False
    return block in (HOME_BLOCKS[stem] or [block])


def home_languages(language: Language) -> list[HomeLanguage]:
    """The families' languages that the templates offer, a teacher's own among them."""
    suffix = f"/{ABOUT_LANGUAGE}"
    files = (name for folder in language.folders for name in folder.files)
    codes = {code for name in files if name == (code := name.partition("/")[0]) + suffix}
    return [_described(language.at_home(code)) for code in sorted(codes)]


def find_home_language(spelling: str, offered: Iterable[HomeLanguage]) -> HomeLanguage | None:
    """The language that has this code or name, in any case, with or without accents or a region."""
    offered = list(offered)
    known = {_folded(name): each for each in offered for name in (*each.names, each.name)}
    known |= {_folded(each.code): each for each in offered}
    whole, without_region = _folded(spelling), _folded(BEFORE_A_REGION.split(spelling)[0])
    known.pop("", None)
    return known.get(whole) or known.get(without_region)


def _described(language: Language) -> HomeLanguage:
    say = Wording(language, "", {})

    def written(block: str) -> Markup:
        """A block of the folder's own language.j2, or nothing. English never stands in for it."""
        return say(f"language.{block}") if language.has_translated("", f"language.{block}") else Markup()

    direction = written("direction") or DIRECTIONS[0]
    if direction not in DIRECTIONS:
        phrase = language.find("", "language.direction").phrase
        raise broken(phrase.path, phrase.line, Message("wording.direction", directions=list(DIRECTIONS)))
    names = tuple(filter(None, map(str.strip, re.split("[,،]", plain(written("names"))))))
    name = plain(written("name")) or language.code
    return HomeLanguage(language.code, name, names, direction == "rtl", written("unchecked"))


def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, in_plain_letters(name)))
