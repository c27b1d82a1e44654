"""What a template may do. jinja2's sandbox stops no endless loop or huge sum, so the tree is checked too."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from jinja2 import StrictUndefined, nodes
from jinja2.runtime import LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from kit.messages import Message
from kit.page.markup import TAG, escape

ALLOWED = (
    *(nodes.Output, nodes.TemplateData, nodes.Name, nodes.Const, nodes.List, nodes.Getattr, nodes.Getitem),
    *(nodes.If, nodes.CondExpr, nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not),
    *(nodes.For, nodes.Filter, nodes.Keyword, nodes.Test),
)
TESTS = ("defined", "number", "string", "odd", "even")
CONTAINERS = (dict, list, tuple, StrictUndefined)  # The last raises an error that names what is missing.
LOOP_FACTS = ("index", "first", "last", "length")
DEEPEST_LOOPS = 2
ANY_TAG = re.compile(r"</?[a-zA-Z][^<>]{0,500}>")


class Refused(Exception):
    def __init__(self, line: int, cause: Message) -> None:
        super().__init__(cause)
        self.lineno = line


class MissingFact(Exception):
    def __init__(self, name: object, *_: object) -> None:
        super().__init__(Message("wording.unknown_fact", name=str(name)[:60]))
        self.name = name if isinstance(name, str) else None  # None for a place in a list.


class Missing(StrictUndefined):
    """Stands for a fact that was not given, and raises MissingFact when it is used."""

    def __init__(self, hint: str | None = None, obj: object = None, name: Any = None) -> None:
        error: Any = partial(MissingFact, name)
        super().__init__(hint, obj, name, error)

    __abs__ = StrictUndefined._fail_with_undefined_error


class Sandbox(ImmutableSandboxedEnvironment):
    def __init__(self, filters: Mapping[str, Callable[..., Any]]) -> None:
        # `printed` escapes every value, so jinja2 need not look at each again.
        super().__init__(autoescape=False, undefined=Missing, finalize=printed, optimized=False)
        self.globals.clear()
        self.filters = {**filters, "looped": _only_lists}
        self.tests = {name: self.tests[name] for name in TESTS}

    def getitem(self, obj: Any, argument: Any) -> Any:
        """An entry of a list or a table. Facts are plain data, so nothing else of them can be reached."""
        if type(obj) is LoopContext and argument in LOOP_FACTS:
            return getattr(obj, argument)
        if isinstance(obj, CONTAINERS):
            try:
                return obj[argument]
            except (LookupError, TypeError):
                pass
        return self.undefined(obj=obj, name=argument)

    getattr = getitem  # type: ignore[assignment]

    def admit(self, node: nodes.Node, loops: int = 0) -> None:
        """Refuses what is not allowed, and guards each loop."""
        if not isinstance(node, ALLOWED):
            raise Refused(node.lineno, Message("wording.not_allowed", what=type(node).__name__))
        if isinstance(node, nodes.Name) and node.name in ("self", "super"):
            raise Refused(node.lineno, Message("wording.not_allowed", what=node.name))
        if isinstance(node, nodes.Filter | nodes.Test):
            known = self.filters if isinstance(node, nodes.Filter) else self.tests
            if node.name not in known or node.dyn_args or node.dyn_kwargs:
                raise Refused(node.lineno, Message("wording.unknown_filter", name=node.name[:60], choices=list(known)))
        if isinstance(node, nodes.TemplateData):
            _check_tags(node)
        if isinstance(node, nodes.For):
            loops += 1
            if loops > DEEPEST_LOOPS or node.recursive:
                raise Refused(node.lineno, Message("wording.deep_loops", most=DEEPEST_LOOPS))
            if not _is_supplied(node.iter):
                raise Refused(node.lineno, Message("wording.own_list"))
        for child in node.iter_child_nodes():
            self.admit(child, loops)
        if isinstance(node, nodes.For):
            node.iter = nodes.Filter(node.iter, "looped", [], [], None, None, lineno=node.lineno, environment=self)


def printed(value: object) -> object:
    return value if (type(value) is int and value >= 0) or type(value) is Markup else as_markup(value)


def as_markup(value: object) -> Markup:
    if type(value) is int and value < 0:
        return Markup(f"−{-value}")
    return value if isinstance(value, Markup) else escape(str(value))


def _is_supplied(node: nodes.Node) -> bool:
    return _is_supplied(node.node) if isinstance(node, nodes.Getattr | nodes.Getitem) else isinstance(node, nodes.Name)


def _only_lists(value: object) -> object:
    if not isinstance(value, list | tuple | dict):
        raise TypeError(Message("wording.not_a_list", value=str(value)))
    return value


def _check_tags(text: nodes.TemplateData) -> None:
    for tag in ANY_TAG.finditer(text.data):
        if not TAG.fullmatch(tag[0]):
            line = text.lineno + text.data.count("\n", 0, tag.start())
            raise Refused(line, Message("wording.unknown_tag", tag=tag[0][:40]))
