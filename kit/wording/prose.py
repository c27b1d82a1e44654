"""Turns a rendered template into blocks. Each line is one, and an indented line continues the line above.

# Heading      - bullet     > boxed tip        @name of a picture or table
## Subheading  1. step      | cell | cell |    anything else is a paragraph
"""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby

from kit.page.blocks import Block, Items, Panel, Table, Text
from kit.page.markup import plain

SPACES = re.compile(r"[ \t\n]{2,}|[\t\n]")
LINE = re.compile(r"(#{1,2} |- |\d+\. |> |@(?=\w+$)|\||)(.*)")


def prose_blocks(text: str, inserts: Mapping[str, Sequence[Block]]) -> list[Block]:
    """The text's lines as blocks. Raises KeyError for an unknown insert."""
    lines = [_mark_and_words(line) for line in re.sub(r"\n\s*[ \t](?=\S)", " ", text).split("\n") if line.strip()]
    blocks: list[Block] = []
    for mark, group in groupby(lines, key=lambda line: line[0]):
        markups = [words for _, words in group]
        match mark:
            case "#" | "##":
                blocks += [Text(each, "heading" if mark == "#" else "subheading") for each in markups]
            case "-" | "1.":
                blocks.append(Items(markups, numbered=mark == "1."))
            case ">":
                blocks.append(Panel([Text(each) for each in markups], look="tinted"))
            case "@":
                blocks += [block for name in markups for block in inserts[name]]
            case "|":
                blocks.append(_table([[cell.strip() for cell in each.rstrip("|").split("|")] for each in markups]))
            case _:
                blocks += map(Text, markups)
    return blocks


def tidy(text: str) -> str:
    is_tidy = "\n" not in text and "\t" not in text and "  " not in text  # As most is, and this is quicker to see.
    return (text if is_tidy else SPACES.sub(" ", text)).strip(" ")


def _mark_and_words(line: str) -> tuple[str, str]:
    mark, words = LINE.findall(tidy(line))[0]
    return "1." if mark[:1].isdigit() else mark.strip(), words


def _table(rows: list[list[str]]) -> Table:
    columns = max(map(len, rows))
    rows = [row + [""] * (columns - len(row)) for row in rows]
    weights = [(10 + max(len(plain(cell)) for cell in column)) ** 0.75 for column in zip(*rows, strict=True)]
    return Table(rows, weights, align="left")
