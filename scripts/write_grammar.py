"""Writes CLDR's plurals, lists and signs, as Babel has them, at the end of each language's grammar.j2.

A block that stands above the mark is the language's own, and is not written again.
"""

import re
import textwrap
import unicodedata
from pathlib import Path

from babel import Locale

from kit.shipped import BUILT_IN
from kit.wording.copies import BLOCK
from kit.wording.plurals import CATEGORIES

MARK = "{# From CLDR, by scripts/write_grammar.py. docs/files.md explains each block. #}\n"
LOCALES = {"en": "en-GB"}  # Where a folder's name does not say it.
LISTS = {"all_of": "standard", "any_of": "or"}
ARABIC_COMMA = "،"
WIDTH = 120


def locale_of(code: str) -> Locale:
    return Locale.parse(LOCALES.get(code, code), sep="-")


def blocks_of(locale: Locale) -> dict[str, str]:
    signs = locale.number_symbols["latn"]  # The digits of the dice and boards.
    blocks = {
        "plurals": _plurals(locale),
        "decimal_point": signs["decimal"],
        "thousands": signs["group"],
        "percent": re.sub("[#,0]+", "{{ value }}", locale.percent_formats[None].pattern),
        "comma": ARABIC_COMMA if ARABIC_COMMA in locale.date_formats["full"].pattern else ",",  # CLDR has no bare list.
    }
    for name, style in LISTS.items():
        patterns = locale.list_patterns[style]
        pair, end, middle = (patterns[part].format("{{ head }}", "{{ last }}") for part in ("2", "end", "middle"))
        blocks[name] = end if pair == end else f"{{% if count == 2 %}}{pair}{{% else %}}{end}{{% endif %}}"
        blocks[f"{name}_middle"] = middle
    return {name: _printable(words) for name, words in blocks.items()}


def rewritten(path: Path) -> str:
    own = path.read_text(encoding="utf-8").partition(MARK)[0]
    written = {name for name, _ in BLOCK.findall(own)}
    blocks = blocks_of(locale_of(path.parent.name))
    return own + MARK + "".join(_block(name, words) for name, words in blocks.items() if name not in written)


def grammars() -> list[Path]:
    return sorted(BUILT_IN.glob("*/grammar.j2"))


def _plurals(locale: Locale) -> str:
    """Babel words the rules in CLDR's older notation."""
    rules = locale.plural_form.rules
    text = "; ".join(f"{category}: {rules[category]}" for category in CATEGORIES if category in rules)
    return text.replace(" mod ", " % ").replace(" not in ", " != ").replace(" in ", " = ")


def _printable(words: str) -> str:
    """The layout orders each line itself, and the font's only unbreakable space is the wide one."""
    return "".join(each for each in words if unicodedata.category(each) != "Cf").replace("\u202f", "\xa0")


def _block(name: str, words: str) -> str:
    start, end = f"{{% block {name} %}}", "{% endblock %}"
    if len(start + words + end) <= WIDTH:
        return f"{start}{words}{end}\n"
    return f"{start}\n{textwrap.fill(words, WIDTH, initial_indent='  ', subsequent_indent='  ')}\n{end}\n"


if __name__ == "__main__":
    for each in grammars():
        each.write_text(rewritten(each), encoding="utf-8", newline="\n")
