"""Whether a phrase can print some words, on any of its branches. A fact may stand for any of them."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from html import unescape
from typing import NamedTuple

from jinja2 import nodes

from kit.inputs.text import in_plain_letters
from kit.page.markup import TAG

LOOPS_TRIED = 3


class Match(NamedTuple):
    score: int = 0  # How many of the words it accounts for: its own, and numbers where it has a fact.
    first_line: int = 0  # Of its own words, in its file.
    last_line: int = 0


Progress = dict[int, Match]  # The best way to have printed so many of the words, and nothing since.


def words_in(text: str) -> list[str]:
    """The text's words, without capitals, accents, punctuation or markup."""
    return re.findall(r"[^\W_]+", in_plain_letters(unescape(TAG.sub(" ", text))))


def own_words(tree: nodes.Node) -> list[str]:
    """All the words in a phrase's text, whichever branch they are on."""
    return [word for text in tree.find_all(nodes.TemplateData) for word in words_in(text.data)]


class Matcher:
    def __init__(self, words: Sequence[str], number_words: Set[str]) -> None:
        """`number_words` are those that filters print with numbers, such as "six" and "or"."""
        self._words = words
        self._is_number = [word.isdigit() or word in number_words for word in words]
        self._complete: list[Match] = []

    def best(self, tree: nodes.Template) -> Match | None:
        """The phrase's best match. There is none unless it accounts for most of the words, and some are its own."""
        self._complete = []
        self._through(tree.body, {})
        good = (each for each in self._complete if each.first_line and 2 * each.score > len(self._words))
        return max(good, default=None)

    def _through(self, parts: Iterable[nodes.Node], so_far: Progress) -> Progress:
        for part in parts:
            so_far = self._past(part, so_far)
        return so_far

    def _past(self, node: nodes.Node, so_far: Progress) -> Progress:
        match node:
            case nodes.TemplateData(data=text) | nodes.Const(value=str(text)):
                return self._past_text(text, node.lineno, so_far)
            case nodes.Output():
                return self._through(node.nodes, so_far)
            case nodes.Filter(name="cap", node=nodes.Node() as inner):
                return self._past(inner, so_far)
        if branches := list(_branches(node)):
            return _best_of(self._through(each, so_far) for each in branches)
        return self._past_fact(so_far)

    def _past_text(self, text: str, first_line: int, so_far: Progress) -> Progress:
        for line, words in enumerate(text.split("\n"), first_line):
            for word in words_in(words):
                so_far = {
                    done + 1: Match(match.score + 1, match.first_line or line, line)
                    for done, match in ({0: Match()} | so_far).items()
                    if done < len(self._words) and self._words[done] == word
                }
                self._keep_if_complete(so_far)
        return so_far

    def _past_fact(self, so_far: Progress) -> Progress:
        after = {0: Match()}
        for done, is_number in enumerate(self._is_number, 1):
            longer = after[done - 1]._replace(score=after[done - 1].score + is_number)
            after[done] = max(longer, so_far.get(done, longer))
        self._keep_if_complete(after)
        return after

    def _keep_if_complete(self, so_far: Progress) -> None:
        if len(self._words) in so_far:
            self._complete.append(so_far[len(self._words)])


def _branches(node: nodes.Node) -> Iterator[Sequence[nodes.Node]]:
    """Each thing that it may print. A plain fact has none."""
    match node:
        case nodes.If():
            yield from (node.body, *(each.body for each in node.elif_), node.else_)
        case nodes.For():
            yield from (node.else_, *(node.body * times for times in range(1, LOOPS_TRIED + 1)))
        case nodes.CondExpr():
            yield from ([node.expr1], [node.expr2] if node.expr2 else [])
        case nodes.Getitem(node=nodes.List(items=items)):
            yield from ([each] for each in items)
        case nodes.Filter(name="plural"):
            yield from (_with_its_count(form.value, node) for form in node.kwargs)


def _with_its_count(form: nodes.Node, plural: nodes.Filter) -> list[nodes.Node]:
    if not isinstance(form, nodes.Const):
        return [form]
    parts = re.split("(#)", str(form.value))
    return [nodes.Name("count", "load") if each == "#" else nodes.Const(each, lineno=plural.lineno) for each in parts]


def _best_of(ways: Iterable[Progress]) -> Progress:
    best: Progress = {}
    for way in ways:
        best |= {done: max(match, best.get(done, match)) for done, match in way.items()}
    return best
