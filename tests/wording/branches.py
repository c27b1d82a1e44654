"""Reads the built-in phrases so that rendering one tells which arms it took."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from jinja2 import nodes, pass_context

from kit import BadInput
from kit.shipped import BUILT_IN
from kit.wording.filters import filters
from kit.wording.language import Wording, language
from kit.wording.phrases import read_phrases
from kit.wording.sandbox import Sandbox

ENGLISH = "en"
LANGUAGES = sorted(folder.name for folder in BUILT_IN.iterdir() if any(folder.rglob("*.j2")))


class Name(NamedTuple):
    file: str  # Within a language's folder.
    block: str  # Empty for a whole page.

    def __str__(self):
        return f"{self.file} {self.block}".strip()


class Arm(NamedTuple):
    line: int
    what: str
    number: int  # Tells apart the arms of one line.


class Rendered(NamedTuple):
    text: str | None
    error: str | None
    trace: frozenset  # The arms taken, and how each side of an `and` or `or` came out.


class Traced:
    """One phrase in one language."""

    def __init__(self, phrase, block, sandbox):
        self.path, self.arms, self.tree = phrase.path, sandbox.arms[block], sandbox.trees[block]
        self._phrase, self._trace = phrase, sandbox.trace

    def render(self, facts):
        self._trace.clear()
        try:
            return Rendered(self._phrase.render(facts), None, frozenset(self._trace))
        except BadInput as error:
            return Rendered(None, str(error).partition(" Mend it")[0], frozenset(self._trace))


class TracingSandbox(Sandbox):
    """Reads one file, and puts a probe in each arm."""

    def __init__(self, code):
        probes = {"took": self._took, "came_out": self._came_out, "took_form": self._took_form}
        super().__init__(filters(Wording(spoken(code), "", {})) | probes)
        self.arms, self.trees, self.trace = defaultdict(list), defaultdict(list), set()

    def parse(self, source):
        tree = super().parse(source)
        for node, untouched in zip(tree.body, super().parse(source).body, strict=True):
            block = node.name if isinstance(node, nodes.Block) else ""
            self.trees[block].append(untouched)
            for each in list(walk(node)):
                self._probe(each, block)
        return tree

    def _probe(self, node, block):
        def probed(value, what, line=node.lineno):
            arm = Arm(line, what, len(self.arms[block]))
            self.arms[block].append(arm)
            return call("took", value, tuple(arm))

        def mark(body, what, line=node.lineno):
            body.insert(0, nodes.Output([probed(nodes.Const(""), what, line)], lineno=line))

        match node:
            case nodes.If() if not hasattr(node, "is_elif"):
                mark(node.body, "if")
                for each in node.elif_:
                    each.is_elif = True
                    mark(each.body, "elif", each.lineno)
                if node.else_:
                    mark(node.else_, "else", node.else_[0].lineno)
                else:
                    mark(node.else_, "way past the if")
            case nodes.CondExpr():
                node.expr1 = probed(node.expr1, "value before the if")
                node.expr2 = probed(node.expr2 or nodes.Const(""), "value after the else")
            case nodes.For():
                mark(node.body, "body of the for")
                if node.else_:
                    mark(node.else_, "else of the for", node.else_[0].lineno)
            case nodes.Filter(name="plural"):
                arms = {each.key: probed(each.value, f"form {each.key}").args[0].value for each in node.kwargs}
                node.node = call("took_form", node.node, arms)
            case nodes.And() | nodes.Or():
                node.left = call("came_out", node.left, id(node.left))
                node.right = call("came_out", node.right, id(node.right))

    @pass_context  # Or jinja2 would call it once, while compiling.
    def _took(self, _, value, arm):
        self.trace.add(Arm(*arm))
        return value

    @pass_context
    def _took_form(self, _, count, arms):
        self.trace.add(Arm(*arms[self.filters["plural"](count, **{form: form for form in arms})]))
        return count

    @pass_context
    def _came_out(self, _, value, side):
        self.trace.add((side, bool(value)))
        return value


def spoken(code):
    """Any built-in language, whether it is for all pages or only for homework."""
    return language(ENGLISH, None).at_home(code)


def call(name, value, argument):
    return nodes.Filter(value, name, [nodes.Const(argument)], [], None, None, lineno=value.lineno or 1)


def walk(node):
    yield node
    yield from node.find_all(nodes.Node)


def files_of(code):
    return {path.relative_to(BUILT_IN / code).as_posix(): path for path in sorted((BUILT_IN / code).rglob("*.j2"))}


def names_of_phrases(code):
    """By each one's path and line, since a run with a teacher's templates reads kitgen's phrases afresh."""
    kitgens = language(code, None).built_in[0]
    named = ((Name(file, block), each) for file in kitgens.files for block, each in kitgens.phrases(file).items())
    return {(phrase.path, phrase.line): name for name, phrase in named}


@cache
def traced_phrases(code):
    traced = {}
    for file, path in files_of(code).items():
        sandbox = TracingSandbox(code)
        for block, phrase in read_phrases(path, path.read_text(encoding="utf-8"), sandbox).items():
            traced[Name(file, block)] = Traced(phrase, block, sandbox)
    return traced
