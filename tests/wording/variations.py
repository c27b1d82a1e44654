"""Changes one fact at a time, to values that a phrase's conditions tell apart. It never adds a fact."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path

from jinja2 import nodes

import kit
from tests.wording.branches import walk

PLURAL_COUNTS = [1, 2, 4, 11]  # With the number after each, they take every form that a game can need.
EACH = object()  # In the route to a fact, every item of a list.


def deciding_facts(trees):
    """The route to each fact that a condition reads, such as ("rules", "need"), and what it is compared with."""
    deciding = defaultdict(list)

    def visit(node, loops):
        if isinstance(node, nodes.For):
            over = route_to(node.iter, loops)
            deciding[over] += [0] if node.else_ else []
            loops = loops | {getattr(node.target, "name", None): (*over, EACH)}
        if isinstance(node, nodes.If | nodes.CondExpr):
            read(node.test, loops)
        if isinstance(node, nodes.Filter) and node.name == "plural":
            deciding[route_to(node, loops)] += PLURAL_COUNTS
        for child in node.iter_child_nodes():
            visit(child, loops)

    def read(test, loops):
        if isinstance(test, nodes.And | nodes.Or | nodes.Not):
            for side in test.iter_child_nodes():
                read(side, loops)
        elif isinstance(test, nodes.Compare):
            constants = [each.value for each in walk(test) if isinstance(each, nodes.Const)]
            for side in (test.expr, *(operand.expr for operand in test.ops)):
                deciding[route_to(side, loops)] += constants or [1, 2, 12]
        else:
            deciding[route_to(test, loops)] += [0]

    for tree in trees:
        visit(tree, {})
    return {route: constants for route, constants in deciding.items() if route}


def route_to(node, loops):
    match node:
        case nodes.Name():
            return loops.get(node.name, (node.name,))
        case nodes.Getattr():
            return (*route_to(node.node, loops), node.attr)
        case nodes.Getitem(arg=nodes.Const()):
            return (*route_to(node.node, loops), node.arg.value)
        case nodes.Filter() | nodes.Test():
            return route_to(node.node, loops)
    return ()


def values_at(route, fact):
    if not route:
        return [fact]
    return [value for place in places(fact, route[0]) for value in values_at(route[1:], fact[place])]


def varied(fact, route, constants, known):
    """Copies of `fact`, each with another value at the end of `route`: a `known` one, or one near the constants."""
    if not route:
        return [*known, *other_values(fact, constants)]
    return [
        fact | {place: value} if isinstance(fact, dict) else [*fact[:place], value, *fact[place + 1 :]]
        for place in places(fact, route[0])[:2]
        for value in varied(fact[place], route[1:], constants, known)
    ]


def places(fact, step):
    if isinstance(fact, dict):
        return [step] if step in fact else []
    return [place for place in range(len(fact)) if step in (EACH, place)] if isinstance(fact, list) else []


def other_values(fact, constants):
    numbers = [each for each in constants if isinstance(each, int | float)]
    match fact:
        case bool():
            return [not fact]
        case int():
            return sorted({int(each) + step for each in numbers for step in (0, 1)})
        case float():
            return sorted({each * factor for each in numbers for factor in (0.9, 1.0, 1.1)})
        case list():
            lengths = {1, 2, 3, *(int(each) + step for each in numbers for step in (0, 1) if each < 5)}
            return [(fact * length)[:length] for length in sorted(lengths)]
        case dict():
            return [dict(list(fact.items())[:length]) for length in range(3)]
        case str() | None:
            words = [each for each in constants if each in words_of_the_code()]
            return [*dict.fromkeys(words), *([""] if 0 in numbers else [])]
    return []


@cache
def words_of_the_code():
    """A template that waits for any other word, such as "closd", waits for ever."""
    code = "".join(path.read_text(encoding="utf-8") for path in Path(kit.__file__).parent.rglob("*.py"))
    return set(re.findall(r'(?<=")[\w-]*(?=")', code))


@cache
def choices_of_rules(game):
    """The words that each of a game's rules may be, by its route."""
    options = next((each["options"] for each in kit.list_games() if each["name"] == game), {})
    return {
        ("rules", name.replace("-", "_")): re.split(", | or ", option["values"])
        for name, option in options.items()
        if isinstance(option["default"], str)
    }
