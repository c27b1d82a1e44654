"""The numbers and verdicts that a text states, whatever its language. `verdicts/` holds each language's words."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kit.wording.language import Wording
from tests.wording.branches import spoken

VERDICTS = Path(__file__).parent / "verdicts"


class Statement(NamedTuple):
    figures: list  # Numbers in digits, in their order.
    number_words: list
    verdicts: set
    may_say: list  # The numbers and verdicts of its words that have other senses too.


class Reader:
    def __init__(self, code):
        path = VERDICTS / f"{code.partition('-')[0]}.toml"
        assert path.is_file(), f"Add {path}: copy en.toml, and translate its words."
        data, say = tomllib.loads(path.read_text(encoding="utf-8")), Wording(spoken(code), "", {})
        self.verdicts, self.retold = data["verdicts"], data.get("retold", [])
        self._meanings = {word: number for number, word in enumerate(say("grammar.numbers").split())}
        self._meanings |= {word: int(number) for number, words in data["numbers"].items() for word in words}
        self._meanings |= {word: verdict for verdict, words in self.verdicts.items() for word in words}
        self._meanings |= dict.fromkeys(data["idioms"])
        self._words = _any_of(self._meanings)
        senses = data.get("may_say", {}).items()
        self._may_say = {int(sense) if sense.isdigit() else sense: _any_of(words) for sense, words in senses}
        self._said_twice = data.get("said_twice")
        self._point, self._thousands = str(say("grammar.decimal_point")), str(say("grammar.thousands")) or " "
        point, thousands = re.escape(self._point), re.escape(self._thousands)
        decimal = rf"(?<!\d{point})\d+{point}\d+(?!{point}?\d)"  # Not a version, such as 1.0.0.
        self._figures = re.compile(rf"\d{{1,3}}(?:{thousands}\d{{3}})+(?:{point}\d+)?|{decimal}|\d+")

    def read(self, text):
        text = re.sub(r"[ \n]+", " ", re.sub(r"</?[bi]>", "", text)).lower()
        text = re.sub(self._said_twice, r"\1", text) if self._said_twice else text
        meanings = [self._meanings[word] for word in self._words.findall(text)]
        figures = [each.replace(self._thousands, "").replace(self._point, ".") for each in self._figures.findall(text)]
        return Statement(
            [float(each) for each in figures],
            [each for each in meanings if isinstance(each, int)],
            {each for each in meanings if isinstance(each, str)},
            [sense for sense, words in self._may_say.items() for _ in words.findall(text)],
        )


def _any_of(words):
    longest_first = sorted(words, key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")


reader = cache(Reader)


def differences(english, translation, code):
    """What only one of the two texts states."""
    ours, theirs = reader("en").read(english), reader(code).read(translation)
    found = [f"only the English says '{verdict}'" for verdict in _unmatched(ours, theirs)]
    found += [f"only the translation says '{verdict}'" for verdict in _unmatched(theirs, ours)]
    if any(words in " ".join(translation.split()) for words in reader(code).retold):
        if not set(ours.figures) <= set(theirs.figures):
            found.append(f"the numbers {_listed(ours)} became {_listed(theirs)}")
    elif not (_has_numbers_of(ours, theirs) and _has_numbers_of(theirs, ours)):
        found.append(f"the numbers {_listed(ours)} became {_listed(theirs)}")
    elif ours.figures != theirs.figures and sorted(ours.figures) == sorted(theirs.figures):
        found.append("the numbers are in another order")
    return found


def _unmatched(one, other):
    return sorted(one.verdicts - other.verdicts - {*other.may_say})


def _has_numbers_of(one, other):
    """The word for 1 is often an article or a pronoun, so it needs no partner. The digit does."""
    wanted = [*other.figures, *(number for number in other.number_words if number != 1)]
    stated = [*one.figures, *one.number_words, *one.may_say]
    return all(stated.count(number) >= wanted.count(number) for number in wanted)


def _listed(statement):
    return ", ".join(f"{number:g}" for number in sorted([*statement.figures, *statement.number_words])) or "(none)"


def paragraphs(page):
    """A whole page is compared line by line, so that one line cannot make up for another."""
    return [line for line in re.sub(r"\n\s*[ \t](?=\S)", " ", page).split("\n") if line.strip()]
