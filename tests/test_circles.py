"""No module of kitgen imports itself by way of others, even inside a function or only for its types."""

import ast
from graphlib import TopologicalSorter

from tests.samples import ROOT

MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "kit").rglob("*.py")
}


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{each.name}" for each in node.names)
            yield from (name if name in MODULES else node.module for name in names)


def test_no_imports_make_a_circle():
    TopologicalSorter({name: set(imported_by(path)) for name, path in MODULES.items()}).prepare()
