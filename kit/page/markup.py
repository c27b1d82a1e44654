"""All text on a page is markup: plain words, with <b>, <i>, <br> and HTML's escapes.

kitgen itself may add a passage: the same words in a family's language.
"""

import html
import re
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from kit.maths.signs import as_typed

TAG = re.compile(r"<(/?[bi]|br ?/?)>")
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
# Set round a right-to-left name, so that it does not turn the sentence that it stands in.
ISOLATE = "\u2068"
# No one else can write this tag: users' text is escaped, and a template's tabs become spaces.
PASSAGE_START = "<lang\t"
PASSAGE = re.compile(f"{PASSAGE_START}([^\t]*)\t(ltr|rtl)>(.*?)</lang\t>", re.DOTALL)


class Span(NamedTuple):
    text: str  # A line break is a span of its own.
    bold: bool = False
    italic: bool = False
    backwards: bool | None = None  # Set once its line has been put in the order in which it is seen.


class Passage(NamedTuple):
    markup: str
    language: str
    from_the_right: bool

    def after(self, markup: str) -> Markup:
        direction = "rtl" if self.from_the_right else "ltr"
        return Markup(f"{markup}{PASSAGE_START}{self.language}\t{direction}>{self.markup}</lang\t>")


def parted(markup: str) -> tuple[str, Passage | None]:
    """Splits markup into its own words, and its passages joined as one."""
    if PASSAGE_START not in markup:
        return markup, None
    languages, directions, words = zip(*PASSAGE.findall(markup), strict=True)
    return PASSAGE.sub("", markup), Passage(" ".join(words), languages[0], directions[0] == "rtl")


def escape(text: str) -> Markup:
    """Users' text, as markup. A template that is given it leaves it as it is."""
    escaped = html.escape(text, quote=False)
    return Markup(f"{ISOLATE}{escaped}{ISOLATE}" if RIGHT_TO_LEFT.search(text) else escaped)


def spans(markup: str, bold: bool = False, italics: bool = True) -> list[Span]:
    """Splits markup into spans of one style. `bold` is for all of it. Without `italics`, an <i> does nothing."""
    found, on = [], {"b": False, "i": False}
    for index, part in enumerate(TAG.split(markup)):
        if index % 2 == 0:
            if text := part and html.unescape(part):
                found.append(Span(text, on["b"] or bold, on["i"] and italics))
        elif part.startswith("br"):
            found.append(Span("\n", bold))
        else:
            on[part[-1]] = len(part) == 1
    return found


@lru_cache(maxsize=4096)
def unstyled(markup: str) -> str:
    """The words as one line to draw, with no tags, escapes or passage."""
    own, _ = parted(markup)
    text = "".join([span.text for span in spans(own)]) if "<" in own else html.unescape(str(own))
    return text.replace("\n", " ").replace(ISOLATE, "")


@lru_cache(maxsize=4096)
def plain(markup: str) -> str:
    """The words as plain text, for a screen reader, a file or the terminal."""
    return as_typed(unstyled(markup))
