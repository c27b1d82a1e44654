"""All text on a page is markup: plain words, with <b>, <i>, <br> and HTML's escapes. Nothing else is special."""

import html
import re
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

TAG = re.compile(r"<(/?[bi]|br ?/?)>")
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
# Set round a right-to-left name, so that it does not turn the sentence that it stands in.
ISOLATE = "\u2068"


class Span(NamedTuple):
    text: str  # A line break is a span of its own.
    bold: bool = False
    italic: bool = False


def escape(text: str) -> Markup:
    """Users' text, as markup. A template that is given it leaves it as it is."""
    escaped = html.escape(text, quote=False)
    return Markup(f"{ISOLATE}{escaped}{ISOLATE}" if RIGHT_TO_LEFT.search(text) else escaped)


def spans(markup: str) -> list[Span]:
    found, on = [], {"b": False, "i": False}
    for index, part in enumerate(TAG.split(markup)):
        if index % 2 == 0:
            found.append(Span(html.unescape(part), on["b"], on["i"]))
        elif part.startswith("br"):
            found.append(Span("\n"))
        else:
            on[part[-1]] = len(part) == 1
    return [span for span in found if span.text]


@lru_cache(maxsize=4096)
def plain(markup: str) -> str:
    return "".join(span.text for span in spans(markup)).replace("\n", " ").replace("\xa0", " ").replace(ISOLATE, "")
