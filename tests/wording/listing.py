"""The page of docs that lists every block, with the facts that real runs pass to it."""

from itertools import groupby
from pathlib import Path

from jinja2 import nodes

from kit.wording.home import is_home_phrase
from tests.samples import ROOT
from tests.wording.branches import ENGLISH, traced_phrases, walk
from tests.wording.runs import real_facts

PAGE = ROOT / "docs" / "blocks.md"
OPENING = """# Blocks and facts

Every block of every [template](files.md#templates), and the facts that it is given. A released block or fact keeps its
name and meaning. `python scripts/list_blocks.py` writes this page, and a test fails if it is out of date.

- A block outside `grammar.j2` and `language.j2` also has `rules`: the game's [options](games.md), with `_` for `-`.
- A fact in brackets is given only some of the time. Test it with `is defined`.
- A [home language](files.md#a-home-language) needs the blocks marked *home*.
"""


def page():
    def place(name):
        return "/" in name.file, name.file

    lines = [OPENING]
    for file, names in groupby(sorted(traced_phrases(ENGLISH), key=place), key=lambda name: name.file):
        lines += [f"## {file}", "", "| Block | Facts |", "| --- | --- |", *map(row, names), ""]
    return "\n".join(lines)


def row(name):
    given = [facts.keys() - {"rules"} for facts in real_facts().get(name) or [dict.fromkeys(facts_read(name))]]
    always = set.intersection(*given)
    facts = [f"`{each}`" if each in always else f"(`{each}`)" for each in sorted(set.union(*given))]
    block = f"`{name.block}`" if name.block else "The whole file"
    home = " *home*" if is_home_phrase(f"{Path(name.file).stem}.{name.block}") else ""
    return f"| {block}{home} | {', '.join(facts)} |"


def facts_read(name):
    """For a block that no run prints."""
    found = [each for tree in traced_phrases(ENGLISH)[name].tree for each in walk(tree) if isinstance(each, nodes.Name)]
    return {each.name for each in found} - {each.name for each in found if each.ctx == "store"} - {"loop"}
